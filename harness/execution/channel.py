"""The connection to a runner, as a stream of pickles.

`Connection.send` copies a large tensor three more times, and reads each small answer with two system calls.
"""

import io
import pickle
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

_PROTOCOL = 5  # fixed, as the two ends may run different versions of Python


class _Waiting(io.FileIO):
    def __init__(self, descriptor: int, wait: Callable[[], None]) -> None:
        super().__init__(descriptor, closefd=False)
        self._wait = wait

    def readinto(self, buffer: Any) -> int:
        self._wait()
        if not (count := super().readinto(buffer)):
            raise EOFError
        return count


class Channel:
    """`wait` is called before each read, and returns once there is something to read."""

    def __init__(self, connection: Connection, wait: Callable[[], None] = lambda: None) -> None:
        descriptor = connection.fileno()
        self._reader = io.BufferedReader(_Waiting(descriptor, wait), 2**16)
        self._writer = io.BufferedWriter(io.FileIO(descriptor, "w", closefd=False))

    def send(self, message: object) -> None:
        pickle.dump(message, self._writer, _PROTOCOL)
        self._writer.flush()

    def receive(self) -> Any:
        """Raises EOFError or OSError if the other end has gone."""
        return pickle.load(self._reader)

    def close(self) -> None:
        """Drops what is unsent, which must not reach whatever gets the descriptor's number next."""
        self._writer.raw.close()
