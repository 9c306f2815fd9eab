"""`opconform baseline`: brings a baseline's entries and its record up to date with runs."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ..catalog import load_catalog
from ..errors import counted
from ..matrix.axes import defaults_of
from ..results.absences import lost_cells
from ..results.baseline import Baseline, load_baseline
from ..results.entries import Entry
from ..results.gate import Gate
from ..results.record import Recorded, Section, key_of, record_text
from ..results.result import EXTRA, Subject
from ..results.run import Run, write_atomically
from .accepted import Accepted, accepted_in
from .editing import BaselineFiles
from .explaining import explain
from .revising import Reviser


def update_baseline(path: Path, runs: Sequence[Run], reason: str | None) -> list[str]:
    """Returns a line for each change. Where runs share a cell, the last one counts. Raises InputError."""
    ops = {
        binding["op"]
        for run in runs
        for backend in run.notes.backends.values()
        for binding in backend.bindings
    }
    baseline = load_baseline(path, load_catalog(), updating=ops)
    accepted = list(accepted_in(runs, baseline))
    reviser = Reviser(baseline, accepted, files := BaselineFiles())
    changes = [line for entry in baseline.entries for line in reviser.revise(entry)]
    changes += explain(baseline, accepted, files, reason)
    reviser.unwatch()
    revised = replace(baseline, entries=_revised_entries(baseline, files, ops))
    before = {file: record_text(sections) for file, sections in baseline.records.items()}
    for one in accepted:
        changes += _record(one, baseline, revised)
    baseline.home.mkdir(parents=True, exist_ok=True)
    for file, sections in baseline.records.items():  # first, as a baseline must never name a missing one
        record = baseline.record_files.setdefault(file, file.with_suffix(".record"))
        if (text := record_text(sections)) != before.get(file):
            write_atomically(record, text)
    for file in {*files, *map(baseline.file_for, (one.backend.name for one in accepted if one.results))}:
        edited, named = files[file], baseline.record_files.get(file)
        if (text := edited.text(named.name if named else None)) != edited.original:
            write_atomically(file, text)
    return changes


def _revised_entries(baseline: Baseline, files: BaselineFiles, ops: set[str]) -> list[Entry]:
    """Read back from the edited text, so that nothing is written that cannot be read."""
    entries = [entry for entry in baseline.entries if entry.spot.path not in files]
    ops = ops.union(*(entry.ops for entry in baseline.entries))
    with tempfile.TemporaryDirectory() as folder:
        for file, edited in files.items():
            write_atomically(draft := Path(folder, file.name), edited.text(None))
            entries += load_baseline(draft, load_catalog(), updating=ops).entries
    return entries


def _record(one: Accepted, baseline: Baseline, revised: Baseline) -> Iterator[str]:
    backend, seed = one.backend, one.scope.manifest.seed
    gate, changed, added = Gate(revised, one.target, backend, one.scope), 0, 0
    if not (section := baseline.section(one.target, backend, seed)):
        section = Section(one.target, backend.changed, seed, backend.version)
        baseline.records.setdefault(baseline.file_for(backend.name), []).extend(
            [section] if one.results else []
        )
    for case, results in one.by_case.items():
        was = section.cells(case)
        cells = dict(was)
        for result in sorted(results, key=lambda result: result.subject):  # a cell before its graph
            key, tier = key_of(result.label, result.subject is Subject.GRAPH), result.place.tier
            if result.subject is Subject.CELL and one.scope.keeps_graphs:
                cells.pop(key_of(result.label, in_graph=True), None)
            if result.subject is Subject.CELL or (result.subject is Subject.GRAPH and one.scope.keeps_graphs):
                cells[key] = Recorded(
                    was[key].tier if tier == EXTRA and key in was else tier, gate.settled(result)
                )
        if cells != was:
            added += len(cells.keys() - was.keys())
            changed += sum(cells.get(key) != recorded for key, recorded in was.items())
            section.store(case, cells)
    counts = {"new": added, "changed": changed, "gone": _forget(one, baseline, section)}
    if said := ", ".join(f"{count:,} {word}" for word, count in counts.items() if count):
        yield f"recorded {counted(sum(counts.values()), 'cell')} of {one.target}: {said}"
    if one.results and section.version != backend.version:
        yield f"the record of {one.target} is now of version {backend.version}, and was of {section.version}"
        section.version = backend.version


def _forget(one: Accepted, baseline: Baseline, current: Section) -> int:
    """Take the cells that no longer run out of the record, under every seed. Returns how many they are."""
    offered = one.scope.offers(one.target)
    if offered and not one.whole:
        return 0
    defaults = {name: defaults_of(op) for name, op in load_catalog().items()}
    defaults |= {op: dict(results[0].place.defaults) for op, results in one.by_op.items()}
    gone = set()
    for section in baseline.sections(one.target):
        if not offered or section.options == current.options:
            for case, keys in list(
                lost_cells(section, one.scope, lambda _, case: one.keys.get(case, ()), defaults)
            ):
                dropped = {*keys, *(key_of(key or "default", in_graph=True) for key in keys)}
                section.store(
                    case, {key: cell for key, cell in section.cells(case).items() if key not in dropped}
                )
                gone |= {(case, key) for key in keys}
    return len(gone)
