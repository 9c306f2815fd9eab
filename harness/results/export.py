"""A run as one row for each cell and target, in JSON Lines or CSV."""

import csv
import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TextIO

from ..query import to_text
from .result import Result

COLUMNS = (
    *("id", "case", "op", "backend", "mode", "verdict", "check", "axes", "features"),
    *("phase", "signature", "message", "intermittent", "known", "digest", "api", "attempts"),
)


def row_of(result: Result) -> dict[str, Any]:
    place, judgement = result.place, result.judgement
    values = (
        *(result.id, place.case, place.op, place.backend, place.mode, judgement.verdict),
        *(judgement.check or None, result.axes, sorted(result.features), judgement.phase or None),
        *(
            judgement.signature,
            judgement.message,
            judgement.intermittent,
            result.known,
            f"{result.digest:08x}",
        ),
        result.api or None,
        [tried._asdict() | {"outcome": str(tried.outcome)} for tried in result.attempts],
    )
    return dict(zip(COLUMNS, values, strict=True))


def write_jsonl(results: Iterable[Result], out: TextIO) -> None:
    out.writelines(json.dumps(row_of(result)) + "\n" for result in results)


def write_csv(results: Iterable[Result], out: TextIO) -> None:
    writer = csv.writer(out)
    writer.writerow(COLUMNS)
    writer.writerows(map(_field, row_of(result).values()) for result in results)


def _field(value: Any) -> str:
    if isinstance(value, str):
        return _as_text(value)
    return "" if value is None else to_text(value) if isinstance(value, bool) else json.dumps(value)


@lru_cache(maxsize=4096)
def _as_text(text: str) -> str:
    """A spreadsheet would run a field that starts like a formula."""
    risky = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{text}" if risky else text
