"""A cell's attempts, and the verdict that follows from them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ..worker.messages import Observation
from .verdict import Fault, Judgement, Outcome, Verdict, signature_of


class Company(StrEnum):
    """What else was in the process when a cell ran."""

    GRAPH = "in a shared graph"
    AFTER = "after other cells"
    ALONE = "alone"
    ONE_THREAD = "alone on one thread"


class Unstable(StrEnum):
    """Why a baseline entry lets an outcome change from run to run. It can ask for more attempts."""

    RACE = "race"  # a failure must go away on one thread
    MEMORY = "memory"  # it writes or reads out of bounds: such a cell runs alone, so that it harms no other
    UNWRITTEN = "unwritten"  # its result holds whatever earlier calls have left in memory
    PROCESSOR = "processor"  # the instruction set
    UNKNOWN = "unknown"  # a failure must go away in one of several attempts


class Attempt(NamedTuple):
    judgement: Judgement | Fault
    company: Company
    seen: Observation | None = None  # not kept for a plain pass
    runner: object = None
    turn: int = 0  # how many tasks that runner had run before
    cause: str = ""  # where its failure has been traced to another cell: that cell's id

    @property
    def bad(self) -> bool:
        return isinstance(self.judgement, Fault) or self.judgement.failing

    @property
    def failure(self) -> Judgement:
        """Its judgement. A fault that the cell does not have alone is the framework's, and so an error."""
        if isinstance(fault := self.judgement, Fault):
            return Judgement(Verdict.ERROR, signature=signature_of(fault.message), message=fault.message)
        return fault

    @property
    def outcome(self) -> Outcome:
        return self.failure.outcome


def deciding(attempts: Sequence[Attempt]) -> Attempt:
    """The attempt whose judgement is the cell's verdict.

    A failure alone is the verdict. So is any other failure, unless it has been traced to a graph or to
    another cell, which then has a failing result of its own.
    """
    if len(attempts) == 1:
        return attempts[0]
    own = [a for a in attempts if a.company is not Company.ONE_THREAD and not a.cause]
    apart = [a for a in own if a.company is not Company.GRAPH] or own
    alone = [a for a in apart if a.company is Company.ALONE]
    chosen = next((a for a in (*alone, *apart) if a.bad), (alone or apart)[0])
    if not chosen.bad or all(a.outcome == chosen.outcome for a in apart):
        return chosen
    if isinstance(chosen.judgement, Fault) and chosen.company is Company.ALONE:
        return chosen
    return chosen._replace(judgement=chosen.failure._replace(intermittent=True))
