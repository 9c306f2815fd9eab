"""Cells a second in eager modes."""

import re
from pathlib import Path
from statistics import median

from . import grid
from .measuring import HERE, ROUNDS, TORCH, Rows, in_turn, judged, python, run


def plain_suite(folder: Path) -> Rows:
    ours, cells = run(folder, grid.write_cases(folder / "grid.yaml", grid.SHAPES), *TORCH), judged(folder)
    isolated = ["-c", "/dev/null", "--rootdir", folder, "--noconftest"]
    peer = python(
        folder, "-m", "pytest", "-q", *isolated, HERE / "plain_suite.py", PYTHONPATH=str(HERE.parent)
    )
    assert re.search(rf"\b{cells} passed", peer.output), peer.output[-2000:]
    yield (
        "Eager cells, against a plain pytest suite",
        ours.rate(cells),
        peer.rate(cells),
        f"{peer.seconds / ours.seconds:.1f}×",
    )


def opinfo(folder: Path) -> Rows:
    """Both cores are busy, so sampling memory would slow one side only. It has a round of its own."""
    ours, peer = in_turn(
        lambda sampled: run(folder, *TORCH, "--tb=no", sampled=sampled),
        lambda sampled: python(folder, HERE / "opinfo_suite.py", sampled=sampled),
    )
    cells, compared = judged(folder), peer.output.count("compared\n")
    ratio = cells / ours.seconds / (compared / peer.seconds)
    yield "torch:eager default tier, against OpInfo", ours.rate(cells), peer.rate(compared), f"{ratio:.1f}×"


def two_workers(folder: Path) -> Rows:
    """A write out of bounds now and then sets Paddle spinning, which would add 20 s to either side."""
    selection = ["--backend=paddle", "--mode=eager", "--tb=no", "--cell-timeout=2"]
    sides = [(["-n", 2], 2), ([], 1)]  # sampling memory would slow only the first, which fills both cores
    rounds = [
        [run(folder, *selection, *workers, cores=cores, sampled=False).seconds for workers, cores in sides]
        for _ in range(ROUNDS)
    ]
    two, one = map(median, zip(*rounds, strict=True))
    each = ", ".join(f"{serial / parallel:.2f}" for parallel, serial in rounds)
    yield (
        "paddle:eager with `-n 2`, against one core",
        f"{two:.2f} s",
        f"{one:.2f} s",
        f"{one / two:.2f}× (rounds: {each})",
    )


def growth(folder: Path) -> Rows:
    many, few = (run(folder, grid.write_cases(folder / "grid.yaml", n), *TORCH) for n in (300, 30))
    ratios = f"{many.seconds / few.seconds:.1f}× time, {many.megabytes / few.megabytes:.2f}× memory"
    yield f"Ten times {judged(folder):,} cells", str(many), str(few), ratios
