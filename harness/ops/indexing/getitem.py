"""getitem: `x[key]`, as NumPy reads it."""

from ...dtypes import Array
from ...inputs import subscripts
from ...inputs.draw import Draw
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, take


def reference(read: Reading, x: Array, indices: list[Array], key: str) -> Routing:
    # Frameworks take an integer tensor of rank 0 for an integer, and so may give a view for it.
    basic = not any(index.ndim or index.dtype == bool for index in indices)
    return take(read, "x", subscripts.located(read, x, indices, key), may_alias=basic)


def draw(draw: Draw, key: str) -> Arguments:
    x = draw.data("x")
    return {"x": x, "indices": subscripts.draw_indices(draw, x.shape, key)}


OP = Op(
    "getitem",
    {"x": Role.DATA, "indices": Role.INDEX_LIST},
    reference,
    draw,
    axes=(subscripts.KEY,),
    variants=("functional",),
    index_kinds=("broadcast",),
    spoilers=subscripts.SPOILERS,
    meaningless=subscripts.meaningless,
    spell=subscripts.spell,
    spelled=("x", "key"),
)
