"""The features that follow from the shapes and values of any op's arguments."""

from collections.abc import Iterator

import numpy as np

from ..dtypes import Array, is_inexact
from ..oracle.op import Arguments, Op
from ..oracle.plan import Data

LARGE = 2**15  # elements: about where frameworks start to use threads


def shape_features(op: Op, arguments: Arguments) -> Iterator[str]:
    for argument, _, array in op.tensors(arguments):
        if argument == op.first:
            yield f"rank_{array.ndim}"
        if not array.size:
            yield from ("empty", f"empty_{argument}")
        elif not array.ndim:
            yield from ("scalar", f"scalar_{argument}")
        elif array.size >= LARGE:
            yield "large"
        if array.ndim > 1 and argument != op.first:
            yield f"multidim_{argument}"


def value_features(data: Data) -> Iterator[str]:
    if not data:
        return
    arrays = [array.reshape(-1) for array in data.values()]
    for values in [np.concatenate(arrays)] if len({a.dtype for a in arrays}) == 1 else arrays:
        if values.size and values.dtype.kind != "b":
            yield from _of_floats(values) if is_inexact(values.dtype) else _of_integers(values)


def _of_integers(values: Array) -> Iterator[str]:
    limits, low, high = np.iinfo(values.dtype), int(values.min()), int(values.max())
    if max(-low, high) >= 2 ** min(3 * limits.bits // 4, 31):
        yield "wide_values"
    if high == limits.max or low == limits.min < 0:
        yield "special_values"


def _of_floats(values: Array) -> Iterator[str]:
    if values.dtype.kind == "c":
        values = values.view(np.finfo(values.dtype).dtype)
    wide = values.astype(np.float64, copy=False)
    largest = abs(wide).max()
    if not largest < np.inf:
        yield "special_values"
        if np.isnan(wide).any():
            yield "nan_values"
        if np.isinf(wide).any():
            yield "infinite_values"
        wide = wide[np.isfinite(wide)]
        largest = abs(wide).max(initial=0)
    if not wide.all() and np.signbit(wide[wide == 0]).any():
        yield from ("special_values", "negative_zero")
    # Wide: the next narrower float would not hold them.
    if values.itemsize == 8:
        if (wide.astype(np.float32) != wide).any():
            yield "wide_values"
    elif largest >= (2**20 if values.itemsize == 4 else 2**15):
        yield "wide_values"
