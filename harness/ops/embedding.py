"""embedding: the rows of the table `x` that indices of any rank name."""

from ..dtypes import Array
from ..inputs.forms import draw_slice_read
from ..oracle import spoilers
from ..oracle.op import Op, Role
from ..oracle.reading import Reading
from ..oracle.routing import Routing, take


def reference(read: Reading, x: Array, indices: Array) -> Routing:
    read.require(x.ndim == 2, "table_not_matrix")
    return take(read, "x", read.locate(x.shape, (read.index(indices),)))


OP = Op(
    "embedding",
    {"x": Role.DATA, "indices": Role.INDEX},
    reference,
    lambda draw: draw_slice_read(draw, 0),
    variants=("functional",),
    spoilers=spoilers.bad_index(lambda a: a["x"].shape[0]),
    meaningless=lambda axes, rank: rank != 2,
)
