"""Results that a kernel must round: a reference computed wider, and how far from it a right one can be."""

from dataclasses import KW_ONLY, dataclass
from typing import Any

import ml_dtypes
import numpy as np

from ..dtypes import DTYPES, Array, DType, epsilon, exact_limit, is_inexact, smallest, widen
from .allowed import Allowed

_UNDERFLOWS = 4  # steps of the smallest subnormal number, for the roundings that `scale` cannot count


def wider(array: Array) -> Array:
    """The same numbers with more precision than their dtype has, in which to compute a reference."""
    if array.dtype == np.float64:
        return array.astype(np.longdouble)
    return array.astype(np.clongdouble) if array.dtype == np.complex128 else widen(array)


def promoted(*dtypes: DType) -> DType:
    """As the array API standard promotes within a kind, with both half types below float32."""
    if len(set(dtypes)) == 1:
        return dtypes[0]
    return np.result_type(*(DTYPES["float32"] if dtype == DTYPES["bfloat16"] else dtype for dtype in dtypes))


def size_of(array: Array) -> Array:
    """A magnitude that bounds both parts of any complex product."""
    return np.asarray(abs(array.real) + abs(array.imag) if array.dtype.kind == "c" else abs(array))


@dataclass(frozen=True)
class Within:
    """A kernel may be off from `values` by `scale` times the epsilon of its dtype, and by any if that is inf.

    So a scale of `3 * abs(values)` is three units in the last place, at their widest.
    """

    values: Any
    scale: Any
    dtype: Any = None  # by default that of the first data argument, or for a gradient that of its own
    _: KW_ONLY
    peak: Any = None  # of a sum of whole numbers: no partial sum is larger, so it is exact if this fits

    def allowed(self, dtype: DType) -> Allowed:
        dtype = np.dtype(self.dtype or dtype)
        values = np.asarray(self.values)
        if np.broadcast_shapes(np.shape(self.scale), values.shape) != values.shape:
            raise ValueError(f"a scale of shape {np.shape(self.scale)} does not fit values of {values.shape}")
        return Allowed(values.astype(dtype), lambda: self._slack(values, dtype).reshape(-1))

    def _slack(self, values: Array, dtype: DType) -> Array:
        scale = np.broadcast_to(self.scale, values.shape)
        if not is_inexact(dtype):
            return np.where(np.isposinf(scale), np.inf, 0)
        size = np.maximum(abs(values.real), abs(values.imag))
        slack = epsilon(dtype) * (scale + size / 2) + _UNDERFLOWS * smallest(dtype)
        inexact = (scale > 0) & np.isfinite(values)
        if self.peak is not None:
            inexact &= ~(self.peak <= exact_limit(dtype))
        # So near to the largest number, a right kernel may overflow or not.
        slack = np.where(abs(size - float(ml_dtypes.finfo(dtype).max)) <= slack, np.inf, slack)
        return np.where(inexact, slack, 0).astype(np.float64)


def summed(terms: Array, axis: Any = -1, scale: Any = None) -> Within:
    """The sum of wide terms in any order, each of which may itself be off by `scale`."""
    sums, sizes = terms.sum(axis), size_of(terms).sum(axis)
    additions = max(terms.size // max(sums.size, 1) - 1, 0)
    if scale is not None:
        return Within(sums, additions * sizes + np.broadcast_to(scale, terms.shape).sum(axis))
    one_signed = sizes if terms.dtype.kind == "c" else (sizes + abs(sums)) / 2
    return Within(
        sums, additions * sizes, peak=np.where((terms == np.rint(terms)).all(axis), one_signed, np.inf)
    )


def reshaped(within: Within, change: Any) -> Within:
    """With the same change of shape made to each of its arrays."""
    shape = np.shape(within.values)
    values, scale, peak = (
        part if part is None else change(np.broadcast_to(part, shape))
        for part in (within.values, within.scale, within.peak)
    )
    return Within(values, scale, within.dtype, peak=peak)
