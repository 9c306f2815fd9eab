"""The side of the plugin that receives reports: it has the run written, shows progress, and sums up."""

import os
import secrets
import shlex
from collections.abc import Generator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pytest

from ..engine.log import RunLog
from ..engine.settings import Settings
from ..errors import InputError, counted
from ..judge.verdict import FAILING
from ..reporting.changes import gate_lines
from ..reporting.progress import Progress, on_terminal
from ..results.baseline import Baseline
from ..results.run import Manifest
from .collection import PAYLOAD

RUNS = Path("reports/runs")


class Recorder:
    def __init__(
        self, config: pytest.Config, settings: Settings, manifest: Manifest, baseline: Baseline
    ) -> None:
        self._config, self._settings, self._manifest, self._baseline = config, settings, manifest, baseline
        self._log: RunLog | None = None
        self._session: pytest.Session | None = None
        self._progress: Progress | None = None
        self._stale: dict[str, str] = {}
        self._broken: str | None = None  # why the run cannot be written
        self._uncollected = self._interrupted = self._ended = False

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._session = session
        if self._settings.report_dir and not self._config.option.collectonly:
            try:
                self._open()
            except InputError as error:
                raise pytest.UsageError(str(error)) from None

    def _open(self) -> RunLog:
        if not self._log:
            name = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
            folder = self._settings.report_dir or self._config.invocation_params.dir / RUNS / name
            self._log = RunLog(folder, self._manifest, self._baseline, self._settings.resume)
        return self._log

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._uncollected |= report.failed

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        lines = vars(report).pop(PAYLOAD, "")  # pytest keeps every report until the end
        if not lines or self._broken:
            return
        try:
            (log := self._open()).append(lines)
        except InputError as error:
            assert self._session
            self._broken = self._session.shouldstop = str(error)
            return
        reporter = self._config.pluginmanager.get_plugin("terminalreporter")
        if reporter and self._config.option.verbose <= 0:
            self._progress = self._progress or Progress(
                "cells", lambda line: reporter.write(f"\n{line}\n", flush=True)
            )
            failing = log.tally.failing_gate
            self._progress.update(log.done, log.planned, f" ({failing:,} fail)" if failing else "")

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> Generator[None, Any, Any]:
        """A bar that counts cells takes the place of the letters that count items."""
        status = yield
        return (status[0], "", "") if self._progress and not self._ended and on_terminal() else status

    @property
    def _has_cells(self) -> bool:
        return bool(self._log and (self._log.planned or self._log.earlier))

    @property
    def _no_cell_ran(self) -> bool:
        """A backend or cells were asked for, so a project's other tests must not make the run green."""
        request, settings = self._settings.request, self._settings
        asked = request.backends or request.adapter_files or settings.modes or settings.where.terms
        return bool(asked) and not (self._has_cells or self._config.option.collectonly)

    @property
    def _complete(self) -> bool:
        stopped = self._uncollected or self._interrupted or self._broken
        return bool(self._log and self._log.done == self._log.planned and not stopped)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        """What fails the run as a whole is reported as a failed test, so that JUnit and CI show it."""
        done = yield
        if not (log := self._log) or self._broken:
            return done
        self._stale = log.stale()
        failures = dict(self._stale)
        if log.earlier_failures:
            failures["resumed"] = f"{counted(log.earlier_failures, 'cell')} failed before the run was resumed"
        if self._baseline.records and log.done < log.planned and not session.testsfailed:
            failures["skipped"] = (
                f"no result for {counted(log.planned - log.done, 'cell')}, which pytest skipped"
            )
        session.testscollected += len(failures)
        for name, message in failures.items():
            for when in ("call", "teardown"):
                outcome, text = ("failed", message) if when == "call" else ("passed", None)
                report = pytest.TestReport(f"gate::{name}", ("gate", None, name), {}, outcome, text, when)  # type: ignore[arg-type]
                self._config.hook.pytest_runtest_logreport(report=report)
        return done

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._interrupted = session.exitstatus == pytest.ExitCode.INTERRUPTED
        self._ended = True  # pytest's summary asks for each status again
        if self._progress:
            self._progress.close()
        if self._no_cell_ran and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED
        if not self._log:
            return
        try:
            self._log.close(None if self._broken else self._complete)
        except InputError as error:
            self._broken = str(error)
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and self._log.earlier:
            session.exitstatus = pytest.ExitCode.OK
        if session.exitstatus == pytest.ExitCode.OK and self._broken:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        write = terminalreporter.write_line
        if self._broken:
            write(self._broken, red=True)
        if self._no_cell_ran and not self._uncollected:
            write(
                "no cell ran: check the selection, and name a case file, or `cases` for the built-in ones",
                red=True,
            )
        if (
            not (log := self._log)
            or not (self._has_cells or log.has_lost)
            or (self._uncollected and not log.done)
        ):
            return
        tally, folder = log.tally, shlex.quote(os.path.relpath(log.folder))
        terminalreporter.write_sep("=", "opconform: cells that pass / cells judged")
        for line in tally.table(self._config.get_terminal_writer().fullwidth):
            write(line)
        write(tally.summary(), bold=True)
        for line in tally.remarks():
            write(line)
        costly = {f"{record.name}:{mode}" for record in log.backends.values() for mode in record.covered}
        if covered := sorted(costly.intersection(target for _, target in tally.counts)):
            write(f"costly modes ran a cover of the cells, and not the rest: {', '.join(covered)}")
        for place, reason in tally.stale:
            write(f"{place}: declared unsupported, yet no such cell was refused: {reason}", yellow=True)
        if not self._complete:
            missing = f"{log.planned - log.done:,} of {log.planned + log.earlier:,} cells have no verdict"
            write(
                f"the run is incomplete: {missing}. To finish it, add --resume --report-dir {folder}",
                yellow=True,
            )
        for line in () if self._broken else gate_lines(log, self._baseline, self._stale.values()):
            write(line, yellow=True)
        write(f"run: {folder}")
        if any(tally.total[verdict] for verdict in FAILING):
            write(f"to group the failures by cause: opconform report {folder}")
