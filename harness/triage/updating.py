"""`opconform baseline`: brings a baseline's entries and its record up to date with runs."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ..catalog import load_catalog
from ..errors import counted
from ..judge.verdict import PASS
from ..matrix.axes import defaults_of
from ..query import Query
from ..results.absences import lost_cells
from ..results.baseline import Baseline, load_baseline
from ..results.entries import Entry
from ..results.gate import Gate
from ..results.record import IN_GRAPH, SPLIT, Cells, Recorded, Section, key_of, record_text
from ..results.result import EXTRA, Result, Subject
from ..results.run import Run, write_atomically
from ..results.scope import Scope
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
    before = {file: record_text(sections) for file, sections in baseline.records.items()}
    accepted = list(accepted_in(runs, baseline))
    reviser = Reviser(baseline, accepted, files := BaselineFiles())
    changes = [line for entry in baseline.entries for line in reviser.revise(entry)]
    changes += explain(baseline, accepted, files, reason)
    reviser.unwatch()
    revised = replace(baseline, entries=_revised_entries(baseline, files, ops))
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
    section, gate = _section_for(one, baseline), Gate(revised, one.target, one.backend, one.scope)
    if section.version != one.backend.version:
        yield f"the record of {one.target} moves from version {section.version} to {one.backend.version}"
        section.version = one.backend.version
    added = changed = 0
    for case, results in one.by_case.items():
        was = section.cells(case)
        if (cells := _with_results(was, results, gate, one.scope)) != was:
            added += len(cells.keys() - was.keys())
            changed += sum(cells.get(key) != recorded for key, recorded in was.items())
            section.store(case, cells)
    counts = {"new": added, "changed": changed, "gone": _forget(one, baseline)}
    if said := ", ".join(f"{count:,} {word}" for word, count in counts.items() if count):
        yield f"recorded {counted(sum(counts.values()), 'cell')} of {one.target}: {said}"


def _section_for(one: Accepted, baseline: Baseline) -> Section:
    """The one to write to. An earlier version's is taken over if it has all run again, or else copied."""
    backend, seed = one.backend, one.scope.manifest.seed
    found = baseline.section(one.target, backend, seed)
    if found and (
        found.version == backend.version
        or (
            one.results
            and one.whole
            and one.scope.has_all_of(Query())
            and found.cases.keys() <= one.by_case.keys()
        )
    ):
        return found
    section = Section(one.target, backend.changed, seed, backend.version, dict(found.cases if found else {}))
    if one.results:
        baseline.records.setdefault(baseline.file_for(backend.name), []).insert(0, section)
    return section


def _with_results(was: Cells, results: Sequence[Result], gate: Gate, scope: Scope) -> Cells:
    cells, whole = dict(was), scope.keeps_graphs(results[0].place)
    for result in sorted(results, key=lambda result: result.subject):  # a cell before its graph
        key, tier = (
            key_of(result.label, result.place.sampled, result.subject is Subject.GRAPH),
            result.place.tier,
        )
        if result.subject is Subject.CELL and whole:
            cells.pop(key_of(result.label, result.place.sampled, in_graph=True), None)
            cells.pop(SPLIT, None)
        if result.subject is Subject.CELL or (result.subject is Subject.GRAPH and whole):
            cells[key] = Recorded(
                was[key].tier if tier == EXTRA and key in was else tier, gate.settled(result)
            )
        elif result.subject is Subject.GRAPH and not any(IN_GRAPH in other for other in was):
            cells[SPLIT] = Recorded(tier, PASS)
    return cells


def _forget(one: Accepted, baseline: Baseline) -> int:
    """Take the cells that no longer run out of the record, under every seed. Returns how many they are."""
    offered, gone = one.scope.offers(one.target), set()
    defaults = {name: defaults_of(op) for name, op in load_catalog().items()}
    defaults |= {op: dict(results[0].place.defaults) for op, results in one.by_op.items()}
    for section in baseline.sections(one.target):
        if offered and section is not baseline.section(one.target, one.backend, section.seed):
            continue
        lost = {case: keys for (target, case), keys in one.lost.items() if target == one.target}
        if one.whole or not offered:
            found = lost_cells(section, one.scope, lambda _, case: one.keys.get(case, ()), defaults)
            lost = {case: set(keys) for case, keys in found}
        for case, keys in lost.items():
            cells = section.cells(case)
            dropped = {*keys, *(key_of(key or "default", in_graph=True) for key in keys)}
            section.store(case, {key: cell for key, cell in cells.items() if key not in dropped})
            gone |= {(case, key) for key in keys if key in cells}
    return len(gone)
