"""gather: the slices of `x` across `axis` that indices of any rank name, whose axes replace that one."""

from ...dtypes import Array
from ...inputs.forms import draw_slice_read
from ...oracle import spoilers
from ...oracle.axis import AXIS
from ...oracle.op import READ_ONLY, Op, Role
from ...oracle.reading import Reading, along
from ...oracle.routing import Routing, take


def reference(read: Reading, x: Array, indices: Array, axis: int) -> Routing:
    return take(read, "x", read.locate(x.shape, along(read.axis(axis, x.ndim), read.index(indices))))


OP = Op(
    "gather",
    {"x": Role.DATA, "indices": Role.INDEX},
    reference,
    draw_slice_read,
    axes=(AXIS,),
    variants=READ_ONLY,
    spoilers=spoilers.bad_index_or_axis(),
    meaningless=lambda axes, rank: rank == 0,
)
