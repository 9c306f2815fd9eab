"""Wrong kernels for the ops that compute, sort or join."""

import numpy as np
from plain import kernels as plain
from plain.calculus import cast, exponential, logarithm, summed
from plain.tape import raw

from .fault import HALF, REVERSE, faults
from .slips import as_if_contiguous, differentiated_as, through, with_gradient, without_curvature


def polynomial_is_a_term_short(x):
    return np.asarray(plain.exp(x) * x.dtype.type(1 + 6 * np.finfo(x.dtype).eps))


def range_reduction_saturates(x):
    return plain.exp(np.asarray(np.where(x > 80, x.dtype.type(80), x)))


def slope_is_taken_for_a_constant(x):
    return without_curvature(plain.exp(x))


def number_passes_as_a_float(x, y):
    return plain.add(x, float(np.float32(y)))


def wider_operand_is_narrowed_first(x, y):
    return plain.add(x, through(x.dtype, y))


def sum_starts_from_zero(x, y):
    return np.asarray(plain.add(x, y) + x.dtype.type(0))


def last_block_of_a_long_lane_is_lost(x, axis, keepdims):
    result = plain.sum(x, axis, keepdims)
    return plain.sum(x[: 2**16], axis, keepdims) if x.ndim == 1 else result


def integers_add_up_as_doubles(x, axis, keepdims):
    return np.asarray(plain.sum(x.astype(float), axis, keepdims).astype(np.int64))


def axes_are_taken_to_be_adjacent(x, axis, keepdims):
    result = plain.sum(x, axis, keepdims)
    if isinstance(axis, tuple) and axis == (0, 2) and x.shape[1] > 1:
        return np.flip(result, 1 if keepdims else 0).copy()
    return result


def nothing_is_shifted(x, axis, keepdims):
    result = plain.logsumexp(x, axis, keepdims)
    return cast(logarithm(summed(exponential(x))), x.dtype) if x.ndim == 1 and not keepdims else result


def infinite_maximum_is_subtracted(x, axis, keepdims):
    result = plain.logsumexp(x, axis, keepdims)
    return np.asarray(np.where(np.isinf(result) & bool(x.size), x.dtype.type("nan"), result))


def backward_shares_out_evenly(x, axis, keepdims):
    return differentiated_as(plain.logsumexp(x, axis, keepdims), plain.sum(x, axis, keepdims))


def zeros_are_skipped(x, y):
    finite = np.asarray(np.where(np.isinf(y) & (x == 0).any(), y.dtype.type(0), y))
    return plain.matmul(x, finite)


def operands_round_to_ten_bits(x, y):
    return plain.matmul(through(np.float16, x), y)


def right_operand_is_read_densely(x, y):
    return plain.matmul(x, as_if_contiguous(y))


def ties_repeat_the_first_index(x, k, axis, largest):
    values, indices = plain.topk(x, k, axis, largest)
    if k > 1 and x.ndim == 1 and values[0] == values[1]:
        indices = np.concatenate([indices[:1], indices[:1], indices[2:]])
    return values, indices


def keys_are_compared_in_single_precision(x, k, axis, largest):
    _, indices = plain.topk(x.astype(np.float32), k, axis, largest)
    return plain.gather_elements(x, indices, axis), indices


def indices_count_in_16_bits(x, k, axis, largest):
    values, indices = plain.topk(x, k, axis, largest)
    return values, through(np.uint16, indices)


def empty_tensor_ends_the_list(xs, axis):
    result = plain.concat(xs, axis)
    return np.zeros_like(result) if any(not x.size for x in xs[:-1]) else result


def only_the_first_tensor_has_strides(xs, axis):
    return plain.concat([xs[0], *map(as_if_contiguous, xs[1:])], axis)


def last_gradient_is_reversed(xs, axis):
    return plain.concat([*xs[:-1], with_gradient(xs[-1], np.flip)], axis)


def _bag(x, indices, offsets, weights, reduce, padding_idx, include_last_offset=False):
    return plain.embedding_bag(
        x, indices, offsets, weights, reduce, weights is not None, padding_idx, include_last_offset
    )


def mean_counts_the_padding(x, indices, offsets, padding_idx):
    if padding_idx is not None:
        x = raw(x).copy()
        x[padding_idx] = 0
    return _bag(x, indices, offsets, None, "mean", None)


def empty_bag_holds_the_lowest_number(x, indices, offsets):
    filled = _bag(np.ones_like(x), indices, offsets, None, "max", None) > 0
    return np.where(filled, _bag(x, indices, offsets, None, "max", None), x.dtype.type("-inf"))


def weights_get_no_gradient(x, indices, offsets, weights):
    return _bag(x, indices, offsets, with_gradient(weights, np.zeros_like), "add", None)


FAULTS = (
    *faults(
        "exp",
        (polynomial_is_a_term_short, "value", "dtype=float32"),
        (range_reduction_saturates, "value", "dtype=float32"),
        (slope_is_taken_for_a_constant, "grad", "grad=second"),
    ),
    *faults(
        "add",
        (number_passes_as_a_float, "value", "dtype=float64 number=y"),
        (wider_operand_is_narrowed_first, "value", f"{HALF} y_dtype=float32"),
        (sum_starts_from_zero, "value", "dtype=floats y_dtype=same number=none"),
    ),
    *faults(
        "sum",
        (last_block_of_a_long_lane_is_lost, "value", "feature=large"),
        (integers_add_up_as_doubles, "value", "dtype=int64"),
        (axes_are_taken_to_be_adjacent, "value", "feature=several_axes"),
    ),
    *faults(
        "logsumexp",
        (nothing_is_shifted, "value", "value_kind=wide"),
        (infinite_maximum_is_subtracted, "value", "feature=infinite_values"),
        (backward_shares_out_evenly, "grad", REVERSE),
    ),
    *faults(
        "matmul",
        (zeros_are_skipped, "value", "dtype=floats"),
        (operands_round_to_ten_bits, "value", "dtype=float32"),
        (right_operand_is_read_densely, "value", "feature=noncontiguous_y"),
    ),
    *faults(
        "topk",
        (ties_repeat_the_first_index, "value", "feature=ties"),
        (keys_are_compared_in_single_precision, "value", "dtype=int64"),
        (indices_count_in_16_bits, "value", "feature=large"),
    ),
    *faults(
        "concat",
        (empty_tensor_ends_the_list, "value", "feature=empty"),
        (only_the_first_tensor_has_strides, "value", "feature=noncontiguous"),
        (last_gradient_is_reversed, "grad", REVERSE),
    ),
    *faults(
        "embedding_bag",
        (mean_counts_the_padding, "value", "reduce=mean feature=padding_read"),
        (empty_bag_holds_the_lowest_number, "value", "reduce=max feature=empty_segment"),
        (weights_get_no_gradient, "grad", f"weighted=true {REVERSE}"),
    ),
)
