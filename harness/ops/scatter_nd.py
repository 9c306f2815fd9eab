"""scatter_nd: the last axis of `indices` holds coordinates in `x`, and each gets one slice of `updates`."""

import numpy as np

from ..dtypes import Array
from ..inputs.draw import Draw
from ..oracle import spoilers
from ..oracle.op import REDUCE, Arguments, Op, Role
from ..oracle.reading import Invalid, Reading, positions
from ..oracle.routing import Routing, write


def reference(read: Reading, x: Array, indices: Array, updates: Array, reduce: str) -> Routing:
    read.same_dtype(x, updates)
    slots = read.locate_tuples(x.shape, indices)
    if updates.shape != slots.shape:
        raise Invalid("shape_mismatch")
    return write(read, x.shape, "x", slots, "updates", positions(slots.shape), reduce)


def draw(draw: Draw, reduce: str) -> Arguments:
    x = draw.data("x")
    indices = draw.index_tuples("indices", x.shape)
    updates = draw.data("updates", (*indices.shape[:-1], *x.shape[indices.shape[-1] :]))
    return {"x": x, "indices": indices, "updates": updates}


OP = Op(
    "scatter_nd",
    {"x": Role.DATA, "indices": Role.INDEX, "updates": Role.DATA},
    reference,
    draw,
    axes=(REDUCE,),
    spoilers={
        **spoilers.bad_index(lambda a: a["x"].shape[a["indices"].shape[-1] - 1]),
        "too_many_indices": lambda a: {
            "indices": np.zeros((*a["indices"].shape[:-1], a["x"].ndim + 1), a["indices"].dtype)
        },
        "updates_too_long": spoilers.resized("updates", 1),
        "updates_too_short": spoilers.resized("updates", -1, 0),
        "mixed_dtypes": spoilers.other_dtype("updates"),
    },
    meaningless=lambda axes, rank: rank == 0,
)
