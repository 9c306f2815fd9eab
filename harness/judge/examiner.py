"""Takes cells through one target to their judgements, and makes sure of each new failure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from ..errors import InputError
from ..execution.lane import Hopeless, Lane, Runners
from ..execution.messages import Observation
from ..inputs.source import Source
from ..inputs.trial import Trial
from ..matrix.case import Cell
from ..oracle.formula import NoDerivative
from .docket import STRIDE, Chunk, Docket, Examined
from .ruling import REJECTED, Fault, rule
from .target import Target, matching
from .verdict import NO_TWIN, PASSED, Judgement, Verdict

_STOPS = (Judgement(Verdict.ERROR), Judgement(Verdict.CRASH))
_QUEUED_CELLS, _QUEUED_ELEMENTS = 400, 500_000  # in all, and in one chunk
_ACQUITTALS = 3  # passes alone that clear a cell which failed after a known offender


class Examiner:
    """`known` says whether a failure is an accepted one, which needs no second look."""

    def __init__(
        self,
        target: Target,
        source: Source,
        timeout: float,
        share_graphs: bool = True,
        known: Callable[[Trial, Judgement], bool] = lambda trial, judgement: False,
    ) -> None:
        self.target, self.source, self._known = target, source, known
        self._share_graphs = share_graphs and target.mode.batch > 1
        self._runners = Runners(target.backend, target.mode, timeout, self._draw_ahead)
        # Invalid input can corrupt memory, so it never meets valid input.
        self._valid, self._invalid = Lane(self._runners, hurries=True), Lane(self._runners)
        self._fresh = Lane(self._runners)
        # Twins must not wait behind chunks that are queued.
        self._controls = Lane(self._runners, hurries=True) if self._runners.cheap else self._valid
        self._tainted = False  # the valid lane's runner has run a cell that really fails
        self._strayed = False  # the invalid lane's runner has gone through with an invalid call
        self._reliable: dict[object, bool] = {}  # kinds of failure that have been run again
        self._twins: dict[object, Judgement | Fault] = {}
        self._abandoned: list[str] = []
        self._ahead: list[Docket] = []
        self._begun: dict[Chunk, Callable[[], None]] = {}  # in the order of their turns

    def docket(self, cells: Iterable[Cell]) -> Docket:
        return Docket(self.target, cells, self._prepare)

    def examine(self, docket: Docket, later: Sequence[Docket] = ()) -> Iterator[Examined]:
        """One for each cell. Raises InputError if the target cannot be run at all.

        Neither side waits for the other: a chunk is started before the last one is handed back, and time
        that would go in waiting goes in drawing. Both reach into the dockets that come `later`.
        """
        op, finished, self._ahead = "", False, [docket, *later]
        try:
            while docket:
                op = docket.first().cells[0].cell.case.op.name
                self._begin(docket.first())()
                self._check_twins(docket.first().cells)
                large, chunk = docket.large, docket.pop()
                del self._begun[chunk]
                self._tainted &= bool(docket) and self.target.mode.compiles
                upcoming = docket or next(iter(later), None)
                if upcoming and upcoming.target is self.target and not large:  # two large ones are never held
                    with suppress(Exception):  # it is met again in its turn
                        self._begin(upcoming.first())
                yield from chunk.cells
                del chunk
            finished = True
        except Hopeless as error:
            self._abandoned.append(op)
            raise InputError(f"{self.target.name}: gave up on {op}: {error}") from None
        finally:
            self._ahead = []
            if not finished:  # answers may be on their way
                self.close()

    def _begin(self, chunk: Chunk) -> Callable[[], None]:
        """As `_start`, for the chunk whose turn it is, which may be running already."""
        if next(iter(self._begun), chunk) is not chunk:
            self.close()
        if chunk.cells[0].cell.case.op.name in self._abandoned or len(self._abandoned) > 1:
            raise InputError(
                f"{self.target.name}: not run, as every cell of {self._abandoned[0]} crashed or hung"
            )
        try:
            if chunk not in self._begun:
                self._begun[chunk] = self._start(chunk.cells, self._valid)
            self._valid.start()
            self._invalid.start()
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
        cells = 0
        for docket in takewhile(lambda docket: docket.target is self.target, self._ahead):
            for chunk in docket.ready:
                if chunk not in self._begun:
                    if cells > _QUEUED_CELLS or chunk.elements > _QUEUED_ELEMENTS:
                        return False
                    self._begun[chunk] = self._start(chunk.cells, self._valid)
                cells += len(chunk.cells)
            if docket.undrawn:
                break
        return True

    def _draw_ahead(self) -> bool:
        """Many cells are quicker to draw than few, but a runner that finishes meanwhile may have to wait."""
        cells = STRIDE if self._queue_more() else self._valid.backlog // 2
        if drawn := bool(self._ahead) and self._ahead[0].advance(self._ahead[1:], cells):
            self._queue_more()
        return drawn

    def alone(self, cell: Cell) -> Examined:
        """The cell in a fresh runner, with no twin and no second look."""
        (examined,) = self._prepare([cell])
        if examined.job:
            self._hear(examined, self._fresh.alone(examined.job))
        return examined

    def quickly(self, cell: Cell) -> Examined:
        """As `alone`, but in a runner that may have run other cells."""
        (examined,) = self._prepare([cell])
        if examined.job:
            ((_, seen),) = self._invalid.submit([examined.job._replace(shares=False)])
            self._hear(examined, seen)
        return examined

    def close(self) -> None:
        self._begun.clear()
        self._runners.close()
        for lane in (self._valid, self._invalid, self._fresh, self._controls):
            lane.close()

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

    def _start(self, chunk: list[Examined], valid: Lane) -> Callable[[], None]:
        """Set the chunk running, and return what waits for it and judges it."""
        queues: dict[Lane, list[Examined]] = {valid: [], self._invalid: []}
        for one in chunk:
            if one.job and one.trial:
                queues[self._invalid if one.trial.invalid else valid] += [one] * int(
                    one.trial.facts["repeat"]
                )
        answers = {lane: lane.submit([one.job for one in queue if one.job]) for lane, queue in queues.items()}

        def finish() -> None:
            for lane, queue in queues.items():
                suspects = []
                for at, seen in answers[lane]:
                    if not _suspect(queue[at].outcome) and _suspect(self._hear(queue[at], seen)):
                        suspects.append((queue[at], lane is self._invalid and self._strayed))
                    self._strayed |= lane is self._invalid and not seen.failure
                if lane is valid and any(_wrong(one.outcome) for one, _ in suspects):
                    self._renew(lane)
                for one, after_stray in suspects:
                    self._make_sure(one, lane, after_stray)
                if lane is self._invalid and suspects and not self.target.mode.compiles:
                    lane.retire()
                    self._strayed = False

        return finish

    def _renew(self, lane: Lane) -> None:
        """A wrong kernel may have corrupted memory, so what is queued runs in another runner."""
        if not self.target.mode.compiles:  # a compiler is too slow to start again
            lane.retire()
            lane.start()

    def _hear(self, one: Examined, seen: Observation) -> Judgement | Fault:
        assert one.trial
        assert one.job
        try:
            one.seen, one.outcome = (
                seen,
                rule(one.trial, seen, self.target, one.job.call.binding, self.source),
            )
        except NoDerivative as error:
            one.outcome = Fault(f"{one.cell.case.place}: {error}")
        return one.outcome

    def _make_sure(self, one: Examined, lane: Lane, after_stray: bool) -> None:
        """Run a new failure alone in a fresh runner, and keep the outcome that the cell itself deserves."""
        first, seen, trial, job = one.outcome, one.seen, one.trial, one.job
        if not (seen and trial and job):
            return
        if isinstance(first, Judgement) and self._known(trial, first):
            self._tainted |= _wrong(first)
            return
        if seen.shared:  # a shared graph is another program: its verdict stands only if the cell's own agrees
            ((_, seen),) = lane.submit([job._replace(shares=False)])
            if not _suspect(first := self._hear(one, seen)):
                return
        kind: tuple[object, ...] = (
            one.cell.case,
            first[:4] if isinstance(first, Judgement) else first.message[:40],
        )
        kind += (trial.problem.structure,)  # a victim of another cell's fault rarely has its features
        if not self._reliable.get(kind):
            excusable = (
                (self._tainted and lane is not self._invalid) or after_stray or isinstance(first, Fault)
            )
            tries = max(_ACQUITTALS if excusable else 1, int(trial.facts["repeat"]))
            if not any(_suspect(self._hear(one, self._fresh.alone(job))) for _ in range(tries)):
                self._reliable[kind] = False  # this kind of failure is never taken on trust again
                if isinstance(first, Judgement) and (not excusable or trial.facts["repeat"] != 1):
                    one.seen, one.outcome = seen, first._replace(intermittent=True)
                elif isinstance(first, Fault) or not (self.target.mode.compiles or self._tainted):
                    lane.retire()
                return
            self._reliable.setdefault(kind, True)
        self._tainted |= _wrong(first)

    def _check_twins(self, chunk: list[Examined]) -> None:
        """A refusal shows that a check exists only if the same call with valid input passes."""
        waiting, unseen = [], {}
        for one in chunk:
            if one.outcome is REJECTED and one.trial:
                try:
                    twin = self.source.twin(one.trial)
                except InputError as error:
                    one.outcome = Fault(str(error))
                    continue
                waiting.append((one, key := (twin.case.op, twin.values)))
                if key not in self._twins:
                    (unseen[key],) = self._prepare([twin])
        if not waiting:
            return
        self._start(list(unseen.values()), self._controls)()
        self._twins |= {key: _as_control(twin) for key, twin in unseen.items()}
        for one, key in waiting:
            one.outcome = self._twins[key]


def _as_control(twin: Examined) -> Judgement | Fault:
    """What a rejected cell is due, given what came of its valid twin."""
    outcome = twin.outcome
    if isinstance(outcome, Fault) or outcome.verdict is Verdict.UNSUPPORTED:
        return outcome
    returned = twin.seen and not twin.seen.failure  # a documented difference in the result is no refusal
    return REJECTED if returned and not outcome.failing else Judgement(Verdict.UNSUPPORTED, signature=NO_TWIN)


def _wrong(outcome: Judgement | Fault) -> bool:
    return isinstance(outcome, Judgement) and outcome.verdict is Verdict.WRONG


def _suspect(outcome: Judgement | Fault) -> bool:
    return isinstance(outcome, Fault) or outcome.failing
