"""Wrong fast paths of the ops that write single elements and rows through an index."""

import numpy as np
from plain import kernels as plain
from plain.addressing import lanes, rows
from plain.checks import within
from plain.moves import choose, reshape
from plain.stores import store

from ..fault import REVERSE, faults
from ..slips import as_if_contiguous, differentiated_as, with_gradient, without_curvature
from .conditions import as_tensor, is_number, is_packed, is_permuted, places, specials, spill


def backward_of_a_masked_number_passes_everything(x, indices, values):
    """A gradient; a Python number; a lone mask for an index."""
    result = plain.index_put(x, indices, as_tensor(values, x), False)
    filling = is_number(values) and len(indices) == 1 and indices[0].dtype == bool
    return differentiated_as(result, reshape(x, x.shape)) if filling else result


def int32_sum_cycles_the_smaller_index(x, indices, values):
    """Accumulation; int32 indices; index tensors that broadcast against each other."""
    values = as_tensor(values, x)
    result = plain.index_put(x, indices, values, True)
    if not all(index.dtype == np.int32 and index.size for index in indices):
        return result
    shape = np.broadcast_shapes(*(index.shape for index in indices))
    return plain.index_put(x, [np.resize(index, shape) for index in indices], values, True)


def integers_beside_a_mask_are_trusted(x, indices, values, accumulate):
    """A mask among the indices; an integer index out of range."""
    if x.size and any(index.dtype == bool for index in indices):
        indices, axis = list(indices), 0
        for at, index in enumerate(indices):
            if index.dtype.kind in "iu" and axis < x.ndim:
                indices[at] = np.asarray(index.astype(np.int64) % x.shape[axis])
            axis += index.ndim if index.dtype == bool else 1
    return plain.index_put(x, indices, as_tensor(values, x), accumulate)


def number_is_added_once_a_slot(x, indices, updates, axis, include_self):
    """A Python number; a sum; duplicate indices."""
    spread = as_tensor(updates, x, indices.shape)
    result = plain.scatter_elements(x, indices, spread, axis, "add", include_self)
    if not is_number(updates):
        return result
    offsets = np.unique(lanes(x, indices, axis))
    return store(x, offsets, as_tensor(updates, x, offsets.shape), "add", include_self)


def in_place_mean_divides_a_packed_copy(x, indices, updates, axis, include_self):
    """In place; a mean; `x` is not contiguous."""
    updates, reduce = as_tensor(updates, x, indices.shape), "mean" if is_packed(x) else "add"
    return plain.scatter_elements_(x, indices, updates, axis, reduce, include_self)


def sum_sign_extends_unsigned_coordinates(x, indices, updates):
    """A sum; uint8 or uint16 indices; a coordinate with its top bit set."""
    result = plain.scatter_nd(x, indices, updates, "add")
    if not (indices.dtype in (np.uint8, np.uint16) and x.size):
        return result
    signed = indices.astype(f"i{indices.itemsize}") % np.int64(x.shape[: indices.shape[-1]])
    return plain.scatter_nd(x, signed, updates, "add")


def imaginary_plane_is_read_as_packed(x, indices, updates, reduce, out):
    """The out variant; a complex dtype; updates that are not contiguous."""
    if updates.dtype.kind == "c" and not is_packed(updates):
        updates, misread = updates.copy(), as_if_contiguous(updates)
        updates.imag = misread.imag
    return plain.scatter_nd(x, indices, updates, reduce, out=out)


def colliding_rows_lose_their_curvature(x, indices, updates):
    """A second derivative; a product; duplicate indices."""
    result = plain.scatter_nd(x, indices, updates, "mul")
    crowded = np.bincount(rows(x, indices).reshape(-1), minlength=x.size).reshape(x.shape) > 1
    return choose(crowded, without_curvature(result), result) if crowded.any() else result


def lowest_integer_marks_an_unwritten_slot(x, indices, values):
    """Signed integers; the lowest value, and no other special one."""
    result = plain.put(x, indices, values, False)
    if not (x.dtype.kind == "i" and specials(x, values) == {"lowest"}):
        return result
    return np.where(result == np.iinfo(x.dtype).min, x, result)


def backward_gives_packed_data_the_strides_of_values(x, indices, values, accumulate):
    """A gradient; values whose axes are permuted."""
    if is_permuted(values):
        values = with_gradient(values, lambda g: g.reshape(g.shape[::-1]).T)
    return plain.put(x, indices, values, accumulate)


def strided_bytes_are_stored_in_pairs(x, indices, values, accumulate):
    """In place; one byte an element; gaps between the elements of `x`."""
    plain.put_(x, indices, values, accumulate)
    if x.itemsize == 1 and not is_packed(x) and not np.may_share_memory(x, values):
        spill(x, places(x).reshape(-1)[within(indices, x.size)] + 1)
    return x


FAULTS = (
    *faults(
        "index_put",
        (backward_of_a_masked_number_passes_everything, "grad", f"{REVERSE} accumulate=false number=values"),
        (int32_sum_cycles_the_smaller_index, "value", "accumulate=true index_dtype=int32"),
        (integers_beside_a_mask_are_trusted, "accepts_invalid", ""),
    ),
    *faults(
        "scatter_elements",
        (number_is_added_once_a_slot, "value", "reduce=add number=updates"),
        (in_place_mean_divides_a_packed_copy, "value", "variant=inplace reduce=mean"),
    ),
    *faults(
        "scatter_nd",
        (sum_sign_extends_unsigned_coordinates, "value", "reduce=add index_dtype=uint8,uint16"),
        (imaginary_plane_is_read_as_packed, "value", "variant=out dtype=complex"),
        (colliding_rows_lose_their_curvature, "grad", "grad=second reduce=mul"),
    ),
    *faults(
        "put",
        (lowest_integer_marks_an_unwritten_slot, "value", "accumulate=false dtype=int8,int16,int32,int64"),
        (backward_gives_packed_data_the_strides_of_values, "grad", REVERSE),
        (strided_bytes_are_stored_in_pairs, "bounds", "variant=inplace dtype=int8,uint8,bool"),
    ),
)
