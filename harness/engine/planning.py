"""Decides which cells run on which target, and groups them into items."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice
from typing import TypeVar

from ..errors import InputError
from ..judge.target import Target
from ..matrix.case import Case, Cell, Tier
from ..matrix.cover import cover, rank, ranked
from ..matrix.expansion import expand
from ..matrix.files import is_built_in
from ..query import TARGET_KEYS, to_text
from ..results.result import EXTRA
from .selector import Selector
from .settings import Settings

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

_ITEM_CELLS = 256  # an item costs pytest about a millisecond, and a small cell costs a tenth of that
_NIGHTLY_COVER = 10  # times the precommit budget
_SAMPLED_PART = 4  # sampled cases get one more program for every so many of the budget
_OWN_COVER = 256  # programs for an op of a user's file


@dataclass(frozen=True)
class Group:
    """The cells of one item."""

    name: str
    target: Target
    cells: Sequence[Cell]
    tier: Tier
    words: frozenset[str] = frozenset()  # those of the -k expression that its cells match
    by_id: bool = False


class Planner:
    def __init__(self, settings: Settings, targets: Sequence[Target], selector: Selector) -> None:
        self._settings, self._selector = settings, selector
        self._targets = [t for t in targets if settings.where.only(TARGET_KEYS).matches(t.facts)]
        self._costly = [t for t in self._targets if t.mode.cover is not None and not settings.exhaustive]
        self.matrix: list[Group] = []  # of all shards
        self._words = set(re.findall(r"[^\s()]+", settings.keyword.lower())) - {"and", "or", "not"}

    def groups(self, cases: Sequence[Case], wanted: Sequence[str]) -> Iterator[Group]:
        """`wanted` holds what follows `::` in the node ids given for this file. Empty means all of it."""
        index, shards = self._settings.shard or (1, 1)
        groups = self._wanted(cases, wanted) if wanted else self._planned(cases, self._settings.tier)
        for group in groups:  # dealt out in turn, so that no shard is empty while another has two
            self.matrix.append(group)
            if len(self.matrix) % shards == index % shards:
                yield group

    def tier_of(self, group: Group) -> str:
        """The first tier that is sure to run the group's cells."""
        beyond_cover = group.target.mode.cover is not None and (group.by_id or self._settings.exhaustive)
        return EXTRA if beyond_cover else group.tier

    def _wanted(self, cases: Sequence[Case], wanted: Sequence[str]) -> Iterator[Group]:
        merged: dict[str, Group] = {}
        seen: set[tuple[Target, Cell]] = set()
        items = cache(lambda: _by(self._planned(cases, Tier.NIGHTLY), lambda group: group.name))
        for name in wanted:
            found = [group for case in cases for group in self._named(cases, case, name)]
            found = found or items().get(name, [])
            if not found:
                raise InputError(f"{cases[0].file} has no case, cell or item {name!r} in this selection")
            for group in found:  # names can overlap, and a costly mode's cases share an item
                if fresh := [cell for cell in group.cells if (group.target, cell) not in seen]:
                    seen.update((group.target, cell) for cell in fresh)
                    earlier = merged[group.name].cells if group.name in merged else ()
                    merged[group.name] = replace(group, cells=[*earlier, *fresh])
        yield from merged.values()

    def _named(self, cases: Sequence[Case], case: Case, name: str) -> Iterator[Group]:
        if name == case.name:
            yield from self._planned(
                cases, Tier.NIGHTLY if case.tier is Tier.NIGHTLY else self._settings.tier, case
            )
        elif name.startswith(f"{case.name}["):
            label, _, target = name[len(case.name) + 1 : -1].partition("][")
            for cell in self._selector.cells(case):
                if cell.label == label:
                    yield from (
                        replace(self._lone(cell, t, case.tier), by_id=True)
                        for t in self._targets
                        if target in ("", t.name)
                    )

    def _planned(self, cases: Sequence[Case], tier: Tier, only: Case | None = None) -> Iterator[Group]:
        cases = [case for case in cases if tier is Tier.NIGHTLY or case.tier is Tier.PRECOMMIT]
        cells = {case: self._selector.cells(case) for case in ([only] if only else cases)}
        wanted = {cell: at for at, cell in enumerate(chain(*cells.values()))} if self._costly else {}
        # A cover is chosen from all of the file's cells, so that a narrower run is part of the whole one.
        whole = not only and not self._selector.narrows
        by_op = [
            ranked(chain(*(cells[case] if whole else expand(case) for case in cases if case.op is op)))
            for op in dict.fromkeys(case.op for case in cells if cells[case] and self._costly)
        ]
        for target in self._targets:
            if target not in self._costly:
                groups: Iterable[Group] = (
                    Group(name, target, part, case.tier)
                    for case in cells
                    for name, part in items_of(case, cells[case], target.name)
                )
            else:
                groups = (group for of_op in by_op for group in _covered(target, of_op, wanted, tier))
            for group in groups:
                yield from self._refined(group)

    def _refined(self, group: Group) -> Iterator[Group]:
        """Split an item as far as --per-cell asks, or as -k needs in order to select single cells."""
        if self._settings.per_cell:
            yield from (self._lone(cell, group.target, group.tier) for cell in group.cells)
        elif not self._words:
            yield group
        else:
            parts = _by(group.cells, self._matched)
            for words, cells in parts.items():
                # The suffix is a number, since -k also matches names.
                name = (
                    group.name if len(parts) == 1 else f"{group.name}~{rank(repr(sorted(words))).hex()[:4]}"
                )
                yield Group(name, group.target, cells, group.tier, words)

    def _lone(self, cell: Cell, target: Target, tier: Tier) -> Group:
        return Group(f"{cell.name}[{target.name}]", target, [cell], tier, self._matched(cell))

    def _matched(self, cell: Cell) -> frozenset[str]:
        if not self._words:
            return frozenset()
        axes = cell.axes
        text = f"{cell.case.op.name} {cell.name} {axes['dtype']} {axes['variant']}".lower()
        return frozenset(word for word in self._words if word in text)


def items_of(case: Case, cells: list[Cell], target: str) -> list[tuple[str, list[Cell]]]:
    """The name and the cells of each item, on a target that runs every cell."""
    return [
        (f"{case.name}[{'-'.join([target, *path])}]", part)
        for path, part in _split(cells, ["dtype", "variant"])
    ]


def _covered(
    target: Target, by_case: Mapping[Case, list[Cell]], wanted: Mapping[Cell, int], tier: Tier
) -> Iterator[Group]:
    """A costly mode gets one item an op, so that cells of all its cases can share graphs."""
    early = _cover(target, {case: cells for case, cells in by_case.items() if case.tier is Tier.PRECOMMIT}, 1)
    later = _cover(target, by_case, _NIGHTLY_COVER) - early if tier is Tier.NIGHTLY else set()
    for its_tier, chosen, suffix in ((Tier.PRECOMMIT, early, []), (Tier.NIGHTLY, later, ["nightly"])):
        for path, part in _split(sorted(wanted.keys() & chosen, key=wanted.__getitem__), [], 4 * _ITEM_CELLS):
            name = f"{part[0].case.op.name}[{'-'.join([target.name, 'cover', *suffix, *path])}]"
            yield Group(name, target, part, its_tier)


def _cover(target: Target, by_case: Mapping[Case, list[Cell]], scale: int) -> set[Cell]:
    always, runnable, refusals = set[Cell](), {}, dict[str, Cell]()
    # The budgets are sized for the whole built-in matrix. A user's own file gets its pairs in full.
    budget = max(target.mode.cover or 0, 0 if all(is_built_in(case.file) for case in by_case) else _OWN_COVER)
    for case, cells in by_case.items():
        if case.inputs is not None or {target.name, target.facts["backend"]}.intersection(case.exhaustive_on):
            always.update(cells)
            continue
        if case.sample:  # a budget of their own, so that they displace no cell of a grid
            share = budget * scale * case.sample / (_SAMPLED_PART * sum(other.sample for other in by_case))
            served = (cell for cell in cells if type(target.binding(case.op, cell.facts)) is int)
            always.update(islice(served, round(share)))
            continue
        deciding = case.getter(target.terms(case.op).keys)
        kinds = {deciding(cell.values): cell for cell in cells}
        bindings = {kind: target.binding(case.op, cell.facts) for kind, cell in kinds.items()}
        runnable[case] = [cell for cell in cells if type(bindings[deciding(cell.values)]) is int]
        for kind, why in bindings.items():
            if isinstance(why, str):  # one cell records each thing that the target lacks
                refusals[why] = min(refusals.get(why, kinds[kind]), kinds[kind], key=_cost)
    return always | set(refusals.values()) | cover(runnable, budget * scale, target.mode.reuse == "ranks")


def _cost(cell: Cell) -> int:
    """Roughly, of drawing its inputs: larger shapes have more digits."""
    return len(str(cell.values[0]))


def _by[T, K: Hashable](items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _split(
    cells: list[Cell], axes: list[str], most: int = _ITEM_CELLS
) -> Iterator[tuple[list[str], list[Cell]]]:
    """Divide by one axis after another, and then into runs, until no part has more than `most` cells."""
    if len(cells) <= most:
        yield from [([], cells)] if cells else []
    elif axes:
        at = list(cells[0].case.defaults).index(axes[0])
        for value, part in _by(cells, lambda cell: cell.values[at]).items():
            yield from (([to_text(value), *path], piece) for path, piece in _split(part, axes[1:], most))
    else:
        yield from (
            ([str(n + 1)], cells[start : start + most]) for n, start in enumerate(range(0, len(cells), most))
        )
