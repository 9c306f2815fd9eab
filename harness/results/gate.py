"""Holds results against a baseline. It changes a run's exit status, and never a verdict."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase

from ..errors import counted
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
        self._watched = [
            file for one in baseline.watched if {target, backend.name} & {*one.targets} for file in one.files
        ]

    def watches(self, file: str) -> bool:
        # A bare name also counts, since the folder in an id depends on where the run was started.
        return any(
            fnmatchcase(name, pattern)
            for name in (file, file.rpartition("/")[2])
            for pattern in self._watched
        )

    def steady(self, place: Place) -> list[Entry]:
        """The entries that should fail here. One drafted from other case files says nothing of this one."""
        entries = self.entries.get(place.op, ()) if self.watches(place.file) or not self._watched else ()
        return [entry for entry in entries if entry.failing and not entry.intermittent]

    def entry(self, facts: Facts, features: Collection[str], judgement: Judgement) -> Entry | None:
        entries = self.entries.get(str(facts["op"]), ())
        return next((entry for entry in entries if entry.accepts(facts, features, judgement)), None)

    def accepts(self, facts: Facts, features: Collection[str], judgement: Judgement) -> bool:
        return self.entry(facts, features, judgement) is not None

    def reviewed(self, result: Result) -> Result:
        """A stored result, as known or not under this baseline."""
        known = result.verdict is not Verdict.PASS and self.accepts(
            result.facts, result.features, result.judgement
        )
        return result._replace(known=known)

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

    def objects(self, result: Result) -> bool:
        return self.gate(result.place.target).objects(result)

    def follow(self, results: Iterable[Result]) -> None:
        """They are all of one place. None is read once every entry for it has been seen to fail."""
        waiting = None
        for result in results:
            place = result.place
            if waiting is None:
                keys = ((entry, place.target, place.op) for entry in self.gate(place.target).steady(place))
                waiting = [key for key in keys if key not in self._failed]
            if not waiting:
                return
            facts = result.facts
            for key in [key for key in waiting if key[0].where.matches(facts, result.features)]:
                if result.judgement.failing:
                    self._failed.add(key)
                    waiting.remove(key)
                elif result.verdict is not Verdict.UNSUPPORTED:
                    self._passed[key] += 1

    def stale(self) -> dict[str, str]:
        """A name and a message for each."""
        return {
            f"{op}[{target}-{entry.path.name}-{entry.line}]": (
                f"{entry}: {op} no longer fails on {target}, in the {counted(count, 'cell')} that this entry"
                " covers.\nRemove the entry, or run `opconform baseline RUN` on this run."
            )
            for (entry, target, op), count in self._passed.items()
            if (entry, target, op) not in self._failed
        }
