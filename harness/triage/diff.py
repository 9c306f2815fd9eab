"""What changed between two runs, grouped as findings are."""

import shlex
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..judge.verdict import NO_TWIN, Verdict
from ..results.result import Result
from .findings import Finding, findings, kind_of

_LISTED = 20


@dataclass(frozen=True)
class Diff:
    regressions: list[Finding]  # a pass that is none now, or a gap that fails now
    changed: list[Finding]  # failing before and after, in different ways
    new_failures: list[Finding]  # among cells that only the later run has
    fixes: list[Finding]  # as they were in the earlier run
    came: Counter[tuple[str, str]]  # cells, by target and case
    went: Counter[tuple[str, str]]
    shared: int
    other_inputs: int  # shared cells whose inputs were not the same

    @property
    def is_worse(self) -> bool:
        return bool(self.regressions or self.changed or self.new_failures)

    @property
    def sections(self) -> dict[str, list[Finding]]:
        return {
            "Regressions": self.regressions,
            "Failing in another way": self.changed,
            "Failing among new cells": self.new_failures,
            "Fixes": self.fixes,
        }

    @property
    def caveat(self) -> str:
        if not self.shared:
            return "The runs have no cell on the same target in common."
        if self.other_inputs:
            count = f"{self.other_inputs:,} of {self.shared:,}"
            return f"The runs did not see the same inputs in {count} shared cells."
        return ""

    def lines(self) -> Iterator[str]:
        if self.caveat:
            yield self.caveat
        for title, group in self.sections.items():
            if group:
                yield f"{title} ({sum(len(finding.results) for finding in group):,} cells)"
                yield from (f"  {finding}\n    --where {shlex.quote(finding.where)}" for finding in group)
        for title, counts in (("Cells that came", self.came), ("Cells that went", self.went)):
            if counts:
                yield f"{title} ({counts.total():,})"
                yield from (
                    f"  {target} {case}: {count:,}" for (target, case), count in counts.most_common(_LISTED)
                )
                yield from [f"  and {len(counts) - _LISTED:,} more cases"] * (len(counts) > _LISTED)
        if not (any(self.sections.values()) or self.came or self.went):
            yield f"No change in {self.shared:,} cells."


def compare(earlier: Iterable[Result], later: Iterable[Result]) -> Diff:
    before = {result.key: result for result in earlier}
    steady, regressed, changed, new, fixed = (list[Result]() for _ in range(5))
    came: Counter[tuple[str, str]] = Counter()
    shared = other_inputs = 0
    for now in later:
        was = before.pop(now.key, None)
        if was is None:
            came[_case(now)] += 1
            (new if now.judgement.failing else steady if now.verdict is Verdict.PASS else []).append(now)
            continue
        shared += 1
        other_inputs += was.digest != now.digest
        if was.verdict is Verdict.PASS:
            # A refusal stops counting when its twin fails, and the twin's own cells show that.
            if now.judgement.signature != NO_TWIN:
                (steady if now.verdict is Verdict.PASS else regressed).append(now)
        elif now.judgement.failing:
            if not was.judgement.failing:
                regressed.append(now)
            elif (was.verdict, kind_of(was)) != (now.verdict, kind_of(now)):
                changed.append(now)
        elif was.judgement.signature != NO_TWIN and (was.judgement.failing or now.verdict is Verdict.PASS):
            if now.verdict is Verdict.UNSUPPORTED:  # not running is no fix
                changed.append(now)
            else:
                fixed.append(was)

    def grouped(rows: list[Result]) -> list[Finding]:
        return findings([*steady, *rows]) if rows else []

    went = Counter(map(_case, before.values()))
    return Diff(
        grouped(regressed), grouped(changed), grouped(new), grouped(fixed), came, went, shared, other_inputs
    )


def _case(result: Result) -> tuple[str, str]:
    return result.place.target, f"{result.place.file}::{result.place.case}"
