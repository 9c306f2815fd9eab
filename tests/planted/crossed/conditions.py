"""What the fast paths test their arguments for, and how they reach memory outside a view."""

import ml_dtypes
import numpy as np
from plain.addressing import strides_of
from plain.tape import raw

from ..slips import storage

GRID_LIMIT = 2**16 - 1


def is_number(value):
    return isinstance(value, bool | int | float | complex)


def as_tensor(value, like, shape=()):
    """A Python number as a tensor with the dtype of another. A tensor stays as it is."""
    return np.broadcast_to(np.asarray(value, like.dtype), shape) if is_number(value) else value


def is_half(tensor):
    return tensor.dtype.name in ("float16", "bfloat16")


def is_packed(tensor):
    return raw(tensor).flags.c_contiguous


def is_permuted(tensor):
    """Whether the axes lie in memory in another order than their own."""
    steps = [step for step, n in zip(raw(tensor).strides, tensor.shape, strict=True) if step and n > 1]
    return steps != sorted(steps, reverse=True)


def is_misaligned(tensor):
    """Whether it is contiguous, but starts between two 16-byte vectors of its buffer."""
    return tensor.size > 0 and is_packed(tensor) and storage(tensor)[1] * tensor.itemsize % 16 > 0


def is_expanded(tensor, axis):
    return tensor.size > 0 and tensor.shape[axis] > 1 and raw(tensor).strides[axis] == 0


def is_inner(axis, tensor):
    """Whether a valid axis is another than the first."""
    return tensor.ndim > 1 and axis % tensor.ndim > 0


def is_last(axis, tensor):
    return tensor.ndim < 2 or axis % tensor.ndim == tensor.ndim - 1


def odd_unit_stride(tensor):
    """The stride, in elements, of an axis of length 1 where it is not the usual one. Otherwise None."""
    for length, stride, usual in zip(tensor.shape, tensor.strides, strides_of(tensor.shape), strict=True):
        if length == 1 and stride != usual * tensor.itemsize:
            return stride // tensor.itemsize
    return None


def specials(*tensors):
    """The kinds of special value that occur in tensors of floats or of signed integers."""
    found = set()
    for tensor in map(raw, tensors):
        if tensor.dtype.kind == "i":
            limits = np.iinfo(tensor.dtype)
            kinds = {"largest": tensor == limits.max, "lowest": tensor == limits.min}
        else:
            limits, wide = ml_dtypes.finfo(tensor.dtype), tensor.astype(np.float64)
            kinds = {
                "nan": np.isnan(wide),
                "inf": wide == np.inf,
                "-inf": wide == -np.inf,
                "-0": (wide == 0) & np.signbit(wide),
                "largest": wide == float(limits.max),
                "lowest": wide == float(limits.min),
                "subnormal": (wide != 0) & (np.abs(wide) < float(limits.tiny)),
            }
        found |= {kind for kind, present in kinds.items() if present.any()}
    return found


def places(tensor):
    """For each element, its position in the buffer."""
    found = np.full(tensor.shape, storage(tensor)[1])
    for steps, stride in zip(np.indices(tensor.shape, sparse=True), tensor.strides, strict=True):
        found += steps * (stride // tensor.itemsize)
    return found


def spill(tensor, positions, value=0):
    """Write to those of these positions in the buffer that are no part of the view."""
    buffer, outside = storage(tensor)[0], np.setdiff1d(positions, places(tensor))
    buffer[outside[(outside >= 0) & (outside < buffer.size)]] = value
