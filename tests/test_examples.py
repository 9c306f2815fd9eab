"""Everything in examples/ runs as the docs say, and its checks have teeth."""

import re
import shutil
from itertools import product
from pathlib import Path

import pytest

from opconform.catalog import load_catalog

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
NUMPY = EXAMPLES / "numpy_adapter.py"
PROJECT = EXAMPLES / "custom_op"


def judged(ran):
    return [row for row in ran.rows if row["verdict"] != "unsupported"]


def test_the_adapter_from_nothing_is_short_and_passes(workspace):
    assert len(NUMPY.read_text().splitlines()) < 60
    ops = {"gather", "where", "nonzero", "take_along_axis"}
    ran = workspace.run("--adapter", NUMPY, "--op", ",".join(ops))
    assert ran.status == 0, ran.output
    assert {row["op"] for row in judged(ran)} == ops
    assert {row["verdict"] for row in judged(ran)} == {"pass", "differs"}
    assert any(row["signature"] == "a scalar has no axis" for row in ran.rows)


@pytest.mark.needs("torch")
def test_the_extension_runs_its_own_kernel_beside_the_built_in_ones(workspace):
    where = "case=dtypes,index_kinds dtype=float32"
    ran = workspace.run("--adapter", EXAMPLES / "torch_extension.py", "--op=take,where", "--where", where)
    assert ran.status == 0, ran.output
    assert {(row["backend"], row["mode"], row["op"]) for row in judged(ran)} == {
        ("my_torch", "eager", "take"),
        ("my_torch", "eager", "where"),
    }


@pytest.mark.needs("torch")
class TestCustomOp:
    def checked(self, workspace, *options, change=("", "")):
        shutil.copytree(PROJECT, workspace.folder, dirs_exist_ok=True)
        source = (PROJECT / "kernels.py").read_text()
        assert change[0] in source
        workspace.write("kernels.py", source.replace(*change))
        ran = workspace.python("-m", "pytest", "-q", "--report-dir=run", *options)
        ran.folder = workspace.folder / "run"
        return ran

    def test_it_passes_in_its_own_project(self, workspace):
        ran = self.checked(workspace)
        assert ran.status == 0, ran.output
        tried = {(row["axes"]["grad"], row["axes"]["grad_of"]) for row in judged(ran)}
        assert tried == {(False, "mean"), *product((True, "second"), ("mean", "variance"))}

    @pytest.mark.parametrize(
        ("change", "signature"),
        [
            ((".square()", ".square().mul(1.01)"), "result variance"),
            (("2 * centred", "centred"), "gradient of x"),
            (
                (
                    "x - x.mean(axis, keepdim=True)\n    return (of",
                    "x - x.mean(axis, keepdim=True).detach()\n    return (of",
                ),
                "second-order gradient of x",
            ),
        ],
    )
    def test_a_slip_is_caught_and_gets_a_script(self, workspace, change, signature):
        ran = self.checked(workspace, "--where=dtype=float32", change=change)
        assert signature in {row["signature"] for row in ran.rows if row["verdict"] == "wrong"}
        if signature == "result variance":
            scripts = workspace.opconform(
                "repro", "run", "--verify", "--budget=1", PYTHONPATH=str(workspace.folder)
            )
            assert scripts.status == 0, scripts.output


@pytest.mark.parametrize("page", ["adapters.md", "own-ops.md"])
def test_the_code_in_the_docs_is_from_the_examples(page):
    examples = "\n".join(path.read_text() for path in EXAMPLES.rglob("*") if path.suffix in (".py", ".yaml"))
    lines = {line.strip() for line in examples.splitlines()}
    blocks = re.findall(r"(?s)```(?:python|yaml)\n(.*?)```", (ROOT / "docs" / page).read_text())
    assert blocks
    assert {line.strip() for block in blocks for line in block.splitlines()} <= lines


def test_the_table_of_ops_is_the_catalog():
    rows = re.findall(r"(?m)^\| `(\w+)` \|(.*)\|(.*)\|.*\|(.*)\|$", (ROOT / "docs" / "ops.md").read_text())
    table = {name: [re.findall(r"`(\w+)", cell) for cell in cells] for name, *cells in rows}
    assert {name: cells[:2] for name, cells in table.items()} == {
        name: [list(op.arguments), [axis.name for axis in op.axes]] for name, op in load_catalog().items()
    }
