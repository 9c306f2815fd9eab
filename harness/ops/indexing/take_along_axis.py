"""take_along_axis: as gather_elements, but `x` and `indices` broadcast together off the axis."""

import numpy as np

from ...dtypes import Array, Shape
from ...inputs.forms import draw_lane_read
from ...oracle import spoilers
from ...oracle.axis import AXIS
from ...oracle.op import READ_ONLY, Op, Role
from ...oracle.reading import Invalid, Reading, positions
from ...oracle.routing import Routing, take


def reference(read: Reading, x: Array, indices: Array, axis: int) -> Routing:
    at = read.axis(axis, x.ndim)
    if indices.ndim != x.ndim:
        raise Invalid("rank_mismatch")

    def resized(shape: Shape, length: Shape) -> Shape:
        return (*shape[:at], *length, *shape[at + 1 :])[: x.ndim]

    lanes = read.broadcast(x=resized(x.shape, (1,)), indices=resized(indices.shape, (1,)))
    origins = np.broadcast_to(positions(x.shape), resized(lanes, x.shape[at : at + 1]))
    indices = np.broadcast_to(indices, resized(lanes, indices.shape[at : at + 1]))
    picks = read.locate_along(origins.shape, indices, axis)
    return take(read, "x", np.append(origins, -1)[picks.reshape(-1)].reshape(picks.shape))  # -1 stays dropped


OP = Op(
    "take_along_axis",
    {"x": Role.DATA, "indices": Role.INDEX},
    reference,
    draw_lane_read,
    axes=(AXIS,),
    variants=READ_ONLY,
    spoilers=spoilers.bad_lanes(),
)
