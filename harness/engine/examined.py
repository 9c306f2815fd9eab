"""A cell on its way through the engine."""

from dataclasses import dataclass, field

from ..inputs.trial import Trial
from ..judge.attempts import Attempt, Unstable, deciding
from ..judge.verdict import NO_TWIN, REJECTED, Fault, Judgement, Verdict
from ..matrix.case import Cell
from ..results.result import Subject
from ..worker.messages import Job

_WITHOUT_TWIN = Judgement(Verdict.UNSUPPORTED, signature=NO_TWIN)


@dataclass(slots=True, eq=False)
class Examined:
    """A cell that the target can run. It starts as not run, with no attempts."""

    cell: Cell
    trial: Trial
    job: Job
    unstable: frozenset[Unstable] = frozenset()
    subject: Subject = Subject.CELL
    attempts: list[Attempt] = field(default_factory=list)
    confirmed: bool = False  # its failure has been run again
    twin: "Examined | NotRun | None" = None  # of a cell that was rejected

    @property
    def decided(self) -> Attempt:
        return deciding(self.attempts)

    @property
    def verdict(self) -> Judgement | Fault:
        """A refusal shows that a check exists only if the same call with valid input passes."""
        if not (twin := self.twin):
            return deciding(self.attempts).judgement
        if isinstance(due := twin.verdict, Fault) or due.verdict is Verdict.UNSUPPORTED:
            return due
        assert isinstance(twin, Examined)
        seen = twin.decided.seen  # a documented difference in the result is no refusal
        return _WITHOUT_TWIN if due.failing or (seen and seen.failure) else REJECTED

    def besides(self, subject: Subject, judgement: Judgement) -> "Examined":
        """A failing result of its own, for what this cell does to others."""
        attempt = Attempt(judgement, self.attempts[0].company)
        return Examined(self.cell, self.trial, self.job, self.unstable, subject, [attempt])


@dataclass(slots=True, eq=False)
class NotRun:
    """A cell that the target has no API for, or whose inputs could not be drawn."""

    cell: Cell
    verdict: Judgement | Fault
    trial: Trial | None = None  # None only with a fault
