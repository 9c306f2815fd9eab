"""Reduces a failing cell to a minimal input that fails in the same way, within a time budget."""

import time
from collections.abc import Callable, Iterator
from itertools import combinations, takewhile

import numpy as np

from ..dtypes import Array
from ..engine.examined import Examined
from ..engine.loop import Engine
from ..inputs.trial import Trial
from ..judge.verdict import Judgement
from ..matrix.axes import GENERATING, dtype_axes, shape_text
from ..matrix.case import Cell, Expect, lone_cell
from ..matrix.pruning import why_pruned
from ..oracle.axis import after_dropping_an_axis
from ..oracle.op import Role
from ..oracle.plan import Derivative
from ..query import FEATURE, Query, Scalar

_PLAIN_SHAPES = ((1,), (2,), (3,), (1, 2), (2, 2), (2, 3), (5,), (2, 2, 2))
_FEW = 12  # elements: few enough to simplify one at a time
_COUPLED = 5  # the most axes that are cut together
_SIZE_FEATURES = ("rank_", "large", "multidim_", "heavy_collisions", "all_written")


class Shrinker:
    """`condition` keeps it from sliding into another defect that happens to fail alike."""

    def __init__(self, engine: Engine, start: Examined, condition: Query, seconds: float) -> None:
        self._engine, self._start, self.best = engine, start, start
        self._deadline = time.monotonic() + seconds
        terms = condition.without([*GENERATING, "layout"]).terms
        self._condition = Query(
            tuple(
                t
                for t in terms
                if t.key != FEATURE or not str(min(t.values, key=str)).startswith(_SIZE_FEATURES)
            )
        )
        self._tried: set[object] = set()

    def shrink(self) -> Examined:
        """The smallest cell found. If it fails only in a used runner, the cell that it started from."""
        self._exhaust(self._plainer_axes)
        if self.best.cell.case.inputs is None:
            self._exhaust(self._smaller_shapes)
        for candidates in (self._plainer_values, self._cuts, self._plainer_values, self._plainer_axes):
            self._exhaust(candidates)
        if self.best is self._start:
            return self.best
        return self._failing_alike(self.best.cell, fresh=True) or self._start

    @property
    def _trial(self) -> Trial:
        return self.best.trial

    def _exhaust(self, candidates: Callable[[], Iterator[Cell]]) -> None:
        while any(self._adopt(cell) for cell in self._in_time(candidates())):
            pass

    def _in_time(self, cells: Iterator[Cell]) -> Iterator[Cell]:
        return takewhile(lambda _: time.monotonic() < self._deadline, cells)

    def _adopt(self, cell: Cell) -> bool:
        try:
            trial = None if why_pruned(cell.case, cell.axes) else self._engine.source.trial(cell)
        except Exception:  # it is only a candidate, and a reference need not expect every cut
            return False
        if (
            not trial
            or trial.invalid != self._trial.invalid
            or not self._condition.matches(trial.facts, trial.features)
        ):
            return False
        key = (cell.values, hash(trial.placement.buffers))
        if key in self._tried:
            return False
        self._tried.add(key)
        found = self._failing_alike(cell, fresh=False)
        self.best = found or self.best
        return found is not None

    def _failing_alike(self, cell: Cell, fresh: bool) -> Examined | None:
        one, wanted = self._engine.attempt(cell, fresh), self._start.verdict
        alike = isinstance(one.verdict, Judgement) and one.verdict[:4] == wanted[:4]  # type: ignore[index]
        return one if alike and isinstance(one, Examined) else None

    def _with_axes(self, **changes: Scalar) -> Cell:
        cell = self.best.cell
        case = cell.case
        literals = {"inputs": case.inputs, "cotangent": case.cotangent, "tangents": case.tangents}
        return lone_cell(
            case.name, case.op, cell.axes | changes, expect=Expect(case.expect.invalid), **literals
        )

    def _plainer_axes(self) -> Iterator[Cell]:
        case, axes = self.best.cell.case, self.best.cell.axes
        fixed = (
            "shapes",
            "repeat",
            *(("dtype", *dtype_axes(case.op).values()) if case.inputs is not None else ()),
        )
        for name, default in case.defaults.items():
            if axes[name] != default and name not in fixed:
                yield self._with_axes(**{name: default})
        if axes["layout"] != "contiguous" and ":" not in str(axes["layout"]):
            yield from (self._with_axes(layout=f"{name}:{axes['layout']}") for name in case.op.arguments)
        if len(parts := str(axes["layout"]).split("+")) > 1:
            yield from (self._with_axes(layout="+".join(p for p in parts if p != part)) for part in parts)
        if axes["grad"] is True and len(data := case.op.data) > 1:
            yield from (self._with_axes(grad=name) for name in data)

    def _smaller_shapes(self) -> Iterator[Cell]:
        """Let the op draw the other arguments for a smaller first one."""
        problem = self._trial.problem
        shape = problem.first.shape
        halved = ((*shape[:axis], n // 2, *shape[axis + 1 :]) for axis, n in enumerate(shape) if n > 5)
        for smaller in (*_PLAIN_SHAPES, *halved):
            if (np.prod(smaller), len(smaller)) < (problem.first.size, len(shape)):
                yield self._with_axes(shapes=f"{problem.op.first}:{shape_text(smaller)}")

    def _literal(self, arrays: dict[str, Array], keep_seeds: bool, **axes: Scalar) -> Cell:
        return literal_cell(self._trial, arrays, keep_seeds, **axes)

    def _cuts(self) -> Iterator[Cell]:
        """Cut the same part from axes of one length, in as many tensors as it takes to stay well formed."""
        problem = self._trial.problem
        arrays = {name: array for _, name, array in problem.tensors}
        roles = {name: problem.op.arguments[argument] for argument, name, _ in problem.tensors}
        for length in sorted({n for array in arrays.values() for n in array.shape if n}, reverse=True):
            axes = [
                (name, axis)
                for name, array in arrays.items()
                for axis, n in enumerate(array.shape)
                if n == length
            ]
            groups = (
                g for count in range(min(len(axes), _COUPLED), 0, -1) for g in combinations(axes, count)
            )
            for group in (g for g in groups if len({name for name, _ in g}) == len(g)):
                for keep in _kept(length):
                    cut = arrays | {name: arrays[name].take(keep, axis) for name, axis in group}
                    if length == 1 and (moved := after_dropping_an_axis(problem.arguments)):
                        yield self._literal(cut, False, **moved)
                    yield self._literal(cut, False)
                    if (problem.op.first in dict(group)) and length > 1:
                        yield self._literal(_pulled_in(cut, roles, np.size(keep), length), False)

    def _plainer_values(self) -> Iterator[Cell]:
        trial = self._trial
        arrays = {name: array for _, name, array in trial.problem.tensors}
        plain, start = {}, 1
        for argument, name, array in trial.problem.tensors:
            if name in trial.problem.data:
                counting, start = _counting(array, start), start + array.size
                domain = trial.problem.op.domains.get(argument)
                if not domain or ((domain.low <= counting.real) & (counting.real <= domain.high)).all():
                    plain[name] = counting
        if trial.seeds:
            plain["cotangent"] = _counting(trial.seeds.cotangent, 1)
            arrays["cotangent"] = trial.seeds.cotangent
            if trial.seeds.kind is not Derivative.REVERSE:
                plain |= {f"{name}_tangent": _counting(a, 1) for name, a in trial.seeds.tangents.items()}
                arrays |= {f"{name}_tangent": a for name, a in trial.seeds.tangents.items()}
        yield self._literal(arrays | plain, True)
        for name, array in arrays.items():
            for plainer in _plainer(array, plain.get(name)):
                yield self._literal(arrays | {name: plainer}, True)


def literal_cell(trial: Trial, arrays: dict[str, Array], keep_seeds: bool, **changes: Scalar) -> Cell:
    """The trial's call as a literal cell, with the tensors that `arrays` names replaced."""
    problem, op, seeds = trial.problem, trial.problem.op, trial.seeds
    given = op.replaced(problem.arguments, {name: np.asarray(array) for name, array in arrays.items()})
    inputs = {name: given[name] for name in op.arguments}
    axes = {name: value for name, value in trial.cell.axes.items() if name not in GENERATING}
    axes |= {
        axis.name: axis.value_of(given[axis.name]) if axis.takes_tuples else given[axis.name]
        for axis in op.axes
    } | changes
    literals: dict[str, object] = {"inputs": inputs, "expect": Expect(bool(trial.invalid))}
    if seeds and keep_seeds:
        literals["cotangent"] = arrays.get("cotangent", seeds.cotangent)
        literals["tangents"] = {name: arrays.get(f"{name}_tangent", a) for name, a in seeds.tangents.items()}
    return lone_cell(trial.cell.case.name, op, axes, **literals)


def _kept(length: int) -> Iterator[Array | int]:
    """What to keep of an axis. A lone integer drops the axis itself."""
    if length == 1:
        yield 0
        return
    cut = length // 2
    while cut:
        yield from (np.arange(length - cut), np.arange(cut, length))
        cut //= 2
    if length <= _FEW:
        yield from (np.delete(np.arange(length), at) for at in range(1, length - 1))


def _pulled_in(arrays: dict[str, Array], roles: dict[str, Role], size: int, was: int) -> dict[str, Array]:
    """After a cut, put indices back in range, or as far out of it as they were."""

    def moved(index: Array) -> Array:
        outside = index - np.sign(index) * (was - size)
        inside = np.where(index < 0, index % size - size, index % size)
        return np.where((index >= was) | (index < -was), outside, inside).astype(index.dtype)

    indices = (Role.INDEX, Role.INDEX_LIST)
    return {
        name: moved(a) if roles[name] in indices and a.dtype.kind == "i" else a for name, a in arrays.items()
    }


def _counting(like: Array, start: int) -> Array:
    """1, 2, 3 and so on, going round early enough to keep sums and products exact."""
    period = 7 if like.size > 100 else 99
    numbers = (np.arange(like.size) + start - 1) % period + 1
    return (numbers % 2 if like.dtype == bool else numbers).astype(like.dtype).reshape(like.shape)


def _plainer(array: Array, counting: Array | None) -> Iterator[Array]:
    """`counting` is the plainest that data can be. Masks and indices have none."""
    if counting is not None:
        yield counting
        for at in range(array.size if array.size <= _FEW else 0):
            changed = array.copy()
            changed.flat[at] = counting.flat[at]
            yield changed
    if array.size > 100:  # a script can spell a repeating pattern in a few words
        patterns = [np.resize(array.flat[:period], array.shape) for period in (1, 7)]
        if not any(pattern.tobytes() == array.tobytes() for pattern in patterns):
            yield from patterns
