"""The differentiable steps that compute. Each rounds to the dtype of its operands."""

import math

import numpy as np

from .arithmetic import accumulator, lane_sums
from .checks import dimension, need
from .moves import expand, reshape, transpose
from .tape import Edge, raw, record, tangent_of


def cast(x, dtype):
    if x.dtype == dtype:
        return x
    return record(
        raw(x).astype(dtype), Edge(x, lambda g: raw(g).astype(x.dtype), lambda t: raw(t).astype(dtype))
    )


def working(x, conventions):
    """The tensor in the dtype that a kernel computes in."""
    return cast(x, accumulator(x.dtype, conventions))


def common_dtype(x, y):
    """NumPy's promotion, which knows of no type that holds both float16 and bfloat16."""
    if x.dtype == y.dtype:
        return x.dtype
    return np.result_type(*(np.float32 if one.dtype.name == "bfloat16" else one.dtype for one in (x, y)))


def _broadcast(x, y, conventions):
    need(x.dtype == y.dtype, "the dtypes differ")
    shape = np.broadcast_shapes(x.shape, y.shape)
    return expand(x, shape, conventions), expand(y, shape, conventions)


def plus(x, y, conventions=""):
    x, y = _broadcast(x, y, conventions)
    return record(raw(raw(x) + raw(y)), Edge(x, raw, raw), Edge(y, raw, raw))


def times(x, y, conventions=""):
    x, y = _broadcast(x, y, conventions)

    def edge(operand, other):
        def scaled(seed):
            return raw(seed) * raw(other)

        return Edge(operand, scaled, scaled, lambda g: raw(g) * tangent_of(other))

    return record(raw(raw(x) * raw(y)), edge(x, y), edge(y, x))


def exponential(x):
    value = raw(np.exp(raw(x)))

    def scaled(seed):
        return raw(seed) * value

    return record(value, Edge(x, scaled, scaled, lambda g: scaled(raw(g) * tangent_of(x))))


def logarithm(x):
    def scaled(seed):
        return raw(seed) / raw(x)

    return record(raw(np.log(raw(x))), Edge(x, scaled, scaled, lambda g: -scaled(g) * scaled(tangent_of(x))))


def summed(x, conventions=""):
    """Over the last axis."""
    return record(
        lane_sums(raw(x), conventions),
        Edge(
            x,
            lambda g: np.broadcast_to(raw(g)[..., None], x.shape),
            lambda t: lane_sums(raw(t), conventions),
        ),
    )


def in_lanes(x, axis, keepdims):
    """The tensor in the shape of its reduction, with one more axis that holds what is reduced."""
    named = range(x.ndim) if axis is None else np.atleast_1d(axis).tolist()
    axes = sorted(dimension(one, x) for one in named)
    need(len({*axes}) == len(axes), "an axis is named twice")
    others = [at for at in range(x.ndim) if at not in axes]
    shape = [1 if at in axes else n for at, n in enumerate(x.shape) if keepdims or at in others]
    return reshape(transpose(x, others + axes), (*shape, math.prod(x.shape[at] for at in axes)))
