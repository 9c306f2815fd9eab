"""Works out the baseline entries that a run's results call for, and what they mean for existing ones."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ..judge.verdict import NO_TWIN, Verdict
from ..query import Query
from ..results.baseline import Entry
from ..results.result import Result
from .conditions import Learner
from .findings import failure_findings
from .table import Cells, Table, union

_MOST_ENTRIES = 5  # for one finding. If it takes more, the failure depends on data that no query can name.
_SOLID = 4  # cells: an exact condition for fewer would not hold under another seed
_MOST_GAP_ENTRIES = 12
_PLACES = ("op", "target")


@dataclass(frozen=True)
class Draft:
    """An entry to be written."""

    ops: list[str]
    targets: list[str]
    where: Query
    verdicts: list[str]
    checks: list[str]
    signatures: list[str]
    intermittent: bool | Literal["only"]
    reason: str


@dataclass(frozen=True)
class Revision:
    """What becomes of one backend's entries."""

    replaced: dict[Entry, list[Draft]]  # by none, if it is to go
    seen: dict[Entry, set[tuple[str, str]]]  # the targets and ops for which each was replaced
    failures: list[Draft]
    gaps: list[Draft]


def revise(entries: Sequence[Entry], results: Sequence[Result]) -> Revision:
    """`entries` are those that apply to the backend's version, and `results` are all of that backend."""
    by_op: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        by_op[result.place.op].append(result)
    replaced, seen, kept = {}, {}, defaultdict(list)
    for entry in entries:
        if not entry.intermittent:
            rows = [r for op in entry.ops for r in by_op.get(op, ()) if entry.applies(r.place.target, None)]
            if entry.failing and (narrower := _narrowed(entry, rows)) is not None:
                replaced[entry] = narrower
            elif not entry.failing and _is_closed(entry, rows):
                replaced[entry] = []
            if entry in replaced:
                seen[entry] = {(row.place.target, row.place.op) for row in _covered(entry, rows)}
        for op in entry.ops if entry.failing or entry not in replaced else ():
            kept[op].append(entry)

    def is_open(result: Result) -> bool:
        return result.verdict is Verdict.PASS or not any(
            entry.applies(result.place.target, None)
            and entry.accepts(result.facts, result.features, result.judgement)
            for entry in kept[result.place.op]
            if entry.describes(result.judgement)
        )

    left = [result for result in results if is_open(result)]
    return Revision(replaced, seen, list(_failure_drafts(left)), list(_gap_drafts(left)))


def _covered(entry: Entry, rows: Sequence[Result]) -> list[Result]:
    return [row for row in rows if entry.where.matches(row.facts, row.features)]


def _is_closed(entry: Entry, rows: Sequence[Result]) -> bool:
    """Cells that the gap covers pass now. What is left of it is drafted anew."""
    return any(row.verdict is Verdict.PASS and entry.where.matches(row.facts, row.features) for row in rows)


def _narrowed(entry: Entry, rows: Sequence[Result]) -> list[Draft] | None:
    """What should stand in the entry's place, or None if it is right as it is."""
    covered = [row for row in _covered(entry, rows) if row.verdict is not Verdict.UNSUPPORTED]
    failing = [row for row in covered if entry.describes(row.judgement)]
    if not covered or (failing and not any(row.verdict is Verdict.PASS for row in covered)):
        return None
    drafts = _failure_drafts([*(row for row in rows if row.verdict is Verdict.PASS), *failing])
    return [replace(draft, reason=entry.reason or draft.reason) for draft in drafts]


def remainder(
    entry: Entry, seen: Collection[tuple[str, str]], modes: Mapping[str, Sequence[str]]
) -> list[Draft]:
    """The entry for its targets and ops that are not among `seen`, of which the runs say nothing."""
    targets = [t for name in entry.targets for t in ([f"{name}:{m}" for m in modes.get(name, ())] or [name])]
    ops = defaultdict(list)
    for op in entry.ops:
        ops[tuple(target for target in targets if (target, op) not in seen)].append(op)
    kind = list(map(str, entry.verdicts)), [*entry.checks], [*entry.signatures]
    return [
        Draft(ops[left], [*left], entry.where, *kind, entry.intermittent, entry.reason)
        for left in ops
        if left
    ]


def _failure_drafts(results: Sequence[Result]) -> Iterator[Draft]:
    passing: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in results:
        if result.verdict is Verdict.PASS:
            passing[result.place.target, result.place.op].append(result)
    for finding in sorted(failure_findings(results), key=lambda finding: finding.op):
        rows = [*finding.results, *(row for target in finding.targets for row in passing[target, finding.op])]
        table, cells = Table(rows, _PLACES), (1 << len(finding.results)) - 1
        learner = Learner(table, table.everything & ~cells)
        drafts = [_failure_draft(learner, part, finding.intermittent) for part in _parts(learner, cells)]
        for draft in drafts:
            yield replace(draft, reason=f"{finding.statement[0].upper()}{finding.statement[1:]}.")


def _parts(learner: Learner, cells: Cells) -> list[Cells]:
    """Parts with exact conditions, unless they are so many or so small as to be exact by luck."""
    parts = learner.causes(cells, _MOST_ENTRIES) if learner.spill(cells) else [cells]
    return [cells] if any(learner.spill(part) or part.bit_count() < _SOLID for part in parts) else parts


def _failure_draft(learner: Learner, cells: Cells, intermittent: bool) -> Draft:
    # Given runs on several seeds: a few cells that pass under one of them depend on their data.
    keys = {result.key for result in learner.table.results(cells)}
    varies = len(keys) < 4 * _SOLID and any(r.key in keys for r in learner.table.results(learner.passing))
    if intermittent or varies or learner.spill(cells):
        draft = _draft(learner.table, cells, learner.condition(cells, coarse=True))
        fleeting = all(result.judgement.intermittent for result in learner.table.results(cells))
        return replace(draft, intermittent="only" if fleeting else True)
    condition = learner.particular(cells) if len(keys) < _SOLID else learner.condition(cells)
    return _draft(learner.table, cells, condition)


def _gap_drafts(results: Sequence[Result]) -> Iterator[Draft]:
    """One reason is one entry, over all the ops and modes that give it, as far as no pass is let in."""
    rows = [row for row in results if not row.judgement.failing and row.judgement.signature != NO_TWIN]
    if all(row.verdict is Verdict.PASS for row in rows):
        return
    table = Table(rows, _PLACES)
    reasons = table.grouped(
        lambda row: () if row.verdict is Verdict.PASS else (row.verdict, row.judgement.signature)
    )
    learner = Learner(table, reasons.pop((), 0))
    for (_, reason), cells in sorted(reasons.items()):  # type: ignore[misc]
        for part in _by_place(learner, cells):
            # Ops and targets are listed in any case, so the condition need only exclude passes among them.
            scope = learner.passing
            for key in _PLACES:
                scope &= union(those for those in table.axes[key].values() if those & part)
            draft = _draft(table, part, Learner(table, scope).condition(part))
            yield replace(draft, signatures=[], reason=reason)


def _by_place(learner: Learner, cells: Cells) -> list[Cells]:
    parts = learner.causes(cells, _MOST_GAP_ENTRIES)
    if not learner.spill(parts[-1]):
        return parts
    merged: list[Cells] = []
    for those in learner.table.axes["op"].values():
        for part in learner.causes(cells & those, _MOST_GAP_ENTRIES) if cells & those else ():
            learner.join(merged, part)
    return merged


def _draft(table: Table, cells: Cells, condition: Query) -> Draft:
    judgements = {result.judgement[:4] for result in table.results(cells)}
    ops, targets = (
        [str(name) for name, those in table.axes[key].items() if those & cells] for key in _PLACES
    )
    verdicts, checks, _, signatures = (
        sorted(set(filter(None, map(str, field)))) for field in zip(*judgements, strict=True)
    )
    return Draft(
        sorted(ops), sorted(targets), condition.without(_PLACES), verdicts, checks, signatures, False, ""
    )
