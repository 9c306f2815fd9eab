"""The mechanism behind the indexing family: elements of a source go to slots of the result."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import ml_dtypes
import numpy as np

from ..dtypes import Array, DType, Shape, is_inexact, widen
from .allowed import EXACT, Allowed
from .jacobian import Terms, conventions
from .plan import Data, Load, Seeds
from .reading import Reading, Rules, positions
from .reductions import reduced

HEAVY = 100  # terms in one slot


@dataclass(frozen=True)
class Routing:
    """The result starts as `base` broadcast to `shape`, then `source[picks]` is written to `slots`."""

    shape: Shape
    base: str | None  # None: the result starts as zeros
    source: str
    slots: Array
    picks: Array
    reduce: str
    include_self: bool
    rules: Rules
    fan_out: int
    may_alias: bool = False
    scale: int = 1  # of the source, in a sum
    vacant: bool = False  # a slot that nothing reaches has no agreed value

    @cached_property
    def writes(self) -> Array:
        """How many elements go to each slot."""
        return np.bincount(self.slots, minlength=math.prod(self.shape))

    @cached_property
    def load(self) -> Load:
        fan_in = int(self.writes.max(initial=0)) * abs(self.scale) + self._joins
        return Load(
            self.reduce,
            1 if self.reduce == "none" else max(fan_in, 1),
            self.fan_out * max(abs(self.scale), 1),
        )

    @property
    def _joins(self) -> bool:
        """The base takes part in the reduction."""
        return self.reduce != "none" and self.include_self and self.base is not None

    @cached_property
    def _touched(self) -> Array:
        return np.flatnonzero(self.writes)

    @cached_property
    def _groups(self) -> Array:
        """For each term of the reduction, which of the touched slots it belongs to."""
        rank = np.cumsum(self.writes > 0)[self.slots] - 1
        return np.concatenate([np.arange(self._touched.size), rank]) if self._joins else rank

    @cached_property
    def _racing(self) -> Array:
        return np.flatnonzero((self.writes > 1)[self.slots])

    def _start(self, data: Data) -> tuple[Array, Array]:
        """The flat result before any write, and the values to write."""
        source = data[self.source]
        dtype = data[self.base or self.source].dtype
        result = np.empty(self.shape, dtype)
        result[...] = data[self.base] if self.base else _fill(self.rules, dtype)
        written = source.reshape(-1)[self.picks]
        if self.scale != 1:
            written = widen(written) * self.scale
        return result.reshape(-1), written.astype(dtype, copy=False)

    def _operands(self, result: Array, written: Array) -> Array:
        return np.concatenate([result[self._touched], written]) if self._joins else written

    def allowed(self, data: Data) -> Allowed:
        result, written = self._start(data)
        if self.reduce == "none":
            result[self.slots] = written
            racing = self._racing
            return Allowed(
                result.reshape(self.shape),
                rivals=(self.slots[racing], written[racing]) if racing.size else None,
            )
        operands = self._operands(result, written)
        readings, distance = reduced(self.reduce, self._groups, operands, self._touched.size, self.rules)
        slack = np.full(result.size, EXACT)
        slack[self._touched] = distance
        allowed, rivals = None, self._vacancies(result) if self.vacant else None
        for values in reversed(readings):
            result = result.copy() if allowed else result
            result[self._touched] = values
            allowed = Allowed(result.reshape(self.shape), slack, rivals, allowed)
        assert allowed is not None
        return allowed

    def _vacancies(self, result: Array) -> tuple[Array, Array]:
        """Frameworks leave the identity, the dtype's extreme or zero. Puts the first of them in `result`."""
        floats = is_inexact(result.dtype)
        limits = (
            ml_dtypes.finfo(result.dtype)
            if floats
            else np.iinfo("u1" if result.dtype == bool else result.dtype)
        )
        choices = {
            "mul": [1],
            "mean": [0, *[math.nan] * floats],
            "max": [*[-math.inf] * floats, limits.min, 0],
            "min": [*[math.inf] * floats, limits.max, 0],
        }.get(self.reduce, [0])
        values, slots = np.array(choices).astype(result.dtype), np.flatnonzero(self.writes == 0)
        result[slots] = values[0]
        return slots.repeat(values.size), np.tile(values, slots.size)

    def features(self, data: Data) -> Iterator[str]:
        if self.reduce in ("none", "add", "mean") or not self.slots.size:
            return
        operands, groups = widen(self._operands(*self._start(data))), self._groups
        if self.reduce == "mul":
            most_zeros = np.bincount(groups[operands == 0]).max(initial=0)
            yield from ("zero_factor", "zero_factors")[:most_zeros]
        elif np.isnan(operands).any():
            yield "nan_compared"
        else:
            (best,), _ = reduced(self.reduce, groups, operands, self._touched.size, self.rules)
            if np.count_nonzero(operands == best[groups]) > best.size:
                yield "ties"
            if self.base and not self._joins and (widen(self._start(data)[0][self._touched]) == best).any():
                yield "ties_with_excluded_self"

    def derivatives(self, data: Data, seeds: Seeds, observed: Data) -> Iterator[dict[str, Allowed]]:
        slots, picks, names = self.slots, self.picks, [self.source]
        if self.base:
            kept = np.flatnonzero((self.writes == 0) | self._joins)
            origins = np.broadcast_to(positions(data[self.base].shape), self.shape).reshape(-1)[kept]
            slots = np.concatenate([kept, slots])
            picks = np.concatenate([origins, picks + data[self.base].size])
            names = [self.base, self.source]
        scales = np.ones(slots.size, np.int64)
        scales[slots.size - self.slots.size :] = self.scale
        terms = Terms({name: data[name] for name in names}, self.shape, slots, picks, scales)
        return conventions(terms, self.reduce, seeds, observed)


def _fill(rules: Rules, dtype: DType) -> float:
    if rules.fill == "zero":
        return 0
    if is_inexact(dtype):
        return math.nan
    return 1 if dtype.kind == "b" else np.iinfo(dtype).min if dtype.kind == "i" else np.iinfo(dtype).max


def write(
    read: Reading,
    shape: Shape,
    base: str | None,
    slots: Array,
    source: str,
    picks: Array,
    reduce: str = "none",
    include_self: bool = True,
) -> Routing:
    """Write `source[picks]` to `slots` of `base`. The two arrays of flat positions have one shape."""
    slots, picks = slots.reshape(-1), picks.reshape(-1)
    if read.rules.out_of_range == "drop":
        slots, picks = slots[slots >= 0], picks[slots >= 0]
    routing = Routing(shape, base, source, slots, picks, reduce, include_self, read.rules, _most(picks))
    _note(read, slots.size, int(routing.writes.max(initial=0)))
    read.note("all_written", slots.size and routing.writes.all())
    return routing


def write_all(
    read: Reading, x: Array, slots: Array, updates: Array, reduce: str = "none", include_self: bool = True
) -> Routing:
    """Write `updates`, which must have exactly one element for each slot, into `x`."""
    read.same_dtype(x, updates)
    fits = updates.shape == slots.shape
    picks = positions(slots.shape) if fits else read.refitted("updates", updates.shape, slots.shape)
    return write(read, x.shape, "x", slots, "updates", picks, reduce, include_self)


def take(read: Reading, source: str, picks: Array, indexed: bool = True, may_alias: bool = False) -> Routing:
    """The result is `source[picks]`. Unless `indexed`, an element read twice is no duplicate index."""
    flat = picks.reshape(-1)
    slots = np.flatnonzero(flat >= 0)
    flat = flat[slots]
    most = _most(flat)
    _note(read, picks.size, most if indexed else 1)
    return Routing(picks.shape, None, source, slots, flat, "none", False, read.rules, most, may_alias)


def _most(picks: Array) -> int:
    return int(np.bincount(picks).max(initial=1))


def _note(read: Reading, selected: int, most: int) -> None:
    read.note("nothing_selected", selected == 0)
    read.note("one_selected", selected == 1)
    read.note("duplicate_index", most > 1)
    read.note("heavy_collisions", most >= HEAVY)
