"""A runner from outside: starting it, reading its answers, watching it, and making sure that it ends."""

import io
import os
import pickle
import select
import signal
import socket
import struct
import tempfile
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import psutil

from ..errors import InputError
from ..query import Scalar
from ..worker.host import Reap, Start
from ..worker.messages import PHASES, Failure, Phase, Stop, Task
from ..worker.runner import HEAD, PROTOCOL
from .processes import PRINTED, STARTUP, Host, ending, last_lines
from .watch import Watch

_READ_EVERY = 0.02  # seconds between reads of its answers
_ROOM = 2**20  # bytes that can be on their way to it, where the system allows so many


class Died(Exception):
    """A runner has crashed or been stopped, in the first task that it had not answered."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Runner:
    """A process that runs tasks in one mode, and has `timeout` seconds for each. Raises InputError."""

    def __init__(self, host: Host, mode: str, settings: Mapping[str, Scalar], timeout: float) -> None:
        self._forked, self._timeout = host.description.forks, timeout
        self._host = host if self._forked else host.spawn()
        self._read_to, self._printed = HEAD, b""
        self.token, self.answered = object(), 0
        self.busy = False  # it has been sent tasks, and their answers have not all been read
        try:
            self._answers = tempfile.TemporaryFile("w+b", 0, dir=host.folder)  # noqa: SIM115
            self._answers.truncate(HEAD)
        except OSError as error:
            raise InputError(f"cannot write to the temporary folder: {error.strerror}") from None
        self._socket, theirs = socket.socketpair()
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _ROOM)
        self._socket.setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDTIMEO, struct.pack("ll", int(timeout) + 20, 0)
        )
        self._replies = self._socket.makefile("rb")
        reading, printing = os.pipe()  # a pipe, so that a flood of output fills no disk
        self._output = io.FileIO(reading)
        self._poll = select.poll()
        self._poll.register(self._socket, select.POLLIN)
        self._poll.register(self._output, select.POLLIN)
        try:
            descriptors = [theirs.fileno(), self._answers.fileno(), printing]
            problem = pid = self._host.ask(Start(mode, settings, self._forked), descriptors)
        finally:
            theirs.close()
            os.close(printing)
        if isinstance(pid, int):
            self._process = psutil.Process(pid)
            try:
                problem = next(self.answers(STARTUP), None)
            except Died as died:
                problem = died.failure.message
            except InputError as error:
                problem = str(error)
        if problem:
            raise InputError(f"cannot set up {host.description.name}:{mode}: {problem}")

    def send(self, tasks: Sequence[Task]) -> None:
        """It must have answered all that it was sent before."""
        self._answers.truncate(HEAD)
        self._read_to, self.busy = HEAD, True
        plain = [tuple(map(tuple, task)) for task in tasks]  # named tuples are slow to pickle
        # If it has died or hung, `answers` says so.
        with suppress(OSError), open(self._socket.fileno(), "wb", closefd=False) as stream:
            pickle.dump(plain, stream, PROTOCOL)

    def answers(self, timeout: float | None = None) -> Generator[Any, None, list[int]]:
        """Each task's answer as it comes, and then the positions of those that a later task overwrote.

        Raises Died or InputError, having cleaned up.
        """
        watch, stopped = Watch(self._process, timeout or self._timeout), None
        while not (stopped or self._has_replied()):
            if answers := self._read():
                yield from answers
                watch.restart()
            else:
                stopped = watch.look(self._phase)
        if not stopped:
            with suppress(EOFError, OSError, pickle.UnpicklingError):
                if isinstance(reply := pickle.load(self._replies), str):
                    self.close()
                    raise InputError(reply)
                yield from self._read()
                self.busy = False
                return list(reply)
        stop, cause = stopped or (Stop.CRASH, "")
        self._kill()
        answers, phase = self._read(), self._phase
        self._has_replied(0)  # for the last of its output
        status = self._end(wait=True)
        yield from answers
        raise Died(Failure(stop, phase, f"{cause or ending(status)}\n{last_lines(self._printed)}".strip()))

    def _has_replied(self, seconds: float = _READ_EVERY) -> bool:
        """Or hung up. What it prints meanwhile is read, and the end of it kept."""
        ready = dict(self._poll.poll(1000 * seconds))
        if self._output.fileno() in ready:
            if printed := self._output.read(2**16):
                self._printed = (self._printed + printed)[-PRINTED:]
            else:
                self._poll.unregister(self._output)
        return self._socket.fileno() in ready

    def _read(self) -> list[Any]:
        """The whole answers that the file has gained."""
        file = self._answers.fileno()
        size, answers, whole = max(os.fstat(file).st_size - self._read_to, 0), [], 0
        stream = io.BytesIO(os.pread(file, size, self._read_to))
        with suppress(EOFError, pickle.UnpicklingError):  # the last is still being written
            while whole < size:
                answers.append(pickle.load(stream))
                whole = stream.tell()
        self._read_to += whole
        return answers

    @property
    def _phase(self) -> Phase:
        (number,) = os.pread(self._answers.fileno(), 1, 0)
        return PHASES[number] if number < len(PHASES) else Phase.CALL  # a kernel's stray write can land there

    def close(self) -> None:
        """End the process and all that it started."""
        if not self._answers.closed:
            self._kill()
            self._end(wait=False)

    def _kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)

    def _end(self, wait: bool) -> int:
        """Returns the exit code, if it has waited for it."""
        for stream in (self._replies, self._socket, self._answers, self._output):
            stream.close()
        if not self._forked:
            self._host.close()
            return int(self._host.process.returncode)
        if wait:
            return int(self._host.ask(Reap(self._process.pid, answer=True)))
        self._host.tell(Reap(self._process.pid, answer=False))
        return 0
