"""The check in a repro script: it fails on what was observed, and passes on any allowed result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..blobs import View, unpack
from ..dtypes import Array, is_inexact, name_of, widen
from ..inputs.trial import Trial
from ..judge.checks import Mismatch
from ..judge.verdict import Check
from ..oracle.allowed import Allowed
from ..oracle.plan import RESULT
from ..worker.excerpt import SLOT, Parts
from ..worker.messages import Observation
from .spelling import literal

_ALTERNATIVES = 24
_CLOSE = "np.isclose(actual.astype(complex), {}.astype(complex), 0, {}, equal_nan=True)"
_FITS = (
    "{0} is None or len({0}) == len(expected[1]) and all(a in (None, e) for a, e in zip({0}, expected[1]))"
)


@dataclass(frozen=True)
class Assertion:
    """Source text: what should be, what is, and the condition under which the defect is gone."""

    expected: str
    actual: str
    right: str


def extras_for(mismatch: Mismatch | None) -> tuple[str, ...]:
    if not mismatch:
        return ()
    if mismatch.check is Check.LOWERING:
        return ("lowered",)
    if mismatch.subject.startswith("inferred"):
        return ("infer",)
    return ("address",) if mismatch.check is Check.ALIAS and mismatch.expected is None else ()


def assertion(
    trial: Trial,
    seen: Observation | None,
    mismatch: Mismatch | None,
    parts: Parts,
    buffers: Sequence[str],
    computes: bool,
) -> Assertion:
    results, placement = trial.results, trial.placement
    first = next(iter(results.values()))
    result = first.values

    def read(tensor: str) -> str:
        return parts.to_array.replace(SLOT, tensor)

    if not mismatch:  # it raised, crashed or hung
        if not computes:
            return Assertion(literal(result), read("outputs[0]"), "actual.shape == expected.shape")
        return _comparison([first], read("outputs[0]"), None)
    if "lowered" in parts.extras:
        return _of_lowering(trial, mismatch, parts.extras["lowered"])
    if "infer" in parts.extras:
        fits = _FITS.format("actual[1]")
        right = fits if mismatch.check is Check.SHAPE else "actual[0] in (None, expected[0])"
        passed = seen and seen.outputs[0]  # so its dtype is an allowed one
        assert passed
        return Assertion(repr(passed[:2]), f"{parts.extras['infer']}[0]", right)
    if mismatch.name in placement.names and mismatch.check is not Check.GRAD:
        position = placement.names.index(mismatch.name)
        at, view = placement.views[position]
        if "address" in parts.extras:
            inner, outer = (parts.extras["address"].replace(SLOT, t) for t in ("outputs[0]", buffers[at]))
            inside = f"0 <= {inner} - {outer} < {len(placement.buffers[at][2])}"
            return Assertion(
                f"{bool(trial.written)}  # the result lies in {mismatch.name}", inside, "actual == expected"
            )
        if mismatch.check is Check.ALIAS:
            if seen and seen.target:
                return _comparison([first], read("outputs[1]"), None)
            # Read through the buffer, since a write can detach a view from it.
            return _comparison([first], _through(view, read(buffers[at])), None)
        original = Allowed(unpack(placement.buffers[at]))
        test = _comparison([original], read(buffers[at]), mismatch)
        if mismatch.check is Check.BOUNDS and mismatch.positions is not None:
            where = mismatch.positions[:8].tolist()
            return replace(test, right=f"actual.flat[{where}].tobytes() == expected.flat[{where}].tobytes()")
        return test
    given = name_of((result if mismatch.expected is None else mismatch.expected).dtype)
    if mismatch.name in results:
        output, choices = list(results).index(mismatch.name), [results[mismatch.name].as_dtype(given)]
    else:
        assert trial.seeds
        output = 1 + trial.seeds.kind.outputs(trial.seeds.wrt).index(mismatch.name)
        choices = _conventions(trial, mismatch.name)
    actual = read(f"outputs[{output}]")
    if output and trial.seeds:
        actual = (
            f"np.zeros_like(expected{'[0]' * (len(choices) > 1)}) if outputs[{output}] is None else {actual}"
        )
    if mismatch.positions is None:
        aspect = "dtype" if mismatch.subject.startswith("dtype") else "shape"
        return Assertion(
            literal(choices[0].values), read(f"outputs[{output}]"), f"actual.{aspect} == expected.{aspect}"
        )
    if choices[0].fits and mismatch.actual is not None:  # too many results are right to list them
        where = mismatch.positions[:8].tolist()
        right = f"actual.flat[{where}].tolist() != {mismatch.actual.flat[where].tolist()}"
        return Assertion(f"{literal(choices[0].values)}  # or with ties in another order", actual, right)
    return _comparison(choices, actual, mismatch)


def _through(view: View | None, array: str) -> str:
    if not view:
        return array
    if view.flip:
        return f"(-{array})" if view.flip == "negated" else f"{array}.conj()"
    if view.key:
        return f"{array}[{view.key}]" + (f".reshape({view.shape})" if view.shape else "")
    return f"{array}.transpose({view.order})"


def _of_lowering(trial: Trial, mismatch: Mismatch, lowered: str) -> Assertion:
    assert trial.problem.allowed
    wanted = (mismatch.name, trial.problem.allowed.values.shape)
    fits = _FITS.format("shape")
    return Assertion(
        repr(wanted), f"list({lowered})", f"any(op == expected[0] and ({fits}) for op, _, shape in actual)"
    )


def _conventions(trial: Trial, name: str) -> list[Allowed]:
    """The derivative under every convention, whichever of the racing writes survive."""
    problem = trial.problem
    assert problem.plan
    assert trial.seeds
    found: dict[bytes, Allowed] = {}
    with np.errstate(all="ignore"):
        for result in _outcomes(trial.results[RESULT]):
            for convention in problem.plan.derivatives(problem.data, trial.seeds, {RESULT: result}):
                found.setdefault(convention[name].values.tobytes(), convention[name])
    return list(found.values())


def _outcomes(allowed: Allowed) -> list[Array]:
    """Arrays among which each element's allowed values all appear."""
    dtype = allowed.values.dtype
    outcomes = [one.values for one in (allowed, allowed.otherwise) if one and one.values.dtype == dtype]
    if allowed.rivals:
        slots, values = allowed.rivals
        while slots.size and len(outcomes) < _ALTERNATIVES:
            _, first = np.unique(slots, return_index=True)
            outcomes.append(allowed.values.copy())
            outcomes[-1].flat[slots[first]] = values[first]
            slots, values = np.delete(slots, first), np.delete(values, first)
    return list({outcome.tobytes(): outcome for outcome in outcomes}.values())


def _comparison(choices: Sequence[Allowed], actual: str, mismatch: Mismatch | None) -> Assertion:
    """One of the conventions must hold as a whole. Racing writes are decided element by element."""
    arrays = [outcome for allowed in choices for outcome in _outcomes(allowed)]
    one = "expected" if len(arrays) == 1 else "e"
    same = f"(actual == {one})"
    if is_inexact(arrays[0].dtype):
        slack = max((a.slack.max(initial=0) for a in choices if a.slack is not None), default=0)
        wrong = np.zeros(0, int) if mismatch is None or mismatch.positions is None else mismatch.positions
        if slack and not (mismatch and mismatch.actual is not None):
            same = _CLOSE.format(one, f"{slack * 1.01:.3g}")
        elif slack and mismatch and mismatch.actual is not None:
            bounds = np.maximum.reduce([a.slack for a in choices if a.slack is not None]).clip(0)
            with np.errstate(all="ignore"):
                errors = abs(widen(mismatch.actual).flat[wrong] - widen(arrays[0]).flat[wrong])
            blurred = (errors <= slack).all()
            room = literal(bounds.reshape(arrays[0].shape)) if blurred else f"{slack * 1.01:.3g}"
            same = _CLOSE.format(one, room)
        elif any(np.isnan(array).any() for array in arrays):
            same = f"({same} | (actual != actual) & ({one} != {one}))"
        if (
            mismatch
            and mismatch.actual is not None
            and (mismatch.actual.flat[wrong] == arrays[0].flat[wrong]).any()
        ):
            signs = (
                ("np.signbit({}.real)", "np.signbit({}.imag)")
                if arrays[0].dtype.kind == "c"
                else ("np.signbit({})",)
            )
            agree = " & ".join(f"({sign.format('actual')} == {sign.format(one)})" for sign in signs)
            same = f"({same} & ({agree} | ({one} != {one})))"
    if len(arrays) == 1:
        return Assertion(literal(arrays[0]), actual, f"{same}.all()")
    listed = f"[{', '.join(map(literal, arrays))}]"
    if any(allowed.rivals for allowed in choices):
        return Assertion(
            f"{listed}  # each element may come from any",
            actual,
            f"np.any([{same} for e in expected], 0).all()",
        )
    return Assertion(f"{listed}  # any one of these", actual, f"any({same}.all() for e in expected)")
