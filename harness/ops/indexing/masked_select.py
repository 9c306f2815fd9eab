"""masked_select: the elements of `x` where the mask is true, in order, with both broadcast."""

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.op import READ_ONLY, Arguments, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, take


def reference(read: Reading, x: Array, mask: Array) -> Routing:
    shape = read.broadcast(x=x.shape, mask=mask.shape)
    picks = read.spread("x", x.shape, shape)[np.broadcast_to(read.mask(mask), shape)]
    return take(read, "x", picks, indexed=False)


def draw(draw: Draw) -> Arguments:
    x = draw.data("x")
    return {"x": x, "mask": draw.mask("mask", x.shape)}


OP = Op(
    "masked_select",
    {"x": Role.DATA, "mask": Role.MASK},
    reference,
    draw,
    variants=READ_ONLY,
    spoilers={**spoilers.bad_mask(), "mask_too_short": spoilers.resized("mask", -1)},
)
