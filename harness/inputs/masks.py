"""The shapes and patterns behind each mask kind."""

import math

import numpy as np

from ..dtypes import Array, Shape

_DENSITY = {"sparse": 0.03, "dense": 0.97}


def mask_shape(kind: str, over: Shape) -> Shape:
    match kind:
        case "rows":
            return (*over[:-1], 1)[: len(over)]
        case "columns":
            return (1, *over[1:])[: len(over)]
        case "middle":
            return tuple(n if axis in (0, len(over) - 1) else 1 for axis, n in enumerate(over))
        case "lower_rank":
            return over[1:]
        case "scalar":
            return ()
        case "larger":
            return (2, *(3 if n == 1 else n for n in over))
    return over


def mask_values(rng: np.random.Generator, kind: str, shape: Shape) -> Array:
    size = math.prod(shape)
    mask = np.full(size, kind == "all")
    if kind in ("all", "none") or not size:
        return mask.reshape(shape)
    if kind in ("single", "first", "last"):
        mask[{"first": 0, "last": -1, "single": int(rng.integers(size))}[kind]] = True
    elif kind == "alternate":
        mask[::2] = True
    elif kind == "runs":  # whole vectors and blocks that are all true or all false, with ragged edges
        mask = np.cumsum(rng.random(size) < 1 / math.sqrt(4 * size)) % 2 == 0
    else:
        # The count is the same under every seed, so that shapes and features are too.
        count = min(max(round(size * _DENSITY.get(kind, 0.5)), 1), max(size - 1, 1))
        mask[-1] = True
        mask[rng.choice(size - 1, count - 1, replace=False)] = True
    return mask.reshape(shape)
