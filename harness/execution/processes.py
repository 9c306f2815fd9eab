"""A host from outside: starting it, asking it, and making sure that it ends with all its runners."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing import Pipe
from pathlib import Path
from typing import Any

import psutil

from .. import adapters
from ..errors import InputError
from ..worker import host as worker
from ..worker.description import Description
from ..worker.host import Origin

STARTUP = 600  # seconds for an import, or for a mode's setup
PRINTED = 1000  # bytes of a process's output that a message shows


class Host:
    """The process that has imported one adapter. It starts at once, and `description` waits for it."""

    def __init__(self, origin: Origin, python: str | None = None) -> None:
        self.origin, self.python = origin, python
        self.folder = Path(tempfile.mkdtemp(prefix="opconform-"))
        self._description: Description | None = None
        self._spawned: list[Host] = []
        self._control, theirs = Pipe()
        here = Path(worker.__file__).parent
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
                answer = self._control.recv() if self._control.poll(STARTUP) else "its import does not finish"
            except (EOFError, OSError):
                answer = f"{ending(self.process.wait())}. {_tail(self.folder / 'host.log')}"
            if isinstance(answer, str):
                under = f" under {self.python}" if self.python else ""
                raise InputError(f"cannot load the adapter {self.origin.reference}{under}: {answer}")
            self._description = answer
        return self._description

    def tell(self, request: object, descriptors: Sequence[int] = ()) -> None:
        assert self.description
        try:
            self._control.send(request)
            if descriptors:
                with socket.socket(fileno=os.dup(self._control.fileno())) as carrier:
                    socket.send_fds(carrier, [b"."], descriptors)
        except OSError:
            raise self.lost() from None

    def ask(self, request: object, descriptors: Sequence[int] = ()) -> Any:
        self.tell(request, descriptors)
        with suppress(EOFError, OSError):
            if self._control.poll(STARTUP):
                return self._control.recv()
        raise self.lost()

    def lost(self) -> InputError:
        self.close()
        return InputError(f"the host of {self.description.name} has died or hung")

    def spawn(self) -> "Host":
        """Another host of the same adapter, which ends no later than this one."""
        self._spawned = [
            *(host for host in self._spawned if host.process.returncode is None),
            Host(self.origin, self.python),
        ]
        return self._spawned[-1]

    def close(self) -> None:
        """End the host and its runners, which are in its session, and all that they have detached."""
        while self._spawned:
            self._spawned.pop().close()
        if not self._control.closed:  # or its number may be another's by now
            with suppress(psutil.Error):
                (host := psutil.Process(self.process.pid)).suspend()  # so that it forks no more
                for descendant in host.children(recursive=True):
                    with suppress(psutil.Error):
                        descendant.kill()
            self.process.kill()
            for pid in psutil.pids():
                with suppress(ProcessLookupError, PermissionError):
                    if os.getsid(pid) == self.process.pid:
                        os.killpg(os.getpgid(pid), signal.SIGKILL)
        self.process.wait()
        self._control.close()
        shutil.rmtree(self.folder, ignore_errors=True)


def ending(code: int) -> str:
    return f"killed by {signal.Signals(-code).name}" if code < 0 else f"exited with status {code}"


def last_lines(printed: bytes) -> str:
    return "\n".join(printed[-PRINTED:].decode(errors="replace").strip().splitlines()[-8:])


def _tail(log: Path) -> str:
    if not log.exists():  # a host that ends takes its folder with it
        return ""
    with open(log, "rb") as file:
        file.seek(max(log.stat().st_size - PRINTED, 0))
        return last_lines(file.read(PRINTED))
