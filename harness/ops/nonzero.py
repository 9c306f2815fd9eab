"""nonzero: one row of int64 coordinates for each element that is not zero, in row-major order."""

import numpy as np

from ..dtypes import Array
from ..oracle.formula import Formula
from ..oracle.op import READ_ONLY, Op, Role
from ..oracle.reading import Reading


def reference(read: Reading, x: Array) -> Formula:
    return Formula(lambda x: np.argwhere(x != 0))


OP = Op("nonzero", {"x": Role.DATA}, reference, variants=READ_ONLY, differentiable=False)
