"""Sees that every failure of the accepted runs has an entry: a new one, or one with a wider `within`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..execution.backends import CPU
from ..execution.pool import THREADS
from ..judge.attempts import Company, Unstable
from ..judge.verdict import Verdict
from ..query import Query
from ..results.baseline import Baseline
from ..results.entries import Entry
from ..results.result import Result
from .accepted import Accepted
from .drafting import axis_values, drafts
from .editing import BaselineFiles, brief


def explain(
    baseline: Baseline, accepted: Sequence[Accepted], files: BaselineFiles, reason: str | None
) -> Iterator[str]:
    """Edits `files`, and yields a line for each change."""
    widened: dict[Entry, list[Result]] = defaultdict(list)
    groups: dict[tuple[str, str], list[Accepted]] = defaultdict(list)
    for one in accepted:
        groups[one.backend.name, str(one.backend.settings["device"])].append(one)
    for (backend, device), group in sorted(groups.items()):
        failures, version = list[Result](), group[0].version
        for one in group:
            unbounded = {
                entry: replace(entry, within=Query())
                for entry in one.gate.entries
                if entry.within.terms and not files[entry.spot.path].changes(entry.spot)
            }
            for result in filter(None, (_unexplained(one, r) for r in _standing(one, group))):
                entry = next(
                    (entry for entry, wide in unbounded.items() if _accepts(wide, one, result)), None
                )
                (widened[entry] if entry else failures).append(result)
        passing = [result for one in group for result in one.results if result.verdict is Verdict.PASS]
        for draft in drafts(failures, passing):
            draft["where"] = f"{draft['where']}{f' device={device}' * (device != CPU)}".strip()
            draft |= {"versions": version and f">={version}", "reason": reason or draft["reason"]}
            files[baseline.file_for(backend)].add(draft)
            yield f"added: {brief(draft)}"
    for entry, results in widened.items():
        text = files[entry.spot.path]
        fields = text.fields(entry.spot) | {"within": str(axis_values(results, entry.within))}
        text.replace(entry.spot, [fields])
        yield f"widened to more axis values: {brief(fields)}"


def _standing(one: Accepted, group: list[Accepted]) -> list[Result]:
    """Its failures, but for those of cells that a later run has run in the same way."""

    def setting(accepted: Accepted) -> object:
        return accepted.target, accepted.scope.manifest.seed, accepted.backend.settings

    later = (other for other in group[group.index(one) + 1 :] if setting(other) == setting(one))
    again = {result.key[:-1] for other in later for result in other.results}
    return [result for result in one.results if result.judgement.failing and result.key[:-1] not in again]


def _unexplained(one: Accepted, result: Result) -> Result | None:
    """The failure that no entry accepts, if one is left once what an unstable entry excuses is taken out."""
    outcome, settled = result.judgement.outcome, one.gate.settled(result)
    if not settled.failing:
        return None
    if settled != outcome:
        result = result._replace(judgement=result.judgement._replace(**settled._asdict(), intermittent=False))
    elif THREADS in one.backend.settings and all(
        t.company is not Company.ONE_THREAD for t in result.attempts
    ):
        races = (entry for entry in one.gate.unstable_entries(result) if entry.unstable is Unstable.RACE)
        if any(entry.describes(outcome) for entry in races):
            return None  # the run was made without this baseline, and so did not try one thread
    return result if result.judgement.intermittent or not one.gate.explanation(result, settled) else None


def _accepts(entry: Entry, one: Accepted, result: Result) -> bool:
    return (
        bool(entry.unstable) == result.judgement.intermittent
        and entry.names(result.place.op, result.api)
        and entry.describes(result.judgement.outcome)
        and entry.covers(one.gate.facts(result), result.features)
    )
