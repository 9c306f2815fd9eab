"""A baseline's record: the outcome of every cell that ran, as sorted text.

    target {"name": "torch:eager", "options": {}, "seed": 0, "version": "2.13.0"}
    file ["cases/take.yaml", "take"]
     "dtypes"
       dtype=bool,float16 shapes=x:11
      wrong value "result"
       dtype=[],int8 shapes=x:11,x:4x5

Cells pass unless an outcome stands above them, which starts with their tier if that is not the default.
A line of cells stands for every combination of its values. An axis that it leaves out is at its default.
Sampled cells stand as digests of their labels, after `sample=`.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

from .. import limits
from ..errors import InputError
from ..judge.verdict import PASS, Outcome, Verdict
from ..matrix.case import Tier, short_name
from ..query import Scalar

UNSTABLE = Outcome(Verdict.PASS, signature="any outcome that an unstable entry lists")
IN_GRAPH = "graph=shared"  # the part of a key that stands for the cell in a graph with others
SAMPLE = "sample"  # in the key of a sampled cell, in place of its axes
SPLIT = "graph=split"  # the key that marks a case whose failing graphs have been seen only when split

_HEADER = "# Written by `opconform baseline`: the outcome of every cell that ran. Do not edit it."
_ONE_LINE = 500  # sampled cells: more are split by their first character
_DEFAULT = "[]"  # no value of an axis has brackets


class CaseName(NamedTuple):
    file: str  # from the record's folder
    case: str
    op: str


class Recorded(NamedTuple):
    tier: str
    outcome: Outcome


_PLAIN = Recorded(Tier.PRECOMMIT.value, PASS)

Cells = dict[str, Recorded]  # by key
Lost = dict[tuple[str, CaseName], set[str]]  # by target and case: the keys of cells that no longer run
Lines = dict[Recorded, list[str]]


def key_of(label: str, sampled: bool = False, in_graph: bool = False) -> str:
    """A cell's label with its axes in alphabetical order. Sampled ones, being all unlike, get digests."""
    parts = [f"{SAMPLE}={short_name(label)}"] if sampled else [] if label == "default" else label.split(",")
    return ",".join(sorted([*parts, IN_GRAPH] if in_graph else parts))


@dataclass
class Section:
    """One target, with one device and set of options, under one seed."""

    name: str
    options: Mapping[str, Scalar]  # those that are not at their defaults, and the device if it is no CPU
    seed: int
    version: str | None  # the framework's
    cases: dict[CaseName, Lines] = field(default_factory=dict)

    def cells(self, case: CaseName) -> Cells:
        lines = self.cases.get(case, {})
        return {key: recorded for recorded in lines for line in lines[recorded] for key in _keys(line)}

    def store(self, case: CaseName, cells: Cells) -> None:
        alike = defaultdict(list)
        for key, recorded in cells.items():
            alike[recorded].append(key)
        self.cases[case] = {recorded: _lines(keys) for recorded, keys in alike.items()}

    def text(self) -> Iterator[str]:
        head = {"name": self.name, "options": dict(sorted(self.options.items())), "seed": self.seed}
        yield f"target {json.dumps(head | {'version': self.version})}"
        cases = sorted((case.file, case.op, case.case, lines) for case, lines in self.cases.items() if lines)
        for place, its_cases in groupby(cases, lambda case: case[:2]):
            yield f"file {json.dumps(place)}"
            for _, _, name, lines in its_cases:
                yield f" {json.dumps(name)}"
                for recorded in sorted(lines, key=lambda recorded: (recorded != _PLAIN, recorded)):
                    yield from [] if recorded == _PLAIN else [f"  {_spelled(recorded)}"]
                    yield from (f"   {line}" for line in lines[recorded])


def record_text(sections: Iterable[Section]) -> str:
    texts = sorted("\n".join(section.text()) for section in sections if any(section.cases.values()))
    return "\n".join([_HEADER, *texts, "end\n"])


def read_record(path: Path) -> list[Section]:
    """Raises InputError."""
    try:
        text = path.read_text(encoding="utf-8-sig").rstrip().splitlines()
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8"
        raise InputError(f"{path}: cannot read the baseline's record: {cause}") from None
    if text[-1:] != ["end"]:
        raise InputError(f"{path}: the record is cut short: restore it")
    sections: list[Section] = []
    lines: Lines = {}
    recorded, place = _PLAIN, list[str]()
    for number, line in enumerate(text[:-1], 1):
        try:
            if line.startswith("   "):
                if math.prod(word.count(",") + 1 for word in line.split()) > limits.CELLS:
                    raise ValueError(f"it is past the limit of {limits.CELLS:,} cells")
                lines.setdefault(recorded, []).append(line.strip())
            elif line.startswith("  "):
                recorded = _recorded(line.strip())
            elif line.startswith(' "'):
                case = CaseName(place[0], json.loads(line), place[1])
                lines, recorded = sections[-1].cases.setdefault(case, {}), _PLAIN
            elif line.startswith("file "):
                place = json.loads(line[5:])
            elif line.startswith("target "):
                sections.append(Section(**json.loads(line[7:])))
            elif line.strip() and not line.startswith("#"):
                raise ValueError(f"{line[:20]!r} starts no line of a record")
        except (ValueError, TypeError, LookupError) as error:
            raise InputError(f"{path}:{number}: the record is damaged: {error}") from None
    return sections


def _spelled(recorded: Recorded) -> str:
    verdict, check, signature = recorded.outcome
    words = (
        ["unstable"]
        if recorded.outcome == UNSTABLE
        else [verdict, check, signature and json.dumps(signature)]
    )
    return " ".join(filter(None, [recorded.tier * (recorded.tier != _PLAIN.tier), *words]))


@cache
def _recorded(line: str) -> Recorded:
    words, quote, signature = line.partition('"')
    has_tier = words.split()[0] not in ("unstable", *Verdict)
    tier, verdict, *check = words.split() if has_tier else (_PLAIN.tier, *words.split())
    if verdict == "unstable":
        return Recorded(tier, UNSTABLE)
    return Recorded(tier, Outcome(Verdict(verdict), "".join(check), quote and json.loads(quote + signature)))


def _keys(line: str) -> Iterator[str]:
    axes = [word.partition("=") for word in line.split() if word != _DEFAULT]
    parts = [
        ["" if value == _DEFAULT else f"{name}={value}" for value in values.split(",")]
        for name, _, values in axes
    ]
    return (",".join(filter(None, cell)) for cell in product(*parts))


def _lines(keys: Iterable[str]) -> list[str]:
    """Few lines for exactly these cells. Along each axis in turn, those that differ only there are joined."""
    cells = [dict(part.partition("=")[::2] for part in key.split(",") if part) for key in keys]
    names = sorted(set().union(*cells), key=lambda name: f"{name}=")
    rows = [tuple([cell.get(name, _DEFAULT) for name in names]) for cell in cells]
    for at in sorted(range(len(names)), key=lambda at: names[at] == "shapes"):  # whose values are long
        joined = defaultdict(list)
        for row in rows:
            part = row[at][0] if names[at] == SAMPLE and len(rows) > _ONE_LINE else ""
            joined[row[:at], row[at + 1 :], part].append(row[at])
        rows = [(*before, ",".join(sorted(values)), *after) for (before, after, _), values in joined.items()]
    return sorted(
        " ".join(f"{name}={values}" for name, values in zip(names, row, strict=True) if values != _DEFAULT)
        or _DEFAULT
        for row in rows
    )
