"""Analytic derivatives of a routing. Each term has one weight: how its slot changes with its element."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from ..dtypes import Array, DType, Shape, widen
from .allowed import Allowed, add_at, identical, rounding, sum_error
from .plan import COTANGENT, RESULT, TANGENT, Data, Derivative, Seeds
from .reading import REFERENCE
from .reductions import multiply_at, product_roundings, reduced

# A weight that is not 0 or 1 may be applied as a product and a quotient, each rounded.
_WEIGHT_ROUNDINGS = 3


class Links(NamedTuple):
    """Element `picks[i]` of the arguments, laid end to end, contributes to slot `slots[i]` of the result."""

    shape: Shape
    slots: Array
    picks: Array
    scales: Array | None  # what a sum multiplies each term by, unless that is 1
    slots_repeat: bool
    picks_repeat: bool


class Terms:
    """The links of a routing, with its data."""

    def __init__(self, links: Links, data: Data) -> None:
        self.links, self.data = links, data
        self.shape, self.slots, self.picks = links.shape, links.slots, links.picks
        self.size, self.dtype = math.prod(self.shape), next(iter(data.values())).dtype

    @cached_property
    def values(self) -> Array:
        return self.of(self.data)

    def of(self, arrays: Data, missing: float = 0) -> Array:
        """Each term's element in `arrays`, which stand in for the arguments."""
        parts = [
            arrays[name] if name in arrays else np.full(a.size, missing) for name, a in self.data.items()
        ]
        return np.concatenate([widen(part).reshape(-1) for part in parts])[self.picks]

    def count(self, chosen: Array) -> Array:
        """For each term, how many of the terms in its slot are chosen."""
        return np.bincount(self.slots[chosen], minlength=self.size)[self.slots]


class _Weights(NamedTuple):
    values: Array | None  # None: all are 1
    roundings: Callable[[], Array] | None = None  # put off, as `Allowed` puts off its slack
    magnitude: Array | None = None  # of what was added up to get `values`, where that can cancel


def conventions(terms: Terms, reduce: str, seeds: Seeds, observed: Data) -> Iterator[dict[str, Allowed]]:
    for weights in _weights(terms, reduce, seeds, observed):
        if seeds.kind is Derivative.REVERSE:
            yield _pull(terms, weights, seeds)
            continue
        pushed = _Total(
            terms.slots, terms.size, terms.of(seeds.tangents), weights, terms.dtype, terms.links.slots_repeat
        )
        tangent = pushed.part(0, terms.shape)
        if seeds.kind is Derivative.FORWARD:
            yield {TANGENT: tangent}
        else:
            curvature = _curvature(terms, seeds) if reduce == "mul" else _Weights(np.zeros(terms.slots.size))
            yield {**_pull(terms, curvature, seeds), COTANGENT: tangent}


def _weights(terms: Terms, reduce: str, seeds: Seeds, observed: Data) -> Iterator[_Weights]:
    if reduce in ("none", "add"):
        yield _Weights(terms.links.scales)
    everyone = np.ones(terms.slots.size, bool)
    if reduce == "mul":
        others, zeros = _other_factors(terms)
        roundings = partial(product_roundings, terms.slots, terms.values, terms.size, terms.dtype)
        yield _Weights(np.where(zeros == 0, others, 0), lambda: roundings()[terms.slots] + _WEIGHT_ROUNDINGS)
    elif reduce == "mean":
        yield _shares(terms, everyone)
    elif reduce in ("max", "min"):
        (best,) = reduced(reduce, terms.slots, terms.values, terms.size, REFERENCE)
        tied = terms.values == best[terms.slots]
        # A loser's zero may be computed as a difference, so all who compete get the seed's rounding.
        contested = terms.count(everyone) > 1
        yield _Weights(_shares(terms, tied).values, lambda: contested * _WEIGHT_ROUNDINGS, contested)
        yield from _sole_winners(terms, tied, seeds, observed)
    elif reduce == "none" and RESULT in observed:
        survived = identical(terms.values, widen(observed[RESULT]).reshape(-1)[terms.slots])
        # A tangent is written in a race of its own, which another writer may win.
        yield from _sole_winners(
            terms, survived if seeds.kind is Derivative.REVERSE else everyone, seeds, observed
        )


def _shares(terms: Terms, chosen: Array) -> _Weights:
    count = terms.count(chosen)
    if count.max(initial=0) <= 1:
        return _Weights(chosen)
    return _Weights(chosen / np.maximum(count, 1), lambda: (count > 1) * _WEIGHT_ROUNDINGS)


def _sole_winners(terms: Terms, candidates: Array, seeds: Seeds, observed: Data) -> Iterator[_Weights]:
    """One candidate a slot takes all: the last, the first, or whichever the observed derivative points to."""
    order: Array = np.arange(candidates.size)
    if seeds.kind is Derivative.REVERSE:
        # An argument whose gradient was not asked for wins unless another visibly did.
        evidence = abs(terms.of({name: observed[name] for name in seeds.wrt if name in observed}, 1e-300))
    elif (pushed := observed.get(TANGENT, observed.get(COTANGENT))) is not None:
        evidence = terms.of(seeds.tangents) == widen(pushed).reshape(-1)[terms.slots]
    else:
        evidence = order
    for rank in (order, -order, evidence):
        ranked = np.flatnonzero(candidates)[np.argsort(rank[candidates], kind="stable")]
        winner = np.full(terms.size, -1)
        winner[terms.slots[ranked]] = ranked
        yield _Weights(winner[terms.slots] == order)


def _other_factors(terms: Terms) -> tuple[Array, Array]:
    """For each term, the product of the other non-zero factors in its slot, and the count of other zeros."""
    zero = terms.values == 0
    factors = np.where(zero, 1, terms.values)
    return multiply_at(terms.slots, factors, terms.size)[terms.slots] / factors, terms.count(zero) - zero


def _curvature(terms: Terms, seeds: Seeds) -> _Weights:
    """How the weights of a product change along the tangents."""
    others, zeros = _other_factors(terms)
    tangents, zero = terms.of(seeds.tangents), terms.values == 0

    def in_slot(values: Array) -> Array:
        return add_at(terms.slots, values, terms.size)[terms.slots]

    relative, at_zeros = np.where(zero, 0, tangents / terms.values), tangents * zero
    rates = np.select([zeros == 0, zeros == 1], [in_slot(relative) - relative, in_slot(at_zeros) - at_zeros])
    magnitude = abs(others) * (in_slot(abs(relative)) + in_slot(abs(at_zeros)))
    return _Weights(
        others * rates, lambda: terms.count(np.ones_like(zero)) + 2 * _WEIGHT_ROUNDINGS, magnitude
    )


def _pull(terms: Terms, weights: _Weights, seeds: Seeds) -> dict[str, Allowed]:
    size = sum([array.size for array in terms.data.values()])
    cotangents = widen(seeds.cotangent.take(terms.slots))
    total = _Total(terms.picks, size, cotangents, weights, terms.dtype, terms.links.picks_repeat)
    gradients, start = {}, 0
    for name, array in terms.data.items():
        if name in seeds.wrt:
            gradients[name] = total.part(start, array.shape)
        start += array.size
    return {name: gradients[name] for name in seeds.wrt}


class _Total:
    """Weighted seeds, added up `into` so many sums. Unless they `meet`, no sum has two terms."""

    def __init__(
        self, into: Array, size: int, seeds: Array, weights: _Weights, dtype: DType, meet: bool
    ) -> None:
        self._into, self._seeds, self._weights, self._meet = into, seeds, weights, meet
        self._sums = add_at(into, self._products(), size).astype(dtype)

    def _products(self) -> Array:
        return self._seeds if self._weights.values is None else self._seeds * self._weights.values

    def part(self, start: int, shape: Shape) -> Allowed:
        span = slice(start, start + math.prod(shape))
        return Allowed(self._sums[span].reshape(shape), lambda: self._slack[span], summed=True)

    @cached_property
    def _slack(self) -> Array:
        size, dtype, products = self._sums.size, self._sums.dtype, self._products()
        slack = sum_error(self._into, products, size, dtype) if self._meet else np.zeros(size)
        if self._weights.roundings:
            given = self._weights.magnitude
            magnitude = abs(products) if given is None else abs(self._seeds) * given
            slack = slack + add_at(self._into, rounding(magnitude, self._weights.roundings(), dtype), size)
        return slack
