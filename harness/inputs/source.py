"""Turns cells into trials. The seed and a cell's axes fix its inputs, whatever else is run."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from operator import itemgetter
from typing import Any, TypeVar

import numpy as np

from ..dtypes import name_of
from ..errors import InputError
from ..matrix.axes import CALL_AXES, OUT, axes_of, parse_grad, parse_layout
from ..matrix.case import Case, Cell
from ..oracle.op import Op, Role
from ..oracle.plan import COTANGENT, Data, Derivative, Seeds
from ..query import Facts, Scalar
from .features import joined
from .problem import Expanded, Problem, Skeleton, data_of, draw_skeleton, fill, pose, read_skeleton
from .trial import Trial, place, sharing_memory
from .values import drawn, generator
from .views import repeated

Kept = TypeVar("Kept", Problem, Skeleton)

_CACHED_ELEMENTS = 2_000_000
_OVERHEAD = 600  # what keeping any problem costs, in elements
_TOGETHER = 100_000  # elements, past which no more cells are drawn in one go
_CALL = -len(CALL_AXES)  # where those start in a cell's values
_VALUE_AXES = ("dtype", "value_kind", "sharing", "invalid", "grad_of")  # they change no mask or index


class _Recent(OrderedDict[object, Kept]):
    """Forgets the oldest once it holds too many elements. A `cachetools` cache is too slow for each cell."""

    _held = 0

    def keep(self, key: object, kept: Kept) -> None:
        if kept.size + _OVERHEAD <= _CACHED_ELEMENTS:
            self[key] = kept
            self._held += kept.size + _OVERHEAD
            while self._held > _CACHED_ELEMENTS:
                self._held -= self.popitem(last=False)[1].size + _OVERHEAD


class Source:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._problems: _Recent[Problem] = _Recent()
        self._skeletons: _Recent[Skeleton] = _Recent()
        self._last: dict[object, Problem] = {}  # however large, as neighbours differ only in the call

    def trial(self, cell: Cell) -> Trial:
        """Raises InputError if the case asks for inputs that cannot be made."""
        if isinstance(trial := self.trials([cell])[0], Exception):
            raise trial
        return trial

    def trials(self, cells: Iterable[Cell]) -> list[Trial | Exception]:
        """For the first cell and as many more as are small: its trial, or what `trial` would raise.

        Each step is taken for all of them before the next, while the processor has its code cached.
        """
        asked, problems, unknown, elements = [], dict[object, Any](), {}, 0
        with np.errstate(all="ignore"):
            for cell in cells:
                case, facts = cell.case, cell.facts
                layout = facts["layout"]
                expanded = _expanded(case.op, layout, facts["variant"]) if "expanded" in layout else ()  # type: ignore[operator]
                key = (case.op if case.inputs is None else case, cell.values[:_CALL], expanded)
                asked.append((cell, facts, expanded, key))
                if key not in problems:
                    if not (found := self._last.get(key) or self._problems.get(key)):
                        self._last, unknown[key] = {}, (case, facts, expanded)  # a large one is freed first
                        found = _step(self._skeleton, cell, facts, expanded)
                    problems[key] = found
                    if (elements := elements + getattr(found, "size", 0)) > _TOGETHER:
                        break
            filled = [_step(self._data, problems[key], *ask) for key, ask in unknown.items()]
            for (key, (_, facts, _)), data in zip(unknown.items(), filled, strict=True):
                problems[key] = _step(_posed, data, problems[key], facts)
            for key in unknown:
                if isinstance(problems[key], Problem):
                    self._problems.keep(key, problems[key])
                    self._last = {key: problems[key]}
            trials = [_step(self._trial, problems[key], *ask) for *ask, key in asked]
        return [
            _named(one, ask[0]) if isinstance(one, ValueError) else one
            for one, ask in zip(trials, asked, strict=True)
        ]

    def vet(self, cell: Cell) -> None:
        """Raises as `trial` does for a generated cell, but draws no data where that decides nothing."""
        case, axes = cell.case, cell.axes
        try:
            plain = not self._meant_invalid(case, axes) and axes["sharing"] == "none"
            fits = plain and not self._skeleton(cell, axes, ()).invalid
        except ValueError as error:
            raise _named(error, cell) from None
        if not fits:
            self.trial(cell)

    def _trial(self, problem: Problem, cell: Cell, facts: Facts, expanded: Expanded) -> Trial:
        case = cell.case
        op, generated = case.op, case.inputs is None
        layout, variant, grad = facts["layout"], facts["variant"], facts["grad"]
        allowed, invalid, features, derived = (
            problem.allowed,
            problem.invalid,
            problem.features,
            problem.derived,
        )
        if invalid and generated and not self._meant_invalid(case, facts):
            raise ValueError(f"the shapes do not fit together ({invalid.replace('_', ' ')})")
        if case.expect.invalid and generated and not invalid and variant != "inplace":
            raise ValueError("`expect` says invalid, but the oracle accepts the inputs")
        written = like = None
        if variant == "inplace":
            written = op.first
            if allowed and allowed.values.shape != problem.first.shape:
                invalid = "result_larger_than_target"
                features = features | {"invalid", invalid}
        elif variant == "out":  # an invalid call's is like the result that it had before it was spoiled
            written, like = OUT, allowed.values if allowed else derived.get("unspoiled", problem.first)
        seeds: Seeds | None = None
        if grad and not invalid:
            if not (seeds := derived.get(("seeds", grad))):
                seeds = derived["seeds", grad] = self._seeds(
                    case, problem, facts, dict(expanded).get(COTANGENT)
                )
            features = joined(features, _grad_features(op, grad, facts.get("number")))
        placed = (layout, written == OUT, seeds and seeds.kind)
        if not (placement := derived.get(placed)):
            placement = derived[placed] = place(problem, facts, seeds, like)
        if placement.features:
            features = joined(features, placement.features)
        return Trial(cell, facts, problem, invalid, seeds, placement, features, written)

    @staticmethod
    def _meant_invalid(case: Case, facts: Facts) -> bool:
        return case.expect.invalid or facts["invalid"] != "none" or facts.get("index_kind") == "out_of_range"

    def _skeleton(self, cell: Cell, axes: Facts, expanded: Expanded) -> Skeleton:
        op, defaults = cell.case.op, cell.case.defaults
        if (inputs := cell.case.inputs) is not None:
            return read_skeleton(op, inputs | op.own(axes), number=str(axes.get("number", "none")))
        names, values = _structure_axes(op)
        if not (skeleton := self._skeletons.get(key := (op, values(cell.values), expanded))):
            named = tuple((name, axes[name]) for name in names if axes[name] != defaults[name])
            seeded = partial(generator, self.seed, (op.name, named))
            self._skeletons.keep(key, skeleton := draw_skeleton(op, axes, expanded, seeded))
        return skeleton

    def _data(self, skeleton: Skeleton, case: Case, axes: Facts, expanded: Expanded) -> Data:
        if case.inputs is None:
            data = fill(skeleton, axes, expanded, self.seed)
        else:
            data = dict(data_of(case.op, case.inputs))
        return data if axes["sharing"] == "none" else data | sharing_memory(data, str(axes["sharing"]))

    def _seeds(self, case: Case, problem: Problem, facts: Facts, expanded: str | None) -> Seeds:
        assert problem.plan
        (kind, named), number = parse_grad(case.op, facts["grad"]), problem.skeleton.number
        wrt = tuple(
            [name for argument, name, _ in problem.skeleton.data if argument in named and name != number]
        )
        if not wrt:
            raise ValueError("the call has no tensor to take that derivative by")
        outputs = case.op.outputs
        output = (
            list(outputs).index(str(facts["grad_of"]))
            if "grad_of" in facts
            else list(outputs.values()).index(Role.DATA)
        )
        result, load, values = problem.outputs[output].values, problem.plan.load, str(facts["value_kind"])

        # Values in a domain are rounded anyway, and a large seed would only make products overflow.
        reduce = "smooth" if case.op.domains else load.reduce

        def seed(name: str, given: Any, like: Any, terms: int) -> Any:
            if given is None:
                return drawn(self.seed, name, values, name_of(like.dtype), like.size, reduce, terms).reshape(
                    like.shape
                )
            given = given.astype(like.dtype)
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
        cotangent = repeated(cotangent, expanded) if expanded and case.cotangent is None else cotangent
        return Seeds(kind, wrt, cotangent, tangents, output)


def _step(function: Callable[..., Any], first: Any, *others: Any) -> Any:
    """What the function returns or raises. An error from the step before is passed on."""
    try:
        return first if isinstance(first, Exception) else function(first, *others)
    except Exception as error:
        return error


def _named(error: ValueError, cell: Cell) -> InputError:
    return InputError(f"{cell.case.place}: {error}, with {cell.label}")


@cache
def _structure_axes(op: Op) -> tuple[list[str], Callable[[tuple[Scalar, ...]], object]]:
    """The axes that masks and indices depend on, and a quick function from a cell's values to theirs."""
    positions = {name: at for at, name in enumerate(axes_of(op)) if name not in CALL_AXES + _VALUE_AXES}
    return sorted(positions), itemgetter(*positions.values())


@lru_cache(maxsize=1024)
def _expanded(op: Op, layout: str, variant: str) -> Expanded:
    return tuple(pair for pair in parse_layout(op, layout, variant).items() if pair[1].startswith("expanded"))


@cache
def _grad_features(op: Op, grad: Scalar, number: Scalar | None) -> frozenset[str]:
    return frozenset(f"grad_{name}" for name in parse_grad(op, grad)[1] if name != number)


def _posed(data: Data, skeleton: Skeleton, axes: Facts) -> Problem:
    way = "index_past_end" if axes.get("index_kind") == "out_of_range" else str(axes["invalid"])
    return Problem(skeleton, data) if way == "none" else _spoiled(Problem(skeleton, data), way)


def _spoiled(valid: Problem, way: str) -> Problem:
    if not valid.allowed or way not in valid.op.spoilers:
        raise ValueError(f"there is no valid call to spoil by {way}")
    try:
        changes = valid.op.spoilers[way](valid.arguments)
    except (IndexError, ZeroDivisionError, OverflowError, AttributeError, np.exceptions.AxisError):
        changes = {}
    problem = pose(valid.op, valid.arguments | changes, number=valid.skeleton.number)
    if not problem.invalid:
        raise ValueError(f"{way} cannot make inputs of these shapes invalid")
    problem.derived["unspoiled"] = valid.allowed.values
    return problem
