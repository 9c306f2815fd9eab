"""index_reduce: each slice of `updates` is reduced into the slice of `x` that its index names."""

from ...dtypes import Array
from ...inputs.forms import draw_slice_write
from ...oracle import spoilers
from ...oracle.axis import AXIS, INCLUDE_SELF, Axis
from ...oracle.op import Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, write_all


def reference(
    read: Reading, x: Array, indices: Array, updates: Array, axis: int, reduce: str, include_self: bool
) -> Routing:
    return write_all(read, x, read.locate_slices(x.shape, indices, axis), updates, reduce, include_self)


OP = Op(
    "index_reduce",
    {"x": Role.DATA, "indices": Role.INDEX, "updates": Role.DATA},
    reference,
    draw_slice_write,
    axes=(AXIS, Axis("reduce", "mul", ("mul", "max", "min", "mean")), INCLUDE_SELF),
    spoilers=spoilers.bad_index_or_axis() | spoilers.bad_updates(),
)
