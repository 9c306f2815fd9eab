"""Gives failing cells the further attempts that tell whose failure it is."""

from collections import defaultdict
from collections.abc import Sequence

from ..judge.attempts import Attempt, Company, Unstable
from ..judge.verdict import Outcome
from .calling import Caller
from .examined import Examined

_STEADY = 11  # failures alone that it takes to tell a new fault from one that is known to come and go


def confirm(caller: Caller, cells: Sequence[Examined]) -> None:
    """Run each failure again in a fresh runner, unless it was alone already.

    Failures with one outcome share that runner, last first, so that none follows a cell that it followed
    before. If one of them does not fail as it did, each runs alone.
    """
    doubted: dict[Outcome, list[Examined]] = defaultdict(list)
    for one in cells:
        if (failure := _first_failure(one)) and not _ran_alone(one):
            doubted[failure.outcome].append(one)
    for outcome, alike in doubted.items():
        before = [len(one.attempts) for one in alike]
        caller.collect(caller.submit(alike[::-1]))
        again = (
            attempt for one, count in zip(alike, before, strict=True) for attempt in one.attempts[count:]
        )
        if any(attempt.outcome != outcome for attempt in again):
            for one in alike:
                if not _ran_alone(one):
                    caller.alone(one)


def try_to_pass(caller: Caller, cells: Sequence[Examined]) -> None:
    """Try to make a failure go away, where it has come and gone or a baseline entry says that it may."""
    for one in cells:
        if not (decided := one.decided).bad:
            continue
        comes_and_goes, races = decided.failure.intermittent, Unstable.RACE in one.unstable
        if caller.pool.has_threads and (races or comes_and_goes):
            caller.alone(one, Company.ONE_THREAD)
        if Unstable.UNKNOWN in one.unstable or (races and not caller.pool.has_threads):
            for _ in range(_STEADY):
                if not all(
                    attempt.bad for attempt in one.attempts if attempt.company is not Company.ONE_THREAD
                ):
                    break
                caller.alone(one)


def _first_failure(one: Examined) -> Attempt | None:
    return next((attempt for attempt in one.attempts if attempt.bad), None)


def _ran_alone(one: Examined) -> bool:
    return any(attempt.company is Company.ALONE for attempt in one.attempts)
