"""Several runs as one: shards, backends, machines and versions."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..query import to_text
from .result import Place, Result
from .run import BackendRecord, Run


@dataclass(frozen=True)
class Source:
    """A run, and what its backends are called beside those of the other runs."""

    run: Run
    names: dict[str, str]


@dataclass(frozen=True)
class Merged:
    sources: list[Source]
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
        Source(run, {name: _name(record, runs) for name, record in run.notes.backends.items()})
        for run in runs
    ]
    cells: dict[tuple[str, str, str], dict[str, Result]] = defaultdict(dict)
    for source in sources:
        place: Place | None = None
        for result in source.run.results():
            if result.place is not place:
                place = renamed = result.place
                if (name := source.names[place.backend]) != place.backend:
                    renamed = replace(place, target=f"{name}:{place.mode}")
                mine = cells[renamed.target, place.file, place.case]
            other = mine.get(result.label)
            if not other or result.judgement.failing or not other.judgement.failing:
                mine[result.label] = result if renamed is place else result._replace(place=renamed)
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


def _warnings(runs: Sequence[Run]) -> Iterator[str]:
    shards: dict[tuple[str, int], set[int]] = defaultdict(set)
    for run in runs:
        manifest, name = run.manifest, run.folder.resolve().name
        if not run.notes.complete:
            yield f"The run {name} is incomplete: some of its cells have no verdict."
        if faults := run.notes.faults:
            yield f"The run {name} had faults of a case or adapter. The first: {faults[0]}"
        if manifest.shard:
            records = sorted(
                f"{record.name} {record.version or ''}".strip() for record in run.notes.backends.values()
            )
            what = ", ".join(records or manifest.request.backends)
            selection = {key: value for key, value in manifest.selection.items() if key != "paths"}
            family = json.dumps([what, manifest.seed, manifest.tier, selection, manifest.request.options])
            shards[family, manifest.shard[1]].add(manifest.shard[0])
    for (family, count), present in shards.items():
        if missing := [f"{index}/{count}" for index in range(1, count + 1) if index not in present]:
            yield f"Shard {', '.join(missing)} is missing for {json.loads(family)[0]}."
