"""Chooses the cells that a costly mode runs."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, zip_longest

from .case import Cell

# Cells that differ only in these mostly have the same shapes and call, and so share compiled code.
_FREE_AXES = frozenset({"value_kind", "index_kind", "mask_kind"})
_RIDERS = 3


def rank(text: str) -> bytes:
    """An order that adding other cells does not disturb."""
    return hashlib.blake2b(text.encode(), digest_size=8).digest()


def cover(cells: Sequence[Cell], budget: int, dynamic: bool) -> list[Cell]:
    """Up to `budget` cells that show every axis value and then every pair, and some that ride on each.

    Cases take turns, so a tight budget still reaches each of them. A rider shares a chosen cell's compiled
    program: it differs in the kind of its values, indices or mask, or in a `dynamic` mode in its shapes.
    """
    by_case = defaultdict(list)
    for cell in sorted(cells, key=lambda cell: rank(cell.name)):
        by_case[cell.case].append(cell)
    turns = zip_longest(*(_pairwise(group, budget) for group in by_case.values()))
    chosen = [cell for turn in turns for cell in turn if cell][:budget]
    picked = set(chosen)
    for free in (_FREE_AXES, {"shapes"}) if dynamic else (_FREE_AXES,):
        for case, group in by_case.items():
            fixed = [at for at, name in enumerate(case.defaults) if name not in free]
            room = {tuple(cell.values[at] for at in fixed): _RIDERS for cell in chosen if cell.case is case}
            for cell in group:
                key = tuple(cell.values[at] for at in fixed)
                if room.get(key) and cell not in picked:
                    room[key] -= 1
                    picked.add(cell)
    return [cell for cell in cells if cell in picked]


def _pairwise(cells: Sequence[Cell], budget: int) -> Iterable[Cell]:
    varied = [
        at
        for at, values in enumerate(zip(*(cell.values for cell in cells), strict=True))
        if len(set(values)) > 1
    ]
    chosen = dict.fromkeys(cells[:1])
    for strength in (1, 2):
        seen = {
            part
            for cell in chosen
            for part in combinations([(at, cell.values[at]) for at in varied], strength)
        }
        for cell in cells:
            if len(chosen) >= budget:
                break
            parts = set(combinations([(at, cell.values[at]) for at in varied], strength))
            if not parts <= seen:
                seen |= parts
                chosen[cell] = None
    return chosen
