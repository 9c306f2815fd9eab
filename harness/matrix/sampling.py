"""Draws the cells of a sampled case from all its axes at once. Its op and name fix them, and no seed."""

from collections.abc import Iterator
from random import Random

from ..oracle.plan import COTANGENT
from ..query import Scalar
from .axes import ALL_LAYOUTS, ANY, CALL_AXES, OUT
from .case import Case, Cell, short_name
from .patterns import Pattern, one_of
from .pruning import first_rank, why_meaningless, why_no_call, why_no_inputs, why_no_layout

_TRIES = 4  # of the other axes with one shape, and of calls with one set of inputs, so that none is favoured
_YIELDING = ("index_kind", "index_dtype", "mask_kind", "value_kind")  # to the other axes, where they clash
_PATIENCE = 200  # draws that give nothing new, and 20 more for each cell, after which there is none left
_LAYOUTS = (*ALL_LAYOUTS[1:], "transposed", "channels_last", "channels_last", "shuffled")  # these are common
_ALIKE, _EACH = 0.2, 0.5  # the chances that all tensors have one layout, or else that one is a view


def sampled(case: Case) -> Iterator[Cell]:
    """More cells come after the same ones. There are fewer than asked for only if the matrix has no more."""
    sampler, seen, misses = _Sampler(case), set[str](), 0
    while len(seen) < case.sample and misses < _PATIENCE + 20 * len(seen):
        misses += 1
        if (cell := sampler.attempt()) and (name := short_name(cell.label)) not in seen and case.fits(cell):
            seen.add(name)
            misses = 0
            yield cell


class _Sampler:
    def __init__(self, case: Case) -> None:
        self._case, self._rng = case, Random(f"{case.op.name} {case.name}")
        varied = [name for name in case.defaults if name in case.entries and name != "shapes"]
        self._of_inputs = [name for name in varied if name not in CALL_AXES]
        self._of_call = [name for name in varied if name in CALL_AXES]
        self._yielding = [name for name in _YIELDING if case.defaults.get(name) in case.matrix.get(name, ())]

    def attempt(self) -> Cell | None:
        case, rng = self._case, self._rng
        (pattern,) = one_of(rng, case.entries["shapes"])
        axes = {**case.defaults, "shapes": pattern.draw(rng) if isinstance(pattern, Pattern) else pattern}
        rank = first_rank(case, axes)
        for _ in range(_TRIES):
            self._draw(axes, self._of_inputs)
            if self._has_meaning(axes, rank) or self._mended(axes, rank):
                break
        else:
            return None
        for _ in range(_TRIES):
            self._draw(axes, self._of_call)
            if axes["layout"] == ANY:
                axes["layout"] = _layout(case, axes, rng)
            if not (why_no_call(case, axes, rank) or any(query.matches(axes) for query in case.exclude)):
                return Cell(case, tuple(axes.values()))
        return None

    def _draw(self, axes: dict[str, Scalar], names: list[str]) -> None:
        for name in names:
            entry = one_of(self._rng, self._case.entries[name])
            axes[name] = one_of(self._rng, entry) if len(entry) > 1 else entry[0]

    def _has_meaning(self, axes: dict[str, Scalar], rank: int) -> bool:
        return not (why_no_inputs(self._case, axes) or why_meaningless(self._case, axes, rank))

    def _mended(self, axes: dict[str, Scalar], rank: int) -> bool:
        """Put back the defaults that the other axes call for, or some cells would seldom be drawn."""
        drawn = {name: axes[name] for name in self._yielding}
        axes |= {name: self._case.defaults[name] for name in drawn}
        if not self._has_meaning(axes, rank):
            return False
        for name, value in drawn.items():
            if value != axes[name] and self._has_meaning(axes | {name: value}, rank):
                axes[name] = value
        return True


def _layout(case: Case, axes: dict[str, Scalar], rng: Random) -> str:
    """One layout for all tensors, or for each of some its own."""
    if rng.random() < _ALIKE:
        return str(one_of(rng, _LAYOUTS))
    parts = []
    for name in (*case.op.arguments, OUT, COTANGENT):
        for _ in range(_TRIES if rng.random() < _EACH else 0):
            if not why_no_layout(case, axes, name, kind := one_of(rng, _LAYOUTS)):
                parts.append(f"{name}:{kind}")
                break
    return "+".join(parts) or "contiguous"
