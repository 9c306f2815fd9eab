"""What `opconform list` prints."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..catalog import load_catalog
from ..engine.checking import vetted_files
from ..errors import InputError, unknown
from ..inputs.source import Source
from ..matrix.case import Tier
from ..matrix.files import is_built_in
from ..matrix.selection import selected, selection


def listing(
    paths: Sequence[str],
    ops: Sequence[str],
    where: Sequence[str],
    tier: str | None,
    ids: bool,
    op_files: Sequence[Path],
) -> Iterator[str]:
    if tier and tier.lower() not in list(Tier):
        raise InputError(unknown("tier", tier, Tier))
    query, source = selection(ops, where, load_catalog(op_files)), Source(0)
    if query.keys & {"backend", "mode", "target"}:
        raise InputError("--where: cells are the same on every target, so a list cannot select by one")
    cases = total = 0
    for case in vetted_files(paths, op_files):
        if case.tier is Tier.NIGHTLY and (tier or "").lower() == Tier.PRECOMMIT:
            continue
        # Each built-in sample is full, so it can be counted without being drawn.
        counted = case.sample and is_built_in(case.file) and not (ids or query.terms)
        cells = [] if counted else selected(case, query, lambda cell: source.trial(cell).features)
        count = case.sample if counted else len(cells)
        if ids:
            yield from (cell.id for cell in cells)
        elif count:
            yield f"{count:>7,}  {case.op.name:<18} {case.tier:<10} {case.file}::{case.name}"
        cases, total = cases + bool(count), total + count
    if not ids:
        yield f"{total:>7,}  cells in {cases} cases"
