"""All that a report says, worked out once for its HTML and its Markdown."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..execution.backends import Request
from ..results.merging import Merged, MergedRun
from ..triage.diff import Diff
from ..triage.evidence import Evidence, gather_evidence, stored_evidence
from ..triage.findings import Finding, failure_findings
from ..triage.trust import names_code, vouched_request
from .porting import Ports, ports
from .squares import Counts, Square, squares


@dataclass(frozen=True)
class Report:
    merged: Merged
    squares: dict[str, dict[str, Square]]
    findings: list[Finding]
    evidence: list[Evidence]  # for each finding
    ports: Ports
    diff: Diff | None

    def total(self, target: str) -> Counts:
        counts = [row[target].counts for row in self.squares.values() if target in row]
        return tuple(map(sum, zip(*counts, strict=True)))  # type: ignore[return-value]

    def is_covered(self, target: str) -> bool:
        backend, _, mode = target.partition(":")
        return mode in self.merged.backends[backend].covered


def build_report(
    merged: Merged, diff: Diff | None, seconds: float | None, progress: Callable[[int, int], None]
) -> Report:
    """`seconds` is the budget for shrinking each finding. With None, only stored evidence is used."""
    findings = failure_findings(merged.results)
    evidence = [Evidence("it has not been shrunk: `opconform repro` on its run does that")] * len(findings)
    for source in merged.sources:
        waiting = {at: _as_in(source, f) for at, f in enumerate(findings) if not evidence[at].script}
        mine = {at: finding for at, finding in waiting.items() if finding}
        run = source.run
        found = stored_evidence(run)
        if seconds is not None and (run.manifest.made_here or not names_code(run.manifest.request)):
            request = vouched_request(run, Request())
            found = gather_evidence(run, request, found, list(mine.values()), seconds, progress)
        for at, finding in mine.items():
            evidence[at] = found.get(finding.key, evidence[at])
    return Report(merged, squares(merged.results), findings, evidence, ports(merged, findings), diff)


def _as_in(source: MergedRun, finding: Finding) -> Finding | None:
    """The finding under the names that one of the runs has for its backends, if it has this one."""
    merged_name = finding.results[0].place.backend
    name = next((own for own, merged in source.names.items() if merged == merged_name), None)
    if name is None or name == merged_name:
        return finding if name else None
    places = {r.place: replace(r.place, target=f"{name}:{r.place.mode}") for r in finding.results}
    return replace(
        finding, results=[result._replace(place=places[result.place]) for result in finding.results]
    )
