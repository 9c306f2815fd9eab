"""where: `x` where the mask is true and `y` elsewhere, with all three broadcast."""

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...matrix.axes import DEFAULT_SHAPE
from ...oracle import spoilers
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, write


def reference(read: Reading, mask: Array, x: Array, y: Array) -> Routing:
    read.same_dtype(x, y)
    shape = read.broadcast(mask=mask.shape, x=x.shape, y=y.shape)
    chosen = np.broadcast_to(read.mask(mask), shape)
    return write(read, shape, "y", np.flatnonzero(chosen), "x", read.spread("x", x.shape, shape)[chosen])


def draw(draw: Draw) -> Arguments:
    shape = draw.shape("x", draw.shape("y") if draw.axes["number"] == "x" else DEFAULT_SHAPE)
    return {"mask": draw.mask("mask", shape), "x": draw.data("x"), "y": draw.data("y", shape)}


OP = Op(
    "where",
    {"mask": Role.MASK, "x": Role.DATA, "y": Role.DATA},
    reference,
    draw,
    spoilers={**spoilers.bad_mask(), "y_shape": spoilers.resized("y", 1)},
    numbers=("x", "y"),
)
