"""Wrong kernels for the ops that write slices, flat positions and subscripts."""

import numpy as np
from plain import kernels as plain
from plain.addressing import diagonal, listed_slices, subscript
from plain.moves import expand, reshape
from plain.stores import store
from plain.tape import Edge, Traced, raw

from .fault import HALF, REVERSE, faults
from .slips import (
    as_if_contiguous,
    differentiated_as,
    in_memory_order,
    through,
    turns,
    with_gradient,
    without_curvature,
    without_offset,
)


def backward_forgets_alpha(x, indices, updates, axis, alpha):
    return differentiated_as(
        plain.index_add(x, indices, updates, axis, alpha), plain.index_add(x, indices, updates, axis, 1)
    )


def vector_path_forgets_alpha(x, indices, updates, axis, alpha):
    return plain.index_add(x, indices, updates, axis, alpha if x.ndim > 1 else 1)


def wide_rows_lose_duplicates(x, indices, updates, axis, alpha):
    result = plain.index_add(x, indices, updates, axis, alpha)
    if x.ndim < 2 or axis % x.ndim == x.ndim - 1 or x.shape[-1] < 64:
        return result
    first = np.flatnonzero(turns(indices.reshape(-1) % np.int64(x.shape[axis])) == 0)
    return plain.index_add(x, indices.reshape(-1)[first], updates.take(first, axis), axis, alpha)


def min_starts_from_the_int32_maximum(x, indices, updates, axis):
    plain.index_reduce(x, indices, updates, axis, "min", False)
    return plain.index_reduce(x, indices, np.asarray(updates.clip(max=2**31 - 1)), axis, "min", False)


def mean_counts_negative_indices_apart(x, indices, updates, axis):
    sums = plain.index_reduce(x, indices, updates, axis, "add", True)
    counted = listed_slices(x, indices, axis) if not x.ndim else listed_slices(x, indices[indices >= 0], axis)
    counts = np.bincount(counted.reshape(-1), minlength=x.size).reshape(x.shape) + 1
    return np.asarray(sums / counts).astype(x.dtype)


def two_zero_factors_pass_for_one(x, indices, updates, axis, include_self):
    result = plain.index_reduce(x, indices, updates, axis, "mul", include_self)
    offsets, zero = listed_slices(x, indices, axis), raw(updates) == 0
    several = zero & (np.bincount(offsets[zero], minlength=x.size)[offsets] > 1)
    lifted = Traced(np.where(several, x.dtype.type(1), raw(updates)), edges=(Edge(updates, raw, raw),))
    return differentiated_as(result, plain.index_reduce(x, indices, lifted, axis, "mul", include_self))


def product_has_no_curvature(x, indices, updates, axis, include_self):
    return without_curvature(plain.index_reduce(x, indices, updates, axis, "mul", include_self))


def full_index_is_taken_for_the_identity(x, indices, updates, axis):
    result = plain.index_copy(x, indices, updates, axis)
    return (
        updates.copy()
        if np.unique(listed_slices(x, indices, axis)).size == x.size == updates.size > 0
        else result
    )


def index_offset_ignored(x, indices, updates, axis):
    return plain.index_copy(x, without_offset(indices), updates, axis)


def backward_does_not_zero_a_scalar(x, indices, updates, axis):
    result = plain.index_copy(x, indices, updates, axis)
    return result if x.ndim else differentiated_as(result, plain.index_add(x, indices, updates, axis, 1))


def backward_counts_a_duplicate_twice(x, indices, value, axis):
    offsets = listed_slices(x, indices, axis)
    each = store(x, offsets, expand(reshape(value, ()), offsets.shape), conventions="every_writer_gradient")
    return differentiated_as(plain.index_fill(x, indices, value, axis), each)


def fill_value_passes_as_a_float(x, indices, value, axis):
    return plain.index_fill(x, indices, through(np.float32, value), axis)


def fill_accepts_the_length_as_an_index(x, indices, value, axis):
    if indices.dtype.kind == "i" and x.ndim:
        indices = np.where(indices == x.shape[axis], indices - 1, indices)
    return plain.index_fill(x, indices, value, axis)


def positions_count_in_memory_order(x, indices, values, accumulate):
    plain.put_(x.T if x.flags.f_contiguous and not x.flags.c_contiguous else x, indices, values, accumulate)
    return x


def short_values_are_repeated(x, indices, values, accumulate):
    return plain.put(
        x, indices, np.resize(values, indices.size) if 0 < values.size < indices.size else values, accumulate
    )


def half_adds_only_once_a_slot(x, indices, values):
    plain.put(x, indices, values, True)
    first = turns(indices.reshape(-1) % np.int64(max(x.size, 1))) == 0
    return plain.put(x, indices.reshape(-1)[first], values.reshape(-1)[first], True)


def start_is_not_clamped(x, updates, axis, start, stop, step):
    result = plain.slice_scatter(x, updates, axis, start, stop, step)
    return np.roll(result, 1, axis) if start < -x.shape[axis] else result


def length_is_rounded_down(x, updates, axis, start, stop, step):
    result = plain.slice_scatter(x, updates, axis, start, stop, step)
    first, end, _ = slice(start, stop, step).indices(x.shape[axis])
    if step > 1 and end > first and (end - first) % step:
        last = first + (end - first) // step * step
        return plain.select_scatter(result, x.take(last, axis), axis, last)
    return result


def backward_zeroes_between_the_steps(x, updates, axis, start, stop, step):
    def zeroed(gradient):
        gradient = gradient.copy()
        np.moveaxis(gradient, axis, 0)[start : stop : np.sign(step)] = 0
        return gradient

    return plain.slice_scatter(with_gradient(x, zeroed), updates, axis, start, stop, step)


def minus_one_selects_an_empty_slice(x, updates, axis, index):
    result = plain.select_scatter(x, updates, axis, index)
    return x.copy() if index == -1 else result


def slice_strides_ignored(x, updates, axis, index):
    return plain.select_scatter(x, as_if_contiguous(updates), axis, index)


def tangent_of_the_slice_is_added(x, updates, axis, index):
    added = store(x, np.asarray(np.arange(x.size).reshape(x.shape).take(index, axis)), updates, "add")
    return differentiated_as(plain.select_scatter(x, updates, axis, index), added)


def swapped_axes_keep_the_offset(x, updates, offset, axis1, axis2):
    plain.diagonal_scatter(x, updates, offset, axis1, axis2)
    offsets = diagonal(x, offset, *sorted([axis1 % x.ndim, axis2 % x.ndim]))
    return store(x, offsets if offsets.shape == updates.shape else diagonal(x, offset, axis1, axis2), updates)


def diagonal_off_the_matrix_is_refused(x, updates, offset, axis1, axis2):
    if x.size and not diagonal(x, offset, axis1, axis2).size:
        raise IndexError("the offset is out of range")
    return plain.diagonal_scatter(x, updates, offset, axis1, axis2)


def input_is_cloned_in_memory_order(x, updates, offset, axis1, axis2):
    return plain.diagonal_scatter(in_memory_order(x), updates, offset, axis1, axis2)


def overlap_is_copied_forwards(x, values, key):
    offsets = subscript(x, key)
    if not np.shares_memory(x, values) or offsets.shape != values.shape:
        return plain.setitem_(x, values, key)
    for at in np.ndindex(values.shape):
        x.flat[offsets[at]] = values[at]
    return x


def negative_step_writes_forwards(x, values, key):
    plain.setitem(x, values, key)
    parts = key if isinstance(key, tuple) else (key,)
    backwards = any(isinstance(part, slice) and (part.step or 1) < 0 for part in parts)
    offsets = subscript(x, key)
    return store(
        x,
        np.sort(offsets, None).reshape(offsets.shape) if backwards else offsets,
        expand(values, offsets.shape),
    )


def squeezing_values_detaches_them(x, values, key):
    squeezed = values.ndim > subscript(x, key).ndim
    return plain.setitem(x, raw(values) if squeezed else values, key)


FAULTS = (
    *faults(
        "index_add",
        (backward_forgets_alpha, "grad", f"{REVERSE} alpha!=1 feature=grad_updates"),
        (vector_path_forgets_alpha, "value", "alpha!=1 feature=rank_0,rank_1"),
        (wide_rows_lose_duplicates, "value", "feature=duplicate_index feature!=last_axis"),
    ),
    *faults(
        "index_reduce",
        (
            min_starts_from_the_int32_maximum,
            "value",
            "reduce=min include_self=false dtype=int64 feature=wide_values",
        ),
        (
            mean_counts_negative_indices_apart,
            "value",
            "reduce=mean include_self=true dtype=float32 feature=negative_index",
        ),
        (two_zero_factors_pass_for_one, "grad", f"{REVERSE} reduce=mul feature=zero_factors"),
        (product_has_no_curvature, "grad", "grad=second reduce=mul"),
    ),
    *faults(
        "index_copy",
        (full_index_is_taken_for_the_identity, "value", "feature=all_written"),
        (index_offset_ignored, "value", "feature=view_indices"),
        (backward_does_not_zero_a_scalar, "grad", f"{REVERSE} feature=grad_x feature=scalar_x"),
    ),
    *faults(
        "index_fill",
        (backward_counts_a_duplicate_twice, "grad", f"{REVERSE} feature=grad_value feature=duplicate_index"),
        (fill_value_passes_as_a_float, "value", "dtype=int32 feature=wide_values"),
        (fill_accepts_the_length_as_an_index, "accepts_invalid", "feature=index_too_large"),
    ),
    *faults(
        "put",
        (positions_count_in_memory_order, "value", "variant=inplace feature=noncontiguous_x"),
        (short_values_are_repeated, "accepts_invalid", "feature=shape_mismatch"),
        (half_adds_only_once_a_slot, "value", f"accumulate=true {HALF} feature=duplicate_index"),
    ),
    *faults(
        "slice_scatter",
        (start_is_not_clamped, "value", "feature=negative_bound"),
        (length_is_rounded_down, "value", "step!=1"),
        (backward_zeroes_between_the_steps, "grad", f"{REVERSE} step!=1,-1 feature=grad_x"),
    ),
    *faults(
        "select_scatter",
        (minus_one_selects_an_empty_slice, "value", "index=-1"),
        (slice_strides_ignored, "value", "feature=noncontiguous_updates"),
        (tangent_of_the_slice_is_added, "grad", "grad=forward"),
    ),
    *faults(
        "diagonal_scatter",
        (swapped_axes_keep_the_offset, "value", "offset!=0"),
        (diagonal_off_the_matrix_is_refused, "error", "offset!=0 feature=empty_updates"),
        (input_is_cloned_in_memory_order, "value", "feature=noncontiguous_x"),
    ),
    *faults(
        "setitem",
        (overlap_is_copied_forwards, "value", "variant=inplace feature=shared_memory"),
        (negative_step_writes_forwards, "value", "variant=functional feature=negative_step"),
        (squeezing_values_detaches_them, "grad", f"{REVERSE} feature=grad_values feature=extra_leading_axes"),
    ),
)
