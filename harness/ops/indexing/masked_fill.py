"""masked_fill: `value` replaces the elements of `x` where the mask is true."""

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, write


def reference(read: Reading, x: Array, mask: Array, value: Array) -> Routing:
    read.same_dtype(x, value)
    shape = read.broadcast(x=x.shape, mask=mask.shape)
    chosen = np.broadcast_to(read.mask(mask), shape)
    picks = read.assigned("value", value.shape, shape)[chosen]
    return write(read, shape, "x", np.flatnonzero(chosen), "value", picks)


def draw(draw: Draw) -> Arguments:
    x = draw.data("x")
    return {"x": x, "mask": draw.mask("mask", x.shape), "value": draw.data("value", ())}


OP = Op(
    "masked_fill",
    {"x": Role.DATA, "mask": Role.MASK, "value": Role.DATA},
    reference,
    draw,
    spoilers={
        **spoilers.bad_mask(),
        "value_shape": lambda a: {"value": np.resize(a["value"], a["x"].shape[-1] + 1)},
    },
    numbers=("value",),
)
