"""scatter_elements: each update goes to its own coordinates, with the one on `axis` taken from `indices`."""

import numpy as np

from ..dtypes import Array
from ..inputs.draw import Draw
from ..oracle import spoilers
from ..oracle.op import AXIS, INCLUDE_SELF, REDUCE, Arguments, Op, Role
from ..oracle.reading import Invalid, Reading, positions
from ..oracle.routing import Routing, write


def reference(
    read: Reading, x: Array, indices: Array, updates: Array, axis: int, reduce: str, include_self: bool
) -> Routing:
    read.same_dtype(x, updates)
    slots = read.locate_along(x.shape, indices, axis)
    if updates.ndim != indices.ndim:
        raise Invalid("rank_mismatch")
    if np.less(updates.shape, indices.shape).any():
        raise Invalid("updates_too_small")
    read.note("unused_updates", updates.shape != indices.shape)
    picks = positions(updates.shape)[(*map(slice, indices.shape), ...)]
    return write(read, x.shape, "x", slots, "updates", picks, reduce, include_self)


def draw(draw: Draw, axis: int, reduce: str, include_self: bool) -> Arguments:
    x = draw.data("x")
    indices = draw.index_along("indices", x.shape, axis)
    return {"x": x, "indices": indices, "updates": draw.data("updates", indices.shape)}


def _wider_than_x(arguments: Arguments) -> Arguments:
    other = arguments["axis"] % arguments["x"].ndim - 1
    by = arguments["x"].shape[other] + 1 - arguments["indices"].shape[other]
    return spoilers.resized("indices", by, other)(arguments) | spoilers.resized("updates", by, other)(
        arguments
    )


OP = Op(
    "scatter_elements",
    {"x": Role.DATA, "indices": Role.INDEX, "updates": Role.DATA},
    reference,
    draw,
    axes=(AXIS, REDUCE, INCLUDE_SELF),
    index_kinds=("smaller",),
    spoilers={
        **spoilers.bad_index(lambda a: a["x"].shape[a["axis"]]),
        **spoilers.bad_axis(),
        "index_rank": lambda a: {"indices": a["indices"][..., None], "updates": a["updates"][..., None]},
        "index_wider_than_x": _wider_than_x,
        "updates_too_small": spoilers.resized("updates", -1),
        "mixed_dtypes": spoilers.other_dtype("updates"),
    },
)
