"""The runs that a baseline is to accept, sorted by what they can speak of."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from ..errors import InputError
from ..execution.backends import CPU
from ..query import Facts
from ..results.absences import follow_renames
from ..results.baseline import Baseline, ordered
from ..results.entries import Entry
from ..results.gate import Gate
from ..results.merging import families, is_whole
from ..results.record import CaseName, Lost, key_of
from ..results.result import Place, Result
from ..results.run import BackendRecord, Run
from ..results.scope import Scope


@dataclass(eq=False)
class Accepted:
    """What the shards of one selection, or one run, have of one target."""

    target: str
    backend: BackendRecord
    scope: Scope
    whole: bool  # no shard or cell of the selection is missing
    gate: Gate  # of the baseline before the update
    lost: Lost  # what its gate has found to be gone, which a shard knows too
    results: list[Result] = field(default_factory=list)

    @property
    def version(self) -> str | None:
        """The framework's, as a range of versions can name it."""
        return next(map(str, ordered(self.backend.version)), None)

    @cached_property
    def by_op(self) -> dict[str, list[Result]]:
        by_op = defaultdict(list)
        for result in self.results:
            by_op[result.place.op].append(result)
        return by_op

    @cached_property
    def by_case(self) -> dict[CaseName, list[Result]]:
        by_case, names = defaultdict(list), dict[Place, CaseName]()
        for result in self.results:
            if (place := result.place) not in names:
                names[place] = CaseName(self.scope.name(place.file), place.case, place.op)
            by_case[names[place]].append(result)
        return by_case

    @cached_property
    def keys(self) -> dict[CaseName, set[str]]:
        return {
            case: {key_of(r.label, r.place.sampled) for r in rows if not r.subject}
            for case, rows in self.by_case.items()
        }

    def has_tried(self, case: CaseName, key: str, axes: Facts, tier: str) -> bool:
        """It has run this recorded cell, or shown that there is no such cell any more."""
        return key in self.keys.get(case, ()) or (
            self.whole and self.scope.has_case(*case) and self.scope.has_cell(self.target, axes, tier)
        )

    def covered(self, entry: Entry, op: str) -> list[Result]:
        if not entry.applies(self.target, self.backend.version):
            return []
        rows = (result for result in self.by_op.get(op, ()) if entry.names(op, result.api))
        return [result for result in rows if entry.covers(self.gate.facts(result), result.features)]

    def has_all_of(self, entry: Entry, op: str) -> bool:
        """It has run every cell of the op that the entry was written for, as far as can be told."""
        its_device = self.backend.settings["device"] == CPU or "device" in entry.where.keys
        return (
            op in self.by_op
            and entry.applies(self.target, self.backend.version)
            and self.whole
            and its_device
            and self.scope.has_all_of(entry.where)
            and (op in self.gate.recorded_ops or self.gate.has_read_watched_files())
        )


def accepted_in(runs: Sequence[Run], baseline: Baseline) -> Iterator[Accepted]:
    """In the order of the runs. Raises InputError."""
    versions: dict[str, str | None] = {}
    for family in families(runs):
        backends = {name: record for run in family for name, record in run.notes.backends.items()}
        for name, record in backends.items():
            if versions.setdefault(name, record.version) != record.version:
                raise InputError(f"the runs have different versions of {name}: give one version at a time")
        files = {file for run in family for file in run.files}
        scope, whole = (
            Scope(family[0].as_from_here, baseline.home, backends.values(), files),
            is_whole(family),
        )
        targets = {f"{name}:{mode}": record for name, record in backends.items() for mode in record.modes}
        recorded = {
            s.name: backends[s.name.partition(":")[0]]
            for s in baseline.sections()
            if s.name.partition(":")[0] in backends
        }
        lost = {place: keys for run in family for place, keys in run.notes.lost.items()}
        found = {
            target: Accepted(target, record, scope, whole, Gate(baseline, target, record, scope), lost)
            for target, record in (targets | recorded).items()
            if scope.has_target(target)
        }
        for result in (result for run in family for result in run.results()):
            found[result.place.target].results.append(result)
        running = {case for one in found.values() for case in one.by_case}
        for section in baseline.sections():
            follow_renames(section, scope, running)
        yield from found.values()
