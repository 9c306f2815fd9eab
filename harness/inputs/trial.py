"""A cell made concrete: its tensors in their buffers, and what is allowed to come of the call."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..dtypes import Array
from ..execution.messages import Blob, View, pack
from ..matrix.axes import OUT, parse_layout
from ..matrix.case import Cell
from ..oracle.allowed import Allowed
from ..oracle.op import Role
from ..oracle.plan import COTANGENT, TANGENT, Derivative, Seeds
from ..query import Facts
from .problem import Problem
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

    @property
    def written(self) -> str | None:
        """The tensor that the call writes to."""
        variant = self.facts["variant"]
        return None if variant == "functional" else OUT if variant == "out" else self.problem.op.first

    @property
    def seed_tensors(self) -> list[tuple[str, Array]]:
        return [(name, array) for _, name, array in _seed_tensors(self.seeds)]

    def first_convention(self) -> Mapping[str, Allowed]:
        """The derivatives under the convention that needs no look at the observed ones."""
        problem, seeds = self.problem, self.seeds
        assert problem.plan
        assert seeds
        key = ("derivatives", id(seeds))
        if key not in problem.derived:
            with np.errstate(all="ignore"):
                problem.derived[key] = next(problem.plan.derivatives(problem.data, seeds, {}))
        return problem.derived[key]  # type: ignore[return-value]


def _seed_tensors(seeds: Seeds | None) -> list[tuple[str, str, Array]]:
    if not seeds:
        return []
    cotangent = [] if seeds.kind is Derivative.FORWARD else [(COTANGENT, COTANGENT, seeds.cotangent)]
    return [*cotangent, *((TANGENT, f"{name}_{TANGENT}", array) for name, array in seeds.tangents.items())]


def place(problem: Problem, facts: Facts, seeds: Seeds | None, like: Array | None) -> Placement:
    """Lay out the arguments, the seeds, and an `out` that is shaped `like` the result but differs from it."""
    op = problem.op
    tensors = list(problem.tensors)
    if like is not None:
        tensors.append((OUT, OUT, _poisoned(like)))
    tensors += _seed_tensors(seeds)
    layouts = parse_layout(op, facts["layout"], facts["variant"])
    placed: dict[str, tuple[int, View | None]] = {}
    buffers: list[Blob] = []
    features: set[str] = set()
    if facts["sharing"] != "none":
        buffer, placed = _shared(problem, str(facts["sharing"]))
        buffers.append(pack(buffer))
        features.add("shared_memory")
    for argument, name, array in tensors:
        if name in placed:
            continue
        view = None
        if layout := layouts.get(argument):
            array, view = lay_out(array, layout, _PADDING.get(op.arguments.get(argument, Role.DATA), _POISON))
        if view:
            features |= {"view", f"{layout}_view", f"view_{argument}"}
            if not view.of(array).flags.c_contiguous:
                features |= {"noncontiguous", f"noncontiguous_{argument}"}
        placed[name] = (len(buffers), view)
        buffers.append(pack(array))
    names = tuple(name for _, name, _ in tensors)
    return Placement(names, tuple(buffers), tuple(placed[name] for name in names), frozenset(features))


def _poisoned(like: Array) -> Array:
    return np.where(like == like.dtype.type(_POISON), 0, _POISON).astype(like.dtype)


def sharing_memory(problem: Problem, sharing: str) -> dict[str, Any]:
    """Values for the last data argument that let it share memory with the first."""
    first, *_, last = problem.data.values()
    name = list(problem.data)[-1]
    if first.shape != last.shape or not first.ndim:
        raise ValueError(f"to share memory, {' and '.join(problem.data)} need one shape, of rank 1 or more")
    return {name: first if sharing == "same" else np.concatenate([last[:1], first[:-1]])}


def _shared(problem: Problem, sharing: str) -> tuple[Array, dict[str, tuple[int, View | None]]]:
    (name, first), *_, (other, last) = problem.data.items()
    if sharing == "same":
        return first, {name: (0, None), other: (0, None)}
    # The source lags the target by a row, so a forward loop reads what it has just written.
    return np.concatenate([last[:1], first]), {
        name: (0, View((slice(1, None),))),
        other: (0, View((slice(-1),))),
    }
