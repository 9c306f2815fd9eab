"""A baseline's entries: each is one accepted cause, with its condition and its reason."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import BeforeValidator, Field

from ..errors import unknown
from ..inputs.vocabulary import features_of
from ..judge.attempts import Unstable
from ..judge.verdict import FAILING, Check, Outcome, Verdict
from ..matrix.axes import axes_of
from ..matrix.schema import Model, listed, lower
from ..matrix.selection import checked_query
from ..oracle.op import Catalog
from ..query import FEATURE, PLACES, Facts, Query

FAILURES, GAPS = "failures", "gaps"

Names = Annotated[list[Annotated[str, BeforeValidator(lower)]], BeforeValidator(listed), Field(min_length=1)]
Texts = Annotated[list[str], BeforeValidator(listed)]

_ALIKE = 0.8  # how like a known name a strange one must be, to be taken for a slip


class EntryModel(Model):
    op: Names | None = None
    api: Texts | None = None
    target: Names
    where: str = ""
    within: str = ""
    verdict: Names
    check: Names | None = None
    signature: Texts | None = None
    versions: str = ""
    unstable: Annotated[Unstable | None, BeforeValidator(lower)] = None
    intermittent: Annotated[bool | Literal["only"], BeforeValidator(lower)] = False
    reason: str | None = None


@dataclass(frozen=True)
class Spot:
    """Where an entry is written."""

    path: Path
    section: str
    position: int
    line: int


@dataclass(frozen=True, eq=False)
class Entry:
    ops: Sequence[str]  # empty: any, as for the next, checks and signatures
    apis: Sequence[str]
    targets: Sequence[str]  # a backend's name stands for all its modes
    where: Query
    within: Query  # the axis values that had run when it was drafted
    verdicts: Sequence[Verdict]
    checks: Sequence[str]
    signatures: Sequence[str]
    versions: SpecifierSet
    unstable: Unstable | None
    intermittent: bool  # of format 1: some of its cells pass, so it is never stale
    reason: str
    options: Collection[str]  # keys of `where` that are no axes, and so must be options of its backend
    spot: Spot

    def applies(self, target: str, version: str | None) -> bool:
        if target not in self.targets and target.partition(":")[0] not in self.targets:
            return False
        try:
            return not version or self.versions.contains(Version(version), prereleases=True)
        except InvalidVersion:
            return not self.versions

    def names(self, op: str, api: str) -> bool:
        return (not self.ops or op in self.ops) and (not self.apis or api in self.apis)

    def covers(self, facts: Facts, features: Collection[str]) -> bool:
        """`facts` include the target and its settings."""
        return self.where.matches(facts, features) and self.within.matches(facts, features)

    def describes(self, outcome: Outcome) -> bool:
        verdict, check, signature = outcome
        if verdict not in self.verdicts:
            return False
        if verdict is Verdict.PASS:
            return True
        if check and check not in self.checks and (self.checks or check == Check.CORRUPTION):
            return False
        # A crash on valid input has no signature. Beside a wrong result or an error, those listed are theirs.
        theirs = not signature and not {Verdict.WRONG, Verdict.ERROR}.isdisjoint(self.verdicts)
        return not self.signatures or signature in self.signatures or theirs

    def __str__(self) -> str:
        return f"{self.spot.path}:{self.spot.line}"


def entry_from(model: EntryModel, spot: Spot, catalog: Catalog, other_ops: Collection[str]) -> Entry:
    """`other_ops` are users' own, whose files this run was not given. Raises ValueError."""
    if not (model.op or model.api):
        raise ValueError("give `op` or `api`, to say which calls the entry is about")
    unstable, verdicts = model.unstable, list(model.verdict)
    if model.intermittent == "only":
        unstable, verdicts = Unstable.UNKNOWN, [Verdict.PASS, *verdicts]
    if unstable and (Verdict.PASS not in verdicts or spot.section == GAPS):
        raise ValueError("an unstable entry stands under `failures`, and lists `pass` among its verdicts")
    allowed = set(Verdict) if unstable else FAILING
    for what, given, known in (
        (f"verdict under {spot.section}", verdicts, allowed if spot.section == FAILURES else _GAP_VERDICTS),
        ("check", model.check or (), set(Check)),
    ):
        for name in given:
            if name not in known:
                raise ValueError(unknown(what, name, sorted(known)))
    where, options = _condition(model.where, model, catalog, other_ops)
    within, more = _condition(model.within, model, catalog, other_ops)
    return Entry(
        model.op or (),
        model.api or (),
        model.target,
        where,
        within,
        [Verdict(name) for name in verdicts],
        model.check or (),
        model.signature or (),
        SpecifierSet(model.versions),
        unstable,
        model.intermittent is True,
        (model.reason or "").strip(),
        options | more,
        spot,
    )


_GAP_VERDICTS = {Verdict.DIFFERS, Verdict.UNSUPPORTED}


def _condition(
    text: str, model: EntryModel, catalog: Catalog, other_ops: Collection[str]
) -> tuple[Query, set[str]]:
    query = Query.parse(text)
    if strangers := [name for name in model.op or () if name not in catalog]:
        for name in strangers:
            if name not in other_ops and get_close_matches(name, catalog, cutoff=_ALIKE):
                raise ValueError(f"{unknown('op', name, catalog)} If it is your own, give its --op-file")
        return query, set()
    ops = [catalog[name] for name in model.op or catalog]
    axes = {name for op in catalog.values() for name in axes_of(op)}
    others = query.keys - {*axes, *PLACES, FEATURE}
    options = {key for key in others if not get_close_matches(key, [*axes, FEATURE], cutoff=_ALIKE)}
    if not any(op.name in other_ops for op in ops):  # users' own ops have features of their own
        known = features_of(ops)
        for feature in (value for term in query.only([FEATURE]).terms for value in term.values - known):
            raise ValueError(unknown("feature", feature, sorted(known)))
    return checked_query(text, ops, options), options
