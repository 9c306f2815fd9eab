"""Draws the values of an argument that has a domain."""

import math

import ml_dtypes
import numpy as np

from ..dtypes import Array, DType, is_inexact
from ..oracle.axis import SPECIAL_KINDS
from ..oracle.op import Domain
from .values import Rng, rounded, specials, sprinkle

_TINY = 2.0**-20  # the least magnitude of a wide value


def in_domain(rng: Rng, kind: str, dtype: DType, size: int, domain: Domain) -> Array:
    """A flat array. Both parts of a complex number lie in the domain. NaN lies in any."""
    if dtype.kind == "c":
        parts = [in_domain(rng, kind, np.finfo(dtype).dtype, size, domain) for _ in range(2)]
        return np.stack(parts, -1).view(dtype)[:, 0]
    least, most = _limits(dtype, domain)
    low = max(least, min(-domain.usual, most - 2 * domain.usual))
    high = min(most, max(domain.usual, least + 2 * domain.usual))
    if kind == "ties":
        values = rng.choice([*rng.uniform(low, high, 2), min(max(0, low), high)], size)
    elif kind == "random":
        values = rng.uniform(low, high, size)
    else:
        values = low + (high - low) * (rng.permutation(size) + rng.uniform(0.25, 0.75, size)) / max(size, 1)
    if kind == "wide":  # each magnitude comes several times, as close values far from zero are hard
        reach = min(domain.reach, max(-least, most) / 4)
        sizes = np.exp2(rng.uniform(math.log2(min(_TINY, reach)), math.log2(reach), size // 3 + 1))
        wide = rng.choice(sizes, size) * rng.choice([-1, 1], size)
        values = np.where((wide >= least) & (wide <= most), wide, values)
    drawn = rounded(values if is_inexact(dtype) else np.rint(values), dtype)
    drawn = np.where((drawn < least) | (drawn > most), np.asarray((low + high) / 2).astype(dtype), drawn)
    if kind in SPECIAL_KINDS and dtype.kind != "b":
        edges = specials(dtype, "none", kind)
        sprinkle(
            rng,
            kind,
            drawn,
            edges[~((edges.astype(float) < domain.low) | (edges.astype(float) > domain.high))],
        )
    return drawn


def _limits(dtype: DType, domain: Domain) -> tuple[float, float]:
    if is_inexact(dtype):
        least, most = float(ml_dtypes.finfo(dtype).min), float(ml_dtypes.finfo(dtype).max)
    else:
        least, most = (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    least, most = max(least, domain.low), min(most, domain.high)
    if not is_inexact(dtype):
        least, most = math.ceil(least), math.floor(most)
    if least > most:
        raise ValueError(f"{dtype} has no value in the domain")
    return least, most
