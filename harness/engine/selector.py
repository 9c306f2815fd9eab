"""The cells of each case that the options select."""

from ..errors import unknown
from ..inputs.source import Source
from ..matrix.case import Case, Cell
from ..matrix.selection import selected
from ..query import FEATURE, TARGET_KEYS, Query


class Selector:
    def __init__(self, where: Query, source: Source) -> None:
        self._where, self._source = where.without(TARGET_KEYS), source
        self._seen: set[str] = set()

    @property
    def narrows(self) -> bool:
        """It may leave out some of an op's cells."""
        return bool(self._where.without(["op"]).terms)

    def cells(self, case: Case) -> list[Cell]:
        return selected(case, self._where, self._features)

    def _features(self, cell: Cell) -> frozenset[str]:
        features = self._source.trial(cell).features
        self._seen |= features
        return features

    def misspellings(self) -> list[str]:
        """Features that the selection asks for and no cell has. Ops add their own, so there is no list."""
        asked = {str(name) for term in self._where.only([FEATURE]).terms for name in term.values}
        return [unknown("feature among these cells", name, sorted(self._seen)) for name in asked - self._seen]
