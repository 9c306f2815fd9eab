"""index_add: `alpha` times each slice of `updates` is added to the slice of `x` that its index names."""

from dataclasses import replace
from typing import Any

from ...dtypes import Array
from ...inputs.forms import draw_slice_write
from ...oracle import spoilers
from ...oracle.axis import AXIS, SPECIAL_KINDS, Axis
from ...oracle.op import Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, write_all


def reference(read: Reading, x: Array, indices: Array, updates: Array, axis: int, alpha: int) -> Routing:
    return replace(
        write_all(read, x, read.locate_slices(x.shape, indices, axis), updates, "add"), scale=alpha
    )


def _meaningless(axes: Any, rank: int) -> bool:
    """Unsigned values cannot be scaled freely, and one that rounds or is infinite has no one result."""
    return axes["alpha"] != 1 and (
        axes["dtype"] in ("bool", "uint8") or axes["value_kind"] in ("random", *SPECIAL_KINDS)
    )


OP = Op(
    "index_add",
    {"x": Role.DATA, "indices": Role.INDEX, "updates": Role.DATA},
    reference,
    draw_slice_write,
    axes=(AXIS, Axis("alpha", 1)),
    spoilers=spoilers.bad_index_or_axis() | spoilers.bad_updates(),
    meaningless=_meaningless,
)
