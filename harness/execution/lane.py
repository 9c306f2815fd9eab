"""Runs jobs on one target. A crash or a hang costs one job its observation, and nothing else."""

import time
from collections.abc import Callable, Iterator, Sequence

from ..errors import InputError
from .backends import Backend
from .messages import Job, Observation
from .processes import Died, Runner

_PATIENCE = 300  # seconds of nothing but crashes and hangs, after which running on is pointless


class Hopeless(InputError):
    """Every job crashes or hangs."""


class Lane:
    """One runner at a time, replaced when it dies."""

    def __init__(self, backend: Backend, mode: str, timeout: float, meanwhile: Callable[[], bool]) -> None:
        self._backend, self._mode, self._timeout = backend, mode, timeout
        self._meanwhile = meanwhile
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
            backend = self._backend
            self._runner = self._runner or Runner(
                backend.host, self._mode, backend.settings, self._timeout, self._meanwhile
            )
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
                if self._dying_for > max(_PATIENCE, 5 * self._timeout):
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
