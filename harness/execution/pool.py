"""Runs tasks on one target. A crash or a hang costs one task its observations, and nothing else."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..errors import InputError
from ..worker.messages import Observation, Task
from .backends import CPU, Backend
from .runner import Died, Runner

THREADS = "threads"  # the option by which an adapter is held to one thread

_PATIENCE = 300  # seconds of nothing but crashes and hangs, after which running on is pointless


class Hopeless(InputError):
    """Every task crashes or hangs."""


class Answer(NamedTuple):
    seen: list[Observation]  # one for each job of the task
    runner: object  # the same for all the answers of one process
    turn: int  # how many tasks that process had run before


@dataclass
class Batch:
    """Tasks that have been submitted. Their answers must be read before the same runner gets more."""

    answers: Iterator[Answer]  # one for each task, in order
    overwritten: list[int] = field(default_factory=list)  # by then: tasks whose tensors a later one changed


class Pool:
    def __init__(self, backend: Backend, mode: str, timeout: float) -> None:
        self._backend, self._mode, self._timeout = backend, mode, timeout
        self._runners: dict[str | None, Runner] = {}
        self._answered: set[int] = set()  # the bindings that have ever come back
        self._dying_for = 0.0

    @property
    def cheap(self) -> bool:
        """One more runner costs little, as it holds no part of a device and has no import to do."""
        return self._backend.description.forks and self._backend.settings["device"] == CPU

    @property
    def has_threads(self) -> bool:
        return THREADS in self._backend.settings

    def submit(self, tasks: Sequence[Task], name: str | None = None, one_thread: bool = False) -> Batch:
        """Start the tasks in the runner of this name, or else in a fresh one that runs nothing after them.

        If the runner dies, a new one takes the rest. Raises InputError, and so do the answers.
        """
        overwritten: list[int] = []
        if tasks:
            if name in self._runners and self._runners[name].busy:  # whoever gave it work has not come back
                self.replace(name)
            self._runner(name, one_thread).send(tasks)
        return Batch(self._answers(tasks, name, one_thread, overwritten), overwritten)

    def _answers(
        self, tasks: Sequence[Task], name: str | None, one_thread: bool, overwritten: list[int]
    ) -> Iterator[Answer]:
        done = 0
        while done < len(tasks):
            runner, first, started = self._runner(name, one_thread), done, time.monotonic()
            if first:
                runner.send(tasks[first:])
            answers = runner.answers()
            try:
                while True:
                    seen = list(map(Observation._make, next(answers)))
                    self._answered.add(tasks[done][0].call.binding)
                    yield Answer(seen, runner.token, runner.answered)
                    done, runner.answered = done + 1, runner.answered + 1
            except StopIteration as ended:
                overwritten += [first + position for position in ended.value]  # -1 is the task before them
                self._dying_for = 0
            except Died as died:
                del self._runners[name]
                if done < len(tasks):
                    self._count_death(tasks[done], time.monotonic() - started)
                    yield Answer(
                        [Observation(failure=died.failure)] * len(tasks[done]), runner.token, runner.answered
                    )
                    done += 1
        if name is None:
            self.replace(None)

    def _runner(self, name: str | None, one_thread: bool) -> Runner:
        if name not in self._runners:
            settings = {**self._backend.settings, THREADS: 1} if one_thread else self._backend.settings
            self._runners[name] = Runner(self._backend.host, self._mode, settings, self._timeout)
        return self._runners[name]

    def _count_death(self, task: Task, seconds: float) -> None:
        self._dying_for = 0 if task[0].call.binding in self._answered else self._dying_for + seconds
        if self._dying_for > max(_PATIENCE, 5 * self._timeout):
            self._dying_for = 0
            raise Hopeless(f"every cell has crashed or hung for {_PATIENCE} s")

    def runner(self, name: str) -> object:
        """What the answers of the present runner of this name have as their `runner`."""
        return self._runners[name].token if name in self._runners else None

    def replace(self, name: str | None) -> None:
        """End the runner of this name, so that its next tasks get a new one."""
        if runner := self._runners.pop(name, None):
            runner.close()

    def close(self) -> None:
        for name in list(self._runners):
            self.replace(name)
