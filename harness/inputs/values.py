"""Draws data that makes errors visible, and that keeps a right kernel's arithmetic exact."""

import math
import zlib
from functools import lru_cache

import ml_dtypes
import numpy as np
from cachetools import LRUCache, cached

from ..dtypes import DTYPES, Array, DType, exact_limit, is_inexact
from ..oracle.axis import LONE_SPECIALS, SPECIAL_KINDS
from ..oracle.plan import Load

Rng = np.random.Generator

_SMALL = 512
_KEPT_BYTES = 2**26  # of those that are not small
_PERIOD = 1_048_573  # larger inputs repeat; a prime, so that no stride or block size falls in step
_SMALL_SUM = 100
_SMALL_FACTOR = 5
_SMALL_SEED = 16  # times the largest small product, this still fits float16


def generator(seed: int, key: object) -> Rng:
    words = [seed, zlib.crc32(repr(key).encode())]  # NumPy seeds alike from an array of them, and sooner
    return np.random.Generator(np.random.PCG64(np.array(words, np.uint32) if seed < 2**32 else words))


def drawn(seed: int, use: str, kind: str, dtype: str, size: int, reduce: str, terms: int) -> Array:
    """Read-only values for `data` or for a derivative's vector. Cells that ask alike get the same ones."""
    if size > _PERIOD:
        return np.resize(_few_kept(seed, use, kind, dtype, _PERIOD, reduce, terms), size)
    return (_many_kept if size <= _SMALL else _few_kept)(seed, use, kind, dtype, size, reduce, terms)


def _draw(seed: int, use: str, kind: str, dtype: str, size: int, reduce: str, terms: int) -> Array:
    rng, load = generator(seed, (use, kind, dtype, size, reduce, terms)), Load(reduce, terms)
    values = (draw_values if use == "data" else draw_seed)(rng, kind, DTYPES[dtype], size, load)
    values.flags.writeable = False
    return values


_many_kept = lru_cache(maxsize=16384)(_draw)
_few_kept = cached(LRUCache(_KEPT_BYTES, lambda values: values.nbytes))(_draw)


def draw_values(rng: Rng, kind: str, dtype: DType, size: int, load: Load) -> Array:
    """A flat array for all of a cell's data arguments together, so that they differ from each other too."""
    if dtype.kind == "b":
        return _booleans(rng, size, load)
    if dtype.kind == "c":
        part = np.finfo(dtype).dtype
        if load.reduce == "mul" and load.fan_in > 8:  # long products stay on the axes, where they stay small
            turns = 1j ** rng.integers(4, size=size)
            return np.asarray(draw_values(rng, kind, part, size, load) * turns, dtype)
        if load.reduce in ("mul", "dot"):
            load = Load(load.reduce, 2 * load.fan_in)
        parts = [draw_values(rng, kind, part, size, load) for _ in range(2)]
        return np.stack(parts, -1).view(dtype)[:, 0]
    if kind == "random":
        normal = rng.standard_normal(size)
        return rounded(1 + normal / (4 * load.fan_in) if load.reduce == "mul" else normal, dtype)
    wide, arithmetic = kind == "wide", load.reduce in ("add", "mean", "mul")
    if load.reduce == "mul":
        values = _factors(rng, dtype, size, load.fan_in, wide)
    elif load.reduce == "dot":
        values = _dot_factors(rng, dtype, size, load.fan_in, wide)
    elif arithmetic:
        values = _addends(rng, dtype, size, load.fan_in, None if wide else _SMALL_SUM)
    elif kind == "ties":
        values = _signed(rng, dtype, rng.integers(1, 3, size))
    else:
        values = _full_range(rng, dtype, size) if wide else _distinct(rng, dtype, size)
    if kind == "ties":
        values[rng.permutation(size)[: -(-size // 3)]] = 0
    elif kind in SPECIAL_KINDS:
        sprinkle(rng, kind, values, specials(dtype, load.reduce, kind))
    return values


def sprinkle(rng: Rng, kind: str, values: Array, edges: Array) -> None:
    """Put edge values in half of the places, or one that stands alone in a third."""
    where = rng.permutation(values.size)[: -(-values.size // (2 if kind == "special" else 3))]
    if edges.size:
        values[where] = np.resize(edges, where.size)


def draw_seed(rng: Rng, kind: str, dtype: DType, size: int, load: Load) -> Array:
    """An uneven cotangent or tangent, of which any `load.fan_in` elements add up exactly."""
    if dtype.kind == "c":
        parts = [draw_seed(rng, kind, np.finfo(dtype).dtype, size, load) for _ in range(2)]
        return np.stack(parts, -1).view(dtype)[:, 0]
    if kind == "random":
        return rounded(rng.standard_normal(size), dtype)
    if load.reduce == "dot":
        return _dot_factors(rng, dtype, size, load.fan_in, kind == "wide")
    if load.reduce in ("mul", "smooth"):
        return _addends(rng, dtype, size, load.fan_in, _SMALL_SEED)
    return _addends(rng, dtype, size, load.fan_in, None if kind == "wide" else _SMALL_SUM)


def rounded(values: Array, dtype: DType) -> Array:
    """Releases of ml_dtypes round a double to bfloat16 differently, so it goes through float32 in all."""
    return (values.astype(np.float32) if dtype == DTYPES["bfloat16"] else values).astype(dtype)


def _booleans(rng: Rng, size: int, load: Load) -> Array:
    """As many true as false results, however many terms meet."""
    rare: Array = rng.random(size) < 1 - 0.5 ** (1 / min(load.fan_in, 4))
    return ~rare if load.reduce in ("mul", "min") else rare


def _signed(rng: Rng, dtype: DType, magnitudes: Array) -> Array:
    if dtype.kind != "u":
        magnitudes = magnitudes * (np.frombuffer(rng.bytes(magnitudes.size), np.int8) >> 7 | 1)
    return np.asarray(magnitudes, dtype)


def _distinct(rng: Rng, dtype: DType, size: int) -> Array:
    """Non-zero values that differ as far as the dtype allows, and that 32 bits hold."""
    magnitudes, period = np.arange(1, size + 1), min(exact_limit(dtype), 2**20)
    if size > period:
        magnitudes = np.tile(magnitudes[:period], -(-size // period))[:size]
    rng.shuffle(magnitudes)
    return _signed(rng, dtype, magnitudes / 4 if is_inexact(dtype) else magnitudes)


def _full_range(rng: Rng, dtype: DType, size: int) -> Array:
    """Every bit in use. Neighbours in pairs differ in the last bit only, to test comparisons."""
    bits = np.frombuffer(rng.bytes(size * dtype.itemsize), f"u{dtype.itemsize}").copy()
    bits[1::2] = bits[: size - 1 : 2] ^ 1
    values = rng.permutation(bits).view(dtype)
    if is_inexact(dtype):
        info = ml_dtypes.finfo(dtype)
        values[~(np.isfinite(values) & (abs(values) >= info.smallest_normal))] = info.max
    return values


def _addends(rng: Rng, dtype: DType, size: int, terms: int, cap: int | None) -> Array:
    """Whole numbers of which any `terms` add up exactly: up to `cap`, or else as large as can be."""
    limit = exact_limit(dtype)
    largest = max(limit // terms, 1)
    low, high = (1, min(largest, cap)) if cap else (-(-largest // 2), largest)
    magnitudes = rng.integers(low, high, size, endpoint=True)
    if terms > limit:  # about half of them are positive, so this many can be other than zero
        magnitudes *= rng.random(size) < limit / terms / (2 if dtype.kind == "u" else 1)
    return _signed(rng, dtype, magnitudes)


def _factors(rng: Rng, dtype: DType, size: int, terms: int, wide: bool) -> Array:
    # Halved, because a gradient may pass through the product times the cotangent.
    largest = math.floor((exact_limit(dtype) // 2) ** (1 / terms))
    if largest < 2:
        return _signed(rng, dtype, 1 + (rng.random(size) < 1 / terms))
    low, high = (-(-largest // 2), largest) if wide else (1, min(largest, _SMALL_FACTOR))
    return _signed(rng, dtype, rng.integers(low, high, size, endpoint=True))


def _dot_factors(rng: Rng, dtype: DType, size: int, terms: int, wide: bool) -> Array:
    """Whole numbers of which any `terms` products of two add up exactly."""
    largest = max(math.isqrt(exact_limit(dtype) // terms), 1)
    return _addends(rng, dtype, size, terms, largest if wide else min(largest, 2 * _SMALL_FACTOR))


def specials(dtype: DType, reduce: str, kind: str) -> Array:
    """The edge values of this kind that leave the reduction the same in any order."""
    if is_inexact(dtype):
        info = ml_dtypes.finfo(dtype)
        lone = (math.nan, math.inf, -math.inf, -0.0, info.max, info.min, info.smallest_subnormal)
        edges = dict(zip(LONE_SPECIALS, lone, strict=True)) | {"zero": 0.0}
        names = ["negative_zero", "nan", "infinity", "negative_infinity", "zero", "largest", "lowest"]
        names += ["subnormal"] * (reduce in ("none", "smooth"))
    else:
        edges = {"lowest": np.iinfo(dtype).min, "largest": np.iinfo(dtype).max, "zero": 0}
        names = list(edges)
    barred = ("largest", "lowest") if reduce in ("add", "mean", "mul", "dot") else ()
    return np.array(
        [edges[name] for name in names if name not in barred and kind in ("special", name)], dtype
    )
