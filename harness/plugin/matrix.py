"""The side of the plugin that collects and runs cells: the pytest process, or each xdist worker."""

import gc
import os
import re
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

import pytest

from ..errors import InputError
from ..execution.backends import Backends
from ..inputs.source import Source
from ..inputs.trial import Trial
from ..inputs.vetting import vetted_cases
from ..judge.examiner import Examiner
from ..judge.target import Target, targets_of
from ..judge.verdict import Judgement
from ..matrix.case import Case, Tier
from ..matrix.files import is_built_in, is_yaml, located, shown_as
from ..results.baseline import Baseline
from ..results.gate import Gate
from ..results.records import to_line
from ..results.run import BackendRecord, Run
from .items import CellsItem
from .planning import Group, Planner
from .selector import Selector
from .settings import Settings

_GARBAGE = 200_000  # new objects between collections. Trials hold no cycles, and thousands are alive at once.
_VETTED = 2**20  # elements of a case. The rest are drawn only once, and a problem shows when they run.
PAYLOAD = "opconform_lines"  # the attribute of a test report that carries lines of the run


class Matrix:
    def __init__(
        self, config: pytest.Config, settings: Settings, baseline: Baseline, backends: Backends | None
    ) -> None:
        self.config, self.settings, self._baseline = config, settings, baseline
        self.source = Source(settings.seed)
        self._selector = Selector(settings.where, self.source)
        self._backends, self._collecting = backends, False
        self._found: dict[Path, str] = {}  # the files that pytest has found, and their names in ids
        self._read: dict[Path, list[Case]] = {}
        self._examiners: dict[Target, Examiner] = {}
        self._gates: dict[Target, Gate] = {}
        self._wanted: dict[Path, list[str]] = defaultdict(list)
        self._unsent: list[str] = []  # lines that go with the next report
        self._broken = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        """Take cells and cases out of node ids, which only the planner can resolve."""
        arguments, whole = [], set[Path]()
        for argument in self.config.args:
            written, _, name = argument.partition("::")
            path = located(written)
            if path.is_file() and (is_yaml(path) or self.settings.standalone):
                self._wanted[_key(path)].append(name)
                if not name:
                    whole.add(_key(path))
                argument = str(path)
            arguments.append(str(path) if path.is_dir() else argument)
        self._wanted.update({path: [] for path in whole})
        self.config.args = list(dict.fromkeys(arguments))

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "CaseFile | None":
        if _key(file_path) not in self._wanted and not (is_yaml(file_path) and self._holds_cases(file_path)):
            return None
        nodeid = self._found[file_path] = shown_as(file_path, self.config.invocation_params.dir)
        return CaseFile.from_parent(parent, path=file_path, nodeid=nodeid, matrix=self)

    def _holds_cases(self, path: Path) -> bool:
        """A project's other YAML is none of our business, but a broken case file must not go unnoticed."""
        if (
            self.settings.standalone
            or "cases" in Path(shown_as(path, self.config.invocation_params.dir)).parts[:-1]
        ):
            return True
        with open(path, "rb") as file:
            return bool(re.search(rb"(?im)^\W*cases\W?\s*:", file.read(2**20).replace(b"\0", b"")))

    def groups(self, path: Path) -> Iterator[Group]:
        """Raises InputError."""
        if not self._backends:
            self._backends = Backends(self.settings.request)
            self.config.add_cleanup(self._backends.close)
        if not self._collecting:
            self._collecting = True
            gc.set_threshold(_GARBAGE)
            self._read_ahead(self._backends, [path] if self._wanted else list(self._found))
        cases = self._read.pop(path, None) or self._cases(path)
        if self._broken:
            return
        self._broken = True  # if the planner cannot be had, the first file says why
        planner, self._broken = self._planner, False
        for group in planner.groups(cases, self._wanted.get(_key(path), ())):
            cells = (
                [cell for cell in group.cells if (cell.id, group.target.name) not in self._done]
                if self._done
                else group.cells
            )
            if cells:
                yield replace(group, cells=cells)

    def _cases(self, path: Path) -> list[Case]:
        shown = self._found[path]
        return vetted_cases(
            path, shown, self.settings.catalog, self.source, 0 if is_built_in(shown) else _VETTED
        )

    def _read_ahead(self, backends: Backends, paths: list[Path]) -> None:
        """Load files and select their cells for as long as the frameworks take to import."""
        for path in takewhile(lambda _: backends.importing, paths):
            with suppress(Exception):  # it is met again when the file is collected
                self._read[path] = self._cases(path)
                for case in () if self._wanted.get(_key(path)) else self._read[path]:
                    if case.tier in (Tier.PRECOMMIT, self.settings.tier):
                        self._selector.foresee(case)

    @cached_property
    def _planner(self) -> Planner:
        assert self._backends
        backends = self._backends.ready()
        targets = targets_of(backends, self.settings.modes, self.settings.catalog)
        for backend in backends:
            description = backend.description
            keys = ("op", "where", "composed", "source")
            bindings = [{key: getattr(binding, key) for key in keys} for binding in description.bindings]
            modes = [mode.name for mode in description.modes]
            costly = [mode.name for mode in description.modes if mode.cover is not None]
            covered = [] if self.settings.exhaustive else costly
            record = BackendRecord(
                description.name, description.versions, backend.settings, modes, covered, bindings
            )
            if (
                self._resumed
                and self._resumed.notes.backends.get(record.name, record).versions != record.versions
            ):
                raise InputError(
                    f"--resume: the run was made with other versions of {record.name} or its packages"
                )
            self._unsent.append(to_line("backend", asdict(record)))
            for target in (target for target in targets if target.backend is backend):
                self._gates[target] = Gate(self._baseline, target.name, record)
        return Planner(self.settings, targets, self._selector, self.config.option.keyword)

    @cached_property
    def _done(self) -> set[tuple[str, str]]:
        return {
            (result.id, result.place.target) for result in (self._resumed.results() if self._resumed else ())
        }

    @cached_property
    def _resumed(self) -> Run | None:
        return Run(self.settings.report_dir) if self.settings.resume and self.settings.report_dir else None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if not hasattr(self.config, "workerinput"):  # a worker knows only its next item
            for item, following in pairwise(session.items):
                self.pytest_runtest_protocol(item, following)
        planned = sum(len(item.group.cells) for item in session.items if isinstance(item, CellsItem))
        self._unsent.append(to_line("planned", planned))
        if planned:
            gc.freeze()  # or every full collection would walk all the cells again
        reporter = self.config.pluginmanager.get_plugin("terminalreporter")
        if reporter and "_planner" in vars(self):
            for line in self._selector.misspellings():
                reporter.write_line(f"--where: {line}", yellow=True)

    def gate(self, target: Target) -> Gate:
        return self._gates[target]

    def examiner(self, target: Target) -> Examiner:
        if target not in self._examiners:

            def known(trial: Trial, judgement: Judgement) -> bool:
                return self._gates[target].accepts(trial.facts, trial.features, judgement)

            settings = self.settings
            self._examiners[target] = Examiner(
                target, self.source, settings.cell_timeout, settings.share_graphs, known
            )
        return self._examiners[target]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> None:
        if isinstance(item, CellsItem):
            item.following = nextitem if isinstance(nextitem, CellsItem) else None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, CellsItem) and call.when == "call":
            setattr(report, PAYLOAD, "".join([*self._unsent, item.take_lines()]))
            self._unsent.clear()
        return report

    def pytest_sessionfinish(self) -> None:
        if self.settings.standalone:  # the process is about to end, so collecting would only take time
            gc.freeze()


class CaseFile(pytest.File):
    def __init__(self, *, matrix: Matrix, **node: Any) -> None:
        super().__init__(**node)
        self.matrix = matrix

    def collect(self) -> list[CellsItem]:
        try:
            groups = list(self.matrix.groups(self.path))
        except InputError as error:
            raise self.CollectError(str(error)) from None
        # The node id is given as text, or pytest would not know the brackets again under --lf.
        return [
            CellsItem.from_parent(
                self, name=group.name, nodeid=f"{self.nodeid}::{group.name}", group=group, matrix=self.matrix
            )
            for group in groups
        ]


def _key(path: Path) -> Path:
    return Path(os.path.abspath(path))
