"""Writes the standalone script that shows one failure: the adapter's own source, the inputs and one check."""

import base64
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..dtypes import Array, is_inexact, name_of, widen
from ..errors import InputError
from ..execution.excerpt import SLOT, Parts
from ..execution.host import Excerpt
from ..execution.messages import unpack
from ..inputs.trial import Trial
from ..judge.checks import Mismatch
from ..judge.examiner import Examined
from ..judge.target import Target
from ..judge.verdict import Check, Judgement, Verdict
from ..oracle.allowed import Allowed
from ..oracle.plan import RESULT

_SPELLED_OUT = 400  # elements; more are packed
_ALTERNATIVES = 24
_REPEATS = 30  # for a failure that comes and goes


@dataclass(frozen=True)
class _Test:
    """Source text: what should be, what is, and the condition under which the defect is gone."""

    expected: str
    actual: str
    right: str


def write_script(
    title: str, examined: Examined, mismatch: Mismatch | None, target: Target, timeout: float, flaky: bool
) -> str:
    """Raises InputError if the adapter's functions have no source to take."""
    trial, job, judgement = examined.trial, examined.job, examined.outcome
    assert trial
    assert job
    assert isinstance(judgement, Judgement)
    backend = target.backend
    parts = backend.host.ask(Excerpt(target.mode.name, backend.settings, job, _extras(mismatch)))
    if isinstance(parts, str):
        raise InputError(parts)
    names = [name + "_" * (name in parts.names) for name in trial.placement.names]
    buffers = [
        next(n for n, (at, _) in zip(names, job.views, strict=True) if at == b)
        for b in range(len(job.buffers))
    ]
    tensors = [view.replace(SLOT, buffers[at]) for view, (at, _) in zip(parts.views, job.views, strict=True)]
    steps = [
        *(
            f"{n} = {parts.to_tensor.replace(SLOT, literal(unpack(b)))}"
            for n, b in zip(buffers, job.buffers, strict=True)
        ),
        f"tensors = [{', '.join(tensors)}]",
    ]
    call = [*([f"compiled = {parts.compile}"] if parts.compile else []), f"outputs = {parts.run}"]
    before = []
    if trial.invalid:
        before.append(f"print({f'expected: an error ({trial.invalid})'!r}, flush=True)")
        shown = f"print('actual:', repr({parts.to_array.replace(SLOT, 'outputs[0]')}))"
        steps += ["try:", *(f"    {line}" for line in (*call, shown)), "except Exception as error:"]
        steps += ["    print('actual:', repr(error))", "else:", "    raise SystemExit(1)"]
    else:
        test = _test(trial, examined, mismatch, parts, buffers, target)
        before += [f"expected = {test.expected}", "print('expected:', repr(expected), flush=True)"]
        steps += [*call, f"actual = {test.actual}", "print('actual:', repr(actual))", f"assert {test.right}"]
    if flaky or trial.facts["repeat"] != 1:
        steps = [
            f"for _ in range({_REPEATS}):  # it does not fail every time",
            *(f"    {line}" for line in steps),
        ]
    imports = {*parts.imports, "import numpy as np", "from importlib.metadata import version"}
    if judgement.verdict is Verdict.TIMEOUT:
        imports.add("import faulthandler")
        before.append(f"faulthandler.dump_traceback_later({timeout:g}, exit=True)")
    packages = [name for name in backend.description.versions if name != "python"]
    body = [f"print({{name: version(name) for name in {packages}}})", parts.setup, *before, *steps]
    for module, marker in (("ml_dtypes", "ml_dtypes."), ("base64, zlib", "b85decode")):
        imports |= {f"import {module}"} if any(marker in line for line in body) else set()
    environment = [f"import os; os.environ.update({parts.environment!r})"] if parts.environment else []
    comment = "# " + "".join(c if c.isprintable() else " " for c in title).replace("coding", "cod ing")
    sections = [[comment, *environment, *sorted(imports)], parts.definitions, filter(None, body)]
    return "".join(f"{line}\n" for section in sections for line in section)


def literal(array: Array) -> str:
    """An expression for the array, exact to the bit."""
    dtype = "ml_dtypes.bfloat16" if name_of(array.dtype) == "bfloat16" else repr(name_of(array.dtype))
    if not array.size:
        return f"np.zeros({array.shape}, {dtype})"
    for period in (1, 7) if array.size > 30 else ():
        if np.resize(array.flat[:period], array.shape).tobytes() == array.tobytes():
            return f"np.resize({literal(array.flat[:period])}, {array.shape})"
    if array.size > _SPELLED_OUT:
        packed = base64.b85encode(zlib.compress(array.tobytes(), 9))
        return f"np.frombuffer(zlib.decompress(base64.b85decode({packed!r})), {dtype}).reshape({array.shape}).copy()"
    return f"np.array({_spelled(array)}, {dtype})"


def _spelled(array: Array) -> str:
    if array.ndim:
        return f"[{', '.join(map(_spelled, array))}]"
    if array.dtype.kind == "c":
        return f"complex({_spelled(array.real)}, {_spelled(array.imag)})"
    text = str(array[()]) if array.dtype.kind != "V" else repr(float(array))
    return text.replace("nan", "np.nan").replace("inf", "np.inf")


def _extras(mismatch: Mismatch | None) -> tuple[str, ...]:
    if not mismatch:
        return ()
    if mismatch.check is Check.LOWERING:
        return ("lowered",)
    if mismatch.subject.startswith("inferred"):
        return ("infer",)
    return ("address",) if mismatch.check is Check.ALIAS and mismatch.expected is None else ()


def _test(
    trial: Trial,
    examined: Examined,
    mismatch: Mismatch | None,
    parts: Parts,
    buffers: Sequence[str],
    target: Target,
) -> _Test:
    assert trial.problem.allowed
    result, placement = trial.problem.allowed.values, trial.placement

    def read(tensor: str) -> str:
        return parts.to_array.replace(SLOT, tensor)

    if not mismatch:  # it raised, crashed or hung
        return _Test(literal(result), read("outputs[0]"), "actual.shape == expected.shape")
    if "lowered" in parts.extras:
        return _lowering_test(trial, mismatch, parts.extras["lowered"])
    if "infer" in parts.extras:
        fits = "actual[1] is None or len(actual[1]) == len(expected[1]) and all(a in (None, e) for a, e in zip(actual[1], expected[1]))"
        right = fits if mismatch.check is Check.SHAPE else "actual[0] in (None, expected[0])"
        return _Test(repr((name_of(result.dtype), result.shape)), f"{parts.extras['infer']}[0]", right)
    if mismatch.name in placement.names and mismatch.check is not Check.GRAD:
        position = placement.names.index(mismatch.name)
        at, _ = placement.views[position]
        if "address" in parts.extras:
            inner, outer = (parts.extras["address"].replace(SLOT, t) for t in ("outputs[0]", buffers[at]))
            inside = f"0 <= {inner} - {outer} < {len(placement.buffers[at][2])}"
            return _Test(
                f"{bool(trial.written)}  # the result lies in {mismatch.name}", inside, "actual == expected"
            )
        if mismatch.check is Check.ALIAS:
            held = "outputs[1]" if examined.seen and examined.seen.target else f"tensors[{position}]"
            return _comparison([trial.problem.allowed], read(held), None)
        original = Allowed(unpack(placement.buffers[at]))
        test = _comparison([original], read(buffers[at]), mismatch)
        if mismatch.check is Check.BOUNDS and mismatch.positions is not None:
            where = mismatch.positions[:8].tolist()
            return replace(test, right=f"actual.flat[{where}].tobytes() == expected.flat[{where}].tobytes()")
        return test
    output, choices = 0, [trial.problem.allowed]
    if trial.seeds and mismatch.name != RESULT:
        output = 1 + trial.seeds.kind.outputs(trial.seeds.wrt).index(mismatch.name)
        choices = _conventions(trial, mismatch.name)
    actual = read(f"outputs[{output}]")
    if output:
        actual = (
            f"np.zeros_like(expected{'[0]' * (len(choices) > 1)}) if outputs[{output}] is None else {actual}"
        )
    if mismatch.positions is None:
        aspect = "dtype" if mismatch.subject.startswith("dtype") else "shape"
        return _Test(
            literal(choices[0].values), read(f"outputs[{output}]"), f"actual.{aspect} == expected.{aspect}"
        )
    return _comparison(choices, actual, mismatch)


def _lowering_test(trial: Trial, mismatch: Mismatch, lowered: str) -> _Test:
    assert trial.problem.allowed
    wanted = (mismatch.name, trial.problem.allowed.values.shape)
    fits = "shape is None or len(shape) == len(expected[1]) and all(a in (None, e) for a, e in zip(shape, expected[1]))"
    return _Test(
        repr(wanted), f"list({lowered})", f"any(op == expected[0] and ({fits}) for op, _, shape in actual)"
    )


def _conventions(trial: Trial, name: str) -> list[Allowed]:
    """The derivative under every convention, whichever of the racing writes survive."""
    problem = trial.problem
    assert problem.plan
    assert problem.allowed
    assert trial.seeds
    found: dict[bytes, Allowed] = {}
    with np.errstate(all="ignore"):
        for result in _outcomes(problem.allowed):
            for convention in problem.plan.derivatives(problem.data, trial.seeds, {RESULT: result}):
                found.setdefault(convention[name].values.tobytes(), convention[name])
    return list(found.values())


def _outcomes(allowed: Allowed) -> list[Array]:
    """Arrays among which each element's allowed values all appear."""
    outcomes = [allowed.values, *([allowed.otherwise.values] if allowed.otherwise else [])]
    if allowed.rivals:
        slots, values = allowed.rivals
        while slots.size and len(outcomes) < _ALTERNATIVES:
            _, first = np.unique(slots, return_index=True)
            outcomes.append(allowed.values.copy())
            outcomes[-1].flat[slots[first]] = values[first]
            slots, values = np.delete(slots, first), np.delete(values, first)
    return list({outcome.tobytes(): outcome for outcome in outcomes}.values())


def _comparison(choices: Sequence[Allowed], actual: str, mismatch: Mismatch | None) -> _Test:
    """One of the conventions must hold as a whole. Racing writes are decided element by element."""
    arrays = [outcome for allowed in choices for outcome in _outcomes(allowed)]
    one = "expected" if len(arrays) == 1 else "e"
    same = f"(actual == {one})"
    if is_inexact(arrays[0].dtype):
        slack = max((a.slack.max(initial=0) for a in choices if a.slack is not None), default=0)
        wrong = np.zeros(0, int) if mismatch is None or mismatch.positions is None else mismatch.positions
        if slack and mismatch and mismatch.actual is not None:
            bounds = np.maximum.reduce([a.slack for a in choices if a.slack is not None]).clip(0)
            with np.errstate(all="ignore"):
                errors = abs(widen(mismatch.actual).flat[wrong] - widen(arrays[0]).flat[wrong])
            blurred = (errors <= slack).all()
            room = literal(bounds.reshape(arrays[0].shape)) if blurred else f"{slack * 1.01:.3g}"
            same = f"np.isclose(actual.astype(complex), {one}.astype(complex), 0, {room}, equal_nan=True)"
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
        return _Test(literal(arrays[0]), actual, f"{same}.all()")
    listed = f"[{', '.join(map(literal, arrays))}]"
    if any(allowed.rivals for allowed in choices):
        return _Test(
            f"{listed}  # each element may come from any",
            actual,
            f"np.any([{same} for e in expected], 0).all()",
        )
    return _Test(f"{listed}  # any one of these", actual, f"any({same}.all() for e in expected)")
