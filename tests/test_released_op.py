"""An op and an adapter that were written from the first release's manual still work."""

import re
from pathlib import Path

import pytest

RELEASED = Path(__file__).parent / "released"
NUMPY = RELEASED / "numpy_adapter.py"
CUMSUM = (RELEASED / "cumsum.yaml", "--op-file", RELEASED / "cumsum.py")


def judged(ran):
    return [row for row in ran.rows if row["verdict"] != "unsupported"]


def test_the_adapter_is_given_no_input_that_it_cannot_convert(workspace):
    ran = workspace.run("cases/where.yaml::sampled", "cases/gather.yaml::sampled", "--adapter", NUMPY)
    assert ran.status == 0, ran.output
    gaps = {row["signature"] for row in ran.rows}
    assert gaps >= {"no API for number=x", "no misaligned views", "no tensors of uint16, uint32 or uint64"}


def test_a_kernel_may_sum_wider_than_its_dtype(workspace):
    cases = workspace.write(
        "random.yaml",
        "cases: [{name: a, op: cumsum, matrix: {shapes: [300], dtype: floats, value_kind: random}}]",
    )
    wide = '"np.cumsum(x.astype(float), axis).astype(x.dtype)"'
    adapter = (
        NUMPY.read_text()
        .replace('"numpy",', '"wide",')
        .replace('Binding("nonzero", nonzero)', f'Binding("cumsum", {wide})')
    )
    ran = workspace.run(cases, *CUMSUM[1:], "--adapter", workspace.write("wide.py", adapter))
    assert [row["verdict"] for row in ran.rows] == ["pass"] * 4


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
    source = (RELEASED / "cumsum.py").read_text()
    wrong = workspace.write("wrong.py", source.replace("np.flip(sums(np.flip(cotangent, axis)), axis)", "x"))
    ran = workspace.run(RELEASED / "cumsum.yaml", "--op-file", wrong, "--adapter", NUMPY)
    assert ran.status != 0
    assert re.search(r"cumsum\.yaml:\d+.*expect", ran.output), ran.output
