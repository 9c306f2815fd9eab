"""Baselines: the failures that a user has accepted, and the gaps that they know of."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import BeforeValidator, Field, ValidationError

from ..errors import InputError, unknown
from ..judge.verdict import FAILING, Check, Judgement, Verdict
from ..matrix.document import read_document
from ..matrix.files import is_yaml
from ..matrix.schema import Model, explain, listed, lower
from ..matrix.selection import checked_query
from ..oracle.catalog import Catalog
from ..query import Facts, Query

FORMAT = 1
SECTIONS = ("failures", "gaps")

Names = Annotated[list[Annotated[str, BeforeValidator(lower)]], BeforeValidator(listed), Field(min_length=1)]


class EntryModel(Model):
    op: Names
    target: Names
    where: str = ""
    verdict: Names
    check: Names | None = None
    signature: Annotated[list[str], BeforeValidator(listed)] | None = None
    versions: str = ""
    intermittent: Annotated[bool | Literal["only"], BeforeValidator(lower)] = False
    reason: str | None = None


class Watched(Model):
    """Where the gaps are all listed, so that any other is a pass that has been lost."""

    targets: tuple[str, ...] = ()
    files: tuple[str, ...] = ()  # patterns, in which * also matches /


class BaselineModel(Model):
    version: int = Field(FORMAT, ge=1, le=FORMAT)
    watched: Watched = Watched()
    failures: list[Any] | None = None
    gaps: list[Any] | None = None


@dataclass(frozen=True, eq=False)
class Entry:
    ops: Sequence[str]
    targets: Sequence[str]  # a backend's name stands for all its modes
    where: Query
    verdicts: Sequence[Verdict]  # several only if it is intermittent
    checks: Sequence[str]  # empty: any, as for signatures
    signatures: Sequence[str]
    versions: SpecifierSet
    intermittent: bool | Literal["only"]  # only: it accepts no failure that comes again when run alone
    reason: str
    path: Path
    section: str
    position: int
    line: int

    @property
    def failing(self) -> bool:
        return self.verdicts[0] in FAILING

    def applies(self, target: str, version: str | None) -> bool:
        if target not in self.targets and target.partition(":")[0] not in self.targets:
            return False
        try:
            return not version or self.versions.contains(Version(version), prereleases=True)
        except InvalidVersion:
            return not self.versions

    def describes(self, judgement: Judgement) -> bool:
        return (
            judgement.verdict in self.verdicts
            and (judgement.intermittent or self.intermittent != "only")
            and (not self.checks or not judgement.check or judgement.check in self.checks)
            and (not self.signatures or not judgement.signature or judgement.signature in self.signatures)
        )

    def accepts(self, facts: Facts, features: Collection[str], judgement: Judgement) -> bool:
        return self.describes(judgement) and self.where.matches(facts, features)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


@dataclass(frozen=True)
class Baseline:
    entries: list[Entry] = field(default_factory=list)
    watched: list[Watched] = field(default_factory=list)


def baseline_files(path: Path) -> list[Path]:
    return sorted(filter(is_yaml, path.iterdir())) if path.is_dir() else [path]


def load_baseline(path: Path | None, catalog: Catalog, need_reasons: bool = True) -> Baseline:
    """The entries of a file, or of the files in a folder. Raises InputError with a line for each problem."""
    baseline, problems = Baseline(), list[str]()
    if path and not path.exists():
        raise InputError(
            f"{path}: no such baseline. To make it, run with --baseline none, then `opconform baseline RUN`"
        )
    for file in baseline_files(path) if path else ():
        _read(file, catalog, need_reasons, baseline, problems)
    if problems:
        raise InputError("\n".join(problems))
    return baseline


def _read(path: Path, catalog: Catalog, need_reasons: bool, baseline: Baseline, problems: list[str]) -> None:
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
        return
    baseline.watched.append(top.watched)
    for section in SECTIONS:
        for position, written in enumerate(getattr(top, section) or ()):
            try:
                model = EntryModel.model_validate(written)
                if need_reasons and not (model.reason or "").strip():
                    raise ValueError("the entry has no reason: say why this is accepted")
                line = document.line([section, position])
                baseline.entries.append(_entry(model, catalog, path, section, position, line))
            except ValueError as error:
                report(error, section, position)


def _entry(model: EntryModel, catalog: Catalog, path: Path, section: str, position: int, line: int) -> Entry:
    allowed = FAILING if section == "failures" else {Verdict.DIFFERS, Verdict.UNSUPPORTED}
    for what, given, known in (
        (f"verdict under {section}", model.verdict, sorted(allowed)),
        ("check", model.check or (), list(Check)),
    ):
        for name in given:
            if name not in known:
                raise ValueError(unknown(what, name, known))
    # A baseline may name users' own ops, whose files this run was not given.
    strangers = [name for name in model.op if name not in catalog]
    where = (
        Query.parse(model.where)
        if strangers
        else checked_query(model.where, (catalog[name] for name in model.op))
    )
    return Entry(
        model.op,
        model.target,
        where,
        [Verdict(name) for name in model.verdict],
        model.check or (),
        model.signature or (),
        SpecifierSet(model.versions),
        model.intermittent,
        (model.reason or "").strip(),
        path,
        section,
        position,
        line,
    )
