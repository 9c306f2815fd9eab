"""take: the elements of `x` at positions counted in row-major order."""

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.op import READ_ONLY, Arguments, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, take


def reference(read: Reading, x: Array, indices: Array) -> Routing:
    return take(read, "x", read.locate((x.size,), (read.index(indices),)))


def draw(draw: Draw) -> Arguments:
    x = draw.data("x")
    return {"x": x, "indices": draw.index("indices", x.size)}


OP = Op(
    "take",
    {"x": Role.DATA, "indices": Role.INDEX},
    reference,
    draw,
    variants=READ_ONLY,
    spoilers={**spoilers.bad_index(lambda a: a["x"].size), "empty_x": lambda a: {"x": a["x"][:0]}},
)
