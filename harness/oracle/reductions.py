"""Each reduction over groups of operands, with the error that a right kernel can make in it."""

import numpy as np

from ..dtypes import Array, DType, exact_limit, is_inexact, widen
from .allowed import add_at, rounding, summed
from .reading import Rules


def reduced(
    reduce: str, groups: Array, operands: Array, size: int, rules: Rules
) -> tuple[list[Array], Array]:
    """One wide value a group under each convention, and the distance allowed from it. No group is empty."""
    dtype, terms = operands.dtype, widen(operands)
    if reduce == "add":
        sums, slack = summed(groups, terms, size, dtype)
        return [sums], slack
    if reduce == "mean":
        return _mean(groups, terms, size, dtype)
    if reduce == "mul":
        products = multiply_at(groups, terms, size)
        if not is_inexact(dtype):
            return [products], np.zeros(size)
        roundings = product_roundings(groups, terms, size, dtype)
        return [products], rounding(abs(products), roundings, dtype)
    compare = {"max": (np.fmax, np.maximum), "min": (np.fmin, np.minimum)}[reduce][rules.nan_propagates]
    best = np.empty(size, terms.dtype)
    best[groups] = terms
    compare.at(best, groups, terms)
    return [best], np.zeros(size)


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


def _mean(groups: Array, terms: Array, size: int, dtype: DType) -> tuple[list[Array], Array]:
    counts = np.bincount(groups, minlength=size)
    sums, slack = summed(groups, terms, size, dtype)
    if is_inexact(dtype):
        means = sums / counts
        # A kernel may multiply by the reciprocal, which is exact only for a power of two.
        roundings = np.where((counts & (counts - 1) == 0) & (slack == 0), 0, 2)
        return [means], slack / counts + rounding(abs(means), roundings, dtype)
    # Frameworks round an integer mean down or towards zero, and none defines one whose sum overflows.
    overflows = abs(add_at(groups, terms.astype(float), size)) > exact_limit(dtype)
    return [sums // counts, np.sign(sums) * (abs(sums) // counts)], np.where(overflows, np.inf, 0)
