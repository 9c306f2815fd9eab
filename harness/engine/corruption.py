"""Traces harm that one cell has done to another in the same runner."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..judge.attempts import Attempt, Company, Unstable
from ..judge.judging import is_undefined
from ..judge.target import Target
from ..judge.verdict import Check, Judgement, Verdict
from ..results.result import Subject
from ..worker.messages import Phase
from .calling import Caller, Submitted, fewest
from .examined import Examined

_SURE = 3  # times that a victim must pass alone, and fail after the cell that is blamed
_CORRUPTS = Judgement(Verdict.WRONG, Check.CORRUPTION, Phase.CALL, "corrupts later calls")
_OVERWRITES = _CORRUPTS._replace(signature="changes the tensors of an earlier call")


def misbehaved(one: Examined, attempt: Attempt, target: Target) -> bool:
    """The attempt may have left its runner unfit for other cells."""
    return attempt.bad or (attempt.outcome.verdict is Verdict.DIFFERS and is_undefined(one.trial, target))


def spoils_runner(one: Examined, target: Target) -> bool:
    """It has misbehaved in a runner that others use, and not just by an error that it always raises."""
    if Unstable.MEMORY in one.unstable or not any(misbehaved(one, a, target) for a in one.attempts if a.seen):
        return False
    return not all(attempt.outcome.verdict is Verdict.ERROR for attempt in one.attempts)


def corruptions(caller: Caller, cells: Sequence[Examined]) -> Iterator[Examined]:
    """A failing result for each cell that has made later ones fail. The cells must be confirmed.

    A victim's attempt is marked with its cause. One that cannot be traced stays its cell's own failure.
    """
    strays = sorted(
        ((one, at) for one in cells for at, attempt in enumerate(one.attempts) if _is_stray(one, attempt)),
        key=lambda stray: stray[0].attempts[stray[1]].turn,
    )
    blamed: dict[Examined, str] = {}
    ran_dry: dict[object, Examined] = {}
    for victim, at in strays:
        attempt = victim.attempts[at]
        offenders = _offenders(caller, victim, attempt, _suspects(caller, cells, victim, attempt), blamed)
        for offender in offenders:
            blamed.setdefault(offender, f"{victim.cell.id} fails after it, and not alone: {attempt.outcome}")
        if not offenders and attempt.outcome.verdict is Verdict.ERROR:
            # A runner that has run out of something refuses all its later calls alike. The first reports it.
            first = ran_dry.setdefault((attempt.runner, attempt.outcome), victim)
            offenders = [first] * (first is not victim)
        if offenders:
            victim.attempts[at] = attempt._replace(cause=offenders[-1].cell.id)
    for offender, message in blamed.items():
        if not is_undefined(offender.trial, caller.target):
            yield offender.besides(Subject.CORRUPTION, _CORRUPTS._replace(message=message))


def _is_stray(one: Examined, attempt: Attempt) -> bool:
    """It is a failure after other cells that the cell has never had alone."""
    if attempt.company is not Company.AFTER or not attempt.bad or _is_its_own(one, attempt):
        return False
    alone = [other.outcome for other in one.attempts if other.company is Company.ALONE]
    return bool(alone) and attempt.outcome not in alone


def _is_its_own(one: Examined, attempt: Attempt) -> bool:
    """A baseline entry says that this cell's results come and go."""
    return bool(one.unstable) and attempt.outcome.verdict is Verdict.WRONG


def _suspects(caller: Caller, cells: Sequence[Examined], victim: Examined, stray: Attempt) -> list[Examined]:
    """The cells that had misbehaved in the same runner by then, and that were no victims themselves."""
    earlier = {
        one: attempt.turn
        for one in cells
        for attempt in one.attempts
        if attempt.runner is stray.runner and attempt.turn < stray.turn and one is not victim
        if misbehaved(one, attempt, caller.target) and not _is_stray(one, attempt)
    }
    return sorted(earlier, key=earlier.__getitem__)


def _offenders(
    caller: Caller, victim: Examined, stray: Attempt, suspects: list[Examined], blamed: dict[Examined, str]
) -> list[Examined]:
    def harms(cells: list[Examined]) -> bool:
        replayed = [replace(one, attempts=[]) for one in (*cells, victim)]
        caller.collect(caller.submit(replayed))
        return any(attempt.outcome == stray.outcome for attempt in replayed[-1].attempts)

    if (known := [one for one in suspects if one in blamed]) and harms(known):
        return known
    if not suspects or any(caller.alone(victim).outcome == stray.outcome for _ in range(_SURE - 1)):
        return []
    if harms(suspects):
        offenders = fewest(suspects, harms)
        if all(harms(offenders) for _ in range(_SURE)):
            return offenders
    # A corrupted heap seldom fails in the same way twice, so a death goes to the likeliest suspect.
    return (known or suspects)[-1:] if stray.outcome.verdict in (Verdict.CRASH, Verdict.TIMEOUT) else []


def overwrites(caller: Caller, submitted: Submitted) -> Iterator[Examined]:
    """A failing result for the cell that has changed an earlier one's tensors, if there is one."""
    if not submitted.batch.overwritten:
        return
    position = min(submitted.batch.overwritten)
    earlier, later = submitted.cells[position], submitted.cells[position + 1 :]

    def changes(cells: list[Examined]) -> bool:
        replayed = caller.submit([replace(one, attempts=[]) for one in (earlier, *cells)])
        caller.collect(replayed)
        return 0 in replayed.batch.overwritten

    failure = _OVERWRITES._replace(message=f"a tensor of {earlier.cell.id} changed after its own call")
    if later and changes(later):
        yield fewest(later, changes)[-1].besides(Subject.CORRUPTION, failure)
    else:
        suspect = next((one for one in later if misbehaved(one, one.decided, caller.target)), earlier)
        yield suspect.besides(Subject.CORRUPTION, failure._replace(intermittent=True))
