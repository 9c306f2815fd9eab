"""What works on one target, and changes or breaks on another."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from typing import NamedTuple

from ..errors import InputError, unknown
from ..judge.target import PLAIN_CALL
from ..judge.verdict import Verdict
from ..query import Query, Term, spelled_values
from ..results.merging import Merged
from ..results.result import Result, parse_label
from ..results.run import BackendRecord
from ..triage.findings import Finding, failure_findings

_ORDER = [*list(Verdict)[3:], Verdict.DIFFERS, Verdict.UNSUPPORTED, Verdict.PASS]


class Fate(NamedTuple):
    verdict: Verdict
    words: str
    finding: int | None = None


@dataclass(frozen=True)
class Ports:
    outcomes: list[Fate]  # the first is a pass
    # By source target, destination and op: [outcome, cells] for the cells that pass on the source.
    moves: dict[str, dict[str, dict[str, list[tuple[int, int]]]]]
    calls: dict[str, dict[str, list[str]]]  # by target and op: the source of its plain bindings


def ports(merged: Merged, findings: Sequence[Finding]) -> Ports:
    outcomes = {Fate(Verdict.PASS, "works"): 0}
    explained: dict[int, int] = {}
    for number, finding in enumerate(findings):
        at = outcomes.setdefault(Fate(finding.verdict, finding.statement, number), len(outcomes))
        explained |= {id(result): at for result in finding.results}
    words = _gap_words(merged.results)
    cells: dict[tuple[str, str, str], dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    place = None
    for result in merged.results:
        if result.place is not place:
            place = result.place
            mine = cells[place.op, place.file, place.case]
        verdict, at = result.judgement.verdict, 0
        if verdict is not Verdict.PASS:
            at = explained.get(id(result)) or outcomes.setdefault(
                Fate(verdict, words[_gap(result)]), len(outcomes)
            )
        if not result.subject:
            mine[result.label] += (place.target, at)
    patterns = Counter((op, *seen) for (op, _, _), mine in cells.items() for seen in mine.values())
    counts: dict[tuple[str, str, str], Counter[int]] = defaultdict(Counter)
    for (op, *seen), count in patterns.items():
        for (source, was), (destination, now) in permutations(zip(seen[::2], seen[1::2], strict=True), 2):
            if was == 0:
                counts[source, destination, op][now] += count  # type: ignore[index]
    listed = list(outcomes)
    moves: dict[str, dict[str, dict[str, list[tuple[int, int]]]]] = defaultdict(lambda: defaultdict(dict))
    for (source, destination, op), found in sorted(counts.items()):
        moves[source][destination][op] = sorted(
            found.items(), key=lambda p: (_ORDER.index(listed[p[0]].verdict), -p[1])
        )
    calls = {
        f"{name}:{mode}": _calls(record, mode)
        for name, record in merged.backends.items()
        for mode in record.modes
    }
    return Ports(listed, moves, calls)


def _gap(result: Result) -> tuple[str, str, str]:
    return result.place.target, result.place.op, result.judgement.signature


def _gap_words(results: Sequence[Result]) -> dict[tuple[str, str, str], str]:
    """Each gap's reason, with the dtypes if it is about some dtypes only."""
    dtypes = defaultdict(set)
    for result in results:
        if result.verdict is not Verdict.PASS:
            dtypes[_gap(result)].add(parse_label(result.label).get("dtype", result.place.defaults["dtype"]))
    return {
        gap: gap[2]
        if "float32" in those
        else f"{gap[2]} ({', '.join(spelled_values(Term('dtype', frozenset(those))))})"
        for gap, those in dtypes.items()
    }


def _calls(record: BackendRecord, mode: str) -> dict[str, list[str]]:
    facts = {**record.settings, **PLAIN_CALL, "mode": mode, "target": f"{record.name}:{mode}"}
    calls: dict[str, list[str]] = defaultdict(list)
    for binding in record.bindings:
        where = Query.parse(binding["where"])
        if where.only(facts).matches(facts):
            notes = [*filter(None, [str(where.without(facts))]), *["a composition"] * binding["composed"]]
            calls[binding["op"]].append("".join(f"# {n}\n" for n in notes) + binding["source"])
    return calls


def _resolve(name: str, targets: Sequence[str]) -> str:
    """A backend's name stands for its first mode that was run."""
    found = [target for target in targets if name.lower() in (target, target.partition(":")[0])]
    if not found:
        raise InputError(unknown("backend or target in these runs", name, targets))
    return found[0]


def port_between(merged: Merged, source: str, destination: str) -> Iterator[str]:
    """What `opconform port` prints."""
    source, destination = (_resolve(name, merged.targets) for name in (source, destination))
    pair = replace(merged, results=[r for r in merged.results if r.place.target in (source, destination)])
    # All modes of the destination's backend shape its findings, as they do in a report.
    backend = destination.partition(":")[0]
    found = ports(pair, failure_findings(r for r in merged.results if r.place.backend == backend))
    by_op: Mapping[str, list[tuple[int, int]]] = found.moves.get(source, {}).get(destination, {})
    if not by_op:
        raise InputError(f"no cell that passes on {source} was also run on {destination}")
    yield f"From {source} to {destination}: the cells that pass on the first, and what they do on the second"
    for op, moves in by_op.items():
        yield f"\n{op}: {dict(moves).get(0, 0):,} of {sum(count for _, count in moves):,} still pass"
        for target in (source, destination):
            yield f"  {target}"
            yield textwrap.indent("\n".join(found.calls[target].get(op, ["no API"])), "    ")
        for at, count in moves:
            if at:
                yield f"  {found.outcomes[at].verdict:<16}{count:>7,}  {found.outcomes[at].words}"
