"""A cell's arguments, and what the oracle says of them. Cells that differ only in the call share one."""

import math
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..blobs import Blob, pack, unpack
from ..dtypes import DTYPES, SAME, Array, Shape
from ..errors import counted
from ..limits import check_size
from ..matrix.axes import dtype_axes
from ..oracle.formula import Formula, FormulaPlan
from ..oracle.op import Arguments, Op, Role
from ..oracle.order import Order
from ..oracle.plan import Data, Load, Plan
from ..oracle.reading import REFERENCE, Invalid, Reading, Rules
from ..oracle.routing import Routing
from ..query import Facts
from .domains import in_domain
from .draw import Draw
from .features import joined, shape_features, value_features
from .values import Rng, drawn, generator
from .views import repeated

Expanded = tuple[tuple[str, str], ...]  # the arguments that are, with their layouts

_LARGE = 2**20  # elements. A smaller problem shares its values with others, so a view would free nothing.


@dataclass(frozen=True, eq=False)
class Skeleton:
    """Arguments as the op's reference has read them. The values of data play no part in that."""

    op: Op
    arguments: Arguments
    plan: Plan | None  # None: the arguments are invalid
    invalid: str | None  # the reason
    structure: frozenset[str]  # the features that do not depend on data
    tensors: tuple[tuple[str, str, Array], ...]
    size: int  # of all tensors together, or of the result if that is more
    number: str  # the argument that is given as a Python number, or "none"

    @cached_property
    def data(self) -> list[tuple[str, str, Array]]:
        """Its data tensors, as `tensors` has them."""
        return [tensor for tensor in self.tensors if tensor[0] in self.op.data]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple([name for _, name, _ in self.tensors])

    @cached_property
    def fixed_blobs(self) -> list[Blob | None]:
        """The masks and indices among its tensors, which all problems of this skeleton share."""
        return [None if owner in self.op.data else pack(array) for owner, _, array in self.tensors]

    @cached_property
    def spelled(self) -> tuple[tuple[str, str], ...]:
        """The source text of each of a binding's parameters."""
        op = self.op
        texts = {axis.name: repr(self.arguments[axis.name]) for axis in op.axes}
        for argument, role in op.arguments.items():
            names = ", ".join(name for owner, name, _ in self.tensors if owner == argument)
            texts[argument] = f"[{names}]" if role.is_list else names
            texts[argument] = "None" if self.arguments[argument] is None else texts[argument]
        return tuple((texts | op.spell(self.arguments) if op.spell else texts).items())


class Problem:
    """A skeleton with its data, and at once all that every trial needs. NumPy's warnings must be off."""

    __slots__ = (
        *("allowed", "blobs", "data", "derived", "digest", "features", "invalid", "op", "plan", "size"),
        *("outputs", "skeleton", "structure"),
    )

    def __init__(self, skeleton: Skeleton, data: Data, result_dtype: str | None = None) -> None:
        self.skeleton, self.data = skeleton, data
        self.op, self.plan, self.invalid = skeleton.op, (plan := skeleton.plan), skeleton.invalid
        self.structure, self.size = skeleton.structure, skeleton.size
        self.derived: dict[object, Any] = {}  # what trials have worked out from it
        blobs, packed, digest = [], [], 0
        for name, blob in zip(skeleton.names, skeleton.fixed_blobs, strict=False):
            if not blob:
                packed.append(blob := pack(data[name]))
            blobs.append(blob)
            digest = zlib.crc32(blob[2], digest)
        self.blobs, self.digest = tuple(blobs), digest  # it tells whether two runs saw the same inputs
        if self.size > _LARGE:  # its data are then kept once, in the blobs
            self.data = data = {name: unpack(blobs[skeleton.names.index(name)]) for name in data}
        self.features = joined(self.structure, value_features(packed))
        outputs = plan.allowed(data) if plan else ()
        if plan and len(outputs) != len(self.op.outputs):
            raise ValueError(
                f"the reference gives {counted(len(outputs), 'output')}, but the op's `outputs` names "
                f"{' and '.join(self.op.outputs)} and no other"
            )
        if plan and (more := frozenset(plan.features(data))):
            self.features = joined(self.features, more)
        if outputs and result_dtype:
            dtype = self.first.dtype if result_dtype == SAME else DTYPES[result_dtype]
            outputs = (replace(outputs[0], values=outputs[0].values.astype(dtype)), *outputs[1:])
        self.outputs, self.allowed = outputs, outputs[0] if outputs else None

    @property
    def arguments(self) -> Arguments:
        return self.op.replaced(self.skeleton.arguments, self.data)

    @property
    def first(self) -> Array:
        """The tensor of the first argument, or the first of its list."""
        first = next(iter(self.data.values())) if self.data else self.skeleton.arguments[self.op.first]
        return first[0] if isinstance(first, list) else first

    @property
    def tensors(self) -> list[tuple[str, str, Array]]:
        """(argument, name, array) for each."""
        return [(owner, name, self.data.get(name, array)) for owner, name, array in self.skeleton.tensors]


def data_of(op: Op, arguments: Arguments) -> Data:
    return {name: array for argument, name, array in op.tensors(arguments) if argument in op.data}


def pose(op: Op, arguments: Arguments, rules: Rules = REFERENCE, number: str = "none") -> Problem:
    """Put the arguments to the op's reference."""
    with np.errstate(all="ignore"):
        return Problem(
            read_skeleton(op, arguments, rules, number), data_of(op, arguments), rules.result_dtype
        )


def read_skeleton(op: Op, arguments: Arguments, rules: Rules = REFERENCE, number: str = "none") -> Skeleton:
    read, plan, invalid = Reading(rules, number), None, None
    try:
        plan = op.reference(read, **arguments)
    except Invalid as error:
        invalid = error.reason
        read.features |= {"invalid", invalid}
    tensors = tuple(op.tensors(arguments))
    structure = frozenset(read.features.union(shape_features(op, tensors)))
    size = sum([array.size for _, _, array in tensors])
    if isinstance(plan, Routing):  # small tensors can broadcast to a large call
        size = max(size, plan.slots.size, math.prod(plan.shape))
    elif isinstance(plan, Formula):
        plan = FormulaPlan(plan, op, arguments, rules.subnormal_is_zero)
    elif not (invalid or isinstance(plan, Order)):
        raise ValueError(f"the reference of {op.name} must return a Formula, not {type(plan).__name__}")
    return Skeleton(op, arguments, plan, invalid, structure, tensors, size, number)


def draw_skeleton(op: Op, axes: Facts, expanded: Expanded, seeded: Callable[[], Rng]) -> Skeleton:
    """Masks and indices, with blanks for data. Raises ValueError if the shapes cannot fit together."""
    own, draw = op.own(axes), Draw(axes, dict(expanded), seeded)
    try:
        tensors = op.draw(draw, **own) if op.draw else _alike(op, draw)
    except IndexError:
        raise ValueError("the ranks of the shapes do not fit together") from None
    for _, _, array in op.tensors(tensors):
        check_size(array.shape)
    return read_skeleton(op, tensors | own, number=str(axes.get("number", "none")))


def _alike(op: Op, draw: Draw) -> Arguments:
    shape = draw.shape(op.first)
    makers: Mapping[Role, Callable[[str, Shape], object]] = {
        Role.DATA: draw.data,
        Role.MASK: draw.mask,
        Role.INDEX: lambda name, shape: draw.index(name, shape[0]),
        Role.INDEX_LIST: draw.index_list,
        Role.DATA_LIST: lambda name, shape: draw.data_list(draw.shapes(name) or [shape] * 2),
    }
    return {name: makers[role](name, shape) for name, role in op.arguments.items()}


def fill(skeleton: Skeleton, axes: Facts, expanded: Expanded, seed: int) -> dict[str, Array]:
    """Values for the skeleton's data, drawn to suit its plan."""
    op, kind, layouts = skeleton.op, str(axes["value_kind"]), dict(expanded)
    load, apart = skeleton.plan.load if skeleton.plan else Load(), {}
    for argument, name, blank in skeleton.data if op.typed or op.domains else ():
        dtype = str(axes["dtype"] if (own := axes[dtype_axes(op)[argument]]) == SAME else own)
        if domain := op.domains.get(argument):
            rng = generator(seed, (name, kind, dtype, blank.size))
            apart[name] = in_domain(rng, kind, DTYPES[dtype], blank.size, domain)
        elif dtype != axes["dtype"]:
            apart[name] = drawn(seed, "data", kind, dtype, blank.size, load.reduce, load.fan_in)
    size = sum([blank.size for _, name, blank in skeleton.data if name not in apart])
    values = drawn(seed, "data", kind, str(axes["dtype"]), size, load.reduce, load.fan_in)
    data, start = {}, 0
    for argument, name, blank in skeleton.data:
        if (array := apart.get(name)) is None:
            array, start = values[start : start + blank.size], start + blank.size
        array = array.reshape(blank.shape)
        data[name] = repeated(array, layouts[argument]) if argument in layouts else array
    return data
