"""Anyone's backend: how it is found, checked, configured and held to its declarations."""

import subprocess
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

import pytest

from opconform.results.run import Run

NOT_STARTED = (pytest.ExitCode.USAGE_ERROR, pytest.ExitCode.INTERRUPTED)  # the second is from collection

TOY = """\
import os
from dataclasses import replace

import numpy as np

from opconform import Adapter, Binding, Contract, Mode, Rules, Unsupported


def take(x, indices):
    return np.take(x, indices)


ADAPTER = Adapter("toy", np.asarray, np.asarray, [Binding("take", take)])
"""

CASES = """\
op: take
cases:
  - name: valid
    matrix: {dtype: [float32, float64]}
  - name: invalid
    matrix: {dtype: [float32, float64], invalid: index_past_end}
"""


def run_toy(workspace, changes="", *arguments, **environment):
    """Run the toy adapter, with `changes` at the end of its file."""
    cases, adapter = workspace.write("take.yaml", CASES), workspace.write("toy.py", TOY + changes)
    return workspace.run(cases, "--adapter", adapter, *arguments, **environment)


def verdicts(ran):
    return {(row["case"], row["axes"]["dtype"]): row["verdict"] for row in ran.rows}


def record(ran):
    return Run(ran.folder).notes.backends["toy"]


class TestRegistration:
    @pytest.fixture(scope="class")
    @classmethod
    def ran(cls, module_workspace):
        return run_toy(
            module_workspace,
            """
def stray(x, indices): ...
def misspelled(x, indexes): ...
def misplaced(x, indices): ...
def by_feature(x, indices): ...
def without_out(x, indices): ...

ADAPTER = ADAPTER.extend(
    "toy",
    [
        Binding("tkae", stray),
        Binding("take", misspelled),
        Binding("take", misplaced, "varient=out"),
        Binding("take", by_feature, "feature=empty"),
        Binding("take", without_out, "variant=out"),
    ],
    [
        Contract("dtype=int8", "it refuses", cite="", raises="no"),
        Contract("dtype=int16", "it does two things", "the manual", raises="no", undefined=True),
        Contract("", "anything goes", "the manual", undefined=True),
    ],
    [Unsupported("variant=outt", "no kernel"), Unsupported("dtype=int32", "no kernel", error="(")],
)
""",
        )

    @pytest.mark.parametrize(
        ("offender", "cause"),
        [
            ("binding stray", "'tkae'"),
            ("binding misspelled", "'indexes'"),
            ("binding misspelled", "lacks the parameter indices"),
            ("binding misplaced", "'varient'"),
            ("binding by_feature", "not by features"),
            ("binding without_out", "lacks the parameter out"),
            ("Contract('dtype=int8')", "cite where"),
            ("Contract('dtype=int16')", "exactly one of"),
            ("Contract('')", "which cells"),
            ("Unsupported('variant=outt')", "'outt'"),
            ("Unsupported('dtype=int32')", "unterminated"),
        ],
    )
    def test_every_offender_is_named_at_once(self, ran, offender, cause):
        assert any(f"adapter toy: {offender}" in line and cause in line for line in ran.output.splitlines())

    def test_the_run_stops_without_a_traceback(self, ran):
        assert ran.status in NOT_STARTED
        assert "Traceback" not in ran.output

    @pytest.mark.parametrize(
        ("changes", "cause"),
        [
            ("del ADAPTER", "must define ADAPTER"),
            ("import no_such_framework", "line 14: ModuleNotFoundError: No module named 'no_such_framework'"),
            ("os._exit(3)", "exited with status 3"),
            ("ADAPTER = ADAPTER.extend('toy', [Binding('where', np.where)])", "written with `def`"),
        ],
    )
    def test_a_file_that_gives_no_adapter_is_named(self, workspace, changes, cause):
        ran = run_toy(workspace, changes)
        assert ran.status in NOT_STARTED
        assert "toy.py" in ran.output
        assert cause in ran.output
        assert "Traceback" not in ran.output


def test_an_installed_adapter_is_found_by_its_entry_point(workspace):
    site = workspace.write("site/toy_backend.py", TOY + "EXPORTED = ADAPTER\ndel ADAPTER").parent
    workspace.write("site/toy-1.2.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1.2\n")
    workspace.write(
        "site/toy-1.2.dist-info/entry_points.txt", "[opconform.adapters]\ntoy = toy_backend:EXPORTED\n"
    )
    ran = workspace.run(workspace.write("take.yaml", CASES), "--backend", "toy", PYTHONPATH=str(site))
    assert ran.status == 0, ran.output
    assert set(verdicts(ran).values()) == {"pass"}


class TestSettings:
    CONFIGURABLE = """
def setup(device):
    if device not in ("cpu", "npu:1"):
        raise RuntimeError(f"there is no {device}")

def report(x, indices, threads, fast, device):
    raise RuntimeError(f"given {threads!r} {fast!r} {device!r}")

ADAPTER = ADAPTER.extend(
    "toy",
    [Binding("take", report)],
    modes=[Mode("eager", setup=setup)],
    options={"threads": 0, "fast": False},
)
"""

    def test_they_reach_the_functions_that_name_them_and_are_recorded(self, workspace):
        options = ("--backend-option", "threads=3", "--backend-option", "toy.fast=true")
        ran = run_toy(workspace, self.CONFIGURABLE, *options, "--device", "npu:1", "--where", "case=valid")
        assert {row["message"] for row in ran.rows} == {"RuntimeError: given 3 True 'npu:1'"}
        assert record(ran).settings == {"threads": 3, "fast": True, "device": "npu:1"}

    @pytest.mark.parametrize(
        ("option", "words"),
        [
            ("treads=3", ("'treads'", "threads")),
            ("threads=many", ("threads takes", "'many'")),
            ("threads", ("KEY=VALUE",)),
        ],
    )
    def test_a_bad_option_stops_the_run(self, workspace, option, words):
        ran = run_toy(workspace, self.CONFIGURABLE, "--backend-option", option)
        assert ran.status in NOT_STARTED
        assert all(word in ran.output for word in words), ran.output

    def test_a_missing_device_is_an_error_and_no_verdict(self, workspace):
        ran = run_toy(workspace, self.CONFIGURABLE, "--device", "tpu")
        assert ran.status != 0
        assert "cannot set up toy:eager: RuntimeError: there is no tpu" in ran.output
        assert not ran.rows


class TestAnotherInterpreter:
    @staticmethod
    def environment(folder, *packages):
        """The interpreter of a new environment that has these packages and nothing else."""
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        (site,) = folder.glob("lib/python*/site-packages")
        for package in packages:
            home = Path(find_spec(package).origin).parent
            for path in home.parent.glob(f"{package}*"):  # with its metadata and its shared libraries
                (site / path.name).symlink_to(path)
        return folder / "bin" / "python"

    def test_it_needs_only_numpy_and_ml_dtypes(self, workspace):
        python = self.environment(workspace.folder / "bare", "numpy", "ml_dtypes")
        changes = """
from importlib.util import find_spec
assert not find_spec("pytest") and not find_spec("pydantic")
ADAPTER = replace(ADAPTER, packages=["ml_dtypes", "pytest"])
"""
        ran = run_toy(workspace, changes, "--python", python, PYTHONPATH="")
        assert ran.status == 0, ran.output
        assert set(verdicts(ran).values()) == {"pass"}
        assert record(ran).versions["ml_dtypes"] == metadata.version("ml_dtypes")
        assert "pytest" not in record(ran).versions

    def test_it_says_which_of_them_is_missing(self, workspace):
        python = self.environment(workspace.folder / "bare", "numpy")
        ran = run_toy(workspace, "", "--python", python, PYTHONPATH="")
        assert ran.status in NOT_STARTED
        assert f"under {python}" in ran.output
        assert "needs ml_dtypes," in ran.output
        assert "Traceback" not in ran.output

    def test_it_must_exist(self, workspace):
        ran = run_toy(workspace, "", "--python", workspace.folder / "nowhere")
        assert ran.status in NOT_STARTED
        assert "nowhere: there is no such file" in ran.output


@pytest.mark.parametrize(("forks", "verdict"), [(True, "error"), (False, "pass")])
def test_a_framework_that_cannot_be_forked_runs_where_it_was_imported(workspace, forks, verdict):
    changes = f"""
IMPORTED_IN = os.getpid()

def fragile(x, indices):
    if x.dtype == "float64":
        os.kill(os.getpid(), 9)
    assert os.getpid() == IMPORTED_IN
    return take(x, indices)

ADAPTER = ADAPTER.extend("toy", [Binding("take", fragile)], forks={forks})
"""
    ran = run_toy(workspace, changes, "--where", "case=valid")
    assert verdicts(ran) == {("valid", "float32"): verdict, ("valid", "float64"): "crash"}


class TestFaultsOfTheAdapter:
    @pytest.fixture(scope="class")
    @classmethod
    def ran(cls, module_workspace):
        """One run, with a mode for each slip."""
        changes = """
def keyword(x, indices):
    return np.take(x, indexes=indices)

def function(x, indices):
    return np.tkae(x, indices)

def variable(x, indices):
    return np.take(x, indexes)

def no_return(x, indices):
    np.take(x, indices, mode="clip")

def narrowed(array):
    return array.astype("float32") if array.dtype == "float64" else array

SLIPS = [keyword, function, variable, no_return]
ADAPTER = ADAPTER.extend(
    "toy",
    [Binding("take", slip, f"mode={slip.__name__}") for slip in SLIPS],
    modes=[*(Mode(slip.__name__) for slip in SLIPS), Mode("lossy", to_tensor=narrowed)],
)
"""
        return run_toy(module_workspace, changes, f"--junitxml={module_workspace.folder / 'junit.xml'}")

    @pytest.mark.parametrize(
        ("mode", "cause"),
        [
            ("keyword", "unexpected keyword argument 'indexes'"),
            ("function", "tkae"),
            ("variable", "name 'indexes' is not defined"),
            ("no_return", "the binding returned nothing"),
            ("lossy", "to_tensor and to_array turn float64[4, 5] into float32[4, 5]"),
        ],
    )
    def test_each_is_a_pytest_error(self, ran, module_workspace, mode, cause):
        item = ElementTree.parse(module_workspace.folder / "junit.xml").find(
            f".//*[@name='valid[toy:{mode}]']"
        )
        assert cause in item.find("error").text
        assert item.find("failure") is None

    def test_none_is_a_verdict(self, ran):
        """Not even a pass for refusing an invalid cell. The lossy conversion leaves float32 as it is."""
        assert ran.status != 0
        assert {(row["mode"], row["axes"]["dtype"]) for row in ran.rows} == {("lossy", "float32")}


KERNELS = """
def refuses(x, indices):
    raise TypeError("no kernel for this dtype")

def breaks(x, indices):
    raise RuntimeError("internal error")

def clamps(x, indices):
    return np.take(x, indices, mode="clip")

def wraps(x, indices):
    return np.take(x, indices, mode="wrap")

def negates(x, indices):
    return -clamps(x, indices)

FLOAT32 = "dtype=float32"
NO_KERNEL = Unsupported(FLOAT32, "no float32 kernel", error="no kernel")
NO_API = Unsupported(FLOAT32, "no float32 API")
REFUSAL = Contract(FLOAT32, "it refuses float32", "page 1", raises="no kernel")
CLAMPING = Contract(FLOAT32, "it clamps", "page 2", rules=Rules(out_of_range="clamp"))
ANYTHING = Contract(f"{FLOAT32} feature=out_of_range_index", "undefined", "page 3", undefined=True)
"""

# A kernel and a declaration for float32, and the verdicts on valid and invalid input in float32 and float64.
DECLARED = {
    ("refuses", "NO_KERNEL"): "unsupported unsupported error unsupported",
    ("breaks", "NO_KERNEL"): "error unsupported error unsupported",
    ("negates", "NO_KERNEL"): "wrong accepts_invalid wrong accepts_invalid",
    ("take", "NO_KERNEL"): "pass pass pass pass",
    ("negates", "NO_API"): "unsupported unsupported wrong accepts_invalid",
    ("refuses", "REFUSAL"): "differs unsupported error unsupported",
    ("breaks", "REFUSAL"): "error unsupported error unsupported",
    ("negates", "REFUSAL"): "wrong accepts_invalid wrong accepts_invalid",
    ("clamps", "CLAMPING"): "pass differs pass accepts_invalid",
    ("wraps", "CLAMPING"): "pass accepts_invalid pass accepts_invalid",
    ("negates", "CLAMPING"): "wrong accepts_invalid wrong accepts_invalid",
    ("take", "CLAMPING"): "pass pass pass pass",
    ("negates", "ANYTHING"): "wrong differs wrong accepts_invalid",
    ("breaks", "ANYTHING"): "error unsupported error unsupported",
}


class TestDeclarations:
    @pytest.fixture(scope="class")
    @classmethod
    def ran(cls, module_workspace):
        """One run, with a mode for each pair."""
        pairs = ", ".join(f"'{kernel}-{name.lower()}': ({kernel}, {name})" for kernel, name in DECLARED)
        changes = f"""{KERNELS}
PAIRS = {{{pairs}}}
ITEMS = [replace(item, where=f"mode={{mode}} {{item.where}}") for mode, (_, item) in PAIRS.items()]
ADAPTER = ADAPTER.extend(
    "toy",
    [Binding("take", kernel, f"mode={{mode}}") for mode, (kernel, _) in PAIRS.items()],
    [item for item in ITEMS if isinstance(item, Contract)],
    [item for item in ITEMS if isinstance(item, Unsupported)],
    modes=[Mode(mode) for mode in PAIRS],
)
"""
        return run_toy(module_workspace, changes)

    @pytest.mark.parametrize(("kernel", "declaration"), DECLARED)
    def test_each_excuses_exactly_what_it_says(self, ran, kernel, declaration):
        mode = f"{kernel}-{declaration.lower()}"
        rows = [row for row in ran.rows if row["mode"] == mode and not row["id"].endswith("~twin")]
        rows.sort(key=lambda row: (row["axes"]["dtype"], row["case"] == "invalid"))
        assert " ".join(row["verdict"] for row in rows) == DECLARED[kernel, declaration]

    def test_differs_carries_the_citation(self, ran):
        cited = {(row["signature"], row["message"]) for row in ran.rows if row["verdict"] == "differs"}
        assert cited == {
            ("it refuses float32", "page 1"),
            ("it clamps", "page 2"),
            ("undefined", "page 3"),
        }

    def test_a_stale_one_shows(self, ran):
        (stale,) = [row for row in ran.rows if "declared unsupported" in row["message"]]
        assert (stale["mode"], stale["signature"]) == ("take-no_kernel", "no float32 kernel")
        assert any(
            "take-no_kernel" in line and "no float32 kernel" in line for line in ran.output.splitlines()
        )
