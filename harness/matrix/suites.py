"""The cases of a file as they are written, with those of the suites that it uses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cachetools import LRUCache, cached
from pydantic import ValidationError

from .. import limits
from ..errors import InputError, unknown
from .document import Document, Location, read_document
from .files import suites_for
from .schema import FileEntry, explain, listed

Report = Callable[[str], None]


class Spot(NamedTuple):
    document: Document
    shown: str
    location: Location

    def at(self, *steps: str | int) -> str:
        return f"{self.shown}:{self.document.line([*self.location, *steps])}"


@dataclass
class Written:
    """A case. One with the name of a suite's case changes the keys and axes that it gives."""

    entry: Any
    spot: Spot  # of its last part
    spots: dict[Location, Spot] = field(default_factory=dict)  # of the keys and axes from other parts

    def at(self, location: Location) -> str:
        spot = self.spots.get(tuple(location[:2])) or self.spots.get(tuple(location[:1])) or self.spot
        return spot.at(*location)

    def is_shared(self, *location: str) -> bool:
        """It comes from a suite, and so may be about axes that this op lacks."""
        return self.spots.get(location, self.spot).document is not self.spot.document


def written_cases(spot: Spot, path: Path, report: Report, users: tuple[Path, ...] = ()) -> list[Written]:
    """`users` are the files through which this one is used."""
    if not isinstance(top := spot.document.data, dict):
        report(f"{spot.at()}: a case file is a mapping with a list under `cases`")
        return []
    top = _lowered(top)
    try:
        file = FileEntry.model_validate(spot.document.data)
    except ValidationError as error:
        for detail in error.errors():
            report(f"{spot.at(*detail['loc'])}: {explain(detail, FileEntry)}")
        file = FileEntry.model_validate({})
    if not top.keys() & {"cases", "use"}:
        report(f"{spot.at()}: `cases` is missing")
    if file.matrix and not file.use:
        report(
            f"{spot.at('matrix')}: a `matrix` atop a file is for the cases of its suites, and it uses none"
        )
    shared = {_name(case.entry): case for case in _used(file, spot, path, report, (*users, path.resolve()))}
    for at, name in enumerate(file.without):
        if not shared.pop(name, None):
            report(f"{spot.at('without', at)}: {unknown('case of its suites', name, shared)}")
    for case in shared.values():
        if isinstance(case.entry, dict) and isinstance(matrix := case.entry.get("matrix", {}), dict):
            case.entry = case.entry | {"matrix": file.matrix | matrix}
            case.spots |= {("matrix", axis): spot for axis in file.matrix.keys() - matrix.keys()}
    own, unchanged = [], set(shared)
    for position, entry in enumerate(top["cases"] if isinstance(top.get("cases"), list) else []):
        case = Written(entry, spot._replace(location=("cases", position)))
        if (name := _name(entry)) in unchanged:
            unchanged.remove(name)
            shared[name] = _changed(shared[name], case)
        else:
            own.append(case)
    return [*shared.values(), *own]


def _used(
    file: FileEntry, spot: Spot, path: Path, report: Report, users: tuple[Path, ...]
) -> Iterator[Written]:
    seen: dict[str, str] = {}
    for at, name in enumerate(file.use):
        suites = suites_for(path)
        if not (found := suites.get(name.strip().lower())):
            report(f"{spot.at('use', at)}: {unknown('suite', name, suites)}")
        elif found.resolve() in users or len(users) > limits.SUITE_DEPTH:
            report(f"{spot.at('use', at)}: the suite {name} uses itself, or is nested too deeply")
        else:
            shown = f"suites/{found.name}"
            try:
                cases = written_cases(Spot(_document(found, shown), shown, ()), found, report, users)
            except InputError as error:
                report(str(error))
                continue
            names = set[str]()
            for case in cases:
                if _name(case.entry) in names:
                    report(f"{case.spot.at('name')}: the suite has two cases called {_name(case.entry)!r}")
                names.add(_name(case.entry))
                if (other := seen.setdefault(_name(case.entry), name)) != name:
                    report(f"{spot.at('use', at)}: {other} and {name} both have a case {_name(case.entry)!r}")
                yield _shared(case, spot._replace(location=("use", at)))


@cached(LRUCache(64), key=lambda path, shown: (path, path.stat().st_mtime_ns))
def _document(path: Path, shown: str) -> Document:
    return read_document(path, shown)


def _shared(case: Written, used_at: Spot) -> Written:
    if not isinstance(case.entry, dict):
        return case
    entry = _lowered(case.entry)
    spots: dict[Location, Spot] = {(key,): case.spot for key in entry}
    if isinstance(entry.get("matrix"), dict):
        entry["matrix"] = _lowered(entry["matrix"])
        spots |= {("matrix", axis): case.spot for axis in entry["matrix"]}
    if "exclude" in entry:
        entry["exclude"] = listed(entry["exclude"])
    return Written(entry, used_at, spots | case.spots)


def _changed(case: Written, changes: Written) -> Written:
    given = _lowered(changes.entry)
    replaced = {(key,) for key in given}
    if isinstance(axes := given.get("matrix"), dict) and isinstance(case.entry.get("matrix"), dict):
        given["matrix"] = case.entry["matrix"] | _lowered(axes)
        replaced |= {("matrix", axis) for axis in _lowered(axes)}  # type: ignore[misc]
    spots = {location: spot for location, spot in case.spots.items() if location not in replaced}
    return Written(case.entry | given, changes.spot, spots)


def _lowered(mapping: dict[Any, Any]) -> dict[str, Any]:
    return {str(key).lower(): value for key, value in mapping.items()}


def _name(entry: Any) -> str:
    return str(_lowered(entry).get("name")) if isinstance(entry, dict) else ""
