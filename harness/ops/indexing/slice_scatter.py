"""slice_scatter: `updates` replace `start:stop:step` along one axis of `x`."""

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.axis import AXIS, Axis
from ...oracle.op import READ_ONLY, Arguments, Op, Role
from ...oracle.reading import Invalid, Reading, along
from ...oracle.routing import Routing, write_all


def reference(
    read: Reading, x: Array, updates: Array, axis: int, start: int, stop: int, step: int
) -> Routing:
    if not step:
        raise Invalid("zero_step")
    read.note("negative_bound", min(start, stop) < 0)
    return write_all(
        read, x, read.locate(x.shape, along(read.axis(axis, x.ndim), slice(start, stop, step))), updates
    )


def draw(draw: Draw, axis: int, start: int, stop: int, step: int) -> Arguments:
    x = draw.data("x")
    return {"x": x, "updates": draw.data("updates", x[along(axis % x.ndim, slice(start, stop, step))].shape)}


OP = Op(
    "slice_scatter",
    {"x": Role.DATA, "updates": Role.DATA},
    reference,
    draw,
    axes=(AXIS, Axis("start", 0), Axis("stop", 2**31 - 1), Axis("step", 1)),
    variants=READ_ONLY,
    spoilers={
        **spoilers.bad_axis(),
        "updates_too_long": spoilers.resized("updates", 1),
        "zero_step": lambda a: {"step": 0},
    },
    meaningless=lambda axes, rank: rank == 0,
)
