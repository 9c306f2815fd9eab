"""The elementwise mechanism: each element of the result is a function of one element of each argument."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import ml_dtypes
import numpy as np

from ..dtypes import Array, DType, Shape, is_inexact
from .bounds import Within, promoted, reshaped, size_of, summed, wider
from .formula import Formula
from .plan import Load
from .reading import Reading

_PRODUCTS = 3  # roundings of a derivative beyond those of its slope


def elementwise(
    read: Reading,
    arguments: Mapping[str, Array],
    function: Callable[..., Any],
    slopes: Callable[..., Any] | None = None,
    curvatures: Callable[..., Any] | None = None,
    ulps: float = 0,
    dtype: Callable[[DType], DType] | None = None,
) -> Formula:
    """The arguments broadcast together, and the functions take them by position.

    With `ulps` of 0, `function` is called in the result's dtype and must be matched exactly. `slopes` gives
    the partial derivatives, and `curvatures` a row of second ones for each. For one argument, they give it
    bare. Write a constant one as an integer, which rounds nothing. With `ulps`, `dtype` gives the result's
    from the arguments'.
    """
    names = [name for name, x in arguments.items() if x is not None]
    shape = read.broadcast(**{name: arguments[name].shape for name in names})
    moving = [at for at, name in enumerate(names) if name != read.number]  # a number has no tangent

    def common(data: Mapping[str, Array]) -> DType:
        return promoted(*(data[name].dtype for name in names))

    def result(**data: Array) -> Any:
        if ulps:
            values = function(*(wider(data[name]) for name in names))
            return Within(values, ulps * size_of(values), dtype(common(data)) if dtype else common(data))
        return _exactly(function, [data[name].astype(common(data)) for name in names])

    def partials(of: Callable[..., Any], data: Mapping[str, Array], order: int) -> Any:
        found = of(*(wider(data[name]) for name in names))
        return found if len(names) > 1 else [found] if order == 1 else [[found]]

    def terms(weights: Sequence[Any], seeds: Sequence[Array], kind: DType) -> tuple[Array, Array | None]:
        """Each weight times its seed, stacked, and their errors."""
        products = np.stack(
            [np.broadcast_to(w * seed, shape) for w, seed in zip(weights, seeds, strict=True)]
        )
        if all(isinstance(weight, int) and abs(weight) <= 1 for weight in weights):
            return products, None
        limits = ml_dtypes.finfo(kind if is_inexact(kind) else np.float64)
        # A kernel may round a weight before it multiplies. Where that or the product overflows, all is free.
        sizes = np.stack([np.broadcast_to(abs(weight), shape) for weight in weights])
        fits = np.maximum(sizes, abs(products)) <= float(limits.max) / 2
        floors = np.stack([np.broadcast_to(abs(seed), shape) for seed in seeds]) * float(
            limits.smallest_normal
        )
        errors = (ulps + _PRODUCTS) * np.maximum(abs(products), floors)
        return np.where(fits, products, 0), np.where(fits, errors, np.inf)

    def gradients(cotangent: Array, **data: Array) -> dict[str, Within]:
        assert slopes
        return {
            name: _onto(data[name].shape, *terms([slope], [wider(cotangent)], cotangent.dtype))
            for name, slope in zip(names, partials(slopes, data, 1), strict=True)
        }

    def tangent(tangents: Mapping[str, Array], **data: Array) -> Within:
        assert slopes
        weights, seeds = partials(slopes, data, 1), [wider(tangents[names[at]]) for at in moving]
        return _onto(shape, *terms([weights[at] for at in moving], seeds, common(data)))

    def second(cotangent: Array, tangents: Mapping[str, Array], **data: Array) -> dict[str, Within]:
        assert curvatures
        seeds = [wider(cotangent) * wider(tangents[names[at]]) for at in moving]
        return {
            name: _onto(data[name].shape, *terms([row[at] for at in moving], seeds, cotangent.dtype))
            for name, row in zip(names, partials(curvatures, data, 2), strict=True)
        }

    copies = max(math.prod(shape) // max(arguments[name].size, 1) for name in names)
    return Formula(
        result,
        gradients if slopes else None,
        tangent=tangent if slopes else None,
        second=second if curvatures else None,
        values_for=Load("smooth" if ulps else "none", len(names), max(copies, 1)),
    )


def _exactly(function: Callable[..., Any], arrays: list[Array]) -> Array | Within:
    """An integer result that overflows is not defined."""
    values = np.asarray(function(*arrays))
    if values.dtype.kind not in "iu":
        return values
    try:
        true, limits = function(*(array.astype(np.longdouble) for array in arrays)), np.iinfo(values.dtype)
    except TypeError:  # it works on bits, which do not overflow
        return values
    return Within(values, np.where((true < limits.min) | (true > limits.max), np.inf, 0), values.dtype)


def _onto(own: Shape, terms: Array, errors: Array | None) -> Within:
    """The stacked terms, added up over the axes along which an argument of shape `own` is broadcast."""
    padded = (1,) * (terms.ndim - len(own)) + own
    axes = tuple(axis for axis, length in enumerate(padded) if length == 1)
    return reshaped(summed(terms, axes, errors), lambda part: part.reshape(own))
