"""Compiled modes, against one compile for each cell. Every run starts with cold caches."""

import json
import os
import statistics
from pathlib import Path

from . import grid
from .measuring import Rows, judged, run

# How many shapes each target gets, at 16 cells a shape. In the first grid one compile a cell takes about a
# minute. In the second it takes seconds, so both sides are largely the framework's import.
SHAPES = {
    "torch:compile": (8, 2),
    "torch:export": (200, 16),
    "paddle:static": (1600, 200),
    "paddle:to_static": (560, 32),
    "paddle:to_static_dynamic": (560, 32),
    "paddle:prim": (1600, 100),
    "mindspore:graph": (170, 16),
    "onnxruntime:graph": (2400, 400),
    "onnxruntime:dynamic": (2400, 400),
    "openvino:onnx": (160, 64),
    "openvino:torch": (140, 24),
    "jax:jit": (64, 16),
}
UNSHARED = """
from dataclasses import replace
from opconform.adapters.{} import ADAPTER
ADAPTER = replace(ADAPTER, modes=[replace(mode, batch=1, reuse="never") for mode in ADAPTER.modes])
"""


def compiled(folder: Path) -> Rows:
    return _compared(folder, 0)


def compiled_small(folder: Path) -> Rows:
    return _compared(folder, 1)


def _compared(folder: Path, size: int) -> Rows:
    ratios = []
    for target in os.environ.get("TARGETS", " ".join(SHAPES)).split():
        backend = target.partition(":")[0]
        matrix = {
            "shapes": grid.shapes(SHAPES[target][size]),
            "dtype": ["float32", "int32"],
            "axis": [0, 1],
            "index_kind": ["unique", "boundary", "consecutive", "duplicate"],
        }
        case = {"name": "grid", "op": "scatter_elements", "exhaustive_on": target, "matrix": matrix}
        (folder / "grid.yaml").write_text(json.dumps({"cases": [case]}))
        (folder / "unshared.py").write_text(UNSHARED.format(backend))
        ours, cells = run(folder, "grid.yaml", f"--backend={backend}", f"--mode={target}"), judged(folder)
        peer = run(folder, "grid.yaml", "--adapter=unshared.py", f"--mode={target}")
        ratios.append(peer.seconds / ours.seconds)
        yield target, ours.rate(cells), peer.rate(cells), f"{ratios[-1]:.1f}×"
    yield "Compiled modes, geometric mean", "", "", f"{statistics.geometric_mean(ratios):.1f}×"
