"""nonzero: one row of int64 coordinates for each element that is not zero, in row-major order."""

import ml_dtypes
import numpy as np

from ...dtypes import Array, is_inexact
from ...oracle.formula import Formula
from ...oracle.op import READ_ONLY, Op, Role
from ...oracle.reading import Reading


def reference(read: Reading, x: Array) -> Formula:
    if read.rules.subnormal_is_zero and is_inexact(x.dtype):
        return Formula(lambda x: np.argwhere(~(abs(x) < ml_dtypes.finfo(x.dtype).smallest_normal)))
    return Formula(lambda x: np.argwhere(x != 0))


OP = Op("nonzero", {"x": Role.DATA}, reference, variants=READ_ONLY, differentiable=False)
