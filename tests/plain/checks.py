"""Input validation."""

import numpy as np


def need(holds, complaint):
    if not holds:
        raise ValueError(complaint)


def tensor(given, like):
    """A Python number takes the dtype of the tensor beside it."""
    return np.asarray(given, like.dtype) if type(given) in (bool, int, float, complex) else given


def flags(mask):
    need(mask.dtype in (np.bool_, np.uint8), "a mask must be bool or uint8")
    return np.asarray(mask) != 0


def integers(index):
    index = np.asarray(index)
    need(index.dtype.kind in "iu", "an index must hold integers")
    return index.astype(np.int64)


def within(index, length):
    """A checked copy of the index, counted from the front."""
    index = integers(index)
    if index.size:
        lowest = index.min()
        need(-length <= lowest and index.max() < length, f"an index is out of range for length {length}")
        if lowest < 0:
            index %= length
    return index


def labels(index):
    index = integers(index)
    need(index.min(initial=0) >= 0, "counts and labels cannot be negative")
    return index


def dimension(axis, x):
    """The axis counted from the front. A scalar passes for a vector."""
    rank = x.ndim or 1
    need(-rank <= axis < rank, f"there is no axis {axis}")
    return axis % rank
