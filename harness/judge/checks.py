"""The checks on a call that returned: its result, its effects on memory, its derivatives and its graph."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ..blobs import Blob, View, holds, pack, unpack
from ..dtypes import Array, Shape, name_of
from ..inputs.trial import Trial
from ..oracle.allowed import Allowed, identical
from ..oracle.formula import NoDerivative
from ..oracle.plan import COTANGENT, RESULT, TANGENT, Derivative
from ..worker.adapter import Lowering
from ..worker.messages import Observation
from .verdict import Check

_SHOWN = 3  # mismatches in a message


@dataclass(frozen=True)
class Mismatch:
    check: Check
    subject: str  # what is wrong, in words that do not depend on the cell's values
    detail: str = ""
    # Where elements are wrong: which output or tensor, what it should be and is, and the flat positions.
    name: str = RESULT
    expected: Array | None = None
    actual: Array | None = None
    positions: Array | None = None

    def __str__(self) -> str:
        if self.expected is None or self.actual is None or self.positions is None:
            return f"{self.subject}: {self.detail}" if self.detail else self.subject
        shape, expected, actual = self.expected.shape, self.expected.flat, self.actual.flat
        first = "; ".join(
            f"{_coordinates(at, shape)} should be {expected[at]!s} but is {actual[at]!s}"
            for at in self.positions[:_SHOWN]
        )
        return f"{self.subject}: {self.positions.size} of {self.expected.size} elements. {first}"


def _coordinates(position: int, shape: Shape) -> list[int]:
    return [int(n) for n in np.unravel_index(position, shape)]


def first_mismatch(
    trial: Trial, seen: Observation, computes: bool, lowering: Sequence[Lowering]
) -> Mismatch | None:
    """The first check that fails, for valid arguments. The result comes before what depends on it."""
    outputs, result = seen.outputs, seen.outputs[0]
    assert result
    first = None
    for blob, (name, allowed) in zip(outputs, trial.results.items(), strict=False):
        assert blob
        allowed = allowed.as_dtype(blob[0])
        if mismatch := _compare(blob, allowed, name, name, None, computes):
            return mismatch
        first = first or allowed
    assert first
    return (
        (_effects(trial, seen, result) if computes else None)
        or (_derivatives(trial, seen, computes) if trial.seeds else None)
        or (_inferred(seen, first.values) if seen.inferred else None)
        or (_lowered(trial, seen, lowering, first.values.shape) if lowering else None)
    )


def _compare(
    blob: Blob, allowed: Allowed, name: str, subject: str, check: Check | None, computes: bool
) -> Mismatch | None:
    dtype, shape, _ = blob
    values = allowed.values
    if computes and holds(blob, values):
        return None
    if dtype != name_of(values.dtype):
        detail = f"should be {name_of(values.dtype)} but is {dtype}"
        return Mismatch(check or Check.DTYPE, f"dtype of the {subject}", detail, name, values)
    if shape != values.shape:
        detail = f"should be {list(values.shape)} but is {list(shape)}"
        return Mismatch(check or Check.SHAPE, f"shape of the {subject}", detail, name, values)
    if not computes:
        return None
    actual = unpack(blob)
    wrong = allowed.mismatches(actual)
    return Mismatch(check or Check.VALUE, subject, "", name, values, actual, wrong) if wrong.size else None


def _effects(trial: Trial, seen: Observation, result: Blob) -> Mismatch | None:
    placement = trial.placement
    written = None if trial.seeds else trial.written  # a derivative is taken of a write to a copy
    at, view = placement.views[placement.names.index(written)] if written else (None, None)
    for position, after in seen.changed:
        if position != at:
            return _overwritten(trial, position, after)
    if not written or at is None:
        assert trial.problem.plan
        if seen.lives_in is None or trial.problem.plan.may_alias:
            return None
        owner, _ = _tenant(trial, seen.lives_in)
        return Mismatch(Check.ALIAS, f"result shares memory with {owner}", name=owner)
    if seen.target:
        held = seen.target
    else:
        held = seen.changed[0][1] if seen.changed else placement.buffers[at]
        if view:
            if held[:2] != placement.buffers[at][:2]:
                return Mismatch(Check.BOUNDS, f"the buffer of {written} was reshaped", name=written)
            if strayed := _outside(written, view, placement.buffers[at], held):
                return strayed
            held = pack(view.of(unpack(held)))
    if held != result:
        subject = f"{written} does not hold the result"
        if mismatch := _compare(held, Allowed(unpack(result)), written, subject, Check.ALIAS, True):
            return mismatch
    return (
        Mismatch(Check.ALIAS, f"result is not {written} itself", name=written)
        if seen.is_target is False
        else None
    )


def _tenant(trial: Trial, buffer: int) -> tuple[str, View | None]:
    placement = trial.placement
    return next(
        (name, view)
        for name, (at, view) in zip(placement.names, placement.views, strict=True)
        if at == buffer
    )


def _overwritten(trial: Trial, buffer: int, after: Blob) -> Mismatch:
    name, view = _tenant(trial, buffer)
    before = trial.placement.buffers[buffer]
    if view and after[:2] == before[:2] and (strayed := _outside(name, view, before, after)):
        return strayed
    subject = f"{name} was changed"
    mismatch = _compare(after, Allowed(unpack(before)), name, subject, Check.MUTATION, True)
    return mismatch or Mismatch(Check.MUTATION, subject, "the payload of a NaN", name)


def _outside(name: str, view: View, before: Blob, after: Blob) -> Mismatch | None:
    """Memory around and between the view's elements must be as it was."""
    if not view.key:
        return None
    expected, actual = unpack(before).copy(), unpack(after)
    expected[view.key] = actual[view.key]
    if expected.tobytes() == after[2]:
        return None
    with np.errstate(all="ignore"):
        wrong = np.flatnonzero(~identical(expected, actual))
    return Mismatch(Check.BOUNDS, f"memory outside the view {name}", "", name, expected, actual, wrong)


def _derivatives(trial: Trial, seen: Observation, computes: bool) -> Mismatch | None:
    """One convention must explain all the derivatives. Failing that, the nearest one says what is wrong."""
    seeds, problem = trial.seeds, trial.problem
    assert seeds
    assert problem.plan
    first = trial.first_convention()
    if missing := set(seeds.kind.outputs(seeds.wrt)).difference(first):
        raise NoDerivative(f"the op gives no {seeds.kind} derivative by {min(missing)}")
    given = dict(zip(seeds.kind.outputs(seeds.wrt), seen.outputs[1:], strict=True))
    if all(blob and holds(blob, first[name].values) for name, blob in given.items()):
        return None
    blobs = {name: blob or pack(np.zeros_like(first[name].values)) for name, blob in given.items()}

    def against(convention: Mapping[str, Allowed]) -> list[Mismatch]:
        found = (
            _compare(blob, convention[name], name, _derivative_name(seeds.kind, name), Check.GRAD, computes)
            for name, blob in blobs.items()
        )
        return [mismatch for mismatch in found if mismatch]

    nearest = against(first)
    if not nearest or any(mismatch.positions is None for mismatch in nearest):
        return nearest[0] if nearest else None
    observed = {name: unpack(blob) for name, blob in {**blobs, RESULT: seen.outputs[0]}.items() if blob}
    with np.errstate(all="ignore"):
        for convention in islice(problem.plan.derivatives(problem.data, seeds, observed), 1, None):
            nearest = min(nearest, against(convention), key=_wrong_elements)
            if not nearest:
                return None
    return nearest[0]


def _wrong_elements(mismatches: list[Mismatch]) -> int:
    return sum(mismatch.positions.size for mismatch in mismatches if mismatch.positions is not None)


def _derivative_name(kind: Derivative, name: str) -> str:
    if name == TANGENT:
        return "forward derivative"
    of = f"the {name}" if name == COTANGENT else name
    return f"gradient of {of}" if kind is Derivative.REVERSE else f"second-order gradient of {of}"


def _fits(declared: Sequence[int | None] | None, shape: Shape) -> bool:
    """An unknown rank or size fits any."""
    if declared is None:
        return True
    return len(declared) == len(shape) and all(d in (None, n) for d, n in zip(declared, shape, strict=True))


def _inferred(seen: Observation, result: Array) -> Mismatch | None:
    assert seen.inferred
    dtype, shape = seen.inferred
    if dtype not in (None, name_of(result.dtype)):
        return Mismatch(Check.DTYPE, "inferred dtype", f"should be {name_of(result.dtype)} but is {dtype}")
    if not _fits(shape, result.shape):
        return Mismatch(
            Check.SHAPE, "inferred shape", f"should be {list(result.shape)} but is {list(shape or ())}"
        )
    return None


def _lowered(trial: Trial, seen: Observation, lowering: Sequence[Lowering], shape: Shape) -> Mismatch | None:
    graph = seen.graph or ()
    inputs = [array.shape for _, name, array in trial.problem.tensors if name in trial.placement.names]
    for expected in lowering:
        nodes = [node for node in graph if node[0] == expected.op]
        if not any(
            _fits(output, shape)
            and (not expected.same_inputs or (len(given) >= len(inputs) and all(map(_fits, given, inputs))))
            for _, given, output in nodes
        ):
            held = (
                f"its shapes are {nodes[0][1:]}"
                if nodes
                else f"it holds {', '.join(sorted({n[0] for n in graph}))}"
            )
            return Mismatch(
                Check.LOWERING, f"the graph lacks {expected.op} with the call's shapes", held, expected.op
            )
    return None
