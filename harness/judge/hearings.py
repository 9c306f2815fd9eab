"""Runs prepared cells on one target, judges what comes back, and makes sure of each new failure."""

from collections.abc import Callable
from itertools import count, islice

from ..errors import InputError
from ..execution.lane import Lane, Life, Runners
from ..execution.messages import Observation
from ..inputs.source import Source
from ..inputs.trial import Trial
from ..inputs.twins import Twins
from ..matrix.case import Cell
from ..oracle.formula import NoDerivative
from ..oracle.op import Op
from .docket import Examined
from .ruling import REJECTED, Fault, rule
from .target import Target
from .verdict import NO_TWIN, Judgement, Verdict

Known = Callable[[Trial, Judgement], bool]  # whether a failure is an accepted one, which needs no second look

_ACQUITTALS = 3  # passes alone that clear a cell which failed after a known offender
_STEADY = 10  # more failures alone that it takes to tell a new fault from a race that is accepted


class Hearings:
    def __init__(self, target: Target, source: Source, runners: Runners, known: Known) -> None:
        self._target, self._source, self._runners, self._known = target, source, runners, known
        hurries = not target.mode.compiles
        # Invalid input can corrupt memory, so it never meets valid input.
        self._valid, self._invalid, self._fresh = Lane(runners, hurries), Lane(runners), Lane(runners)
        self._controls = Lane(runners, hurries) if runners.cheap else self._valid  # twins wait in no queue
        self.wrong_op: Op | None = None  # that of the last wrong result
        self._reliable: dict[object, bool] = {}  # kinds of failure that have been run again
        self._twins = Twins(source)
        self._due: dict[object, Judgement | Fault] = {}  # to a rejected cell, by its twin

    @property
    def backlog(self) -> int:
        """The valid cells that are still to be answered."""
        return self._valid.backlog

    def queue(self, chunk: list[Examined]) -> Callable[[], None]:
        """Returns what waits for the chunk and judges it, which must be called after that of earlier ones."""
        return self._start(chunk, self._valid)

    def start(self) -> None:
        """See that what is queued has its runners. Raises InputError."""
        self._valid.start()
        self._invalid.start()

    def end_item(self) -> None:
        """A compiler's runner is kept after a wrong result, which excuses nothing in later items."""
        self._valid.life.tainted = False

    def alone(self, one: Examined) -> Examined:
        if one.job:
            self._hear(one, self._fresh.alone(one.job))
        return one

    def quickly(self, one: Examined) -> Examined:
        if one.job:
            ((_, seen),) = self._invalid.submit([one.job._replace(shares=False)])
            self._hear(one, seen)
        return one

    def close(self) -> None:
        self._runners.close()
        for lane in (self._valid, self._invalid, self._fresh, self._controls):
            lane.close()

    def _start(self, chunk: list[Examined], valid: Lane) -> Callable[[], None]:
        queues: dict[Lane, list[Examined]] = {valid: [], self._invalid: []}
        for one in chunk:
            if one.job and one.trial:
                lane = self._invalid if one.trial.invalid else valid
                queues[lane] += [one] * int(one.trial.facts["repeat"])
        answers = {lane: lane.submit([one.job for one in queue if one.job]) for lane, queue in queues.items()}

        def finish() -> None:
            for lane, queue in queues.items():
                suspects = []
                for at, seen in answers[lane]:
                    if not _suspect(queue[at].outcome) and _suspect(self._hear(queue[at], seen)):
                        suspects.append((queue[at], lane.life))
                    if lane is self._invalid and not seen.failure:  # it has gone through with an invalid call
                        lane.life = Life(tainted=True)
                if lane is valid and any(_wrong(one.outcome) for one, _ in suspects):
                    self._renew(lane)
                    self.wrong_op = queue[0].cell.case.op
                for one, life in suspects:
                    self._make_sure(one, lane, life)
                if lane is self._invalid and suspects and not self._target.mode.compiles:
                    lane.retire()

        return finish

    def _renew(self, lane: Lane) -> None:
        """A wrong kernel may have corrupted memory, so what is queued runs in another runner."""
        if not self._target.mode.compiles:  # a compiler is too slow to start again
            lane.retire()
            lane.start()

    def _hear(self, one: Examined, seen: Observation) -> Judgement | Fault:
        assert one.trial
        assert one.job
        try:
            one.seen, one.outcome = (
                seen,
                rule(one.trial, seen, self._target, one.job.call.binding, self._source),
            )
        except NoDerivative as error:
            one.outcome = Fault(f"{one.cell.case.place}: {error}")
        return one.outcome

    def _make_sure(self, one: Examined, lane: Lane, life: Life) -> None:
        """Keep the outcome that the cell itself deserves. `life` is that of the runner in which it failed."""
        assert one.job
        assert one.seen
        first = one.outcome
        if not self._accepted(one, first):
            # A shared graph is another program: its verdict stands only if the cell's own agrees.
            if one.seen.shared:
                ((_, seen),) = lane.submit([one.job._replace(shares=False)])
                first, life = self._hear(one, seen), lane.life
            if not (_suspect(first) and self._stands(one, lane, life)):
                return
        life.tainted |= _wrong(first)

    def _stands(self, one: Examined, lane: Lane, life: Life) -> bool:
        """Run a failure alone in fresh runners, unless its kind is proven. Returns whether it is steady."""
        first, seen, trial, job = one.outcome, one.seen, one.trial, one.job
        assert trial
        assert job
        kind = one.cell.case, _gist(first), trial.problem.structure  # a victim rarely has its offender's
        if self._reliable.get(kind):
            return True
        repeat, excusable = int(trial.facts["repeat"]), life.tainted or isinstance(first, Fault)
        failures = (_suspect(self._hear(one, self._fresh.alone(job))) for _ in count())
        recurs = any(islice(failures, max(_ACQUITTALS if excusable else 1, repeat)))
        race = first._replace(intermittent=True) if isinstance(first, Judgement) else None
        if recurs and not (race and self._accepted(one, race) and not all(islice(failures, _STEADY))):
            # A victim may have a fault of its own, which says nothing of the kind that it first showed.
            if _gist(one.outcome) == _gist(first):
                self._reliable.setdefault(kind, True)
            return True
        self._reliable[kind] = False  # this kind of failure is never taken on trust again
        if race and (recurs or repeat != 1 or not excusable):
            one.seen, one.outcome = seen, race
        elif not race:  # only a spoiled runner makes a fault that a fresh one does not
            lane.retire()
        return False

    def _accepted(self, one: Examined, outcome: Judgement | Fault) -> bool:
        assert one.trial
        return isinstance(outcome, Judgement) and self._known(one.trial, outcome)

    def check_twins(self, chunk: list[Examined], prepare: Callable[[Cell], Examined]) -> None:
        """A refusal shows that a check exists only if the same call with valid input passes."""
        waiting, unseen = [], {}
        for one in chunk:
            if one.outcome is REJECTED and one.trial:
                try:
                    twin = self._twins.of(one.trial)
                except InputError as error:
                    one.outcome = Fault(str(error))
                    continue
                waiting.append((one, key := (twin.case.op, twin.values)))
                if key not in self._due:
                    unseen[key] = prepare(twin)
        if not waiting:
            return
        self._start(list(unseen.values()), self._controls)()
        self._due |= {key: _as_control(twin) for key, twin in unseen.items()}
        for one, key in waiting:
            one.outcome = self._due[key]


def _as_control(twin: Examined) -> Judgement | Fault:
    """What a rejected cell is due, given what came of its valid twin."""
    outcome = twin.outcome
    if isinstance(outcome, Fault) or outcome.verdict is Verdict.UNSUPPORTED:
        return outcome
    returned = twin.seen and not twin.seen.failure  # a documented difference in the result is no refusal
    return REJECTED if returned and not outcome.failing else Judgement(Verdict.UNSUPPORTED, signature=NO_TWIN)


def _gist(outcome: Judgement | Fault) -> object:
    return outcome[:4] if isinstance(outcome, Judgement) else outcome.message[:40]


def _wrong(outcome: Judgement | Fault) -> bool:
    return isinstance(outcome, Judgement) and outcome.verdict is Verdict.WRONG


def _suspect(outcome: Judgement | Fault) -> bool:
    return isinstance(outcome, Fault) or outcome.failing
