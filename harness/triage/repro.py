"""`opconform repro`: one script and one literal case for each finding."""

import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ..execution.environments import COMPANION
from ..judge.verdict import Verdict
from ..results.run import Run
from .evidence import Evidence
from .findings import Finding

_VERIFY_SECONDS = 600


def write_repros(
    findings: Sequence[Finding], evidence: Mapping[str, Evidence], out: Path
) -> Iterator[Path | None]:
    """Each finding's script, or None if it has none. The case file lies beside it."""
    out.mkdir(parents=True, exist_ok=True)
    for number, finding in enumerate(findings, 1):
        found = evidence[finding.key]
        stem = re.sub(r"\W+", "_", f"{number:03} {found.target} {finding.op} {finding.verdict}")
        if found.case:
            (out / f"{stem}.yaml").write_text(found.case, encoding="utf-8", errors="backslashreplace")
        if found.script:
            (out / f"{stem}.py").write_text(found.script, encoding="utf-8", errors="backslashreplace")
        yield out / f"{stem}.py" if found.script else None


def python_of(run: Run, finding: Finding) -> str | None:
    """The companion's interpreter, if the finding's backend has run there."""
    python, versions = (
        COMPANION / "bin" / "python",
        run.notes.backends[finding.examples[0].place.backend].versions,
    )
    return str(python) if versions.get("python") != platform.python_version() and python.exists() else None


def shows_defect(script: Path, verdict: Verdict, python: str | None) -> bool:
    """Run as a user would run it, the script fails, and in the way that the finding does."""
    with tempfile.TemporaryDirectory() as folder:
        command = [python or sys.executable, str(script.resolve())]
        try:
            done = subprocess.run(
                command, cwd=folder, capture_output=True, timeout=_VERIFY_SECONDS, check=False
            )
        except subprocess.TimeoutExpired:
            return verdict is Verdict.TIMEOUT
    return failed_as(verdict, done.returncode, (done.stdout + done.stderr).decode(errors="replace"))


def failed_as(verdict: Verdict, status: int, printed: str) -> bool:
    if not status or "expected:" not in printed:
        return False
    if status < 0:  # a kernel that touches stray memory crashes only some of the time
        return verdict is not Verdict.ERROR
    signs = {
        Verdict.WRONG: "AssertionError: the defect is there",
        Verdict.ACCEPTS_INVALID: "actual:",
        Verdict.ERROR: r"(?s)\A(?!.*^(NameError|ImportError|ModuleNotFoundError):).*Traceback",
        Verdict.TIMEOUT: r"Timeout \(",
        Verdict.CRASH: r"(?s)\A(?!.*Traceback)",
    }
    return bool(re.search(signs[verdict], printed, re.MULTILINE))
