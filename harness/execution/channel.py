"""The connection to a runner, as a stream of pickles.

`Connection.send` copies a large tensor three more times, and it waits for as long as the runner is busy.
"""

import io
import pickle
import select
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

PROTOCOL = 5  # fixed, as the two ends may run different versions of Python
_ROOM = 2**20  # bytes that can be on their way, where the system allows so many


class _Waiting(io.FileIO):
    def __init__(self, descriptor: int, wait: Callable[[bool], None]) -> None:
        super().__init__(descriptor, closefd=False)
        self._wait, self.midway = wait, False

    def readinto(self, buffer: Any) -> int:
        self._wait(self.midway)
        self.midway = True
        if not (count := super().readinto(buffer)):
            raise EOFError
        return count


class Channel:
    """`wait` is called before each read, and returns once there is something to read.

    It is told whether part of the message has come already.
    """

    def __init__(self, end: socket.socket, wait: Callable[[bool], None] = lambda midway: None) -> None:
        end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _ROOM)
        self._end, self._raw = end, _Waiting(end.fileno(), wait)
        self._reader = io.BufferedReader(self._raw, 2**16)
        self._writer = io.BufferedWriter(io.FileIO(end.fileno(), "w", closefd=False))
        self._poll = select.poll()
        self._unsent = bytearray()

    def send(self, message: object) -> None:
        """This may wait for the other end, which must have answered all that it was offered."""
        pickle.dump(message, self._writer, PROTOCOL)
        self._writer.flush()

    def offer(self, message: object) -> None:
        """Send without waiting. What does not fit yet goes during calls of `readable`."""
        self._unsent += pickle.dumps(message, PROTOCOL)
        self._push()

    def _push(self) -> None:
        with suppress(OSError):  # it is full, or the other end has gone, which `receive` reports
            del self._unsent[: self._end.send(self._unsent, socket.MSG_DONTWAIT)]

    def readable(self, seconds: float) -> bool:
        while True:
            self._poll.register(self._end, select.POLLIN | select.POLLOUT * bool(self._unsent))
            ready = self._poll.poll(1000 * seconds)
            if not ready or ready[0][1] != select.POLLOUT:
                return bool(ready)
            self._push()

    def receive(self) -> Any:
        """Raises EOFError or OSError if the other end has gone."""
        self._raw.midway = False
        return pickle.load(self._reader)

    def close(self) -> None:
        """Drops what is unsent, which must not reach whatever gets the descriptor's number next."""
        self._writer.raw.close()
        self._end.close()
