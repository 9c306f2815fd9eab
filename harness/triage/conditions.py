"""Learns the queries that separate some cells from their passing neighbours."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ..dtypes import GROUPS
from ..query import FEATURE, Query, Scalar, Term
from .table import Cells, Table, union

_RULE_TERMS = 4  # a longer rule describes the cases that there happen to be, and not a cause
_SLIGHT = 0.15  # of the passing cells that are left: a term that removes less is chance, unless it is exact
# What a term costs. Features say what the inputs are, while these axes say only how they were made.
_COSTS = {"index_kind": 1.5, "mask_kind": 1.5, "value_kind": 1.4, "invalid": 1.2, "layout": 1.6, "rank": 1.7}
_INCIDENTAL = (
    "last_axis",
    "multidim_",
    "all_written",
    "longer_index",
    "one_selected",
)  # often true by chance
_SHAPES = "shapes"


class _Bound(NamedTuple):
    term: Term
    cells: Cells
    cost: float


class Learner:
    """`passing` are the cells that a condition should leave out. Cells that fail otherwise are neutral."""

    def __init__(self, table: Table, passing: Cells) -> None:
        self.table, self.passing = table, passing
        ranks: dict[Scalar, Cells] = {
            n: cells for n, cells in table.features.items() if n.startswith("rank_")
        }
        self._columns = {**table.axes, "rank": ranks}  # a cell has one rank, so they act as an axis
        self._features = [(name, cells) for name, cells in table.features.items() if name not in ranks]

    def spill(self, cells: Cells, shapes: bool = True) -> int:
        """How many passing cells the tightest condition that holds of `cells` lets in."""
        inside = self.passing
        for key, column in self._columns.items():
            if shapes or key != _SHAPES:
                inside &= ~union(those for those in column.values() if not those & cells)
        for _, those in self._features:
            shared = those & cells
            inside &= those if shared == cells else ~those if not shared else -1
        return inside.bit_count()

    def condition(self, cells: Cells, coarse: bool = False) -> Query:
        """A short query that holds of all `cells`. Unless `coarse`, it is exact if any can be."""
        bounds = list(self._bounds(cells))
        exact = not coarse and not self.spill(cells)
        needs_shapes = exact and self.spill(cells, shapes=False)
        chosen = [bound for bound in bounds if bound.term.key == _SHAPES and needs_shapes]
        bounds = [bound for bound in bounds if bound.term.key != _SHAPES]
        left = self._inside(chosen)
        while left and bounds:
            best = max(bounds, key=lambda bound: (left & ~bound.cells).bit_count() / bound.cost)
            if (left & ~best.cells).bit_count() <= (0 if exact else _SLIGHT * left.bit_count()):
                break
            chosen.append(best)
            left &= best.cells
        for bound in sorted(chosen, key=lambda bound: -bound.cost):
            if self._inside([other for other in chosen if other is not bound]) == left:
                chosen.remove(bound)
        return Query(
            tuple(self._shortest(bound, chosen, cells) for bound in sorted(chosen, key=lambda b: b.cost))
        )

    def particular(self, cells: Cells) -> Query:
        """As `condition`, with the rare axis values that all `cells` share: for when they are few."""
        terms = {term.key if term.key != FEATURE else term: term for term in self.condition(cells).terms}
        for key, column in self.table.axes.items():
            for value, those in column.items():
                if key != _SHAPES and cells & those == cells and 2 * those.bit_count() < len(self.table.rows):
                    terms[key] = Term(key, frozenset([value]))
        return Query(tuple(terms.values()))

    def causes(self, cells: Cells, most: int, exact: bool = True) -> list[Cells]:
        """At most `most` parts of `cells`. All but the last have a short condition, `exact` or nearly so."""
        parts: list[Cells] = []
        while cells and len(parts) < most - 1 and self.spill(cells, shapes=False):
            if not (part := self._rule(cells, exact)):
                break
            cells &= ~part
            self.join(parts, part)
        return [*parts, cells] if cells else parts

    def join(self, parts: list[Cells], part: Cells) -> None:
        """Add `part` to the first of `parts` with which it has one exact condition, or else beside them."""
        for at, other in enumerate(parts):
            if not self.spill(other | part, shapes=False):
                parts[at] |= part
                return
        parts.append(part)

    def _inside(self, bounds: list[_Bound]) -> Cells:
        inside = self.passing
        for bound in bounds:
            inside &= bound.cells
        return inside

    def _bounds(self, cells: Cells) -> Iterator[_Bound]:
        """Every term that holds of all `cells`, with the plainest first."""
        for key, column in self._columns.items():
            absent = frozenset(value for value, those in column.items() if not those & cells)
            present = frozenset(column) - absent
            if absent:
                # Cells of an op without this axis match only the negated form.
                lacking = cells & ~union(column.values())
                term = Term(FEATURE if key == "rank" else key, absent if lacking else present, bool(lacking))
                cost = _COSTS.get(key, 1) + 0.1 * math.log2(max(min(len(absent), len(present)), 1))
                yield _Bound(term, self.table.holding(term), cost)
        for name, those in sorted(self._features, key=lambda pair: len(pair[0])):
            if (shared := those & cells) in (0, cells):
                term = Term(FEATURE, frozenset([name]), not shared)
                yield _Bound(
                    term, self.table.holding(term), (1.05 if shared else 1.8) + name.startswith(_INCIDENTAL)
                )

    def _shortest(self, bound: _Bound, chosen: list[_Bound], cells: Cells) -> Term:
        """The term, or the negated one that names only the values that it is needed to exclude."""
        term = bound.term
        if term.key in (FEATURE, _SHAPES):
            return term
        excluded = self._inside([other for other in chosen if other is not bound]) & ~bound.cells
        others = frozenset(value for value, those in self.table.axes[term.key].items() if those & excluded)
        is_group = any(term.values == set(group) for group in GROUPS.values())
        complete = not excluded & ~union(self.table.axes[term.key].values())
        shorter = term.negated or (len(others) < len(term.values) and not is_group)
        return Term(term.key, others, True) if shorter and complete else term

    def _rule(self, cells: Cells, exact: bool) -> Cells:
        """The most of `cells` that a few terms, each on one value, tell from the passing cells."""
        atoms = [
            those for key, column in self.table.axes.items() if key != _SHAPES for those in column.values()
        ]
        atoms += self.table.features.values()
        atoms += [~those for those in atoms]
        left, fair = self.passing, 0  # fair: what the shortest rule gives under which most cells fail
        for _ in range(_RULE_TERMS):
            before = math.log(cells.bit_count() / (cells.bit_count() + left.bit_count()))
            best, best_gain = 0, 0.0
            for atom in atoms:
                if kept := (cells & atom).bit_count():
                    gain = kept * (math.log(kept / (kept + (left & atom).bit_count())) - before)
                    if gain > best_gain:
                        best, best_gain = atom, gain
            cells, left = cells & best, left & best
            spill = self.spill(cells, shapes=False) if cells else 0
            if not spill:
                return cells if 2 * cells.bit_count() >= fair.bit_count() else fair
            if not exact and not fair and spill <= cells.bit_count():
                fair = cells
        return fair
