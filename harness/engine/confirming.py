"""Gives failing cells the further attempts that tell whose failure it is."""

from collections.abc import Sequence

from ..judge.attempts import Attempt, Company, Unstable
from .calling import Caller
from .examined import Examined

_WITNESSES = 16
_STEADY = 11  # failures alone that it takes to tell a new fault from one that is known to come and go


def confirm(caller: Caller, cells: Sequence[Examined]) -> None:
    """Run each failure again in a fresh runner, unless it has had one.

    They share that runner, last first, so that none follows a cell that it followed before. Some cells that
    passed before the first of them come last, to show any harm. If a cell does not do as it did, each failure
    runs alone.
    """
    for invalid in (False, True):
        alike = [one for one in cells if bool(one.trial.invalid) is invalid]
        if not (doubted := [one for one in alike if _is_doubted(one)]):
            continue
        first = next(at for at, one in enumerate(alike) if _first_failure(one))
        witnesses = [] if caller.target.mode.cover else alike[:first][-_WITNESSES:]
        outcomes = {
            one: (_first_failure(one) or one.attempts[0]).outcome for one in (*doubted[::-1], *witnesses)
        }
        before = {one: len(one.attempts) for one in outcomes}
        caller.collect(caller.submit(list(outcomes)))
        for one in doubted:
            one.confirmed = True
        if any(again.outcome != outcomes[one] for one in outcomes for again in one.attempts[before[one] :]):
            for one in outcomes:
                if _first_failure(one) and not _ran_alone(one):
                    caller.alone(one)


def _is_doubted(one: Examined) -> bool:
    return _first_failure(one) is not None and not (one.confirmed or _ran_alone(one))


def try_to_pass(caller: Caller, cells: Sequence[Examined]) -> None:
    """Try to make a failure go away, where it has come and gone or a baseline entry says that it may."""
    for one in cells:
        if not ((decided := one.decided).seen and decided.bad):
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
    for attempt in one.attempts:
        if attempt.seen and attempt.bad:
            return attempt
    return None


def _ran_alone(one: Examined) -> bool:
    return any(attempt.company is Company.ALONE for attempt in one.attempts)
