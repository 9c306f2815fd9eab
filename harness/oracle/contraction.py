"""The contraction mechanism: sums of products, each of one element of each of two arguments."""

from collections.abc import Callable, Mapping

import numpy as np

from ..dtypes import Array
from .bounds import Within, promoted, size_of, wider
from .formula import Formula
from .plan import Load

Bilinear = Callable[[Array, Array], Array]


def contraction(
    names: tuple[str, str],
    product: Bilinear,
    by_first: Bilinear,
    by_second: Bilinear,
    terms: tuple[int, int, int],
) -> Formula:
    """`product(first, second)` is the result. The gradients are `by_first(cotangent, second)` and so on.

    `terms` are the most products that meet in one element of each of these three, none of which negates.
    """
    first, second = names

    def result(**data: Array) -> Within:
        return _sum_of(product, terms[0], (data[first], data[second]))

    def gradients(cotangent: Array, **data: Array) -> dict[str, Within]:
        return {
            first: _sum_of(by_first, terms[1], (cotangent, data[second])),
            second: _sum_of(by_second, terms[2], (cotangent, data[first])),
        }

    def tangent(tangents: Mapping[str, Array], **data: Array) -> Within:
        return _sum_of(product, terms[0], (tangents[first], data[second]), (data[first], tangents[second]))

    return Formula(
        result,
        gradients,
        tangent=tangent,
        second=lambda cotangent, tangents, **data: gradients(cotangent, **tangents),
        values_for=Load("dot", most := 2 * max(*terms, 1), most),
    )


def _sum_of(function: Bilinear, terms: int, *pairs: tuple[Array, Array]) -> Within:
    """Bounded by the same sums of the magnitudes, whatever their order."""
    dtype, wide = promoted(*(x.dtype for x in pairs[0])), [(wider(a), wider(b)) for a, b in pairs]
    values = sum(function(a, b) for a, b in wide)
    sizes = sum(function(size_of(a).astype(float), size_of(b).astype(float)) for a, b in wide)
    whole = all(((x == np.rint(x)) | np.isnan(x)).all() for pair in wide for x in pair)
    roundings = terms * len(pairs) * (2 if dtype.kind == "c" else 1)
    return Within(values, roundings * sizes, dtype, peak=sizes if whole else None)
