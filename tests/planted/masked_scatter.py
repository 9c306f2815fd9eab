"""Wrong kernels for masked_scatter."""

import numpy as np
from plain.kernels import masked_scatter, masked_scatter_, where
from plain.moves import load
from plain.tape import raw, traced

from .fault import REVERSE, faults
from .slips import (
    as_if_contiguous,
    blend,
    differentiated_as,
    in_memory_order,
    storage,
    through,
    with_gradient,
    without_offset,
)


def _rewritten(x, mask, source, counter):
    """The op, with `counter(ranks, slots)` as the place in `source` that each selected slot reads."""
    result = masked_scatter(x, mask, source)
    slots = np.flatnonzero(np.broadcast_to(mask, result.shape))
    result.flat[slots] = source.reshape(-1).take(counter(np.arange(slots.size), slots), mode="wrap")
    return result


def source_strides_ignored(x, mask, source):
    return masked_scatter(x, mask, as_if_contiguous(source))


def source_read_in_memory_order(x, mask, source):
    return masked_scatter(x, mask, in_memory_order(source))


def mask_offset_ignored(x, mask, source):
    result = masked_scatter(x, mask, source)
    return masked_scatter(x, without_offset(mask), np.resize(source, result.size))


def counter_has_16_bits(x, mask, source):
    return _rewritten(x, mask, source, lambda ranks, slots: ranks % 2**16)


def scan_restarts_in_each_block(x, mask, source):
    return _rewritten(
        x, mask, source, lambda ranks, slots: ranks - np.searchsorted(slots, slots // 4096 * 4096)
    )


def scan_is_in_the_data_dtype(x, mask, source):
    return _rewritten(x, mask, source, lambda ranks, slots: through(x.dtype, ranks.clip(max=60_000)))


def full_source_is_read_in_place(x, mask, source):
    return _rewritten(
        x, mask, source, lambda ranks, slots: slots if source.size == np.broadcast(x, mask).size else ranks
    )


def vector_tail_is_skipped(x, mask, source):
    result = masked_scatter(x, mask, source)
    if x.size > 64 and x.size % 16 == 1 and result.shape == x.shape:
        result.flat[-1] = x.flat[-1]
    return result


def all_true_returns_the_source(x, mask, source):
    result = masked_scatter(x, mask, source)
    whole = mask.all() and source.size == result.size and source.flags.c_contiguous
    return source.reshape(result.shape) if whole else result


def all_false_returns_the_input(x, mask, source):
    result = masked_scatter(x, mask, source)
    return x if not mask.any() and result.shape == x.shape else result


def blends_by_arithmetic(x, mask, source):
    return blend(mask, masked_scatter(np.zeros_like(x), mask, source), x)


def mask_bytes_are_summed(x, mask, source):
    def counter(ranks, slots):
        steps = np.broadcast_to(mask, np.broadcast_shapes(x.shape, mask.shape)).flat[slots].astype(np.int64)
        return np.cumsum(steps) - steps

    return _rewritten(x, mask, source, counter)


def length_checked_before_broadcast(x, mask, source):
    enough = source.size >= max(np.count_nonzero(mask), 1)
    return masked_scatter(x, mask, np.resize(source, np.broadcast(x, mask).size) if enough else source)


def length_check_is_one_off(x, mask, source):
    return masked_scatter(x, mask, np.append(source, np.zeros(1, source.dtype)))


def in_place_writes_to_a_packed_copy(x, mask, source):
    return masked_scatter_(x if x.flags.c_contiguous else x.copy(), mask, source)


def out_gets_only_the_selected(x, mask, source, out):
    return where(mask, masked_scatter(x, mask, source), out, out)


def out_is_cleared_as_one_run(x, mask, source, out):
    result, (buffer, start) = masked_scatter(x, mask, source), storage(out)
    buffer[start : start + out.size] = 0
    out[...] = result
    return out


def backward_leaves_the_source_tail_unset(x, mask, source):
    used = np.count_nonzero(np.broadcast_arrays(raw(x), mask)[1])
    tail = (np.arange(source.size) >= used).reshape(source.shape)
    return masked_scatter(x, mask, with_gradient(source, lambda g: np.where(tail, g.dtype.type(1), g)))


def backward_ignores_cotangent_strides(x, mask, source):
    return with_gradient(masked_scatter(x, mask, source), as_if_contiguous)


def backward_for_x_alone_is_not_masked(x, mask, source):
    result = masked_scatter(x, mask, source)
    return differentiated_as(result, x) if not traced(source) and x.shape == result.shape else result


def backward_uses_the_unbroadcast_mask(x, mask, source):
    result = masked_scatter(x, mask, source)
    if not source.size or mask.shape == result.shape:
        return result
    ranks = np.asarray(np.cumsum(mask != 0).reshape(mask.shape) - 1).clip(0)
    return differentiated_as(result, where(mask, load(source, np.asarray(ranks)), x))


def source_goes_through_float32(x, mask, source):
    return masked_scatter(x, mask, through(np.float32, source))


FAULTS = tuple(
    faults(
        "masked_scatter",
        (source_strides_ignored, "value", "feature=noncontiguous_source"),
        (source_read_in_memory_order, "value", "feature=noncontiguous_source feature=multidim_source"),
        (mask_offset_ignored, "value", "feature=view_mask feature=offset_view,strided_view,narrowed_view"),
        (counter_has_16_bits, "value", "feature=large"),
        (scan_restarts_in_each_block, "value", ""),
        (scan_is_in_the_data_dtype, "value", "dtype=float16"),
        (full_source_is_read_in_place, "value", "feature=unused_updates"),
        (vector_tail_is_skipped, "value", ""),
        (all_true_returns_the_source, "alias", "feature=all_written"),
        (all_false_returns_the_input, "alias", "feature=nothing_selected"),
        (blends_by_arithmetic, "value", "dtype=floats feature=special_values"),
        (mask_bytes_are_summed, "value", "mask_dtype=uint8"),
        (
            length_checked_before_broadcast,
            "accepts_invalid",
            "feature=source_too_short feature=broadcast_mask",
        ),
        (length_check_is_one_off, "accepts_invalid", "feature=source_too_short"),
        (in_place_writes_to_a_packed_copy, "alias", "variant=inplace feature=noncontiguous_x"),
        (out_gets_only_the_selected, "value", "variant=out feature!=all_written"),
        (out_is_cleared_as_one_run, "bounds", "variant=out feature=noncontiguous_out"),
        (
            backward_leaves_the_source_tail_unset,
            "grad",
            f"{REVERSE} feature=grad_source feature=unused_updates",
        ),
        (backward_ignores_cotangent_strides, "grad", f"{REVERSE} feature=noncontiguous_cotangent"),
        (backward_for_x_alone_is_not_masked, "grad", "grad=x"),
        (backward_uses_the_unbroadcast_mask, "grad", f"{REVERSE} feature=grad_source feature=broadcast_mask"),
        (source_goes_through_float32, "value", "dtype=float64 feature=wide_values"),
    )
)
