"""`opconform repro`: one script and one literal case for each finding."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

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
            (out / f"{stem}.yaml").write_text(found.case, encoding="utf-8")
        if found.script:
            (out / f"{stem}.py").write_text(found.script, encoding="utf-8")
        yield out / f"{stem}.py" if found.script else None


def shows_defect(script: Path, python: str | None) -> bool:
    """Run as a user would run it, the script gets as far as the call and then fails."""
    with tempfile.TemporaryDirectory() as folder:
        command = [python or sys.executable, str(script.resolve())]
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_VERIFY_SECONDS, check=False)
    return done.returncode != 0 and b"expected:" in done.stdout
