"""One cell's judgement on one target, as runs store it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..judge.verdict import Judgement, Verdict
from ..query import Scalar, from_text


@dataclass(frozen=True, eq=False)
class Place:
    """What the results of one case on one target have in common."""

    file: str
    case: str
    op: str
    target: str
    defaults: Mapping[str, Scalar]  # of every axis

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
    known: bool = False  # the run's baseline accepts it

    @property
    def verdict(self) -> Verdict:
        return self.judgement.verdict

    @property
    def id(self) -> str:
        return f"{self.place.file}::{self.place.case}[{self.label}]"

    @property
    def key(self) -> tuple[str, str, str, str]:
        """The same for the same cell on the same target, in any run."""
        return self.place.target, self.place.file, self.place.case, self.label

    @property
    def axes(self) -> dict[str, Scalar]:
        return {**self.place.defaults, **parse_label(self.label)}

    @property
    def facts(self) -> dict[str, Scalar]:
        return {**self.place.defaults, **parse_label(self.label), **self.place.facts}
