"""A run folder: `run.json` says what was asked for, and `results.jsonl` grows as results arrive."""

import fcntl
import hashlib
import json
import os
import platform
import re
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..errors import InputError
from ..execution.backends import CPU, Request
from ..matrix.files import digest_of, located
from ..query import Scalar
from .lines import decode
from .record import CaseName, Lost
from .result import Result

FORMAT = 2
MANIFEST = "run.json"
RESULTS = "results.jsonl"
EVIDENCE = "evidence.json"
EARLIER = "earlier"
_LOCK = ".lock"
_RESULTS_LINE = b'{"results"'
_TARGET = re.compile(rb'"target": ?"([^:"]*)')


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
    folder: str = ""  # where it was started, which the names of its case files are relative to

    @property
    def root(self) -> Path:
        """That folder, if this machine has it. Otherwise the working folder stands in for it."""
        return Path(self.folder) if os.path.isdir(self.folder) else Path.cwd()

    @property
    def made_here(self) -> bool:
        """The files that it names may be executed without asking."""
        return self.machine == this_machine(self.request if self.folder else None)


@dataclass(frozen=True)
class BackendRecord:
    name: str
    versions: Mapping[str, str]  # the framework's first
    settings: Mapping[str, Scalar]
    modes: list[str]
    covered: list[str]  # the costly ones, which run a cover of the matrix
    bindings: list[dict[str, Any]]  # op, where, composed and source of each
    changed: Mapping[str, Scalar] = field(default_factory=dict)  # the settings that are not at their defaults
    digest: str = ""  # of the adapter's source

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
    files: dict[str, str] = field(default_factory=dict)  # the digest of each case file that was read
    matrix: int | None = None  # the cells of its selection, before shards and pytest's own filters
    lost: Lost = field(default_factory=dict)  # of its baseline's record
    complete: bool = False


def this_machine(request: Request | None) -> str:
    """Tells a request made here from one that was brought here or edited, without naming the machine."""
    asked = f" {json.dumps(asdict(request))}" if request else ""
    return hashlib.sha256(f"{platform.node()} {Path.home()}{asked}".encode()).hexdigest()[:16]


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

    def _lines(self) -> Iterator[tuple[int, bytes]]:
        try:
            with open(self.folder / RESULTS, "rb") as file:
                # A last line without its end is still being written, or was cut off.
                yield from (
                    (n, line) for n, line in enumerate(file, 1) if line.endswith(b"\n") and line.strip()
                )
        except OSError as error:
            raise InputError(f"{self.folder / RESULTS}: {error.strerror}") from None

    @contextmanager
    def _reading(self, number: int) -> Iterator[None]:
        try:
            yield
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise InputError(f"{self.folder / RESULTS}:{number}: damaged: {error}") from None

    def results(self) -> Iterator[Result]:
        for number, line in self._lines():
            if line.startswith(_RESULTS_LINE):
                with self._reading(number):
                    results = list(decode(json.loads(line)["results"]))
                yield from results

    @cached_property
    def files(self) -> set[str]:
        """The case files that it has read. Format 1 knows only those that gave results."""
        return set(self.notes.files) or {result.place.file for result in self.results()}

    @cached_property
    def as_from_here(self) -> Manifest:
        """Its manifest, as if started in the working folder, where that has the same case files."""
        paths = {located(shown): digest for shown, digest in self.notes.files.items()}
        same = paths and all(path.is_file() and digest_of(path) == digest for path, digest in paths.items())
        return replace(self.manifest, folder=os.getcwd()) if same else self.manifest

    @cached_property
    def notes(self) -> Notes:
        """It is complete if it says so, and still holds all the results that it has counted."""
        notes, counts, held = Notes(), {"planned": 0}, 0
        for number, line in self._lines():
            with self._reading(number):
                if line.startswith(_RESULTS_LINE):  # a cell is a list, and its label holds no bracket
                    held += line.count(b"[", line.rindex(b'"cells":')) - 1
                    if (target := _TARGET.search(line)) and target[1].decode() not in notes.backends:
                        raise ValueError("the line that describes its backend is gone")
                    continue
                ((kind, content),) = json.loads(line).items()
                if kind in ("planned", "total"):
                    counts[kind] = int(content)
                else:
                    self._note(notes, kind, content)
        notes.complete &= held >= counts["planned"] and held == counts.get("total", held)
        return notes

    def _note(self, notes: Notes, kind: str, content: Any) -> None:
        if kind == "backend":
            if "changed" not in content:  # format 1 has no defaults to compare with
                named = {
                    option.partition("=")[0].rpartition(".")[2] for option in self.manifest.request.options
                }
                named |= {"device"} if self.manifest.request.device != CPU else set()
                content["changed"] = {
                    key: value for key, value in content["settings"].items() if key in named
                }
            notes.backends[content["name"]] = BackendRecord(**content)
        elif kind == "fault":
            notes.faults.append(content)
        elif kind == "literal":
            notes.literals[content["file"], content["entry"]["name"]] = content["entry"]
        elif kind == "files":
            notes.files |= content
        elif kind == "lost":
            notes.lost = {(target, CaseName(*case)): set(keys) for target, case, keys in content}
        elif kind == "matrix":
            notes.matrix = int(content)
        elif kind == "resumed":
            notes.faults, notes.complete = [], False  # cells without a verdict are run again
        elif kind == "end":
            notes.complete = content is True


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
                manifest = replace(Run(folder).manifest, format=FORMAT)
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
        draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="")
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
