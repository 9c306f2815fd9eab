"""put: `values` go to positions of `x` counted in row-major order, or are added there."""

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.axis import ACCUMULATE
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Reading, positions
from ...oracle.routing import Routing, write


def reference(read: Reading, x: Array, indices: Array, values: Array, accumulate: bool) -> Routing:
    read.same_dtype(x, values)
    slots = read.locate((x.size,), (read.index(indices),))
    fits = values.size == slots.size
    picks = positions(slots.shape) if fits else read.refitted("values", (values.size,), (slots.size,))
    return write(read, x.shape, "x", slots, "values", picks, "add" if accumulate else "none")


def draw(draw: Draw, accumulate: bool) -> Arguments:
    x = draw.data("x")
    indices = draw.index("indices", x.size)
    return {"x": x, "indices": indices, "values": draw.data("values", indices.shape)}


OP = Op(
    "put",
    {"x": Role.DATA, "indices": Role.INDEX, "values": Role.DATA},
    reference,
    draw,
    axes=(ACCUMULATE,),
    spoilers=spoilers.bad_index(lambda a: a["x"].size) | spoilers.bad_updates("values"),
)
