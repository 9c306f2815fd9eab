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
) -> Formula:
    """The arguments broadcast together, and the functions take them by position.

    With `ulps` of 0, `function` is called in the result's dtype and must be matched exactly. `slopes` gives
    the partial derivatives, and `curvatures` a row of second ones for each. For one argument, they give it
    bare. Write a constant one as an integer, which rounds nothing.
    """
    names, shape = list(arguments), read.broadcast(**{name: x.shape for name, x in arguments.items()})

    def result(**data: Array) -> Any:
        dtype = promoted(*(x.dtype for x in data.values()))
        if ulps:
            values = function(*map(wider, data.values()))
            return Within(values, ulps * size_of(values), dtype)
        values = np.asarray(function(*(x.astype(dtype) for x in data.values())))
        if values.dtype.kind not in "iu":
            return values
        true = (
            function(*(x.astype(np.longdouble) for x in data.values())) if _takes_floats(function) else values
        )
        return Within(values, np.where(true != values, np.inf, 0), values.dtype)  # overflow is not defined

    def partials(of: Callable[..., Any], data: Mapping[str, Array], order: int) -> Any:
        found = of(*map(wider, data.values()))
        return found if len(names) > 1 else [found] if order == 1 else [[found]]

    def terms(weights: Sequence[Any], seeds: Sequence[Array], dtype: DType) -> tuple[Array, Array | None]:
        """Each weight times its seed, stacked, and their errors."""
        products = np.stack(
            [np.broadcast_to(w * seed, shape) for w, seed in zip(weights, seeds, strict=True)]
        )
        if all(isinstance(weight, int) and abs(weight) <= 1 for weight in weights):
            return products, None
        limits = ml_dtypes.finfo(dtype if is_inexact(dtype) else np.float64)
        # A kernel may round a weight before it multiplies, which can underflow or overflow.
        sizes = [np.maximum(abs(weight), float(limits.smallest_normal)) for weight in weights]
        errors = [
            np.where(s > float(limits.max) / 2, np.inf, s * abs(seed))
            for s, seed in zip(sizes, seeds, strict=True)
        ]
        return products, (ulps + _PRODUCTS) * np.stack([np.broadcast_to(error, shape) for error in errors])

    def gradients(cotangent: Array, **data: Array) -> dict[str, Within]:
        assert slopes
        return {
            name: _onto(data[name].shape, *terms([slope], [wider(cotangent)], cotangent.dtype))
            for name, slope in zip(names, partials(slopes, data, 1), strict=True)
        }

    def tangent(tangents: Mapping[str, Array], **data: Array) -> Within:
        assert slopes
        dtype = promoted(*(x.dtype for x in data.values()))
        return _onto(
            shape, *terms(partials(slopes, data, 1), [wider(tangents[name]) for name in names], dtype)
        )

    def second(cotangent: Array, tangents: Mapping[str, Array], **data: Array) -> dict[str, Within]:
        assert curvatures
        seeds = [wider(cotangent) * wider(tangents[name]) for name in names]
        return {
            name: _onto(data[name].shape, *terms(row, seeds, cotangent.dtype))
            for name, row in zip(names, partials(curvatures, data, 2), strict=True)
        }

    copies = max(math.prod(shape) // max(x.size, 1) for x in arguments.values())
    return Formula(
        result,
        gradients if slopes else None,
        tangent=tangent if slopes else None,
        second=second if curvatures else None,
        values_for=Load("smooth" if ulps else "none", len(names), max(copies, 1)),
    )


def _takes_floats(function: Callable[..., Any]) -> bool:
    return not isinstance(function, np.ufunc) or any(kinds[0] == "g" for kinds in function.types)


def _onto(own: Shape, terms: Array, errors: Array | None) -> Within:
    """The stacked terms, added up over the axes along which an argument of shape `own` is broadcast."""
    padded = (1,) * (terms.ndim - len(own)) + own
    axes = tuple(axis for axis, length in enumerate(padded) if length == 1)
    return reshaped(summed(terms, axes, errors), lambda part: part.reshape(own))
