"""Wrong fast paths of the ops that write slices, diagonals and subscripts."""

import math

import numpy as np
from plain import kernels as plain
from plain.addressing import diagonal, listed_slices
from plain.checks import dimension, within
from plain.moves import choose, deliver, scale
from plain.stores import store

from ..fault import HALF, REVERSE, faults
from ..slips import differentiated_as, storage, turns, with_gradient
from .conditions import (
    GRID_LIMIT,
    as_tensor,
    is_expanded,
    is_half,
    is_inner,
    is_last,
    is_number,
    is_packed,
    is_permuted,
    odd_unit_stride,
    places,
    specials,
    spill,
)


def transposed_half_source_is_added_without_atomics(x, indices, updates, axis, alpha):
    """Half precision; updates whose axes are permuted; duplicate indices."""
    result = plain.index_add(x, indices, updates, axis, alpha)
    if not (is_half(x) and is_permuted(updates)):
        return result
    listed = within(indices, x.shape[axis]).reshape(-1)
    last = np.flatnonzero(turns(listed[::-1])[::-1] == 0)
    return plain.index_add(x, listed[last], updates.take(last, axis), axis, alpha)


def zero_inner_stride_is_taken_for_a_constant(x, indices, updates, axis, alpha):
    """An axis other than the last; updates expanded along their last axis."""
    result = plain.index_add(x, indices, updates, axis, alpha)
    if is_last(axis, x) or not is_expanded(updates, -1):
        return result
    return plain.index_add(x, indices, np.full(updates.shape, updates.flat[0], x.dtype), axis, alpha)


def in_place_scales_the_source_where_it_lies(x, indices, updates, axis, alpha):
    """In place; an alpha other than 1."""
    plain.index_add_(x, indices, updates, axis, alpha)
    if alpha != 1 and updates.flags.writeable and not np.may_share_memory(x, updates):
        updates[...] = scale(updates, alpha)
    return x


def ascending_index_is_checked_only_at_the_top(x, indices, updates, axis, alpha):
    """Several indices in ascending order; one before the start."""
    several = indices.dtype.kind == "i" and indices.ndim == 1 and indices.size > 1
    if several and x.ndim and x.size and (indices[:-1] <= indices[1:]).all():
        indices = np.maximum(indices.astype(np.int64), -x.shape[dimension(axis, x)])
    return plain.index_add(x, indices, updates, axis, alpha)


def row_maximum_skips_nan_unless_the_scan_bails_out(x, indices, updates, axis, include_self):
    """A maximum; an axis other than the last; NaN, and no other special value."""
    result = plain.index_reduce(x, indices, updates, axis, "max", include_self)
    if is_last(axis, x) or x.dtype.kind in "biuc" or specials(x, updates) != {"nan"}:
        return result
    skipped = np.where(np.isnan(updates), x.dtype.type(-np.inf), updates)
    return plain.index_reduce(x, indices, skipped, axis, "max", include_self)


def mean_backward_does_not_divide_the_row_tail(x, indices, updates, axis, include_self):
    """A gradient; a mean; an inner length over 64 that is no multiple of 8."""
    result = plain.index_reduce(x, indices, updates, axis, "mean", include_self)
    inner = math.prod(x.shape[dimension(axis, x) + 1 :])
    if inner <= 64 or inner % 8 == 0:
        return result
    tail = np.arange(x.size).reshape(x.shape) % inner >= inner - inner % 8
    sums = plain.index_reduce(x, indices, updates, axis, "add", include_self)
    return differentiated_as(result, choose(tail, sums, result))


def cleared_out_skips_updates_that_equal_zero(x, indices, updates, axis, out):
    """The out variant; negative zero, and no other special value."""
    result = plain.index_copy(x, indices, updates, axis)
    if x.dtype.kind not in "biuc" and specials(x, updates) == {"-0"}:
        result = plain.index_copy(x, indices, np.where(updates == 0, x.dtype.type(0), updates), axis)
    return deliver(result, out)


def pitched_rows_are_padded_to_a_vector(x, indices, updates, axis):
    """In place; contiguous rows with gaps between them; a row length that is no multiple of 4."""
    plain.index_copy_(x, indices, updates, axis)
    pitched = x.ndim > 1 and x.strides[-1] == x.itemsize and not is_packed(x)
    if pitched and x.shape[-1] % 4 and not np.may_share_memory(x, updates):
        spill(x, places(x).reshape(-1)[listed_slices(x, indices, axis)] + 1)
    return x


def number_overload_takes_a_negative_axis_for_the_last(x, indices, value, axis):
    """In place; a Python number; a negative axis other than -1."""
    filler = as_tensor(value, x)
    if is_number(value) and axis < -1 and x.size:
        listed_slices(x, indices, axis)
        indices, axis = np.asarray(within(indices, x.shape[axis]) % x.shape[-1]), -1
    return plain.index_fill_(x, indices, filler, axis)


def slices_are_filled_up_to_the_grid_limit(x, indices, value, axis):
    """More than 65,535 elements along an axis after the first; the index runs along another."""
    result = plain.index_fill(x, indices, as_tensor(value, x), axis)
    for other in range(1, x.ndim):
        if other != axis % x.ndim and x.shape[other] > GRID_LIMIT:
            np.moveaxis(result, other, 0)[GRID_LIMIT:] = np.moveaxis(x, other, 0)[GRID_LIMIT:]
    return result


def collapsed_updates_keep_the_stride_of_a_unit_axis(x, updates, axis, start, stop, step):
    """An axis other than the first; contiguous updates with an odd stride on an axis of length 1."""
    result = plain.slice_scatter(x, updates, axis, start, stop, step)
    stride = odd_unit_stride(updates)
    if stride is None or not (is_inner(axis, x) and updates.size and is_packed(updates)):
        return result
    buffer, first = storage(updates)
    misread = buffer.take(first + np.arange(updates.size) * stride, mode="wrap").reshape(updates.shape)
    return plain.slice_scatter(x, misread, axis, start, stop, step)


def inner_backward_forgets_to_flip(x, updates, axis, start, stop, step):
    """A gradient; a negative step; an axis other than the first."""
    if step < 0 and is_inner(axis, x):
        updates = with_gradient(updates, lambda g: np.flip(g, axis))
    return plain.slice_scatter(x, updates, axis, start, stop, step)


def index_is_wrapped_before_the_axis(x, updates, axis, index):
    """A negative index; a negative axis of another length than the last."""
    result = plain.select_scatter(x, updates, axis, index)
    if not (axis < -1 and index < 0):
        return result
    return plain.select_scatter(x, updates, axis, (index + x.shape[-1]) % x.shape[axis])


def batched_length_assumes_a_square(x, updates, offset, axis1, axis2):
    """Rank 3 or more; matrices that are not square; an offset towards their longer side."""
    result = plain.diagonal_scatter(x, updates, offset, axis1, axis2)
    if x.ndim < 3:
        return result
    length = max(min(x.shape[axis1], x.shape[axis2]) - abs(offset), 0)
    return store(x, diagonal(x, offset, axis1, axis2)[..., :length], updates[..., :length])


def tangent_is_cleared_only_in_the_first_batch(x, updates, offset, axis1, axis2):
    """Forward mode; rank 3 or more."""
    result = plain.diagonal_scatter(x, updates, offset, axis1, axis2)
    if x.ndim < 3:
        return result
    offsets = diagonal(x, offset, axis1, axis2)
    later = np.isin(np.arange(x.size), offsets[1:]).reshape(x.shape)
    return differentiated_as(result, choose(later, store(x, offsets, updates, "add"), result))


def negative_index_wraps_by_the_new_axis(x, values, key):
    """A new axis in the key; a negative entry in an index tensor after it."""
    values, parts = as_tensor(values, x), list(key) if isinstance(key, tuple) else [key]
    result = plain.setitem(x, values, key)
    new = next((at for at, part in enumerate(parts) if part is None), None)
    if new is None:
        return result
    for at, part in enumerate(parts):
        if at > new and isinstance(part, np.ndarray) and part.dtype.kind == "i":
            parts[at] = np.asarray(part + (part < 0))
    return plain.setitem(x, values, tuple(parts))


FAULTS = (
    *faults(
        "index_add",
        (transposed_half_source_is_added_without_atomics, "value", HALF),
        (zero_inner_stride_is_taken_for_a_constant, "value", ""),
        (in_place_scales_the_source_where_it_lies, "mutation", "variant=inplace"),
        (ascending_index_is_checked_only_at_the_top, "accepts_invalid", ""),
    ),
    *faults(
        "index_reduce",
        (row_maximum_skips_nan_unless_the_scan_bails_out, "value", "reduce=max dtype=floats"),
        (mean_backward_does_not_divide_the_row_tail, "grad", f"{REVERSE} reduce=mean"),
    ),
    *faults(
        "index_copy",
        (cleared_out_skips_updates_that_equal_zero, "value", "variant=out dtype=floats"),
        (pitched_rows_are_padded_to_a_vector, "bounds", "variant=inplace"),
    ),
    *faults(
        "index_fill",
        (number_overload_takes_a_negative_axis_for_the_last, "value", "variant=inplace number=value"),
        (slices_are_filled_up_to_the_grid_limit, "value", ""),
    ),
    *faults(
        "slice_scatter",
        (collapsed_updates_keep_the_stride_of_a_unit_axis, "value", ""),
        (inner_backward_forgets_to_flip, "grad", REVERSE),
    ),
    *faults("select_scatter", (index_is_wrapped_before_the_axis, "value", "")),
    *faults(
        "diagonal_scatter",
        (batched_length_assumes_a_square, "value", ""),
        (tangent_is_cleared_only_in_the_first_batch, "grad", "grad=forward"),
    ),
    *faults("setitem", (negative_index_wraps_by_the_new_axis, "value", "")),
)
