"""select_scatter: `updates` replace the slice of `x` at one `index` along an axis."""

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.axis import AXIS, Axis
from ...oracle.op import READ_ONLY, Arguments, Op, Role
from ...oracle.reading import Reading, along
from ...oracle.routing import Routing, write_all


def reference(read: Reading, x: Array, updates: Array, axis: int, index: int) -> Routing:
    return write_all(read, x, read.locate(x.shape, along(read.axis(axis, x.ndim), index)), updates)


def draw(draw: Draw, axis: int, index: int) -> Arguments:
    x, axis = draw.data("x"), axis % len(draw.shape("x"))
    return {"x": x, "updates": draw.data("updates", (*x.shape[:axis], *x.shape[axis + 1 :]))}


OP = Op(
    "select_scatter",
    {"x": Role.DATA, "updates": Role.DATA},
    reference,
    draw,
    axes=(AXIS, Axis("index", 0)),
    variants=READ_ONLY,
    spoilers={
        **spoilers.bad_axis(),
        "index_past_end": lambda a: {"index": a["x"].shape[a["axis"]]},
        "index_before_start": lambda a: {"index": -a["x"].shape[a["axis"]] - 1},
        "updates_too_long": spoilers.resized("updates", 1),
    },
    meaningless=lambda axes, rank: rank == 0,
)
