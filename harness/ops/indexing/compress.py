"""compress: the slices across `axis` that a vector mask selects. A short mask ends in false."""

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.axis import AXIS
from ...oracle.op import READ_ONLY, Arguments, Op, Role
from ...oracle.reading import Invalid, Reading, along
from ...oracle.routing import Routing, take


def reference(read: Reading, x: Array, mask: Array, axis: int) -> Routing:
    axis = read.axis(axis, x.ndim)
    if mask.ndim != 1 or not x.ndim:
        raise Invalid("rank_mismatch")
    read.note("short_mask", mask.size < x.shape[axis])
    return take(read, "x", read.locate(x.shape, along(axis, np.flatnonzero(read.mask(mask)))), indexed=False)


def draw(draw: Draw, axis: int) -> Arguments:
    x = draw.data("x")
    return {"x": x, "mask": draw.mask("mask", (x.shape[axis],))}


OP = Op(
    "compress",
    {"x": Role.DATA, "mask": Role.MASK},
    reference,
    draw,
    axes=(AXIS,),
    variants=READ_ONLY,
    spoilers={
        **spoilers.bad_axis(),
        "mask_too_long": spoilers.changed("mask", lambda mask: np.append(mask, mask.dtype.type(1))),
        "mask_rank": spoilers.extra_axis("mask"),
    },
    meaningless=lambda axes, rank: rank == 0 or axes["mask_kind"] in ("lower_rank", "scalar", "larger"),
)
