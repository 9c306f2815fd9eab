"""index_fill: the scalar `value` fills each slice of `x` that an index names."""

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...inputs.forms import draw_slice_read
from ...oracle import spoilers
from ...oracle.axis import AXIS
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Invalid, Reading
from ...oracle.routing import Routing, write


def reference(read: Reading, x: Array, indices: Array, value: Array, axis: int) -> Routing:
    read.same_dtype(x, value)
    if value.size != 1:
        raise Invalid("value_not_scalar")
    named = read.locate_slices(x.shape, indices, axis)
    # Filling twice is no race, so the value's gradient counts a slot once. A dropped one is -1.
    slots = np.bincount(named.reshape(-1) + 1).nonzero()[0] - 1
    read.note("duplicate_index", slots.size < named.size)
    return write(read, x.shape, "x", slots, "value", np.zeros_like(slots))


def draw(draw: Draw, axis: int) -> Arguments:
    return draw_slice_read(draw, axis) | {"value": draw.data("value", ())}


OP = Op(
    "index_fill",
    {"x": Role.DATA, "indices": Role.INDEX, "value": Role.DATA},
    reference,
    draw,
    axes=(AXIS,),
    spoilers=spoilers.bad_index_or_axis(),
    numbers=("value",),
)
