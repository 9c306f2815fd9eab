"""One op on one target: its counts, broken down by dtype, variant, gradient and feature."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ..judge.verdict import FAILING, Verdict
from ..query import to_text
from ..results.result import Result
from ..triage.table import Cells, Table
from .semantics import behaviours

Counts = tuple[int, int, int, int]  # pass, differs, unsupported, failing


@dataclass(frozen=True)
class Square:
    counts: Counts
    verdicts: dict[str, int]
    dtypes: dict[str, dict[str, Counts]]  # by dtype, then variant
    gradients: dict[str, Counts]
    features: dict[str, Counts]
    gaps: list[tuple[str, str, str, int]]  # verdict, reason, citation, cells
    semantics: dict[str, list[tuple[str, str, int]]]  # by topic: verdict, behaviour, cells


def squares(results: Iterable[Result]) -> dict[str, dict[str, Square]]:
    """By op, then target."""
    rows: dict[str, dict[str, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for result in results:
        rows[result.place.op][result.place.target].append(result)
    return {op: {target: _square(Table(mine)) for target, mine in rows[op].items()} for op in sorted(rows)}


def _square(table: Table) -> Square:
    judgements = table.grouped(lambda r: (r.judgement.verdict, r.judgement.signature))
    verdicts: dict[Verdict, Cells] = defaultdict(int)
    for (verdict, _), cells in judgements.items():
        verdicts[verdict] |= cells
    failing = sum(cells for verdict, cells in verdicts.items() if verdict in FAILING)
    classes = [*(verdicts.get(v, 0) for v in (Verdict.PASS, Verdict.DIFFERS, Verdict.UNSUPPORTED)), failing]

    def count(cells: Cells) -> Counts:
        return tuple((cells & those).bit_count() for those in classes)  # type: ignore[return-value]

    def each(column: Mapping[Any, Cells], within: Cells = -1) -> dict[str, Counts]:
        return {to_text(value): count(cells & within) for value, cells in column.items() if cells & within}

    gaps = Counter[tuple[str, str, str]]()
    for (verdict, reason), cells in judgements.items():
        if verdict in (Verdict.DIFFERS, Verdict.UNSUPPORTED):
            gaps[verdict, reason, next(table.results(cells & -cells)).judgement.message] = cells.bit_count()
    return Square(
        count(table.everything),
        {verdict.value: verdicts[verdict].bit_count() for verdict in Verdict if verdict in verdicts},
        {str(dtype): each(table.axes["variant"], cells) for dtype, cells in table.axes["dtype"].items()},
        each(table.axes["grad"]),
        each(table.features),
        [(*gap, cells) for gap, cells in gaps.most_common()],
        behaviours(table, judgements),
    )
