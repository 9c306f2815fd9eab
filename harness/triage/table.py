"""Results as sets of bits, one for each axis value and feature, so that a query costs a few ANDs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from ..query import FEATURE, Query, Scalar, Term
from ..results.result import Place, Result, parse_label

Cells = int  # bit i stands for row i
K = TypeVar("K")

DRAWN = ("shapes", "layout")  # nearly each sampled cell has its own, so only features can speak of them


class Table:
    def __init__(self, rows: Sequence[Result], places: Sequence[str] = ()) -> None:
        """`places` names those of op, mode and so on that vary among the rows."""
        self.rows, self.everything = rows, (1 << len(rows)) - 1
        written: dict[tuple[str, Scalar], list[int]] = defaultdict(list)
        by_place: dict[Place, list[int]] = defaultdict(list)
        by_features: dict[frozenset[str], list[int]] = defaultdict(list)
        for at, row in enumerate(rows):
            by_place[row.place].append(at)
            by_features[row.features].append(at)
            for pair in parse_label(row.label).items():
                written[pair].append(at)
        defaults: dict[tuple[str, Scalar], list[int]] = defaultdict(list)
        for place, positions in by_place.items():
            for pair in (*place.defaults.items(), *((key, place.facts[key]) for key in places)):
                defaults[pair] += positions
        featured: dict[str, list[int]] = defaultdict(list)
        for features, positions in by_features.items():
            for feature in features:
                featured[feature] += positions
        self.features = {name: self._cells(featured[name]) for name in sorted(featured)}
        self.axes: dict[str, dict[Scalar, Cells]] = {key: {} for key, _ in defaults}
        for key in DRAWN if any(place.sampled for place in by_place) else ():
            del self.axes[key]
        for (key, value), positions in written.items():
            if key in self.axes:
                self.axes[key][value] = self._cells(positions)
        explicit = {key: union(values.values()) for key, values in self.axes.items()}
        for (key, value), positions in defaults.items():
            if key in self.axes and (cells := self._cells(positions) & ~explicit[key]):
                self.axes[key][value] = self.axes[key].get(value, 0) | cells

    def _cells(self, positions: Sequence[int]) -> Cells:
        flags = np.zeros(len(self.rows), bool)
        flags[positions] = True
        return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")

    def grouped(self, key: Callable[[Result], K]) -> dict[K, Cells]:
        groups = defaultdict(list)
        for at, row in enumerate(self.rows):
            groups[key(row)].append(at)
        return {name: self._cells(positions) for name, positions in groups.items()}

    def holding(self, term: Term) -> Cells:
        column: Mapping[Any, Cells] = self.features if term.key == FEATURE else self.axes.get(term.key, {})
        cells = union(column.get(value, 0) for value in term.values)
        return self.everything & ~cells if term.negated else cells

    def matching(self, query: Query) -> Cells:
        cells = self.everything
        for term in query.terms:
            cells &= self.holding(term)
        return cells

    def results(self, cells: Cells) -> Iterator[Result]:
        packed = np.frombuffer(cells.to_bytes(len(self.rows) // 8 + 1, "little"), np.uint8)
        return (self.rows[at] for at in np.flatnonzero(np.unpackbits(packed, bitorder="little")).tolist())


def union(sets: Iterable[Cells]) -> Cells:
    cells = 0
    for one in sets:
        cells |= one
    return cells
