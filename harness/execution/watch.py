"""Decides when a silent runner has hung, died or grown too large."""

import time

import psutil

from ..worker.messages import PHASES, Phase, Stop
from .deadlock import Waits, endless_waits

_LOOK_EVERY = 0.25  # seconds
_COMPILE_FACTOR = 30  # how many cell timeouts a compile may take
_MEMORY_SHARE = 0.5  # of the machine's, for one runner


class Watch:
    """Times one task. Time spent queueing for a core is not counted, so a busy machine is no hang."""

    def __init__(self, process: psutil.Process, timeout: float) -> None:
        self._process, self._timeout = process, timeout
        self.restart()

    def restart(self) -> None:
        self._clock, self._spent = time.monotonic(), dict.fromkeys(PHASES, 0.0)
        self._used: float | None = None
        self._waits: Waits | None = None

    def look(self, phase: Phase) -> tuple[Stop, str] | None:
        """Why the runner must be stopped, if it must."""
        now, process = time.monotonic(), self._process
        if now - self._clock < _LOOK_EVERY:
            return None
        if (state := process.status()) == psutil.STATUS_ZOMBIE:  # a child of its own keeps the socket open
            return Stop.CRASH, ""
        used = sum(process.cpu_times()[:2])
        elapsed = min(now - self._clock, 2 * _LOOK_EVERY)  # more means that this process was held up too
        if state == psutil.STATUS_RUNNING and self._used is not None:
            elapsed = min(used - self._used, elapsed)
        self._spent[phase] += elapsed
        self._clock, self._used = now, used
        if self._spent[phase] > (
            allowed := self._timeout * (_COMPILE_FACTOR if phase is Phase.COMPILE else 1)
        ):
            return Stop.TIMEOUT, f"no answer after {allowed:g} s"
        before, self._waits = self._waits, endless_waits(process)
        if before and before == self._waits:
            return Stop.TIMEOUT, "deadlocked: each of its threads waits for another"
        if process.memory_info().rss > _MEMORY_SHARE * psutil.virtual_memory().total:
            return Stop.CRASH, f"stopped for using over {_MEMORY_SHARE:.0%} of the machine's memory"
        return None
