"""What an op is: its arguments, its outputs, its own axes, its reference and how to draw inputs for it."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any

from ..dtypes import Array, dtype_names
from ..errors import unknown
from ..query import Facts
from .axis import Axis
from .plan import RESULT, Data

Arguments = dict[str, Any]  # tensors (an array, a list of them, or None) and the op's own axes, by name
Spoiler = Callable[[Arguments], Arguments]  # valid arguments to the ones that must change to be invalid

VARIANTS = ("functional", "inplace", "out")
READ_ONLY = ("functional", "out")  # the variants of an op that cannot be done in place


class Role(Enum):
    DATA = "data"  # has the cell's dtype, and can have a gradient
    MASK = "mask"
    INDEX = "index"
    INDEX_LIST = "index list"
    DATA_LIST = "data list"

    @property
    def is_list(self) -> bool:
        return self in (Role.INDEX_LIST, Role.DATA_LIST)


@dataclass(frozen=True)
class Domain:
    """Where the values of an argument lie. Most stay within `usual` of zero, and wide ones within `reach`."""

    low: float = -math.inf
    high: float = math.inf
    usual: float = 8
    reach: float = math.inf

    def __post_init__(self) -> None:
        if not (self.low < self.high and self.usual > 0 and self.reach > 0):
            raise ValueError("a domain needs low below high, and a positive usual and reach")


@dataclass(frozen=True, eq=False)
class Op:
    """A framework-neutral operator.

    `reference(read, **arguments)` checks its arguments through `read`, a `Reading`, and returns a formula
    or a plan. It may look at masks and indices, but only at the shape of data, which are drawn to suit it.
    `draw(draw, **own_axes)` returns the tensor arguments, made with a `Draw`.
    """

    name: str
    arguments: Mapping[str, Role]
    reference: Callable[..., Any]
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
    _: KW_ONLY
    outputs: Mapping[str, Role] = field(default_factory=lambda: {RESULT: Role.DATA})
    dtypes: tuple[str, ...] = ("all",)  # the dtypes or groups that it is defined for
    typed: tuple[str, ...] = ()  # the data arguments that can have a dtype of their own
    numbers: tuple[str, ...] = ()  # the data arguments that can be Python numbers
    optional: tuple[str, ...] = ()  # the arguments that can be None
    domains: Mapping[str, Domain] = field(default_factory=dict)
    nonlinear: bool = False  # so it has no agreed derivative at complex or special values

    def __post_init__(self) -> None:
        object.__setattr__(self, "dtypes", tuple(name for one in self.dtypes for name in dtype_names(one)))
        for what, known in (
            ("typed", self.data[1:]),
            ("numbers", self.named(Role.DATA)),
            ("domains", self.data),
        ):
            for name in set(getattr(self, what)).difference(known):
                raise ValueError(f"{what}: {unknown('data argument', name, known)}")
        for name in set(self.optional).difference(self.arguments.keys() - {self.first}):
            raise ValueError(f"optional: {unknown('argument', name, list(self.arguments)[1:])}")
        if not (isinstance(self.outputs, Mapping) and self.outputs):
            raise ValueError("outputs maps each name to its role, as arguments does")
        # Only one tensor can be written to.
        lacking = {"out"} if len(self.outputs) > 1 else set()
        lacking |= {"inplace"} if self.arguments[self.first].is_list else set()
        object.__setattr__(self, "variants", tuple(name for name in self.variants if name not in lacking))

    @cached_property
    def first(self) -> str:
        """The first data argument, if any: the in-place variant writes to it, and a bare shape is its."""
        return (*self.data, *self.arguments)[0]

    @cached_property
    def data(self) -> tuple[str, ...]:
        return self.named(Role.DATA, Role.DATA_LIST)

    @cached_property
    def _lists(self) -> frozenset[str]:
        return frozenset(name for name, role in self.arguments.items() if role.is_list)

    def named(self, *roles: Role) -> tuple[str, ...]:
        return tuple(name for name, role in self.arguments.items() if role in roles)

    def own(self, axes: Facts) -> Arguments:
        """Its own axes among a cell's, as arguments."""
        return {axis.name: axis.argument(axes[axis.name]) for axis in self.axes}

    def tensors(self, arguments: Arguments) -> Iterator[tuple[str, str, Array]]:
        """(argument, name, array) for each tensor. Those of a list are named `indices_0` and so on."""
        for argument in self.arguments:
            if (value := arguments[argument]) is None:
                continue
            if argument in self._lists:
                for position, array in enumerate(value):
                    yield argument, f"{argument}_{position}", array
            else:
                yield argument, argument, value

    def replaced(self, arguments: Arguments, tensors: Data) -> Arguments:
        """The arguments, with these tensors in place of those that have their names."""
        replaced = dict(arguments)
        for argument in self.arguments:
            if argument in self._lists and (listed := arguments[argument]) is not None:
                replaced[argument] = [tensors.get(f"{argument}_{at}", one) for at, one in enumerate(listed)]
            elif argument in tensors:
                replaced[argument] = tensors[argument]
        return replaced


Catalog = Mapping[str, Op]  # by name


def ops_of(module: object) -> list[Op]:
    """A file has one op in `OP`, or the table of a family in `OPS`."""
    table = getattr(module, "OPS", ())
    found = (getattr(module, "OP", None), *(table if isinstance(table, list | tuple) else ()))
    return [op for op in found if isinstance(op, Op)]
