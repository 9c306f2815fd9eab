"""What an op is: its arguments, its own axes, its reference and how to draw inputs for it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any

from ..dtypes import Array
from ..errors import unknown
from ..query import Scalar, from_text, to_text
from .plan import Plan

Arguments = dict[str, Any]  # tensors (an array, or a list of them) and the op's own axes, by name
Spoiler = Callable[[Arguments], Arguments]  # valid arguments to the ones that must change to be invalid

VARIANTS = ("functional", "inplace", "out")
READ_ONLY = ("functional", "out")  # the variants of an op that cannot be done in place


class Role(Enum):
    DATA = "data"  # has the cell's dtype, and can have a gradient
    MASK = "mask"
    INDEX = "index"
    INDEX_LIST = "index list"


@dataclass(frozen=True)
class Axis:
    """One axis of the matrix. Its values are `choices`, or else anything of the default's type."""

    name: str
    default: Scalar
    choices: tuple[Scalar, ...] = ()
    read: Callable[[Any], Scalar] | None = None  # for values with a syntax of their own; raises ValueError

    def value_of(self, written: Any) -> Scalar:
        if self.read:
            return self.read(written)
        if written is None and "none" in self.choices:
            return "none"
        value = from_text(written.strip().lower()) if isinstance(written, str) else written
        if isinstance(self.default, float) and type(value) is int:
            value = float(value)
        if self.choices and not any(value == c and type(value) is type(c) for c in self.choices):
            raise ValueError(unknown(self.name, written, map(to_text, self.choices)))
        if not self.choices and type(value) is not type(self.default):
            raise ValueError(f"{self.name} takes a value such as {to_text(self.default)}, not {written!r}")
        if re.search(r"[\s,\[\]]", str(value)):
            raise ValueError(f"a value of {self.name} goes into ids, so it has no space, comma or bracket")
        return value


AXIS = Axis("axis", 0)
ACCUMULATE = Axis("accumulate", False)
REDUCE = Axis("reduce", "none", ("none", "add", "mul", "max", "min", "mean"))
INCLUDE_SELF = Axis("include_self", True)


def counts_from_zero(axes: Mapping[str, Any], rank: int) -> bool:
    """`meaningless` for an op whose integers are a vector of counts or labels, which are never negative."""
    return "negative" in axes["index_kind"] or rank == 0


@dataclass(frozen=True, eq=False)
class Op:
    """A framework-neutral operator.

    `reference(read, **arguments)` checks its arguments through `read`, a `Reading`, and returns a plan. It
    may look at masks and indices, but only at the shape and dtype of data, whose values are drawn to suit
    the plan. `draw(draw, **own_axes)` returns the tensor arguments, made with a `Draw`.
    """

    name: str
    arguments: Mapping[str, Role]
    reference: Callable[..., Plan]
    draw: Callable[..., Arguments] | None = None  # without one, every argument has the first one's shape
    axes: tuple[Axis, ...] = ()
    variants: tuple[str, ...] = VARIANTS
    index_kinds: tuple[str, ...] = ()  # those that `draw` makes beyond the ones that every op has
    spoilers: Mapping[str, Spoiler] = field(default_factory=dict)  # the values of the `invalid` axis
    differentiable: bool = True
    meaningless: Callable[[Mapping[str, Any], int], bool] | None = None  # (axes, rank): prune this cell
    # For an op whose bindings take tensors and constants mixed in one parameter, as a subscript does: the
    # source text of such parameters, and the parameters that bindings need in place of `arguments`.
    spell: Callable[[Arguments], dict[str, str]] | None = None
    spelled: tuple[str, ...] = ()

    @cached_property
    def first(self) -> str:
        """The first data argument, if any: the in-place variant writes to it, and a bare shape is its."""
        return (*self.data, *self.arguments)[0]

    @cached_property
    def data(self) -> tuple[str, ...]:
        return self.named(Role.DATA)

    def named(self, *roles: Role) -> tuple[str, ...]:
        return tuple(name for name, role in self.arguments.items() if role in roles)

    def tensors(self, arguments: Arguments) -> Iterator[tuple[str, str, Array]]:
        """(argument, name, array) for each tensor. Those of a list are named `indices_0` and so on."""
        for argument, role in self.arguments.items():
            if role is Role.INDEX_LIST:
                for position, array in enumerate(arguments[argument]):
                    yield argument, f"{argument}_{position}", array
            else:
                yield argument, argument, arguments[argument]


Catalog = Mapping[str, Op]  # by name
