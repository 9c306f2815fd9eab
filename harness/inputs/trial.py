"""A cell made concrete: its tensors in their buffers, and what is allowed to come of the call."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ..dtypes import Array
from ..execution.messages import Blob, View, pack
from ..matrix.axes import OUT, parse_layout
from ..matrix.case import Cell
from ..oracle.allowed import Allowed
from ..oracle.op import Role
from ..oracle.plan import COTANGENT, TANGENT, Data, Derivative, Seeds
from ..query import Facts
from .features import NONE, joined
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
    written: str | None  # the tensor that the call writes to

    @property
    def seed_tensors(self) -> list[tuple[str, Array]]:
        return [(name, array) for _, name, array in _seed_tensors(self.seeds)]

    def first_convention(self) -> Mapping[str, Allowed]:
        """The derivatives under the convention that needs no look at the observed ones."""
        problem, seeds = self.problem, self.seeds
        assert problem.plan
        assert seeds
        # A problem has one cotangent, so one answer serves every subset of its arguments.
        if (key := ("derivatives", seeds.kind)) not in problem.derived:
            whole = Seeds(seeds.kind, tuple(problem.data), seeds.cotangent, seeds.tangents)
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
    layouts, laid = parse_layout(problem.op, facts["layout"], facts["variant"]), problem.derived
    tensors: list[tuple[str, str, Any]] = [*problem.tensors, *[(OUT, OUT, like)] * (like is not None)]
    names, buffers, views, features = [], list[Blob](), [], NONE
    shared: Mapping[str, tuple[int, View | None]] = {}
    if facts["sharing"] != "none":
        buffer, shared = _shared(problem, str(facts["sharing"]))
        buffers.append(pack(buffer))
        features = frozenset({"shared_memory"})
    for argument, name, array in tensors + _seed_tensors(seeds):
        names.append(name)
        if name in shared:
            views.append(shared[name])
            continue
        if (key := (name, layouts.get(argument))) not in laid:
            laid[key] = _laid_out(problem, argument, name, array, key[1])
        blob, view, own = laid[key]
        views.append((len(buffers), view))
        buffers.append(blob)
        if own:
            features = joined(features, own)
    return Placement(tuple(names), tuple(buffers), tuple(views), features)


def _laid_out(
    problem: Problem, argument: str, name: str, array: Array, layout: str | None
) -> tuple[Blob, View | None, frozenset[str]]:
    if argument == OUT:
        array = _poisoned(array)
    if not layout:
        return problem.blobs.get(name) or pack(array), None, NONE
    padding = _PADDING.get(problem.op.arguments.get(argument, Role.DATA), _POISON)
    buffer, view, contiguous = lay_out(array, layout, padding)
    return pack(buffer), view, _view_features(argument, layout, contiguous) if view else NONE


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
    first, *_, last = data.values()
    name = list(data)[-1]
    if first.shape != last.shape or not first.ndim:
        raise ValueError(f"to share memory, {' and '.join(data)} need one shape, of rank 1 or more")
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
