"""The cells that an examiner has yet to run, drawn in chunks: when they are due, or ahead in idle time."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

from ..execution.messages import Job, Observation
from ..inputs.trial import Trial
from ..matrix.case import Cell
from ..oracle.op import Op
from .ruling import Fault
from .target import Target
from .verdict import Judgement

_CHUNK_CELLS = 256  # a mode that compiles takes an item whole, to share graphs among its cells
_INVALID_WEIGHT = 5  # fewer of these to a chunk, as their runner can be replaced only between chunks
_CHUNK_ELEMENTS = 2_000_000
_HELD_ELEMENTS = 5 * _CHUNK_ELEMENTS
_LEAST_STRIDE, STRIDE = 24, 256  # cells that are drawn between two looks at the runner


@dataclass(slots=True)
class Examined:
    cell: Cell
    outcome: Judgement | Fault
    trial: Trial | None = None  # None only with a fault
    job: Job | None = None  # None if it was not run
    seen: Observation | None = None


@dataclass(slots=True, eq=False)
class Chunk:
    """Cells that go to the runners together."""

    cells: list[Examined] = field(default_factory=list)
    elements: int = 0
    weight: int = 0

    @property
    def op(self) -> Op:
        return self.cells[0].cell.case.op


class Docket:
    """Where a chunk ends depends on its cells alone, and not on when they are drawn.

    `prepare` is given some cells, and draws the first of them: one at least.
    """

    def __init__(
        self, target: Target, cells: Iterable[Cell], prepare: Callable[[Sequence[Cell]], list[Examined]]
    ) -> None:
        self.target, self._prepare = target, prepare
        self.undrawn = deque(cells)
        self.ready: deque[Chunk] = deque()
        self._most = math.inf if target.mode.compiles else _CHUNK_CELLS
        self._open, self._held = Chunk(), 0

    def __bool__(self) -> bool:
        return bool(self.undrawn or self.ready)

    def first(self) -> Chunk:
        while not self.ready:
            self._draw(STRIDE)
        return self.ready[0]

    def pop(self) -> Chunk:
        self._held -= self.ready[0].elements
        return self.ready.popleft()

    @property
    def large(self) -> bool:
        """It holds so much that nothing more may be drawn."""
        return self._held >= _HELD_ELEMENTS

    def advance(self, later: Iterable["Docket"], cells: int) -> bool:
        """Draw about so many cells ahead, here or in a later docket. Returns False if it cannot for now."""
        held = 0
        for docket in (self, *later):
            if (held := held + docket._held) >= _HELD_ELEMENTS:
                break
            if docket.undrawn:
                with suppress(Exception):  # `first` meets it again, in the item that it belongs to
                    docket._draw(min(max(cells, _LEAST_STRIDE), STRIDE))
                    return True
                break
        return False

    def _draw(self, most: int) -> None:
        for one in self._prepare(list(islice(self.undrawn, most))):
            self.undrawn.popleft()
            chunk, trial = self._open, one.trial
            chunk.cells.append(one)
            chunk.weight += _INVALID_WEIGHT if trial and trial.invalid else 1
            if trial:
                chunk.elements += trial.problem.size
                self._held += trial.problem.size
            if chunk.elements >= _CHUNK_ELEMENTS or chunk.weight >= self._most or not self.undrawn:
                self.ready.append(chunk)
                self._open = Chunk()
