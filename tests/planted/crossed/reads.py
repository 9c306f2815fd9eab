"""Wrong fast paths of the ops that read through an index."""

import numpy as np
from plain import kernels as plain
from plain.addressing import slices
from plain.checks import dimension, within
from plain.moves import load

from ..fault import HALF, REVERSE, faults
from ..slips import as_if_contiguous, differentiated_as, turns, with_gradient
from .conditions import is_expanded, is_half, is_inner, is_last, is_packed, places, spill


def index_expanded_in_the_middle_is_taken_for_one_row(x, indices, axis):
    """The last axis; an index expanded along a middle axis."""
    result = plain.gather_elements(x, indices, axis)
    if not (is_last(axis, x) and any(is_expanded(indices, middle) for middle in range(1, x.ndim - 1))):
        return result
    return plain.gather_elements(x, np.broadcast_to(indices[(0,) * (x.ndim - 1)], indices.shape), axis)


def odd_half_rows_end_in_a_paired_store(x, indices, axis, out):
    """An `out` that is a view with contiguous rows; half precision; an odd row length."""
    plain.gather_elements(x, indices, axis, out=out)
    if is_half(out) and out.ndim and out.size and out.shape[-1] % 2 and out.strides[-1] == out.itemsize:
        spill(out, places(out)[..., -1] + 1)
    return out


def tangent_of_a_broadcast_input_reads_the_first_lane(x, indices, axis):
    """Forward mode; `x` is broadcast along an axis of the index."""
    result = plain.take_along_axis(x, indices, axis)
    stretched = [a for a in range(x.ndim) if a != axis % x.ndim and x.shape[a] == 1 < indices.shape[a]]
    if not stretched:
        return result
    first = np.broadcast_to(indices.take([0], stretched[0]), indices.shape)
    return differentiated_as(result, plain.take_along_axis(x, first, axis))


def negative_byte_wraps_in_its_own_dtype(x, indices, axis):
    """An int8 index; a negative entry; an axis longer than 128."""
    result = plain.gather(x, indices, axis)
    if not (indices.dtype == np.int8 and x.ndim and x.shape[axis] > 128):
        return result
    wrapped = within(indices, x.shape[axis]).astype(np.int8)
    return plain.gather(x, wrapped, axis)


def outer_count_of_a_negative_axis_is_one(x, indices, axis, out):
    """The out variant; int32 indices; a negative axis other than the first."""
    before = out.copy()
    plain.gather(x, indices, axis, out=out)
    if indices.dtype == np.int32 and axis < 0 and is_inner(axis, x):
        out[1:] = before[1:]
    return out


def backward_of_an_expanded_cotangent_fills(x, indices, axis):
    """A gradient; an expanded cotangent, as that of a sum is; duplicate indices."""
    result = plain.gather(x, indices, axis)

    def filled(gradient):
        if not any(is_expanded(gradient, other) for other in range(gradient.ndim)):
            return gradient
        repeated = turns(slices(x, indices, axis).reshape(-1)).reshape(result.shape) > 0
        return np.where(repeated, gradient.dtype.type(0), gradient)

    return with_gradient(result, filled)


def batched_slices_are_copied_as_packed(x, indices, batch_dims):
    """Batch axes; rows that name whole slices; `x` is not contiguous."""
    result = plain.gather_nd(x, indices, batch_dims)
    if not (batch_dims and batch_dims + indices.shape[-1] < x.ndim and not is_packed(x)):
        return result
    return plain.gather_nd(as_if_contiguous(x), indices, batch_dims)


def out_path_folds_coordinates_into_the_index(x, indices, batch_dims, out):
    """The out variant; two or more coordinates a row."""
    plain.gather_nd(x, indices, batch_dims, out=out)
    if indices.shape[-1] > 1 and indices.flags.writeable:
        wide = indices.astype(np.int64)
        indices[..., 0] = (wide[..., 0] * x.shape[batch_dims + 1] + wide[..., 1]).astype(indices.dtype)
    return out


def channels_last_result_is_labelled_contiguous(x, indices, axis):
    """A channels-last `x`; the channel axis."""
    result = plain.index_select(x, indices, axis)
    if x.ndim < 4 or axis % x.ndim != 1 or is_packed(x) or not is_packed(np.moveaxis(x, 1, -1)):
        return result
    return np.moveaxis(result, 1, -1).reshape(result.shape)


def unsigned_index_skips_both_range_checks(x, indices, axis):
    """An unsigned index; an entry past the end."""
    if indices.dtype.kind == "u" and x.ndim and x.size:
        indices = np.asarray(indices.astype(np.int64) % x.shape[dimension(axis, x)])
    return plain.index_select(x, indices, axis)


def unbuffered_int32_path_clips(x, indices, out):
    """The out variant; int32 indices; an entry past the end."""
    if indices.dtype == np.int32 and x.size:
        indices = np.asarray(np.minimum(indices, x.size - 1))
    return plain.take(x, indices, out=out)


def row_offset_is_computed_in_the_index_dtype(x, indices):
    """An index of 8 or 16 bits; a row whose offset does not fit them."""
    result = plain.embedding(x, indices)
    if indices.itemsize > 2 or not x.size:
        return result
    starts = (within(indices, len(x))[..., None] * x.shape[1]).astype(indices.dtype)
    return load(x, (starts + np.arange(x.shape[1])) % x.size)


def sorting_backward_reads_the_index_as_packed(x, indices):
    """A gradient; an index that is not contiguous; duplicates in it."""
    result = plain.embedding(x, indices)
    if is_packed(indices) or not turns(within(indices, x.shape[0]).reshape(-1)).any():
        return result
    misread = as_if_contiguous(indices).astype(np.int64) % x.shape[0]
    return differentiated_as(result, plain.embedding(x, misread))


def single_lookup_has_no_lower_bound(x, indices):
    """One index; it is before the start."""
    if indices.size == 1 and indices.dtype.kind == "i" and x.ndim and len(x) and indices.item() < 0:
        indices = np.asarray(indices.astype(np.int64) % len(x))
    return plain.embedding(x, indices)


def integer_beside_a_mask_is_clamped(x, key):
    """A mask in the key; a negative integer in it."""
    result, parts = plain.getitem(x, key), key if isinstance(key, tuple) else (key,)
    if not any(isinstance(part, np.ndarray) and part.dtype == bool for part in parts):
        return result
    return plain.getitem(x, tuple(max(part, 0) if isinstance(part, int) else part for part in parts))


FAULTS = (
    *faults(
        "gather_elements",
        (index_expanded_in_the_middle_is_taken_for_one_row, "value", ""),
        (odd_half_rows_end_in_a_paired_store, "bounds", f"variant=out {HALF}"),
    ),
    *faults("take_along_axis", (tangent_of_a_broadcast_input_reads_the_first_lane, "grad", "grad=forward")),
    *faults(
        "gather",
        (negative_byte_wraps_in_its_own_dtype, "value", "index_dtype=int8"),
        (outer_count_of_a_negative_axis_is_one, "value", "variant=out index_dtype=int32"),
        (backward_of_an_expanded_cotangent_fills, "grad", REVERSE),
    ),
    *faults(
        "gather_nd",
        (batched_slices_are_copied_as_packed, "value", ""),
        (out_path_folds_coordinates_into_the_index, "mutation", "variant=out"),
    ),
    *faults(
        "index_select",
        (channels_last_result_is_labelled_contiguous, "value", ""),
        (unsigned_index_skips_both_range_checks, "accepts_invalid", "index_dtype=uint8,uint16,uint32,uint64"),
    ),
    *faults("take", (unbuffered_int32_path_clips, "accepts_invalid", "variant=out index_dtype=int32")),
    *faults(
        "embedding",
        (row_offset_is_computed_in_the_index_dtype, "value", "index_dtype=int8,int16,uint8,uint16"),
        (sorting_backward_reads_the_index_as_packed, "grad", REVERSE),
        (single_lookup_has_no_lower_bound, "accepts_invalid", ""),
    ),
    *faults("getitem", (integer_beside_a_mask_is_clamped, "value", "")),
)
