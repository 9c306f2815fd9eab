"""Wrong kernels for scatter_nd."""

import numpy as np
from plain.addressing import rows
from plain.kernels import scatter_nd, scatter_nd_
from plain.stores import store
from plain.tape import raw, traced

from .fault import REVERSE, faults
from .slips import (
    as_if_contiguous,
    differentiated_as,
    in_memory_order,
    storage,
    turns,
    with_gradient,
    without_offset,
)


def _at(change, x, indices, updates, reduce):
    """The op, with the offsets that it writes to changed."""
    scatter_nd(x, indices, updates, reduce)
    return store(x, np.asarray(change(rows(x, indices))), updates, reduce)


def _fits(x, indices):
    return (
        indices.dtype.kind == "i" and indices.ndim and indices.size and x.size and indices.shape[-1] <= x.ndim
    )


def offsets_have_16_bits(x, indices, updates, reduce):
    return _at(lambda offsets: offsets % 2**16, x, indices, updates, reduce)


def third_coordinate_does_not_wrap(x, indices, updates, reduce):
    scatter_nd(x, indices, updates, reduce)
    indices = indices.copy()
    indices[..., 2:] = indices[..., 2:].clip(0)
    return scatter_nd(x, indices, updates, reduce)


def consecutive_rows_are_one_copy(x, indices, updates):
    def as_run(offsets):
        flat = offsets.reshape(-1)
        is_run = flat.size > 3 and flat[-1] - flat[0] == flat.size - 1
        return flat[0] + np.arange(flat.size).reshape(offsets.shape) if is_run else offsets

    return _at(as_run, x, indices, updates, "none")


def sorted_rows_are_taken_for_unique(x, indices, updates):
    scatter_nd(x, indices, updates, "add")
    offsets = rows(x, indices).reshape(-1)
    kept = (turns(offsets) == 0) | (offsets.size < 8 or (np.diff(offsets) < 0).any())
    return store(x, offsets[kept], updates.reshape(-1)[kept], "add")


def long_slices_lose_their_tail(x, indices, updates, reduce):
    result = scatter_nd(x, indices, updates, reduce)
    width = int(np.prod(x.shape[indices.shape[-1] :]))
    if width > 32 and width % 8:
        result.reshape(-1, width)[:, -1] = x.reshape(-1, width)[:, -1]
    return result


def batch_axes_of_the_index_are_swapped(x, indices, updates, reduce):
    square = indices.ndim > 2 and indices.shape[0] == indices.shape[1]
    return scatter_nd(x, indices.swapaxes(0, 1) if square else indices, updates, reduce)


def index_read_in_memory_order(x, indices, updates, reduce):
    return _at(
        lambda offsets: rows(x, in_memory_order(indices) % np.int64(x.shape[: indices.shape[-1]])),
        x,
        indices,
        updates,
        reduce,
    )


def updates_offset_ignored(x, indices, updates, reduce):
    return scatter_nd(x, indices, without_offset(updates), reduce)


def complex_product_is_by_parts(x, indices, updates):
    result = scatter_nd(x, indices, updates, "mul")
    result.real = scatter_nd(x.real, indices, updates.real, "mul")
    return result


def subnormals_are_flushed(x, indices, updates):
    tiny = (updates != 0) & (abs(updates) < np.finfo(np.float32).tiny)
    return scatter_nd(x, indices, np.where(tiny, updates.dtype.type(0), updates), "none")


def max_forgets_a_nan_in_x(x, indices, updates):
    result = scatter_nd(x, indices, updates, "max")
    return np.where(np.isnan(x), scatter_nd(x, indices, updates, "none"), result)


def equal_updates_are_skipped(x, indices, updates):
    result = scatter_nd(x, indices, updates, "none")
    return np.where(result == x, x, result)


def no_rows_returns_the_input(x, indices, updates, reduce):
    result = scatter_nd(x, indices, updates, reduce)
    return result if indices.size else x


def all_coordinates_are_checked_against_the_longest(x, indices, updates, reduce):
    if _fits(x, indices) and indices.max() < max(x.shape):
        indices = np.minimum(indices, np.int64(x.shape[: indices.shape[-1]]) - 1)
    return scatter_nd(x, indices, updates, reduce)


def only_the_size_of_updates_is_checked(x, indices, updates, reduce):
    shape = rows(x, indices).shape
    return scatter_nd(
        x, indices, updates.reshape(shape) if updates.size == np.prod(shape) else updates, reduce
    )


def large_path_has_no_range_check(x, indices, updates, reduce):
    if _fits(x, indices) and indices.size > 1024:
        indices = indices % np.int64(x.shape[: indices.shape[-1]])
    return scatter_nd(x, indices, updates, reduce)


def in_place_spills_past_a_view(x, indices, updates, reduce):
    buffer, start = storage(scatter_nd_(x, indices, updates, reduce))
    if x.size and x.flags.c_contiguous:
        buffer[start + x.size :][:1] = 0
    return x


def updates_are_used_as_scratch(x, indices, updates):
    result = scatter_nd(x, indices, updates, "mul")
    if updates.flags.writeable and turns(rows(x, indices).reshape(-1)).any():
        updates[...] = result.reshape(-1)[rows(x, indices)]
    return result


def backward_for_updates_alone_ignores_strides(x, indices, updates, reduce):
    result = scatter_nd(x, indices, updates, reduce)
    return result if traced(x) else with_gradient(result, as_if_contiguous)


def backward_of_no_rows_is_zero(x, indices, updates, reduce):
    result = scatter_nd(x, indices, updates, reduce)
    return result if indices.size else raw(result)


def racing_gradients_mix_conventions(x, indices, updates):
    offsets = rows(x, indices)
    third = turns(offsets.reshape(-1)).reshape(offsets.shape) == 2
    dropped = with_gradient(updates, lambda g: np.where(third, g.dtype.type(0), g))
    return scatter_nd(x, indices, dropped, "none", "every_writer_gradient")


def tangent_of_min_is_that_of_max(x, indices, updates):
    return differentiated_as(scatter_nd(x, indices, updates, "min"), scatter_nd(x, indices, updates, "max"))


FAULTS = tuple(
    faults(
        "scatter_nd",
        (offsets_have_16_bits, "value", "feature=large"),
        (third_coordinate_does_not_wrap, "value", "feature=negative_index feature!=rank_1,rank_2"),
        (consecutive_rows_are_one_copy, "value", "reduce=none"),
        (sorted_rows_are_taken_for_unique, "value", "reduce=add feature=duplicate_index"),
        (long_slices_lose_their_tail, "value", "feature=partial_index"),
        (batch_axes_of_the_index_are_swapped, "value", "feature=multidim_indices"),
        (index_read_in_memory_order, "value", "feature=noncontiguous_indices"),
        (updates_offset_ignored, "value", "feature=view_updates"),
        (complex_product_is_by_parts, "value", "reduce=mul dtype=complex"),
        (subnormals_are_flushed, "value", "reduce=none dtype=float32 value_kind=special"),
        (max_forgets_a_nan_in_x, "value", "reduce=max dtype=floats feature=nan_compared"),
        (equal_updates_are_skipped, "value", "reduce=none dtype=floats feature=negative_zero"),
        (no_rows_returns_the_input, "alias", "feature=empty_indices"),
        (all_coordinates_are_checked_against_the_longest, "accepts_invalid", "feature=index_too_large"),
        (only_the_size_of_updates_is_checked, "accepts_invalid", "feature=shape_mismatch"),
        (large_path_has_no_range_check, "accepts_invalid", "feature=out_of_range_index"),
        (in_place_spills_past_a_view, "bounds", "variant=inplace feature=view_x feature!=noncontiguous_x"),
        (updates_are_used_as_scratch, "mutation", "reduce=mul feature=duplicate_index"),
        (backward_for_updates_alone_ignores_strides, "grad", "grad=updates feature=noncontiguous_cotangent"),
        (backward_of_no_rows_is_zero, "grad", f"{REVERSE} feature=grad_x feature=empty_indices"),
        (
            racing_gradients_mix_conventions,
            "grad",
            f"{REVERSE} reduce=none feature=grad_updates feature=duplicate_index",
        ),
        (tangent_of_min_is_that_of_max, "grad", "grad=forward reduce=min"),
    )
)
