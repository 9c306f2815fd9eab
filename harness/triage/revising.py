"""Works out what accepted runs mean for a baseline's entries. It touches none that they have not tried."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from packaging.version import Version

from ..execution.backends import CPU
from ..judge.attempts import Company
from ..judge.verdict import Check, Verdict
from ..query import TARGET_KEYS, Query
from ..results.baseline import Baseline
from ..results.entries import GAPS, Entry
from ..results.record import SAMPLE
from ..results.result import Result, parse_label
from .accepted import Accepted
from .drafting import drafts, lone
from .editing import BaselineFiles, Fields, brief

Tried = list[tuple[Accepted, str]]  # the targets and ops for which all of an entry's cells have run


class Reviser:
    """Each step edits `files`, and yields a line for each change."""

    def __init__(self, baseline: Baseline, accepted: Sequence[Accepted], files: BaselineFiles) -> None:
        self._baseline, self._accepted, self._files = baseline, accepted, files
        self._modes = {one.backend.name: one.backend.modes for one in accepted}

    def revise(self, entry: Entry) -> Iterator[str]:
        tried = [(one, op) for one in self._accepted for op in entry.ops if one.has_all_of(entry, op)]
        if entry.spot.section == GAPS:
            ran = any(one.covered(entry, op) for one, op in tried)  # or it is of another tier or file
            yield from self._drop_gap(entry, tried) if ran else ()
        elif entry.unstable or entry.intermittent:
            yield from self._migrate(entry, tried)
        else:
            tried = [pair for pair in tried if not self._fails_elsewhere(entry, *pair)]
            yield from self._narrow(entry, tried) if self._is_outdated(entry, tried) else ()

    def _migrate(self, entry: Entry, tried: Tried) -> Iterator[str]:
        if not any(entry.applies(one.target, None) for one in self._accepted):
            return
        text = self._files[entry.spot.path]
        fields = text.fields(entry.spot)
        if not fields.pop("intermittent", None):
            return
        if entry.unstable:
            fields |= {"unstable": entry.unstable.value, "verdict": list(map(str, entry.verdicts))}
            text.replace(entry.spot, [fields])
            yield f"now unstable: {brief(fields)}"
        elif not self._untried(entry, tried) and _failing(entry, tried):
            text.replace(entry.spot, [fields])
            yield f"now held to the record, so mark it unstable if its cells vary: {brief(fields)}"

    def _drop_gap(self, entry: Entry, tried: Tried) -> Iterator[str]:
        """The record takes its place. A reason that the record does not have stays as a comment."""
        text = self._files[entry.spot.path]
        fields = text.fields(entry.spot)
        left = [fields | part for part in self._untried(entry, tried)]
        reasons = {row.judgement.signature for row in _failing(entry, tried)}
        own = reasons and entry.reason not in reasons and not left
        text.replace(entry.spot, left, f"{brief(fields)}: {entry.reason}" if own else "")
        yield f"{'now in the record' if reasons else 'removed'}: {brief(fields)}"

    def _is_outdated(self, entry: Entry, tried: Tried) -> bool:
        """Some of its cells have been fixed, or none of them fails."""
        takes_others = Check.CORRUPTION in entry.checks or any(Company.GRAPH in s for s in entry.signatures)
        if takes_others and not all(one.scope.keeps_graphs(one.by_op[op][0].place) for one, op in tried):
            return False
        covered = [(one, row) for one, op in tried for row in one.covered(entry, op)]
        unused = covered and not _failing(entry, tried) and not self._untried(entry, tried)
        return bool(unused) or any(self._is_fixed(entry, *pair) for pair in covered)

    def _is_fixed(self, entry: Entry, one: Accepted, row: Result) -> bool:
        if row.subject or entry.describes(row.judgement.outcome):
            return False
        if row.place.op not in one.gate.recorded_ops:  # in a file without a record, an entry covers no pass
            return row.verdict is Verdict.PASS and entry.spot.path not in self._baseline.records
        recorded = one.gate.recorded(row)
        return bool(recorded and entry.describes(recorded))

    def _narrow(self, entry: Entry, tried: Tried) -> Iterator[str]:
        text = self._files[entry.spot.path]
        fields = text.fields(entry.spot)
        steady = [
            r._replace(judgement=r.judgement._replace(intermittent=False)) for r in _failing(entry, tried)
        ]
        passing = [row for one, op in tried for row in one.by_op[op] if row.verdict is Verdict.PASS]
        kept = entry.where.only(entry.options)  # such as the device, which no draft knows of
        now = [
            draft | {"where": f"{draft['where']} {kept}".strip(), "reason": entry.reason or draft["reason"]}
            for draft in drafts(steady, passing)
        ]
        now += [fields | part for part in self._untried(entry, tried)]
        version = tried[0][0].version
        floors = [Version(s.version) for s in entry.versions if s.operator in (">=", ">")]
        if version and any(floor < Version(version) for floor in floors):
            # It still holds for the versions that it was written for.
            later = [one | {"versions": f">={version}"} for one in now]
            text.replace(entry.spot, [fields | {"versions": f"{entry.versions},<{version}"}, *later])
            yield f"ended before {version}: {brief(fields)}"
            return
        text.replace(entry.spot, [one | {"versions": fields.get("versions")} for one in now])
        if now:
            yield f"narrowed: {brief(fields)}\n      to: " + "\n     and: ".join(map(brief, now))
        else:
            yield f"removed: {brief(fields)} (its reason was: {entry.reason})"

    def _fails_elsewhere(self, entry: Entry, one: Accepted, op: str) -> bool:
        """The record has such a failure in a cell, or under a seed or options, that has not run again."""
        defaults = one.by_op[op][0].place.defaults
        for section in self._baseline.sections(one.target):
            again = [other for other in self._accepted if other.gate.section is section]
            for case, lines in section.cases.items():
                if case.op != op or not any(entry.describes(recorded.outcome) for recorded in lines):
                    continue
                for key, (tier, outcome) in section.cells(case).items():
                    facts = {
                        "device": CPU,
                        **section.options,
                        "case": case.case,
                        **defaults,
                        **parse_label(key),
                    }
                    its_own = entry.describes(outcome) and (
                        SAMPLE in facts or entry.where.only(facts).matches(facts)
                    )
                    if its_own and not any(other.has_tried(case, key, facts, tier) for other in again):
                        return True
        return False

    def _untried(self, entry: Entry, tried: Tried) -> list[Fields]:
        """The entry's other targets and ops."""
        places, targets = {(one.target, op) for one, op in tried}, self._spelled_out(entry.targets)
        ops = defaultdict(list)
        for op in entry.ops:
            ops[tuple(target for target in targets if (target, op) not in places)].append(op)
        return [{"op": lone(ops[left]), "target": lone([*left])} for left in ops if left]

    def _spelled_out(self, names: Iterable[str]) -> list[str]:
        """A backend's name stands for all its modes."""
        return [t for name in names for t in ([f"{name}:{m}" for m in self._modes.get(name, ())] or [name])]

    def unwatch(self) -> None:
        """A target whose gaps are all in the record needs no watching."""
        recorded = {
            one.target
            for one in self._accepted
            if one.whole and not one.scope.where.without(TARGET_KEYS).terms
            if one.scope.has_all_of(Query()) and one.gate.has_read_watched_files()
        }
        for entry in self._baseline.entries:
            if entry.spot.section == GAPS and not self._files[entry.spot.path].changes(entry.spot):
                recorded -= set(self._spelled_out(entry.targets))
        for path, watched in self._baseline.watched.items():
            if recorded.intersection(targets := self._spelled_out(watched.targets)):
                left = [target for target in targets if target not in recorded]
                self._files[path].watched = {"targets": left, "files": [*watched.files]} if left else {}


def _failing(entry: Entry, tried: Tried) -> list[Result]:
    return [r for one, op in tried for r in one.covered(entry, op) if entry.describes(r.judgement.outcome)]
