"""Refuses to finish a run whose stored results would not be those of today's options, cases and adapters."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..matrix.files import digest_of, located
from ..results.run import BackendRecord, Manifest, Run

_ANEW = "so its results may be stale. Start it anew, without --resume"


def check_run(run: Run, manifest: Manifest) -> None:
    """Raises InputError."""
    was, now = _asked(run.manifest), _asked(manifest)
    for key, value in was.items():
        if value != now[key]:
            raise InputError(
                f"--resume: the run has another {key}. It was started as: {run.manifest.command}"
            )
    for shown, digest in run.notes.files.items():
        if not (path := located(shown, manifest.root)).is_file() or digest_of(path) != digest:
            raise InputError(f"--resume: {shown} has changed since the run was started, {_ANEW}")


def _asked(manifest: Manifest) -> dict[str, Any]:
    """Files of code may have moved, as their digest tells whether they are the same."""
    request, selection = asdict(manifest.request), dict(manifest.selection)
    for key in ("adapter_files", "op_files"):
        request[key] = [Path(path).name for path in request[key]]
    if not manifest.folder:  # format 1 names the built-in cases by where they were installed
        selection["paths"] = [p.rpartition("/")[2] if p.endswith("/cases") else p for p in selection["paths"]]
    fields = {"seed": manifest.seed, "tier": manifest.tier, "shard": manifest.shard}
    ignored = ("python", "python_path")
    plain = {key: value for key, value in request.items() if key not in ignored}
    chosen = {key: value for key, value in selection.items() if value}
    return dict(json.loads(json.dumps({**fields, "request": plain, "selection": chosen})))


def check_backend(run: Run, record: BackendRecord) -> None:
    """Raises InputError."""
    was = run.notes.backends.get(record.name, record)
    if was.versions != record.versions:
        raise InputError(f"--resume: the run was made with other versions of {record.name} or its packages")
    if was.bindings != record.bindings or was.digest not in ("", record.digest):
        raise InputError(
            f"--resume: the adapter {record.name} has changed since the run was started, {_ANEW}"
        )
