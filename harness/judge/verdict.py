"""The verdicts, and what is recorded with one."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    """Failing ones stand worst first: silently wrong before loud."""

    PASS = "pass"
    DIFFERS = "differs"
    UNSUPPORTED = "unsupported"
    WRONG = "wrong"
    ACCEPTS_INVALID = "accepts_invalid"
    CRASH = "crash"
    TIMEOUT = "timeout"
    ERROR = "error"


FAILING = frozenset(Verdict) - {Verdict.PASS, Verdict.DIFFERS, Verdict.UNSUPPORTED}


class Check(StrEnum):
    """How a result is wrong."""

    VALUE = "value"
    SHAPE = "shape"
    DTYPE = "dtype"
    GRAD = "grad"
    MUTATION = "mutation"
    ALIAS = "alias"
    BOUNDS = "bounds"
    LOWERING = "lowering"
    CORRUPTION = "corruption"  # it harms other calls


class Outcome(NamedTuple):
    """The part of a judgement that the gate holds a cell to."""

    verdict: Verdict
    check: str = ""
    signature: str = ""

    @property
    def failing(self) -> bool:
        return self.verdict in FAILING

    def __str__(self) -> str:
        kind = f"{self.verdict} ({self.check})" if self.check else str(self.verdict)
        return f"{kind}: {self.signature}" if self.signature else kind


class Judgement(NamedTuple):
    verdict: Verdict
    check: str = ""  # a Check, if the verdict is `wrong`
    phase: str = ""  # where a failure came
    signature: str = ""  # what failures of one cause have in common; or a declaration's reason
    message: str = ""
    intermittent: bool = False  # it did not always fail in this way

    @property
    def failing(self) -> bool:
        return self.verdict in FAILING

    @property
    def outcome(self) -> Outcome:
        return PASS if self.verdict is Verdict.PASS else Outcome(self.verdict, self.check, self.signature)


@dataclass(frozen=True)
class Fault:
    """The harness, a case or an adapter went wrong. This is never a verdict."""

    message: str


PASS = Outcome(Verdict.PASS)
REJECTED = Judgement(Verdict.PASS, message="rejected")  # a pass only if its valid twin passes
PASSED = Judgement(Verdict.PASS)
NO_TWIN = "rejected, but its valid twin does not pass"
STALE = "declared unsupported, but it passed"

_PARTICULARS = re.compile(
    r"(?:[\w.-]*/)+[\w.-]+|0x[0-9a-f]+|[\[({][-\d\s,.?xsu]*[\])}]|-?\d+(\.\d+)?"
    r"|\b(?:c10::|at::|phi::|torch\.|paddle\.)?(?:[bB][fF]loat|[fF]loat|[uU]?[iI]nt|[cC]omplex|[fiu]|bf)\d+(?:_t)?\b"
    r"|\b(?:[bB]ool|Byte|Char|Short|Int|Long|Half|[fF]loat|[dD]ouble|Complex(?:Float|Double))\b"
)


def signature_of(message: str) -> str:
    """The start of an error's message, without the paths, numbers, shapes and dtypes of one cell."""
    words = _PARTICULARS.sub("#", re.sub(r"[-=*]{4,}", " ", message[:600])).split()
    return " ".join(words[:12])[:120]
