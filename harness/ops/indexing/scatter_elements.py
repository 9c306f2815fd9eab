"""scatter_elements: each update goes to its own coordinates, with the one on `axis` taken from `indices`."""

from operator import lt

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.axis import AXIS, INCLUDE_SELF, REDUCE
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Invalid, Reading, positions
from ...oracle.routing import Routing, write


def reference(
    read: Reading, x: Array, indices: Array, updates: Array, axis: int, reduce: str, include_self: bool
) -> Routing:
    read.same_dtype(x, updates)
    slots = read.locate_along(x.shape, indices, axis)
    if read.number == "updates":
        picks = np.zeros_like(slots)
    elif updates.ndim != indices.ndim:
        raise Invalid("rank_mismatch")
    elif any(map(lt, updates.shape, indices.shape)):
        picks = read.refitted("updates", updates.shape, indices.shape, "updates_too_small")
    else:
        read.note("unused_updates", updates.shape != indices.shape)
        picks = np.asarray(positions(updates.shape)[tuple(map(slice, indices.shape))])
    return write(read, x.shape, "x", slots, "updates", picks, reduce, include_self)


def draw(draw: Draw, axis: int, reduce: str, include_self: bool) -> Arguments:
    x = draw.data("x")
    indices = draw.index_along("indices", x.shape, axis)
    return {"x": x, "indices": indices, "updates": draw.data("updates", indices.shape)}


OP = Op(
    "scatter_elements",
    {"x": Role.DATA, "indices": Role.INDEX, "updates": Role.DATA},
    reference,
    draw,
    axes=(AXIS, REDUCE, INCLUDE_SELF),
    index_kinds=("smaller",),
    spoilers={
        **spoilers.bad_index_or_axis(),
        "index_rank": lambda a: {"indices": a["indices"][..., None], "updates": a["updates"][..., None]},
        "index_wider_than_x": spoilers.wider_than_x("indices", "updates"),
        "updates_too_small": spoilers.resized("updates", -1),
        "mixed_dtypes": spoilers.other_dtype("updates"),
    },
    numbers=("updates",),
)
