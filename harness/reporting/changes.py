"""What the gate says at the end of a run: what has changed, in findings, and how to accept it."""

import os
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator

from ..engine.log import RunLog
from ..errors import counted
from ..judge.verdict import PASSED, Judgement, Verdict
from ..results.baseline import Baseline
from ..results.record import UNSTABLE, Lost
from ..results.result import Result
from ..results.run import Run

_LISTED = 12  # findings of each kind, or targets that have lost cells


def gate_lines(log: RunLog, baseline: Baseline, stale: Iterable[str]) -> Iterator[str]:
    if not baseline.path:
        return
    command = shlex.join(
        ["opconform", "baseline", os.path.relpath(log.folder), "--baseline", os.path.relpath(baseline.path)]
    )
    lost = lost_lines(Run(log.folder).notes.lost) if log.has_lost else ()
    if changes := [*(_findings(log.results()) if log.tally.failing_gate else ()), *lost, *stale]:
        yield "the gate is red, as these differ from the baseline:"
        yield from (f"  {line}" for line in changes)
        yield f"to accept the changes: {command}"
    elif unrecorded := log.unrecorded:
        yield f"the gate is not exact: with these options, the record lacks {', '.join(unrecorded)}"
        yield f"to record them, and migrate a baseline of version 1: {command}"


def _findings(results: Iterable[Result]) -> Iterator[str]:
    from ..triage.diff import compare  # slow to import, and of no use to a green run

    later = [result for result in results if result.fails_gate or result.verdict is Verdict.PASS]
    earlier = (r._replace(judgement=_before(r)) for r in later if r.was or not r.fails_gate)
    for title, group in compare(earlier, later, new="Failures that no entry accepts").sections.items():
        if group:
            yield f"{title} ({counted(sum(len(finding.results) for finding in group), 'cell')})"
            for finding in group[:_LISTED]:
                was = finding.results[0].was
                yield f"  {finding}" + (f"; was {was}" if was and was.failing and title != "Fixes" else "")
            yield from [f"  and {counted(len(group) - _LISTED, 'more finding')}"] * (len(group) > _LISTED)
    if settled := sum(result.was == UNSTABLE and result.verdict is Verdict.PASS for result in later):
        yield f"No longer under an unstable entry ({counted(settled, 'cell')})"


def _before(result: Result) -> Judgement:
    if not result.was or result.was.verdict is Verdict.PASS:
        return PASSED
    return Judgement(result.was.verdict, result.was.check, signature=result.was.signature)


def lost_lines(keys: Lost) -> Iterator[str]:
    lost = Counter({place: len(those) for place, those in keys.items()})
    yield f"Recorded, and no longer run ({counted(lost.total(), 'cell')})"
    targets = sorted({target for target, _ in lost})
    for target in targets[:_LISTED]:
        cases = {case: count for (name, case), count in lost.most_common() if name == target}
        first, more = next(iter(cases)), f" and {counted(len(cases) - 1, 'more case')}" * (len(cases) > 1)
        yield f"  {target}: {counted(sum(cases.values()), 'cell')} of {first.file}::{first.case}{more}"
    yield from [f"  and {counted(len(targets) - _LISTED, 'more target')}"] * (len(targets) > _LISTED)
