"""Draws the inputs of an item's cells, a chunk at a time, and chooses the binding for each."""

import math
import traceback
from collections import deque
from collections.abc import Callable, Iterable

from ..errors import InputError
from ..inputs.source import Source
from ..inputs.trial import Trial
from ..judge.attempts import Unstable
from ..judge.target import Target, matching
from ..judge.verdict import Fault, Judgement, Verdict
from ..matrix.case import Cell
from .examined import Examined, NotRun

Chunk = list[Examined | NotRun]  # cells that go to the runners together
Instability = Callable[[Trial, str], frozenset[Unstable]]  # of a trial and its native API

_CHUNK_CELLS = 256  # a mode that compiles takes an item whole, to share graphs among its cells
_CHUNK_ELEMENTS = 2_000_000
_LARGE = 5 * _CHUNK_ELEMENTS


def stable(trial: Trial, api: str) -> frozenset[Unstable]:
    return frozenset()


def prepare(cell: Cell, target: Target, source: Source, unstable: Instability = stable) -> Examined | NotRun:
    try:
        trial = source.trial(cell)
    except InputError as error:
        return NotRun(cell, Fault(str(error)))
    except Exception:  # an op's own code has a bug, which must cost no other cell its verdict
        return NotRun(cell, Fault(f"{cell.case.place}: {traceback.format_exc(-3)}"))
    binding = target.binding(cell.case.op, trial.facts)
    if isinstance(binding, int):
        if not (absent := matching(target.terms(cell.case.op).absent, trial)):
            api = target.description.bindings[binding].api
            return Examined(cell, trial, target.job(trial, binding), unstable(trial, api))
        binding = absent[0].reason
    return NotRun(cell, Judgement(Verdict.UNSUPPORTED, signature=binding), trial)


class Work:
    """The cells that are still to run. Where a chunk ends depends on them alone, not on when it is drawn."""

    def __init__(
        self, cells: Iterable[Cell], prepare: Callable[[Cell], Examined | NotRun], whole: bool
    ) -> None:
        self._cells, self._prepare, self._most = deque(cells), prepare, math.inf if whole else _CHUNK_CELLS
        self._next: Chunk = []
        self._elements = 0  # of the chunk that was drawn last

    def take(self) -> Chunk:
        """The next chunk, which is empty once there is none."""
        self._draw()
        chunk, self._next = self._next, []
        return chunk

    def draw_ahead(self, following: "Work | None") -> None:
        """Draw the chunk after the one that was taken, unless that is too large to hold another beside it."""
        if self._elements < _LARGE and (work := self if self._cells else following):
            work._draw()

    def _draw(self) -> None:
        if self._next:
            return
        chunk, cells, self._elements = self._next, self._cells, 0
        while cells and self._elements < _CHUNK_ELEMENTS and len(chunk) < self._most:
            chunk.append(one := self._prepare(cells.popleft()))
            if one.trial:
                self._elements += one.trial.problem.size
