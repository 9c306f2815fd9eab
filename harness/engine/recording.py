"""Turns what the engine hands back for one item into results, and holds them against the gate."""

from collections import Counter

from ..judge.target import Target
from ..judge.verdict import Fault
from ..matrix.case import Case
from ..matrix.writing import entry_of
from ..results.gate import Gate
from ..results.lines import encode, to_line
from ..results.result import Place, Result, Tried
from .examined import Examined, NotRun


class Recording:
    def __init__(self, target: Target, tier: str, gate: Gate) -> None:
        self._target, self._tier, self._gate = target, tier, gate
        self._places: dict[tuple[str, str], Place] = {}
        self._literals: dict[Case, str] = {}  # so that a run can be shrunk without its case files
        self.results: list[Result] = []
        self.faults: list[str] = []  # cells that have no verdict, and why

    def add(self, one: Examined | NotRun) -> Result | None:
        cell, trial, verdict = one.cell, one.trial, one.verdict
        if isinstance(verdict, Fault) or not trial:
            self.faults.append(f"{cell.id} on {self._target.name}: {verdict.message}")
            return None
        case = cell.case
        if not (place := self._places.get(key := (case.file, case.name))):
            place = Place(
                case.file,
                case.name,
                case.op.name,
                self._target.name,
                case.defaults,
                self._tier,
                case.inputs is not None,
                bool(case.sample),
            )
            self._places[key] = place
        if case.inputs is not None and verdict.failing:
            self._literals[case] = to_line("literal", {"file": case.file, "entry": entry_of(cell)})
        ran = self._how_it_ran(one) if isinstance(one, Examined) else ()
        result = Result(place, cell.label, trial.features, trial.problem.digest, verdict, *ran)  # type: ignore[arg-type]
        self.results.append(result := self._gate.review(result))
        return result

    def _how_it_ran(self, one: Examined) -> tuple[object, ...]:
        attempts: tuple[Tried, ...] = ()
        if len(one.attempts) > 1 and any(attempt.bad for attempt in one.attempts):
            counts = Counter((attempt.company, attempt.outcome, attempt.cause) for attempt in one.attempts)
            attempts = tuple(Tried(*alike, times) for alike, times in counts.items())
        unstable_twin = isinstance(one.twin, Examined) and bool(one.twin.unstable)
        return (
            one.subject,
            self._target.description.bindings[one.job.call.binding].api,
            attempts,
            unstable_twin,
        )

    def close(self) -> None:
        """Call it once every cell of the item has been added."""
        if self._target.mode.batch > 1 and not self.faults:
            self.results = list(self._gate.review_graphs(self.results))

    def lines(self) -> str:
        """The item's part of the run."""
        order = {place: at for at, place in enumerate(self._places.values())}
        by_case = (
            sorted(self.results, key=lambda result: order[result.place]) if len(order) > 1 else self.results
        )
        faults = (to_line("fault", fault[:1000]) for fault in self.faults)
        return "".join([*self._literals.values(), encode(by_case), *faults])
