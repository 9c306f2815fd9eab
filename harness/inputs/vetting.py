"""Loads a case file and puts it to the oracle, to find the problems that only inputs can show."""

import math
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np

from ..dtypes import Array
from ..errors import InputError
from ..matrix.axes import CALL_AXES, largest_size
from ..matrix.case import Case, Cell
from ..matrix.expansion import expand, why_empty
from ..matrix.files import is_built_in
from ..matrix.literals import to_array
from ..matrix.loading import load_cases
from ..matrix.schema import lowered
from ..oracle.allowed import Allowed
from ..oracle.axis import OF_VALUES
from ..oracle.formula import NoDerivative
from ..oracle.op import Catalog
from ..oracle.plan import RESULT, Derivative
from .source import Source
from .trial import Trial

_OVERHEAD = 1000  # what drawing any inputs costs, in elements
_LOOKED_AT, _SMALL = 2000, 2**16  # cells, and the elements of one
_OF_VALUES = ("dtype", "value_kind", *OF_VALUES)


def vetted_cases(path: Path, shown: str, catalog: Catalog, source: Source, budget: float) -> list[Case]:
    """Raises InputError with a line for each problem. Each case has inputs drawn up to `budget` elements."""
    cases, problems = load_cases(path, shown, catalog)
    if not is_built_in(shown):  # all cells of the built-in samples fit, and `check` holds them to that
        cases = [replace(case, fits=partial(_fits, Source(0))) if case.sample else case for case in cases]
    for case in cases:
        try:
            if next(expand(case), None) is None:
                raise InputError(f"{case.place}: no cell is left: {why_empty(case)}")
            if case.inputs is not None:
                _vet_literal(case, source)
            elif budget:
                _vet_generated(case, source, budget)
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError("\n".join(problems))
    return cases


def _fits(source: Source, cell: Cell) -> bool:
    try:
        source.vet(cell)
    except InputError:
        return False
    return True


def _vet_generated(case: Case, source: Source, budget: float) -> None:
    """Whether inputs can be drawn depends neither on the data nor on the call."""
    if budget == math.inf and not is_built_in(case.file):  # in a run, a bug there costs only its own cells
        _vet_reference(case, source)
    for cell in expand(case, case.getter(case.defaults.keys() - {*CALL_AXES, *_OF_VALUES})):
        if (cost := largest_size(str(cell.values[0])) + _OVERHEAD) <= budget:
            source.vet(cell)
            budget -= cost
        if budget < 2 * _OVERHEAD:
            return


def _vet_reference(case: Case, source: Source) -> None:
    """Put one small cell of each derivative to the op's formula, which is code that no other step runs."""
    waiting = set(case.matrix.get("grad", [False]))
    for cell in islice(expand(case), _LOOKED_AT):
        if (grad := cell.axes["grad"]) in waiting and largest_size(str(cell.values[0])) < _SMALL:
            waiting.remove(grad)
            _vet_trial(cell, source)
        if not waiting:
            return


def _vet_trial(cell: Cell, source: Source) -> Trial:
    try:
        if (trial := source.trial(cell)).seeds:
            trial.first_convention()
    except InputError:
        raise
    except Exception as error:
        cause = str(error) if isinstance(error, NoDerivative) else f"{type(error).__name__}: {error}"
        raise InputError(f"{cell.case.place}: {cause}, with {cell.label}") from None
    return trial


def _vet_literal(case: Case, source: Source) -> None:
    unchecked = set(case.expect.grad)
    for cell in expand(case):
        trial = _vet_trial(cell, source)
        try:
            unchecked -= _vet_expectation(trial)
        except ValueError as error:
            raise InputError(f"{case.place}: {error}") from None
    if unchecked:
        raise InputError(f"{case.place}: expect.grad names {min(unchecked)}, but `matrix` lacks its `grad`")


def _vet_expectation(trial: Trial) -> set[str]:
    """Returns the arguments whose expected gradient this trial bore out."""
    expect, problem = trial.cell.case.expect, trial.problem
    if trial.invalid and not expect.invalid:
        cause = trial.invalid.replace("_", " ")
        raise ValueError(
            f"the inputs are invalid ({cause}); if that is meant, add `expect: {{invalid: true}}`"
        )
    if expect.invalid and not trial.invalid:
        raise ValueError("`expect` says invalid, but the oracle accepts the inputs")
    if not (problem.allowed and problem.plan):
        return set()
    claims = _claims(expect.result, list(problem.op.outputs))
    results = [
        _claimed(allowed, claims.get(name))
        for name, allowed in zip(problem.op.outputs, problem.outputs, strict=True)
    ]
    if not trial.seeds or trial.seeds.kind is not Derivative.REVERSE:
        return set()
    claimed = {
        name: array if array.ndim else np.full(problem.data[name].shape, array)
        for name, array in expect.grad.items()
        if name in trial.seeds.wrt
    }
    shaped = {name: array for name, array in claimed.items() if array.shape == problem.data[name].shape}
    with np.errstate(all="ignore"):
        conventions = list(
            problem.plan.derivatives(
                problem.data, trial.seeds, {RESULT: results[trial.seeds.output], **shaped}
            )
        )
    if not any(all(_permits(allowed[name], claimed[name]) for name in claimed) for allowed in conventions):
        given = ", ".join(f"{name} {_listed(conventions[0][name].values)}" for name in claimed)
        raise ValueError(f"the oracle refutes expect.grad: it gives {given}")
    return set(claimed)


def _claims(written: Any, outputs: list[str]) -> dict[str, Any]:
    if written is None:
        return {}
    if len(outputs) == 1:
        if isinstance(written, dict):
            raise ValueError("expect.result is the numbers alone, such as [1, 2], without dtype or data")
        return {outputs[0]: written}
    if not isinstance(written, dict) or not lowered(written).keys() <= set(outputs):
        raise ValueError(f"expect.result maps outputs to their numbers: they are {' and '.join(outputs)}")
    return dict(lowered(written))


def _claimed(allowed: Allowed, written: Any) -> Array:
    """What the case expects of one output, once the oracle has agreed."""
    if written is None:
        return allowed.values
    result = to_array(written, allowed.values.dtype)
    if result.size and result.shape != (shape := allowed.values.shape):
        raise ValueError(f"expect.result has shape {list(result.shape)}, but the result has {list(shape)}")
    if not _permits(allowed, result):
        raise ValueError(f"the oracle refutes expect.result: it gives {_listed(allowed.values)}")
    return result


def _permits(allowed: Allowed, claimed: Array) -> bool:
    if not claimed.size and not allowed.values.size:  # `[]` stands for any empty tensor
        return True
    return claimed.shape == allowed.values.shape and not allowed.mismatches(claimed).size


def _listed(array: Array) -> str:
    return " ".join(np.array2string(array, separator=", ", threshold=50).split())
