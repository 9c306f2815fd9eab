"""Submits cells to a pool, and judges each answer as an attempt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ..execution.pool import Answer, Batch, Pool
from ..judge.attempts import Attempt, Company
from ..judge.judging import judge
from ..judge.target import Target
from ..judge.verdict import PASSED
from ..worker.messages import is_small
from .examined import Examined

T = TypeVar("T")


@dataclass
class Submitted:
    cells: list[Examined]  # one for each task
    batch: Batch
    before: Examined | None  # the cell that the same runner was given last, unless it was large


class Caller:
    def __init__(self, target: Target, pool: Pool) -> None:
        self.target, self.pool = target, pool
        self._last: dict[str | None, Examined | None] = {}

    def submit(
        self, cells: Sequence[Examined], runner: str | None = None, one_thread: bool = False
    ) -> Submitted:
        """Start the cells, each in a program of its own and as often as its `repeat` says."""
        repeated = [one for one in cells for _ in range(one.trial.facts["repeat"])]  # type: ignore[arg-type]
        before = self._last.get(runner)
        if runner and repeated:
            self._last[runner] = repeated[-1] if is_small(repeated[-1].job) else None
        return Submitted(
            repeated, self.pool.submit([(one.job,) for one in repeated], runner, one_thread), before
        )

    def collect(self, submitted: Submitted, company: Company | None = None) -> None:
        """Wait for the cells, and give each its attempts."""
        for one, answer in zip(submitted.cells, submitted.batch.answers, strict=True):
            its_company = company or (Company.AFTER if answer.turn else Company.ALONE)
            one.attempts.append(self._attempt(one, answer, 0, its_company))

    def alone(self, one: Examined, company: Company = Company.ALONE) -> Attempt:
        """Give the cell an attempt in a fresh runner. With `repeat` they are several: returns the worst."""
        before = len(one.attempts)
        self.collect(self.submit([one], one_thread=company is Company.ONE_THREAD), company)
        return max(one.attempts[before:], key=lambda attempt: attempt.bad)

    def together(
        self, graphs: Sequence[Sequence[Examined]], runner: str | None = None
    ) -> list[list[Attempt]]:
        """Run each group of cells as one graph. The attempts are the caller's to keep."""
        batch = self.pool.submit([tuple([one.job for one in graph]) for graph in graphs], runner)
        return [
            [self._attempt(one, answer, at, Company.GRAPH) for at, one in enumerate(graph)]
            for graph, answer in zip(graphs, batch.answers, strict=True)
        ]

    def _attempt(self, one: Examined, answer: Answer, at: int, company: Company) -> Attempt:
        judgement = judge(one.trial, seen := answer.seen[at], self.target, one.job.call.binding)
        return Attempt(judgement, company, None if judgement is PASSED else seen, answer.runner, answer.turn)


def fewest[T](items: list[T], suffice: Callable[[list[T]], bool]) -> list[T]:
    """Some of the items that still suffice, and of which none can be left out. All together must suffice."""
    size = len(items)
    while size > 1:
        size, at = max(min(size, len(items)) // 2, 1), 0
        while at < len(items):
            if (rest := items[:at] + items[at + size :]) and suffice(rest):
                items = rest
            else:
                at += size
    return items
