"""Draws the cells of a sampled case from all its axes at once. Its op and name fix them, and no seed."""

from collections.abc import Iterator
from random import Random
from typing import Any

from ..oracle.plan import COTANGENT
from ..query import Scalar
from .axes import ALL_LAYOUTS, ANY, CALL_AXES, OUT
from .case import Case, Cell, short_name
from .patterns import Pattern, one_of
from .pruning import first_rank, why_no_call, why_no_inputs, why_no_layout

_TRIES = 4  # of the other axes with one shape, and of calls with one set of inputs, so that none is favoured
_PATIENCE = 200  # draws that give nothing new, and 20 more for each cell, after which there is none left
_ALIKE, _EACH = 0.15, 0.45  # the chances that all tensors have one layout, or else that one is a view


def sampled(case: Case) -> Iterator[Cell]:
    """More cells come after the same ones. There are fewer than asked for only if the matrix has no more."""
    rng, seen, misses = Random(f"{case.op.name} {case.name}"), set[str](), 0
    varied = [(name, case.entries[name]) for name in case.defaults if name in case.entries]
    shapes, of_inputs = varied[0][1], [pair for pair in varied[1:] if pair[0] not in CALL_AXES]
    of_call = [pair for pair in varied if pair[0] in CALL_AXES]

    def drawn(axes: dict[str, Scalar], those: list[tuple[str, Any]]) -> Iterator[bool]:
        for _ in range(_TRIES):
            for name, entries in those:
                entry = entries[int(rng.random() * len(entries))]
                axes[name] = entry[int(rng.random() * len(entry))] if len(entry) > 1 else entry[0]
            yield True

    def attempt() -> Cell | None:
        (pattern,) = one_of(rng, shapes)
        axes = {**case.defaults, "shapes": pattern.draw(rng) if isinstance(pattern, Pattern) else pattern}
        if not any(not why_no_inputs(case, axes) for _ in drawn(axes, of_inputs)):
            return None
        rank = first_rank(case, axes)
        for _ in drawn(axes, of_call):
            if axes["layout"] == ANY:
                axes["layout"] = _layout(case, axes, rng)
            if not (why_no_call(case, axes, rank) or any(query.matches(axes) for query in case.exclude)):
                return Cell(case, tuple(axes.values()))
        return None

    while len(seen) < case.sample and misses < _PATIENCE + 20 * len(seen):
        misses += 1
        if (cell := attempt()) and (name := short_name(cell.label)) not in seen and case.fits(cell):
            seen.add(name)
            misses = 0
            yield cell


def _layout(case: Case, axes: dict[str, Scalar], rng: Random) -> str:
    """One layout for all tensors, or for each of some its own."""
    if rng.random() < _ALIKE:
        return str(one_of(rng, ALL_LAYOUTS[1:]))
    parts = []
    for name in (*case.op.arguments, OUT, COTANGENT):
        for _ in range(2 if rng.random() < _EACH else 0):
            if not why_no_layout(case, axes, name, kind := one_of(rng, ALL_LAYOUTS[1:])):
                parts.append(f"{name}:{kind}")
                break
    return "+".join(parts) or "contiguous"
