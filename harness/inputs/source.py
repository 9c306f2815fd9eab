"""Turns cells into trials. The seed and a cell's axes fix its inputs, whatever else is run."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from cachetools import LRUCache

from ..dtypes import name_of
from ..errors import InputError
from ..matrix.axes import CALL_AXES, parse_grad, parse_layout, shape_text
from ..matrix.case import Case, Cell, lone_cell
from ..matrix.expansion import why_pruned
from ..oracle.plan import COTANGENT, Derivative, Seeds
from ..oracle.reading import Rules
from ..query import Facts
from .problem import Problem, draw_skeleton, fill, pose
from .trial import Trial, place, sharing_memory
from .values import drawn, generator
from .views import repeated

T = TypeVar("T")

_CACHED_ELEMENTS = 2_000_000
_OVERHEAD = 600  # what keeping any problem costs, in elements
_VALUE_AXES = ("dtype", "value_kind", "sharing", "invalid")  # these leave masks and indices as they are


class Source:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._problems: LRUCache[object, Problem] = LRUCache(_CACHED_ELEMENTS, lambda p: p.size + _OVERHEAD)

    def trial(self, cell: Cell) -> Trial:
        """Raises InputError if the case asks for inputs that cannot be made."""
        try:
            return self._trial(cell)
        except ValueError as error:
            raise InputError(f"{cell.case.place}: {error}, with {cell.label}") from None

    def vet(self, cell: Cell) -> None:
        """Raises as `trial` does for a generated cell, but draws no data where that decides nothing."""
        case, axes = cell.case, cell.axes
        if not self._meant_invalid(case, axes) and axes["sharing"] == "none":
            with suppress(ValueError):
                if not self._skeleton(case, axes, ()).invalid:
                    return
        self.trial(cell)

    def under(self, rules: Rules, trial: Trial) -> Trial:
        """The same call, with what a contract's rules allow in place of the reference's."""
        problem = pose(trial.problem.op, trial.problem.arguments, rules)
        return replace(trial, problem=problem, invalid=problem.invalid)

    def twin(self, trial: Trial) -> Cell:
        """A valid cell that is as like an invalid one as can be."""
        op, axes = trial.problem.op, trial.cell.axes
        axes.update(invalid="none", repeat=1, sharing="none")
        if axes.get("index_kind") == "out_of_range":
            axes["index_kind"] = "unique"
        shape = trial.problem.first.shape
        plainer: list[Facts] = [
            {} if trial.cell.case.inputs is None else {"shapes": f"{op.first}:{shape_text(shape)}"},
            {"shapes": "default", "mask_kind": "random", "index_kind": "unique"},
            {axis.name: axis.default for axis in op.axes if axis.name == "axis"} | {"grad": False},
            {axis.name: axis.default for axis in op.axes} | {"layout": "contiguous", "view": "input"},
        ]
        for change in plainer:
            axes |= change
            twin = lone_cell("twin", op, axes)
            try:
                if not why_pruned(twin.case, twin.axes) and not self._trial(twin).invalid:
                    return twin
            except ValueError:
                continue
        raise InputError(f"{trial.cell.case.place}: no valid twin can be drawn for {trial.cell.label}")

    def _trial(self, cell: Cell) -> Trial:
        case, facts = cell.case, cell.facts
        layout, variant, grad = facts["layout"], facts["variant"], facts["grad"]
        expanded: tuple[str, ...] = ()
        if "expanded" in layout:  # type: ignore[operator]
            expanded = tuple(
                n for n, kind in parse_layout(case.op, layout, variant).items() if kind == "expanded"
            )
        key = (
            case if case.inputs is not None else None,
            case.op.name,
            cell.values[: -len(CALL_AXES)],
            expanded,
        )
        problem = self._problems.get(key) or self._keep(key, self._problem(case, cell.axes, expanded))
        if problem.invalid and case.inputs is None and not self._meant_invalid(case, facts):
            raise ValueError(f"the shapes do not fit together ({problem.invalid.replace('_', ' ')})")
        if case.expect.invalid and case.inputs is None and not problem.invalid and variant != "inplace":
            raise ValueError("`expect` says invalid, but the oracle accepts the inputs")
        allowed, invalid, features = problem.allowed, problem.invalid, problem.features
        if allowed and variant == "inplace" and allowed.values.shape != problem.first.shape:
            invalid = "result_larger_than_target"
            features = features | {"invalid", invalid}
        seeds = None
        if grad and not invalid:
            seeds = _memo(problem, grad, lambda: self._seeds(case, problem, facts, COTANGENT in expanded))
            features = features.union(f"grad_{name}" for name in seeds.wrt)
        like = None
        if variant == "out":
            like = allowed.values if allowed else self._like(problem)
        placement = _memo(
            problem, (layout, variant == "out", seeds and grad), lambda: place(problem, facts, seeds, like)
        )
        if placement.features:
            features = features | placement.features
        return Trial(cell, facts, problem, invalid, seeds, placement, features)

    @staticmethod
    def _meant_invalid(case: Case, facts: Facts) -> bool:
        return case.expect.invalid or facts["invalid"] != "none" or facts.get("index_kind") == "out_of_range"

    @staticmethod
    def _like(problem: Problem) -> Any:
        """What an invalid call's result would have looked like, had it not been spoiled."""
        return problem.derived.get("unspoiled", problem.first)

    def _keep(self, key: object, problem: Problem) -> Problem:
        if problem.size + _OVERHEAD <= _CACHED_ELEMENTS:
            self._problems[key] = problem
        return problem

    def _skeleton(self, case: Case, axes: Facts, expanded: tuple[str, ...]) -> Problem:
        named = {k: v for k, v in axes.items() if k not in CALL_AXES and v != case.defaults[k]}
        key = (case.op.name, tuple(sorted(item for item in named.items() if item[0] not in _VALUE_AXES)))
        return self._problems.get((key, expanded)) or self._keep(
            (key, expanded), draw_skeleton(case.op, axes, expanded, generator(self.seed, key))
        )

    def _problem(self, case: Case, axes: Facts, expanded: tuple[str, ...]) -> Problem:
        op = case.op
        if case.inputs is not None:
            problem = pose(op, case.inputs | {axis.name: axes[axis.name] for axis in op.axes})
        else:
            problem = fill(self._skeleton(case, axes, expanded), axes, expanded, self.seed)
        if axes["sharing"] != "none":
            shared = problem.arguments | sharing_memory(problem, str(axes["sharing"]))
            problem = replace(problem, arguments=shared, derived={})
        way = "index_past_end" if axes.get("index_kind") == "out_of_range" else str(axes["invalid"])
        return problem if way == "none" else _spoiled(problem, way)

    def _seeds(self, case: Case, problem: Problem, facts: Facts, expanded: bool) -> Seeds:
        assert problem.allowed
        assert problem.plan
        kind, wrt = parse_grad(case.op, facts["grad"])
        result, load, values = problem.allowed.values, problem.plan.load, str(facts["value_kind"])

        def seed(name: str, given: Any, like: Any, terms: int) -> Any:
            if given is None:
                return drawn(
                    self.seed, name, values, name_of(like.dtype), like.size, load.reduce, terms
                ).reshape(like.shape)
            if not given.ndim:  # a lone number stands for all
                return np.full(like.shape, given)
            if given.shape != like.shape and (given.size or like.size):
                raise ValueError(f"{name} has shape {list(given.shape)}, but needs {list(like.shape)}")
            return given.reshape(like.shape)

        cotangent = seed("the cotangent", case.cotangent, result, load.fan_out)
        tangents = {
            name: seed(f"the tangent of {name}", case.tangents.get(name), problem.data[name], load.fan_in)
            for name in (() if kind is Derivative.REVERSE else wrt)
        }
        return Seeds(
            kind, wrt, repeated(cotangent) if expanded and case.cotangent is None else cotangent, tangents
        )


def _memo(problem: Problem, key: object, make: Callable[[], T]) -> T:
    if key not in problem.derived:
        problem.derived[key] = make()
    return problem.derived[key]  # type: ignore[return-value]


def _spoiled(valid: Problem, way: str) -> Problem:
    if not valid.allowed or way not in valid.op.spoilers:
        raise ValueError(f"there is no valid call to spoil by {way}")
    try:
        changes = valid.op.spoilers[way](valid.arguments)
    except (IndexError, ZeroDivisionError, OverflowError, np.exceptions.AxisError):
        changes = {}
    problem = pose(valid.op, valid.arguments | changes)
    if not problem.invalid:
        raise ValueError(f"{way} cannot make inputs of these shapes invalid")
    problem.derived["unspoiled"] = valid.allowed.values
    return problem
