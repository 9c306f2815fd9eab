"""Chooses the cells that a costly mode runs."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, combinations, islice, zip_longest

from .case import Case, Cell

# Cells that differ only in these mostly have the same shapes and call, and so share compiled code.
_FREE_AXES = frozenset({"value_kind", "index_kind", "mask_kind"})
_REUSES = 3


def rank(text: str) -> bytes:
    """An order that adding other cells does not disturb."""
    return hashlib.blake2b(text.encode(), digest_size=8).digest()


def ranked(cells: Iterable[Cell]) -> dict[Case, list[Cell]]:
    by_case = defaultdict(list)
    for cell in sorted(cells, key=lambda cell: rank(cell.name)):
        by_case[cell.case].append(cell)
    return by_case


def cover(by_case: Mapping[Case, Sequence[Cell]], budget: int, dynamic: bool) -> set[Cell]:
    """Up to `budget` ranked cells that show every axis value and then every pair, and some more for each.

    Cases take turns, so a tight budget is spread over them. The further cells reuse a chosen one's compiled
    program: they differ in the kind of values, indices or mask, or in a `dynamic` mode in their shapes.
    """
    groups = sorted(filter(None, by_case.values()), key=lambda group: rank(group[0].name))
    chosen = list(islice(filter(None, chain.from_iterable(zip_longest(*map(_pairwise, groups)))), budget))
    picked = set(chosen)
    for free in (_FREE_AXES, {"shapes"}) if dynamic else (_FREE_AXES,):
        for case in {cell.case for cell in chosen}:
            _add_reuses(picked, [cell for cell in chosen if cell.case is case], by_case[case], free)
    return picked


def _add_reuses(
    picked: set[Cell], chosen: Sequence[Cell], cells: Sequence[Cell], free: Collection[str]
) -> None:
    fixed = chosen[0].case.getter(name for name in chosen[0].case.defaults if name not in free)
    room = {fixed(cell.values): _REUSES for cell in chosen}
    for cell in cells:
        if room.get(key := fixed(cell.values)) and cell not in picked:
            room[key] -= 1
            picked.add(cell)


def _pairwise(cells: Sequence[Cell]) -> Iterator[Cell]:
    case = cells[0].case
    varied = [at for at, name in enumerate(case.defaults) if len(case.matrix.get(name, ())) > 1]

    def parts(cell: Cell, strength: int) -> set[object]:
        return set(combinations([(at, cell.values[at]) for at in varied], strength))

    chosen = [cells[0]]
    yield cells[0]
    for strength in (1, 2):
        seen = set().union(*(parts(cell, strength) for cell in chosen))
        for cell in cells:
            if not (mine := parts(cell, strength)) <= seen:
                seen |= mine
                chosen.append(cell)
                yield cell
