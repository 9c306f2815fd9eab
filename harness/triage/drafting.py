"""Drafts the baseline entries that some failures call for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ..judge.attempts import Company, Unstable
from ..judge.verdict import Verdict
from ..query import Query, Scalar, Term
from ..results.result import Result, Subject
from .conditions import Learner
from .editing import Fields
from .findings import Finding, failure_findings
from .table import DRAWN, Cells, Table

_MOST_ENTRIES = 5  # for one finding. If it takes more, the failure depends on data that no query can name.
_SOLID = 4  # cells: an exact condition for fewer would not hold under another seed


def drafts(failures: Sequence[Result], passing: Sequence[Result]) -> Iterator[Fields]:
    """Entries that together accept all the failures. Those that come and go get unstable ones."""
    neighbours: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for result in passing:
        neighbours[result.place.target, result.place.op].append(result)
    kinds = defaultdict(list)
    for result in failures:
        kinds[_instability(result)].append(result)
    for unstable, results in kinds.items():
        places = dict.fromkeys((result.place.target, result.place.op) for result in results)
        findings = failure_findings([*results, *(row for place in places for row in neighbours[place])])
        for finding in sorted(findings, key=lambda finding: finding.op):
            near = [row for target in finding.targets for row in neighbours[target, finding.op]]
            yield from _of_finding(finding, near, unstable)


def _instability(result: Result) -> Unstable | None:
    if not result.judgement.intermittent:
        return None
    passed = {tried.company for tried in result.attempts if not tried.outcome.failing}
    if result.verdict is Verdict.WRONG and Company.ONE_THREAD in passed:
        return Unstable.RACE
    return (
        Unstable.UNKNOWN
        if passed & {Company.ALONE, Company.AFTER} or not result.attempts
        else Unstable.MEMORY
    )


def _of_finding(finding: Finding, passing: list[Result], unstable: Unstable | None) -> Iterator[Fields]:
    table, cells = Table([*finding.results, *passing], ("op", "target")), (1 << len(finding.results)) - 1
    learner = Learner(table, table.everything & ~cells)
    # Which cell shows a graph's failure, or meets a runner that has run dry, is chance.
    anywhere = finding.results[0].subject is Subject.GRAPH or (unstable and finding.verdict is Verdict.ERROR)
    for part in [cells] if anywhere or unstable else _parts(learner, cells):
        where = Query() if anywhere else _condition(learner, part, bool(unstable)).without(["op", "target"])
        results = list(table.results(part))
        outcomes = {result.judgement.outcome for result in results}
        if unstable is Unstable.MEMORY:
            outcomes |= {
                tried.outcome for result in results for tried in result.attempts if tried.outcome.failing
            }
        verdicts, checks, signatures = (
            sorted(set(filter(None, map(str, f)))) for f in zip(*outcomes, strict=True)
        )
        apis = {result.api for result in results}
        yield {
            "op": finding.op,
            "api": lone(sorted(apis)) if all(apis) else None,
            "target": lone(sorted({result.place.target for result in results})),
            "where": str(where),
            "within": str(axis_values(table.results(table.matching(where)))),
            "verdict": lone([*["pass"] * bool(unstable), *verdicts]),
            "check": lone(checks),
            "signature": lone(signatures),
            "unstable": unstable and unstable.value,
            "reason": f"{finding.statement[0].upper()}{finding.statement[1:]}.",
        }


def _parts(learner: Learner, cells: Cells) -> list[Cells]:
    """Parts with exact conditions, unless they are so many or so small as to be exact by luck."""
    parts = learner.causes(cells, _MOST_ENTRIES) if learner.spill(cells) else [cells]
    return [cells] if any(learner.spill(part) or part.bit_count() < _SOLID for part in parts) else parts


def _condition(learner: Learner, cells: Cells, unstable: bool) -> Query:
    if unstable:
        return learner.condition(cells, coarse=True)
    if len({result.key for result in learner.table.results(cells)}) < _SOLID:
        return learner.particular(cells)
    return learner.condition(cells, coarse=bool(learner.spill(cells)))


def axis_values(results: Iterable[Result], besides: Query | None = None) -> Query:
    """The query that allows each axis just the values that it has in these results, and in `besides`."""
    values: dict[str, set[Scalar]] = defaultdict(set)
    cases, sampled = set[Scalar](), False
    for result in results:
        cases.add(result.place.case)
        sampled |= result.place.sampled
        for name, value in result.axes.items():
            values[name].add(value)
    if sampled and not (besides and "case" in besides.keys):  # cases say what ran in far fewer words
        fresh = {name: those for name, those in values.items() if name not in DRAWN}
        values, besides = defaultdict(set, {"case": cases} | fresh), None
    if besides:
        values["case"] = cases
    else:
        return Query(tuple(Term(name, frozenset(those)) for name, those in values.items()))
    terms = (
        Term(t.key, t.values - values[t.key] if t.negated else t.values | values[t.key], t.negated)
        for t in besides.terms
    )
    return Query(tuple(term for term in terms if term.values))


def lone(values: list[str]) -> list[str] | str:
    """A lone value stands for a list of one."""
    return values[0] if len(values) == 1 else values
