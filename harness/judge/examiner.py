"""Takes cells through one target to their judgements, drawing and queueing ahead so that no side waits."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from ..errors import InputError
from ..execution.lane import Hopeless, Runners
from ..inputs.source import Source
from ..inputs.trial import Trial
from ..matrix.case import Cell
from .docket import STRIDE, Chunk, Docket, Examined
from .hearings import Hearings, Known
from .ruling import Fault
from .target import Target, matching
from .verdict import PASSED, Judgement, Verdict

_STOPS = (Judgement(Verdict.ERROR), Judgement(Verdict.CRASH))
_QUEUED_CELLS, _QUEUED_ELEMENTS = 1200, 200_000  # in all, and in one chunk
_QUEUED_WARILY = 100  # cells, for an op that has given a wrong result, as the next will waste them


class Examiner:
    def __init__(
        self,
        target: Target,
        source: Source,
        timeout: float,
        share_graphs: bool = True,
        known: Known = lambda trial, judgement: False,
    ) -> None:
        self.target, self.source, self._known = target, source, known
        self._share_graphs = share_graphs and target.mode.batch > 1
        self._runners = Runners(target.backend, target.mode, timeout, self._draw_ahead)
        self._hearings = Hearings(target, source, self._runners, known)
        self._abandoned: list[str] = []
        self._ahead: list[Docket] = []
        self._begun: dict[Chunk, Callable[[], None]] = {}  # in the order of their turns

    def docket(self, cells: Iterable[Cell]) -> Docket:
        return Docket(self.target, cells, self._prepare)

    def examine(self, docket: Docket, later: Sequence[Docket] = ()) -> Iterator[Examined]:
        """One for each cell. Raises InputError if the target cannot be run at all.

        Chunks are started before the last one is handed back, and time that would go in waiting goes in
        drawing. Both reach into the dockets that come `later`.
        """
        op, finished, self._ahead = "", False, [docket, *later]
        try:
            self._runners.warm_up()
            while docket:
                op = docket.first().op.name
                self._begin(docket.first())()
                self._hearings.check_twins(docket.first().cells, self._prepare_one)
                large, chunk = docket.large, docket.pop()
                del self._begun[chunk]
                upcoming = docket or next(iter(later), None)
                if upcoming and upcoming.target is self.target and not large:  # two large ones are never held
                    with suppress(Exception):  # it is met again in its turn
                        self._begin(upcoming.first())
                yield from chunk.cells
                del chunk
            self._hearings.end_item()
            finished = True
        except Hopeless as error:
            self._abandoned.append(op)
            raise InputError(f"{self.target.name}: gave up on {op}: {error}") from None
        finally:
            self._ahead = []
            if not finished:  # answers may be on their way
                self.close()

    def _begin(self, chunk: Chunk) -> Callable[[], None]:
        """Returns what waits for and judges the chunk whose turn it is, which may be running already."""
        if next(iter(self._begun), chunk) is not chunk:
            self.close()
        if chunk.op.name in self._abandoned or len(self._abandoned) > 1:
            raise InputError(
                f"{self.target.name}: not run, as every cell of {self._abandoned[0]} crashed or hung"
            )
        try:
            if chunk not in self._begun:
                self._begun[chunk] = self._hearings.queue(chunk.cells)
            self._hearings.start()
            self._queue_more()
        except Exception:
            self.close()
            raise
        return self._begun[chunk]

    def _queue_more(self) -> bool:
        """Queue drawn chunks behind the one that runs. Returns whether all that is drawn is now queued.

        What a retired runner has done of them is thrown away, so they are judged as if they had waited.
        """
        if not (self._begun and self._runners.cheap and self._runners.steady) or self._share_graphs:
            return False
        wary = next(iter(self._begun)).op is self._hearings.wrong_op
        cells, most = 0, _QUEUED_WARILY if wary else _QUEUED_CELLS
        for docket in takewhile(lambda docket: docket.target is self.target, self._ahead):
            for chunk in docket.ready:
                if chunk not in self._begun:
                    if cells > most or chunk.elements > _QUEUED_ELEMENTS:
                        return False
                    self._begun[chunk] = self._hearings.queue(chunk.cells)
                cells += len(chunk.cells)
            if docket.undrawn:
                break
        return True

    def _draw_ahead(self) -> bool:
        """Many cells are quicker to draw than few, but a runner that finishes meanwhile may have to wait."""
        cells = STRIDE if self._queue_more() else self._hearings.backlog // 2
        if drawn := bool(self._ahead) and self._ahead[0].advance(self._ahead[1:], cells):
            self._queue_more()
        return drawn

    def alone(self, cell: Cell) -> Examined:
        """The cell in a fresh runner, with no twin and no second look."""
        return self._hearings.alone(self._prepare_one(cell))

    def quickly(self, cell: Cell) -> Examined:
        """As `alone`, but in a runner that may have run other cells."""
        return self._hearings.quickly(self._prepare_one(cell))

    def close(self) -> None:
        self._begun.clear()
        self._hearings.close()

    def _prepare_one(self, cell: Cell) -> Examined:
        return self._prepare([cell])[0]

    def _prepare(self, cells: Sequence[Cell]) -> list[Examined]:
        """One for each of the first cells."""
        try:
            trials = self.source.trials(cells)
        except InputError as error:
            return [Examined(cells[0], Fault(str(error)))]
        prepared = list(map(self._assign, trials))
        with suppress(Exception):  # judging asks again. Here they are quicker, being all in a row.
            for one in prepared:
                if one.job and one.trial and one.trial.seeds:
                    one.trial.first_convention()
        return prepared

    def _assign(self, trial: Trial) -> Examined:
        cell = trial.cell
        binding = self.target.binding(cell.case.op, trial.facts)
        if isinstance(binding, int):
            if not (absent := matching(self.target.terms(cell.case.op).absent, trial)):
                return Examined(cell, PASSED, trial, self.target.job(trial, binding, self._may_share(trial)))
            binding = absent[0].reason
        return Examined(cell, Judgement(Verdict.UNSUPPORTED, signature=binding), trial)

    def _may_share(self, trial: Trial) -> bool:
        """A cell that is known to raise or crash would cost its neighbours their graph."""
        return self._share_graphs and not any(self._known(trial, stop) for stop in _STOPS)
