"""The file in which a runner keeps what must outlive it: where it has got to, and its unsent answers."""

import mmap
import os
import pickle
from pathlib import Path
from struct import Struct
from typing import Any, NamedTuple

from .channel import PROTOCOL
from .messages import PHASES, Phase

_HEAD = Struct("iii")  # a phase, the position of a job, and how many answers follow
_BYTES = 2**17


class Progress(NamedTuple):
    phase: Phase
    at: int | None  # the position of a job, if it can be read
    answers: list[Any]


def create(path: Path) -> None:
    path.touch()
    os.truncate(path, _BYTES)


def read(path: Path) -> Progress:
    with open(path, "rb") as file:
        phase, at, count = _HEAD.unpack(file.read(_HEAD.size))
        try:
            return Progress(PHASES[phase], at, [pickle.load(file) for _ in range(count)])
        except Exception:  # the file is in the runner's memory, where a kernel's stray write can land
            return Progress(Phase.CALL, None, [])


class Logbook:
    """The runner's side. `status` takes the number of a phase, and the position of a job."""

    def __init__(self, path: str) -> None:
        with open(path, "r+b") as file:
            self._pages = mmap.mmap(file.fileno(), _BYTES)
        self.status = memoryview(self._pages)[: _HEAD.size].cast("i")
        self.clear()

    def keep(self, answer: object) -> bool:
        """Returns False if there is no room for it until the next `clear`."""
        try:
            pickle.dump(answer, self._pages, PROTOCOL)
        except ValueError:
            return False
        self.status[2] += 1
        return True

    def clear(self) -> None:
        self.status[2] = 0
        self._pages.seek(_HEAD.size)
