"""The patterns behind each index kind."""

import numpy as np

from ..dtypes import Array
from ..limits import check_size


def pick(rng: np.random.Generator, kind: str, lanes: int, count: int, size: int) -> Array:
    """`count` positions below `size` for each lane. They repeat only if the kind or the sizes demand it."""
    check_size((lanes, max(count, size)))
    if size <= 1 or not lanes or not count:
        return np.zeros((lanes, count), np.int64)
    if kind == "same":
        return rng.integers(size, size=(lanes, 1)).repeat(count, 1)
    if kind == "consecutive":  # the ends of a range around a reversed middle, to tempt a slicing shortcut
        run = np.arange(count)
        run[1:-1] = run[-2:0:-1]
        return (rng.integers(max(size - count, 0) + 1, size=(lanes, 1)) + run) % size
    if kind in ("duplicate", "negative_duplicate", "sorted", "many"):
        slots = _distinct(rng, lanes, max(min(size - 1, count // 2), 1), size, ends=False)
        picks = slots[np.arange(lanes)[:, None], rng.integers(slots.shape[1], size=(lanes, count))]
        picks[:, -1] = picks[:, 0]  # the farthest pair, which no blocked kernel sees together
        return np.sort(picks) if kind == "sorted" else picks
    slots = _distinct(rng, lanes, min(count, size), size, ends=kind in ("boundary", "negative"))
    return slots if count <= size else slots[:, np.arange(count) % size]


def _distinct(rng: np.random.Generator, lanes: int, count: int, size: int, ends: bool) -> Array:
    if ends:  # the last slot first, and the first slot last
        slots = np.zeros((lanes, max(count, 2)), np.int64)
        slots[:, 0] = size - 1
        slots[:, 1:-1] = 1 + _distinct(rng, lanes, max(count - 2, 0), size - 2, ends=False)
        return slots[:, :count]
    if lanes == 1:
        return rng.choice(size, (1, count), replace=False)
    slots = np.empty((lanes, size), np.int64)
    slots[:] = np.arange(size)
    return rng.permuted(slots, axis=1, out=slots)[:, :count]


def make_negative(kind: str, index: Array, size: int) -> Array:
    """Count some entries from the end, if the kind says so."""
    if kind not in ("negative", "negative_duplicate") or not index.size:
        return index
    negative = np.arange(index.size) % 2 == 0
    # The last entry is then -size, or the other spelling of the slot that the first entry names.
    negative[-1] = kind == "negative" or index.size == 1
    return np.asarray(index - size * negative.reshape(index.shape))
