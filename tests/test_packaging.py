"""The installed product: a wheel, and an install from git, each run from an empty folder."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = ("harness", "adapters", "cases", "pyproject.toml", "README.md", "LICENSE")


def call(*command, **options):
    return subprocess.run(
        list(map(str, command)), check=True, capture_output=True, text=True, **options
    ).stdout


@pytest.mark.needs("torch")
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_runs_and_reports(tmp_path, workspace, route):
    source, site, empty = (tmp_path / name for name in ("source", "site", "empty"))
    source.mkdir()
    empty.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    if route == "wheel":
        call(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, source)
        (requirement,) = tmp_path.glob("*.whl")
    else:
        for command in ("init", "add .", "-c user.name=test -c user.email=test@example.com commit -m test"):
            call("git", *command.split(), cwd=source)
        requirement = f"git+{source.as_uri()}"
    call(sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, requirement)
    assert {path.name.partition("-")[0] for path in site.iterdir()} == {"opconform", "bin"}
    options = {"cwd": empty, "env": {**os.environ, "PYTHONPATH": str(site)}}
    where = call(sys.executable, "-c", "import opconform.adapters as a; print(a.__file__)", **options)
    assert where.startswith(str(site))
    selection = [
        "--backend=torch",
        "--mode=eager",
        "--op=masked_select",
        "--where=case=dtypes,both_broadcast",
    ]
    assert " pass" in call(site / "bin/opconform", "run", *selection, **options)
    (run,) = empty.glob("reports/runs/*")
    assert "cases/upstream/" in call(site / "bin/opconform", "export", run, **options)
    call(site / "bin/opconform", "report", run, **options)
    assert "masked_select" in (run / "index.html").read_text()
