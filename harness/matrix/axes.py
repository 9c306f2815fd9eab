"""The axes that ops share, and the one spelling of each value that ids and queries use."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import combinations, product
from typing import Any, TypeVar

from .. import limits
from ..dtypes import GROUPS, INTS, SAME, WIDE_UNSIGNED, Shape, dtype_names
from ..errors import unknown
from ..oracle.axis import LONE_SPECIALS, Axis
from ..oracle.op import VARIANTS, Op, Role
from ..oracle.plan import COTANGENT, Derivative
from ..oracle.spoilers import RARE
from ..query import Scalar, from_text

T = TypeVar("T")

DEFAULT_SHAPE = (4, 5)
OUT = "out"
ANY = "any"  # as `each`, with the rarer values too

MASK_KINDS = (
    *("random", "all", "none", "single", "first", "last", "alternate", "runs", "sparse", "dense"),
    *("rows", "columns", "middle", "lower_rank", "scalar", "larger"),
)
INDEX_KINDS = (
    *("unique", "duplicate", "negative", "negative_duplicate", "boundary", "permutation", "consecutive"),
    *("sorted", "same", "empty", "out_of_range"),
)
VALUE_KINDS = ("distinct", "special", "wide", "ties", "random")
LAYOUTS = ("contiguous", "transposed", "permuted", "strided", "offset", "narrowed", "expanded")
ALL_LAYOUTS = (
    *LAYOUTS,
    *("channels_last", "shuffled", "misaligned", "odd_strides", "conjugated", "negated"),
    *("expanded_last", "expanded_middle", "expanded_all"),
)
SPELLINGS = ("positional", "keyword", "alias", "method")

# These say how to generate inputs, so a literal case cannot have them.
GENERATING = ("shapes", "mask_kind", "index_kind", "value_kind", "invalid")
# These choose how a call is made. They leave its inputs and its allowed result as they are.
CALL_AXES = ("layout", "view", "variant", "spelling", "grad", "repeat")


@cache
def axes_of(op: Op) -> Mapping[str, Axis]:
    """Every axis of the op's cells, in the order that ids use."""
    has_mask = op.named(Role.MASK, Role.INDEX_LIST)
    has_index = op.named(Role.INDEX, Role.INDEX_LIST)
    common = (name for name in op.spoilers if name not in RARE)
    differentiable = tuple(name for name, role in op.outputs.items() if role is Role.DATA)
    axes = [
        Axis("shapes", "default", read=partial(_read_shapes, op)),
        Axis("dtype", "float32", GROUPS["all"]) if op.data else Axis("dtype", "int64", ("int64",)),
        *(Axis(f"{name}_dtype", SAME, (SAME, *GROUPS["all"])) for name in op.typed),
        *op.axes,
        op.numbers and Axis("number", "none", ("none", *op.numbers)),
        op.named(Role.MASK) and Axis("mask_dtype", "bool", ("bool", "uint8")),
        has_mask and Axis("mask_kind", "random", MASK_KINDS),
        has_index and Axis("index_dtype", "int64", INTS, rare=WIDE_UNSIGNED),
        has_index and Axis("index_kind", "unique", INDEX_KINDS + op.index_kinds, rare=("one", "many")),
        Axis("value_kind", "distinct", VALUE_KINDS, rare=LONE_SPECIALS),
        Axis("sharing", "none", ("none", "same", "shifted")),
        Axis("invalid", "none", ("none", *common), rare=tuple(name for name in op.spoilers if name in RARE)),
        len(differentiable) > 1 and Axis("grad_of", differentiable[0], differentiable),
        Axis("layout", "contiguous", read=partial(_read_layout, op)),
        Axis("view", "input", ("input", "traced")),
        Axis("variant", "functional", VARIANTS),
        Axis("spelling", "positional", SPELLINGS),
        Axis("grad", False, read=partial(_read_grad, op)),
        Axis("repeat", 1, read=_read_repeat),
    ]
    return {axis.name: axis for axis in axes if isinstance(axis, Axis)}


def spelled_out(op: Op, axis: Axis, written: Any) -> list[Scalar]:
    """The values that one entry of a matrix stands for: itself, a group of dtypes, `each` or `any`."""
    values: Sequence[Any] = [written]
    word = written.strip().lower() if isinstance(written, str) else ""
    if word == "each" or (word == ANY and ANY not in (axis.default, *axis.choices)):
        values = _each(op, axis, rare=word == ANY)
    elif axis.name.endswith("dtype") and word != SAME:
        values = dtype_names(written)
    return [axis.value_of(value) for value in values]


def _each(op: Op, axis: Axis, rare: bool) -> Sequence[Any]:
    if axis.name == "layout":
        layouts = (ALL_LAYOUTS if rare else LAYOUTS)[1:]
        alone = product((*op.arguments, OUT, COTANGENT), layouts)
        return [*layouts, *({name: layout} for name, layout in alone)]
    if axis.name == "grad":
        data = op.data
        subsets = (list(names) for size in range(len(data)) for names in combinations(data, size + 1))
        return [*subsets, Derivative.FORWARD.value, Derivative.SECOND.value]
    if isinstance(axis.default, bool):
        return [False, True]
    if not axis.choices:
        raise ValueError(f"{axis.name} has no end of values, so `each` cannot stand for them")
    return axis.choices[axis.name == "invalid" :] + axis.rare * rare


def _argument(name: object, known: tuple[str, ...], what: str = "argument") -> str:
    if str(name).lower() not in known:
        raise ValueError(unknown(what, name, known))
    return str(name).lower()


def read_shape(written: Any) -> Shape:
    if not isinstance(written, list | tuple) or not all(type(n) is int and n >= 0 for n in written):
        raise ValueError(f"a shape is a list of sizes such as [2, 3], not {written!r}")
    if len(written) > limits.RANK:
        raise ValueError(f"a shape of rank {len(written)} is past the limit of {limits.RANK}")
    limits.check_size(tuple(written))
    return tuple(written)


def shapes_by_argument[T](op: Op, written: Any, read: Callable[[Any], T]) -> dict[str, list[T]]:
    """In the order of the arguments. A bare shape is that of the first."""
    given = written if isinstance(written, Mapping) else {op.first: written}
    shapes = {}
    for key, value in given.items():
        name = _argument(key, tuple(op.arguments))
        listed = isinstance(value, list) and bool(value) and all(isinstance(v, list) for v in value)
        if op.arguments[name] is Role.INDEX_LIST and not listed:
            raise ValueError(f"{name} is a list of tensors, so it takes a list of shapes such as [[3], [3]]")
        shapes[name] = [
            read(shape) for shape in (value if listed and op.arguments[name].is_list else [value])
        ]
    return {name: shapes[name] for name in op.arguments if name in shapes}


def _read_shapes(op: Op, written: Any) -> str:
    """`{x: [4, 5], indices: [[3], [3]]}` becomes `x:4x5+indices:3/3`."""
    shapes = shapes_by_argument(op, written, read_shape)
    return "+".join(f"{name}:{'/'.join(map(shape_text, shapes[name]))}" for name in shapes) or "default"


def shape_text(shape: Shape) -> str:
    return "x".join(map(str, shape)) or "scalar"


@lru_cache(maxsize=4096)
def parse_shapes(text: str) -> Mapping[str, tuple[Shape, ...]]:
    return {
        name: tuple(tuple(map(int, re.findall(r"\d+", shape))) for shape in shapes.split("/"))
        for name, shapes in re.findall(r"(\w+):([^+]+)", text)
    }


def largest_size(text: str) -> int:
    """Of the shapes that the text gives."""
    return max((math.prod(shape) for shapes in parse_shapes(text).values() for shape in shapes), default=0)


def _read_layout(op: Op, written: Any) -> str:
    """`strided` lays out every tensor. `{x: strided}` becomes `x:strided`."""
    layout = Axis("layout", "contiguous", ALL_LAYOUTS).value_of
    if isinstance(written, str) and ":" in written:
        written = dict(part.partition(":")[::2] for part in written.split("+"))
    if not isinstance(written, Mapping):
        return str(layout(written))
    names = (*op.arguments, OUT, COTANGENT)
    given = {_argument(name, names): layout(value) for name, value in written.items()}
    parts = (f"{name}:{given[name]}" for name in names if given.get(name, "contiguous") != "contiguous")
    return "+".join(parts) or "contiguous"


@lru_cache(maxsize=4096)
def parse_layout(op: Op, text: str, variant: str) -> Mapping[str, str]:
    """The layout of each tensor that is not contiguous."""
    if ":" in text:
        return dict(part.partition(":")[::2] for part in text.split("+"))
    if text == "contiguous":
        return {}
    # Elements of an expanded tensor share memory, so it cannot be written to.
    barred = written_by(op, variant) if text.startswith("expanded") else None
    return {name: text for name in (*op.arguments, OUT, COTANGENT) if name != barred}


def written_by(op: Op, variant: Scalar) -> str | None:
    return op.first if variant == "inplace" else OUT if variant == "out" else None


def dtype_axes(op: Op) -> dict[str, str]:
    """The axis that gives each argument's dtype."""
    by_role = {Role.DATA: "dtype", Role.DATA_LIST: "dtype", Role.MASK: "mask_dtype"}
    return {
        name: f"{name}_dtype" if name in op.typed else by_role.get(role, "index_dtype")
        for name, role in op.arguments.items()
    }


def _read_grad(op: Op, written: Any) -> Scalar:
    """`[x, updates]` becomes `x+updates`, or `true` if that is all of them."""
    value = from_text(written.lower()) if isinstance(written, str) else written
    if isinstance(value, bool) or value in (Derivative.FORWARD, Derivative.SECOND):
        return value
    data = op.data
    names = value if isinstance(value, list) else str(value).split("+")
    chosen = {_argument(name, data, "differentiable argument") for name in names}
    return (
        bool(chosen) if len(chosen) in (0, len(data)) else "+".join(name for name in data if name in chosen)
    )


@lru_cache(maxsize=4096)
def parse_grad(op: Op, grad: Scalar) -> tuple[Derivative, tuple[str, ...]]:
    """Which derivative a `grad` other than false asks for, and with respect to what."""
    if grad in (Derivative.FORWARD, Derivative.SECOND):
        return Derivative(str(grad)), op.data
    return Derivative.REVERSE, op.data if grad is True else tuple(str(grad).split("+"))


def _read_repeat(written: Any) -> int:
    if type(written) is not int or not 1 <= written <= limits.REPEATS:
        raise ValueError(f"repeat is a count from 1 to {limits.REPEATS}, not {written!r}")
    return written


def defaults_of(op: Op) -> dict[str, Scalar]:
    return {name: axis.default for name, axis in axes_of(op).items()}
