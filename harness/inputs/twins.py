"""Finds the valid twin of an invalid cell."""

from contextlib import suppress
from functools import lru_cache

from ..errors import InputError
from ..matrix.axes import axes_of, shape_text
from ..matrix.case import Case, Cell, lone_cell
from ..matrix.pruning import why_pruned
from ..oracle.axis import AXIS
from ..query import Facts, Scalar
from .source import Source
from .trial import Trial


class Twins:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._valid_like = lru_cache(maxsize=1024)(self._find_valid_like)  # many ways to be invalid share one

    def of(self, trial: Trial) -> Cell:
        """A valid cell that is as like an invalid one as can be, under its case's name. Raises InputError."""
        case, axes = trial.cell.case, trial.cell.axes
        axes.update(invalid="none", repeat=1, sharing="none")
        if axes.get("index_kind") == "out_of_range":
            axes["index_kind"] = "unique"
        if case.inputs is not None:
            axes["shapes"] = f"{case.op.first}:{shape_text(trial.problem.first.shape)}"
        if twin := self._valid_like(case, tuple(axes.values())):
            return twin
        raise InputError(f"{case.place}: no valid twin can be drawn for {trial.cell.label}")

    def _find_valid_like(self, case: Case, values: tuple[Scalar, ...]) -> Cell | None:
        op = case.op
        axes = dict(zip(axes_of(op), values, strict=True))
        plainer: list[Facts] = [
            {},
            {"shapes": "default", "mask_kind": "random", "index_kind": "unique"},
            {axis.name: axis.default for axis in op.axes if axis.name == AXIS.name} | {"grad": False},
            {axis.name: axis.default for axis in op.axes} | {"layout": "contiguous", "view": "input"},
        ]
        for change in plainer:
            axes |= change
            twin = lone_cell(case.name, op, axes, file=case.file, line=case.line)
            with suppress(InputError):
                if not why_pruned(twin.case, twin.axes) and not self._source.trial(twin).invalid:
                    return twin
        return None
