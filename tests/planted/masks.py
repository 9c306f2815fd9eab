"""Wrong kernels for masked_fill, where, nonzero and compress."""

import numpy as np
from plain.kernels import compress, masked_fill, nonzero, where
from plain.tape import raw

from .fault import REVERSE, faults
from .slips import as_if_contiguous, blend, in_memory_order, through, with_gradient


def value_passes_as_a_double(x, mask, value):
    return masked_fill(x, mask, through(np.float64, value))


def zero_is_filled_by_clearing_bytes(x, mask, value):
    return masked_fill(x, mask, np.where(value == 0, value.dtype.type(0), value))


def in_place_ignores_mask_strides(x, mask, value):
    return masked_fill(x, as_if_contiguous(mask), value, x)


def backward_multiplies_by_the_mask(x, mask, value):
    result = masked_fill(x, mask, value)
    spoiled = np.broadcast_to(mask != 0, result.shape) & ~np.isfinite(raw(x))
    return with_gradient(result, lambda g: np.where(spoiled, g.dtype.type(np.nan), g))


def blends_by_arithmetic(mask, x, y):
    where(mask, x, y)
    return blend(mask, x, y)


def scalar_mask_returns_an_operand(mask, x, y):
    result = where(mask, x, y)
    return (x if mask else y) if not mask.ndim and x.shape == y.shape else result


def backward_sums_only_leading_axes(mask, x, y):
    result = where(mask, x, y)
    stretched = y.size > 1 and y.shape != result.shape[result.ndim - y.ndim :]
    return where(mask, x, with_gradient(y, np.zeros_like)) if stretched else result


def negative_zero_counts(x):
    return nonzero((x != 0) | np.signbit(x))


def nan_does_not_count(x):
    return nonzero((x > 0) | (x < 0))


def only_the_real_part_counts(x):
    return nonzero(x.real)


def only_the_low_word_counts(x):
    return nonzero(x.astype(np.int32))


def tiny_doubles_vanish(x):
    return nonzero(x.astype(np.float32))


def walks_in_memory_order(x):
    return nonzero(in_memory_order(x))


def scalar_gets_a_column(x):
    return nonzero(np.atleast_1d(x))


def short_mask_is_repeated(x, mask, axis):
    compress(x, mask, axis)
    return compress(x, np.resize(mask, x.shape[axis]), axis)


def long_mask_is_cut(x, mask, axis):
    return compress(x, mask[: x.shape[axis]] if x.ndim else mask, axis)


def empty_result_loses_its_other_axes(x, mask, axis):
    result = compress(x, mask, axis)
    return result if mask.any() else result.reshape(0)


FAULTS = (
    *faults(
        "masked_fill",
        (value_passes_as_a_double, "value", "dtype=int64 feature=wide_values"),
        (zero_is_filled_by_clearing_bytes, "value", "dtype=floats feature=negative_zero"),
        (in_place_ignores_mask_strides, "value", "variant=inplace feature=noncontiguous_mask"),
        (backward_multiplies_by_the_mask, "grad", f"{REVERSE} feature=nan_values,infinite_values"),
    ),
    *faults(
        "where",
        (blends_by_arithmetic, "value", "dtype=floats feature=special_values"),
        (scalar_mask_returns_an_operand, "alias", "feature=scalar_mask"),
        (backward_sums_only_leading_axes, "grad", f"{REVERSE} feature=grad_y feature=broadcast_y"),
    ),
    *faults(
        "nonzero",
        (negative_zero_counts, "shape", "dtype=floats feature=negative_zero"),
        (nan_does_not_count, "shape", "dtype=floats feature=nan_values"),
        (only_the_real_part_counts, "shape", "dtype=complex"),
        (only_the_low_word_counts, "shape", "dtype=int64 feature=wide_values"),
        (tiny_doubles_vanish, "shape", "dtype=float64 feature=wide_values"),
        (walks_in_memory_order, "value", "feature=noncontiguous_x"),
        (scalar_gets_a_column, "shape", "feature=scalar_x"),
    ),
    *faults(
        "compress",
        (short_mask_is_repeated, "shape", "feature=short_mask"),
        (long_mask_is_cut, "accepts_invalid", "feature=out_of_range_index"),
        (empty_result_loses_its_other_axes, "shape", "feature=nothing_selected feature!=rank_1"),
    ),
)
