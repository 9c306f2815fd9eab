"""index_select: the slices of `x` across `axis` that a vector of indices names."""

import numpy as np

from ...dtypes import Array
from ...inputs.forms import draw_slice_read
from ...oracle import spoilers
from ...oracle.axis import AXIS
from ...oracle.op import READ_ONLY, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, take


def reference(read: Reading, x: Array, indices: Array, axis: int) -> Routing:
    return take(read, "x", read.locate_slices(x.shape, indices, axis))


OP = Op(
    "index_select",
    {"x": Role.DATA, "indices": Role.INDEX},
    reference,
    draw_slice_read,
    axes=(AXIS,),
    variants=READ_ONLY,
    spoilers={
        **spoilers.bad_index_or_axis(),
        "index_rank": spoilers.extra_axis("indices"),
        "empty_axis": lambda a: {"x": a["x"].take([], a["axis"])},
        "empty_x": lambda a: {"x": np.empty([0] * a["x"].ndim, a["x"].dtype)},
    },
)
