"""Runs jobs on one target. A crash or a hang costs one job its observation, and nothing else."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..errors import InputError
from .backends import Backend
from .description import ModeInfo
from .messages import Job, Observation
from .runner import Died, Runner

_WITHOUT_SPARE = 2  # one for valid input and one for invalid
_PATIENCE = 300  # seconds of nothing but crashes and hangs, after which running on is pointless


class Hopeless(InputError):
    """Every job crashes or hangs."""


class Runners:
    """Starts the runners of one target. Once they have to be replaced, it keeps the next one starting."""

    def __init__(
        self, backend: Backend, mode: ModeInfo, timeout: float, meanwhile: Callable[[], bool]
    ) -> None:
        self.timeout = timeout
        self._start = partial(Runner, backend.host, mode.name, backend.settings, meanwhile)
        # An idle runner costs little, unless it holds part of a device or has an import of its own to do.
        self._cheap = backend.description.forks and backend.settings["device"] == "cpu" and not mode.compiles
        self._spare: Runner | None = None
        self._taken = 0

    def take(self) -> Runner:
        """Raises InputError."""
        runner, self._spare = self._spare or self._start(), None
        runner.ready(self.timeout)
        self._taken += 1
        if self._cheap and self._taken > _WITHOUT_SPARE:
            self._spare = self._start()
        return runner

    def close(self) -> None:
        if self._spare:
            self._spare.abandon()
        self._spare = None


class Lane:
    """One runner at a time, replaced when it dies."""

    def __init__(self, runners: Runners) -> None:
        self._runners = runners
        self._runner: Runner | None = None
        self._dying_for = 0.0
        self._answered: set[int] = set()  # the bindings that have ever come back

    def submit(self, jobs: Sequence[Job]) -> Iterator[tuple[int, Observation]]:
        """Start the jobs now. The iterator gives each one's position and observation, and must be used up."""
        pending = dict(enumerate(jobs))
        self._send(pending)
        return self._collect(pending)

    def _send(self, pending: dict[int, Job]) -> None:
        if pending:
            self._runner = self._runner or self._runners.take()
            self._runner.send(list(pending.values()))

    def _collect(self, pending: dict[int, Job]) -> Iterator[tuple[int, Observation]]:
        while pending:
            assert self._runner
            positions, started = list(pending), time.monotonic()
            try:
                while pending:
                    at, observation = self._runner.receive()
                    self._answered.add(pending.pop(positions[at]).call.binding)
                    yield positions[at], observation
                self._dying_for = 0
            except Died as died:
                self._runner = None
                answered = any(job.call.binding in self._answered for job in pending.values())
                self._dying_for = 0 if answered else self._dying_for + time.monotonic() - started
                if any(job.shares for job in pending.values()):  # any cell of the graph may be the cause
                    pending = {at: job._replace(shares=False) for at, job in pending.items()}
                else:
                    culprit = next(iter(pending))
                    del pending[culprit]
                    yield culprit, Observation(failure=died.failure)
                if self._dying_for > max(_PATIENCE, 5 * self._runners.timeout):
                    self._dying_for = 0
                    raise Hopeless(f"every cell has crashed or hung for {_PATIENCE} s") from None
                self._send(pending)

    def alone(self, job: Job) -> Observation:
        """Run one job in a runner that has run nothing else, and that runs nothing after it."""
        self.retire()
        self._dying_for = 0
        ((_, observation),) = self.submit([job._replace(shares=False)])
        self.retire()
        return observation

    def retire(self) -> None:
        if self._runner:
            runner, self._runner = self._runner, None
            runner.close()
