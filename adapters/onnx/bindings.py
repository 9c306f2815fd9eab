"""Each op as an ONNX node, or as a few of them."""

from typing import Any

from opconform import Binding

from . import arithmetic
from .graph import Value, integers, node


def put(x: Value, indices: Value, values: Value, accumulate: bool) -> Value:
    flat = [node("Reshape", tensor, integers(-1)) for tensor in (x, indices, values)]
    written = node("ScatterElements", *flat, reduction="add" if accumulate else None)
    return node("Reshape", written, node("Shape", x), allowzero=1)


def getitem(x: Value, key: Any) -> Value:
    parts = key if isinstance(key, tuple) else (key,)
    steps = [1 if part.step is None else part.step for part in parts]
    # Slice has no open ends. Its specification says to give the extreme integers for them.
    far = [2**63 - 1 if step > 0 else -(2**63) for step in steps]
    starts = [~end if part.start is None else part.start for part, end in zip(parts, far, strict=True)]
    stops = [end if part.stop is None else part.stop for part, end in zip(parts, far, strict=True)]
    return node("Slice", x, *(integers(*row) for row in (starts, stops, range(len(parts)), steps)))


def masked_select(x: Value, mask: Value) -> Value:
    both = node("Expand", x, node("Shape", mask)), node("Expand", mask, node("Shape", x))
    return node("Compress", *(node("Reshape", tensor, integers(-1)) for tensor in both), axis=0)


_SCATTER = "node('Scatter', x, indices, updates, axis=axis or None)"
_REDUCTION = "reduction=None if reduce == 'none' else reduce"
_AT_ROWS = "x, node('Reshape', indices, integers(-1, 1)), updates"

BINDINGS = (
    *arithmetic.BINDINGS,
    # Scatter takes the whole model to opset 10.
    Binding("scatter_elements", _SCATTER, "spelling=alias", shares=False, api="Scatter"),
    Binding("scatter_elements", _SCATTER, "opset=9,10", api="Scatter"),
    Binding(
        "scatter_elements",
        f"node('ScatterElements', x, indices, updates, axis=axis or None, {_REDUCTION})",
        api="ScatterElements",
    ),
    Binding("scatter_nd", f"node('ScatterND', x, indices, updates, {_REDUCTION})", api="ScatterND"),
    Binding("index_copy", f"node('ScatterND', {_AT_ROWS})", composed=True, api="ScatterND"),
    Binding("index_add", f"node('ScatterND', {_AT_ROWS}, reduction='add')", composed=True, api="ScatterND"),
    Binding(
        "index_reduce", f"node('ScatterND', {_AT_ROWS}, reduction=reduce)", composed=True, api="ScatterND"
    ),
    Binding("put", put, composed=True, api="ScatterElements"),
    Binding("gather", "node('Gather', x, indices, axis=axis)", api="Gather"),
    Binding("index_select", "node('Gather', x, indices, axis=axis)", api="Gather"),
    Binding("embedding", "node('Gather', x, indices, axis=0)", api="Gather"),
    Binding("take", "node('Gather', node('Reshape', x, integers(-1)), indices)", composed=True, api="Gather"),
    Binding("gather_elements", "node('GatherElements', x, indices, axis=axis)", api="GatherElements"),
    Binding("gather_nd", "node('GatherND', x, indices, batch_dims=batch_dims or None)", api="GatherND"),
    Binding("one_hot", "node('OneHot', indices, integers(classes), integers(0, 1))", api="OneHot"),
    Binding("getitem", getitem, api="Slice"),
    Binding("compress", "node('Compress', x, mask, axis=axis)", api="Compress"),
    Binding("masked_select", masked_select, composed=True, api="Compress"),
    Binding("where", "node('Where', mask, x, y)", api="Where"),
    Binding("masked_fill", "node('Where', mask, value, x)", api="Where"),
    Binding("nonzero", "node('Transpose', node('NonZero', x))", composed=True, api="NonZero"),
)
