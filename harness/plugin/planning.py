"""Decides which cells run on which target, and groups them into items."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..errors import InputError
from ..inputs.source import Source
from ..judge.target import Target
from ..matrix.case import Case, Cell, Tier
from ..matrix.cover import cover, rank
from ..matrix.expansion import expand
from ..matrix.selection import selected
from ..query import to_text
from .settings import Settings

K = TypeVar("K", bound=Hashable)

_ITEM_CELLS = 256  # an item costs pytest about a millisecond, and a small cell costs a tenth of that
_NIGHTLY_COVER = 10  # times the precommit budget
_TARGET_KEYS = ("backend", "mode", "target")


@dataclass(frozen=True)
class Group:
    """The cells of one item."""

    name: str
    target: Target
    cells: Sequence[Cell]
    tier: Tier
    words: frozenset[str] = frozenset()  # those of the -k expression that its cells match


class Planner:
    def __init__(self, settings: Settings, targets: Sequence[Target], source: Source, keyword: str) -> None:
        self._settings, self._source = settings, source
        self._targets = [t for t in targets if settings.where.only(_TARGET_KEYS).matches(t.facts)]
        self._costly = any(target.mode.cover is not None for target in self._targets)
        self._where = settings.where.without(_TARGET_KEYS)
        self._words = set(re.findall(r"[^\s()]+", keyword.lower())) - {"and", "or", "not"}

    def groups(self, cases: Sequence[Case], wanted: Sequence[str]) -> Iterator[Group]:
        """`wanted` holds what follows `::` in the node ids given for this file. Empty means all of it."""
        if not wanted:
            yield from self._planned(cases, self._settings.tier)
        seen = set()
        for name in wanted:
            found = [group for case in cases for group in self._named(cases, case, name)]
            found = found or [group for group in self._planned(cases, Tier.NIGHTLY) if group.name == name]
            if not found:
                raise InputError(f"{cases[0].file} has no case, cell or item {name!r} in this selection")
            yield from (group for group in found if group.name not in seen)
            seen |= {group.name for group in found}

    def _named(self, cases: Sequence[Case], case: Case, name: str) -> Iterator[Group]:
        if name == case.name:
            yield from self._planned(
                cases, Tier.NIGHTLY if case.tier is Tier.NIGHTLY else self._settings.tier, case
            )
        elif name.startswith(f"{case.name}["):
            label, _, target = name[len(case.name) + 1 : -1].partition("][")
            for cell in selected(case, self._where, self._features):
                if cell.label == label:
                    yield from (
                        self._lone(cell, t, case.tier) for t in self._targets if target in ("", t.name)
                    )

    def _planned(self, cases: Sequence[Case], tier: Tier, only: Case | None = None) -> Iterator[Group]:
        cases = [case for case in cases if tier is Tier.NIGHTLY or case.tier is Tier.PRECOMMIT]
        cells = {case: selected(case, self._where, self._features) for case in ([only] if only else cases)}
        parts = {case: list(_split(cells[case], ["dtype", "variant"])) for case in cells}
        wanted = {cell for part in cells.values() for cell in part} if self._costly else set()
        # A cover is chosen from all of the file's cells, so that a narrower run is part of the whole one.
        ops = {cell.case.op for cell in wanted}
        by_op = _by(
            (cell for case in cases if case.op in ops for cell in expand(case)), lambda c: c.case.op.name
        )
        for target in self._targets:
            if target.mode.cover is None:
                groups: Iterable[Group] = (
                    Group(f"{case.name}[{'-'.join([target.name, *path])}]", target, part, case.tier)
                    for case in cells
                    for path, part in parts[case]
                )
            else:
                groups = (group for op in by_op for group in self._covered(target, by_op[op], wanted, tier))
            for group in groups:
                if self._in_shard(group):
                    yield from self._refined(group)

    def _covered(self, target: Target, cells: list[Cell], wanted: set[Cell], tier: Tier) -> Iterator[Group]:
        """A costly mode gets one item an op, so that cells of all its cases can share graphs."""
        early = self._cover(target, [cell for cell in cells if cell.case.tier is Tier.PRECOMMIT], 1)
        later = []
        if tier is Tier.NIGHTLY:
            done = set(early)
            later = [cell for cell in self._cover(target, cells, _NIGHTLY_COVER) if cell not in done]
        for its_tier, chosen, suffix in ((Tier.PRECOMMIT, early, []), (Tier.NIGHTLY, later, ["nightly"])):
            for path, part in _split([cell for cell in chosen if cell in wanted], [], 4 * _ITEM_CELLS):
                name = f"{cells[0].case.op.name}[{'-'.join([target.name, 'cover', *suffix, *path])}]"
                yield Group(name, target, part, its_tier)

    def _cover(self, target: Target, cells: list[Cell], scale: int) -> list[Cell]:
        always, runnable, refusals = [], [], dict[str, Cell]()
        for cell in cells:
            case = cell.case
            if case.inputs is not None or {target.name, target.facts["backend"]}.intersection(
                case.exhaustive_on
            ):
                always.append(cell)
            elif isinstance(why := target.binding(case.op, cell.axes), str):
                refusals.setdefault(why, cell)  # one cell records each thing that the target lacks
            else:
                runnable.append(cell)
        chosen = {
            *always,
            *refusals.values(),
            *cover(runnable, (target.mode.cover or 0) * scale, target.mode.dynamic),
        }
        return [cell for cell in cells if cell in chosen]

    def _features(self, cell: Cell) -> frozenset[str]:
        return self._source.trial(cell).features

    def _in_shard(self, group: Group) -> bool:
        index, count = self._settings.shard or (1, 1)
        return int.from_bytes(rank(f"{group.cells[0].case.file}::{group.name}")) % count == index - 1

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


def _by(cells: Iterable[Cell], key: Callable[[Cell], K]) -> dict[K, list[Cell]]:
    groups = defaultdict(list)
    for cell in cells:
        groups[key(cell)].append(cell)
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
