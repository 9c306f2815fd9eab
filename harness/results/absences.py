"""What a baseline expects of a run as a whole, and the run does not have: cells, and failures."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from ..errors import counted
from ..judge.verdict import Verdict
from ..query import Facts
from .baseline import Baseline
from .entries import FAILURES, Entry
from .gate import Gate
from .record import IN_GRAPH, SPLIT, CaseName, Section
from .result import Result, parse_label
from .scope import Scope

Present = Callable[[str, CaseName], Collection[str]]  # the keys of a case's cells that a target runs


def follow_renames(section: Section, scope: Scope, running: Iterable[CaseName]) -> None:
    """Give a recorded case whose file has gone the name of a new one that is otherwise the same."""
    new = {case[1:]: case for case in running if case not in section.cases}
    for case in [case for case in section.cases if case[1:] in new and not scope.exists(case.file)]:
        if renamed := new.pop(case[1:], None):
            section.cases[renamed] = section.cases.pop(case)


def lost_cells(
    section: Section, scope: Scope, present: Present, defaults: Mapping[str, Facts]
) -> Iterator[tuple[CaseName, list[str]]]:
    """The recorded cells that the scope includes and the run does not. `defaults` are those of each op."""
    for case in section.cases if scope.has_target(section.name) else ():
        if scope.has_case(*case):
            keys, plain = present(section.name, case), defaults.get(case.op, {})
            lost = [
                key
                for key, recorded in section.cells(case).items()
                if key not in keys and IN_GRAPH not in key and key != SPLIT
                if scope.has_cell(section.name, {**plain, **parse_label(key)}, recorded.tier)
            ]
            if lost:
                yield case, lost


def sections_for(baseline: Baseline, scope: Scope) -> list[Section]:
    """Those that know which cells a run should have: under any seed, but with its options."""
    found = []
    for section in baseline.sections():
        backend = scope.backends.get(section.name.partition(":")[0])
        if (
            not backend
            or not scope.offers(section.name)
            or section is baseline.section(section.name, backend, section.seed)
        ):
            found.append(section)
    return found


def stale_entries(gates: Mapping[str, Gate], scope: Scope, results: Iterable[Result]) -> dict[str, str]:
    """Where there is no record: a name and a message for each entry whose cells all ran and none failed."""
    waiting: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for target, gate in gates.items():
        for entry in gate.entries if gate.has_read_watched_files() else ():
            if entry.spot.section == FAILURES and not (entry.unstable or entry.intermittent):
                for op in set(entry.ops) - gate.recorded_ops if scope.has_all_of(entry.where) else ():
                    waiting[target, op].append(entry)
    passed: dict[tuple[Entry, str, str], int] = defaultdict(int)
    for result in results if waiting else ():
        target, op = result.place.target, result.place.op
        for entry in list(waiting.get((target, op), ())):
            if entry.names(op, result.api) and entry.covers(gates[target].facts(result), result.features):
                if result.judgement.failing:
                    waiting[target, op].remove(entry)
                    passed.pop((entry, target, op), None)
                elif result.verdict is not Verdict.UNSUPPORTED:
                    passed[entry, target, op] += 1
    return {
        f"{op}[{target}-{entry.spot.path.name}-{entry.spot.line}]": (
            f"{entry}: {op} no longer fails on {target}, in the {counted(count, 'cell')} that it covers."
        )
        for (entry, target, op), count in passed.items()
    }
