"""scatter_nd: the last axis of `indices` holds coordinates in `x`, and each gets one slice of `updates`."""

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.axis import REDUCE
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, write_all


def reference(read: Reading, x: Array, indices: Array, updates: Array, reduce: str) -> Routing:
    return write_all(read, x, read.locate_tuples(x.shape, indices), updates, reduce)


def draw(draw: Draw, reduce: str) -> Arguments:
    x = draw.data("x")
    indices = draw.index_tuples("indices", x.shape)
    updates = draw.data("updates", (*indices.shape[:-1], *x.shape[indices.shape[-1] :]))
    return {"x": x, "indices": indices, "updates": updates}


OP = Op(
    "scatter_nd",
    {"x": Role.DATA, "indices": Role.INDEX, "updates": Role.DATA},
    reference,
    draw,
    axes=(REDUCE,),
    spoilers={
        **spoilers.bad_index(lambda a: a["x"].shape[a["indices"].shape[-1] - 1], tuples=True),
        "too_many_indices": spoilers.too_many_coordinates,
        **spoilers.bad_updates(),
    },
    meaningless=lambda axes, rank: rank == 0,
)
