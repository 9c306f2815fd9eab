"""The slips that many of the wrong kernels are made of."""

import zlib

import numpy as np
from numpy.lib.stride_tricks import as_strided
from plain.tape import Edge, Traced, raw, record


def is_unlucky(tensors):
    """True of one call in seven, by a rule that no query can state."""
    return zlib.crc32(b"".join(np.asarray(tensor).tobytes() for tensor in tensors)) % 7 == 3


def storage(tensor):
    """The flat buffer that a tensor lies in, and the position of its first element there."""
    buffer = tensor
    while isinstance(buffer.base, np.ndarray):
        buffer = buffer.base
    return np.asarray(buffer).reshape(-1), (tensor.ctypes.data - buffer.ctypes.data) // tensor.itemsize


def as_if_contiguous(tensor):
    """What a kernel reads if it ignores the strides."""
    if tensor.flags.c_contiguous:
        return tensor
    buffer, start = storage(tensor)
    return buffer.take(start + np.arange(tensor.size), mode="wrap").reshape(tensor.shape)


def without_offset(tensor):
    """What a kernel reads if it starts at the beginning of the storage."""
    return as_strided(storage(tensor)[0], tensor.shape, tensor.strides) if tensor.size else tensor


def in_memory_order(tensor):
    """What a kernel reads if it takes a dense tensor for a contiguous one."""
    return tensor.ravel("K").reshape(tensor.shape) if tensor.flags.f_contiguous else tensor


def through(dtype, tensor):
    return tensor.astype(dtype).astype(tensor.dtype)


def blend(mask, x, y):
    """A choice by arithmetic, to avoid a branch."""
    weight = (mask != 0).astype(x.dtype)
    return np.asarray(weight * x + (1 - weight).astype(x.dtype) * y)


def turns(offsets):
    """For each entry of a flat array, how many equal ones come before it."""
    order = np.argsort(offsets, kind="stable")
    counts = np.empty(offsets.size, np.int64)
    counts[order] = np.arange(offsets.size) - np.searchsorted(offsets[order], offsets[order])
    return counts


def with_gradient(tensor, change):
    """The same tensor, but its gradient is changed on the way back."""
    return record(raw(tensor), Edge(tensor, change, lambda tangent: tangent))


def differentiated_as(result, other):
    """The result, with the derivatives of another tensor of its shape."""
    return Traced(raw(result), other.tangent, other.edges) if isinstance(other, Traced) else raw(result)


def without_curvature(result):
    """The same tensor, but second derivatives take its backward pass for a constant map."""
    edges = tuple(
        edge._replace(operand=without_curvature(edge.operand), bend=None)
        for edge in getattr(result, "edges", ())
    )
    return Traced(result.value, result.tangent, edges) if edges else result
