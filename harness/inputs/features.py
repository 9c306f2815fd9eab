"""The features that follow from the shapes and values of any op's arguments."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from ..blobs import Blob
from ..dtypes import DTYPES, Array, is_inexact
from ..oracle.op import Op

LARGE = 2**15  # elements: about where frameworks start to use threads
NONE = frozenset[str]()
_KEPT_BYTES = 2048


def shape_features(op: Op, tensors: Sequence[tuple[str, str, Array]]) -> Iterator[str]:
    for argument, _, array in tensors:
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


@lru_cache(maxsize=2**14)
def joined(some: frozenset[str], others: frozenset[str]) -> frozenset[str]:
    """The union. There are few distinct ones, so cells share them, and each is hashed once."""
    return some | others


def value_features(data: Sequence[Blob]) -> frozenset[str]:
    dtypes, _, contents = zip(*data, strict=False) if data else ((), (), ())
    if len(set(dtypes)) == 1 and sum(map(len, contents)) <= _KEPT_BYTES:
        return _kept(dtypes[0], b"".join(contents))  # many problems have the same values
    return NONE.union(*map(_of_values, dtypes, contents))


def _of_values(dtype: str, content: bytes) -> frozenset[str]:
    values = np.frombuffer(content, DTYPES.get(dtype, dtype))
    if not values.size or values.dtype.kind == "b":
        return NONE
    return frozenset(_of_floats(values) if is_inexact(values.dtype) else _of_integers(values))


_kept = lru_cache(maxsize=4096)(_of_values)


def _of_integers(values: Array) -> Iterator[str]:
    limits, low, high = np.iinfo(values.dtype), int(values.min()), int(values.max())
    if max(-low, high) >= 2 ** min(3 * limits.bits // 4, 31):
        yield "wide_values"
    if high == limits.max or low == limits.min < 0:
        yield "special_values"


def _of_floats(values: Array) -> Iterator[str]:
    if values.dtype.kind == "c":
        values = values.view(np.finfo(values.dtype).dtype)
    wide = values if values.itemsize > 2 else values.astype(np.float32)
    largest = abs(wide).max()
    if not largest < np.inf:
        yield "special_values"
        if np.isnan(wide).any():
            yield "nan_values"
        if np.isinf(wide).any():
            yield "infinite_values"
        wide = wide[np.isfinite(wide)]
        largest = abs(wide).max(initial=0)
    if np.count_nonzero(wide) < wide.size and np.signbit(wide[wide == 0]).any():
        yield from ("special_values", "negative_zero")
    # Wide: the next narrower float would not hold them.
    if values.itemsize == 8:
        if (wide.astype(np.float32) != wide).any():
            yield "wide_values"
    elif largest >= (2**20 if values.itemsize == 4 else 2**15):
        yield "wide_values"
