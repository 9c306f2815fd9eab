"""Holds results against a baseline. It changes a run's exit status, and never a verdict."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase

from ..judge.verdict import NO_TWIN, Judgement, Verdict
from ..query import Facts
from .baseline import Baseline, Entry
from .result import Place, Result
from .run import BackendRecord


class Gate:
    """The baseline as it applies to one target."""

    def __init__(self, baseline: Baseline, target: str, backend: BackendRecord) -> None:
        self.entries: dict[str, list[Entry]] = defaultdict(list)
        for entry in baseline.entries:
            if entry.applies(target, backend.version):
                for op in entry.ops:
                    self.entries[op].append(entry)
        self._watched = [file for one in baseline.watched if target in one.targets for file in one.files]

    def watches(self, file: str) -> bool:
        return any(fnmatchcase(file, pattern) for pattern in self._watched)

    def steady(self, place: Place) -> list[Entry]:
        """The entries that should fail here. One drafted from other case files says nothing of this one."""
        entries = self.entries.get(place.op, ()) if self.watches(place.file) or not self._watched else ()
        return [entry for entry in entries if entry.failing and not entry.intermittent]

    def entry(self, facts: Facts, features: Collection[str], judgement: Judgement) -> Entry | None:
        entries = self.entries.get(str(facts["op"]), ())
        return next((entry for entry in entries if entry.accepts(facts, features, judgement)), None)

    def accepts(self, facts: Facts, features: Collection[str], judgement: Judgement) -> bool:
        return self.entry(facts, features, judgement) is not None

    def objects(self, result: Result) -> bool:
        """The result fails its test."""
        if result.known or result.verdict is Verdict.PASS:
            return False
        if result.judgement.failing:
            return True
        # A refusal stops counting when its twin fails, and the twin's own cells show that.
        return result.judgement.signature != NO_TWIN and self.watches(result.place.file)

    def reason(self, result: Result) -> str:
        entry = self.entry(result.facts, result.features, result.judgement)
        return entry.reason if entry else ""

    def remark(self, result: Result) -> str:
        """Why the baseline does not accept a result, where that is not plain."""
        for entry in self.entries.get(result.place.op, ()):
            if entry.where.matches(result.facts, result.features):
                expected = "; ".join([" or ".join(entry.verdicts), *entry.signatures])
                return f"\n  baseline: it has changed. {entry} expects {expected}"
        return "" if result.judgement.failing else f"\n  baseline: no entry has this cell as {result.verdict}"


class Ledger:
    """Follows a whole run, to find the entries that were exercised and no longer fail."""

    def __init__(self, baseline: Baseline) -> None:
        self._baseline = baseline
        self._backends: dict[str, BackendRecord] = {}
        self._gates: dict[str, Gate] = {}
        self._passed: Counter[tuple[Entry, str, str]] = Counter()
        self._failed: set[tuple[Entry, str, str]] = set()

    def meet(self, backend: BackendRecord) -> None:
        self._backends[backend.name] = backend

    def gate(self, target: str) -> Gate:
        if target not in self._gates:
            self._gates[target] = Gate(self._baseline, target, self._backends[target.partition(":")[0]])
        return self._gates[target]

    def add(self, results: Iterable[Result]) -> int:
        """Returns how many of them fail their test."""
        objections, place, steady = 0, None, []
        for result in results:
            if result.place is not place:
                place, gate = result.place, self.gate(result.place.target)
                steady = gate.steady(place)
            objections += gate.objects(result)
            facts = result.facts if steady else {}
            for entry in steady:
                key = (entry, place.target, place.op)
                if key not in self._failed and entry.where.matches(facts, result.features):
                    if result.judgement.failing:
                        self._failed.add(key)
                    elif result.verdict is not Verdict.UNSUPPORTED:
                        self._passed[key] += 1
        return objections

    def stale(self) -> list[str]:
        return [
            f"{entry}: {op} no longer fails on {target} in any of the {count:,} cells that this entry covers."
            " Remove it, or run `opconform baseline`"
            for (entry, target, op), count in self._passed.items()
            if (entry, target, op) not in self._failed
        ]
