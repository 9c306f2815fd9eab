"""Draws the inputs of an item's cells, a chunk at a time, and chooses the binding for each."""

import traceback
from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice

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


class Drawer:
    def __init__(self, target: Target, source: Source, unstable: Instability | None) -> None:
        self._target, self._source, self._unstable = target, source, unstable

    def chunk(self, cells: deque[Cell]) -> Chunk:
        """Take some of the cells from the front. Where a chunk ends depends on them alone."""
        chunk: Chunk = []
        most, elements = len(cells) if self._target.mode.compiles else _CHUNK_CELLS, 0
        while cells and len(chunk) < most and elements < _CHUNK_ELEMENTS:
            for trial in self._source.trials(list(islice(cells, most - len(chunk)))):
                chunk.append(self._prepared(cells.popleft(), trial))
                if (
                    isinstance(trial, Trial)
                    and (elements := elements + trial.problem.size) >= _CHUNK_ELEMENTS
                ):
                    break
        return chunk

    def all(self, cells: Iterable[Cell]) -> Chunk:
        waiting, chunk = deque(cells), Chunk()
        while waiting:
            chunk += self.chunk(waiting)
        return chunk

    def _prepared(self, cell: Cell, trial: Trial | Exception) -> Examined | NotRun:
        if isinstance(trial, InputError):
            return NotRun(cell, Fault(str(trial)))
        if isinstance(trial, Exception):  # an op's own code has a bug, which costs no other cell its verdict
            return NotRun(
                cell, Fault(f"{cell.case.place}: {''.join(traceback.format_exception(trial, limit=-3))}")
            )
        target = self._target
        binding = target.binding(cell.case.op, trial.facts)
        if isinstance(binding, int):
            if not (absent := matching(target.terms(cell.case.op).absent, trial)):
                one = Examined(cell, trial, target.job(trial, binding))
                if self._unstable:
                    one.unstable = self._unstable(trial, target.description.bindings[binding].api)
                return one
            binding = absent[0].reason
        return NotRun(cell, Judgement(Verdict.UNSUPPORTED, signature=binding), trial)


def is_large(chunk: Chunk) -> bool:
    """No other chunk should be held beside it."""
    return bool((trial := chunk[-1].trial) and trial.problem.size >= _LARGE)  # such a cell ends its chunk
