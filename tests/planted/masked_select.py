"""Wrong kernels for masked_select."""

import ml_dtypes
import numpy as np
from plain.kernels import masked_select

from .fault import REVERSE, faults
from .slips import (
    as_if_contiguous,
    differentiated_as,
    in_memory_order,
    through,
    with_gradient,
    without_offset,
)


def walks_in_memory_order(x, mask):
    alike = x.shape == mask.shape and x.flags.f_contiguous and mask.flags.f_contiguous
    return masked_select(in_memory_order(x), in_memory_order(mask)) if alike else masked_select(x, mask)


def input_offset_ignored(x, mask):
    return masked_select(without_offset(x), mask)


def mask_is_tiled_not_broadcast(x, mask):
    result = masked_select(x, mask)
    return masked_select(x, np.resize(mask, x.shape)) if np.broadcast(x, mask).shape == x.shape else result


def threads_finish_out_of_order(x, mask):
    result = masked_select(x, mask)
    return np.roll(result, result.size // 2) if x.size > 100_000 else result


def count_has_16_bits(x, mask):
    result = masked_select(x, mask)
    return result[: result.size % 2**16]


def full_vector_is_miscounted(x, mask):
    result = masked_select(x, mask)
    blocks = mask.reshape(-1)[: mask.size // 64 * 64].reshape(-1, 64).all(1)
    return result[:-1] if blocks.any() and not mask.all() else result


def selects_by_multiplying(x, mask):
    result = masked_select(x, mask)
    return result[result != 0]


def all_true_gives_a_view(x, mask):
    result = masked_select(x, mask)
    return x.reshape(-1) if result.size == x.size and x.shape == mask.shape else result


def one_element_is_squeezed(x, mask):
    return masked_select(x, mask).squeeze()


def empty_result_is_float32(x, mask):
    result = masked_select(x, mask)
    return result if result.size else np.zeros(0, np.float32)


def half_goes_through_bfloat16(x, mask):
    return through(ml_dtypes.bfloat16, masked_select(x, mask))


def only_a_mask_byte_of_one_is_true(x, mask):
    return masked_select(x, np.asarray(mask == 1) if mask.dtype == np.uint8 else mask)


def only_mask_size_is_checked(x, mask):
    return masked_select(x, mask.reshape(x.shape) if mask.size == x.size and mask.ndim == x.ndim else mask)


def fails_past_rank_five(x, mask):
    return masked_select(x.reshape(x.shape[:5]), mask)


def backward_is_not_summed_over_broadcast(x, mask):
    result = masked_select(x, mask)
    origins = masked_select(np.arange(x.size).reshape(x.shape), mask)
    last = np.isin(np.arange(origins.size), np.unique(origins, return_index=True)[1])
    return with_gradient(result, lambda g: np.where(last, g, g.dtype.type(0)))


def backward_ignores_mask_strides(x, mask):
    result, other = masked_select(x, mask), masked_select(x, in_memory_order(mask))
    return differentiated_as(result, other)


def forward_mode_ignores_mask_strides(x, mask):
    return differentiated_as(masked_select(x, mask), masked_select(x, in_memory_order(mask)))


def out_strides_ignored(x, mask, out):
    masked_select(x, mask, out)
    out[...] = as_if_contiguous(out)
    return out


FAULTS = tuple(
    faults(
        "masked_select",
        (walks_in_memory_order, "value", "feature=noncontiguous_x feature=noncontiguous_mask"),
        (input_offset_ignored, "value", "feature=view_x feature=offset_view,strided_view,narrowed_view"),
        (mask_is_tiled_not_broadcast, "value", "feature=broadcast_mask"),
        (threads_finish_out_of_order, "value", "feature=large"),
        (count_has_16_bits, "shape", "feature=large"),
        (full_vector_is_miscounted, "shape", ""),
        (selects_by_multiplying, "shape", "dtype=floats"),
        (all_true_gives_a_view, "alias", "feature!=broadcast"),
        (one_element_is_squeezed, "shape", "feature=one_selected"),
        (empty_result_is_float32, "dtype", "dtype!=float32 feature=nothing_selected"),
        (half_goes_through_bfloat16, "value", "dtype=float16"),
        (only_a_mask_byte_of_one_is_true, "shape", "mask_dtype=uint8"),
        (only_mask_size_is_checked, "accepts_invalid", "feature=shape_mismatch"),
        (fails_past_rank_five, "error", "feature=rank_6"),
        (backward_is_not_summed_over_broadcast, "grad", f"{REVERSE} feature=broadcast_x"),
        (backward_ignores_mask_strides, "grad", f"{REVERSE} feature=noncontiguous_mask"),
        (forward_mode_ignores_mask_strides, "grad", "grad=forward feature=noncontiguous_mask"),
        (out_strides_ignored, "value", "variant=out feature=noncontiguous_out"),
    )
)
