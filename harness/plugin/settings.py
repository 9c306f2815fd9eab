"""Reads pytest's options as the settings and the manifest of a run."""

import os
import platform
import shlex
import shutil
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path

import pytest

from ..catalog import load_catalog
from ..engine.settings import Settings
from ..errors import InputError
from ..execution.backends import Request, check_request
from ..matrix.case import Tier
from ..matrix.files import located, shown_as
from ..matrix.selection import names, selection
from ..project import find_project
from ..results.run import Manifest, Run, this_machine

STANDALONE = "opconform_standalone"  # the ini key by which `opconform run` makes itself known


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
        [str(path) for path in config.getini("pythonpath")],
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
        option.keyword,
        _root(config),
        ["opconform run" if standalone else "pytest", *_shaping(config)],
    )


def manifest_of(config: pytest.Config, settings: Settings) -> Manifest:
    words = config.invocation_params.args
    if settings.standalone:
        words = words[words.index(f"{STANDALONE}=true") + 1 :]
    narrowed = {
        "paths": _paths(config, settings.root),
        "modes": list(settings.modes),
        "where": str(settings.where),
        "exhaustive": settings.exhaustive,
        "keyword": settings.keyword,
        "markers": config.option.markexpr,
        "per_cell": settings.per_cell,
        "no_batching": not settings.share_graphs,
    }
    return Manifest(
        datetime.now(UTC).isoformat(timespec="seconds"),
        f"{settings.rerun[0]} {shlex.join(words)}".strip(),
        settings.seed,
        settings.tier,
        settings.request,
        narrowed,
        settings.shard,
        settings.cell_timeout,
        metadata.version("opconform"),
        platform.platform(),
        this_machine(settings.request),
        folder=str(settings.root),
    )


def _paths(config: pytest.Config, root: Path) -> list[str]:
    parts = (argument.partition("::") for argument in config.args)
    return list(dict.fromkeys(shown_as(located(path), root) + "".join(rest) for path, *rest in parts))


def _root(config: pytest.Config) -> Path:
    """A run that is resumed from another folder keeps its ids."""
    here = config.invocation_params.dir
    if not config.option.resume:
        return here
    manifest = Run(Path(config.option.report_dir)).manifest
    return here if _paths(config, here) == manifest.selection["paths"] else manifest.root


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
