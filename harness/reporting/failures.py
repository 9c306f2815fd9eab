"""What a failing item says: the call, the inputs, the first mismatches and how to rerun the cell."""

import shlex
import sys
import textwrap
from collections.abc import Mapping, Sequence

import numpy as np

from ..dtypes import Array, name_of
from ..engine.examined import Examined, NotRun
from ..judge.target import Target
from ..results.result import Result, Subject
from ..worker.description import BindingInfo
from ..worker.expressions import parse

IN_FULL = 2  # kinds of failure in one item
_LISTED = 10


def headline(result: Result) -> str:
    judgement = result.judgement
    verdict = f"{judgement.verdict} ({judgement.check})" if judgement.check else str(judgement.verdict)
    return f"{verdict}{', intermittent' * judgement.intermittent}"


def rerun_command(result: Result, command: Sequence[str], nodeid: str = "") -> str:
    """`command` is the program and those of the run's options that shape a cell."""
    program, *options = command
    target = ["--backend", result.place.backend, "--mode", result.place.mode]
    case = f"{result.place.file}::{result.place.case}"  # what involves other cells takes its whole item
    return f"{program} {shlex.join([nodeid or case if result.subject else result.id, *target, *options])}"


def in_full(
    examined: Examined | NotRun, result: Result, target: Target, nodeid: str, command: Sequence[str]
) -> str:
    judgement, trial = result.judgement, examined.trial
    assert trial
    twin = ", the valid twin of a rejected cell," * (result.subject is Subject.TWIN)
    lines = [f"{headline(result)}: {result.place.case}[{result.label}]{twin} on {target.name}"]
    if isinstance(examined, Examined):
        lines += _call(
            target.description.bindings[examined.job.call.binding], dict(examined.job.call.arguments)
        )
    views = {
        name for name, (_, view) in zip(trial.placement.names, trial.placement.views, strict=True) if view
    }
    tensors = [(name, array) for _, name, array in trial.problem.tensors]
    tensors += trial.seed_tensors
    lines += [f"  {name}: {_shown(array, 'view' if name in views else '')}" for name, array in tensors]
    allowed = ["an error"] if trial.invalid else [_shown(one.values) for one in trial.results.values()]
    lines.append(f"  allowed: {' and '.join(allowed)}")
    what = "\n    ".join(
        (judgement.message or judgement.signature or judgement.verdict).strip().splitlines()[:12]
    )
    lines.append(f"  observed{f' ({judgement.phase})' if judgement.phase else ''}: {what}")
    if judgement.intermittent and result.attempts:
        tried = (f"{one.outcome.verdict} {one.company} ({one.times})" for one in result.attempts)
        lines.append(f"  attempts: {', '.join(tried)}")
    if result.was:
        lines.append(f"  baseline: it has changed from {result.was}")
    lines.append(f"  rerun: {rerun_command(result, command, nodeid)}")
    return "\n".join(filter(None, lines))


def _call(binding: BindingInfo, given: Mapping[str, str]) -> list[str]:
    if binding.is_expression:
        return [f"  call: {parse(binding.source).filled(given)}"]
    arguments = (n if given[n] == n else f"{n}={given[n]}" for n in binding.parameters if n in given)
    return [
        f"  call: {binding.name}({', '.join(arguments)})",
        textwrap.indent(binding.source.rstrip(), " " * 8),
    ]


def item_failure(
    failing: Sequence[Result], explained: Sequence[str], cells: int, command: Sequence[str]
) -> str:
    first = failing[0]
    what = ": ".join(filter(None, [headline(first), first.judgement.signature]))
    lines = [f"{len(failing)} of {cells} cells fail: {what}"]
    if first.was:
        lines = [f"{len(failing)} of {cells} cells have changed: from {first.was} to {what}"]
    if not explained:  # another item has shown this kind
        return f"{lines[0]}\n  rerun: {rerun_command(first, command)}"
    lines += [f"\n{text}" for text in explained]
    if len(failing) > len(explained):
        lines.append("\nfailing cells:")
        lines += [f"  {headline(result)}  {result.id}" for result in failing[:_LISTED]]
        if len(failing) > _LISTED:
            lines.append(f"  and {len(failing) - _LISTED} more, which `opconform export` lists")
    return "\n".join(lines)


def _shown(array: Array, note: str = "") -> str:
    head = f"{name_of(array.dtype)}{list(array.shape)}{f' ({note})' if note else ''}"
    edge = 3 if array.ndim < 3 else 1
    text = np.array2string(
        array, sys.maxsize, separator=", ", threshold=40, edgeitems=edge, formatter={"all": str}
    )
    return f"{head} {' '.join(text.split())}"
