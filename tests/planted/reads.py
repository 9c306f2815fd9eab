"""Wrong kernels for the ops that read through an index."""

import numpy as np
from plain import kernels as plain
from plain.addressing import lanes, rows, slices, subscript
from plain.checks import within
from plain.moves import load

from .fault import HALF, REVERSE, faults
from .slips import as_if_contiguous, differentiated_as, in_memory_order, turns, with_gradient, without_offset


def _losing(lost, result, offsets):
    """The result, whose backward pass skips the reads for which `lost(earlier reads of that element)`."""
    skipped = lost(turns(offsets.reshape(-1))).reshape(result.shape)
    return with_gradient(result, lambda g: np.where(skipped, g.dtype.type(0), g))


def smaller_index_takes_its_own_strides(x, indices, axis):
    result = plain.gather_elements(x, indices, axis)
    shape = [x.shape[a] if a == axis % x.ndim else n for a, n in enumerate(indices.shape)]
    return load(x, lanes(np.empty(shape), indices, axis)) if x.ndim else result


def backward_assigns(x, indices, axis):
    return _losing(
        lambda earlier: earlier > 0, plain.gather_elements(x, indices, axis), lanes(x, indices, axis)
    )


def negative_index_wraps_by_the_index_length(x, indices, axis):
    result = plain.gather_elements(x, indices, axis)
    if not (x.ndim and x.size):
        return result
    wrapped = np.where(indices < 0, (indices + np.int64(indices.shape[axis])) % x.shape[axis], indices)
    return plain.gather_elements(x, wrapped, axis)


def index_is_not_broadcast(x, indices, axis):
    result = plain.take_along_axis(x, indices, axis)
    return result[tuple(map(slice, indices.shape))]


def backward_is_not_summed_over_broadcast(x, indices, axis):
    result = plain.take_along_axis(x, indices, axis)
    stretched = [a for a in range(x.ndim) if a != axis % x.ndim and x.shape[a] == 1 < result.shape[a]]
    first = sum(np.indices(result.shape)[a] for a in stretched) == 0
    return with_gradient(result, lambda g: np.where(first, g, g.dtype.type(0)))


def index_wraps_any_number_of_times(x, indices, axis):
    if indices.dtype.kind == "i" and x.ndim and x.shape[axis]:
        indices = np.where(indices < 0, indices % np.int64(x.shape[axis]), indices)
    return plain.take_along_axis(x, indices, axis)


def scalar_index_keeps_the_axis(x, indices, axis):
    return plain.gather(x, np.atleast_1d(indices), axis)


def matrix_index_is_read_in_memory_order(x, indices, axis):
    return plain.gather(x, in_memory_order(indices), axis)


def int32_index_is_read_as_packed(x, indices, axis):
    return plain.gather(x, as_if_contiguous(indices), axis)


def half_backward_stops_adding(x, indices, axis):
    return _losing(lambda earlier: earlier >= 128, plain.gather(x, indices, axis), slices(x, indices, axis))


def only_the_first_batch_axis_advances(x, indices, batch_dims):
    plain.gather_nd(x, indices, batch_dims)
    return plain.gather_nd(np.broadcast_to(x[:, :1], x.shape) if batch_dims > 1 else x, indices, batch_dims)


def negative_coordinates_wrap_by_the_batch(x, indices, batch_dims):
    plain.gather_nd(x, indices, batch_dims)
    depth = indices.shape[-1]
    lengths = np.int64(x.shape[batch_dims : batch_dims + depth]).clip(1)
    return plain.gather_nd(
        x, np.where(indices < 0, (indices + np.int64(x.shape[:depth])) % lengths, indices), batch_dims
    )


def only_the_last_coordinate_is_checked(x, indices, batch_dims):
    if indices.dtype.kind == "i" and indices.ndim and 1 < indices.shape[-1] <= x.ndim - batch_dims and x.size:
        indices = indices.astype(np.int64)
        indices[..., 0] %= x.shape[batch_dims]
    return plain.gather_nd(x, indices, batch_dims)


def backward_of_slices_assigns(x, indices, batch_dims):
    result = plain.gather_nd(x, indices, batch_dims)
    partial = batch_dims + indices.shape[-1] < x.ndim
    return _losing(lambda earlier: (earlier > 0) & partial, result, rows(x, indices, batch_dims))


def a_range_is_judged_by_its_ends(x, indices, axis):
    result = plain.index_select(x, indices, axis)
    is_range = indices.size > 3 and indices[0] >= 0 and int(indices[-1]) - int(indices[0]) == indices.size - 1
    return (
        plain.index_select(x, np.arange(int(indices[0]), int(indices[-1]) + 1), axis) if is_range else result
    )


def one_index_gives_a_view(x, indices, axis):
    result = plain.index_select(x, indices, axis)
    if indices.size != 1 or not x.ndim:
        return result
    at = int(within(indices, x.shape[axis]).item())
    return x.swapaxes(0, axis)[at : at + 1].swapaxes(0, axis)


def only_the_last_index_is_checked(x, indices, axis):
    if indices.dtype.kind == "i" and indices.ndim == 1 and x.size and -x.ndim <= axis < x.ndim:
        indices = np.append(indices[:-1] % np.int64(x.shape[axis]), indices[-1:])
    return plain.index_select(x, indices, axis)


def flat_position_ignores_strides(x, indices):
    return plain.take(as_if_contiguous(x), indices)


def position_has_16_bits(x, indices):
    return plain.take(x, np.asarray(within(indices, x.size) % 2**16))


def backward_takes_both_spellings_apart(x, indices):
    result, offsets = plain.take(x, indices), within(indices, x.size)
    second_spelling = (indices < 0) & np.isin(offsets, indices[indices >= 0])
    return with_gradient(result, lambda g: np.where(second_spelling, g.dtype.type(0), g))


def row_zero_is_padding(x, indices):
    padding = (indices == 0)[..., None]
    return with_gradient(plain.embedding(x, indices), lambda g: np.where(padding, g.dtype.type(0), g))


def table_offset_ignored(x, indices):
    return plain.embedding(without_offset(x), indices)


def sorting_backward_drops_a_segment_end(x, indices):
    result = plain.embedding(x, indices)
    return _losing(lambda earlier: (earlier == 10) & (indices.size > 3072), result, slices(x, indices, 0))


def separated_indices_stay_in_place(x, key):
    result, parts = plain.getitem(x, key), key if isinstance(key, tuple) else (key,)
    tensors = [at for at, part in enumerate(parts) if isinstance(part, np.ndarray)]
    apart = len(tensors) == 2 and tensors[0] == 1 and tensors[1] > 2 and isinstance(parts[0], slice)
    return result.swapaxes(0, 1).copy() if apart else result


def negative_step_stops_short_of_zero(x, key):
    def stopped(part):
        open_ended = isinstance(part, slice) and (part.step or 1) < 0 and part.stop is None
        return slice(part.start, 0, part.step) if open_ended else part

    return plain.getitem(x, tuple(map(stopped, key)) if isinstance(key, tuple) else stopped(key))


def all_true_mask_gives_a_view(x, key):
    result = plain.getitem(x, key)
    whole = isinstance(key, np.ndarray) and key.dtype == bool and key.ndim == 1 and key.all()
    return x if whole else result


def backward_of_a_stepped_slice_is_dense(x, key):
    def dense(part):
        return slice(len(range(*part.indices(len(x.value))))) if isinstance(part, slice) else part

    parts = key if isinstance(key, tuple) else (key,)
    stepped = isinstance(parts[0], slice) and (parts[0].step or 1) > 1
    other = load(x, subscript(x, (dense(parts[0]), *parts[1:]) if stepped else key))
    return differentiated_as(plain.getitem(x, key), other)


FAULTS = (
    *faults(
        "gather_elements",
        (smaller_index_takes_its_own_strides, "value", "feature=smaller_index"),
        (backward_assigns, "grad", f"{REVERSE} feature=duplicate_index"),
        (negative_index_wraps_by_the_index_length, "value", "feature=negative_index"),
    ),
    *faults(
        "take_along_axis",
        (index_is_not_broadcast, "shape", "feature=broadcast_indices"),
        (backward_is_not_summed_over_broadcast, "grad", f"{REVERSE} feature=broadcast_x"),
        (index_wraps_any_number_of_times, "accepts_invalid", "feature=index_too_small"),
    ),
    *faults(
        "gather",
        (scalar_index_keeps_the_axis, "shape", "feature=scalar_indices"),
        (
            matrix_index_is_read_in_memory_order,
            "value",
            "feature=noncontiguous_indices feature=multidim_indices",
        ),
        (int32_index_is_read_as_packed, "value", "index_dtype=int32 feature=noncontiguous_indices"),
        (half_backward_stops_adding, "grad", f"{REVERSE} {HALF} feature=heavy_collisions"),
    ),
    *faults(
        "gather_nd",
        (only_the_first_batch_axis_advances, "value", "batch_dims!=0,1"),
        (negative_coordinates_wrap_by_the_batch, "value", "batch_dims!=0 feature=negative_index"),
        (only_the_last_coordinate_is_checked, "accepts_invalid", "feature=out_of_range_index"),
        (backward_of_slices_assigns, "grad", f"{REVERSE} feature=partial_index feature=duplicate_index"),
    ),
    *faults(
        "index_select",
        (a_range_is_judged_by_its_ends, "value", ""),
        (one_index_gives_a_view, "alias", "feature!=duplicate_index"),
        (only_the_last_index_is_checked, "accepts_invalid", "feature=out_of_range_index"),
    ),
    *faults(
        "take",
        (flat_position_ignores_strides, "value", "feature=noncontiguous_x"),
        (position_has_16_bits, "value", "feature=large"),
        (
            backward_takes_both_spellings_apart,
            "grad",
            f"{REVERSE} feature=negative_index feature=duplicate_index",
        ),
    ),
    *faults(
        "embedding",
        (row_zero_is_padding, "grad", REVERSE),
        (table_offset_ignored, "value", "feature=view_x"),
        (sorting_backward_drops_a_segment_end, "grad", f"{REVERSE} feature=duplicate_index"),
    ),
    *faults(
        "getitem",
        (separated_indices_stay_in_place, "shape", "feature=separated_index"),
        (negative_step_stops_short_of_zero, "shape", "feature=negative_step"),
        (all_true_mask_gives_a_view, "alias", "feature=bool_index"),
        (backward_of_a_stepped_slice_is_dense, "grad", f"{REVERSE} feature=stepped_slice"),
    ),
)
