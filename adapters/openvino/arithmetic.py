"""The arithmetic ops as nodes of OpenVINO's own operation set, which has none for logsumexp."""

from typing import Any

import numpy as np
from openvino import Node
from openvino import opset16 as ops  # noqa: F401 (expressions use it)

from opconform import Binding

from .native import NATIVE


def all_or(axis: Any, x: Node) -> Any:
    """A reduction has no word for all axes."""
    return np.array(range(len(x.shape)) if axis is None else axis, np.int64)


def _plain(op: str, name: str, tensors: str = "x") -> Binding:
    return Binding(op, f"ops.{op}({tensors})", NATIVE, api=name)


BINDINGS = (
    _plain("exp", "Exp"),
    _plain("add", "Add", "x, y"),
    Binding("sum", "ops.reduce_sum(x, all_or(axis, x), keepdims)", NATIVE, api="ReduceSum"),
    Binding("matmul", "ops.matmul(x, y, False, False)", NATIVE, api="MatMul"),
    Binding(
        "topk",
        "ops.topk(x, k, axis, 'max' if largest else 'min', 'value', 'i64').outputs()",
        NATIVE,
        api="TopK",
    ),
    Binding("concat", "ops.concat(xs, axis)", NATIVE, api="Concat"),
)
