"""The pytest side of a runner: starting it, watching it, and making sure that it ends."""

import os
import shutil
import signal
import socket
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from ..errors import InputError
from ..query import Scalar
from . import logbook
from .channel import Channel
from .deadlock import endless_waits
from .host import Reap, Start
from .messages import PHASES, Failure, Job, Phase, Stop
from .processes import STARTUP, Host, ending, tail

_TICK = 0.25  # seconds between looks at a runner that has not answered
_COMPILE_FACTOR = 30  # how many cell timeouts a compile may take
_LOG_BYTES = 2**20
_MEMORY_SHARE = 0.5  # of the machine's, for one runner


class Died(Exception):
    """A runner has crashed or been stopped, `at` this position among its jobs, with `answers` unsent."""

    def __init__(self, failure: Failure, at: int | None, answers: list[Any]) -> None:
        self.failure, self.at, self.answers = failure, at, answers


class Runner:
    """A process that runs jobs in one mode. It starts at once, and `ready` waits for it.

    `meanwhile` does a little other work in place of waiting for it, and returns False if it has none.
    """

    def __init__(
        self, host: Host, mode: str, settings: Mapping[str, Scalar], meanwhile: Callable[[], bool]
    ) -> None:
        self._forked, self._name = host.description.forks, f"{host.description.name}:{mode}"
        self._limit: float | None = None  # None until it has said which process it is
        self._host = host if self._forked else host.spawn()
        self._folder = Path(tempfile.mkdtemp(dir=host.folder))
        self._log, self._logbook = self._folder / "log", self._folder / "logbook"
        self._log.touch()
        logbook.create(self._logbook)
        ours, theirs = socket.socketpair()
        with theirs:
            self._host.tell(Start(mode, settings, str(self._log), str(self._logbook), self._forked), theirs)
        self._channel = Channel(ours, self._wait)
        self._meanwhile = meanwhile

    def ready(self, timeout: float) -> None:
        """Wait until it is set up, and from then on give it `timeout` for a job. Raises InputError."""
        try:
            self._process = psutil.Process(self._channel.receive())
        except (EOFError, OSError):
            self.abandon()
            raise self._host.lost() from None
        self._limit = STARTUP
        try:
            problem = self.receive()
        except Died as died:
            raise InputError(f"cannot set up {self._name}: {died.failure.message}") from None
        if problem:
            self.close()
            raise InputError(f"cannot set up {self._name}: {problem}")
        self._limit = timeout

    def send(self, jobs: Sequence[Job], busy: bool, hurry: bool) -> None:
        """It is `busy` if it has yet to answer earlier ones. In a `hurry`, quick answers come together."""
        self._trim_log()
        message = list(map(tuple, jobs)), hurry  # named tuples are slow to pickle
        with suppress(OSError):  # it has died, which `receive` reports
            (self._channel.offer if busy else self._channel.send)(message)

    def receive(self) -> Any:
        """Some positions, each with its observation's fields. Raises Died, having cleaned up."""
        try:
            return self._channel.receive()
        except (EOFError, OSError):
            raise self._died(Stop.CRASH) from None

    def _wait(self, midway: bool) -> None:
        while not self._channel.readable(0):
            if (not midway and self._meanwhile()) or self._channel.readable(
                _TICK if self._limit else STARTUP
            ):
                continue
            if not self._limit:
                raise EOFError
            self._watch(self._limit)

    def _watch(self, limit: float) -> None:
        """Wait for an answer. Time spent queueing for a core is not counted, so a busy machine is no hang."""
        spent = dict.fromkeys(PHASES, _TICK)
        clock, used = time.monotonic(), sum(self._process.cpu_times()[:2])
        waits = endless_waits(self._process)
        while not self._channel.readable(_TICK):
            state, phase = self._process.status(), logbook.read(self._logbook).phase
            if state == psutil.STATUS_ZOMBIE:  # a child of its own is keeping the connection open
                raise self._died(Stop.CRASH)
            now, used_now = time.monotonic(), sum(self._process.cpu_times()[:2])
            elapsed = min(now - clock, 2 * _TICK)  # more means that this process was held up too
            spent[phase] += min(used_now - used, elapsed) if state == psutil.STATUS_RUNNING else elapsed
            clock, used = now, used_now
            allowed = limit * (_COMPILE_FACTOR if phase is Phase.COMPILE else 1)
            if spent[phase] > allowed:
                raise self._died(Stop.TIMEOUT, f"no answer after {allowed:g} s")
            before, waits = waits, endless_waits(self._process)
            if waits and waits == before and not self._channel.readable(0):
                raise self._died(Stop.TIMEOUT, "deadlocked: each of its threads waits for another")
            if self._process.memory_info().rss > _MEMORY_SHARE * psutil.virtual_memory().total:
                raise self._died(
                    Stop.CRASH, f"stopped for using over {_MEMORY_SHARE:.0%} of the machine's memory"
                )
            self._trim_log()

    def _trim_log(self) -> None:
        if self._log.stat().st_size > _LOG_BYTES:
            os.truncate(self._log, 0)

    def _died(self, stop: Stop, cause: str = "") -> Died:
        (phase, at, answers), printed = logbook.read(self._logbook), tail(self._log)
        if cause:
            self.close()
        else:
            cause = ending(self._end(wait=True))
        return Died(Failure(stop, phase, f"{cause}\n{printed}".strip()), at, answers)

    def close(self) -> None:
        """End the process and all that it started."""
        self._end(wait=False)

    def _end(self, wait: bool) -> int:
        """Returns the exit code, if it has waited for it."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self.abandon()
        if not self._forked:
            self._host.close()
            return int(self._host.process.returncode)
        if wait:
            return int(self._host.ask(Reap(self._process.pid, answer=True)))
        self._host.tell(Reap(self._process.pid, answer=False))
        return 0

    def abandon(self) -> None:
        """Hang up, which is all that it takes to end one that has been given no job."""
        self._channel.close()
        shutil.rmtree(self._folder, ignore_errors=True)
