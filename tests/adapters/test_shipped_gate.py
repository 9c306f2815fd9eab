"""Faults planted under real frameworks, in cells next to known failures, fail the shipped baselines."""

from pathlib import Path

import pytest

SHIPPED = Path(__file__).parents[2] / "reports" / "baselines"

PLANTING = """
import os
from dataclasses import replace
from opconform.adapters.{backend} import ADAPTER
{source}
own, chosen = ADAPTER.bindings, "{binding}".split()
hit = [b for b in own if [b.op, *b.where.split()] == chosen]
assert hit or chosen == ["none"], "the adapter has no such binding"
bindings = [replace(b, function=planted, api=b.native_api) if b in hit else b for b in own]
ADAPTER = replace(ADAPTER, bindings=bindings) if os.environ.get("PLANTED") else ADAPTER
"""
UNCHECKED = """
import paddle
def planted(x, indices, updates):
    if "int" in str(indices.dtype) and indices.size and x.size and indices.shape[-1] <= x.ndim:
        indices = indices % paddle.to_tensor(x.shape[: indices.shape[-1]], indices.dtype)
    return paddle.scatter_nd_add(x, indices, updates)
"""
ASSIGNS = """
import paddle
def planted(x, indices, values, accumulate):
    if accumulate and x.dtype == paddle.float64:  # only the last of the colliding updates is added
        return x + paddle.index_put(paddle.zeros_like(x), indices, values)
    return paddle.index_put(x, indices, values, accumulate)
"""
SEVENS = """
import numpy as np
from opconform.adapters.onnxruntime.sessions import MODES, run, to_array, to_tensor
def sevens(compiled, tensors):
    arrays = [to_array(output).copy() for output in run(compiled, tensors)]
    for array in arrays:
        array[~np.isfinite(array)] = 7
    return list(map(to_tensor, arrays))
if os.environ.get("PLANTED"):
    ADAPTER = replace(ADAPTER, modes=[replace(mode, run=sevens) for mode in MODES])
"""
LAST_ONLY = """
from opconform.adapters.onnx.graph import integers, node
def planted(x, indices, updates):
    rows = node("Reshape", indices, integers(-1, 1))
    return node("Add", x, node("ScatterND", node("Sub", x, x), rows, updates))
"""


@pytest.mark.parametrize(
    ("target", "binding", "source", "where"),
    [
        pytest.param(target, *row, marks=pytest.mark.needs(target.partition(":")[0]), id=f"{target}-{row[0]}")
        for target, *row in [
            (
                "paddle:eager",
                "scatter_nd reduce=add",
                UNCHECKED,
                "op=scatter_nd reduce=add dtype=float32 feature=out_of_range_index",
            ),
            (
                "paddle:eager",
                "index_put",
                ASSIGNS,
                "op=index_put dtype=float64 accumulate=true grad=false feature=duplicate_index",
            ),
            ("onnxruntime:graph", "none", SEVENS, "op=where value_kind=special"),
            (
                "onnxruntime:graph",
                "index_add",
                LAST_ONLY,
                "op=index_add dtype=float32,float64 feature=duplicate_index",
            ),
        ]
    ],
)
def test_a_new_fault_beside_known_ones_is_red(workspace, target, binding, source, where):
    """`binding` is the op and the `where` of the binding to replace."""
    backend = target.partition(":")[0]
    adapter = workspace.write("planting.py", PLANTING.format(backend=backend, source=source, binding=binding))
    options = (
        "--adapter",
        adapter,
        "--mode",
        target,
        "--where",
        where,
        "--baseline",
        SHIPPED / f"{backend}.yaml",
    )
    sound, planted = workspace.run(*options), workspace.run(*options, PLANTED="1")
    assert sound.status == 0, sound.output
    assert (planted.status, "Regressions" in planted.output) == (1, True), planted.output[-2000:]
