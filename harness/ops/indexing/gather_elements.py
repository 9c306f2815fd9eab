"""gather_elements: each index reads `x` at its own coordinates, with the one on `axis` replaced."""

from ...dtypes import Array
from ...inputs.forms import draw_lane_read
from ...oracle import spoilers
from ...oracle.axis import AXIS
from ...oracle.op import READ_ONLY, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, take


def reference(read: Reading, x: Array, indices: Array, axis: int) -> Routing:
    return take(read, "x", read.locate_along(x.shape, indices, axis))


OP = Op(
    "gather_elements",
    {"x": Role.DATA, "indices": Role.INDEX},
    reference,
    draw_lane_read,
    axes=(AXIS,),
    variants=READ_ONLY,
    index_kinds=("smaller",),
    spoilers=spoilers.bad_lanes(),
)
