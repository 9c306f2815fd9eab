"""A baseline: the entries that people write, and the records that `opconform baseline` writes beside them."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from packaging.version import InvalidVersion, Version
from pydantic import Field, ValidationError

from ..catalog import own_ops
from ..errors import InputError
from ..matrix.document import read_document
from ..matrix.files import is_yaml
from ..matrix.schema import Model, explain
from ..oracle.op import Catalog
from .entries import FAILURES, GAPS, Entry, EntryModel, Spot, entry_from
from .record import Section, read_record
from .run import BackendRecord

FORMAT = 2


class Watched(Model):
    """Of format 1: where the gaps are all listed, so that any other is a pass that has been lost."""

    targets: tuple[str, ...] = ()
    files: tuple[str, ...] = ()  # patterns, in which * also matches /


class BaselineModel(Model):
    version: int = Field(1, ge=1, le=FORMAT)
    record: str | None = Field(None, pattern=r"^[^/]+\.record$")  # a file beside this one
    watched: Watched = Watched()
    failures: list[Any] | None = None
    gaps: list[Any] | None = None


@dataclass
class Baseline:
    path: Path | None = None
    entries: list[Entry] = field(default_factory=list)
    watched: dict[Path, Watched] = field(default_factory=dict)  # by file, for each
    record_files: dict[Path, Path] = field(default_factory=dict)  # of the files that name one
    records: dict[Path, list[Section]] = field(default_factory=dict)  # by the same files

    @property
    def home(self) -> Path:
        """The folder that its records name case files from."""
        path = (self.path or Path()).absolute()
        return path if path.is_dir() or not (path.suffix or path.exists()) else path.parent

    def file_for(self, backend: str) -> Path:
        """The one that gets a backend's new entries and its record. A folder has one for each."""
        assert self.path
        if self.path.absolute() != self.home:
            return self.path
        return next((file for file in self.watched if file.stem == backend), self.path / f"{backend}.yaml")

    def sections(self, target: str | None = None) -> list[Section]:
        return [one for record in self.records.values() for one in record if target in (None, one.name)]

    def section(self, target: str, backend: BackendRecord, seed: int) -> Section | None:
        """The one that speaks for a run: of its options and seed, and of its version or the last before."""
        version = ordered(backend.version)
        alike = [s for s in self.sections(target) if (s.options, s.seed) == (backend.changed, seed)]
        earlier = [s for s in alike if not (version and ordered(s.version) > version)]
        return max(earlier, key=lambda section: ordered(section.version), default=None)


def ordered(version: str | None) -> tuple[Version, ...]:
    """Nothing, which comes first, for a version that is unknown or has no order."""
    try:
        return (Version(Version(version).public),) if version else ()
    except InvalidVersion:
        return ()


def load_baseline(path: Path | None, catalog: Catalog, updating: Collection[str] | None = None) -> Baseline:
    """A file, or the files in a folder. Raises InputError with a line for each problem.

    For an update, `updating` holds the ops of its runs. The baseline may then be empty or lack reasons.
    """
    baseline, problems = Baseline(path), list[str]()
    if not path or (updating is not None and not path.exists()):
        return baseline
    advice = "To make it, run with --baseline none, then `opconform baseline RUN`"
    if not path.exists():
        raise InputError(f"{path}: no such baseline. {advice}")
    if (
        not (files := sorted(filter(is_yaml, path.iterdir())) if path.is_dir() else [path])
        and updating is None
    ):
        raise InputError(f"{path}: the baseline's folder has no .yaml file. {advice}")
    for file in files:
        if not _read(file, catalog, updating, baseline, problems) and updating is None:
            problems.append(f"{file}: the baseline is empty. {advice}")
    if problems:
        raise InputError("\n".join(problems))
    return baseline


def _read(
    path: Path, catalog: Catalog, updating: Collection[str] | None, baseline: Baseline, problems: list[str]
) -> bool:
    """Returns False if the file says nothing."""
    document = read_document(path, str(path))

    def report(error: ValueError, *location: str | int) -> None:
        causes = [((), str(error))]
        if isinstance(error, ValidationError):
            model = EntryModel if location else BaselineModel
            causes = [(detail["loc"], explain(detail, model)) for detail in error.errors()]  # type: ignore[misc]
        problems.extend(f"{path}:{document.line([*location, *inner])}: {cause}" for inner, cause in causes)

    try:
        top = BaselineModel.model_validate(document.data or {})
    except ValidationError as error:
        report(error)
        return True
    baseline.watched[path] = top.watched
    if top.record:
        baseline.record_files[path] = path.with_name(top.record)
        baseline.records[path] = read_record(path.with_name(top.record))
    recorded = {case.op for section in baseline.records.get(path, ()) for case in section.cases}
    other_ops = own_ops({*catalog, *recorded, *(updating or ())})
    for section in (FAILURES, GAPS):
        for position, written in enumerate(getattr(top, section) or ()):
            try:
                model = EntryModel.model_validate(written)
                if updating is None and not (model.reason or "").strip():
                    raise ValueError("the entry has no reason: say why this is accepted")
                spot = Spot(path, section, position, document.line([section, position]))
                baseline.entries.append(entry_from(model, spot, catalog, other_ops))
            except ValueError as error:
                report(error, section, position)
    return bool(document.data)
