"""The cells that an examiner has yet to run, drawn in chunks: when they are due, or ahead in idle time."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..execution.messages import Job, Observation
from ..inputs.trial import Trial
from ..matrix.case import Cell
from .ruling import Fault
from .target import Target
from .verdict import Judgement

_CHUNK_CELLS = 256  # a mode that compiles takes an item whole, to share graphs among its cells
_INVALID_WEIGHT = 5  # fewer of these to a chunk, as their runner can be replaced only between chunks
_CHUNK_ELEMENTS = 2_000_000
_HELD_ELEMENTS = 2 * _CHUNK_ELEMENTS
_STRIDE = 12  # cells that are drawn ahead between two looks at the runner
_STRIDE_ELEMENTS = 10_000


@dataclass(slots=True)
class Examined:
    cell: Cell
    outcome: Judgement | Fault
    trial: Trial | None = None  # None only with a fault
    job: Job | None = None  # None if it was not run
    seen: Observation | None = None


class Docket:
    """Where a chunk ends depends on its cells alone, so that timing never changes what a runner is given."""

    def __init__(self, target: Target, cells: Iterable[Cell], prepare: Callable[[Cell], Examined]) -> None:
        self.target, self._cells, self._prepare = target, deque(cells), prepare
        self._most = math.inf if target.mode.compiles else _CHUNK_CELLS
        self._ready: deque[tuple[list[Examined], int]] = deque()
        self._open: list[Examined] = []
        self._open_weight = self._open_elements = self._held = 0

    def __bool__(self) -> bool:
        return bool(self._cells or self._ready)

    def first(self) -> list[Examined]:
        while not self._ready:
            self._draw()
        return self._ready[0][0]

    def pop(self) -> list[Examined]:
        chunk, elements = self._ready.popleft()
        self._held -= elements
        return chunk

    @property
    def large(self) -> bool:
        """It holds so much that nothing more may be drawn."""
        return self._held >= _HELD_ELEMENTS

    def advance(self, later: Iterable["Docket"]) -> bool:
        """Draw a few cells ahead, of this docket or a later one. Returns False if it cannot for now."""
        held = 0
        for docket in (self, *later):
            if (held := held + docket._held) >= _HELD_ELEMENTS:
                break
            if docket._cells:
                return docket._stride()
        return False

    def _stride(self) -> bool:
        enough = self._held + _STRIDE_ELEMENTS
        try:
            for _ in range(min(_STRIDE, len(self._cells))):
                if self._held < enough:
                    self._draw()
        except Exception:  # `first` meets it again, in the item that it belongs to
            return False
        return True

    def _draw(self) -> None:
        one = self._prepare(self._cells[0])
        self._cells.popleft()
        self._open.append(one)
        elements = one.trial.problem.size if one.trial else 0
        self._open_weight += _INVALID_WEIGHT if one.trial and one.trial.invalid else 1
        self._held += elements
        self._open_elements += elements
        if self._open_elements >= _CHUNK_ELEMENTS or self._open_weight >= self._most or not self._cells:
            self._ready.append((self._open, self._open_elements))
            self._open, self._open_weight, self._open_elements = [], 0, 0
