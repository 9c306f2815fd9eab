"""Wrong fast paths of the ops that take a mask or make one."""

import numpy as np
from plain import kernels as plain
from plain.moves import deliver, load

from ..fault import HALF, REVERSE, faults
from ..slips import differentiated_as, storage, through
from .conditions import GRID_LIMIT, as_tensor, is_half, is_inner, is_misaligned, is_number, specials, spill


def long_runs_of_bytes_are_copied_in_whole_words(x, mask, source):
    """One byte an element; a run of 32 or more in the mask that is no multiple of 8."""
    result = plain.masked_scatter(x, mask, source)
    if x.itemsize != 1:
        return result
    chosen = np.broadcast_to(mask != 0, result.shape).reshape(-1)
    runs = np.flatnonzero(np.diff(chosen, prepend=False, append=False)).reshape(-1, 2)
    lost = np.zeros(result.size, bool)
    for start, end in runs[runs[:, 1] - runs[:, 0] >= 32]:
        lost[end - (end - start) % 8 : end] = True
    return np.where(lost.reshape(result.shape), x, result)


def tangent_is_cut_from_the_end_of_the_source(x, mask, source):
    """Forward mode; a broadcast mask; more source than is used."""
    result = plain.masked_scatter(x, mask, source)
    if mask.size >= result.size:
        return result
    unused = source.size - np.count_nonzero(np.broadcast_to(mask, result.shape))
    tail = load(source, np.arange(unused, source.size))
    return differentiated_as(result, plain.masked_scatter(x, mask, tail))


def vector_loads_round_the_address_down(x, mask):
    """Half precision; a contiguous view that is not aligned; 16 elements or more."""
    result = plain.masked_select(x, mask)
    if not (is_half(x) and x.size >= 16 and is_misaligned(x)):
        return result
    buffer, start = storage(x)
    return plain.masked_select(buffer[start - start % 8 :][: x.size].reshape(x.shape), mask)


def byte_mask_holds_its_own_scan(x, mask, out):
    """The out variant; a uint8 mask."""
    plain.masked_select(x, mask, out)
    if mask.dtype == np.uint8 and mask.flags.writeable:
        mask[...] = np.cumsum(mask != 0).astype(np.uint8).reshape(mask.shape)
    return out


def number_is_unboxed_as_a_real(x, mask, value):
    """A Python number; a complex dtype."""
    real = value.real if is_number(value) and x.dtype.kind == "c" else value
    return plain.masked_fill(x, mask, as_tensor(real, x))


def first_vector_is_stored_from_the_aligned_address(x, mask, value):
    """In place; a contiguous view that is not aligned; its first element is selected."""
    value = as_tensor(value, x)
    plain.masked_fill_(x, mask, value)
    if is_misaligned(x) and mask.flat[0]:
        start = storage(x)[1]
        spill(x, np.arange(start - start % (16 // x.itemsize), start), value.flat[0])
    return x


def number_takes_the_default_dtype_first(mask, x, y):
    """A Python number for `y`; float64."""
    x = as_tensor(x, np.asarray(y))
    other = as_tensor(y, x)
    return plain.where(mask, x, through(np.float32, other) if is_number(y) and x.dtype == float else other)


def half_tests_only_the_exponent(x):
    """Half precision; subnormals, and no other special value."""
    if is_half(x) and specials(x) == {"subnormal"}:
        return plain.nonzero(x.view(np.uint16) & (0x7C00 if x.dtype == np.float16 else 0x7F80))
    return plain.nonzero(x)


def general_rank_fills_out_by_columns(x, out):
    """The out variant; rank 3 or more."""
    result = plain.nonzero(x)
    return deliver(result.T.reshape(result.shape) if x.ndim > 2 else result, out)


def inner_positions_wrap_at_the_grid_limit(x, mask, axis):
    """An axis other than the first; more than 65,535 elements along it."""
    result = plain.compress(x, mask, axis)
    if not (is_inner(axis, x) and x.shape[axis] > GRID_LIMIT):
        return result
    return plain.gather(x, np.flatnonzero(mask) % GRID_LIMIT, axis)


def backward_pads_a_short_mask_in_front(x, mask, axis):
    """A gradient; an axis other than the first; a short mask."""
    result = plain.compress(x, mask, axis)
    if not (is_inner(axis, x) and mask.size < x.shape[axis]):
        return result
    return differentiated_as(result, plain.gather(x, np.flatnonzero(mask) + x.shape[axis] - mask.size, axis))


FAULTS = (
    *faults(
        "masked_scatter",
        (long_runs_of_bytes_are_copied_in_whole_words, "value", "dtype=int8,uint8,bool"),
        (tangent_is_cut_from_the_end_of_the_source, "grad", "grad=forward"),
    ),
    *faults(
        "masked_select",
        (vector_loads_round_the_address_down, "value", HALF),
        (byte_mask_holds_its_own_scan, "mutation", "variant=out mask_dtype=uint8"),
    ),
    *faults(
        "masked_fill",
        (number_is_unboxed_as_a_real, "value", "number=value dtype=complex"),
        (first_vector_is_stored_from_the_aligned_address, "bounds", "variant=inplace"),
    ),
    *faults("where", (number_takes_the_default_dtype_first, "value", "number=y dtype=float64")),
    *faults(
        "nonzero",
        (half_tests_only_the_exponent, "shape", HALF),
        (general_rank_fills_out_by_columns, "value", "variant=out"),
    ),
    *faults(
        "compress",
        (inner_positions_wrap_at_the_grid_limit, "value", ""),
        (backward_pads_a_short_mask_in_front, "grad", REVERSE),
    ),
)
