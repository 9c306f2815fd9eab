"""Each op as a node of OpenVINO's own operation set, for shape inference and constant folding."""

from typing import Any

from openvino import Node
from openvino import opset16 as ops

from opconform import Binding

REDUCTIONS = {"none": "none", "add": "sum", "mul": "prod", "max": "max", "min": "min", "mean": "mean"}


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


def embedding_bag(
    x: Node, indices: Node, offsets: Node | None, weights: Node | None, reduce: str, weighted: bool
) -> Node:
    if offsets is None:
        return ops.embedding_bag_packed(x, indices, weights, REDUCTIONS[reduce])
    return ops.embedding_bag_offsets(x, indices, offsets, None, weights, REDUCTIONS[reduce])


NATIVE = "mode=shape,fold"
BINDINGS = (
    Binding(
        "scatter_elements",
        "ops.scatter_elements_update(x, indices, updates, axis, REDUCTIONS[reduce], include_self)",
        NATIVE,
        api="ScatterElementsUpdate",
    ),
    Binding(
        "scatter_nd",
        "ops.scatter_nd_update(x, indices, updates, REDUCTIONS[reduce])",
        f"{NATIVE} reduce!=mean",
        api="ScatterNDUpdate",
    ),
    Binding("index_copy", "ops.scatter_update(x, indices, updates, axis)", NATIVE, api="ScatterUpdate"),
    Binding(
        "slice_scatter",
        "ops.slice_scatter(x, updates, [start], [stop], [step], [axis])",
        NATIVE,
        api="SliceScatter",
    ),
    Binding(
        "segment_reduce",
        "ops.segment_max(x, indices, segments, 'LOWEST')",
        f"{NATIVE} reduce=max index_kind=sorted,same",
        api="SegmentMax",
    ),
    Binding("gather", "ops.gather(x, indices, axis)", NATIVE, api="Gather"),
    Binding("index_select", "ops.gather(x, indices, axis)", NATIVE, api="Gather"),
    Binding("embedding", "ops.gather(x, indices, 0)", NATIVE, api="Gather"),
    Binding("embedding_bag", embedding_bag, f"{NATIVE} reduce=add,mean", api="EmbeddingBag"),
    Binding(
        "take", "ops.gather(ops.reshape(x, [-1], False), indices, 0)", NATIVE, composed=True, api="Gather"
    ),
    Binding("gather_elements", "ops.gather_elements(x, indices, axis)", NATIVE, api="GatherElements"),
    Binding("gather_nd", "ops.gather_nd(x, indices, batch_dims)", NATIVE, api="GatherND"),
    Binding("one_hot", "ops.one_hot(indices, classes, 1, 0, -1, 'normalize')", NATIVE, api="OneHot"),
    Binding("getitem", getitem, NATIVE, api="StridedSlice"),
    Binding("where", "ops.select(mask, x, y)", NATIVE, api="Select"),
    Binding("masked_fill", "ops.select(mask, value, x)", NATIVE, api="Select"),
    # Its shape depends on values.
    Binding("nonzero", "ops.transpose(ops.non_zero(x), [1, 0])", "mode=fold", composed=True, api="NonZero"),
)
