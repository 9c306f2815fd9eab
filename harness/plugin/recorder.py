"""The side of the plugin that receives reports: it writes the run, keeps the gate, and sums up."""

import json
import os
import platform
import secrets
import shlex
from collections.abc import Generator
from dataclasses import asdict
from datetime import UTC, datetime
from importlib import metadata
from itertools import groupby
from pathlib import Path
from typing import Any

import pytest

from ..errors import InputError, counted
from ..judge.verdict import FAILING
from ..reporting.progress import Progress, on_terminal
from ..reporting.tally import Tally
from ..results.baseline import Baseline
from ..results.gate import Ledger
from ..results.records import decode, sampled, to_line
from ..results.run import BackendRecord, Manifest, Run, RunWriter, this_machine
from .matrix import PAYLOAD
from .settings import STANDALONE, Settings

RUNS = Path("reports/runs")


class Recorder:
    def __init__(self, config: pytest.Config, settings: Settings, baseline: Baseline) -> None:
        self._config, self._settings = config, settings
        self._manifest = _manifest(config, settings)
        self._writer: RunWriter | None = None
        self._session: pytest.Session | None = None
        self.tally = Tally()
        self._ledger = Ledger(baseline)
        self._backends: dict[str, BackendRecord] = {}
        self._progress: Progress | None = None
        self._planned = self._done = self._earlier = self._objections = 0
        self._earlier_objections = 0
        self._broken: str | None = None  # why the run cannot be written
        self._uncollected = self._interrupted = self._ended = False

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._session = session
        folder = self._settings.report_dir
        if folder and not self._config.option.collectonly:
            try:
                if self._settings.resume:
                    self._take_up(Run(folder))
                    self._open().append(to_line("resumed", self._manifest.started))
                self._open()
            except InputError as error:
                raise pytest.UsageError(str(error)) from None

    def _take_up(self, run: Run) -> None:
        was, now = (json.loads(json.dumps(asdict(manifest))) for manifest in (run.manifest, self._manifest))
        for key in ("seed", "tier", "request", "selection", "shard"):
            if was[key] != now[key]:
                raise InputError(
                    f"--resume: the run has another {key}. It was started as: {run.manifest.command}"
                )
        for record in run.notes.backends.values():
            self._ledger.meet(record)
        for place, stored in groupby(run.results(), lambda result: result.place):
            results = list(map(self._ledger.gate(place.target).reviewed, stored))
            for result in results:
                self.tally.add(result, 1)
                self._earlier_objections += self._ledger.objects(result)
            self._ledger.follow(results)
            self._earlier += len(results)

    def _open(self) -> RunWriter:
        if not self._writer:
            name = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(2)}"
            folder = self._settings.report_dir or self._config.invocation_params.dir / RUNS / name
            self._writer = RunWriter(folder, self._manifest, self._settings.resume)
        return self._writer

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._uncollected |= report.failed

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        lines = vars(report).pop(PAYLOAD, "")  # pytest keeps every report until the end
        if not lines or self._broken:
            return
        try:
            self._open().append("".join(line for line in lines.splitlines(keepends=True) if self._take(line)))
        except InputError as error:
            assert self._session
            self._broken = self._session.shouldstop = str(error)

        self._show_progress()

    def _show_progress(self) -> None:
        reporter = self._config.pluginmanager.get_plugin("terminalreporter")
        if reporter and self._config.option.verbose <= 0:
            self._progress = self._progress or Progress(
                "cells", lambda line: reporter.write(f"\n{line}\n", flush=True)
            )
            failing = f" ({self._objections:,} fail)" if self._objections else ""
            self._progress.update(self._done, self._planned, failing)

    @pytest.hookimpl(wrapper=True)
    def pytest_report_teststatus(self, report: pytest.TestReport) -> Generator[None, Any, Any]:
        """A bar that counts cells takes the place of the letters that count items."""
        status = yield
        return (status[0], "", "") if self._progress and not self._ended and on_terminal() else status

    def _take(self, line: str) -> bool:
        """Count a line in. Returns False for one that another xdist worker has already sent."""
        ((kind, content),) = json.loads(line).items()
        if kind == "results":
            for result, count in sampled(content):
                self.tally.add(result, count)
                self._objections += count * self._ledger.objects(result)
                self._done += count
            self._ledger.follow(decode(content))
        elif kind == "planned":
            known, self._planned = self._planned, content
            return not known
        elif kind == "backend":
            if content["name"] in self._backends:
                return False
            self._backends[content["name"]] = record = BackendRecord(**content)
            self._ledger.meet(record)
        return True

    @property
    def _no_cell_ran(self) -> bool:
        """A backend or cells were asked for, so a project's other tests must not make the run green."""
        request, option = self._settings.request, self._config.option
        asked = (
            request.backends or request.adapter_files or self._settings.modes or self._settings.where.terms
        )
        return bool(asked) and not (self._planned or self._earlier or option.collectonly)

    @property
    def _complete(self) -> bool:
        return self._done == self._planned and not (self._uncollected or self._interrupted or self._broken)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self) -> Generator[None, object, object]:
        """What fails the run as a whole is reported as a failed test, so that JUnit and CI show it."""
        done = yield
        failures = self._ledger.stale()
        if self._earlier_objections:
            failures["resumed"] = (
                f"{counted(self._earlier_objections, 'cell')} failed before the run was resumed"
            )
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
        if not self._writer:
            return
        try:
            if not self._broken:
                self._writer.append(to_line("end", self._complete))
        except InputError as error:
            self._broken = str(error)
        self._writer.close()
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and self._earlier:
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
        if not self._writer or not (self._planned or self._earlier):
            return
        terminalreporter.write_sep("=", "opconform: cells that pass / cells judged")
        for line in self.tally.table(self._config.get_terminal_writer().fullwidth):
            write(line)
        write(self.tally.summary(), bold=True)
        costly = {f"{record.name}:{mode}" for record in self._backends.values() for mode in record.covered}
        if covered := sorted(costly.intersection(target for _, target in self.tally.counts)):
            write(f"costly modes ran a cover of the cells, and not the rest: {', '.join(covered)}")
        for place, reason in self.tally.stale:
            write(f"{place}: declared unsupported, yet no such cell was refused: {reason}", yellow=True)
        folder = shlex.quote(os.path.relpath(self._writer.folder))
        if not self._complete:
            missing = (
                f"{self._planned - self._done:,} of {self._planned + self._earlier:,} cells have no verdict"
            )
            write(
                f"the run is incomplete: {missing}. To finish it, add --resume --report-dir {folder}",
                yellow=True,
            )
        write(f"run: {folder}")
        if any(self.tally.total[verdict] for verdict in FAILING):
            write(f"to group the failures by cause: opconform report {folder}")


def _manifest(config: pytest.Config, settings: Settings) -> Manifest:
    words = config.invocation_params.args
    if settings.standalone:
        words = words[words.index(f"{STANDALONE}=true") + 1 :]
    narrowed = {
        "paths": list(dict.fromkeys(config.args)),
        "modes": list(settings.modes),
        "where": str(settings.where),
        "exhaustive": settings.exhaustive,
        "keyword": config.option.keyword,
        "markers": config.option.markexpr,
    }
    return Manifest(
        datetime.now(UTC).isoformat(timespec="seconds"),
        f"{settings.rerun[0]} {shlex.join(words)}".strip(),
        settings.seed,
        settings.tier,
        settings.request,
        narrowed,
        settings.shard,
        settings.cell_timeout,
        metadata.version("opconform"),
        platform.platform(),
        this_machine(),
    )
