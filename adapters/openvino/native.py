"""Each op as a node of OpenVINO's own operation set, for shape inference and constant folding."""

from typing import Any

from openvino import Node
from openvino import opset16 as ops

from opconform import Binding

REDUCTIONS = {"none": "none", "add": "sum", "mul": "prod", "max": "max", "min": "min", "mean": "mean"}


def scatter_elements(
    x: Node, indices: Node, updates: Node, axis: int, reduce: str, include_self: bool
) -> Node:
    return ops.scatter_elements_update(x, indices, updates, axis, REDUCTIONS[reduce], include_self)


def scatter_nd(x: Node, indices: Node, updates: Node, reduce: str) -> Node:
    return ops.scatter_nd_update(x, indices, updates, REDUCTIONS[reduce])


def index_copy(x: Node, indices: Node, updates: Node, axis: int) -> Node:
    return ops.scatter_update(x, indices, updates, axis)


def slice_scatter(x: Node, updates: Node, axis: int, start: int, stop: int, step: int) -> Node:
    return ops.slice_scatter(x, updates, [start], [stop], [step], [axis])


def segment_max(x: Node, indices: Node, segments: int) -> Node:
    return ops.segment_max(x, indices, segments, "LOWEST")


def gather(x: Node, indices: Node, axis: int = 0) -> Node:
    return ops.gather(x, indices, axis)


def take(x: Node, indices: Node) -> Node:
    return ops.gather(ops.reshape(x, [-1], False), indices, 0)


def gather_elements(x: Node, indices: Node, axis: int) -> Node:
    return ops.gather_elements(x, indices, axis)


def gather_nd(x: Node, indices: Node, batch_dims: int) -> Node:
    return ops.gather_nd(x, indices, batch_dims)


def one_hot(indices: Node, classes: int) -> Node:
    return ops.one_hot(indices, classes, 1, 0, -1, "normalize")


def getitem(x: Node, key: Any) -> Node:
    parts = key if isinstance(key, tuple) else (key,)
    slices = [
        part if isinstance(part, slice) else slice(part if isinstance(part, int) else 0, 0) for part in parts
    ]
    return ops.strided_slice(
        x,
        [part.start or 0 for part in slices],
        [part.stop or 0 for part in slices],
        [1 if part.step is None else part.step for part in slices],
        begin_mask=[int(part.start is None) for part in slices],
        end_mask=[int(part.stop is None) for part in slices],
        new_axis_mask=[int(part is None) for part in parts],
        shrink_axis_mask=[int(isinstance(part, int)) for part in parts],
        ellipsis_mask=[int(part is ...) for part in parts],
    )


def where(mask: Node, x: Node, y: Node) -> Node:
    return ops.select(mask, x, y)


def masked_fill(x: Node, mask: Node, value: Node) -> Node:
    return ops.select(mask, value, x)


def nonzero(x: Node) -> Node:
    return ops.transpose(ops.non_zero(x), [1, 0])


_NATIVE = "mode=shape,fold"
BINDINGS = (
    Binding("scatter_elements", scatter_elements, _NATIVE, api="ScatterElementsUpdate"),
    Binding("scatter_nd", scatter_nd, f"{_NATIVE} reduce!=mean"),
    Binding("index_copy", index_copy, _NATIVE),
    Binding("slice_scatter", slice_scatter, _NATIVE),
    Binding("segment_reduce", segment_max, f"{_NATIVE} reduce=max index_kind=sorted,same"),
    Binding("gather", gather, _NATIVE),
    Binding("index_select", gather, _NATIVE),
    Binding("embedding", gather, _NATIVE),
    Binding("take", take, _NATIVE, composed=True),
    Binding("gather_elements", gather_elements, _NATIVE),
    Binding("gather_nd", gather_nd, _NATIVE),
    Binding("one_hot", one_hot, _NATIVE),
    Binding("getitem", getitem, _NATIVE, api="StridedSlice"),
    Binding("where", where, _NATIVE, api="Select"),
    Binding("masked_fill", masked_fill, _NATIVE, api="Select"),
    Binding("nonzero", nonzero, "mode=fold", composed=True, api="NonZero"),  # its shape depends on values
)
