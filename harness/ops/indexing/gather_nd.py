"""gather_nd: each row of `indices` holds coordinates in `x`, after `batch_dims` axes that both share."""

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.axis import Axis
from ...oracle.op import READ_ONLY, Arguments, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, take


def reference(read: Reading, x: Array, indices: Array, batch_dims: int) -> Routing:
    return take(read, "x", read.locate_tuples(x.shape, indices, batch_dims))


def draw(draw: Draw, batch_dims: int) -> Arguments:
    x = draw.data("x")
    return {"x": x, "indices": draw.index_tuples("indices", x.shape[batch_dims:], x.shape[:batch_dims])}


OP = Op(
    "gather_nd",
    {"x": Role.DATA, "indices": Role.INDEX},
    reference,
    draw,
    axes=(Axis("batch_dims", 0),),
    variants=READ_ONLY,
    spoilers={
        **spoilers.bad_index(
            lambda a: a["x"].shape[a["batch_dims"] + a["indices"].shape[-1] - 1], tuples=True
        ),
        "too_many_indices": spoilers.too_many_coordinates,
    },
    meaningless=lambda axes, rank: rank <= axes["batch_dims"],
)
