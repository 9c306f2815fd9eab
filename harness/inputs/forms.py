"""The `draw` functions that several ops share."""

from ..oracle.op import Arguments
from .draw import Draw


def draw_slice_read(draw: Draw, axis: int, **others: object) -> Arguments:
    """`x`, and indices into one of its axes."""
    x = draw.data("x")
    return {
        "x": x,
        "indices": draw.index("indices", x.shape[axis]) if x.ndim else draw.index("indices", 1, (1,)),
    }


def draw_slice_write(draw: Draw, axis: int, **others: object) -> Arguments:
    """As `draw_slice_read`, with a slice of updates for each index."""
    arguments = draw_slice_read(draw, axis)
    shape = list(arguments["x"].shape)
    if shape:
        shape[axis] = arguments["indices"].size
    return arguments | {"updates": draw.data("updates", tuple(shape))}


def draw_lane_read(draw: Draw, axis: int) -> Arguments:
    """`x`, and indices of its rank."""
    x = draw.data("x")
    return {"x": x, "indices": draw.index_along("indices", x.shape, axis)}
