"""Runs jobs on one target. A crash or a hang costs one job its observation, and nothing else."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..errors import InputError
from .backends import Backend
from .description import ModeInfo
from .messages import Job, Observation
from .runner import Died, Runner

_WITHOUT_SPARE = 3  # one each for valid input, invalid input and its twins
_CALM = 2500  # answers after which a death no longer makes the next one likely
_PATIENCE = 300  # seconds of nothing but crashes and hangs, after which running on is pointless


class Hopeless(InputError):
    """Every job crashes or hangs."""


class Runners:
    """Starts the runners of one target. Once they have to be replaced, it keeps the next one starting."""

    def __init__(
        self, backend: Backend, mode: ModeInfo, timeout: float, meanwhile: Callable[[], bool]
    ) -> None:
        self.timeout = timeout
        self.calm = _CALM  # answers since one last died
        self._start = partial(Runner, backend.host, mode.name, backend.settings, meanwhile)
        # An idle runner costs little, unless it holds part of a device or has an import of its own to do.
        self.cheap = backend.description.forks and backend.settings["device"] == "cpu" and not mode.compiles
        self._spare: Runner | None = None
        self._taken = 0

    @property
    def steady(self) -> bool:
        """None has died of late, so it pays to risk work that a death would waste."""
        return self.calm >= _CALM

    def warm_up(self) -> None:
        """Have the first one set itself up while its cells are drawn. Raises InputError."""
        if self.cheap and not (self._taken or self._spare):
            self._spare = self._start()

    def take(self) -> Runner:
        """Raises InputError."""
        runner, self._spare = self._spare or self._start(), None
        runner.ready(self.timeout)
        self._taken += 1
        if self.cheap and self._taken > _WITHOUT_SPARE:
            self._spare = self._start()
        return runner

    def close(self) -> None:
        if self._spare:
            self._spare.abandon()
        self._spare = None


@dataclass
class Life:
    """A stretch of one runner's work, which may have ended."""

    tainted: bool = False  # it has made a call that can corrupt memory


@dataclass
class _Batch:
    pending: dict[int, Job]
    given: list[int] = field(default_factory=list)  # the positions that the present runner was sent
    hurried: bool = False


class Lane:
    """One runner at a time. When it dies or is retired, the next one gets all that is unanswered.

    If it `hurries`, then while they are steady they convert inputs ahead and answer many jobs together.
    """

    def __init__(self, runners: Runners, hurries: bool = False) -> None:
        self._runners, self._hurries = runners, hurries
        self._runner: Runner | None = None
        self.life = Life()  # that which the last observation came from
        self._queue: deque[_Batch] = deque()
        self._dying_for = 0.0
        self._answered: set[int] = set()  # the bindings that have ever come back

    def submit(self, jobs: Sequence[Job]) -> Iterator[tuple[int, Observation]]:
        """Queue the jobs, which start at once if there is a runner.

        The iterator gives each one's position and observation. It must be used up before a later one is read.
        """
        batch = _Batch(dict(enumerate(jobs)))
        if jobs:
            self._queue.append(batch)
            self._feed()
        return self._collect(batch)

    @property
    def backlog(self) -> int:
        return sum([len(batch.pending) for batch in self._queue])

    def start(self) -> None:
        """See that there is a runner for what is queued. Raises InputError."""
        if self._queue and not self._runner:
            self._runner, self.life = self._runners.take(), Life()
            self._feed()

    def _feed(self) -> None:
        for behind, batch in enumerate(self._queue):
            if self._runner and not batch.given:
                batch.given = list(batch.pending)
                batch.hurried = self._hurries and self._runners.steady
                self._runner.send(list(batch.pending.values()), bool(behind), batch.hurried)

    def _collect(self, batch: _Batch) -> Iterator[tuple[int, Observation]]:
        if not batch.pending:
            return
        assert batch is self._queue[0]
        while batch.pending:
            self.start()
            assert self._runner
            pending, given, started = batch.pending, batch.given, time.monotonic()
            try:
                while pending:
                    yield from self._accept(self._runner.receive(), pending, given)
                self._dying_for = 0
            except Died as died:
                self._forget()
                yield from self._accept(died.answers[: len(pending) - 1], pending, given)  # one is to blame
                self._runners.calm = 0
                answered = any(job.call.binding in self._answered for job in pending.values())
                self._dying_for = 0 if answered else self._dying_for + time.monotonic() - started
                if any(job.shares for job in pending.values()):  # any cell of the graph may be the cause
                    batch.pending = {at: job._replace(shares=False) for at, job in pending.items()}
                elif died.at is not None or not batch.hurried:  # or they run again, and are answered singly
                    culprit = next((at for at in given[died.at :] if at in pending), next(iter(pending)))
                    del pending[culprit]
                    yield culprit, Observation(failure=died.failure)
                if self._dying_for > max(_PATIENCE, 5 * self._runners.timeout):
                    self._dying_for = 0
                    raise Hopeless(f"every cell has crashed or hung for {_PATIENCE} s") from None
        self._queue.popleft()

    def _accept(
        self, answers: list[Any], pending: dict[int, Job], given: list[int]
    ) -> Iterator[tuple[int, Observation]]:
        self._runners.calm += len(answers)
        for at, fields in answers:
            self._answered.add(pending.pop(given[at]).call.binding)
            yield given[at], Observation._make(fields)

    def alone(self, job: Job) -> Observation:
        """Run one job in a runner that has run nothing else, and that runs nothing after it."""
        self.close()
        self._dying_for = 0
        ((_, observation),) = self.submit([job._replace(shares=False)])
        self.retire()
        return observation

    def retire(self) -> None:
        if runner := self._runner:
            self._forget()
            runner.close()

    def close(self) -> None:
        """Also drops what is queued."""
        self._queue.clear()
        self.retire()

    def _forget(self) -> None:
        self._runner = None
        for batch in self._queue:
            batch.given = []
