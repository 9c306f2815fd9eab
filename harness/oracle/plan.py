"""What a reference returns: a plan, which says what is allowed once it is given the data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from ..dtypes import Array
from .allowed import Allowed

Data = Mapping[str, Array]

RESULT = "result"
TANGENT = "tangent"
COTANGENT = "cotangent"


class Derivative(StrEnum):
    REVERSE = "reverse"  # the cotangent pulled back to each argument
    FORWARD = "forward"  # the arguments' tangents pushed to the result
    SECOND = "second"  # the tangents pulled back through REVERSE, to each argument and to the cotangent

    def outputs(self, wrt: tuple[str, ...]) -> tuple[str, ...]:
        """What a backend returns after the result, in order."""
        if self is Derivative.FORWARD:
            return (TANGENT,)
        return wrt if self is Derivative.REVERSE else (*wrt, COTANGENT)


@dataclass(frozen=True)
class Seeds:
    """A derivative to take, and the vectors to take it along."""

    kind: Derivative
    wrt: tuple[str, ...]
    cotangent: Array
    tangents: Data
    output: int = 0  # which of the op's outputs is differentiated


@dataclass(frozen=True)
class Load:
    """How much arithmetic a plan does, so that values can be drawn that keep it exact."""

    reduce: str = "none"  # a reduction, or "dot" for sums of products, or "smooth" where all is rounded
    fan_in: int = 1  # the most terms that meet in one element of the result
    fan_out: int = 1  # the most terms that meet in one element of a gradient


class Plan(Protocol):
    @property
    def load(self) -> Load: ...

    @property
    def may_alias(self) -> bool:
        """The result may be a view of an argument."""

    def allowed(self, data: Data) -> tuple[Allowed, ...]:
        """One for each output."""

    def features(self, data: Data) -> Iterator[str]: ...

    def derivatives(self, data: Data, seeds: Seeds, observed: Data) -> Iterator[dict[str, Allowed]]:
        """The allowed outputs under each convention. The first one does not depend on `observed`."""
