"""Times a whole process, and samples the memory of it and all that it starts."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any

import psutil

from opconform.judge.verdict import Verdict
from opconform.results.run import Run

Rows = Iterator[tuple[str, str, str, str]]
HERE = Path(__file__).parent
TORCH = ("--backend=torch", "--mode=eager")
ROUNDS = 3


@dataclass(frozen=True)
class Measured:
    seconds: float
    megabytes: float  # the peak, with pages that processes share counted once
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:,.0f} MB"

    def rate(self, count: int) -> str:
        return f"{count / self.seconds:,.0f}/s ({count:,} in {self})"


def python(
    folder: Path, *arguments: object, cores: int | None = None, sampled: bool = True, **environment: str
) -> Measured:
    """Exit status 1, which means that tests failed, is no error here.

    Memory is 0 unless it is `sampled`, which takes a thirtieth of a core.
    """
    with open(folder / "output", "w+") as output:
        started, peak, pause = time.perf_counter(), 0, 0.02
        process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=folder,
            stdout=output,
            stderr=subprocess.STDOUT,
            env=os.environ | environment,
        )
        root = psutil.Process(process.pid)
        if cores:
            root.cpu_affinity(root.cpu_affinity()[:cores])
        while sampled and process.poll() is None:
            looked = time.perf_counter()
            with suppress(psutil.Error):
                peak = max(
                    peak, sum(p.memory_full_info().pss for p in (root, *root.children(recursive=True)))
                )
            pause = max(0.02, 30 * (time.perf_counter() - looked))  # so that looking costs little
            until = time.perf_counter() + pause
            while process.poll() is None and time.perf_counter() < until:
                time.sleep(0.005)
        process.wait()
        seconds = time.perf_counter() - started
        output.seek(0)
        text = output.read()
    if process.returncode not in (0, 1) or "Traceback (most recent" in text:
        raise RuntimeError(f"{arguments} exited with {process.returncode}:\n{text[-2000:]}")
    return Measured(seconds, peak / 1e6, text)


def in_turn(*sides: Callable[[bool], Measured]) -> list[Measured]:
    """Each side's median time over alternating rounds, after one in which it is told to sample memory."""
    rounds = [[side(sampled) for side in sides] for sampled in (True, *[False] * ROUNDS)]
    return [
        replace(first, seconds=median(one.seconds for one in timed))
        for first, *timed in zip(*rounds, strict=True)
    ]


def opconform(folder: Path, *arguments: object) -> Measured:
    return python(folder, "-m", "opconform", *arguments)


def run(folder: Path, *arguments: object, **how: Any) -> Measured:
    """`opconform run` into `folder/run`."""
    return python(folder, "-m", "opconform", "run", "-q", "--report-dir=run", *arguments, **how)


def judged(folder: Path) -> int:
    """How many cells the last `run` judged."""
    return sum(result.verdict is not Verdict.UNSUPPORTED for result in Run(folder / "run").results())
