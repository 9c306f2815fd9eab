"""A run folder: `run.json` says what was asked for, and `results.jsonl` grows as results arrive."""

import fcntl
import hashlib
import json
import os
import platform
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..execution.backends import Request
from ..query import Scalar
from .records import decode
from .result import Result

FORMAT = 1
MANIFEST = "run.json"
RESULTS = "results.jsonl"
EVIDENCE = "evidence.json"
EARLIER = "earlier"
_LOCK = ".lock"


@dataclass(frozen=True)
class Manifest:
    started: str  # ISO 8601, UTC
    command: str
    seed: int
    tier: str
    request: Request
    selection: Mapping[str, Any]  # what narrowed the matrix, shard aside
    shard: tuple[int, int] | None = None
    cell_timeout: float = 20
    opconform: str = ""
    platform: str = ""
    machine: str = ""
    format: int = FORMAT


@dataclass(frozen=True)
class BackendRecord:
    name: str
    versions: Mapping[str, str]  # the framework's first
    settings: Mapping[str, Scalar]
    modes: list[str]
    covered: list[str]  # the costly ones, which run a cover of the matrix
    bindings: list[dict[str, Any]]  # op, where, composed and source of each

    @property
    def version(self) -> str | None:
        """The framework's, if its adapter names a package."""
        name, version = next(iter(self.versions.items()))
        return None if name == "numpy" else version


@dataclass
class Notes:
    """All that a run records besides results."""

    backends: dict[str, BackendRecord] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)  # cells that have no verdict, and why
    literals: dict[tuple[str, str], Any] = field(
        default_factory=dict
    )  # failing literal cases, by file and name
    complete: bool = False


def this_machine() -> str:
    """Tells runs made here from runs that were brought here, without naming the machine."""
    return hashlib.sha256(f"{platform.node()} {Path.home()}".encode()).hexdigest()[:16]


class Run:
    """A run as it stands, which may still be growing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            fields = json.loads((folder / MANIFEST).read_bytes())
            if fields["format"] > FORMAT:
                raise InputError(
                    f"{folder}: the run has format {fields['format']}, which needs a newer opconform"
                )
            shard = fields["shard"] and tuple(fields["shard"])
            self.manifest = Manifest(**fields | {"request": Request(**fields["request"]), "shard": shard})
        except OSError:
            raise InputError(f"{folder}: not a run folder: it has no {MANIFEST}") from None
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{folder / MANIFEST}: damaged: {error}") from None

    def _records(self, results: bool) -> Iterator[tuple[str, Any]]:
        path = self.folder / RESULTS
        try:
            with open(path, "rb") as file:
                for number, line in enumerate(file, 1):
                    # A last line without its end is still being written, or was cut off.
                    if line.endswith(b"\n") and line.strip() and line.startswith(b'{"results"') == results:
                        try:
                            yield from json.loads(line).items()
                        except (ValueError, AttributeError):
                            raise InputError(f"{path}:{number}: damaged: not a line of JSON") from None
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from None

    def results(self) -> Iterator[Result]:
        for _, content in self._records(results=True):
            yield from decode(content)

    @cached_property
    def notes(self) -> Notes:
        notes = Notes()
        for kind, content in self._records(results=False):
            if kind == "backend":
                notes.backends[content["name"]] = BackendRecord(**content)
            elif kind == "fault":
                notes.faults.append(content)
            elif kind == "literal":
                notes.literals[content["file"], content["entry"]["name"]] = content["entry"]
            elif kind == "resumed":
                notes.faults, notes.complete = [], False  # cells without a verdict are run again
            elif kind == "end":
                notes.complete = content
        return notes


class RunWriter:
    """Appends to a run, and keeps other writers out of it. Raises InputError if it cannot."""

    def __init__(self, folder: Path, manifest: Manifest, resume: bool) -> None:
        self.folder = folder
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = os.open(folder / _LOCK, os.O_WRONLY | os.O_CREAT, 0o666)
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if resume:
                with open(folder / RESULTS, "r+b") as file:
                    file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))
            else:
                _set_aside(folder)
                (folder / RESULTS).touch()
                write_atomically(folder / MANIFEST, json.dumps(asdict(manifest), indent=1) + "\n")
            self._results = os.open(folder / RESULTS, os.O_WRONLY | os.O_APPEND)
        except BlockingIOError:
            raise InputError(f"{folder}: another run is writing there") from None
        except OSError as error:
            raise InputError(f"{folder}: cannot write the run: {error.strerror}") from None

    def append(self, lines: str) -> None:
        data = lines.encode()
        try:
            while data:
                data = data[os.write(self._results, data) :]
        except OSError as error:
            raise InputError(f"{self.folder}: cannot write the run: {error.strerror}") from None

    def close(self) -> None:
        os.close(self._results)
        os.close(self._lock)


# All that a run or a later command writes into a run folder.
_OWNED = (MANIFEST, RESULTS, EVIDENCE, "index.html", "compatibility.md")


def _set_aside(folder: Path) -> None:
    if (folder / MANIFEST).exists() or (folder / RESULTS).exists():
        (folder / EARLIER).mkdir(exist_ok=True)
        number = 1 + max((int(p.name) for p in (folder / EARLIER).iterdir() if p.name.isdecimal()), default=0)
        kept = folder / EARLIER / str(number)
        kept.mkdir()
        for name in _OWNED:
            if (folder / name).exists():
                (folder / name).rename(kept / name)


def write_atomically(path: Path, text: str) -> None:
    """Readers see the old content or the new, whatever happens."""
    path = path.resolve()
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as scratch:
        draft = Path(scratch) / path.name
        draft.write_text(text, encoding="utf-8", newline="")
        draft.replace(path)
