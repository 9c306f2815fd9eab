"""Several runs as one: shards, backends, machines and versions."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..errors import counted
from ..query import to_text
from .result import Place, Result
from .run import BackendRecord, Run

_INCIDENTAL = (
    "paths",
    "per_cell",
    "no_batching",
)  # shards that differ in these are still meant to go together


@dataclass(frozen=True)
class MergedRun:
    """A run, and what its backends are called beside those of the other runs."""

    run: Run
    names: dict[str, str]


@dataclass(frozen=True)
class Merged:
    sources: list[MergedRun]
    backends: dict[str, BackendRecord]
    results: list[Result]
    warnings: list[str]  # why it is not the whole picture

    @cached_property
    def targets(self) -> list[str]:
        """In the order of the adapters' own modes, which starts with the plainest."""
        present = {result.place.target for result in self.results}
        declared = (f"{name}:{mode}" for name, record in self.backends.items() for mode in record.modes)
        return [target for target in declared if target in present]


def merge(runs: Sequence[Run]) -> Merged:
    """Where runs share a cell and target, a failure outweighs a pass, and otherwise the later run wins."""
    sources = [
        MergedRun(run, {name: _name(record, runs) for name, record in run.notes.backends.items()})
        for run in runs
    ]
    cells: dict[tuple[str, str, str], dict[object, Result]] = defaultdict(dict)
    for source in sources:
        place: Place | None = None
        for result in source.run.results():
            if result.place is not place:
                place = renamed = result.place
                if (name := source.names[place.backend]) != place.backend:
                    renamed = replace(place, target=f"{name}:{place.mode}")
                mine = cells[renamed.target, place.file, place.case]
            other = mine.get(key := (result.label, result.subject) if result.subject else result.label)
            if not other or result.judgement.failing or not other.judgement.failing:
                mine[key] = result if renamed is place else result._replace(place=renamed)
    backends = {s.names[name]: record for s in sources for name, record in s.run.notes.backends.items()}
    return Merged(
        sources, backends, [r for mine in cells.values() for r in mine.values()], list(_warnings(runs))
    )


def _name(record: BackendRecord, runs: Sequence[Run]) -> str:
    """The backend's name, with whatever sets it apart from its namesakes in other runs."""
    others = [run.notes.backends[record.name] for run in runs if record.name in run.notes.backends]
    marks = [record.version or ""] * any(other.version != record.version for other in others)
    for key, value in record.settings.items():
        if any(other.settings.get(key, value) != value for other in others):
            marks.append(f"{key}={to_text(value)}")
    return "@".join([record.name, *marks]).replace(":", "_")


def families(runs: Sequence[Run]) -> list[list[Run]]:
    """The shards of one selection are a family, and a run that is no shard is one by itself."""
    found = defaultdict(list)
    for run in runs:
        manifest, family = run.manifest, str(id(run))
        if manifest.shard:
            selection = {key: value for key, value in manifest.selection.items() if key not in _INCIDENTAL}
            what = _backends(run), manifest.request.device, manifest.request.options
            family = json.dumps([what, manifest.seed, manifest.tier, selection, manifest.shard[1]])
        found[family].append(run)
    return list(found.values())


def is_whole(family: Sequence[Run]) -> bool:
    """Together, they have a result for every cell of their selection."""
    if (matrix := family[0].notes.matrix) is not None:
        return _cells(family) == matrix
    filtered = any(run.manifest.selection["keyword"] or run.manifest.selection["markers"] for run in family)
    return not (filtered or _missing_shards(family)) and all(run.notes.complete for run in family)


def _cells(family: Sequence[Run]) -> int:
    return len({result.key for run in family for result in run.results() if not result.subject})


def _backends(run: Run) -> str:
    records = sorted(
        f"{record.name} {record.version or ''}".strip() for record in run.notes.backends.values()
    )
    return ", ".join(records or run.manifest.request.backends)


def _missing_shards(family: Sequence[Run]) -> list[str]:
    shards = [run.manifest.shard or (1, 1) for run in family]
    return [
        f"{index}/{shards[0][1]}"
        for index in range(1, shards[0][1] + 1)
        if (index, shards[0][1]) not in shards
    ]


def _warnings(runs: Sequence[Run]) -> Iterator[str]:
    for run in runs:
        name = run.folder.resolve().name
        if not run.notes.complete:
            yield f"The run {name} is incomplete: some of its cells have no verdict."
        if faults := run.notes.faults:
            yield f"The run {name} had faults of a case or adapter. The first: {faults[0]}"
    for family in families(runs):
        first = family[0]
        filtered = first.manifest.selection["keyword"] or first.manifest.selection["markers"]
        if missing := _missing_shards(family):
            yield f"Shard {', '.join(missing)} is missing for {_backends(first)}."
        elif len(family) > 1 and not filtered and (lacking := _lacking(family)) > 0:
            yield (
                f"The shards for {_backends(first)} lack {counted(lacking, 'cell')}: they were not all "
                "made with the same case files and options, such as --per-cell."
            )


def _lacking(family: Sequence[Run]) -> int:
    """The cells that no shard has, though each shard is complete."""
    complete = all(run.notes.complete for run in family)
    return max(run.notes.matrix or 0 for run in family) - _cells(family) if complete else 0
