"""The differentiable step that writes or reduces values into a copy of a tensor."""

import numpy as np

from .arithmetic import divide, fold, other_factors, total, winners
from .checks import need
from .moves import reshape
from .tape import Edge, raw, record, tangent_of, traced

_OPERATIONS = {"add": np.add, "mean": np.add, "mul": np.multiply, "max": np.maximum, "min": np.minimum}


def store(x, offsets, values, reduce="none", include_self=True, conventions=""):
    """`x`, with each value written or reduced into the element at its row-major offset."""
    need(x.dtype == values.dtype, "the dtypes differ")
    need(offsets.shape == values.shape, f"{values.shape} values do not fit {offsets.shape} places")
    shape, x, values, offsets = x.shape, reshape(x, -1), reshape(values, -1), offsets.reshape(-1)
    counted = np.ones(x.size, bool)  # the elements of x that have a part in the result
    counted[offsets] = include_self and reduce != "none"
    result = _stored(raw(x).copy(), counted, offsets, raw(values), reduce, conventions)
    if traced(x, values):
        result = record(result, *_edges(x, counted, offsets, values, result, reduce, conventions))
    return reshape(result, shape)


def _stored(result, counted, offsets, values, reduce, conventions):
    if reduce == "none":
        standing = winners(offsets, result.size, conventions)
        result[offsets[standing]] = values[standing]
        return result
    fresh = ~counted[offsets]
    result[offsets[fresh]] = values[fresh] if reduce in ("max", "min") else reduce == "mul"
    result = fold(_OPERATIONS[reduce], result, offsets, values, conventions)
    if reduce == "mean":
        counts = np.bincount(offsets, minlength=result.size) + counted
        result[offsets] = divide(result[offsets], counts[offsets], conventions)
    return result


def _edges(x, counted, offsets, values, result, reduce, conventions):
    """One for `x` and one for the values. Both are operands of the slots, with those of `x` first."""
    slots = np.concatenate([np.arange(x.size), offsets])
    operands = np.concatenate([raw(x), raw(values)])
    active = np.concatenate([counted, np.ones(offsets.size, bool)])
    factors = slopes = shares = None
    if reduce == "mul":
        tangents = np.concatenate([tangent_of(x), tangent_of(values)])
        factors, slopes = np.zeros_like(operands), np.zeros_like(operands)
        factors[active], slopes[active] = other_factors(slots[active], operands[active], tangents[active])
    if reduce in ("max", "min"):
        active &= operands == result[slots]
    if reduce == "none":
        contested = "every_writer_gradient" not in conventions
    else:
        contested = reduce in ("max", "min") and "one_tie_winner" in conventions
    if contested:
        active[active] = winners(slots[active], x.size, conventions)
    elif reduce in ("mean", "max", "min"):
        shares = np.maximum(np.bincount(slots[active], minlength=x.size), 1)[slots]

    def edge(operand, part):
        def weighted(seed):
            if factors is not None:
                return seed * factors[part]
            seed = np.where(active[part], seed, x.dtype.type(0))
            return seed if shares is None else divide(seed, shares[part], conventions)

        return Edge(
            operand,
            lambda g: weighted(raw(g)[slots[part]]),
            lambda t: total(np.zeros_like(result), slots[part], weighted(raw(t)), conventions),
            None if slopes is None else lambda g: raw(g)[slots[part]] * slopes[part],
        )

    return edge(x, slice(x.size)), edge(values, slice(x.size, None))
