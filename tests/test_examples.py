"""Everything in examples/ runs as the docs say, and its checks have teeth."""

import re
from pathlib import Path

import pytest

from opconform.catalog import load_catalog

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"
NUMPY = EXAMPLES / "numpy_adapter.py"
CUMSUM = (EXAMPLES / "cumsum.yaml", "--op-file", EXAMPLES / "cumsum.py")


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


def test_cumsum_passes_on_the_adapter_from_nothing(workspace):
    ran = workspace.run(*CUMSUM, "--adapter", NUMPY)
    assert ran.status == 0, ran.output
    assert {row["case"] for row in judged(ran)} == {"dtypes", "sizes", "layouts", "invalid"}


@pytest.mark.parametrize(
    "target",
    [
        pytest.param("torch:eager", marks=pytest.mark.needs("torch")),
        pytest.param("jax:jit", marks=pytest.mark.needs("jax")),
    ],
)
def test_cumsum_passes_with_gradients(workspace, target):
    ran = workspace.run(*CUMSUM, "--backend", target.partition(":")[0], "--mode", target)
    assert ran.status == 0, ran.output
    assert {row["axes"]["grad"] for row in judged(ran)} == {False, True}


class TestWrongCumsum:
    @pytest.fixture(scope="class")
    @classmethod
    def ran(cls, module_workspace):
        adapter = module_workspace.write(
            "kernels.py",
            """\
import numpy as np

from opconform import Adapter, Binding, Mode


def right(x, axis):
    return np.cumsum(x, axis)


def exclusive(x, axis):
    return np.cumsum(x, axis) - x


def lost_carry(x, axis):
    return np.concatenate([np.cumsum(part, axis) for part in np.split(x, [256], axis)], axis)


def wrapping_axis(x, axis):
    return np.cumsum(x, axis % x.ndim)


def reversed_sums(function, primals, cotangent):
    return function(*primals), np.flip(function(np.flip(cotangent)))


def forward_sums(function, primals, cotangent):
    return function(*primals), function(cotangent)


KERNELS = [exclusive, lost_carry, wrapping_axis]
ADAPTER = Adapter(
    "kernels",
    np.asarray,
    np.asarray,
    [*(Binding("cumsum", kernel, f"mode={kernel.__name__}") for kernel in KERNELS), Binding("cumsum", right)],
    [
        *(Mode(kernel.__name__) for kernel in KERNELS),
        Mode("right", reverse=reversed_sums),
        Mode("unreversed_gradient", reverse=forward_sums),
    ],
)
""",
        )
        return module_workspace.run(*CUMSUM, "--adapter", adapter, "--where", "dtype=float32")

    @pytest.mark.parametrize(
        ("mode", "failures"),
        [
            ("right", set()),
            ("exclusive", {("wrong", "value")}),
            ("lost_carry", {("wrong", "value")}),
            ("wrapping_axis", {("accepts_invalid", None)}),
            ("unreversed_gradient", {("wrong", "grad")}),
        ],
    )
    def test_it_is_caught(self, ran, mode, failures):
        outcomes = {(row["verdict"], row["check"]) for row in judged(ran) if row["mode"] == mode}
        assert outcomes == {("pass", None), *failures}


def test_a_wrong_reference_gradient_is_an_error_in_the_case_file(workspace):
    source = (EXAMPLES / "cumsum.py").read_text()
    wrong = workspace.write("wrong.py", source.replace("np.flip(sums(np.flip(cotangent, axis)), axis)", "x"))
    ran = workspace.run(EXAMPLES / "cumsum.yaml", "--op-file", wrong, "--adapter", NUMPY)
    assert ran.status != 0
    assert re.search(r"cumsum\.yaml:\d+.*expect", ran.output), ran.output


@pytest.mark.parametrize("page", ["adapters.md", "ops.md"])
def test_the_code_in_the_docs_is_from_the_examples(page):
    examples = "\n".join(path.read_text() for path in EXAMPLES.glob("*.*"))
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
