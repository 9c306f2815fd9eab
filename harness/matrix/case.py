"""Cases and cells, with their ids."""

import base64
import hashlib
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from operator import getitem, itemgetter
from typing import Any, NamedTuple

from ..dtypes import Array
from ..oracle.op import Arguments, Op
from ..query import Query, Scalar, to_text
from .axes import axes_of, defaults_of


class Tier(StrEnum):
    PRECOMMIT = "precommit"
    NIGHTLY = "nightly"


@dataclass(frozen=True)
class Expect:
    """What a case's author says that the oracle will say."""

    invalid: bool = False
    result: Any = None  # as it was written: its dtype is the oracle's to say
    grad: Mapping[str, Array] = field(default_factory=dict)


class _Spelling(dict[Scalar, str]):
    """How each value of one axis is written in an id. The default is left out."""

    def __init__(self, name: str, default: Scalar) -> None:
        self._name, self[default] = name, ""

    def __missing__(self, value: Scalar) -> str:
        return self.setdefault(value, f"{self._name}={to_text(value)}")


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    op: Op
    matrix: Mapping[str, tuple[Scalar, ...]]  # an axis left out takes its default
    file: str = ""  # as it stands in ids
    line: int = 0
    tier: Tier = Tier.PRECOMMIT
    exclude: tuple[Query, ...] = ()
    exhaustive_on: tuple[str, ...] = ()  # targets or backends that run every cell, however costly
    inputs: Arguments | None = None  # literal tensors; without them each cell's are generated
    cotangent: Array | None = None
    tangents: Mapping[str, Array] = field(default_factory=dict)
    expect: Expect = field(default_factory=Expect)
    sample: int = 0  # how many cells to draw, if it is no grid
    entries: Mapping[str, tuple[tuple[Any, ...], ...]] = field(
        default_factory=dict
    )  # of each axis, to draw from
    fits: Callable[["Cell"], bool] = bool  # whether a cell that is drawn can be given inputs

    @cached_property
    def defaults(self) -> Mapping[str, Scalar]:
        return defaults_of(self.op)

    @cached_property
    def spellings(self) -> tuple[Mapping[Scalar, str], ...]:
        return tuple(_Spelling(name, default) for name, default in self.defaults.items())

    @cached_property
    def plain_facts(self) -> dict[str, Scalar]:
        return {**self.defaults, "op": self.op.name, "case": self.name}

    def getter(self, axes: Iterable[str]) -> Callable[[tuple[Scalar, ...]], Hashable]:
        """A quick function from a cell's values to those of some of its axes."""
        wanted = set(axes)
        return itemgetter(*(at for at, name in enumerate(self.defaults) if name in wanted))

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}: case {self.name!r}"


class Cell(NamedTuple):
    case: Case
    values: tuple[Scalar, ...]  # one for each axis of the op

    @property
    def axes(self) -> dict[str, Scalar]:
        return dict(zip(self.case.defaults, self.values, strict=False))

    @property
    def facts(self) -> dict[str, Scalar]:
        """What a query can ask about the cell, features aside."""
        facts = self.case.plain_facts.copy()  # quicker than a dictionary that grows
        facts.update(zip(self.case.defaults, self.values, strict=False))
        return facts

    @property
    def label(self) -> str:
        """The axes that are not at their defaults."""
        return ",".join(filter(None, map(getitem, self.case.spellings, self.values))) or "default"

    @property
    def name(self) -> str:
        return f"{self.case.name}[{self.label}]"

    @property
    def id(self) -> str:
        return f"{self.case.file}::{self.name}"


def short_name(label: str) -> str:
    """Four characters that tell a sampled cell from the others of its case."""
    return base64.urlsafe_b64encode(hashlib.blake2b(label.encode(), digest_size=3).digest()).decode()


def lone_cell(name: str, op: Op, axes: Mapping[str, Scalar], **literals: object) -> Cell:
    """A cell outside any case file, from axis values in their canonical spelling and `Case` fields."""
    values = {key: axes.get(key, axis.default) for key, axis in axes_of(op).items()}
    case = Case(name, op, {key: (value,) for key, value in values.items()}, **literals)  # type: ignore[arg-type]
    return Cell(case, tuple(values.values()))
