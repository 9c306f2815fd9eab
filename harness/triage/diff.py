"""What changed between two runs, grouped as findings are."""

import shlex
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..judge.verdict import Verdict
from ..results.merging import is_whole
from ..results.result import Result
from ..results.run import Run
from ..results.scope import Scope
from .findings import Finding, findings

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
    lost: int  # of the cells that went, those that the later run's selection includes
    new_title: str

    @property
    def is_worse(self) -> bool:
        return bool(self.regressions or self.changed or self.new_failures or self.lost)

    @property
    def sections(self) -> dict[str, list[Finding]]:
        return {
            "Regressions": self.regressions,
            "Failing in another way": self.changed,
            self.new_title: self.new_failures,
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
        if self.lost:
            yield f"{self.lost:,} of the cells that went are within the later run's selection."
        if not (any(self.sections.values()) or self.came or self.went):
            yield f"No change in {self.shared:,} cells."


def compare_runs(earlier: Run, later: Run) -> Diff:
    scope = Scope(later.manifest, later.manifest.root, later.notes.backends.values(), later.files)
    whole = is_whole([later])

    def is_expected(result: Result) -> bool:
        place = result.place
        return (
            scope.has_target(place.target)
            and (whole or not scope.offers(place.target))
            and scope.has_case(scope.name(place.file), place.case, place.op)
            and scope.has_cell(place.target, result.axes, place.tier)
        )

    return compare(earlier.results(), later.results(), is_expected)


def compare(
    earlier: Iterable[Result],
    later: Iterable[Result],
    is_expected: Callable[[Result], bool] = lambda result: False,
    new: str = "Failing among new cells",
) -> Diff:
    """`is_expected` says of an earlier cell that the later run should have it too."""
    before = {result.key: result for result in earlier}
    steady, regressed, changed, fresh, fixed = (list[Result]() for _ in range(5))
    came: Counter[tuple[str, str]] = Counter()
    shared = other_inputs = 0
    for now in later:
        was = before.pop(now.key, None)
        if was is None:
            came[_case(now)] += not now.subject
            (fresh if now.judgement.failing else steady if now.verdict is Verdict.PASS else []).append(now)
            continue
        shared += 1
        other_inputs += was.digest != now.digest
        if was.judgement.outcome == now.judgement.outcome:
            steady += [now] * (now.verdict is Verdict.PASS)
        elif now.verdict is Verdict.PASS or (was.judgement.failing and now.verdict is Verdict.DIFFERS):
            fixed.append(was)
        elif was.verdict is Verdict.PASS or (now.judgement.failing and not was.judgement.failing):
            regressed.append(now)
        else:  # not running is no fix
            changed.append(now)

    def grouped(rows: list[Result]) -> list[Finding]:
        return findings([*steady, *rows]) if rows else []

    gone = [result for result in before.values() if not result.subject]
    groups = map(grouped, (regressed, changed, fresh, fixed))
    went, lost = Counter(map(_case, gone)), sum(map(is_expected, gone))
    return Diff(*groups, +came, went, shared, other_inputs, lost, new)  # type: ignore[arg-type, call-arg]


def _case(result: Result) -> tuple[str, str]:
    return result.place.target, f"{result.place.file}::{result.place.case}"
