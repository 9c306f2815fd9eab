"""One cell's judgement on one target, as runs store it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..judge.attempts import Company
from ..judge.verdict import Judgement, Outcome, Verdict
from ..query import Scalar, from_text

EXTRA = "extra"  # in place of a tier: cells that a costly mode runs only by id or with --exhaustive


class Subject(StrEnum):
    """What a result is about. All but the first exist only as failures, beside the results of cells."""

    CELL = ""
    TWIN = "twin"  # the valid twin of an invalid cell
    GRAPH = "graph"  # the cell in a graph with others
    CORRUPTION = "corruption"  # what the cell does to other calls


class Acceptance(StrEnum):
    """What in a baseline has accepted a result that is no pass."""

    NONE = ""
    RECORD = "record"
    UNSTABLE = "unstable"
    CONDITION = "condition"


class Tried(NamedTuple):
    """Attempts that went alike."""

    company: Company
    outcome: Outcome
    cause: str  # the id of the cell that their failure was traced to
    times: int


@dataclass(frozen=True, eq=False)
class Place:
    """What the results of one case on one target have in common."""

    file: str
    case: str
    op: str
    target: str
    defaults: Mapping[str, Scalar]  # of every axis
    tier: str = "precommit"  # the first that runs these cells, or EXTRA
    literal: bool = False  # its inputs are written out, so its label does not say what they are
    sampled: bool = False

    @cached_property
    def backend(self) -> str:
        return self.target.partition(":")[0]

    @cached_property
    def mode(self) -> str:
        return self.target.partition(":")[2]

    @cached_property
    def facts(self) -> Mapping[str, Scalar]:
        return {
            "op": self.op,
            "case": self.case,
            "backend": self.backend,
            "mode": self.mode,
            "target": self.target,
        }


@lru_cache(maxsize=2**16)
def parse_label(label: str) -> Mapping[str, Scalar]:
    pairs = (part.partition("=") for part in label.split(","))
    return {name: from_text(text) for name, equals, text in pairs if equals}


class Result(NamedTuple):
    place: Place
    label: str  # the axes that are not at their defaults
    features: frozenset[str]
    digest: int  # of the inputs
    judgement: Judgement
    subject: Subject = Subject.CELL
    api: str = ""  # the native API that its binding names
    attempts: tuple[Tried, ...] = ()  # all of them, if there were several and one failed
    unstable_twin: bool = False  # an unstable entry covers its valid twin
    accepted: Acceptance = Acceptance.NONE  # by the run's baseline
    was: Outcome | None = None  # what that baseline has for the cell, if this is a change from it

    @property
    def known(self) -> bool:
        return bool(self.accepted)

    @property
    def fails_gate(self) -> bool:
        return self.was is not None or (self.judgement.failing and not self.accepted)

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def id(self) -> str:
        return f"{self.place.file}::{self.place.case}[{self.label}]{self.subject and f'~{self.subject}'}"

    @property
    def key(self) -> tuple[str, str, str, str, str]:
        """The same for the same cell on the same target, in any run."""
        return self.place.target, self.place.file, self.place.case, self.label, self.subject

    @property
    def axes(self) -> dict[str, Scalar]:
        return {**self.place.defaults, **parse_label(self.label)}

    @property
    def facts(self) -> dict[str, Scalar]:
        return {**self.place.defaults, **parse_label(self.label), **self.place.facts}
