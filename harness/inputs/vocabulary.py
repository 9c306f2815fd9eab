"""The features that cells of the built-in ops can have, so that a misspelt one is an error."""

from collections.abc import Iterable

from .. import limits
from ..matrix.axes import ALL_LAYOUTS, OUT
from ..oracle.op import Op
from ..oracle.plan import COTANGENT

_OF_ARGUMENT = ("broadcast", "empty", "grad", "multidim", "noncontiguous", "scalar", "view")
_PLAIN = """
    all_written bool_index broadcast duplicate_index ellipsis empty empty_axis empty_last_segment
    empty_segment extra_leading_axes heavy_collisions infinite_values integer_beside_tensor integer_in_key
    large last_axis longer_index mixed_index nan_compared nan_values negative_axis negative_bound
    negative_index negative_step negative_zero new_axis noncontiguous nothing_selected one_selected
    over_64_along_axis partial_index scalar separated_index shared_memory short_mask smaller_index
    special_values stepped_slice tensor_index ties ties_with_excluded_self unsorted_index unused_updates view
    padding_read several_axes wide_values zero_factor zero_factors zero_repeats
"""
_OF_INVALID = """
    invalid axis_out_of_range batch_mismatch index_not_integer index_not_vector index_past_32_bits
    index_too_large index_too_small index_wider_than_x mask_not_boolean mixed_dtypes negative_repeats
    no_classes no_coordinates no_index_tensors out_of_range_index rank_mismatch result_larger_than_target
    same_axis_twice shape_mismatch source_too_short table_not_matrix too_many_indices updates_too_small
    count_out_of_range offsets_out_of_order padding_out_of_range value_not_scalar zero_step
"""


def features_of(ops: Iterable[Op]) -> set[str]:
    arguments = {OUT, COTANGENT}.union(*(op.arguments for op in ops))
    return {
        *_PLAIN.split(),
        *_OF_INVALID.split(),
        *(f"{prefix}_{argument}" for prefix in _OF_ARGUMENT for argument in arguments),
        *(f"{layout}_view" for layout in ALL_LAYOUTS[1:]),
        *(f"rank_{rank}" for rank in range(limits.RANK + 1)),
    }
