"""Finds case files, and gives each the name that it has in ids."""

import os
from collections.abc import Iterable
from pathlib import Path

from .. import cases
from ..errors import InputError

BUILT_IN = Path(cases.__file__).resolve().parent
_PREFIX = "cases"


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def shown_as(path: Path, root: Path) -> str:
    """Built-in files are `cases/...` wherever they are installed. Others are named from `root`."""
    if path.resolve().is_relative_to(BUILT_IN):
        return (_PREFIX / path.resolve().relative_to(BUILT_IN)).as_posix()
    return Path(os.path.relpath(path, root)).as_posix()


def is_built_in(shown: str) -> bool:
    return shown.startswith(f"{_PREFIX}/") and located(shown).resolve().is_relative_to(BUILT_IN)


def located(written: str) -> Path:
    """The path as given, or else the built-in file that has this name in ids."""
    path = Path(written)
    if not path.exists() and path.parts[:1] == (_PREFIX,) and BUILT_IN.joinpath(*path.parts[1:]).exists():
        return BUILT_IN.joinpath(*path.parts[1:])
    return path


def case_files(paths: Iterable[str]) -> list[Path]:
    """The files named and the YAML in the folders named. With no path, the built-in files."""
    files: list[Path] = []
    for path in [located(written) for written in paths] or [BUILT_IN]:
        found = sorted(filter(is_yaml, path.rglob("*"))) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path}: there is no .yaml or .yml file in this folder")
        files += found
    return list(dict.fromkeys(files))
