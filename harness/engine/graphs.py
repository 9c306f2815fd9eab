"""Runs cells in shared graphs, and shrinks a graph that fails where its cells alone do not."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..judge.attempts import Attempt, Company
from ..results.result import Subject
from ..worker.messages import Failure, Phase, Stop, compile_key
from .calling import Caller, fewest
from .examined import Examined

_EARLY = (Phase.CONVERT, Phase.COMPILE)
_HALVED = 4  # cells: a smaller graph that does not compile is not worth halving
_SHRUNK = 6  # failing graphs in a chunk. Each takes several compiles, so the rest are reported whole.
_NAMED = 6  # cells in a message


class Graph(NamedTuple):
    """One run of a shared graph."""

    cells: list[Examined]
    attempts: list[Attempt]  # one for each cell

    @property
    def stop(self) -> Failure | None:
        """What has kept it from giving any result."""
        seen = self.attempts[0].seen
        return seen.failure if seen else None

    @property
    def suspects(self) -> list[tuple[Examined, Attempt]]:
        """The failures in it that their cells do not have by themselves."""
        pairs = zip(self.cells, self.attempts, strict=False)
        return [
            (one, attempt) for one, attempt in pairs if attempt.bad and (self.stop or not one.decided.bad)
        ]


def run_shared(caller: Caller, cells: Sequence[Examined], runner: str) -> list[Graph]:
    """Give each cell an attempt. Which cells share a graph depends on the cells alone.

    Returns the runs of graphs, but for those whose stop a smaller graph or a single cell explains.
    """
    mode, alike = caller.target.mode, defaultdict(list)
    for one in cells:
        alike[compile_key(one.job, mode.reuse)].append(one)
    slots = sorted(alike.values(), key=len)  # the cells of a slot take turns in one place of a graph
    return [
        g
        for at in range(0, len(slots), mode.batch)
        for g in _run(caller, runner, slots[at : at + mode.batch])
    ]


def _run(caller: Caller, runner: str, slots: list[list[Examined]]) -> list[Graph]:
    if len(slots) < 2:
        return _apart(caller, runner, [one for slot in slots for one in slot])
    turns = [[slot[min(turn, len(slot) - 1)] for slot in slots] for turn in range(max(map(len, slots)))]
    first = Graph(turns[0], caller.together(turns[:1], runner)[0])
    # Most refusals come while tracing, which is cheap, so halving costs less than compiling each cell.
    if (stop := first.stop) and stop.phase in _EARLY and stop.stop is not Stop.CRASH and len(slots) > _HALVED:
        parts = [
            *_run(caller, runner, slots[: len(slots) // 2]),
            *_run(caller, runner, slots[len(slots) // 2 :]),
        ]
        return parts if any(part.stop for part in parts) or _stops_apart(first.cells) else [*parts, first]
    graphs = [first] if stop else [first, *map(Graph, turns[1:], caller.together(turns[1:], runner))]
    for graph in graphs:
        if not graph.stop:
            for one, attempt in zip(*graph, strict=True):
                one.attempts.append(attempt)
    stopped = {one for graph in graphs if graph.stop for one in graph.cells}
    waiting = [one for slot in slots for one in slot if stop or one in stopped]
    _apart(caller, runner, waiting)
    kept = [graph for graph in graphs if not (graph.stop and _stops_apart(graph.cells))]
    # Without the cells that have stopped it, the others get the graph that they were to have.
    sound = [one for one in waiting if not _stops_apart([one])]
    return [*kept, *run_shared(caller, sound, runner)] if 1 < len(sound) < len(waiting) else kept


def _apart(caller: Caller, runner: str, cells: list[Examined]) -> list[Graph]:
    caller.collect(caller.submit(cells, runner))
    return []


def _stops_apart(cells: Sequence[Examined]) -> bool:
    return any(attempt.seen and attempt.seen.failure for one in cells for attempt in one.attempts)


def graph_failures(caller: Caller, graphs: Sequence[Graph]) -> Iterator[Examined]:
    """A failing result for each smallest set of cells that fails as a graph. The cells must be confirmed.

    A failure that does not come again in a fresh runner was not the graph's. It goes back to its cell, as
    one that came after other cells.
    """
    blamed: set[Examined] = set()

    def rerun(cells: list[Examined]) -> Graph:
        return Graph(cells, caller.together([cells])[0] if len(cells) > 1 else [])

    def fails(cells: list[Examined]) -> bool:
        return bool(rerun(cells).suspects)

    for first in graphs:
        if not (suspects := first.suspects) or blamed.issuperset(one for one, _ in suspects):
            continue
        if all(one.unstable for one, _ in suspects) or not (graph := rerun(first.cells)).suspects:
            for one, attempt in suspects[:1] if first.stop else suspects:
                one.attempts.append(attempt._replace(company=Company.AFTER))
            continue
        while graph.suspects:
            shrunk = rerun(fewest(graph.cells, fails)) if len(blamed) < _SHRUNK else graph
            shrunk = shrunk if shrunk.suspects else graph
            one, attempt = shrunk.suspects[0]
            if one not in blamed:
                blamed.add(one)
                yield _failure(one, attempt, shrunk.cells)
            graph = rerun([other for other in graph.cells if other not in shrunk.cells])


def _failure(one: Examined, attempt: Attempt, cells: list[Examined]) -> Examined:
    others = [other.cell.id for other in cells if other is not one]
    named = ", ".join([*others[:_NAMED], *[f"and {len(others) - _NAMED} more"] * (len(others) > _NAMED)])
    failure = attempt.failure
    signature = ": ".join(filter(None, [Company.GRAPH, failure.signature]))
    message = f"in one graph with {named}, and not alone:\n{failure.message}"
    return one.besides(Subject.GRAPH, failure._replace(signature=signature, message=message))
