"""The mechanism behind the indexing family: elements of a source go to slots of the result."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import ml_dtypes
import numpy as np

from ..dtypes import Array, DType, Shape, is_inexact, widen
from .allowed import EXACT, Allowed
from .jacobian import Links, Terms, conventions
from .plan import Data, Load, Seeds
from .reading import Reading, Rules, positions
from .reductions import reduced, reduction_error

HEAVY = 100  # terms in one slot
_MANY = 2**16  # slots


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
    in_order: bool = False  # it only reads: the picks fill the slots one after another

    @cached_property
    def writes(self) -> Array:
        """How many elements go to each slot. For many slots, the dtype is just wide enough."""
        counts = np.bincount(self.slots, minlength=math.prod(self.shape))
        return counts.astype(np.min_scalar_type(_largest(counts))) if counts.size > _MANY else counts

    @cached_property
    def most(self) -> int:
        """The most elements that go to one slot."""
        return min(self.slots.size, 1) if self.in_order else _largest(self.writes)

    @cached_property
    def load(self) -> Load:
        fan_in = self.most * abs(self.scale) + self._joins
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
        return self.writes.nonzero()[0]

    @cached_property
    def _groups(self) -> Array:
        """For each term of the reduction, which of the touched slots it belongs to."""
        rank = np.cumsum(self.writes > 0)[self.slots] - 1
        return np.concatenate([np.arange(self._touched.size), rank]) if self._joins else rank

    @cached_property
    def _racing(self) -> Array:
        return (self.writes > 1)[self.slots].nonzero()[0]

    def _start(self, data: Data) -> tuple[Array, Array]:
        """The flat result before any write, and the values to write."""
        source = data[self.source]
        dtype = data[self.base or self.source].dtype
        result = np.empty(self.shape, dtype)
        result[...] = data[self.base] if self.base else _fill(self.rules, dtype)
        written = source.take(self.picks)
        if self.scale != 1:
            written = widen(written) * self.scale
        return result.reshape(-1), written.astype(dtype, copy=False)

    def _operands(self, result: Array, written: Array) -> Array:
        return np.concatenate([result[self._touched], written]) if self._joins else written

    def allowed(self, data: Data) -> tuple[Allowed, ...]:
        return (self._result(data),)

    def _result(self, data: Data) -> Allowed:
        if self.in_order:
            return Allowed(data[self.source].take(self.picks).reshape(self.shape))
        result, written = self._start(data)
        if self.reduce == "none":
            result[self.slots] = written
            rivals = (self.slots[self._racing], written[self._racing]) if self.most > 1 else None
            return Allowed(result.reshape(self.shape), rivals=rivals)
        operands = self._operands(result, written)
        readings = reduced(self.reduce, self._groups, operands, self._touched.size, self.rules)
        slack = partial(self._slack, operands)
        allowed, rivals = None, self._vacancies(result) if self.vacant else None
        for values in reversed(readings):
            result = result.copy() if allowed else result
            result[self._touched] = values
            allowed = Allowed(result.reshape(self.shape), slack, rivals, allowed)
        assert allowed is not None
        return allowed

    def _slack(self, operands: Array) -> Array:
        slack = np.full(self.writes.size, EXACT)
        slack[self._touched] = reduction_error(self.reduce, self._groups, operands, self._touched.size)
        return slack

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
        start, written = self._start(data)
        operands, groups = widen(self._operands(start, written)), self._groups
        if self.reduce == "mul":
            most_zeros = np.bincount(groups[operands == 0]).max(initial=0)
            yield from ("zero_factor", "zero_factors")[:most_zeros]
        elif np.isnan(operands).any():
            yield "nan_compared"
        else:
            (best,) = reduced(self.reduce, groups, operands, self._touched.size, self.rules)
            if np.count_nonzero(operands == best[groups]) > best.size:
                yield "ties"
            if self.base and not self._joins and (widen(start[self._touched]) == best).any():
                yield "ties_with_excluded_self"

    def derivatives(self, data: Data, seeds: Seeds, observed: Data) -> Iterator[dict[str, Allowed]]:
        names = [self.base, self.source] if self.base else [self.source]
        if (shape := data[names[0]].shape) not in self._links:
            self._links[shape] = self._linked(shape)
        terms = Terms(self._links[shape], {name: data[name] for name in names})
        return conventions(terms, self.reduce, seeds, observed)

    @cached_property
    def _links(self) -> dict[Shape, Links]:
        """By the shape of the base, which only the data tell."""
        return {}

    def _linked(self, base: Shape) -> Links:
        slots, picks, scales = self.slots, self.picks, None
        if self.base:
            kept = ((self.writes == 0) | self._joins).nonzero()[0]
            origins = kept if base == self.shape else np.broadcast_to(positions(base), self.shape).flat[kept]
            slots, picks = np.concatenate([kept, slots]), np.concatenate([origins, picks + math.prod(base)])
        if self.scale != 1:
            scales = np.ones(slots.size, np.int64)
            scales[slots.size - self.slots.size :] = self.scale
        spread = self.base is not None and base != self.shape
        return Links(
            self.shape, slots, picks, scales, self._joins or self.most > 1, spread or self.fan_out > 1
        )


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
    _note(read, slots.size, routing.most)
    read.note("all_written", slots.size and np.count_nonzero(routing.writes) == routing.writes.size)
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
    slots = (flat >= 0).nonzero()[0]
    whole = slots.size == flat.size
    flat = flat if whole else flat[slots]
    most = _most(flat)
    _note(read, picks.size, most if indexed else 1)
    return Routing(
        picks.shape, None, source, slots, flat, "none", False, read.rules, most, may_alias, in_order=whole
    )


def _most(picks: Array) -> int:
    rising = not np.count_nonzero(picks[1:] <= picks[:-1])
    return 1 if rising else _largest(np.bincount(picks))


def _largest(counts: Array) -> int:
    return int(counts[counts.argmax()]) if counts.size else 0  # `max` takes five times as long on few


def _note(read: Reading, selected: int, most: int) -> None:
    read.note("nothing_selected", selected == 0)
    read.note("one_selected", selected == 1)
    read.note("duplicate_index", most > 1)
    read.note("heavy_collisions", most >= HEAVY)
