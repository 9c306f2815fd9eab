"""The options of one run, checked and in the form that the rest of the plugin uses."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pytest

from ..errors import InputError
from ..execution.backends import Request, check_request
from ..matrix.case import Tier
from ..matrix.selection import names, selection
from ..oracle.catalog import Catalog, load_catalog
from ..project import find_project
from ..query import Query

STANDALONE = "opconform_standalone"  # the ini key by which `opconform run` makes itself known


@dataclass(frozen=True)
class Settings:
    request: Request
    catalog: Catalog
    modes: Sequence[str]
    where: Query  # with --op as a term of it
    tier: Tier
    seed: int
    baseline: Path | None
    shard: tuple[int, int] | None
    per_cell: bool
    exhaustive: bool
    share_graphs: bool
    cell_timeout: float
    report_dir: Path | None
    resume: bool
    standalone: bool
    rerun: Sequence[str]  # the program, and the options that a command to rerun one cell must repeat


def read_settings(config: pytest.Config) -> Settings:
    """Raises InputError."""
    option, standalone = config.option, config.getini(STANDALONE)
    python = option.python and os.path.abspath(shutil.which(option.python) or option.python)
    request = Request(
        names(option.backend),
        [os.path.abspath(path) for path in option.adapter],
        [os.path.abspath(path) for path in option.op_file],
        python,
        option.device,
        option.backend_option,
    )
    check_request(request)
    catalog = load_catalog(map(Path, request.op_files))
    if option.resume and not option.report_dir:
        raise InputError("--resume needs --report-dir, the run to finish")
    return Settings(
        request,
        catalog,
        names(option.mode),
        selection(option.op, option.where, catalog),
        Tier(option.tier or (Tier.NIGHTLY if Tier.NIGHTLY in option.markexpr else Tier.PRECOMMIT)),
        option.seed,
        _baseline(option.baseline, config.invocation_params.dir),
        option.shard,
        option.per_cell,
        option.exhaustive,
        not option.no_batching,
        option.cell_timeout,
        option.report_dir and Path(option.report_dir).absolute(),
        option.resume,
        standalone,
        ["opconform run" if standalone else "pytest", *_shaping(config)],
    )


def _baseline(given: str | None, start: Path) -> Path | None:
    if given:
        return None if given.lower() == "none" else Path(given)
    project = find_project(start)
    return project.baseline if project else None


def _shaping(config: pytest.Config) -> list[str]:
    option, words = config.option, []
    for name in ("adapter", "op_file", "backend_option", "python", "seed", "device"):
        value = getattr(option, name)
        for one in value if isinstance(value, list) else [value]:
            if one and (name, one) != ("device", "cpu"):
                words.append(f"--{name.replace('_', '-')}={one}")
    return words
