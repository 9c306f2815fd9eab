"""Wrong kernels for scatter_elements."""

import numpy as np
from plain.addressing import lanes
from plain.kernels import scatter_elements
from plain.stores import store
from plain.tape import raw

from .fault import HALF, REVERSE, faults
from .slips import differentiated_as, turns, with_gradient, without_curvature


def _counts(x, indices, axis):
    return np.bincount(lanes(x, indices, axis).reshape(-1), minlength=x.size).reshape(x.shape)


def max_starts_from_zero(x, indices, updates, axis):
    result = scatter_elements(x, indices, updates, axis, "max", False)
    return np.where(_counts(x, indices, axis), np.maximum(result, x.dtype.type(0)), result)


def max_starts_from_the_lowest_finite(x, indices, updates, axis):
    result = scatter_elements(x, indices, updates, axis, "max", False)
    return np.where(_counts(x, indices, axis), np.maximum(result, np.finfo(x.dtype).min), result)


def min_skips_nan_updates(x, indices, updates, axis):
    return scatter_elements(
        x, indices, np.where(np.isnan(updates), updates.dtype.type(np.inf), updates), axis, "min", True
    )


def max_compares_in_float64(x, indices, updates, axis, include_self):
    result = scatter_elements(x, indices, updates, axis, "max", include_self)
    return np.where(result.astype(float) == x.astype(float), x, result)


def unsigned_min_compares_signed(x, indices, updates, axis, include_self):
    scatter_elements(x, indices, updates, axis, "min", include_self)
    return scatter_elements(x.view(np.int8), indices, updates.view(np.int8), axis, "min", include_self).view(
        np.uint8
    )


def excluding_self_clears_untouched_slots(x, indices, updates, axis, reduce):
    return scatter_elements(np.zeros_like(x), indices, updates, axis, reduce, False)


def mean_counts_in_the_data_dtype(x, indices, updates, axis, include_self):
    sums = scatter_elements(x, indices, updates, axis, "add", include_self)
    counts = np.clip(_counts(x, indices, axis) + include_self, 1, 256)
    return np.asarray(sums.astype(np.float64) / counts).astype(x.dtype)


def integer_mean_rounds_to_nearest(x, indices, updates, axis, include_self):
    result = scatter_elements(x, indices, updates, axis, "mean", include_self)
    exact = scatter_elements(x.astype(float), indices, updates.astype(float), axis, "mean", include_self)
    return np.where(exact - result > 0.5, result + 1, result)


def larger_updates_are_read_flat(x, indices, updates, axis, reduce, include_self):
    scatter_elements(x, indices, updates, axis, reduce, include_self)
    return scatter_elements(x, indices, np.resize(updates, indices.shape), axis, reduce, include_self)


def smaller_index_takes_its_own_strides(x, indices, updates, axis, reduce, include_self):
    result = scatter_elements(x, indices, updates, axis, reduce, include_self)
    if not x.ndim or updates.shape != indices.shape:
        return result
    shape = list(indices.shape)
    shape[axis] = x.shape[axis]
    return store(x, lanes(np.empty(shape), indices, axis), updates, reduce, include_self)


def loop_stops_at_the_length_of_x(x, indices, updates, axis, reduce, include_self):
    scatter_elements(x, indices, updates, axis, reduce, include_self)
    return scatter_elements(x, indices[tuple(map(slice, x.shape))], updates, axis, reduce, include_self)


def expanded_index_is_taken_for_one_row(x, indices, updates, axis):
    scatter_elements(x, indices, updates, axis, "add", True)
    if indices.size and 0 in indices.strides:
        indices = np.full_like(indices, indices.flat[0])
    return scatter_elements(x, indices, updates, axis, "add", True)


def int32_negative_index_is_clamped(x, indices, updates, axis, reduce, include_self):
    scatter_elements(x, indices, updates, axis, reduce, include_self)
    return scatter_elements(x, indices.clip(0), updates, axis, reduce, include_self)


def index_is_narrowed_before_the_check(x, indices, updates, axis, reduce, include_self):
    narrow = indices.astype(np.int32) if indices.dtype == np.int64 else indices
    return scatter_elements(x, narrow, updates, axis, reduce, include_self)


def only_the_ends_of_the_index_are_checked(x, indices, updates, axis, reduce, include_self):
    if indices.dtype.kind == "i" and indices.size > 2 and x.size and -x.ndim <= axis < x.ndim:
        indices = indices.copy()
        indices.flat[1:-1] = indices.flat[1:-1] % np.int64(x.shape[axis])
    return scatter_elements(x, indices, updates, axis, reduce, include_self)


def product_path_has_no_range_check(x, indices, updates, axis, include_self):
    if indices.dtype.kind == "i" and x.size and -x.ndim <= axis < x.ndim:
        indices = np.asarray(indices % np.int64(x.shape[axis]))
    return scatter_elements(x, indices, updates, axis, "mul", include_self)


def out_is_reduced_into(x, indices, updates, axis, reduce, out):
    scatter_elements(x, indices, updates, axis, reduce, True)
    return scatter_elements(out, indices, updates, axis, reduce, True, out=out)


def product_backward_divides(x, indices, updates, axis, include_self):
    zeroed = with_gradient(updates, lambda g: np.where(raw(updates) == 0, g.dtype.type(0), g))
    return scatter_elements(x, indices, zeroed, axis, "mul", include_self)


def every_tie_gets_the_whole_gradient(x, indices, updates, axis, reduce, include_self):
    result = scatter_elements(x, indices, updates, axis, reduce, include_self)
    if updates.shape != indices.shape:
        return result
    offsets = lanes(x, indices, axis)
    tied = raw(updates) == raw(result).reshape(-1)[offsets]
    ties = np.bincount(offsets[tied], minlength=x.size)[offsets].clip(1).astype(x.dtype)
    return scatter_elements(
        x, indices, with_gradient(updates, lambda g: g * ties), axis, reduce, include_self
    )


def excluded_self_shares_a_tie(x, indices, updates, axis, reduce):
    result = scatter_elements(x, indices, updates, axis, reduce, False)
    if not (raw(x) == raw(result))[_counts(x, indices, axis) > 0].any():
        return result
    return differentiated_as(result, scatter_elements(x, indices, updates, axis, reduce, True))


def mean_backward_counts_excluded_self(x, indices, updates, axis):
    result = scatter_elements(x, indices, updates, axis, "mean", False)
    return differentiated_as(result, scatter_elements(x, indices, updates, axis, "mean", True))


def backward_mistakes_a_negative_axis(x, indices, updates, axis, reduce, include_self):
    result = scatter_elements(x, indices, updates, axis, reduce, include_self)
    return with_gradient(result, lambda g: np.flip(g, -1) if axis < -1 else g)


def product_has_no_curvature(x, indices, updates, axis, include_self):
    return without_curvature(scatter_elements(x, indices, updates, axis, "mul", include_self))


def half_drops_the_33rd_update(x, indices, updates, axis, include_self):
    result = scatter_elements(x, indices, updates, axis, "add", include_self)
    if updates.shape != indices.shape:
        return result
    late = turns(lanes(x, indices, axis).reshape(-1)).reshape(indices.shape) == 32
    return scatter_elements(x, indices, np.where(late, x.dtype.type(0), updates), axis, "add", include_self)


FAULTS = tuple(
    faults(
        "scatter_elements",
        (max_starts_from_zero, "value", "reduce=max include_self=false dtype!=bool,uint8"),
        (
            max_starts_from_the_lowest_finite,
            "value",
            "reduce=max include_self=false dtype=float32 feature=infinite_values",
        ),
        (min_skips_nan_updates, "value", "reduce=min include_self=true dtype=floats feature=nan_compared"),
        (max_compares_in_float64, "value", "reduce=max dtype=int64 feature=wide_values"),
        (unsigned_min_compares_signed, "value", "reduce=min dtype=uint8"),
        (excluding_self_clears_untouched_slots, "value", "include_self=false feature!=all_written"),
        (mean_counts_in_the_data_dtype, "value", "reduce=mean dtype=bfloat16 feature=heavy_collisions"),
        (integer_mean_rounds_to_nearest, "value", "reduce=mean dtype=int32"),
        (larger_updates_are_read_flat, "value", "feature=unused_updates"),
        (smaller_index_takes_its_own_strides, "value", "feature=smaller_index"),
        (loop_stops_at_the_length_of_x, "value", "feature=longer_index"),
        (
            expanded_index_is_taken_for_one_row,
            "value",
            "reduce=add include_self=true feature=expanded_view feature=view_indices",
        ),
        (int32_negative_index_is_clamped, "value", "index_dtype=int32 feature=negative_index"),
        (index_is_narrowed_before_the_check, "accepts_invalid", "feature=index_past_32_bits"),
        (only_the_ends_of_the_index_are_checked, "accepts_invalid", "feature=out_of_range_index"),
        (product_path_has_no_range_check, "accepts_invalid", "reduce=mul feature=out_of_range_index"),
        (out_is_reduced_into, "value", "variant=out reduce!=none include_self=true"),
        (product_backward_divides, "grad", f"{REVERSE} reduce=mul feature=grad_updates feature=zero_factor"),
        (
            every_tie_gets_the_whole_gradient,
            "grad",
            f"{REVERSE} reduce=max,min feature=grad_updates feature=ties",
        ),
        (
            excluded_self_shares_a_tie,
            "grad",
            f"{REVERSE} reduce=max,min include_self=false feature=ties_with_excluded_self",
        ),
        (mean_backward_counts_excluded_self, "grad", f"{REVERSE} reduce=mean include_self=false"),
        (backward_mistakes_a_negative_axis, "grad", f"{REVERSE} feature=negative_axis feature!=last_axis"),
        (product_has_no_curvature, "grad", "grad=second reduce=mul"),
        (half_drops_the_33rd_update, "value", f"reduce=add {HALF} feature=duplicate_index"),
    )
)
