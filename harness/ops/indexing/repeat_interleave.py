"""repeat_interleave: each slice of `x` across `axis`, as many times in a row as its entry of `repeats`."""

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...limits import check_size
from ...oracle import spoilers
from ...oracle.axis import AXIS, counts_from_zero
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Invalid, Reading, positions
from ...oracle.routing import Routing, take

_MOST = 4  # repeats are drawn below this


def reference(read: Reading, x: Array, repeats: Array, axis: int) -> Routing:
    axis = read.axis(axis, x.ndim)
    if not x.ndim or repeats.shape not in ((), (1,), (x.shape[axis],)):
        raise Invalid("shape_mismatch")
    counts = np.broadcast_to(read.index(repeats), x.shape[axis])
    if (repeats < 0).any():
        raise Invalid("negative_repeats")
    check_size((int(counts.sum(dtype=float)), x.size // max(x.shape[axis], 1)))
    read.note("zero_repeats", not counts.all())
    read.note("broadcast", repeats.shape != counts.shape)
    return take(read, "x", positions(x.shape).repeat(counts, axis), indexed=False)


def draw(draw: Draw, axis: int) -> Arguments:
    x = draw.data("x")
    return {"x": x, "repeats": draw.index("repeats", 1 if draw.kind == "empty" else _MOST, (x.shape[axis],))}


OP = Op(
    "repeat_interleave",
    {"x": Role.DATA, "repeats": Role.INDEX},
    reference,
    draw,
    axes=(AXIS,),
    variants=("functional",),
    spoilers={
        **spoilers.bad_axis(),
        "negative_repeats": spoilers.ends_negative("repeats"),
        "repeats_too_long": spoilers.resized("repeats", 1),
        "repeats_too_short": spoilers.resized("repeats", -1),
    },
    meaningless=counts_from_zero,
)
