"""diagonal_scatter: `updates` replace a diagonal of `x`, which runs along their last axis."""

from typing import Any

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.axis import Axis
from ...oracle.op import READ_ONLY, Arguments, Op, Role
from ...oracle.reading import Invalid, Reading, positions
from ...oracle.routing import Routing, write_all


def reference(read: Reading, x: Array, updates: Array, offset: int, axis1: int, axis2: int) -> Routing:
    if x.ndim < 2 or read.axis(axis1, x.ndim) == read.axis(axis2, x.ndim):
        raise Invalid("same_axis_twice")
    return write_all(read, x, positions(x.shape).diagonal(offset, axis1, axis2), updates)


def draw(draw: Draw, offset: int, axis1: int, axis2: int) -> Arguments:
    x = draw.data("x")
    return {"x": x, "updates": draw.data("updates", x.diagonal(offset, axis1, axis2).shape)}


def _meaningless(axes: Any, rank: int) -> bool:
    first, second = axes["axis1"], axes["axis2"]
    return not (-rank <= first < rank and -rank <= second < rank and (first - second) % rank)


OP = Op(
    "diagonal_scatter",
    {"x": Role.DATA, "updates": Role.DATA},
    reference,
    draw,
    axes=(Axis("offset", 0), Axis("axis1", 0), Axis("axis2", 1)),
    variants=READ_ONLY,
    spoilers={
        "axis_too_large": lambda a: {"axis2": a["x"].ndim},
        "same_axis_twice": lambda a: {"axis2": a["axis1"]},
        "updates_too_long": spoilers.resized("updates", 1),
        "updates_too_short": spoilers.resized("updates", -1),
    },
    meaningless=_meaningless,
)
