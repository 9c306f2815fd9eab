"""Traces harm that one cell has done to another in the same runner."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..judge.attempts import Attempt, Company
from ..judge.judging import is_undefined
from ..judge.target import Target
from ..judge.verdict import Check, Judgement, Verdict
from ..oracle.op import Op
from ..results.result import Subject
from ..worker.messages import Phase
from .calling import Caller, Submitted, fewest
from .examined import Examined

_SURE = 3  # times that a victim must pass alone, and fail after the cell that is blamed
_REMEMBERED, _REMEMBERED_ELEMENTS = 128, 20_000  # suspects from earlier chunks, and the size of each
_CORRUPTS = Judgement(Verdict.WRONG, Check.CORRUPTION, Phase.CALL, "corrupts later calls")
_OVERWRITES = _CORRUPTS._replace(signature="changes the tensors of an earlier call")


class Suspects:
    """The cells that have misbehaved in the runners that are kept.

    Such a runner goes on with valid cells of the same op, so that harm to them shows. It is replaced
    before any other, and once it has had a victim.
    """

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._ops: dict[str, set[Op]] = defaultdict(set)  # those that have misbehaved, by runner
        self._earlier: deque[Examined] = deque(maxlen=_REMEMBERED)
        self._harmed: set[object] = set()  # runners
        self._blamed: set[Examined] = set()
        self._ran_dry: dict[object, str] = {}

    def note(self, cells: Sequence[Examined], runner: str) -> None:
        """Call it once the cells have had their first attempts in the runner of this name."""
        target = self._caller.target
        for one in cells:
            # A clean error leaves a runner fit for any op.
            unclean = (a for a in one.attempts if a.seen and a.outcome.verdict is not Verdict.ERROR)
            if any(_misbehaved(one, attempt, target) for attempt in unclean):
                self._ops[runner].add(one.cell.case.op)

    def renew(self, runner: str, op: Op | None) -> None:
        """Replace the runner unless it is fit for valid cells of this op, or else invalid ones."""
        pool = self._caller.pool
        if self._ops[runner] - {op} or pool.runner(runner) in self._harmed:
            pool.replace(runner)
            del self._ops[runner]

    def corruptions(self, cells: Sequence[Examined]) -> Iterator[Examined]:
        """A failing result for each cell that has made one of these fail. They must be confirmed.

        A victim's attempt is marked with its cause. One that cannot be traced stays its cell's own failure.
        """
        caller = self._caller
        strays = [
            (one, at) for one in cells for at, attempt in enumerate(one.attempts) if _is_stray(one, attempt)
        ]
        candidates = list(dict.fromkeys([*self._earlier, *cells]))
        for victim, at in sorted(strays, key=lambda stray: stray[0].attempts[stray[1]].turn):
            attempt = victim.attempts[at]
            self._harmed.add(attempt.runner)
            offenders = _offenders(
                caller, victim, attempt, _suspects(caller, candidates, victim, attempt), self._blamed
            )
            for offender in (one for one in offenders if one not in self._blamed):
                self._blamed.add(offender)
                if not is_undefined(offender.trial, caller.target):
                    message = f"{victim.cell.id} fails after it, and not alone: {attempt.outcome}"
                    yield offender.besides(Subject.CORRUPTION, _CORRUPTS._replace(message=message))
            cause = offenders[-1].cell.id if offenders else victim.cell.id
            if not offenders and attempt.outcome.verdict is Verdict.ERROR:
                # A runner that has run out of something refuses later calls alike. The first reports it.
                cause = self._ran_dry.setdefault((attempt.runner, attempt.outcome), cause)
            if offenders or cause != victim.cell.id:
                victim.attempts[at] = attempt._replace(cause=cause)
        small = (one for one in cells if one.trial.problem.size < _REMEMBERED_ELEMENTS)
        self._earlier += (
            one for one in small if one.decided.seen and _misbehaved(one, one.decided, caller.target)
        )


def _misbehaved(one: Examined, attempt: Attempt, target: Target) -> bool:
    """The attempt may have left its runner unfit for other cells."""
    return attempt.bad or (attempt.outcome.verdict is Verdict.DIFFERS and is_undefined(one.trial, target))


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
        if _misbehaved(one, attempt, caller.target) and not _is_stray(one, attempt)
    }
    return sorted(earlier, key=earlier.__getitem__)


def _offenders(
    caller: Caller, victim: Examined, stray: Attempt, suspects: list[Examined], blamed: set[Examined]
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
    if stray.outcome.verdict not in (Verdict.CRASH, Verdict.TIMEOUT):
        return []
    # A corrupted heap seldom fails in the same way twice, so a death goes to the likeliest suspect.
    silent = (Verdict.WRONG, Verdict.ACCEPTS_INVALID)
    same_op = [one for one in known or suspects if one.cell.case.op is victim.cell.case.op]
    return [one for one in same_op if one.decided.outcome.verdict in silent][-1:]


def overwrites(caller: Caller, submitted: Submitted) -> Iterator[Examined]:
    """A failing result for the cell that has changed an earlier one's tensors, if there is one."""
    if not submitted.batch.overwritten:
        return
    position = min(submitted.batch.overwritten)
    earlier = submitted.cells[position] if position >= 0 else submitted.before or submitted.cells[0]
    later = submitted.cells[position + 1 :]

    def changes(cells: list[Examined]) -> bool:
        replayed = caller.submit([replace(one, attempts=[]) for one in (earlier, *cells)])
        caller.collect(replayed)
        return 0 in replayed.batch.overwritten

    failure = _OVERWRITES._replace(message=f"a tensor of {earlier.cell.id} changed after its own call")
    if later and changes(later):
        yield fewest(later, changes)[-1].besides(Subject.CORRUPTION, failure)
    else:
        suspect = next((one for one in later if _misbehaved(one, one.decided, caller.target)), earlier)
        yield suspect.besides(Subject.CORRUPTION, failure._replace(intermittent=True))
