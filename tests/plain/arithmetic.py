"""Arithmetic on flat arrays, one operation after another and in the tensor's own dtype."""

import numpy as np

# Each departs from the default in a way that is just as right.
CONVENTIONS = (
    "first_writer",  # wins a race, in place of the last
    "every_writer_gradient",  # in place of the winner's alone
    "one_tie_winner",  # in place of an even split
    "reversed_order",  # of the terms of a sum, and of equal elements in a ranking
    "wide_accumulator",
    "truncated_mean",  # of integers, in place of rounding down
)


def _widest(dtype):
    return {"b": bool, "i": np.int64, "u": np.int64, "c": np.complex128}.get(dtype.kind, np.float64)


def accumulator(dtype, conventions):
    return _widest(dtype) if "wide_accumulator" in conventions else dtype


def lane_sums(array, conventions):
    """Over the last axis."""
    if not array.shape[-1]:
        return np.zeros(array.shape[:-1], array.dtype)
    terms = array[..., ::-1] if "reversed_order" in conventions else array
    running = np.add.accumulate(terms, -1, accumulator(array.dtype, conventions))
    return running[..., -1].astype(array.dtype)


def fold(operation, start, offsets, values, conventions):
    """`start`, with each value combined into the element at its offset."""
    if "reversed_order" in conventions:
        offsets, values = offsets[::-1], values[::-1]
    dtype = accumulator(start.dtype, conventions)
    running = start.astype(dtype)
    operation.at(running, offsets, values.astype(dtype, copy=False))
    return running.astype(start.dtype, copy=False)


def total(start, offsets, values, conventions):
    return fold(np.add, start, offsets, values, conventions)


def divide(sums, counts, conventions):
    wide = sums.astype(_widest(sums.dtype))
    if sums.dtype.kind in "iu":
        inexact_negative = (wide < 0) & (wide % counts != 0)
        return (wide // counts + (inexact_negative & ("truncated_mean" in conventions))).astype(sums.dtype)
    return (wide * (1 / counts) if "wide_accumulator" in conventions else wide / counts).astype(sums.dtype)


def winners(offsets, size, conventions):
    """Which of the writes to these offsets are left standing."""
    turns = np.arange(offsets.size)
    first = "first_writer" in conventions
    owners = np.full(size, offsets.size if first else -1)
    (np.minimum if first else np.maximum).at(owners, offsets, turns)
    return owners[offsets] == turns


def other_factors(offsets, values, tangents):
    """For each value, the product of the others at its offset, and the tangent of that product."""
    order = np.argsort(offsets, kind="stable")
    before, before_tangent = _earlier_factors(order, offsets, values, tangents)
    after, after_tangent = _earlier_factors(order[::-1], offsets, values, tangents)
    return before * after, before * after_tangent + before_tangent * after


def _earlier_factors(order, offsets, values, tangents):
    """An exclusive scan by doubling, within each run of equal offsets."""
    runs, product, slope = offsets[order], np.ones_like(values), np.zeros_like(values)
    at = np.flatnonzero(runs[1:] == runs[:-1]) + 1
    product[at], slope[at] = values[order[at - 1]], tangents[order[at - 1]]
    reach = 1
    while at.size:
        slope[at] = slope[at] * product[at - reach] + product[at] * slope[at - reach]
        product[at] = product[at] * product[at - reach]
        reach *= 2
        at = np.flatnonzero(runs[reach:] == runs[:-reach]) + reach
    back = np.argsort(order)
    return product[back], slope[back]
