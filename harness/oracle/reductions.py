"""Each reduction over groups of operands, with the error that a right kernel can make in it."""

import numpy as np

from ..dtypes import Array, DType, exact_limit, is_inexact, widen
from .allowed import add_at, rounding, sum_error
from .reading import Rules

_COMPARISONS = {"max": (np.fmax, np.maximum), "min": (np.fmin, np.minimum)}  # NaN is skipped, or wins


def reduced(reduce: str, groups: Array, operands: Array, size: int, rules: Rules) -> list[Array]:
    """One wide value a group, under each convention. No group is empty."""
    terms = widen(operands)
    if reduce == "add":
        return [add_at(groups, terms, size)]
    if reduce == "mul":
        return [multiply_at(groups, terms, size)]
    if reduce == "mean":
        sums, counts = add_at(groups, terms, size), np.bincount(groups, minlength=size)
        if is_inexact(operands.dtype):
            return [sums / counts]
        return [sums // counts, np.sign(sums) * (abs(sums) // counts)]  # rounded down, or towards zero
    compare = _COMPARISONS[reduce][rules.nan_propagates]
    best = np.empty(size, terms.dtype)
    best[groups] = terms
    compare.at(best, groups, terms)
    return [best]


def reduction_error(reduce: str, groups: Array, operands: Array, size: int) -> Array:
    """The distance allowed from each value that `reduced` gives."""
    dtype, terms = operands.dtype, widen(operands)
    if reduce == "add":
        return sum_error(groups, terms, size, dtype)
    if reduce == "mean":
        return _mean_error(groups, terms, size, dtype)
    if reduce == "mul" and is_inexact(dtype):
        roundings = product_roundings(groups, terms, size, dtype)
        return rounding(abs(multiply_at(groups, terms, size)), roundings, dtype)
    return np.zeros(size)


def multiply_at(groups: Array, terms: Array, size: int) -> Array:
    products = np.ones(size, terms.dtype)
    np.multiply.at(products, groups, terms)
    return products


def product_roundings(groups: Array, terms: Array, size: int, dtype: DType) -> Array:
    """How often each group's product can round: never, if its factors are whole and it stays small."""
    inexact = multiply_at(groups, np.maximum(abs(terms), 1), size) > exact_limit(dtype)
    inexact[groups[terms != np.rint(terms)]] = True
    each = 3 if dtype.kind == "c" else 1
    return np.where(inexact, each * (np.bincount(groups, minlength=size) - 1), 0)


def _mean_error(groups: Array, terms: Array, size: int, dtype: DType) -> Array:
    if not is_inexact(dtype):  # no framework defines an integer mean whose sum overflows
        return np.where(abs(add_at(groups, terms.astype(float), size)) > exact_limit(dtype), np.inf, 0)
    counts, error = np.bincount(groups, minlength=size), sum_error(groups, terms, size, dtype)
    # A kernel may multiply by the reciprocal, which is exact only for a power of two.
    roundings = np.where((counts & (counts - 1) == 0) & (error == 0), 0, 2)
    return np.add(error / counts, rounding(abs(add_at(groups, terms, size) / counts), roundings, dtype))
