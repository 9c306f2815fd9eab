"""The options of one run, checked."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..execution.backends import Request
from ..matrix.case import Tier
from ..oracle.op import Catalog
from ..query import Query


@dataclass(frozen=True)
class Settings:
    request: Request
    catalog: Catalog
    modes: Sequence[str]
    where: Query  # with --op as a term of it
    tier: Tier
    seed: int
    baseline: Path | None
    shard: tuple[int, int] | None
    per_cell: bool
    exhaustive: bool
    share_graphs: bool
    cell_timeout: float
    report_dir: Path | None
    resume: bool
    standalone: bool  # it was started by `opconform run`
    keyword: str  # pytest's -k
    root: Path  # the folder that ids name case files from
    rerun: Sequence[str]  # the program, and the options that a command to rerun one cell must repeat
