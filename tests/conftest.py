"""Fixtures that run opconform as its users do: in a process of its own, from a folder of their own."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from opconform.adapters import BUILT_IN, NO_TELEMETRY
from opconform.execution.environments import missing
from opconform.results.export import row_of
from opconform.results.run import Run

collect_ignore = ["toy_cases.yaml", "released"]  # the tests' data, and no part of the matrix
os.environ.update(NO_TELEMETRY)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*backends): the test runs these real frameworks")


def pytest_runtest_setup(item):
    """`make test BACKEND=paddle` has one framework. CI has all, and skips nothing."""
    for marker in item.iter_markers("needs"):
        for backend in marker.args:
            if missing(BUILT_IN[backend]) and not os.environ.get("OPCONFORM_TEST_ALL"):
                pytest.skip(f"{backend} is not installed")


@dataclass
class Ran:
    status: int
    output: str  # standard output, then standard error
    folder: Path | None = None  # the run's

    @property
    def rows(self):
        """What `opconform export` prints."""
        assert (self.folder / "run.json").exists(), self.output
        return [row_of(result) for result in Run(self.folder).results()]


class Workspace:
    """A user's empty folder."""

    def __init__(self, folder):
        self.folder, self._runs = folder, 0

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def python(self, *arguments, timeout=900, **environment):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=self.folder,
            env={**os.environ, "COLUMNS": "200", **environment},
            capture_output=True,
            text=True,
            timeout=timeout,
            check=False,
        )
        return Ran(done.returncode, done.stdout + done.stderr)

    def opconform(self, *arguments, **environment):
        return self.python("-m", "opconform", *arguments, **environment)

    def run(self, *arguments, **environment):
        """`opconform run`, into a new run folder."""
        self._runs += 1
        folder = self.folder / f"run{self._runs}"
        ran = self.opconform("run", "-q", *arguments, f"--report-dir={folder}", **environment)
        ran.folder = folder
        return ran


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.fixture(scope="module")
def module_workspace(tmp_path_factory):
    """For a run that several tests of one module read."""
    return Workspace(tmp_path_factory.mktemp("module"))


@pytest.fixture
def toy(workspace):
    """Runs toy_cases.yaml, or what is named of it, on the toy backend with some faults planted."""
    here = Path(__file__).parent
    workspace.write("toy.yaml", (here / "toy_cases.yaml").read_text())

    def arguments(fault="", only=""):
        return [f"toy.yaml{only}", f"--adapter={here / 'toy.py'}", f"--backend-option=fault={fault}"]

    def run(*options, fault="", only="", **environment):
        return workspace.run(*arguments(fault, only), *options, **environment)

    run.arguments = arguments
    return run


class Faulty:
    """The backend of faulty.py, on 30 valid cells and an invalid one."""

    ADAPTER = f"--adapter={Path(__file__).with_name('faulty.py')}"

    def __init__(self, workspace):
        self.workspace, self.baseline = workspace, workspace.folder / "baseline.yaml"
        workspace.write("cases.yaml", (Path(__file__).parent / "released/cases.yaml").read_text())

    def run(self, faults, *options, cases="cases.yaml", mode="eager", **environment):
        modes = [f"--mode={mode}"] if mode else []
        return self.workspace.run(cases, self.ADAPTER, *modes, *options, FAULTS=faults, **environment)

    def gate(self, faults, *options, **how):
        return self.run(faults, "--baseline=baseline.yaml", *options, **how)

    def update(self, *runs):
        said = self.workspace.opconform("baseline", *(ran.folder for ran in runs))
        assert said.status == 0, said.output
        return said.output

    def accept(self, faults, *options, **how):
        return self.update(self.run(faults, *options, **how))

    def entry(self, fields):
        """Make the baseline one of version 1, with one entry."""
        self.baseline.write_text(f"failures:\n  - {{op: gather, target: faulty, {fields}, reason: Known.}}\n")


@pytest.fixture
def faulty(workspace):
    return Faulty(workspace)
