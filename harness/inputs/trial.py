"""A cell made concrete: its tensors in their buffers, and what is allowed to come of the call."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np

from ..blobs import Blob, View, pack
from ..dtypes import Array
from ..matrix.axes import OUT, parse_layout
from ..matrix.case import Cell
from ..oracle.allowed import Allowed
from ..oracle.op import Role
from ..oracle.plan import COTANGENT, RESULT, TANGENT, Data, Derivative, Seeds
from ..oracle.reading import Rules
from ..query import Facts
from .features import NONE, joined
from .problem import Problem, pose
from .views import lay_out

_PADDING = {Role.INDEX: 0, Role.INDEX_LIST: 0, Role.MASK: 1}  # a misread index stays in range
_POISON = 111


class Placement(NamedTuple):
    """A call's tensors, each a buffer or a view of one."""

    names: tuple[str, ...]
    buffers: tuple[Blob, ...]
    views: tuple[tuple[int, View | None], ...]
    features: frozenset[str]


@dataclass(slots=True)
class Trial:
    cell: Cell
    facts: Facts
    problem: Problem
    invalid: str | None  # the reason
    seeds: Seeds | None
    placement: Placement
    features: frozenset[str]
    written: str | None  # the tensor that the call writes to

    @property
    def seed_tensors(self) -> list[tuple[str, Array]]:
        return [(name, array) for _, name, array in _seed_tensors(self.seeds)]

    @property
    def results(self) -> dict[str, Allowed]:
        """The outputs that its program returns before any derivative, by their names in messages."""
        problem = self.problem
        if self.seeds or len(problem.outputs) == 1:
            return {RESULT: problem.outputs[self.seeds.output if self.seeds else 0]}
        return {
            f"{RESULT} {name}": one for name, one in zip(problem.op.outputs, problem.outputs, strict=False)
        }

    def under(self, rules: Rules) -> "Trial":
        """The same call, with what a contract's rules allow in place of the reference's."""
        problem = pose(self.problem.op, self.problem.arguments, rules, self.problem.skeleton.number)
        return replace(self, problem=problem, invalid=problem.invalid)

    def first_convention(self) -> Mapping[str, Allowed]:
        """The derivatives under the convention that needs no look at the observed ones."""
        problem, seeds = self.problem, self.seeds
        assert problem.plan
        assert seeds
        # A problem has one cotangent, so one answer serves every subset of its arguments.
        if (key := ("derivatives", seeds.kind)) not in problem.derived:
            whole = replace(seeds, wrt=tuple(problem.data))
            with np.errstate(all="ignore"):
                problem.derived[key] = next(problem.plan.derivatives(problem.data, whole, {}))
        return problem.derived[key]  # type: ignore[no-any-return]


def _seed_tensors(seeds: Seeds | None) -> list[tuple[str, str, Array]]:
    if not seeds:
        return []
    tensors = [] if seeds.kind is Derivative.FORWARD else [(COTANGENT, COTANGENT, seeds.cotangent)]
    for name, array in seeds.tangents.items():
        tensors.append((TANGENT, f"{name}_{TANGENT}", array))
    return tensors


def place(problem: Problem, facts: Facts, seeds: Seeds | None, like: Array | None) -> Placement:
    """Lay out the arguments, the seeds, and an `out` that is shaped `like` the result but differs from it."""
    names, buffers, laid = problem.skeleton.names, problem.blobs, problem.derived
    others, number = _seed_tensors(seeds), problem.skeleton.number
    if number != "none":
        at = names.index(number)
        names, buffers = names[:at] + names[at + 1 :], buffers[:at] + buffers[at + 1 :]
    if like is not None:
        if OUT not in laid:
            laid[OUT] = _poisoned(like)
        others.insert(0, (OUT, OUT, laid[OUT]))
    for _, name, array in others:
        if (key := (name, None)) not in laid:
            laid[key] = pack(array)
        names += (name,)
        buffers += (laid[key],)
    plain = Placement(names, buffers, _whole(len(names)), NONE)
    if facts["sharing"] != "none":
        return _sharing(problem, plain, str(facts["sharing"]))
    layouts = parse_layout(problem.op, facts["layout"], facts["variant"])
    if not layouts:
        return plain
    return _laid_out(problem, plain, [one for one in problem.tensors if one[1] != number] + others, layouts)


@cache
def _whole(count: int) -> tuple[tuple[int, View | None], ...]:
    return tuple((at, None) for at in range(count))


def _laid_out(
    problem: Problem, plain: Placement, tensors: list[tuple[str, str, Array]], layouts: Mapping[str, str]
) -> Placement:
    buffers, views, features, laid = list(plain.buffers), list(plain.views), NONE, problem.derived
    for at, (argument, name, array) in enumerate(tensors):
        if layout := layouts.get(argument):
            if (key := (name, layout)) not in laid:
                padding = _PADDING.get(problem.op.arguments.get(argument, Role.DATA), _POISON)
                buffer, view, contiguous = lay_out(array, layout, padding, name)
                laid[key] = pack(buffer), view, _view_features(argument, layout, contiguous) if view else NONE
            buffers[at], view, own = laid[key]
            views[at], features = (at, view), joined(features, own)
    return Placement(plain.names, tuple(buffers), tuple(views), features)


@cache
def _view_features(argument: str, layout: str, contiguous: bool) -> frozenset[str]:
    gaps = () if contiguous else ("noncontiguous", f"noncontiguous_{argument}")
    return frozenset({"view", f"{layout}_view", f"view_{argument}", *gaps})


def _poisoned(like: Array) -> Array:
    poison = np.empty(like.shape, like.dtype)
    poison[...] = _POISON
    poison[like == poison] = 0
    return poison


def sharing_memory(data: Data, sharing: str) -> dict[str, Array]:
    """Values for the last data argument that let it share memory with the first."""
    if len(data) < 2:
        raise ValueError("it takes two data tensors to share memory")
    first, *_, last = data.values()
    name = list(data)[-1]
    if first.shape != last.shape or not first.ndim:
        raise ValueError(f"to share memory, {' and '.join(data)} need one shape, of rank 1 or more")
    return {name: first if sharing == "same" else np.concatenate([last[:1], first[:-1]])}


def _sharing(problem: Problem, plain: Placement, sharing: str) -> Placement:
    """The first buffer holds both the first and the last data argument."""
    (name, first), *_, (other, last) = problem.data.items()
    shared: dict[str, View | None] = {name: None, other: None}
    if sharing != "same":
        # The source lags the target by a row, so a forward loop reads what it has just written.
        first = np.concatenate([last[:1], first])
        shared = {name: View((slice(1, None),)), other: View((slice(-1),))}
    buffers, views = [pack(first)], []
    for tensor, blob in zip(plain.names, plain.buffers, strict=True):
        views.append((0, shared[tensor]) if tensor in shared else (len(buffers), None))
        buffers += [] if tensor in shared else [blob]
    return Placement(plain.names, tuple(buffers), tuple(views), frozenset({"shared_memory"}))
