"""Wrong fast paths of the ops whose integers are labels or counts."""

import numpy as np
from plain import kernels as plain
from plain.moves import choose
from plain.tape import raw

from ..fault import faults
from ..slips import as_if_contiguous, differentiated_as, without_curvature
from .conditions import is_inner, is_last, is_packed, specials


def batched_rows_compare_only_whole_vectors(indices, classes):
    """Labels of rank 2 or more; over 16 classes that are no multiple of 8."""
    result = plain.one_hot(indices, classes)
    if indices.ndim > 1 and classes > 16:
        result[..., classes - classes % 8 :] = 0
    return result


def presized_path_reads_weights_as_packed(indices, weights, minlength):
    """Weights; they are not contiguous; a minlength that covers every label."""
    result = plain.bincount(indices, weights, True, minlength)
    if is_packed(weights) or result.size != minlength:
        return result
    return plain.bincount(indices, as_if_contiguous(weights), True, minlength)


def inner_search_starts_at_an_empty_first_slice(x, repeats, axis):
    """An axis other than the first; int32 counts; the first of them is zero."""
    result = plain.repeat_interleave(x, repeats, axis)
    if repeats.dtype == np.int32 and is_inner(axis, x) and result.size and repeats.flat[0] == 0:
        np.moveaxis(result, axis, 0)[0] = np.moveaxis(x, axis, 0)[0]
    return result


def tangent_of_one_count_is_tiled_along_rows(x, repeats, axis):
    """Forward mode; one count for all slices; the last axis."""
    result = plain.repeat_interleave(x, repeats, axis)
    if not (repeats.size == 1 and is_last(axis, x)):
        return result
    return differentiated_as(result, plain.gather(x, np.tile(np.arange(x.shape[-1]), repeats.item()), axis))


def infinite_maximum_is_taken_for_an_empty_segment(x, indices, segments):
    """A maximum; infinity, and no other special value."""
    result = plain.segment_reduce(x, indices, "max", segments)
    if x.dtype.kind in "biuc" or specials(x) != {"inf"}:
        return result
    return np.where(np.isinf(result), x.dtype.type(0), result)


def curvature_is_skipped_where_the_product_is_zero(x, indices, segments):
    """A second derivative; a product; a factor of zero."""
    result = plain.segment_reduce(x, indices, "mul", segments)
    return choose(raw(result) == 0, without_curvature(result), result) if (raw(x) == 0).any() else result


def radix_sort_works_in_the_labels(x, indices, reduce, segments):
    """Labels that are int32; 32 or more of them; not sorted."""
    result = plain.segment_reduce(x, indices, reduce, segments)
    if indices.dtype == np.int32 and indices.size >= 32 and indices.flags.writeable:
        indices.sort()
    return result


FAULTS = (
    *faults("one_hot", (batched_rows_compare_only_whole_vectors, "value", "")),
    *faults("bincount", (presized_path_reads_weights_as_packed, "value", "weighted=true")),
    *faults(
        "repeat_interleave",
        (inner_search_starts_at_an_empty_first_slice, "value", "index_dtype=int32"),
        (tangent_of_one_count_is_tiled_along_rows, "grad", "grad=forward"),
    ),
    *faults(
        "segment_reduce",
        (infinite_maximum_is_taken_for_an_empty_segment, "value", "reduce=max dtype=floats"),
        (curvature_is_skipped_where_the_product_is_zero, "grad", "grad=second reduce=mul"),
        (radix_sort_works_in_the_labels, "mutation", "index_dtype=int32"),
    ),
)
