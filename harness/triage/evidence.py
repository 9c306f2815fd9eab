"""For each finding of a run: a minimal input, what came of it, and a script. Kept in the run's folder."""

import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import numpy as np

from ..catalog import load_catalog
from ..dtypes import Array, name_of
from ..engine.examined import Examined
from ..engine.loop import Engine
from ..errors import InputError
from ..execution.backends import Backend, Backends, Request, check_request
from ..execution.pool import Pool
from ..inputs.source import Source
from ..judge.judging import mismatch_of
from ..judge.target import targets_of
from ..judge.verdict import Judgement, Verdict
from ..matrix.case import Cell, Expect, lone_cell
from ..matrix.loading import case_from
from ..matrix.writing import case_file, entry_of, numbers
from ..oracle.op import Catalog
from ..results.result import Result
from ..results.run import EVIDENCE, Run, write_atomically
from .findings import Finding
from .scripts import write_script
from .shrinking import Shrinker, literal_cell

_STARTS = 4  # cells of a finding to try, should the smallest not fail again
_SHOWN = 120  # elements of a tensor
_LITERAL_ELEMENTS = 50_000
_HANG = 5  # seconds: shrinking a hang waits for it at every step


@dataclass(frozen=True)
class Shown:
    """A tensor, or a window of it, as text."""

    name: str
    dtype: str
    shape: list[int]
    start: int  # the flat position of the first value
    values: list[str]
    wrong: list[int] = field(default_factory=list)  # positions in `values`


@dataclass(frozen=True)
class Evidence:
    note: str = ""  # why there is no script
    target: str = ""
    axes: str = ""  # those of the minimal cell that are not at their defaults
    message: str = ""
    inputs: list[Shown] = field(default_factory=list)
    expected: Shown | None = None
    actual: Shown | None = None
    script: str = ""
    case: str = ""  # a case file with the minimal input


def stored_evidence(run: Run) -> dict[str, Evidence]:
    """By the key of each finding."""

    def revive(fields: dict[str, object]) -> object:
        return Shown(**fields) if "dtype" in fields else Evidence(**fields) if "script" in fields else fields  # type: ignore[arg-type]

    path = run.folder / EVIDENCE
    try:
        return json.loads(path.read_bytes(), object_hook=revive) if path.exists() else {}
    except (ValueError, TypeError):
        raise InputError(f"{path}: damaged: delete it, and it is made again") from None


def gather_evidence(
    run: Run,
    request: Request,
    evidence: dict[str, Evidence],
    findings: Sequence[Finding],
    seconds: float,
    progress: Callable[[int, int], None],
) -> dict[str, Evidence]:
    """Runs the backends for the findings that `evidence` lacks. `seconds` is the budget for each."""
    by_backend = defaultdict(list)
    for finding in findings:
        if finding.key not in evidence:
            by_backend[finding.examples[0].place.backend].append(finding)
    total, unavailable, done = sum(map(len, by_backend.values())), dict[str, Evidence](), []

    def work(backend: str) -> None:
        try:
            for finding, found in _of_backend(run, request, backend, by_backend[backend], seconds):
                evidence[finding.key] = found
                done.append(finding)
                progress(len(done), total)
                if stopped:
                    return
        except InputError as error:
            unavailable.update({finding.key: Evidence(str(error)) for finding in by_backend[backend]})

    stopped = False
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        try:
            list(pool.map(work, sorted(by_backend, key=lambda name: -len(by_backend[name]))))
        finally:
            stopped = True
            kept = {key: asdict(one) for key, one in list(evidence.items()) if one.script}
            with suppress(OSError):  # a run that cannot be written to still has its report
                if done:
                    write_atomically(run.folder / EVIDENCE, json.dumps(kept))
    return unavailable | evidence


def _of_backend(
    run: Run, request: Request, name: str, findings: Sequence[Finding], seconds: float
) -> Iterator[tuple[Finding, Evidence]]:
    manifest = run.manifest
    # Options of the run's other backends would be refused.
    keys = {key for setting in run.notes.backends[name].settings for key in (setting, f"{name}.{setting}")}
    options = [option for option in request.options if option.partition("=")[0] in keys]
    request = replace(request, backends=[name], options=options)
    check_request(request)
    catalog, source = load_catalog(map(Path, request.op_files)), Source(manifest.seed)
    with closing(Backends(request)) as backends:
        (backend,) = backends.ready()
        targets = {t.name: t for t in targets_of(backend.description, backend.settings, catalog)}
        for finding in findings:
            example = finding.examples[0]
            timeout = (
                min(manifest.cell_timeout, _HANG)
                if example.verdict is Verdict.TIMEOUT
                else manifest.cell_timeout
            )
            if example.place.target not in targets or finding.op not in catalog:
                raise InputError(f"{example.place.target} {finding.op} is no longer there to run")
            if finding.takes_several_calls:
                yield (
                    finding,
                    Evidence(f"it takes several calls: {example.judgement.message.splitlines()[0]}"),
                )
                continue
            target = targets[example.place.target]
            with closing(Engine(target, Pool(backend, target.mode.name, timeout), source)) as engine:
                cells = (_cell_of(result, run, catalog) for result in _spread(finding.examples))
                yield finding, _evidence(finding, backend, engine, cells, seconds, timeout)


def _spread(examples: Sequence[Result]) -> list[Result]:
    """The smallest, and then ever larger ones: stray memory shows more surely in those."""
    return [examples[at] for at in dict.fromkeys(np.linspace(0, len(examples) - 1, _STARTS).astype(int))]


def _cell_of(result: Result, run: Run, catalog: Catalog) -> Cell:
    place, expect = result.place, Expect("invalid" in result.features)
    literals = {}
    if not result.subject and (entry := run.notes.literals.get((place.file, place.case))):
        case = case_from(entry, place.file, catalog)
        literals = {"inputs": case.inputs, "cotangent": case.cotangent, "tangents": case.tangents}
    return lone_cell(place.case, catalog[place.op], result.axes, expect=expect, **literals)


def _evidence(
    finding: Finding, backend: Backend, engine: Engine, cells: Iterator[Cell], seconds: float, timeout: float
) -> Evidence:
    kind = finding.examples[0].judgement[:2]
    tries = (one for cell in cells if isinstance(one := engine.attempt(cell, fresh=True), Examined))
    start = next((one for one in tries if one.decided.failure[:2] == kind), None)
    if not start or not isinstance(start.verdict, Judgement):
        return Evidence("it did not fail again when run alone")
    best = Shrinker(engine, start, finding.condition, seconds).shrink()
    trial, target, seen, judgement = best.trial, engine.target, best.decided.seen, best.decided.failure
    assert seen
    wrong = judgement.verdict is Verdict.WRONG
    mismatch = mismatch_of(trial, seen, target, best.job.call.binding) if wrong else None
    minimal = literal_cell(trial, {}, keep_seeds=True)
    tensors = [(name, array) for _, name, array in trial.problem.tensors]
    evidence = Evidence(
        target=target.name,
        axes=minimal.label,
        message=judgement.message,
        inputs=[_shown(name, array) for name, array in (*tensors, *trial.seed_tensors)],
        case=_case(minimal, best) if trial.problem.size <= _LITERAL_ELEMENTS else "",
    )
    if mismatch and mismatch.expected is not None and mismatch.actual is not None:
        expected, actual = (
            _shown(mismatch.subject, a, mismatch.positions) for a in (mismatch.expected, mismatch.actual)
        )
        evidence = replace(evidence, expected=expected, actual=actual)
    elif mismatch and mismatch.expected is not None:  # a shape or dtype is wrong, perhaps a gradient's
        evidence = replace(evidence, expected=_shown(mismatch.subject, mismatch.expected))
    elif trial.problem.allowed and not trial.invalid:
        evidence = replace(evidence, expected=_shown("result", trial.problem.allowed.values))
    try:
        title = f"{target.name} {finding.op}: {finding.statement}"
        return replace(
            evidence,
            script=write_script(title, best, mismatch, backend, target, timeout, finding.intermittent),
        )
    except InputError as error:
        return replace(evidence, note=str(error))


def _case(minimal: Cell, examined: Examined) -> str:
    entry, problem = entry_of(minimal), examined.trial.problem
    results = dict(zip(problem.op.outputs, (allowed.values for allowed in problem.outputs), strict=False))
    if results and not examined.trial.invalid and sum(map(np.size, results.values())) <= _LITERAL_ELEMENTS:
        written = {name: numbers(values) for name, values in results.items()}
        entry["expect"] = {"result": written if len(written) > 1 else written.popitem()[1]}
    return case_file([entry])


def _shown(name: str, array: Array, wrong: Array | None = None) -> Shown:
    positions = [] if wrong is None else wrong[:_SHOWN].tolist()
    start = positions[0] if positions and positions[0] >= _SHOWN else 0
    values = [str(value) for value in array.flat[start : start + _SHOWN]]
    marked = [at - start for at in positions if at - start < _SHOWN]
    return Shown(name, name_of(array.dtype), list(array.shape), start, values, marked)
