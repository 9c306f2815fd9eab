"""Progress of long work: a bar with the time left on a terminal, and a quiet line now and then elsewhere."""

import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Self

_QUIET_SECONDS = 30
_TO_STDERR = partial(print, file=sys.stderr)


def on_terminal() -> bool:
    return bool(sys.__stderr__ and sys.__stderr__.isatty())


class Progress:
    def __init__(self, unit: str, say: Callable[[str], object] = _TO_STDERR) -> None:
        self._unit, self._say = unit, say
        self._started = self._reported = time.monotonic()
        self._bar: Any = None

    def update(self, done: int, total: int, note: str = "") -> None:
        if on_terminal():
            if not self._bar:
                from rich import progress as bars  # slow to import, and of no use in CI
                from rich.console import Console

                columns = (
                    bars.BarColumn(),
                    bars.MofNCompleteColumn(),
                    "{task.description}",
                    bars.TimeRemainingColumn(),
                )
                console = Console(file=sys.__stderr__)
                # It is drawn only here, so that it never writes while pytest captures the terminal.
                self._bar = bars.Progress(
                    *columns,
                    console=console,
                    transient=True,
                    auto_refresh=False,
                    redirect_stdout=False,
                    redirect_stderr=False,
                )
                self._bar.add_task(self._unit, total=total)
                self._bar.start()
            self._bar.update(
                self._bar.task_ids[0],
                completed=done,
                total=total,
                description=f"{self._unit}{note}",
                refresh=True,
            )
        elif (now := time.monotonic()) - self._reported >= _QUIET_SECONDS:
            self._reported = now
            left = (now - self._started) * (total - done) / max(done, 1)
            self._say(f"{done:,} of {total:,} {self._unit}{note}, about {left:.0f} s left")

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
