"""What a run's tier and selection include, so that a cell without a result can be told from one left out."""

import os
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path

from ..adapters import BUILT_IN as BUILT_IN_BACKENDS
from ..matrix.case import Tier
from ..matrix.files import BUILT_IN, renamed
from ..query import FEATURE, TARGET_KEYS, Facts, Query
from .record import SAMPLE
from .result import EXTRA, Place
from .run import BackendRecord, Manifest


class Scope:
    """Case files are named as they are from `home`, so that it does not matter where a run was started."""

    def __init__(
        self, manifest: Manifest, home: Path, backends: Iterable[BackendRecord], read: Iterable[str]
    ) -> None:
        """`read` are the case files that the run has read, as its ids name them."""
        self.manifest, self._selection, self._home = manifest, manifest.selection, home
        self.backends = {backend.name: backend for backend in backends}
        self.where = Query.parse(self._selection["where"])
        self.name = cache(lambda shown: renamed(shown, manifest.root, home))
        self.read = set(map(self.name, read))
        self._paths = [
            (self.name(path), name) for path, _, name in (p.partition("::") for p in self._selection["paths"])
        ]

    def has_target(self, target: str) -> bool:
        backend, _, mode = target.partition(":")
        request, modes = self.manifest.request, self._selection["modes"]
        # Without a name, a built-in backend that has gone missing would leave the run unnoticed.
        unnamed = () if request.backends or request.adapter_files else BUILT_IN_BACKENDS
        facts = {"backend": backend, "mode": mode, "target": target}
        return (
            (backend in self.backends or backend in unnamed)
            and (not modes or mode in modes or target in modes)
            and self.where.only(TARGET_KEYS).matches(facts)
        )

    def offers(self, target: str) -> bool:
        """The adapter still has this mode."""
        backend, _, mode = target.partition(":")
        return backend in self.backends and mode in self.backends[backend].modes

    def has_case(self, file: str, case: str, op: str) -> bool:
        """A file that exists and was not read has been left out by the user, or by pytest's settings."""
        return (
            (file in self.read or not self.exists(file))
            and any(self._lies_in(file, path) and name in ("", case) for path, name in self._paths)
            and self.where.only(["op", "case"]).matches({"op": op, "case": case})
        )

    def exists(self, file: str) -> bool:
        return (self._home / file if file.startswith(".") else BUILT_IN / file.partition("/")[2]).exists()

    def _lies_in(self, file: str, path: str) -> bool:
        inside = os.path.relpath(self._home / file, self._home / path).partition("/")[0] != ".."
        return inside and file.startswith(".") == path.startswith(".")

    def has_cell(self, target: str, axes: Facts, tier: str) -> bool:
        """Features are known only of cells that were drawn, so a selection by them is sure of none."""
        deep, offered = self.manifest.tier == Tier.NIGHTLY, self.offers(target)
        # Nor does the record have the axes of a sampled cell.
        if offered and (FEATURE in self._cells.keys or (SAMPLE in axes and self._cells.keys - {"case"})):
            return False
        beyond_cover = not offered or (deep and self._selection["exhaustive"])
        within = {Tier.NIGHTLY: deep, EXTRA: beyond_cover}.get(tier, True)
        return within and self._cells.without([FEATURE, "case"]).matches(axes)

    @cached_property
    def _cells(self) -> Query:
        return self.where.without([*TARGET_KEYS, "op"])

    def has_all_of(self, condition: Query) -> bool:
        """Within its files, it leaves out no cell that matches."""
        return not any(name for _, name in self._paths) and set(self._cells.terms) <= set(condition.terms)

    def keeps_graphs(self, place: Place) -> bool:
        """Its shared graphs there are those of a run that selects all."""
        return self._keeps_items and place.tier != EXTRA

    @cached_property
    def _keeps_items(self) -> bool:
        return self.has_all_of(Query()) and not any(
            map(self._selection.get, ("keyword", "per_cell", "no_batching"))
        )
