"""pytest items: some cells on one target, each with its own verdict, or the recorded cells that are gone."""

from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from ..engine.loop import Work
from ..engine.planning import Group
from ..engine.recording import Recording
from ..engine.session import Session
from ..errors import InputError
from ..judge.verdict import Verdict
from ..reporting.changes import lost_lines
from ..reporting.failures import IN_FULL, in_full, item_failure
from ..results.lines import to_line
from ..results.record import Lost
from ..results.result import Result

_FAULTS_SHOWN = 5


class CellsFail(Exception):
    """Its message is the whole report."""


class _PlainItem(pytest.Item):
    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, CellsFail | pytest.xfail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)


class CellsItem(_PlainItem):
    """`explained` holds the kinds of change that other items have shown in full, which is once each."""

    def __init__(self, *, group: Group, run: Session, explained: set[object], **node: Any) -> None:
        super().__init__(**node)
        self.group, self._run, self._explained = group, run, explained
        self.following: CellsItem | None = None  # the item that this process runs next
        self.add_marker(group.tier.value)
        self.extra_keyword_matches |= group.words
        self._lines = ""
        self._faults: list[str] = []

    @cached_property
    def _work(self) -> Work:
        return self._run.engines[self.group.target].work(self.group.cells)

    def runtest(self) -> None:
        # What is raised here keeps this frame alive until a collection, so no trial may be in it.
        target, gate = self.group.target, self._run.gates[self.group.target]
        recording = Recording(target, self._run.planner.tier_of(self.group), gate)
        explained = self._record(recording)
        results, self._faults, self._lines = recording.results, recording.faults, recording.lines()
        del recording
        if failing := [result for result in results if result.fails_gate]:
            raise CellsFail(item_failure(failing, explained, len(self.group.cells), self._run.settings.rerun))
        if known := [result for result in results if result.accepted and result.judgement.failing]:
            entry = (
                gate.explanation(known[0], known[0].judgement.outcome) or gate.unstable_entries(known[0])[0]
            )
            pytest.xfail(f"{len(known)} in the baseline: {entry.reason}")
        if all(result.verdict is Verdict.UNSUPPORTED for result in results):
            pytest.skip(f"unsupported: {results[0].judgement.signature}" if results else "no verdict")

    def _record(self, recording: Recording) -> list[str]:
        """Returns the first results of each kind that fail the item, in full."""
        engine, settings, explained = self._run.engines[self.group.target], self._run.settings, list[str]()
        kinds = self._explained if settings.baseline else set()
        try:
            for one in engine.run(self._work, self.following._work if self.following else None):
                result = recording.add(one)
                if result and result.fails_gate and len(explained) < IN_FULL and _kind(result) not in kinds:
                    kinds.add(_kind(result))
                    explained.append(in_full(one, result, engine.target, self.nodeid, settings.rerun))
                del one  # or a large cell would be held while the next is drawn
        except InputError as error:
            recording.faults.append(str(error))
        recording.close()
        return explained

    def take_lines(self) -> str:
        """The item's part of the run. It is not kept, so memory does not grow with the matrix."""
        lines, self._lines = self._lines, ""
        return lines

    def teardown(self) -> None:
        """What fails here is an error to pytest, and not a failure."""
        vars(self).pop("_work", None)  # so that the item can be run again
        faults, self._faults = self._faults, []
        if faults:
            more = [f"and {len(faults) - _FAULTS_SHOWN} more"] * (len(faults) > _FAULTS_SHOWN)
            head = "no verdict: the case, the adapter or the harness is at fault, not the framework"
            pytest.fail("\n".join([head, *faults[:_FAULTS_SHOWN], *more]), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, max(self.group.cells[0].case.line - 1, 0), self.name


def _kind(result: Result) -> object:
    return result.place.target, result.place.op, result.judgement.outcome


class LostCells(_PlainItem):
    def __init__(self, *, lost: Lost, **node: Any) -> None:
        super().__init__(**node)
        self._lost = lost

    def runtest(self) -> None:
        raise CellsFail("\n".join(lost_lines(self._lost)))

    def take_lines(self) -> str:
        return to_line("lost", [(*place, sorted(keys)) for place, keys in self._lost.items()])

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.nodeid
