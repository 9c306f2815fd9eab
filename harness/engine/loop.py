"""A cell's way, from top to bottom: it is drawn, submitted, judged, confirmed and handed back."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from ..errors import InputError
from ..execution.pool import Hopeless, Pool
from ..inputs.source import Source
from ..inputs.twins import Twins
from ..judge.attempts import Unstable
from ..judge.target import Target
from ..judge.verdict import PASSED, REJECTED, Fault
from ..matrix.case import Cell
from ..results.result import Subject
from .calling import INVALID, VALID, Caller
from .confirming import confirm, try_to_pass
from .corruption import corruptions, misbehaved, overwrites
from .drawing import Chunk, Instability, Work, prepare, stable
from .examined import Examined, NotRun
from .graphs import graph_failures, run_shared


class Engine:
    """Takes cells through one target."""

    def __init__(
        self,
        target: Target,
        pool: Pool,
        source: Source,
        share_graphs: bool = True,
        unstable: Instability = stable,
    ) -> None:
        self.target, self.source, self.caller = target, source, Caller(target, pool)
        self.prepare = partial(prepare, target=target, source=source, unstable=unstable)
        self._pool, self._twins = pool, Twins(source)
        self._share_graphs = share_graphs and target.mode.batch > 1
        self._abandoned: list[str] = []

    def work(self, cells: Iterable[Cell]) -> Work:
        return Work(cells, self.prepare, whole=self.target.mode.compiles)

    def run(self, work: Work, following: Work | None = None) -> Iterator[Examined | NotRun]:
        """One for each cell, and one more for each failure of a twin or a graph, or that harms other cells.

        While a chunk runs, the next is drawn, from `following` if need be. Raises InputError if the target
        cannot be run.
        """
        while chunk := work.take():
            op = chunk[0].cell.case.op.name
            if op in self._abandoned or len(self._abandoned) > 1:
                raise InputError(
                    f"{self.target.name}: not run, as every cell of {self._abandoned[0]} crashed or hung"
                )
            try:
                chunk += self._examine(chunk, meanwhile=partial(work.draw_ahead, following))
                chunk += self._examine_twins(chunk)
            except Hopeless as error:
                self._abandoned.append(op)
                self.close()
                raise InputError(f"{self.target.name}: gave up on {op}: {error}") from None
            except BaseException:
                self.close()  # answers may be on their way
                raise
            yield from chunk
            del chunk  # or a large cell would be held while the next is drawn

    def _examine(self, chunk: Chunk, meanwhile: Callable[[], None] = lambda: None) -> list[Examined]:
        """Give the cells their attempts. Returns the failures that are not those of one cell by itself."""
        caller = self.caller
        cells = [one for one in chunk if isinstance(one, Examined)]

        # Each cell's first attempt.
        valid, invalid, shared, exposed = (list[Examined]() for _ in range(4))
        for one in cells:
            if Unstable.MEMORY in one.unstable:
                exposed.append(one)
            elif self._share_graphs and self.target.may_share(one.trial):
                shared.append(one)
            else:
                (invalid if one.trial.invalid else valid).append(one)
        started = caller.submit(valid, VALID), caller.submit(invalid, INVALID)
        meanwhile()
        for submitted in started:
            caller.collect(submitted)
        graphs = run_shared(caller, shared)
        for one in exposed:
            caller.alone(one)

        # Further attempts, in fresh runners, for those that failed.
        notable = [one for one in cells if any(a.judgement is not PASSED for a in one.attempts)]
        confirm(caller, notable)
        failures = list(graph_failures(caller, graphs))
        if graphs:  # they may have handed a failure back to its cell
            confirm(caller, notable := cells)
        failures += corruptions(caller, notable)
        for submitted in started:
            failures += overwrites(caller, submitted)
        try_to_pass(caller, notable)

        # What a cell has done to its runner must not reach the next chunk, where it could not be traced.
        suspects = [one for one in notable if any(misbehaved(one, a, self.target) for a in one.attempts)]
        for one in (*suspects, *failures):
            if Unstable.MEMORY not in one.unstable:
                self._pool.replace(INVALID if one.trial.invalid else VALID)
        return failures

    def _examine_twins(self, chunk: Chunk) -> list[Examined]:
        """Run the valid twin of each rejected cell. Returns the failures among them."""
        twins: dict[object, Examined | NotRun] = {}
        for one in chunk:
            if isinstance(one, Examined) and one.verdict is REJECTED:
                try:
                    like, case = self._twins.of(one.trial), one.cell.case
                except InputError as error:
                    one.twin = NotRun(one.cell, Fault(str(error)))
                    continue
                if (key := (case, like.values)) not in twins:
                    twins[key] = self.prepare(
                        Cell(replace(like.case, name=case.name, file=case.file), like.values)
                    )
                one.twin = twins[key]
        failures = self._examine(list(twins.values()))
        failing = [twin for twin in twins.values() if isinstance(twin, Examined) and twin.decided.bad]
        return [
            replace(twin, subject=Subject.TWIN)
            for twin in (*failing, *failures)
            if not isinstance(twin.verdict, Fault)
        ]

    def attempt(self, cell: Cell, fresh: bool) -> Examined | NotRun:
        """The cell with no twin and no further attempt: alone, or in a runner that may have run others."""
        if isinstance(one := self.prepare(cell), Examined):
            self.caller.collect(self.caller.submit([one], None if fresh else INVALID))
        return one

    def close(self) -> None:
        self._pool.close()
