"""A cell's way, from top to bottom: it is drawn, submitted, judged, confirmed and handed back."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..errors import InputError
from ..execution.pool import Hopeless, Pool
from ..inputs.source import Source
from ..inputs.twins import Twins
from ..judge.attempts import Unstable
from ..judge.target import Target
from ..judge.verdict import REJECTED, Fault
from ..matrix.case import Cell
from ..results.result import Subject
from .calling import Caller, Submitted
from .confirming import confirm, try_to_pass
from .corruption import Suspects, overwrites
from .drawing import Chunk, Drawer, Instability, is_large
from .examined import Examined, NotRun
from .graphs import Graph, graph_failures, run_shared

_VALID, _INVALID, _TWINS = "valid", "invalid", "twins"  # invalid input can corrupt memory, so it runs apart


@dataclass
class Started:
    """A chunk whose cells have been given to their runners, or wait to go into graphs or to run alone."""

    chunk: Chunk
    runner: str  # for valid cells
    submitted: list[Submitted]
    shared: list[Examined]
    exposed: list[Examined]


@dataclass
class Work:
    """The cells of one item that have not been handed back."""

    engine: "Engine"
    undrawn: deque[Cell]
    ahead: Started | Chunk | InputError | None = None  # the next chunk, or why it could not be started


class Engine:
    """Takes cells through one target."""

    def __init__(
        self,
        target: Target,
        pool: Pool,
        source: Source,
        share_graphs: bool = True,
        unstable: Instability | None = None,
    ) -> None:
        self.target, self.source = target, source
        self._pool, self._caller = pool, Caller(target, pool)
        self._drawer, self._twins = Drawer(target, source, unstable), Twins(source)
        self._suspects = Suspects(self._caller)
        self._share_graphs = share_graphs and target.mode.batch > 1
        # The twins then need a runner of their own, which is dear if it must start a compiler or a device.
        self._overlaps = pool.cheap and target.mode.cover is None and not target.mode.compiles
        self._abandoned: list[str] = []

    def work(self, cells: Iterable[Cell]) -> Work:
        return Work(self, deque(cells))

    def run(self, work: Work, following: Work | None = None) -> Iterator[Examined | NotRun]:
        """One for each cell, and one more for each failure of a twin or a graph, or that harms other cells.

        Raises InputError if the target cannot be run.
        """
        while work.ahead or work.undrawn:
            ahead, work.ahead = work.ahead or self._drawer.chunk(work.undrawn), None
            if isinstance(ahead, InputError):
                raise ahead
            started = ahead if isinstance(ahead, Started) else self._start(ahead, _VALID)
            chunk, upcoming = started.chunk, work if work.undrawn else following
            if upcoming and not is_large(chunk):  # the next chunk is drawn while this one runs
                upcoming.ahead = upcoming.ahead or upcoming.engine._drawer.chunk(upcoming.undrawn)
            try:
                graphs = self._first_attempts(started)
                if (
                    self._overlaps and upcoming and upcoming.engine is self
                ):  # and it runs while this one is confirmed
                    self._start_ahead(upcoming)
                chunk += self._further_attempts(started, graphs)
                chunk += self._twin_failures(chunk)
            except Hopeless as error:
                self._abandoned.append(op := chunk[0].cell.case.op.name)
                raise InputError(f"{self.target.name}: gave up on {op}: {error}") from None
            yield from chunk
            del ahead, started, chunk, graphs  # or a large cell would be held while the next is drawn

    def _start(self, chunk: Chunk, runner: str) -> Started:
        op = chunk[0].cell.case.op
        if op.name in self._abandoned or len(self._abandoned) > 1:
            raise InputError(
                f"{self.target.name}: not run, as every cell of {self._abandoned[0]} crashed or hung"
            )
        valid, invalid, shared, exposed = (list[Examined]() for _ in range(4))
        for one in chunk:
            if isinstance(one, NotRun):
                continue
            if Unstable.MEMORY in one.unstable:
                exposed.append(one)
            elif self._share_graphs and self.target.may_share(one.trial, one.job.call.binding):
                shared.append(one)
            else:
                (invalid if one.trial.invalid else valid).append(one)
        submitted = []
        for name, cells in ((runner, valid), (_INVALID, invalid)):
            if cells or (shared and name is runner):
                self._suspects.renew(name, op if name is runner else None)
            submitted.append(self._caller.submit(cells, name))
        return Started(chunk, runner, submitted, shared, exposed)

    def _start_ahead(self, work: Work) -> None:
        try:
            if isinstance(work.ahead, list):
                work.ahead = self._start(work.ahead, _VALID)
        except InputError as error:
            work.ahead = error

    def _first_attempts(self, started: Started) -> list[Graph]:
        """Each answer is judged as it comes. Returns the shared graphs that ran."""
        for submitted in started.submitted:
            self._caller.collect(submitted)
        graphs = run_shared(self._caller, started.shared, started.runner)
        for one in started.exposed:
            self._caller.alone(one)
        self._suspects.note([*started.submitted[0].cells, *started.shared], started.runner)
        self._suspects.note(started.submitted[1].cells, _INVALID)
        return graphs

    def _further_attempts(self, started: Started, graphs: list[Graph]) -> list[Examined]:
        """Tell whose each failure is, in fresh runners. Returns those that are of no cell by itself."""
        caller, cells = self._caller, [one for one in started.chunk if isinstance(one, Examined)]
        failures = [failure for submitted in started.submitted for failure in overwrites(caller, submitted)]
        if graphs or any(attempt.seen for one in cells for attempt in one.attempts):
            confirm(caller, cells)
            failures += graph_failures(caller, graphs)
            confirm(caller, cells)  # a graph may have handed a failure back to its cell
            failures += self._suspects.corruptions(cells)
            try_to_pass(caller, cells)
        return failures

    def _twin_failures(self, chunk: Chunk) -> list[Examined]:
        """Run the valid twin of each rejected cell."""
        rejected: dict[Cell, list[Examined]] = {}
        for one in chunk:
            if isinstance(one, Examined) and one.attempts[0].seen and one.verdict is REJECTED:
                try:
                    rejected.setdefault(self._twins.of(one.trial), []).append(one)
                except InputError as error:
                    one.twin = NotRun(one.cell, Fault(str(error)))
        if not rejected:
            return []
        twins = self._drawer.all(rejected)
        for twin, those in zip(twins, rejected.values(), strict=True):
            for one in those:
                one.twin = twin
        started = self._start(twins, _TWINS if self._overlaps else _VALID)
        failures = self._further_attempts(started, self._first_attempts(started))
        failures += [twin for twin in twins if isinstance(twin, Examined) and twin.decided.bad]
        return [replace(one, subject=Subject.TWIN) for one in failures if not isinstance(one.verdict, Fault)]

    def attempt(self, cell: Cell, fresh: bool) -> Examined | NotRun:
        """The cell with no twin and no further attempt: alone, or in a runner that may have run others."""
        (one,) = self._drawer.all([cell])
        if isinstance(one, Examined):
            self._caller.collect(self._caller.submit([one], None if fresh else _INVALID))
        return one

    def close(self) -> None:
        self._pool.close()
