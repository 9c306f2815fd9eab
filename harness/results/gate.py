"""Holds results against a baseline. It changes a run's exit status, and never a verdict."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from fnmatch import fnmatchcase
from functools import cache, lru_cache

from ..errors import InputError, unknown
from ..judge.attempts import Company, Unstable
from ..judge.verdict import NO_TWIN, PASS, Outcome, Verdict
from ..query import Facts
from .baseline import Baseline
from .entries import Entry
from .record import SPLIT, UNSTABLE, CaseName, Cells, Section, key_of
from .result import Acceptance, Place, Result, Subject
from .run import BackendRecord
from .scope import Scope

_FREE = (
    Unstable.MEMORY,
    Unstable.UNWRITTEN,
    Unstable.PROCESSOR,
)  # under these, nothing shows what the cell would do otherwise


class Gate:
    """The baseline as it applies to one target in one run. Raises InputError."""

    def __init__(self, baseline: Baseline, target: str, backend: BackendRecord, scope: Scope) -> None:
        self._scope, self._backend = scope, backend
        self._facts = {
            **backend.settings,
            "backend": backend.name,
            "mode": target.partition(":")[2],
            "target": target,
        }
        self.entries = [entry for entry in baseline.entries if entry.applies(target, backend.version)]
        for entry in self.entries:
            for key in sorted(set(entry.options).difference(backend.settings)):
                raise InputError(
                    f"{entry}: {unknown(f'axis or option of {backend.name}', key, backend.settings)}"
                )
            own = all(name.partition(":")[0] == backend.name for name in entry.targets)
            for mode in (m for term in entry.where.only(["mode"]).terms for m in term.values if own):
                if get_close_matches(str(mode), backend.modes, 1, 0.8) not in ([], [mode]):  # or it has gone
                    raise InputError(f"{entry}: {unknown('mode', mode, backend.modes)}")
        self.section = baseline.section(target, backend, scope.manifest.seed)
        self._sections = baseline.sections(target)
        self.recorded_ops = {case.op for section in self._sections for case in section.cases}
        self._watched = [
            file
            for one in baseline.watched.values()
            if {target, backend.name} & {*one.targets}
            for file in one.files
        ]
        self._named = cache(self._entries_naming)
        self._cells = lru_cache(maxsize=64)(self._recorded_cells)
        self._gaps = cache(self._recorded_gaps)

    def review(self, result: Result) -> Result:
        """The result, marked with what accepts it, or with the outcome from which it is a change."""
        recorded, outcome = self.recorded(result), result.judgement.outcome
        if outcome is PASS and recorded in (PASS, None):
            return result
        settled = self.settled(result)
        if recorded is not None and not self._agrees(result, settled, recorded):
            return result._replace(was=recorded)
        if settled.failing:
            # A failure that the record has as steady must not have begun to come and go.
            unsteady = recorded is not None and settled == outcome and result.judgement.intermittent
            if unsteady or not self.explanation(result, settled):
                return result
        elif recorded is None and settled.verdict is not Verdict.PASS and self._is_new_gap(result):
            return result._replace(was=PASS)
        if outcome is PASS:
            return result
        if settled != outcome:
            return result._replace(accepted=Acceptance.UNSTABLE)
        return result._replace(accepted=Acceptance.CONDITION if recorded is None else Acceptance.RECORD)

    def review_graphs(self, results: Sequence[Result]) -> Iterator[Result]:
        """All the results of an item, with each cell marked whose recorded failure in a graph has gone."""
        failed = {result.key[:-1] for result in results if result.subject is Subject.GRAPH}
        for result in results:
            if result.subject is Subject.CELL and not result.was and result.key[:-1] not in failed:
                was = self.recorded(result._replace(subject=Subject.GRAPH))
                result = result._replace(was=was) if was and was.failing else result
            yield result

    def recorded(self, result: Result) -> Outcome | None:
        """What the record has for it, if the record can speak."""
        cells = self._cells(result.place)
        if result.subject is Subject.CELL:
            return (
                found.outcome
                if cells and (found := cells.get(key_of(result.label, result.place.sampled)))
                else None
            )
        whole = (
            result.subject is Subject.GRAPH and self._scope.keeps_graphs(result.place) and SPLIT not in cells
        )
        if whole and key_of(result.label, result.place.sampled) in cells:
            return (
                found.outcome
                if (found := cells.get(key_of(result.label, result.place.sampled, in_graph=True)))
                else PASS
            )
        return None  # the cell that has a twin, or comes after a corrupting one, depends on the selection

    def settled(self, result: Result) -> Outcome:
        """Its outcome without what an unstable entry excuses. This is what a record keeps."""
        outcome = result.judgement.outcome
        if result.unstable_twin and outcome.signature == NO_TWIN:
            outcome = PASS
        for entry in self.unstable_entries(result):
            if entry.describes(outcome):
                if entry.unstable in _FREE:
                    return UNSTABLE
                if outcome.failing and (calm := _calm(result, entry.unstable is Unstable.RACE)):
                    return calm
        return outcome

    def _agrees(self, result: Result, settled: Outcome, recorded: Outcome) -> bool:
        if settled == recorded:
            return True
        if settled.verdict is not Verdict.PASS:
            return False
        # The record may have been made before the entry was.
        if result.unstable_twin and recorded.signature == NO_TWIN:
            return True
        if recorded == UNSTABLE or (settled != UNSTABLE and self.explanation(result, recorded)):
            return False
        return any(entry.describes(recorded) for entry in self.unstable_entries(result))

    def explanation(self, result: Result, outcome: Outcome) -> Entry | None:
        """The first entry, of those that are not unstable, that accepts this outcome for the cell."""
        entries = [e for e in self._named(result.place.op, result.api)[False] if e.describes(outcome)]
        facts = self.facts(result) if entries else {}
        return next((entry for entry in entries if entry.covers(facts, result.features)), None)

    def unstable_entries(self, result: Result) -> list[Entry]:
        entries = self._named(result.place.op, result.api)[True]
        facts = self.facts(result) if entries else {}
        return [entry for entry in entries if entry.covers(facts, result.features)]

    def instability(self, facts: Facts, features: Collection[str], api: str) -> frozenset[Unstable]:
        """Of a cell that is yet to run."""
        if entries := self._named(str(facts["op"]), api)[True]:
            facts = {**self._facts, **facts}
            return frozenset([e.unstable for e in entries if e.unstable and e.covers(facts, features)])
        return frozenset()

    def facts(self, result: Result) -> Facts:
        return {**self._facts, **result.facts}

    def watches(self, file: str) -> bool:
        # A bare name also counts, since the folder in an id depends on where the run was started.
        names = file, file.rpartition("/")[2]
        return any(fnmatchcase(name, pattern) for name in names for pattern in self._watched)

    def has_read_watched_files(self) -> bool:
        """Entries of format 1 were drafted from those, so other files say nothing of whether they fail."""
        names = [
            name for file in self._scope.read for name in (file.removeprefix("./"), file.rpartition("/")[2])
        ]
        return all(any(fnmatchcase(name, pattern) for name in names) for pattern in self._watched)

    def _is_new_gap(self, result: Result) -> bool:
        """Where the record cannot speak, it still knows which gaps the target has."""
        place, outcome = result.place, result.judgement.outcome
        if outcome.signature == NO_TWIN:  # the twin has a failing result of its own
            return False
        if outcome in self._gaps(place.op):
            return False
        key = key_of(result.label, result.place.sampled)
        if any(key in self._cells(place, at) for at in range(len(self._sections))):
            return True
        if self.watches(place.file):
            return not self.explanation(result, outcome)
        return place.op in self.recorded_ops and outcome.signature == f"no API for {place.op}"

    def _entries_naming(self, op: str, api: str) -> dict[bool, list[Entry]]:
        """By whether they are unstable."""
        entries = defaultdict(list)
        for entry in self.entries:
            if entry.names(op, api):
                entries[bool(entry.unstable)].append(entry)
        return entries

    def _recorded_cells(self, place: Place, of: int | None = None) -> Cells:
        section = self.section if of is None else self._sections[of]
        return section.cells(self._case(section, place)) if section else {}

    def _case(self, section: Section, place: Place) -> CaseName:
        """A case is still the same one in a file that has been renamed, moved or copied."""
        name = CaseName(self._scope.name(place.file), place.case, place.op)
        if name in section.cases:
            return name
        namesakes = (other for other in section.cases if other[1:] == name[1:])
        return next(
            (other for other in namesakes if not (place.literal and self._scope.exists(other.file))), name
        )

    def _recorded_gaps(self, op: str) -> set[Outcome]:
        cases = (
            lines for section in self._sections for case, lines in section.cases.items() if case.op == op
        )
        return {recorded.outcome for lines in cases for recorded in lines}


def _calm(result: Result, raced: bool) -> Outcome | None:
    """What a failing cell has been seen to do on one thread, or where that cannot be tried, at its best."""
    if not result.attempts:
        return PASS if result.judgement.intermittent else None
    if raced and (serial := [t.outcome for t in result.attempts if t.company is Company.ONE_THREAD]):
        return max(serial, key=lambda outcome: (outcome == result.judgement.outcome, outcome.failing))
    tried = (t.outcome for t in result.attempts if t.company in (Company.AFTER, Company.ALONE))
    return next((outcome for outcome in tried if not outcome.failing), None)
