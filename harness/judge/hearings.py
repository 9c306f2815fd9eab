"""Runs prepared cells on one target, judges what comes back, and makes sure of each new failure."""

from collections.abc import Callable
from itertools import count, islice

from ..errors import InputError
from ..execution.lane import Lane, Runners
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
        self._tainted = False  # valid cells have run after one that really fails
        self._strayed = False  # the invalid lane's runner has gone through with an invalid call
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

    def end_chunk(self, last: bool) -> None:
        """A wrong result excuses later failures while its runner is kept, up to the item's `last` chunk."""
        self._tainted &= self._target.mode.compiles and not last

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
                queues[self._invalid if one.trial.invalid else valid] += [one] * int(
                    one.trial.facts["repeat"]
                )
        answers = {lane: lane.submit([one.job for one in queue if one.job]) for lane, queue in queues.items()}

        def finish() -> None:
            for lane, queue in queues.items():
                suspects = []
                for at, seen in answers[lane]:
                    if not _suspect(queue[at].outcome) and _suspect(self._hear(queue[at], seen)):
                        suspects.append((queue[at], lane is self._invalid and self._strayed))
                    self._strayed |= lane is self._invalid and not seen.failure
                if lane is valid and any(_wrong(one.outcome) for one, _ in suspects):
                    self._renew(lane)
                    self.wrong_op = queue[0].cell.case.op
                for one, after_stray in suspects:
                    self._make_sure(one, lane, after_stray)
                if lane is self._invalid and suspects and not self._target.mode.compiles:
                    lane.retire()
                    self._strayed = False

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

    def _make_sure(self, one: Examined, lane: Lane, after_stray: bool) -> None:
        """Run a new failure alone in a fresh runner, and keep the outcome that the cell itself deserves."""
        first, seen, trial, job = one.outcome, one.seen, one.trial, one.job
        if not (seen and trial and job):
            return
        if isinstance(first, Judgement) and self._known(trial, first):
            self._tainted |= _wrong(first)
            return
        if seen.shared:  # a shared graph is another program: its verdict stands only if the cell's own agrees
            ((_, seen),) = lane.submit([job._replace(shares=False)])
            if not _suspect(first := self._hear(one, seen)):
                return
        # A victim of another cell's fault rarely has its features.
        kind = one.cell.case, _gist(first), trial.problem.structure
        if not self._reliable.get(kind):
            excusable = (
                (self._tainted and lane is not self._invalid) or after_stray or isinstance(first, Fault)
            )
            tries = max(_ACQUITTALS if excusable else 1, int(trial.facts["repeat"]))
            again = (_suspect(self._hear(one, self._fresh.alone(job))) for _ in count())
            steady = any(islice(again, tries))
            if (
                steady
                and isinstance(first, Judgement)
                and self._known(trial, first._replace(intermittent=True))
            ):
                steady, excusable = all(islice(again, _STEADY)), False
            if not steady:
                self._reliable[kind] = False  # this kind of failure is never taken on trust again
                if isinstance(first, Judgement) and (not excusable or trial.facts["repeat"] != 1):
                    one.seen, one.outcome = seen, first._replace(intermittent=True)
                elif isinstance(first, Fault) or not (self._target.mode.compiles or self._tainted):
                    lane.retire()
                return
            # A victim may have a fault of its own, which says nothing of the kind that it first showed.
            if _gist(one.outcome) == _gist(first):
                self._reliable.setdefault(kind, True)
        self._tainted |= _wrong(first)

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
