"""Wrong kernels for index_put."""

import numpy as np
from plain.addressing import subscript
from plain.kernels import index_put, index_put_
from plain.moves import expand
from plain.stores import store
from plain.tape import raw

from .fault import HALF, REVERSE, faults
from .slips import as_if_contiguous, differentiated_as, through, turns, with_gradient


def _adding_only(kept, x, indices, values):
    """Accumulate the writes for which `kept(offsets)` holds."""
    index_put(x, indices, values, True)
    offsets = subscript(x, tuple(indices))
    values, offsets = expand(values, offsets.shape).reshape(-1), offsets.reshape(-1)
    return store(x, offsets[kept(offsets)], values[kept(offsets)], "add")


def only_adjacent_duplicates_add_up(x, indices, values):
    def kept(offsets):
        return (turns(offsets) == 0) | (np.diff(offsets, prepend=-1) == 0)

    return _adding_only(kept, x, indices, values)


def collisions_are_counted_in_a_byte(x, indices, values):
    return _adding_only(lambda offsets: turns(offsets) < 256, x, indices, values)


def collisions_are_counted_in_16_bits(x, indices, values):
    return _adding_only(lambda offsets: turns(offsets) < 2**16, x, indices, values)


def duplicates_are_found_before_wrapping(x, indices, values):
    result = index_put(x, indices, values, True)
    if any(index.dtype == bool for index in indices):
        return result
    spelled = np.stack(np.broadcast_arrays(*indices), -1).reshape(-1, len(indices))
    distinct = len(np.unique(spelled, axis=0)) == len(spelled)
    return _adding_only(lambda offsets: turns(offsets) == 0, x, indices, values) if distinct else result


def threads_lose_updates(x, indices, values):
    def kept(offsets):
        return (turns(offsets) != 1) | (offsets.size < 200_000)

    return _adding_only(kept, x, indices, values)


def negative_index_wraps_by_the_first_axis(x, indices, values, accumulate):
    index_put(x, indices, values, accumulate)
    if any(index.dtype == bool for index in indices):
        return index_put(x, indices, values, accumulate)
    wrapped = [
        np.where(i < 0, (i + np.int64(len(x))) % max(n, 1), i) for i, n in zip(indices, x.shape, strict=False)
    ]
    return index_put(x, wrapped, values, accumulate)


def index_is_wrapped_in_place(x, indices, values, accumulate):
    result = index_put(x, indices, values, accumulate)
    if indices[0].dtype.kind == "i" and indices[0].flags.writeable and len(x):
        indices[0][...] = indices[0] % np.int64(len(x))
    return result


def int32_path_has_a_16_bit_counter(x, indices, values):
    return _adding_only(lambda offsets: np.arange(offsets.size) < 2**15, x, indices, values)


def backward_multiplies_x_by_zero(x, indices, values):
    result = index_put(x, indices, values, False)
    written = np.isin(np.arange(x.size), subscript(x, tuple(indices))).reshape(x.shape)
    return with_gradient(result, lambda g: np.where(written & np.isinf(g), g.dtype.type(np.nan), g))


def last_index_strides_ignored(x, indices, values, accumulate):
    last = [index if index.dtype == bool else as_if_contiguous(index) for index in indices[-1:]]
    return index_put(x, [*indices[:-1], *last], values, accumulate)


def values_are_tiled_not_broadcast(x, indices, values, accumulate):
    index_put(x, indices, values, accumulate)
    return index_put(x, indices, np.resize(values, subscript(x, tuple(indices)).shape), accumulate)


def mask_path_forgets_to_accumulate(x, indices, values):
    return index_put(x, indices, values, not (len(indices) == 1 and indices[0].dtype == bool))


def booleans_add_modulo_two(x, indices, values):
    index_put(x, indices, values, True)
    return np.asarray(index_put(x.astype(np.uint8), indices, values.astype(np.uint8), True) % 2 == 1)


def int64_adds_in_float64(x, indices, values):
    index_put(x, indices, values, True)
    return index_put(x.astype(float), indices, values.astype(float), True).astype(np.int64)


def adds_a_dense_buffer(x, indices, values):
    return np.asarray(x + index_put(np.zeros_like(x), indices, values, True))


def racing_complex_writes_tear(x, indices, values):
    result = index_put(x, indices, values, False)
    result.imag = index_put(x, indices, values, False, "first_writer").imag
    return result


def only_the_flat_offset_is_checked(x, indices, values, accumulate):
    if len(indices) == 2 <= x.ndim and all(index.dtype.kind == "i" for index in indices) and x.size:
        rows, columns = np.broadcast_arrays(*(index.astype(np.int64) for index in indices))
        carry = np.maximum(columns, 0) // x.shape[1]
        indices = [np.asarray(rows + carry), np.asarray(columns - carry * x.shape[1])]
    return index_put(x, indices, values, accumulate)


def only_the_last_index_tensor_is_checked(x, indices, values, accumulate):
    if len(indices) > 1 and indices[0].dtype.kind == "i" and x.ndim and len(x):
        indices = [np.asarray(indices[0] % np.int64(len(x))), *indices[1:]]
    return index_put(x, indices, values, accumulate)


def accumulating_path_has_no_lower_bound(x, indices, values):
    if indices and all(index.dtype.kind == "i" for index in indices) and len(indices) <= x.ndim:
        indices = [np.asarray(np.maximum(i, np.int64(-n))) for i, n in zip(indices, x.shape, strict=False)]
    return index_put(x, indices, values, True)


def in_place_returns_a_copy(x, indices, values, accumulate):
    result = index_put_(x, indices, values, accumulate)
    return result if subscript(x, tuple(indices)).size else result.copy()


def backward_zeroes_x_when_accumulating(x, indices, values):
    return differentiated_as(
        index_put(x, indices, values, True), index_put(x, indices, values, False, "every_writer_gradient")
    )


def backward_averages_a_broadcast_scalar(x, indices, values, accumulate):
    count = max(subscript(x, tuple(indices)).size, 1) if values.size == 1 else 1
    return index_put(x, indices, with_gradient(values, lambda g: g / g.dtype.type(count)), accumulate)


def backward_clamps_negative_indices(x, indices, values, accumulate):
    clamped = [index if index.dtype == bool else index.clip(0) for index in indices]
    return differentiated_as(
        index_put(x, indices, values, accumulate), index_put(x, clamped, values, accumulate)
    )


def backward_splits_among_racing_writers(x, indices, values):
    offsets = subscript(x, tuple(indices))
    shared = store(x, offsets, expand(values, offsets.shape), "mean", False)
    return differentiated_as(index_put(x, indices, values, False), shared)


def backward_goes_through_float32(x, indices, values, accumulate):
    return with_gradient(index_put(x, indices, values, accumulate), lambda g: through(np.float32, g))


def half_sum_saturates(x, indices, values):
    result = index_put(x, indices, values, True)
    return np.where(np.isinf(result) & np.isfinite(x), np.sign(result) * x.dtype.type(65504), result)


def tangent_of_x_is_dropped(x, indices, values):
    return index_put(raw(x), indices, values, True)


FAULTS = tuple(
    faults(
        "index_put",
        (only_adjacent_duplicates_add_up, "value", "accumulate=true feature=duplicate_index"),
        (collisions_are_counted_in_a_byte, "value", f"accumulate=true {HALF} feature=heavy_collisions"),
        (
            collisions_are_counted_in_16_bits,
            "value",
            "accumulate=true feature=heavy_collisions feature=large",
        ),
        (
            duplicates_are_found_before_wrapping,
            "value",
            "accumulate=true feature=duplicate_index feature=negative_index",
        ),
        (threads_lose_updates, "value", "accumulate=true feature=duplicate_index feature=large"),
        (negative_index_wraps_by_the_first_axis, "value", "feature=negative_index"),
        (index_is_wrapped_in_place, "mutation", "feature=negative_index"),
        (int32_path_has_a_16_bit_counter, "value", "accumulate=true index_dtype=int32"),
        (backward_multiplies_x_by_zero, "grad", f"{REVERSE} accumulate=false"),
        (last_index_strides_ignored, "value", "feature=noncontiguous_indices"),
        (values_are_tiled_not_broadcast, "value", "feature=broadcast_values"),
        (mask_path_forgets_to_accumulate, "value", "accumulate=true feature=bool_index feature!=mixed_index"),
        (booleans_add_modulo_two, "value", "accumulate=true dtype=bool"),
        (int64_adds_in_float64, "value", "accumulate=true dtype=int64 feature=wide_values"),
        (adds_a_dense_buffer, "value", "accumulate=true dtype=floats feature=negative_zero"),
        (racing_complex_writes_tear, "value", "accumulate=false dtype=complex feature=duplicate_index"),
        (only_the_flat_offset_is_checked, "accepts_invalid", "feature=index_too_large"),
        (only_the_last_index_tensor_is_checked, "accepts_invalid", "feature=out_of_range_index"),
        (accumulating_path_has_no_lower_bound, "accepts_invalid", "accumulate=true feature=index_too_small"),
        (in_place_returns_a_copy, "alias", "variant=inplace feature=nothing_selected"),
        (backward_zeroes_x_when_accumulating, "grad", f"{REVERSE} accumulate=true feature=grad_x"),
        (
            backward_averages_a_broadcast_scalar,
            "grad",
            f"{REVERSE} feature=grad_values feature=broadcast_values",
        ),
        (backward_clamps_negative_indices, "grad", f"{REVERSE} feature=negative_index"),
        (
            backward_splits_among_racing_writers,
            "grad",
            f"{REVERSE} accumulate=false feature=grad_values feature=duplicate_index",
        ),
        (backward_goes_through_float32, "grad", f"{REVERSE} dtype=float64 value_kind=wide,random"),
        (half_sum_saturates, "value", "accumulate=true dtype=float16 feature=infinite_values"),
        (tangent_of_x_is_dropped, "grad", "grad=forward accumulate=true"),
    )
)
