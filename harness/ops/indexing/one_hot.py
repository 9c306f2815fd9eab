"""one_hot: a new last axis of length `classes`, with an int64 one at each index and zeros elsewhere."""

import numpy as np

from ...dtypes import Array
from ...limits import check_size
from ...oracle import spoilers
from ...oracle.axis import Axis
from ...oracle.formula import Formula
from ...oracle.op import Op, Role
from ...oracle.reading import Invalid, Reading


def reference(read: Reading, indices: Array, classes: int) -> Formula:
    if classes < 1:
        raise Invalid("no_classes")
    check_size((*indices.shape, classes))
    labels = read.in_range(indices, classes)
    return Formula(lambda: (labels[..., None] == np.arange(classes)).astype(np.int64))


OP = Op(
    "one_hot",
    {"indices": Role.INDEX},
    reference,
    lambda draw, classes: {"indices": draw.index("indices", classes)},
    axes=(Axis("classes", 5),),
    variants=("functional",),
    spoilers=spoilers.bad_index(lambda a: a["classes"]),
    differentiable=False,
)
