"""A row of the table of faults."""

import re
from collections.abc import Callable
from dataclasses import dataclass

REVERSE = "grad!=false,forward,second"
HALF = "dtype=float16,bfloat16"

# What frameworks choose a kernel by. For all else, the kernel itself decides when to go wrong.
_DISPATCH = re.compile(r"(variant|grad|\w*dtype|reduce|accumulate|include_self|weighted|number)!?=")


@dataclass(frozen=True)
class Fault:
    name: str  # also that of the mode which runs it
    op: str
    kernel: Callable
    verdict: str
    check: str  # empty unless the verdict is `wrong`
    where: str  # it fails no cell of the op outside this query, though it may pass some inside

    @property
    def serves(self):
        """The cells that get this kernel in place of the plain one."""
        return " ".join(filter(_DISPATCH.match, self.where.split()))


def faults(op, *rows):
    """A row is a kernel, a check or a verdict, and a query, by default of plain functional calls."""
    for kernel, outcome, where in rows:
        verdict, check = (outcome, "") if outcome in ("accepts_invalid", "error") else ("wrong", outcome)
        keys = re.findall(r"(\w+)!?=", where)
        implied = [term for term in ("variant=functional", "grad=false") if term.split("=")[0] not in keys]
        yield Fault(
            f"{op}.{kernel.__name__}", op, kernel, verdict, check, " ".join([*where.split(), *implied])
        )
