"""Vets the case files that a command names, and reports the problems of all of them at once."""

import math
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, repeat
from pathlib import Path
from typing import TypeVar

from ..catalog import load_catalog
from ..errors import InputError
from ..inputs.source import Source
from ..inputs.vetting import vetted_cases
from ..matrix.case import Case
from ..matrix.files import case_files, shown_as
from ..oracle.op import Catalog

T = TypeVar("T")

_CHECKERS = 4  # processes, each of which may hold a large case


def vetted_files(paths: Iterable[str], op_files: Iterable[Path]) -> list[Case]:
    """The cases of the files and folders, with no inputs generated. Raises InputError."""
    catalog, source = load_catalog(op_files), Source(0)
    return list(chain(*_or_raise([_or_problems(path, catalog, source, 0) for path in case_files(paths)])))


def check_files(paths: Iterable[str], op_files: Sequence[Path]) -> list[int]:
    """How many cases each file has, once all their inputs have been generated. Raises InputError."""
    files = case_files(paths)
    if len(files) == 1:
        return _or_raise([_checked(files[0], op_files)])
    with ProcessPoolExecutor(min(os.cpu_count() or 1, _CHECKERS)) as pool:
        return _or_raise(list(pool.map(_checked, files, repeat(op_files))))


def _checked(path: Path, op_files: Sequence[Path]) -> int | str:
    cases = _or_problems(path, load_catalog(op_files), Source(0), math.inf)
    return cases if isinstance(cases, str) else len(cases)


def _or_problems(path: Path, catalog: Catalog, source: Source, budget: float) -> list[Case] | str:
    try:
        return vetted_cases(path, shown_as(path, Path.cwd()), catalog, source, budget)
    except InputError as error:
        return str(error)


def _or_raise[T](outcomes: list[T | str]) -> list[T]:
    if problems := [outcome for outcome in outcomes if isinstance(outcome, str)]:
        raise InputError("\n".join(problems))
    return outcomes  # type: ignore[return-value]
