"""What the harness adds to a crash, to one cell and to a very large cell."""

from pathlib import Path

from .measuring import TORCH, Measured, Rows, in_turn, python, run

CRASHES = 200
CRASHING = """
import os
from opconform import Binding
from opconform.adapters.torch import ADAPTER
def take(x, indices):
    return os.abort() if indices[0] < 0 else x.take(indices)
ADAPTER = ADAPTER.extend("crashing", [Binding("take", take)])
"""
# The largest upstream cell, as one would check it by hand.
BARE = """
import numpy as np, torch
rng, shape = np.random.default_rng(0), (1, 256, 200, 272)
for _ in range(2):
    x, updates = rng.random(shape, "float32"), rng.random(shape, "float32")
    indices = rng.integers(1, size=shape)
    expected = x.copy()
    np.put_along_axis(expected, indices, updates, 0)
    actual = torch.scatter(torch.from_numpy(x), 0, torch.from_numpy(indices), torch.from_numpy(updates))
    assert np.array_equal(actual.numpy(), expected)
"""
LARGE = """
op: scatter_elements
cases: [{name: large, matrix: {shapes: [1, 256, 200, 272], index_kind: [unique, boundary]}}]
"""


def _importing(folder: Path) -> Measured:
    return min(
        (python(folder, "-c", "import torch") for _ in range(3)), key=lambda measured: measured.seconds
    )


def crash(folder: Path) -> Rows:
    (folder / "crashing.py").write_text(CRASHING)
    seconds = []
    for kind in ("negative", "unique"):
        matrix = f"{{shapes: {[[n + 3] for n in range(CRASHES)]}, index_kind: [boundary, {kind}]}}"
        (folder / "take.yaml").write_text(f"cases: [{{name: take, op: take, matrix: {matrix}}}]")
        seconds.append(run(folder, "take.yaml", "--adapter=crashing.py", "--mode=eager", "--tb=no").seconds)
    each, importing = (seconds[0] - seconds[1]) / CRASHES, _importing(folder).seconds
    yield (
        "Recovering from a crash, against importing torch",
        f"{each * 1000:.0f} ms",
        f"{importing:.2f} s",
        f"1/{importing / each:.0f}",
    )


def one_cell(folder: Path) -> Rows:
    cell = "cases/scatter_elements.yaml::dtypes[shapes=x:4x5,dtype=int64,reduce=add]"
    ours = min((run(folder, cell, *TORCH) for _ in range(3)), key=lambda measured: measured.seconds)
    peer = _importing(folder)
    yield (
        "One cell by its id, against importing torch",
        str(ours),
        str(peer),
        f"{ours.seconds - peer.seconds:+.2f} s",
    )


def large_cells(folder: Path) -> Rows:
    """A virtual machine may be slow to touch memory that has been idle, which only the first to run pays."""
    (folder / "large.yaml").write_text(LARGE)
    ours, peer = in_turn(
        lambda sampled: run(folder, "large.yaml", *TORCH, sampled=sampled),
        lambda sampled: python(folder, "-c", BARE, sampled=sampled),
    )
    yield (
        "Two cells of 14 million elements, against NumPy and torch bare",
        str(ours),
        str(peer),
        f"{ours.seconds / peer.seconds:.1f}× time",
    )
