"""Groups cells that do not pass by cause, and states what separates each group from its neighbours."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from ..judge.verdict import Verdict
from ..matrix.axes import parse_shapes
from ..query import Query, Term
from ..results.result import Result, Subject
from .conditions import Learner
from .table import Cells, Table, union
from .words import statement

_MOST_CAUSES = 8  # of one kind of failure in one op
_PLAIN_TERMS = 2
_SOLID = 3  # cells: fewer do not make a cause of their own
_CLEANER = 0.2  # a split must cut the passing cells that the conditions let in to this share
_ORDER = {verdict: at for at, verdict in enumerate(Verdict)}


@dataclass
class Finding:
    """Cells of one op and backend that share a cause. The first target is the one with the most cells."""

    op: str
    condition: Query
    results: list[Result] = field(default_factory=list)
    neighbours: int = 0  # cells that match the condition and pass
    every_dtype: bool = False

    @cached_property
    def targets(self) -> list[str]:
        return list(dict.fromkeys(result.place.target for result in self.results))

    @cached_property
    def verdict(self) -> Verdict:
        return min({result.verdict for result in self.results}, key=_ORDER.__getitem__)

    @cached_property
    def examples(self) -> list[Result]:
        """Cells of the commonest failure of the worst verdict, smallest and plainest first."""
        worst = [result for result in self.results if result.verdict is self.verdict]
        steady = [result for result in worst if not result.judgement.intermittent] or worst
        first = [result for result in steady if result.place.target == steady[0].place.target]
        ((kind, _),) = Counter(result.judgement[:4] for result in first).most_common(1)
        return sorted((result for result in first if result.judgement[:4] == kind), key=_bulk)

    @property
    def takes_several_calls(self) -> bool:
        return self.examples[0].subject in (Subject.GRAPH, Subject.CORRUPTION)

    @property
    def known(self) -> bool:
        return all(result.known for result in self.results)

    @property
    def intermittent(self) -> bool:
        return any(result.judgement.intermittent for result in self.results)

    @property
    def where(self) -> str:
        """The query that selects these cells on their targets."""
        return str(Query((Term("op", frozenset([self.op])), *self.condition.terms)))

    @property
    def key(self) -> str:
        return f"{' '.join(self.targets)} {self.where} {' '.join(self.examples[0].judgement[:4])}"

    @property
    def statement(self) -> str:
        return statement(self.examples[0].judgement, self.condition)

    def __str__(self) -> str:
        modes = [self.targets[0], *(target.partition(":")[2] for target in self.targets[1:])]
        count = f"{len(self.results):,} of {len(self.results) + self.neighbours:,} such cells"
        parts = [
            self.statement,
            *["every dtype"] * self.every_dtype,
            *["intermittent"] * self.intermittent,
            count,
        ]
        return f"{', '.join(modes)} {self.op}: {'; '.join(parts)}"


def _bulk(result: Result) -> tuple[int, int, str]:
    shapes = parse_shapes(str(result.axes.get("shapes", "")))
    elements = sum(math.prod(shape) for listed in shapes.values() for shape in listed) or 20
    return elements.bit_length() // 3, result.label.count("="), result.label


def failure_findings(results: Iterable[Result]) -> list[Finding]:
    return findings(r for r in results if r.judgement.verdict is Verdict.PASS or r.judgement.failing)


def findings(results: Iterable[Result]) -> list[Finding]:
    """Worst first. Every result that is not a pass is in exactly one."""
    rows: dict[tuple[str, str], dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    place, mine = None, []
    for result in results:
        if result.place is not place:
            place = result.place
            mine = rows[place.backend, place.op][place.target]
        mine.append(result)
    found = [finding for (_, op), targets in rows.items() for finding in _of_backend(op, targets.values())]
    return sorted(found, key=lambda f: (_ORDER[f.verdict], -len(f.results), f.targets, f.where))


def kind_of(result: Result) -> tuple[str, ...]:
    """Cells of different kinds have different causes, unless their conditions say otherwise."""
    judgement = result.judgement
    if judgement.verdict is Verdict.PASS:
        return ()
    if result.subject in (Subject.GRAPH, Subject.CORRUPTION):
        return result.subject, judgement.verdict, judgement.signature
    if judgement.failing and "invalid" in result.features:  # a missing check may return, crash or hang
        return "invalid", judgement.signature
    if judgement.verdict is Verdict.WRONG:
        return judgement.verdict, judgement.check
    if judgement.verdict in (Verdict.CRASH, Verdict.TIMEOUT):
        return (Verdict.CRASH,)
    return judgement.verdict, re.sub(r"\w*#\w*", "#", judgement.signature)


def _of_backend(op: str, targets: Iterable[list[Result]]) -> Iterator[Finding]:
    """Costly modes run few cells, so each is first explained by what the fuller modes have shown."""
    found: list[tuple[Finding, set[tuple[str, ...]]]] = []
    for rows in sorted(targets, key=lambda rows: (-len(rows), rows[0].place.target)):
        if all(row.judgement.verdict is Verdict.PASS for row in rows):
            continue
        table = Table(rows)
        kinds = table.grouped(kind_of)
        learner = Learner(table, kinds.pop((), 0))
        for finding, its_kinds in found:
            matched = table.matching(finding.condition)
            cells, neighbours = (
                matched & union(kinds.get(kind, 0) for kind in its_kinds),
                matched & learner.passing,
            )
            rate = len(finding.results) / (len(finding.results) + finding.neighbours)
            if cells and cells.bit_count() >= rate / 2 * (cells | neighbours).bit_count():
                finding.results += table.results(cells)
                finding.neighbours += neighbours.bit_count()
                kinds = {kind: those & ~cells for kind, those in kinds.items()}
        # Which cells show a graph's failure is chance, so they make no condition.
        of_graphs = [cells for kind, cells in kinds.items() if cells and kind[0] == Subject.GRAPH]
        others = {kind: cells for kind, cells in kinds.items() if cells and kind[0] != Subject.GRAPH}
        for cells in (*of_graphs, *_merged(learner, others)):
            condition = Query() if cells in of_graphs else learner.condition(cells)
            neighbours = (table.matching(condition) & learner.passing).bit_count()
            dtypes = sum(bool(those & cells) for those in table.axes["dtype"].values())
            every_dtype = dtypes > 1 and "dtype" not in condition.keys and not neighbours
            finding = Finding(op, condition, list(table.results(cells)), neighbours, every_dtype)
            found.append((finding, {kind for kind, those in kinds.items() if those & cells}))
    return (finding for finding, _ in found)


def _split(learner: Learner, cells: Cells) -> list[Cells]:
    """One cause, unless several plain ones explain the cells much better."""
    if not learner.spill(cells):
        return [cells]
    spill = learner.spill(cells, shapes=False)
    parts = learner.causes(cells, _MOST_CAUSES, exact=False)
    plain = [part for part in parts[:-1] if _is_plain(learner, part)]
    for count in range(1, len(plain) + 1):
        rest = cells & ~union(plain[:count])
        if sum(learner.spill(part, shapes=False) for part in (*plain[:count], rest)) <= _CLEANER * spill:
            return [*plain[:count], *_split(learner, rest)]
    return [cells]


def _is_plain(learner: Learner, cells: Cells) -> bool:
    """They are enough, and simply enough told apart, to be a cause of their own."""
    terms = learner.condition(cells).without(["variant", "grad"]).terms
    return (
        cells.bit_count() >= _SOLID and len(terms) <= _PLAIN_TERMS and "shapes" not in (t.key for t in terms)
    )


def _merged(learner: Learner, kinds: dict[tuple[str, ...], Cells]) -> list[Cells]:
    """One fault can show in several ways. Those whose cells lie within one condition are joined."""
    groups = [(kind, part) for kind, cells in kinds.items() for part in _split(learner, cells)]
    merged: list[tuple[tuple[str, ...], Cells]] = []
    for kind, cells in sorted(groups, key=lambda group: (-group[1].bit_count(), group[0])):
        for at, (other_kind, other) in enumerate(merged):
            if kind != other_kind and _may_join(kind, other_kind) and _one_cause(learner, cells, other):
                merged[at] = (other_kind, other | cells)
                break
        else:
            merged.append((kind, cells))
    return [cells for _, cells in merged]


def _may_join(*kinds: tuple[str, ...]) -> bool:
    return all(kind[0] in (Verdict.WRONG, Verdict.CRASH, Verdict.ERROR) for kind in kinds)


def _one_cause(learner: Learner, cells: Cells, other: Cells) -> bool:
    apart = learner.spill(cells) + learner.spill(other)
    if learner.spill(cells | other) > 2 * apart + (cells | other).bit_count() // 4:
        return False
    # Unrelated failures can fill each other's gaps, so their conditions must also have a term in common.
    mine, theirs = (
        {term.key if term.key == "shapes" else term for term in learner.condition(c).terms}
        for c in (cells, other)
    )
    return bool(mine & theirs) or not (mine and theirs)
