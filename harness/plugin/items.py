"""A pytest item: some cells on one target. Each keeps its own verdict."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from ..errors import InputError
from ..judge.docket import Docket, Examined
from ..judge.ruling import Fault
from ..judge.verdict import Verdict
from ..matrix.case import Case
from ..matrix.writing import entry_of
from ..reporting.failures import IN_FULL, in_full, item_failure
from ..results.gate import Gate
from ..results.records import encode, to_line
from ..results.result import Place, Result
from .planning import Group

if TYPE_CHECKING:
    from .matrix import Matrix

_FAULTS_SHOWN = 5
# Some cases are slow to draw and others slow to run, so both sides stay busy only with many in hand.
_ITEMS_AHEAD, _CELLS_AHEAD = 100, 6000


class CellsFail(Exception):
    """Its message is the whole report."""


class CellsItem(pytest.Item):
    def __init__(self, *, group: Group, matrix: "Matrix", **node: Any) -> None:
        super().__init__(**node)
        self.group, self._matrix = group, matrix
        self.following: CellsItem | None = None  # the item that this process runs next
        self.add_marker(group.tier.value)
        self.extra_keyword_matches |= group.words
        self._results: list[Result] = []
        self._faults: list[str] = []
        self._literals: dict[Case, str] = {}  # so that a run can be shrunk without its case files

    @cached_property
    def _docket(self) -> Docket:
        return self._matrix.examiner(self.group.target).docket(self.group.cells)

    def _later(self) -> list[Docket]:
        item, dockets, cells = self.following, list[Docket](), 0
        while item and len(dockets) < _ITEMS_AHEAD and cells < _CELLS_AHEAD:
            dockets.append(item._docket)
            cells += len(item.group.cells)
            item = item.following
        return dockets

    def runtest(self) -> None:
        # What is raised here keeps this frame alive until a collection, so no trial may be in it.
        gate = self._matrix.gate(self.group.target)
        if failure := self._examine(gate):
            raise CellsFail(failure)
        if known_failures := [r for r in self._results if r.known and r.judgement.failing]:
            pytest.xfail(f"{len(known_failures)} in the baseline: {gate.reason(known_failures[0])}")
        if all(result.verdict is Verdict.UNSUPPORTED for result in self._results):
            pytest.skip(
                f"unsupported: {self._results[0].judgement.signature}" if self._results else "no verdict"
            )

    def _examine(self, gate: Gate) -> str | None:
        """Returns the report of the results that fail the item, if any do."""
        target, matrix = self.group.target, self._matrix
        places: dict[Case, Place] = {}
        failing, explained = [], dict[object, str]()

        def record(one: Examined) -> None:
            cell, trial, outcome = one.cell, one.trial, one.outcome
            if isinstance(outcome, Fault) or not trial:
                self._faults.append(f"{cell.id} on {target.name}: {outcome.message}")
                return
            if not (place := places.get(case := cell.case)):
                place = Place(case.file, case.name, case.op.name, target.name, case.defaults)
                places[case] = place
            passed = outcome.verdict is Verdict.PASS
            known = not passed and gate.accepts(trial.facts, trial.features, outcome)
            result = Result(place, cell.label, trial.features, trial.problem.digest, outcome, known)
            self._results.append(result)
            if passed:
                return
            if case.inputs is not None and outcome.failing:
                self._literals[case] = to_line("literal", {"file": case.file, "entry": entry_of(cell)})
            if gate.objects(result):
                failing.append(result)
                if len(explained) < IN_FULL and outcome[:4] not in explained:
                    text = in_full(one, result, target, matrix.settings.rerun)
                    explained[outcome[:4]] = text + gate.remark(result)

        try:
            for one in matrix.examiner(target).examine(self._docket, self._later()):
                record(one)
                del one  # or a large cell would be held while the next is drawn
        except InputError as error:
            self._faults.append(str(error))
        return item_failure(failing, list(explained.values()), len(self.group.cells)) if failing else None

    def take_lines(self) -> str:
        """The item's part of the run. It is not kept, so memory does not grow with the matrix."""
        results, self._results = self._results, []
        faults = (to_line("fault", fault[:1000]) for fault in self._faults)
        return "".join([*self._literals.values(), encode(results), *faults])

    def teardown(self) -> None:
        """What fails here is an error to pytest, and not a failure."""
        vars(self).pop("_docket", None)  # so that the item can be run again
        faults, self._faults = self._faults, []
        if faults:
            more = [f"and {len(faults) - _FAULTS_SHOWN} more"] * (len(faults) > _FAULTS_SHOWN)
            head = "no verdict: the case, the adapter or the harness is at fault, not the framework"
            pytest.fail("\n".join([head, *faults[:_FAULTS_SHOWN], *more]), pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, CellsFail | pytest.xfail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, max(self.group.cells[0].case.line - 1, 0), self.name
