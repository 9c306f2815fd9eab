"""The reduction mechanism: each element of the result is a function of one lane of the argument."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

import ml_dtypes
import numpy as np

from ..dtypes import Array, DType
from .bounds import Within, reshaped, summed, wider
from .formula import Formula
from .plan import Load
from .reading import Invalid, Reading

_UNDERFLOWS = 4  # roundings on the way to a slope


def reduction(
    read: Reading,
    x: Array,
    axis: int | tuple[int, ...] | None,
    keepdims: bool,
    value: Callable[[Array], Within],
    slopes: Callable[[Array], Within] | None = None,
    bends: Callable[[Array, Array], Within] | None = None,
    dtype: Callable[[DType], DType] | None = None,
) -> Formula:
    """Reduce the argument called `x` over one axis, several or all.

    The functions take a wide matrix with a row for each lane. `value(lanes)` gives a number for each lane.
    `slopes(lanes)` gives its derivative by each element, and `bends(lanes, tangents)` the derivative of
    those along the tangents. `summed` needs neither. `dtype` gives the result's from that of `x`.
    """
    named = range(x.ndim) if axis is None else axis if isinstance(axis, tuple) else (axis,)
    axes = [read.axis(one, x.ndim) for one in named]
    if len(set(axes)) < len(axes):
        raise Invalid("same_axis_twice")
    axes = axes if x.ndim else []
    order = [*(at for at in range(x.ndim) if at not in axes), *axes]
    moved, length = tuple(x.shape[at] for at in order), math.prod(x.shape[at] for at in axes)
    shape = tuple(1 if at in axes else n for at, n in enumerate(x.shape) if keepdims or at not in axes)
    read.note("several_axes", len(axes) > 1)
    read.note("empty_axis", length == 0)
    read.note("over_64_along_axis", length > 64)

    def lanes(array: Array) -> Array:
        return wider(array).transpose(order).reshape(math.prod(shape), length)

    def as_result(within: Within) -> Within:
        return reshaped(within, lambda part: part.reshape(shape))

    def times(cotangent: Array, weights: Within) -> dict[str, Within]:
        seeds = wider(cotangent).reshape(-1, 1)
        products = Within(
            seeds * weights.values, abs(seeds) * (weights.scale + bool(slopes) * abs(weights.values))
        )
        return {"x": reshaped(products, lambda part: part.reshape(moved).transpose(np.argsort(order)))}

    def slopes_of(x: Array) -> Within:
        return (
            _underflowing(slopes(lanes(x)), x.dtype, 1)
            if slopes
            else Within(np.ones((math.prod(shape), length)), 0)
        )

    def result(x: Array) -> Within:
        found = value(lanes(x))
        return replace(
            as_result(found if isinstance(found, Within) else Within(found, 0)),
            dtype=dtype(x.dtype) if dtype else x.dtype,
        )

    def gradients(cotangent: Array, x: Array) -> dict[str, Within]:
        return times(cotangent, slopes_of(x))

    def tangent(tangents: Mapping[str, Array], x: Array) -> Within:
        if not length:  # such a result need not be finite, so it has no agreed derivative
            return Within(np.zeros(shape), np.inf)
        weights, seeds = slopes_of(x), lanes(tangents["x"])
        return as_result(
            summed(weights.values * seeds, -1, (weights.scale + abs(weights.values)) * abs(seeds))
        )

    def second(cotangent: Array, tangents: Mapping[str, Array], x: Array) -> dict[str, Within]:
        assert bends
        seeds = lanes(tangents["x"])
        largest = abs(seeds).max(-1, keepdims=True, initial=1)
        return times(cotangent, _underflowing(bends(lanes(x), seeds), x.dtype, 2 * largest))

    return Formula(
        result,
        gradients if slopes or value is summed else None,
        tangent=tangent if slopes else None,
        second=second if bends else None,
        linear=value is summed,
        values_for=Load("add", max(length, 1)),
    )


def _underflowing(weights: Within, dtype: DType, factor: Array | int) -> Within:
    """A slope too small to be normal is off by whole subnormal steps, which later factors magnify."""
    floor = _UNDERFLOWS * factor * np.longdouble(ml_dtypes.finfo(dtype).smallest_normal)
    return replace(weights, scale=weights.scale + floor)
