"""One process's part in a run: its backends, its plan, and an engine and a gate for each target."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path

from ..catalog import load_catalog
from ..errors import InputError, unknown
from ..execution.backends import CPU, Backend, Backends
from ..execution.pool import Pool
from ..inputs.source import Source
from ..inputs.trial import Trial
from ..inputs.vetting import vetted_cases
from ..judge.attempts import Unstable
from ..judge.target import Target, targets_of
from ..matrix.axes import defaults_of
from ..matrix.files import digest_of, is_built_in
from ..results.absences import follow_renames, lost_cells, sections_for
from ..results.baseline import Baseline
from ..results.gate import Gate
from ..results.lines import to_line
from ..results.record import CaseName, Lost, key_of
from ..results.run import BackendRecord, Manifest, Run
from ..results.scope import Scope
from .loop import Engine
from .planning import Group, Planner
from .resuming import check_backend
from .selector import Selector
from .settings import Settings

_VETTED = 2**20  # elements of a case. The rest are drawn only once, and a problem shows when they run.


class Session:
    def __init__(
        self, settings: Settings, manifest: Manifest, baseline: Baseline, backends: Backends
    ) -> None:
        """Waits for the backends. Raises InputError."""
        self.settings, self._manifest, self._baseline = settings, manifest, baseline
        self._source = Source(settings.seed)
        self.selector = Selector(settings.where, self._source)
        self._resumed = Run(settings.report_dir) if settings.resume and settings.report_dir else None
        self._files: dict[str, str] = {}
        self._records: list[BackendRecord] = []
        self.engines: dict[Target, Engine] = {}
        self.gates: dict[Target, Gate] = {}
        ready = [(b, targets_of(b.description, b.settings, settings.catalog)) for b in backends.ready()]
        chosen = _in_modes([target for _, targets in ready for target in targets], settings.modes)
        for backend, targets in ready:
            self._records.append(record := _record(backend, settings.exhaustive))
            if self._resumed:
                check_backend(self._resumed, record)
            for target in (target for target in targets if target in chosen):
                self._take_on(target, backend, record)
        self.planner = Planner(settings, chosen, self.selector)

    def _take_on(self, target: Target, backend: Backend, record: BackendRecord) -> None:
        self.gates[target] = gate = Gate(self._baseline, target.name, record, self._scope())

        def unstable(trial: Trial, api: str) -> frozenset[Unstable]:
            return gate.instability(trial.facts, trial.features, api)

        self.engines[target] = Engine(
            target,
            Pool(backend, target.mode.name, self.settings.cell_timeout),
            self._source,
            self.settings.share_graphs,
            unstable if any(entry.unstable for entry in gate.entries) else None,
        )

    def _scope(self) -> Scope:
        return Scope(self._manifest, self._baseline.home, self._records, self._files)

    def groups(self, path: Path, shown: str, wanted: Sequence[str]) -> Iterator[Group]:
        """The file's part of this shard, without the cells that a resumed run has. Raises InputError."""
        budget, catalog = 0 if is_built_in(shown) else _VETTED, self.settings.catalog
        if not budget and catalog.get(path.stem) is not load_catalog().get(path.stem):
            return  # its cases are of the built-in op, whose place a user's has taken
        cases = vetted_cases(path, shown, catalog, self._source, budget)
        self._files[shown] = digest_of(path)
        for group in self.planner.groups(cases, wanted):
            if not self._done:
                yield group
            elif cells := [cell for cell in group.cells if (cell.id, group.target.name) not in self._done]:
                yield replace(group, cells=cells)

    @cached_property
    def _done(self) -> set[tuple[str, str]]:
        results = self._resumed.results() if self._resumed else ()
        return {(result.id, result.place.target) for result in results}

    def notes(self) -> list[str]:
        """The lines of the run that describe its backends and its plan."""
        matrix = sum(len(group.cells) for group in self.planner.matrix)
        backends = (to_line("backend", asdict(record)) for record in self._records)
        return [*backends, to_line("files", self._files), to_line("matrix", matrix)]

    def lost(self) -> Lost:
        """The recorded cells that the selection includes, and no shard runs."""
        scope, planned = self._scope(), defaultdict(list)
        for group in self.planner.matrix:
            for cell in group.cells:
                planned[group.target.name, cell.case].append(cell)
        cells = {
            (t, CaseName(scope.name(c.file), c.name, c.op.name)): those for (t, c), those in planned.items()
        }
        defaults = {name: defaults_of(op) for name, op in self.settings.catalog.items()}

        def present(target: str, case: CaseName) -> set[str]:
            return {key_of(cell.label, bool(cell.case.sample)) for cell in cells.get((target, case), ())}

        lost: Lost = defaultdict(set)
        for section in sections_for(self._baseline, scope):
            follow_renames(section, scope, (case for _, case in cells))
            for case, keys in lost_cells(section, scope, present, defaults):
                lost[section.name, case].update(keys)
        return lost


def _record(backend: Backend, exhaustive: bool) -> BackendRecord:
    description, keys = backend.description, ("op", "where", "composed", "source")
    defaults = {**description.options, "device": CPU}
    return BackendRecord(
        description.name,
        description.versions,
        backend.settings,
        [mode.name for mode in description.modes],
        [mode.name for mode in description.modes if mode.cover is not None and not exhaustive],
        [{key: getattr(binding, key) for key in keys} for binding in description.bindings],
        {key: value for key, value in backend.settings.items() if value != defaults[key]},
        description.digest,
    )


def _in_modes(targets: Sequence[Target], modes: Sequence[str]) -> list[Target]:
    """Those named as `mode` or `backend:mode`, or all. Raises InputError."""
    for name in modes:
        if not any(name in (target.name, target.mode.name) for target in targets):
            raise InputError(unknown("mode", name, dict.fromkeys(target.mode.name for target in targets)))
    return [target for target in targets if not modes or target.name in modes or target.mode.name in modes]
