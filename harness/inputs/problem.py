"""A cell's arguments, and what the oracle says of them. Cells that differ only in the call share one."""

import math
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..blobs import Blob, pack, unpack
from ..dtypes import DTYPES, Array, Shape
from ..limits import check_size
from ..oracle.op import Arguments, Op, Role
from ..oracle.plan import Data, Load, Plan
from ..oracle.reading import REFERENCE, Invalid, Reading, Rules
from ..oracle.routing import Routing
from ..query import Facts
from .draw import Draw
from .features import joined, shape_features, value_features
from .values import Rng, drawn
from .views import repeated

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
            texts[argument] = f"[{names}]" if role is Role.INDEX_LIST else names
        return tuple((texts | op.spell(self.arguments) if op.spell else texts).items())


class Problem:
    """A skeleton with its data, and at once all that every trial needs. NumPy's warnings must be off."""

    __slots__ = (
        *("allowed", "blobs", "data", "derived", "digest", "features", "invalid", "op", "plan", "size"),
        *("skeleton", "structure"),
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
        self.allowed = plan.allowed(data) if plan else None
        if plan and (more := frozenset(plan.features(data))):
            self.features = joined(self.features, more)
        if self.allowed and result_dtype:
            self.allowed = replace(self.allowed, values=self.allowed.values.astype(DTYPES[result_dtype]))

    @property
    def arguments(self) -> Arguments:
        return self.skeleton.arguments | dict(self.data)

    @property
    def first(self) -> Array:
        return self.data[self.op.first] if self.data else self.skeleton.arguments[self.op.first]

    @property
    def tensors(self) -> list[tuple[str, str, Array]]:
        """(argument, name, array) for each."""
        return [(owner, name, self.data.get(name, array)) for owner, name, array in self.skeleton.tensors]


def pose(op: Op, arguments: Arguments, rules: Rules = REFERENCE) -> Problem:
    """Put the arguments to the op's reference."""
    data = {name: arguments[name] for name in op.data}
    with np.errstate(all="ignore"):
        return Problem(read_skeleton(op, arguments, rules), data, rules.result_dtype)


def read_skeleton(op: Op, arguments: Arguments, rules: Rules = REFERENCE) -> Skeleton:
    read, plan, invalid = Reading(rules), None, None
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
    return Skeleton(op, arguments, plan, invalid, structure, tensors, size)


def draw_skeleton(op: Op, axes: Facts, expanded: tuple[str, ...], seeded: Callable[[], Rng]) -> Skeleton:
    """Masks and indices, with blanks for data. Raises ValueError if the shapes cannot fit together."""
    own = {axis.name: axes[axis.name] for axis in op.axes}
    draw = Draw(axes, expanded, seeded)
    try:
        tensors = op.draw(draw, **own) if op.draw else _alike(op, draw)
    except IndexError:
        raise ValueError("the ranks of the shapes do not fit together") from None
    for _, _, array in op.tensors(tensors):
        check_size(array.shape)
    return read_skeleton(op, tensors | own)


def _alike(op: Op, draw: Draw) -> Arguments:
    shape = draw.shape(op.first)
    makers: Mapping[Role, Callable[[str, Shape], object]] = {
        Role.DATA: draw.data,
        Role.MASK: draw.mask,
        Role.INDEX: lambda name, shape: draw.index(name, shape[0]),
        Role.INDEX_LIST: draw.index_list,
    }
    return {name: makers[role](name, shape) for name, role in op.arguments.items()}


def fill(skeleton: Skeleton, axes: Facts, expanded: tuple[str, ...], seed: int) -> dict[str, Array]:
    """Values for the skeleton's data, drawn to suit its plan."""
    blanks = [(name, skeleton.arguments[name]) for name in skeleton.op.data]
    load = skeleton.plan.load if skeleton.plan else Load()
    size = sum([blank.size for _, blank in blanks])
    values = drawn(seed, "data", str(axes["value_kind"]), str(axes["dtype"]), size, load.reduce, load.fan_in)
    data, start = {}, 0
    for name, shaped in blanks:
        array = values[start : start + shaped.size].reshape(shaped.shape)
        data[name] = repeated(array) if name in expanded else array
        start += shaped.size
    return data
