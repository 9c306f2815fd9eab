"""Writes a run as its lines arrive from one process or several, and keeps count of what it holds."""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from ..results.absences import stale_entries
from ..results.baseline import Baseline
from ..results.gate import Gate
from ..results.lines import decode, encode, sampled, to_line
from ..results.result import Acceptance, Result
from ..results.run import BackendRecord, Manifest, Run, RunWriter
from ..results.scope import Scope
from ..results.tally import Tally
from .resuming import check_run


class RunLog:
    """Raises InputError where it cannot write. A run that is resumed is untouched until it gains a result."""

    def __init__(self, folder: Path, manifest: Manifest, baseline: Baseline, resume: bool) -> None:
        self.folder, self._manifest, self._baseline = folder, manifest, baseline
        self.tally = Tally()
        self.backends: dict[str, BackendRecord] = {}
        self.has_lost = False  # recorded cells that it should have
        self.planned = self.done = self.earlier = self.earlier_failures = 0
        self._files: dict[str, str] = {}
        self._matrix = self._results = 0
        self._once: set[object] = set()  # what each xdist worker may send, and the run holds once
        self._gates: dict[str, Gate] = {}
        self._opening = ""
        if resume:
            check_run(run := Run(folder), manifest)
        self._writer = RunWriter(folder, manifest, resume)
        if resume:
            self._take_up(run)

    def _take_up(self, run: Run) -> None:
        self.backends, self._files, self._matrix = run.notes.backends, run.notes.files, run.notes.matrix or 0
        self._opening = to_line("resumed", self._manifest.started)
        for result in self.results():
            self.tally.add(result, 1)
            self._results += 1
            self.earlier += not result.subject
            self._once.update([result.key] if result.subject else [])
        self.earlier_failures = self.tally.failing_gate

    def results(self) -> Iterator[Result]:
        """All that the run holds, as today's baseline sees them."""
        for place, stored in groupby(Run(self.folder).results(), lambda result: result.place):
            gate = self._gate(place.target)  # a line holds all that one item has of one case
            fresh = [gate.review(result._replace(accepted=Acceptance.NONE, was=None)) for result in stored]
            yield from gate.review_graphs(fresh)

    def append(self, lines: str) -> None:
        text = self._opening + "".join(map(self._take, lines.splitlines(keepends=True)))
        self._opening = ""
        self._writer.append(text)

    def _take(self, line: str) -> str:
        """Count a line in. Returns what is to be written for it."""
        ((kind, content),) = json.loads(line).items()
        if kind == "results":
            return self._take_results(line, content)
        if kind in ("backend", "files", "matrix", "planned"):
            if line in self._once:
                return ""
            self._once.add(line)
        if kind == "backend":
            self.backends[content["name"]] = BackendRecord(**content)
        elif kind == "files":
            self._files |= content
        elif kind == "matrix":
            self._matrix = content
        elif kind == "lost":
            self.has_lost = True
        elif kind == "planned":
            self.planned = content
            return to_line(kind, content + self.earlier)
        return line

    def _take_results(self, line: str, content: object) -> str:
        counts = list(sampled(content))
        if any(result.subject for result, _ in counts):  # two items of a case can have the same twin
            results = [result for result in decode(content) if result.key not in self._once]
            self._once.update(result.key for result in results if result.subject)
            line, counts = encode(results), [(result, 1) for result in results]
        for result, count in counts:
            self.tally.add(result, count)
            self._results += count
            self.done += 0 if result.subject else count
        return line

    @property
    def unrecorded(self) -> list[str]:
        """The targets for which no section of a record speaks."""
        return sorted({target for _, target in self.tally.counts if not self._gate(target).section})

    def stale(self) -> dict[str, str]:
        """Entries that no record holds, and that no longer fail. Only a run of all their cells can tell."""
        if not self._baseline.entries or self.done + self.earlier != self._matrix:
            return {}
        gates = {target: self._gate(target) for _, target in self.tally.counts}
        return stale_entries(gates, self._scope, Run(self.folder).results())

    @property
    def _scope(self) -> Scope:
        return Scope(self._manifest, self._baseline.home, self.backends.values(), self._files)

    def _gate(self, target: str) -> Gate:
        if target not in self._gates:
            self._gates[target] = Gate(
                self._baseline, target, self.backends[target.partition(":")[0]], self._scope
            )
        return self._gates[target]

    def close(self, complete: bool | None) -> None:
        """`complete` says that nothing has stopped it short, or with None that it cannot be written to."""
        untouched = self._opening and (not complete or Run(self.folder).notes.complete)
        try:
            if complete is not None and not untouched:
                self._writer.append(to_line("total", self._results) + to_line("end", complete))
        finally:
            self._writer.close()
