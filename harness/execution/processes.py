"""The pytest side of hosts and runners: starting them, watching them, and making sure that they end."""

import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from multiprocessing.reduction import send_handle
from pathlib import Path
from typing import Any

import psutil

from .. import adapters
from ..errors import InputError
from ..query import Scalar
from .channel import Channel
from .description import Description
from .host import Origin, Reap, Start
from .messages import PHASES, Failure, Job, Observation, Phase, Stop

_TICK = 0.25  # seconds between looks at a runner that has not answered
_STARTUP = 600  # seconds for an import, or for a mode's setup
_COMPILE_FACTOR = 30  # how many cell timeouts a compile may take
_LOG_BYTES = 2**20
_MEMORY_SHARE = 0.5  # of the machine's, for one runner


class Host:
    """The process that has imported one adapter. It starts at once, and `description` waits for it."""

    def __init__(self, origin: Origin, python: str | None = None) -> None:
        self.origin, self.python = origin, python
        self.folder = Path(tempfile.mkdtemp(prefix="opconform-"))
        self._description: Description | None = None
        self._spawned: list[Host] = []
        self._control, theirs = Pipe()
        here = Path(__file__).parent
        command = [
            python or sys.executable,
            here / "boot.py",
            here.parent,
            adapters.__path__[0],
            str(theirs.fileno()),
        ]
        with theirs, open(self.folder / "host.log", "ab") as log:
            try:
                self.process = subprocess.Popen(
                    list(map(str, command)),
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    pass_fds=[theirs.fileno()],
                    start_new_session=True,
                    env={**adapters.TUNING, **os.environ, **adapters.NO_TELEMETRY},
                )
            except OSError as error:
                shutil.rmtree(self.folder)
                raise InputError(f"cannot start {python}: {error.strerror}") from None
        self._control.send((str(self.folder), origin))

    @property
    def importing(self) -> bool:
        return not (self._description or self._control.poll())

    @property
    def description(self) -> Description:
        if not self._description:
            try:
                answer = (
                    self._control.recv() if self._control.poll(_STARTUP) else "its import does not finish"
                )
            except (EOFError, OSError):
                answer = f"{_ending(self.process.wait())}. {_tail(self.folder / 'host.log')}"
            if isinstance(answer, str):
                under = f" under {self.python}" if self.python else ""
                raise InputError(f"cannot load the adapter {self.origin.reference}{under}: {answer}")
            self._description = answer
        return self._description

    def ask(self, request: object, connection: Connection | None = None) -> Any:
        assert self.description
        try:
            self._control.send(request)
            if connection:
                send_handle(self._control, connection.fileno(), self.process.pid)
            if self._control.poll(_STARTUP):
                return self._control.recv()
        except (EOFError, OSError):
            pass
        self.close()
        raise InputError(f"the host of {self.description.name} has died or hung")

    def spawn(self) -> "Host":
        """Another host of the same adapter, which ends no later than this one."""
        self._spawned = [
            *(host for host in self._spawned if host.process.returncode is None),
            Host(self.origin, self.python),
        ]
        return self._spawned[-1]

    def close(self) -> None:
        """End the host and its runners, which are in its process group."""
        while self._spawned:
            self._spawned.pop().close()
        with suppress(ProcessLookupError, PermissionError):
            if not self._control.closed:  # or its number may be another's by now
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self._control.close()
        shutil.rmtree(self.folder, ignore_errors=True)


class Died(Exception):
    """A runner has crashed or been stopped."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Runner:
    """A process that runs jobs in one mode.

    `meanwhile` does a little other work in place of waiting for it, and returns False if it has none.
    """

    def __init__(
        self,
        host: Host,
        mode: str,
        settings: Mapping[str, Scalar],
        timeout: float,
        meanwhile: Callable[[], bool],
    ) -> None:
        self._forked, self._limit = host.description.forks, float(_STARTUP)
        self._host = host if self._forked else host.spawn()
        self._folder = Path(tempfile.mkdtemp(dir=host.folder))
        self._log, self._status = self._folder / "log", self._folder / "status"
        self._log.touch()
        self._status.write_bytes(b"\0")
        self._connection, theirs = Pipe()
        with theirs:
            pid = self._host.ask(
                Start(mode, settings, str(self._log), str(self._status), self._forked), theirs
            )
        self._process = psutil.Process(pid)
        self._poll = select.poll()
        self._poll.register(self._connection, select.POLLIN)
        self._channel = Channel(self._connection, self._wait)
        self._meanwhile = meanwhile
        try:
            problem = self._receive()
        except Died as died:
            raise InputError(
                f"cannot set up {host.description.name}:{mode}: {died.failure.message}"
            ) from None
        if problem:
            self.close()
            raise InputError(f"cannot set up {host.description.name}:{mode}: {problem}")
        self._limit = timeout

    def send(self, jobs: Sequence[Job]) -> None:
        self._trim_log()
        with suppress(OSError):  # it has died, which `receive` reports
            self._channel.send(list(map(tuple, jobs)))  # plain tuples pickle ten times faster

    def receive(self) -> tuple[int, Observation]:
        """The next answer. Raises Died, having cleaned up, if none will come."""
        at, fields = self._receive()
        return at, Observation._make(fields)

    def _receive(self) -> Any:
        try:
            return self._channel.receive()
        except (EOFError, OSError):
            raise self._died(Stop.CRASH) from None

    def _wait(self) -> None:
        while not self._poll.poll(0):
            if not self._meanwhile() and not self._poll.poll(_TICK * 1000):
                self._watch(self._limit)

    def _watch(self, limit: float) -> None:
        """Wait for an answer. Time spent queueing for a core is not counted, so a busy machine is no hang."""
        spent = dict.fromkeys(PHASES, _TICK)
        clock, used = time.monotonic(), sum(self._process.cpu_times()[:2])
        while not self._poll.poll(_TICK * 1000):
            state, phase = self._process.status(), self._phase()
            if state == psutil.STATUS_ZOMBIE:  # a child of its own is keeping the connection open
                raise self._died(Stop.CRASH)
            now, used_now = time.monotonic(), sum(self._process.cpu_times()[:2])
            elapsed = min(now - clock, 2 * _TICK)  # more means that this process was held up too
            spent[phase] += min(used_now - used, elapsed) if state == psutil.STATUS_RUNNING else elapsed
            clock, used = now, used_now
            allowed = limit * (_COMPILE_FACTOR if phase is Phase.COMPILE else 1)
            if spent[phase] > allowed:
                raise self._died(Stop.TIMEOUT, f"no answer after {allowed:g} s")
            if self._process.memory_info().rss > _MEMORY_SHARE * psutil.virtual_memory().total:
                raise self._died(
                    Stop.CRASH, f"stopped for using over {_MEMORY_SHARE:.0%} of the machine's memory"
                )
            self._trim_log()

    def _phase(self) -> Phase:
        return PHASES[self._status.read_bytes()[0]]

    def _trim_log(self) -> None:
        if self._log.stat().st_size > _LOG_BYTES:
            os.truncate(self._log, 0)

    def _died(self, stop: Stop, cause: str = "") -> Died:
        phase, printed = self._phase(), _tail(self._log)
        ending = _ending(self.close())
        return Died(Failure(stop, phase, f"{cause or ending}\n{printed}".strip()))

    def close(self) -> int:
        """End the process and all that it started, and return its exit code."""
        family = [self._process]
        with suppress(psutil.Error):
            family += self._process.children(recursive=True)
        for process in family:
            with suppress(psutil.Error):
                process.kill()
        self._channel.close()
        self._connection.close()
        shutil.rmtree(self._folder, ignore_errors=True)
        if self._forked:
            return int(self._host.ask(Reap(self._process.pid)))
        self._host.close()
        return int(self._host.process.returncode)


def _ending(code: int) -> str:
    return f"killed by {signal.Signals(-code).name}" if code < 0 else f"exited with status {code}"


def _tail(log: Path) -> str:
    if not log.exists():  # a host that ends takes its folder with it
        return ""
    with open(log, "rb") as file:
        file.seek(max(log.stat().st_size - 1000, 0))
        return "\n".join(file.read(1000).decode(errors="replace").strip().splitlines()[-8:])
