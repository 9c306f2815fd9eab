"""A cell's arguments, and what the oracle says of them. Cells that differ only in the call share one."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ..dtypes import DTYPES, Array, Shape
from ..limits import check_size
from ..oracle.allowed import Allowed
from ..oracle.op import Arguments, Op, Role
from ..oracle.plan import Data, Load, Plan
from ..oracle.reading import REFERENCE, Invalid, Reading, Rules
from ..query import Facts
from .draw import Draw
from .features import shape_features, value_features
from .values import drawn
from .views import repeated


@dataclass(frozen=True, eq=False)
class Problem:
    op: Op
    arguments: Arguments
    plan: Plan | None  # None: the arguments are invalid
    invalid: str | None  # the reason
    structure: frozenset[str]  # the features that do not depend on data
    result_dtype: str | None = None
    derived: dict[object, object] = field(default_factory=dict)  # what trials have worked out from it

    @cached_property
    def data(self) -> Data:
        return {name: self.arguments[name] for name in self.op.named(Role.DATA)}

    @cached_property
    def allowed(self) -> Allowed | None:
        with np.errstate(all="ignore"):
            allowed = self.plan.allowed(self.data) if self.plan else None
        if allowed and self.result_dtype:
            return replace(allowed, values=allowed.values.astype(DTYPES[self.result_dtype]))
        return allowed

    @cached_property
    def features(self) -> frozenset[str]:
        with np.errstate(all="ignore"):
            return self.structure.union(
                value_features(self.data), self.plan.features(self.data) if self.plan else ()
            )

    @cached_property
    def tensors(self) -> tuple[tuple[str, str, Array], ...]:
        return tuple(self.op.tensors(self.arguments))

    @property
    def first(self) -> Array:
        return self.arguments[self.op.first]  # type: ignore[no-any-return]

    @cached_property
    def digest(self) -> int:
        """Tells whether two runs saw the same inputs."""
        digest = 0
        for _, _, array in self.tensors:
            digest = zlib.crc32(array.reshape(-1).view(np.uint8), digest)  # type: ignore[arg-type]
        return digest

    @cached_property
    def size(self) -> int:
        return sum(array.size for _, _, array in self.tensors)


def pose(op: Op, arguments: Arguments, rules: Rules = REFERENCE) -> Problem:
    """Put the arguments to the op's reference."""
    read, plan, invalid = Reading(rules), None, None
    try:
        plan = op.reference(read, **arguments)
    except Invalid as error:
        invalid = error.reason
        read.features |= {"invalid", invalid}
    structure = frozenset(read.features.union(shape_features(op, arguments)))
    return Problem(op, arguments, plan, invalid, structure, rules.result_dtype)


def draw_skeleton(op: Op, axes: Facts, expanded: tuple[str, ...], rng: np.random.Generator) -> Problem:
    """Masks and indices, with blanks for data. Raises ValueError if the shapes cannot fit together."""
    own = {axis.name: axes[axis.name] for axis in op.axes}
    draw = Draw(axes, expanded, rng)
    try:
        tensors = op.draw(draw, **own) if op.draw else _alike(op, draw)
    except IndexError:
        raise ValueError("the ranks of the shapes do not fit together") from None
    for _, _, array in op.tensors(tensors):
        check_size(array.shape)
    return pose(op, tensors | own)


def _alike(op: Op, draw: Draw) -> Arguments:
    shape = draw.shape(op.first)
    makers: Mapping[Role, Callable[[str, Shape], object]] = {
        Role.DATA: draw.data,
        Role.MASK: draw.mask,
        Role.INDEX: lambda name, shape: draw.index(name, shape[0]),
        Role.INDEX_LIST: draw.index_list,
    }
    return {name: makers[role](name, shape) for name, role in op.arguments.items()}


def fill(skeleton: Problem, axes: Facts, expanded: tuple[str, ...], seed: int) -> Problem:
    """The skeleton with values for its data, drawn to suit its plan."""
    blanks, dtype = skeleton.data, str(axes["dtype"])
    load = skeleton.plan.load if skeleton.plan else Load()
    size = sum(blank.size for blank in blanks.values())
    values = drawn(seed, "data", str(axes["value_kind"]), dtype, size, load.reduce, load.fan_in)
    data, start = {}, 0
    for name, shaped in blanks.items():
        array = values[start : start + shaped.size].reshape(shaped.shape)
        data[name] = repeated(array) if name in expanded else array
        start += shaped.size
    return Problem(
        skeleton.op, skeleton.arguments | data, skeleton.plan, skeleton.invalid, skeleton.structure
    )
