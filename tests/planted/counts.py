"""Wrong kernels for the ops whose integers are labels or counts."""

import numpy as np
from plain.kernels import bincount, one_hot, repeat_interleave, segment_reduce

from .fault import REVERSE, faults
from .slips import as_if_contiguous, differentiated_as, through


def classes_are_compared_in_a_byte(indices, classes):
    one_hot(indices, classes)
    return (np.arange(classes) % 256 == (indices % np.int64(classes))[..., None] % 256).astype(np.int64)


def label_strides_ignored(indices, classes):
    return one_hot(as_if_contiguous(indices), classes)


def label_past_the_end_gives_zeros(indices, classes):
    return (
        one_hot(indices, classes + 1)[..., :classes].copy()
        if (indices == classes).any()
        else one_hot(indices, classes)
    )


def counts_have_16_bits(indices, weights, minlength):
    return bincount(indices, weights, False, minlength) % 2**16


def minlength_is_also_a_maximum(indices, weights, weighted, minlength):
    return bincount(indices, weights, weighted, minlength)[: minlength or None]


def empty_input_ignores_minlength(indices, weights, weighted, minlength):
    return bincount(indices, weights, weighted, minlength if indices.size else 0)


def weights_go_through_float32(indices, weights, minlength):
    return bincount(indices, through(np.float32, weights), True, minlength)


def zero_repeats_count_as_one(x, repeats, axis):
    repeat_interleave(x, repeats, axis)
    return repeat_interleave(x, np.maximum(repeats, 1), axis)


def one_count_tiles(x, repeats, axis):
    result = repeat_interleave(x, repeats, axis)
    return np.concatenate([x] * repeats.item(), axis) if repeats.size == 1 and result.size else result


def total_has_16_bits(x, repeats, axis):
    result = repeat_interleave(x, repeats, axis)
    return result.take(np.arange(result.shape[axis] % 2**16), axis)


def backward_assumes_equal_counts(x, repeats, axis):
    result = repeat_interleave(x, repeats, axis)
    return differentiated_as(result, repeat_interleave(x, np.sort(repeats, None), axis))


def labels_are_taken_for_sorted(x, indices, reduce, segments):
    segment_reduce(x, indices, reduce, segments)
    return segment_reduce(x, np.sort(indices), reduce, segments)


def empty_last_segment_is_dropped(x, indices, reduce, segments):
    return segment_reduce(x, indices, reduce, segments)[: int(indices.max(initial=0)) + 1]


def empty_segment_repeats_the_one_before(x, indices, reduce, segments):
    result = segment_reduce(x, indices, reduce, segments)
    return result[np.maximum.accumulate(np.arange(segments) * np.isin(np.arange(segments), indices))]


def mean_backward_is_that_of_a_sum(x, indices, segments):
    return differentiated_as(
        segment_reduce(x, indices, "mean", segments), segment_reduce(x, indices, "add", segments)
    )


FAULTS = (
    *faults(
        "one_hot",
        (classes_are_compared_in_a_byte, "value", "classes!=5"),
        (label_strides_ignored, "value", "feature=noncontiguous_indices"),
        (label_past_the_end_gives_zeros, "accepts_invalid", "feature=index_too_large"),
    ),
    *faults(
        "bincount",
        (counts_have_16_bits, "value", "weighted=false feature=large feature=heavy_collisions"),
        (minlength_is_also_a_maximum, "shape", "minlength!=0"),
        (empty_input_ignores_minlength, "shape", "minlength!=0 feature=empty_indices"),
        (weights_go_through_float32, "value", "weighted=true dtype=float64 feature=wide_values"),
    ),
    *faults(
        "repeat_interleave",
        (zero_repeats_count_as_one, "shape", "feature=zero_repeats"),
        (one_count_tiles, "value", "feature=broadcast"),
        (total_has_16_bits, "shape", "feature=large"),
        (backward_assumes_equal_counts, "grad", f"{REVERSE} feature!=broadcast"),
    ),
    *faults(
        "segment_reduce",
        (labels_are_taken_for_sorted, "value", "feature=unsorted_index"),
        (empty_last_segment_is_dropped, "shape", "feature=empty_last_segment"),
        (empty_segment_repeats_the_one_before, "value", "feature=empty_segment"),
        (mean_backward_is_that_of_a_sum, "grad", f"{REVERSE} reduce=mean feature=duplicate_index"),
    ),
)
