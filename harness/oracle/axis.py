"""An axis of the matrix, the own axes that many ops share, and what their names mean in any op."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..dtypes import COMPLEX
from ..errors import unknown
from ..query import Facts, Scalar, from_text, to_text

LONE_SPECIALS = ("nan", "infinity", "negative_infinity", "negative_zero", "largest", "lowest", "subnormal")
SPECIAL_KINDS = frozenset({"special", *LONE_SPECIALS})


@dataclass(frozen=True)
class Axis:
    """One axis of the matrix. Its values are `choices`, or else anything of the default's type.

    If the default is None or a tuple, a value may be None, an integer or a tuple of integers.
    """

    name: str
    default: Any
    choices: tuple[Any, ...] = ()
    read: Callable[[Any], Scalar] | None = None  # for values with a syntax of their own; raises ValueError
    rare: tuple[Scalar, ...] = field(default=(), kw_only=True)  # choices that `any` has, and `each` has not
    takes_tuples: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        if self.default is None or isinstance(self.default, tuple):
            object.__setattr__(self, "takes_tuples", True)
            object.__setattr__(self, "default", self._tuple_value(self.default))
            object.__setattr__(self, "choices", tuple(map(self._tuple_value, self.choices)))

    def value_of(self, written: Any) -> Scalar:
        """As cells, ids and queries have it."""
        if self.read:
            return self.read(written)
        if written is None and "none" in self.choices:
            return "none"
        value = from_text(written.strip().lower()) if isinstance(written, str) else written
        if self.takes_tuples:
            value = self._tuple_value(value)
        if isinstance(self.default, float) and type(value) is int:
            value = float(value)
        choices = (*self.choices, *self.rare)
        value = next((c for c in choices if isinstance(c, str) and c.lower() == value), value)
        if choices and not any(value == c and type(value) is type(c) for c in choices):
            raise ValueError(unknown(self.name, written, map(to_text, choices)))
        if not choices and not self.takes_tuples and type(value) is not type(self.default):
            raise ValueError(f"{self.name} takes a value such as {to_text(self.default)}, not {written!r}")
        if re.search(r"[\s,\[\]]", str(value)):
            raise ValueError(f"a value of {self.name} goes into ids, so it has no space, comma or bracket")
        return value

    def argument(self, value: Scalar) -> Any:
        """As references and bindings get it."""
        if not self.takes_tuples or isinstance(value, int):
            return value
        return None if value == "none" else _integers(value)

    def _tuple_value(self, value: Any) -> Scalar:
        if isinstance(value, str) and re.fullmatch(r"\((\s*-?\d+\s*[,|]?)*\)", value):
            value = _integers(value)
        if isinstance(value, list | tuple) and all(type(n) is int for n in value):
            return f"({'|'.join(map(str, value))})"
        if value in (None, "none") or type(value) is int:
            return "none" if value is None else value
        raise ValueError(f"{self.name} takes none, an integer or a list of integers, not {value!r}")


def _integers(value: Scalar) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"-?\d+", str(value))))


AXIS = Axis("axis", 0)
AXES = Axis("axis", None)  # of a reduction: all, one or several
KEEPDIMS = Axis("keepdims", False)
ACCUMULATE = Axis("accumulate", False)
REDUCE = Axis("reduce", "none", ("none", "add", "mul", "max", "min", "mean"))
INCLUDE_SELF = Axis("include_self", True)

OF_VALUES = (REDUCE.name, INCLUDE_SELF.name, ACCUMULATE.name)  # they change no shape, mask or index


def counts_from_zero(axes: Mapping[str, Any], rank: int) -> bool:
    """`meaningless` for an op whose integers are a vector of counts or labels, which are never negative."""
    return "negative" in axes["index_kind"] or rank == 0


def why_no_result(axes: Facts) -> str | None:
    reduce = axes.get(REDUCE.name, "none")
    if reduce in ("max", "min") and axes["dtype"] in COMPLEX:
        return "complex numbers have no order"
    if reduce == "mean" and axes["dtype"] == "bool":
        return "booleans have no mean"
    if reduce == "none" and not axes.get(INCLUDE_SELF.name, True):
        return "include_self applies only to a reduction"
    if reduce in ("mul", "mean") and axes["dtype"] in COMPLEX and axes["value_kind"] in SPECIAL_KINDS:
        return "complex products of infinities are not defined"
    return None


def why_no_derivative(axes: Facts, nonlinear: bool) -> str | None:
    reduce = axes.get(REDUCE.name)
    if (nonlinear or reduce == "mul") and axes["dtype"] in COMPLEX:
        return "frameworks conjugate the gradient of a complex function differently"
    if (nonlinear or reduce in ("mul", "max", "min")) and axes["value_kind"] in SPECIAL_KINDS:
        return "a derivative at NaN or infinity is not defined"
    return None


def why_no_such_axis(axes: Facts, rank: int) -> str | None:
    """A scalar counts as having one."""
    value, rank = axes.get(AXIS.name, 0), max(rank, 1)
    named = (value,) if isinstance(value, int) else _integers(value) if str(value)[0] == "(" else ()
    for axis in named:
        if not -rank <= axis < rank:
            return f"rank {rank} has no axis {axis}"
    return "an axis is named twice" if len({axis % rank for axis in named}) < len(named) else None


def after_dropping_an_axis(arguments: Mapping[str, Any]) -> dict[str, Scalar]:
    """The changes to own axes that may keep their meaning when a tensor loses an axis."""
    axis = arguments.get(AXIS.name)
    return {AXIS.name: axis - 1 if axis > 0 else axis + 1} if isinstance(axis, int) and axis else {}
