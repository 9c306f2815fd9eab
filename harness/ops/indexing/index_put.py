"""index_put: `x[indices] = values` for integer and boolean index tensors, or the sum if it accumulates."""

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.axis import ACCUMULATE
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, write


def reference(read: Reading, x: Array, indices: list[Array], values: Array, accumulate: bool) -> Routing:
    read.same_dtype(x, values)
    read.require(indices, "no_index_tensors")
    slots = read.locate(x.shape, tuple(indices))
    integers = [index for index in indices if index.dtype != bool]
    read.note("mixed_index", 0 < len(integers) < len(indices))
    read.note("partial_index", sum(i.ndim if i.dtype == bool else 1 for i in indices) < x.ndim)
    if len({index.shape for index in integers}) > 1:
        read.features |= {"broadcast", "broadcast_indices"}
    picks = read.assigned("values", values.shape, slots.shape)
    return write(read, x.shape, "x", slots, "values", picks, "add" if accumulate else "none")


def draw(draw: Draw, accumulate: bool) -> Arguments:
    x = draw.data("x")
    indices = draw.index_list("indices", x.shape)
    selected = np.broadcast_shapes(*((int(i.sum()),) if i.dtype == bool else i.shape for i in indices))
    rest = x.shape[sum(i.ndim if i.dtype == bool else 1 for i in indices) :]
    return {"x": x, "indices": indices, "values": draw.data("values", (*selected, *rest))}


def _first_index_past_end(arguments: Arguments) -> Arguments:
    first, *others = arguments["indices"]
    spoil = spoilers.bad_index(lambda a: len(a["x"]))["middle_index_past_end"]
    return {"indices": [spoil(arguments | {"indices": first})["indices"], *others]}


OP = Op(
    "index_put",
    {"x": Role.DATA, "indices": Role.INDEX_LIST, "values": Role.DATA},
    reference,
    draw,
    axes=(ACCUMULATE,),
    index_kinds=("broadcast", "bool", "mixed"),
    spoilers={
        **spoilers.bad_index(lambda a: a["x"].shape[len(a["indices"]) - 1]),
        "first_index_past_end": _first_index_past_end,
        "index_shape": spoilers.resized("indices", 1),
        "too_many_indices": lambda a: {"indices": a["indices"] + [a["indices"][0] * 0] * a["x"].ndim},
        "values_too_long": spoilers.resized("values", 1),
        "values_too_short": spoilers.resized("values", -1),
        "values_rank": spoilers.extra_axis("values"),
        "mixed_dtypes": spoilers.other_dtype("values"),
    },
    meaningless=lambda axes, rank: rank < {"bool": 0, "broadcast": 2, "mixed": 2}.get(axes["index_kind"], 1),
    numbers=("values",),
)
