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
from .corruption import corruptions, overwrites, spoils_runner
from .drawing import Chunk, Drawer, Instability, is_large
from .examined import Examined, NotRun
from .graphs import graph_failures, run_shared


@dataclass
class Started:
    """A chunk, and the runners that are its own until it has been judged."""

    chunk: Chunk
    runners: tuple[str, str]  # invalid input can corrupt memory, so it has the second to itself
    submitted: list[Submitted]
    shared: list[Examined]  # those that wait to go into graphs
    exposed: list[Examined]  # those that wait to run alone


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
        self._share_graphs = share_graphs and target.mode.batch > 1
        self._overlaps = pool.cheap and target.mode.cover is None and not target.mode.compiles
        self._runners, self._other_runners = ("valid", "invalid"), ("valid too", "invalid too")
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
            started = ahead if isinstance(ahead, Started) else self._start(ahead, self._runners)
            chunk, upcoming = started.chunk, work if work.undrawn else following
            if upcoming and not upcoming.ahead and not is_large(chunk):
                upcoming.engine._prefetch(upcoming, started)
            try:
                chunk += self._examine(started)
                chunk += self._examine_twins(started)
            except Hopeless as error:
                self._abandoned.append(op := chunk[0].cell.case.op.name)
                raise InputError(f"{self.target.name}: gave up on {op}: {error}") from None
            yield from chunk
            del ahead, started, chunk  # or a large cell would be held while the next is drawn

    def _prefetch(self, work: Work, running: Started) -> None:
        """Draw the next chunk while one runs. Where runners are cheap, start it too, in a second pair."""
        work.ahead = chunk = self._drawer.chunk(work.undrawn)
        if self._overlaps:
            try:
                work.ahead = self._start(
                    chunk, self._other_runners if running.runners is self._runners else self._runners
                )
            except InputError as error:
                work.ahead = error

    def _start(self, chunk: Chunk, runners: tuple[str, str]) -> Started:
        if self._abandoned and (len(self._abandoned) > 1 or chunk[0].cell.case.op.name in self._abandoned):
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
        submitted = list(map(self._caller.submit, (valid, invalid), runners))
        return Started(chunk, runners, submitted, shared, exposed)

    def _examine(self, started: Started) -> list[Examined]:
        """Give the cells their attempts. Returns the failures that are not those of one cell by itself."""
        caller, cells = self._caller, [one for one in started.chunk if isinstance(one, Examined)]

        # Each cell's first attempt is judged as its answer comes.
        for submitted in started.submitted:
            caller.collect(submitted)
        graphs = run_shared(caller, started.shared, started.runners[0])
        for one in started.exposed:
            caller.alone(one)
        failures = [failure for submitted in started.submitted for failure in overwrites(caller, submitted)]
        if not (failures or graphs or any(attempt.seen for one in cells for attempt in one.attempts)):
            return []

        # Further attempts, in fresh runners, tell whose failure each one is.
        confirm(caller, cells)
        failures += graph_failures(caller, graphs)
        confirm(caller, cells)  # a graph may have handed a failure back to its cell
        failures += corruptions(caller, cells)
        try_to_pass(caller, cells)

        # What a cell has done to its runner must not reach another chunk, where it could not be traced.
        for one in (*failures, *(one for one in cells if spoils_runner(one, self.target))):
            self._pool.replace(started.runners[bool(one.trial.invalid)])
        return failures

    def _examine_twins(self, started: Started) -> list[Examined]:
        """Run the valid twin of each rejected cell. Returns the failures among them."""
        rejected: dict[Cell, list[Examined]] = {}
        for one in started.chunk:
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
        failures = self._examine(self._start(twins, started.runners))
        failures += [twin for twin in twins if isinstance(twin, Examined) and twin.decided.bad]
        return [replace(one, subject=Subject.TWIN) for one in failures if not isinstance(one.verdict, Fault)]

    def attempt(self, cell: Cell, fresh: bool) -> Examined | NotRun:
        """The cell with no twin and no further attempt: alone, or in a runner that may have run others."""
        (one,) = self._drawer.all([cell])
        if isinstance(one, Examined):
            self._caller.collect(self._caller.submit([one], None if fresh else self._runners[1]))
        return one

    def close(self) -> None:
        self._pool.close()
