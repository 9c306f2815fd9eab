"""Each op as an ONNX node, or as a few of them."""

from typing import Any

from opconform import Binding

from .graph import Value, integers, node


def scatter_elements(x: Value, indices: Value, updates: Value, axis: int, reduce: str) -> Value:
    reduction = None if reduce == "none" else reduce
    return node("ScatterElements", x, indices, updates, axis=axis or None, reduction=reduction)


def scatter(x: Value, indices: Value, updates: Value, axis: int) -> Value:
    return node("Scatter", x, indices, updates, axis=axis or None)


def scatter_nd(x: Value, indices: Value, updates: Value, reduce: str) -> Value:
    return node("ScatterND", x, indices, updates, reduction=None if reduce == "none" else reduce)


def index_copy(x: Value, indices: Value, updates: Value) -> Value:
    return node("ScatterND", x, node("Reshape", indices, integers(-1, 1)), updates)


def index_add(x: Value, indices: Value, updates: Value) -> Value:
    return node("ScatterND", x, node("Reshape", indices, integers(-1, 1)), updates, reduction="add")


def index_reduce(x: Value, indices: Value, updates: Value, reduce: str) -> Value:
    return node("ScatterND", x, node("Reshape", indices, integers(-1, 1)), updates, reduction=reduce)


def put(x: Value, indices: Value, values: Value, accumulate: bool) -> Value:
    flat = [node("Reshape", tensor, integers(-1)) for tensor in (x, indices, values)]
    written = node("ScatterElements", *flat, reduction="add" if accumulate else None)
    return node("Reshape", written, node("Shape", x), allowzero=1)


def gather(x: Value, indices: Value, axis: int = 0) -> Value:
    return node("Gather", x, indices, axis=axis)


def take(x: Value, indices: Value) -> Value:
    return node("Gather", node("Reshape", x, integers(-1)), indices)


def gather_elements(x: Value, indices: Value, axis: int) -> Value:
    return node("GatherElements", x, indices, axis=axis)


def gather_nd(x: Value, indices: Value, batch_dims: int) -> Value:
    return node("GatherND", x, indices, batch_dims=batch_dims or None)


def one_hot(indices: Value, classes: int) -> Value:
    return node("OneHot", indices, integers(classes), integers(0, 1))


def getitem(x: Value, key: Any) -> Value:
    parts = key if isinstance(key, tuple) else (key,)
    steps = [1 if part.step is None else part.step for part in parts]
    # Slice has no open ends. Its specification says to give the extreme integers for them.
    far = [2**63 - 1 if step > 0 else -(2**63) for step in steps]
    starts = [~end if part.start is None else part.start for part, end in zip(parts, far, strict=True)]
    stops = [end if part.stop is None else part.stop for part, end in zip(parts, far, strict=True)]
    return node("Slice", x, *(integers(*row) for row in (starts, stops, range(len(parts)), steps)))


def compress(x: Value, mask: Value, axis: int) -> Value:
    return node("Compress", x, mask, axis=axis)


def masked_select(x: Value, mask: Value) -> Value:
    both = node("Expand", x, node("Shape", mask)), node("Expand", mask, node("Shape", x))
    return node("Compress", *(node("Reshape", tensor, integers(-1)) for tensor in both), axis=0)


def where(mask: Value, x: Value, y: Value) -> Value:
    return node("Where", mask, x, y)


def masked_fill(x: Value, mask: Value, value: Value) -> Value:
    return node("Where", mask, value, x)


def nonzero(x: Value) -> Value:
    return node("Transpose", node("NonZero", x))


BINDINGS = (
    Binding("scatter_elements", scatter, "spelling=alias", shares=False),  # it takes the model to opset 10
    Binding("scatter_elements", scatter, "opset=9,10"),
    Binding("scatter_elements", scatter_elements),
    Binding("scatter_nd", scatter_nd, api="ScatterND"),
    Binding("index_copy", index_copy, composed=True, api="ScatterND"),
    Binding("index_add", index_add, composed=True, api="ScatterND"),
    Binding("index_reduce", index_reduce, composed=True, api="ScatterND"),
    Binding("put", put, composed=True),
    Binding("gather", gather, api="Gather"),
    Binding("index_select", gather, api="Gather"),
    Binding("embedding", gather, api="Gather"),
    Binding("take", take, composed=True, api="Gather"),
    Binding("gather_elements", gather_elements),
    Binding("gather_nd", gather_nd),
    Binding("one_hot", one_hot),
    Binding("getitem", getitem),
    Binding("compress", compress),
    Binding("masked_select", masked_select, composed=True),
    Binding("where", where),
    Binding("masked_fill", masked_fill),
    Binding("nonzero", nonzero, composed=True),
)
