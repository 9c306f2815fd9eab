"""Works out what accepted runs mean for a baseline's entries. It touches none that they have not tried."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from packaging.version import InvalidVersion, Version

from ..execution.backends import CPU
from ..execution.pool import THREADS
from ..judge.attempts import Company, Unstable
from ..judge.verdict import Check, Verdict
from ..matrix.schema import listed
from ..query import Query
from ..results.baseline import Baseline
from ..results.entries import GAPS, Entry
from ..results.result import Result, parse_label
from .accepted import Accepted
from .drafting import axis_values, drafts, lone
from .editing import BaselineText, Fields

Places = set[tuple[str, str]]  # targets and ops


class Reviser:
    """Each step edits `files`, and yields a line for each change."""

    def __init__(self, baseline: Baseline, accepted: Sequence[Accepted]) -> None:
        self._baseline, self._accepted = baseline, accepted
        self._modes = {one.backend.name: one.backend.modes for one in accepted}
        self.files: dict[Path, BaselineText] = {}

    def file(self, path: Path) -> BaselineText:
        if path not in self.files:
            self.files[path] = BaselineText(path)
        return self.files[path]

    def home(self, backend: str) -> Path:
        """The file for a backend's new entries and its record. A folder has one for each."""
        path = self._baseline.path
        assert path
        if path.absolute() != self._baseline.home:
            return path
        return next(
            (file for file in self._baseline.watched if file.stem == backend), path / f"{backend}.yaml"
        )

    def revise(self, entry: Entry) -> Iterator[str]:
        tried = [(one, op) for one in self._accepted for op in entry.ops if one.has_all_of(entry, op)]
        if entry.spot.section == GAPS:
            yield from self._drop_gap(entry, tried)
        elif entry.unstable or entry.intermittent:
            yield from self._migrate(entry, tried)
        else:
            yield from self._narrow(
                entry, [pair for pair in tried if not self._fails_elsewhere(entry, *pair)]
            )

    def _migrate(self, entry: Entry, tried: list[tuple[Accepted, str]]) -> Iterator[str]:
        if not any(entry.applies(one.target, None) for one in self._accepted):
            return
        text = self.file(entry.spot.path)
        fields = text.fields(entry.spot)
        if not fields.pop("intermittent", None):
            return
        if entry.unstable:
            text.replace(
                entry.spot,
                [fields | {"unstable": entry.unstable.value, "verdict": [*map(str, entry.verdicts)]}],
            )
            yield f"now unstable: {_brief(fields)}"
        elif not self._left(entry, _places(tried)) and any(
            self._failing(entry, one, op) for one, op in tried
        ):
            text.replace(entry.spot, [fields])
            yield f"no longer intermittent, as the record has its cells. If they vary, mark it unstable: {_brief(fields)}"

    def _drop_gap(self, entry: Entry, tried: list[tuple[Accepted, str]]) -> Iterator[str]:
        """The record takes its place. A reason that the record does not have stays as a comment."""
        if tried:
            text = self.file(entry.spot.path)
            fields = text.fields(entry.spot)
            left = [fields | part for part in self._left(entry, _places(tried))]
            reasons = {row.judgement.signature for one, op in tried for row in self._failing(entry, one, op)}
            own = reasons and entry.reason not in reasons and not left
            text.replace(entry.spot, left, f"{_brief(fields)}: {entry.reason}" if own else "")
            yield f"{'now in the record' if reasons else 'removed'}: {_brief(fields)}"

    def _narrow(self, entry: Entry, tried: list[tuple[Accepted, str]]) -> Iterator[str]:
        covered = [(one, row) for one, op in tried for row in one.covered(entry, op)]
        failing = [row for _, row in covered if entry.describes(row.judgement.outcome)]
        takes_others = Check.CORRUPTION in entry.checks or any(Company.GRAPH in s for s in entry.signatures)
        if takes_others and not all(one.scope.keeps_graphs for one, _ in tried):
            return
        left = self._left(entry, _places(tried))
        if not covered or not (
            any(self._is_fixed(entry, *pair) for pair in covered) or not (failing or left)
        ):
            return
        text = self.file(entry.spot.path)
        fields = text.fields(entry.spot)
        passing = [row for one, op in tried for row in one.by_op[op] if row.verdict is Verdict.PASS]
        kept = entry.where.only(entry.options)  # such as the device, which no draft knows of
        narrower = [
            draft | {"where": f"{draft['where']} {kept}".strip(), "reason": entry.reason or draft["reason"]}
            for draft in drafts(
                [row._replace(judgement=row.judgement._replace(intermittent=False)) for row in failing],
                passing,
            )
        ]
        rest, version = [fields | part for part in left], _public(tried[0][0].backend.version)
        floors = [Version(s.version) for s in entry.versions if s.operator in (">=", ">")]
        if version and any(floor < Version(version) for floor in floors):
            # It still holds for the versions that it was written for.
            later = [one | {"versions": f">={version}"} for one in (*narrower, *rest)]
            text.replace(entry.spot, [fields | {"versions": f"{entry.versions},<{version}"}, *later])
            yield f"ended before {version}: {_brief(fields)}"
        elif now := [*(draft | {"versions": fields.get("versions")} for draft in narrower), *rest]:
            text.replace(entry.spot, now)
            yield f"narrowed: {_brief(fields)}\n      to: " + "\n     and: ".join(map(_brief, now))
        else:
            text.replace(entry.spot, [])
            yield f"removed: {_brief(fields)} (its reason was: {entry.reason})"

    def _is_fixed(self, entry: Entry, one: Accepted, row: Result) -> bool:
        """It no longer fails as the entry says, where the record had it so. Without one, an entry covers no pass."""
        if row.subject or entry.describes(row.judgement.outcome):
            return False
        if row.place.op not in one.gate.recorded_ops:
            return row.verdict is Verdict.PASS and entry.spot.path not in self._baseline.records
        recorded = one.gate.recorded(row)
        return bool(recorded and entry.describes(recorded))

    def _fails_elsewhere(self, entry: Entry, one: Accepted, op: str) -> bool:
        """The record has such a failure in a cell, or under a seed or options, that has not been run again."""
        defaults = one.by_op[op][0].place.defaults
        for section in self._baseline.sections(one.target):
            again = [other for other in self._accepted if other.gate.section is section]
            for case, lines in section.cases.items():
                if case.op == op and any(entry.describes(recorded.outcome) for recorded in lines):
                    for key, (tier, outcome) in section.cells(case).items():
                        facts = {
                            "device": CPU,
                            **section.options,
                            "case": case.case,
                            **defaults,
                            **parse_label(key),
                        }
                        if entry.describes(outcome) and entry.where.only(facts).matches(facts):
                            if not any(other.has_tried(case, key, facts, tier) for other in again):
                                return True
        return False

    @staticmethod
    def _failing(entry: Entry, one: Accepted, op: str) -> list[Result]:
        return [row for row in one.covered(entry, op) if entry.describes(row.judgement.outcome)]

    def _left(self, entry: Entry, tried: Places) -> list[Fields]:
        """The entry's targets and ops that are not among those tried."""
        targets = [
            t
            for name in entry.targets
            for t in ([f"{name}:{m}" for m in self._modes.get(name, ())] or [name])
        ]
        ops = defaultdict(list)
        for op in entry.ops:
            ops[tuple(target for target in targets if (target, op) not in tried)].append(op)
        return [{"op": lone(ops[left]), "target": lone([*left])} for left in ops if left]

    def unwatch(self) -> None:
        """A target whose gaps are all in the record needs no watching."""
        recorded = {
            one.target
            for one in self._accepted
            if one.whole and not one.scope.where.without(["backend", "mode", "target"]).terms
            if one.scope.has_all_of(Query()) and one.gate.has_read_watched_files()
        }
        for path, watched in self._baseline.watched.items():
            targets = [
                t
                for name in watched.targets
                for t in ([f"{name}:{m}" for m in self._modes.get(name, ())] or [name])
            ]
            if recorded.intersection(targets):
                left = [target for target in targets if target not in recorded]
                self.file(path).watched = {"targets": left, "files": [*watched.files]} if left else {}

    def explain(self, reason: str | None) -> Iterator[str]:
        """See that every failure has an entry: by widening the `within` of one, or else with a new one."""
        widened: dict[Entry, list[Result]] = defaultdict(list)
        groups: dict[tuple[str, str], list[Accepted]] = defaultdict(list)
        for one in self._accepted:
            groups[one.backend.name, str(one.backend.settings["device"])].append(one)
        for (backend, device), group in sorted(groups.items()):
            failures = []
            for one, result in ((one, r) for one in group for r in one.results if r.judgement.failing):
                if (open_ := _unexplained(one, result)) is None:
                    continue
                unbounded = (e for e in one.gate.entries if e.within.terms and self._stays(e))
                if entry := next(
                    (e for e in unbounded if _accepts(replace(e, within=Query()), one, open_)), None
                ):
                    widened[entry].append(open_)
                else:
                    failures.append(open_)
            passing = [result for one in group for result in one.results if result.verdict is Verdict.PASS]
            version = _public(group[0].backend.version)
            for draft in drafts(failures, passing):
                draft["where"] = f"{draft['where']}{f' device={device}' * (device != CPU)}".strip()
                draft |= {"versions": version and f">={version}", "reason": reason or draft["reason"]}
                self.file(self.home(backend)).add(draft)
                yield f"added: {_brief(draft)}"
        for entry, results in widened.items():
            text = self.file(entry.spot.path)
            text.replace(
                entry.spot,
                [fields := text.fields(entry.spot) | {"within": str(axis_values(results, entry.within))}],
            )
            yield f"widened to more axis values: {_brief(fields)}"

    def _stays(self, entry: Entry) -> bool:
        return entry.spot.path not in self.files or not self.files[entry.spot.path].changes(entry.spot)


def _unexplained(one: Accepted, result: Result) -> Result | None:
    """The failure that no entry accepts, if there is one, once what an unstable entry excuses is taken out."""
    outcome, settled = result.judgement.outcome, one.gate.settled(result)
    if not settled.failing:
        return None
    if settled != outcome:
        result = result._replace(judgement=result.judgement._replace(**settled._asdict(), intermittent=False))
    elif not any(t.company is Company.ONE_THREAD for t in result.attempts):
        races = (e for e in one.gate.unstable_entries(result) if e.unstable is Unstable.RACE)
        if THREADS in one.backend.settings and any(entry.describes(outcome) for entry in races):
            return None  # the run was made without this baseline, and so did not try one thread
    return result if result.judgement.intermittent or not one.gate.explanation(result, settled) else None


def _accepts(entry: Entry, one: Accepted, result: Result) -> bool:
    return (
        bool(entry.unstable) == result.judgement.intermittent
        and entry.names(result.place.op, result.api)
        and entry.describes(result.judgement.outcome)
        and entry.covers(one.gate.facts(result), result.features)
    )


def _places(tried: Sequence[tuple[Accepted, str]]) -> Places:
    return {(one.target, op) for one, op in tried}


def _public(version: str | None) -> str | None:
    try:
        return version and Version(version).public
    except InvalidVersion:
        return None


def _brief(fields: Fields) -> str:
    targets, ops, verdicts = (
        [str(name) for name in listed(fields.get(key) or fields.get("api"))]
        for key in ("target", "op", "verdict")
    )
    where = f" where {fields['where']}" if fields.get("where") else ""
    return f"{', '.join(targets)} {', '.join(ops)}: {' or '.join(verdicts)}{where}"
