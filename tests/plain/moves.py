"""The differentiable steps that only move elements."""

import math

import numpy as np

from .arithmetic import lane_sums, total
from .tape import Edge, raw, record, traced


def reshape(x, shape):
    value = raw(x).reshape(shape)
    return record(value, Edge(x, lambda g: g.reshape(x.shape), lambda t: t.reshape(value.shape)))


def transpose(x, order):
    back = np.argsort(order)
    return record(
        raw(x).transpose(order), Edge(x, lambda g: raw(g).transpose(back), lambda t: raw(t).transpose(order))
    )


def expand(x, shape, conventions=""):
    """Broadcast, after dropping any extra leading axes of length 1."""
    if x.shape == shape:
        return x
    if x.ndim > len(shape):
        return expand(reshape(x, x.shape[1:]), shape) if x.shape[0] == 1 else np.broadcast_to(raw(x), shape)
    padded = (1,) * (len(shape) - x.ndim) + x.shape
    grown = tuple(axis for axis, length in enumerate(padded) if length != shape[axis])

    def pull(gradient):
        copies = np.moveaxis(raw(gradient), grown, range(-len(grown), 0))
        return lane_sums(copies.reshape(*x.shape, math.prod(shape[axis] for axis in grown)), conventions)

    return record(np.broadcast_to(raw(x), shape), Edge(x, pull, lambda t: np.broadcast_to(t, shape)))


def join(parts, axis):
    value = np.concatenate([raw(part) for part in parts], axis)
    ends = np.cumsum([part.shape[axis] for part in parts])

    def edge(part, end):
        place = (*[slice(None)] * axis, slice(end - part.shape[axis], end))

        def push(tangent):
            padded = np.zeros_like(value)
            padded[place] = tangent
            return padded

        return Edge(part, lambda g: raw(g)[place], push)

    return record(value, *map(edge, parts, ends))


def choose(mask, x, y):
    """`x` where the mask is true and `y` elsewhere, with all three broadcast."""
    value = np.where(mask, raw(x), raw(y))
    if not traced(x, y):
        return value
    zero = value.dtype.type(0)

    def inside(seed):
        return np.where(mask, seed, zero)

    def outside(seed):
        return np.where(mask, zero, seed)

    x, y = expand(x, value.shape), expand(y, value.shape)
    return record(value, Edge(x, inside, inside), Edge(y, outside, outside))


def load(x, offsets, conventions=""):
    """The elements at these row-major offsets."""

    def read(array):
        return raw(array).reshape(-1)[offsets.reshape(-1)].reshape(offsets.shape)

    def pull(gradient):
        sums = total(np.zeros(x.size, x.dtype), offsets.reshape(-1), raw(gradient).reshape(-1), conventions)
        return sums.reshape(x.shape)

    return record(read(x), Edge(x, pull, read))


def scale(x, factor):
    def times(array):
        return raw(array * x.dtype.type(factor))

    return x if factor == 1 else record(times(raw(x)), Edge(x, times, times))


def deliver(result, out):
    """The result, in `out` if there is one."""
    if out is None:
        return result
    if (out.shape, out.dtype) != (result.shape, result.dtype):
        raise ValueError(f"a result of shape {result.shape} does not fit into {out.shape}")
    if traced(result, out):  # a traced tensor is never changed: its next version stands for it
        return result
    out[...] = result
    return out
