"""The order mechanism: the first few elements of each lane once it is sorted, with ties in any order."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ..dtypes import DTYPES, Array, Shape, widen
from .allowed import Allowed
from .plan import COTANGENT, TANGENT, Data, Derivative, Load, Seeds
from .reading import REFERENCE, Invalid, Reading, positions
from .routing import take


@dataclass(frozen=True)
class Order:
    """Its two outputs are the values of the argument called `x`, and their indices along the axis."""

    shape: Shape
    axis: int
    count: int
    descending: bool
    index_dtype: str
    load = Load("max")
    may_alias = False

    def _lanes(self, array: Array) -> Array:
        return np.moveaxis(array, self.axis, -1)

    def _ranked(self, x: Array, nan_is_largest: bool = True) -> Array:
        """The indices, in lanes. Of equal elements the earlier comes first."""
        lanes = widen(self._lanes(x))
        keys = (~lanes if lanes.dtype.kind == "i" else -lanes) if self.descending else lanes
        nans_first = nan_is_largest == self.descending
        return np.lexsort((keys, np.isnan(lanes) != nans_first))[..., : self.count]

    def allowed(self, data: Data) -> tuple[Allowed, ...]:
        """Frameworks agree on no place for NaN, so it may be the largest or the smallest."""
        first = self._outputs(data["x"], True)
        if not np.isnan(widen(data["x"])).any():
            return first
        return tuple(
            replace(a, otherwise=b) for a, b in zip(first, self._outputs(data["x"], False), strict=True)
        )

    def _outputs(self, x: Array, nan_is_largest: bool) -> tuple[Allowed, Allowed]:
        lanes, ranked = self._lanes(x), self._ranked(x, nan_is_largest)
        values = np.take_along_axis(lanes, ranked, -1)

        def fits(observed: Array) -> Array:
            indices = self._lanes(observed).astype(np.int64)
            inside = (indices >= 0) & (indices < lanes.shape[-1])
            read = np.take_along_axis(lanes, indices * inside, -1)
            order = np.argsort(indices, -1, kind="stable")
            repeats = np.empty(indices.shape, bool)
            np.put_along_axis(
                repeats, order, np.diff(np.take_along_axis(indices, order, -1), prepend=-1) == 0, -1
            )
            same = (read == values) | ((read != read) & (values != values))
            return np.asarray(np.moveaxis(inside & same & ~repeats, -1, self.axis))

        indices = np.moveaxis(ranked, -1, self.axis).astype(DTYPES[self.index_dtype])
        # The two zeros tie.
        return Allowed(np.moveaxis(values, -1, self.axis), lambda: np.zeros(values.size)), Allowed(
            indices, fits=fits
        )

    def features(self, data: Data) -> Iterator[str]:
        lanes = self._lanes(data["x"])
        best = np.take_along_axis(lanes, replace(self, count=self.count + 1)._ranked(data["x"]), -1)
        if (best[..., 1:] == best[..., :-1]).any():
            yield "ties"
        if (lanes != lanes).any():
            yield "nan_compared"

    def derivatives(self, data: Data, seeds: Seeds, observed: Data) -> Iterator[dict[str, Allowed]]:
        places = self._lanes(positions(self.shape))
        picks = np.moveaxis(np.take_along_axis(places, self._ranked(data["x"]), -1), -1, self.axis)
        yield next(take(Reading(REFERENCE), "x", picks).derivatives(data, seeds, {}))
        reverse = seeds.kind is Derivative.REVERSE
        of_elements = observed.get("x") if reverse else seeds.tangents["x"]
        of_slots = seeds.cotangent if reverse else observed.get(TANGENT if TANGENT in observed else COTANGENT)
        if of_elements is not None and of_slots is not None:
            picks = self._evident(data["x"], picks, of_elements, of_slots)
            yield next(take(Reading(REFERENCE), "x", picks).derivatives(data, seeds, {}))

    def _evident(self, x: Array, picks: Array, of_elements: Array, of_slots: Array) -> Array:
        """Among tied elements, each slot takes one that has the same clue. If one finds none, none does."""
        lane = np.broadcast_to(positions(self.shape).take([0], self.axis), self.shape).reshape(-1).tolist()
        values, free = widen(x).reshape(-1).tolist(), defaultdict(list)
        for at, clue in enumerate(widen(of_elements).reshape(-1).tolist()):
            free[lane[at], values[at], clue].append(at)
        chosen = []
        for at, clue in zip(picks.reshape(-1).tolist(), widen(of_slots).reshape(-1).tolist(), strict=True):
            if not (tied := free[lane[at], values[at], clue]):
                return picks
            chosen.append(tied.pop())
        return np.array(chosen, np.int64).reshape(picks.shape)


def order(read: Reading, x: Array, axis: int, count: int | None = None, descending: bool = False) -> Order:
    """Sort the argument called `x` along an axis, and keep `count` of each lane, or all."""
    if not x.ndim:
        raise Invalid("rank_mismatch")
    axis = read.axis(axis, x.ndim)
    count = x.shape[axis] if count is None else count
    if not 0 <= count <= x.shape[axis]:
        raise Invalid("count_out_of_range")
    read.note("nothing_selected", not count)
    read.note("over_64_along_axis", x.shape[axis] > 64)
    return Order(x.shape, axis, count, descending, read.rules.index_dtype)
