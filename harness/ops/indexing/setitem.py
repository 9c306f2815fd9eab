"""setitem: `x` after `x[key] = values`, as NumPy reads it."""

from ...dtypes import Array
from ...inputs import subscripts
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import REFERENCE, Invalid, Reading
from ...oracle.routing import Routing, write


def reference(read: Reading, x: Array, indices: list[Array], values: Array, key: str) -> Routing:
    read.same_dtype(x, values)
    slots = subscripts.located(read, x, indices, key)
    return write(read, x.shape, "x", slots, "values", read.assigned("values", values.shape, slots.shape))


def draw(draw: Draw, key: str) -> Arguments:
    x = draw.data("x")
    indices = subscripts.draw_indices(draw, x.shape, key)
    try:
        shape = subscripts.located(Reading(REFERENCE), x, indices, key).shape
    except Invalid:  # the reference will say why
        shape = ()
    return {"x": x, "indices": indices, "values": draw.data("values", shape)}


OP = Op(
    "setitem",
    {"x": Role.DATA, "indices": Role.INDEX_LIST, "values": Role.DATA},
    reference,
    draw,
    axes=(subscripts.KEY,),
    variants=("functional", "inplace"),
    index_kinds=("broadcast",),
    spoilers={
        **subscripts.SPOILERS,
        "values_too_long": spoilers.resized("values", 1),
        "values_rank": spoilers.extra_axis("values"),
    },
    meaningless=subscripts.meaningless,
    spell=subscripts.spell,
    spelled=("x", "values", "key"),
    numbers=("values",),
)
