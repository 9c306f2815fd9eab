"""The side of the plugin that collects and runs cells: the pytest process, or each xdist worker."""

import gc
import os
from collections import defaultdict
from collections.abc import Generator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from ..engine.session import Session
from ..engine.settings import Settings
from ..errors import InputError
from ..execution.backends import Backends
from ..matrix.files import files_in, has_cases_key, is_json, is_yaml, located, shown_as
from ..results.baseline import Baseline
from ..results.lines import to_line
from ..results.run import Manifest
from .items import CellsItem, LostCells

_GARBAGE = (
    2_000_000  # new objects between collections. Trials hold no cycles, and thousands are alive at once.
)
PAYLOAD = "opconform_lines"  # the attribute of a test report that carries lines of the run


class Collection:
    def __init__(
        self,
        config: pytest.Config,
        settings: Settings,
        manifest: Manifest,
        baseline: Baseline,
        backends: Backends | None,
    ) -> None:
        self._config, self._settings, self._manifest, self._baseline = config, settings, manifest, baseline
        self._backends = backends
        self._named: dict[Path, list[str]] = defaultdict(list)  # what follows `::`, where "" is all the file
        self._in_folders: set[Path] = set()  # the case files in the folders that were named
        self._explained: set[object] = set()
        self._unsent: list[str] = []  # lines that go with the next report

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self) -> None:
        """Take cells and cases out of node ids, which only the planner can resolve."""
        arguments = []
        for argument in self._config.args:
            written, _, name = argument.partition("::")
            path = Path(os.path.abspath(located(written)))
            if path.is_dir():
                self._in_folders.update(files_in(path))
                argument = str(path)
            elif path.is_file() and (is_yaml(path) or is_json(path) or self._settings.standalone):
                self._named[path].append(name)
                argument = str(path)
            arguments.append(argument)
        self._config.args = list(dict.fromkeys(arguments))

    @cached_property
    def _ways(self) -> set[Path]:
        files = (*self._in_folders, *self._named)
        return {*files, *(folder for file in files for folder in file.parents)}

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """`opconform run` has pytest walk to the files that `list` and `check` see, and nowhere else."""
        return True if self._settings.standalone and collection_path not in self._ways else None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "CaseFile | None":
        shown = shown_as(file_path, self._settings.root)
        # A project's other YAML is none of our business, but a broken case file must not go unnoticed.
        whole = file_path in self._in_folders and (
            self._settings.standalone or "cases" in Path(shown).parts[:-1] or has_cases_key(file_path)
        )
        if not whole and file_path not in self._named:
            return None
        names = [] if whole or "" in self._named[file_path] else self._named[file_path]
        return CaseFile.from_parent(parent, path=file_path, nodeid=shown, collection=self, names=names)

    @cached_property
    def session(self) -> Session | None:
        """None if the backends cannot be had, which is one error of its own, and of no case file."""
        gc.set_threshold(_GARBAGE)
        try:
            if not self._backends:
                self._backends = Backends(self._settings.request)
                self._config.add_cleanup(self._backends.close)
            return Session(self._settings, self._manifest, self._baseline, self._backends)
        except InputError as error:
            self._config.hook.pytest_collectreport(
                report=pytest.CollectReport("backends", "failed", str(error), [])
            )
            return None

    def items_of(self, file: "CaseFile", names: list[str]) -> list[CellsItem]:
        if not (session := self.session):
            return []
        # The node id is given as text, or pytest would not know the brackets again under --lf.
        shared = {"run": session, "explained": self._explained}
        return [
            CellsItem.from_parent(file, name=g.name, nodeid=f"{file.nodeid}::{g.name}", group=g, **shared)
            for g in session.groups(file.path, file.nodeid, names)
        ]

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        run: Session | None = vars(self).get("session")
        if run and not self._config.option.collectonly and (lost := run.lost()):
            items.append(LostCells.from_parent(session, name="cells", nodeid="gate::cells", lost=lost))

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if not (run := vars(self).get("session")):
            return
        planned = sum(len(item.group.cells) for item in session.items if isinstance(item, CellsItem))
        self._unsent += [*run.notes(), to_line("planned", planned)]
        gc.freeze()  # or every full collection would walk all the cells again
        if reporter := self._config.pluginmanager.get_plugin("terminalreporter"):
            for line in run.selector.misspellings():
                reporter.write_line(f"--where: {line}", yellow=True)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> None:
        if isinstance(item, CellsItem):
            item.following = nextitem if isinstance(nextitem, CellsItem) else None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, CellsItem | LostCells) and call.when == "call":
            setattr(report, PAYLOAD, "".join([*self._unsent, item.take_lines()]))
            self._unsent.clear()
        return report

    def pytest_sessionfinish(self) -> None:
        if self._settings.standalone:  # the process is about to end, so collecting would only take time
            gc.freeze()


class CaseFile(pytest.File):
    def __init__(self, *, collection: Collection, names: list[str], **node: Any) -> None:
        super().__init__(**node)
        self._collection, self._names = collection, names

    def collect(self) -> list[CellsItem]:
        try:
            return self._collection.items_of(self, self._names)
        except InputError as error:
            raise self.CollectError(str(error)) from None
