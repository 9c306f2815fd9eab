"""What a user's own op can have: each part of the op model, through the public names."""

import pytest

OPS = """
import numpy as np
from opconform import *

def blend(read, xs, bias, weight, axes):
    def result(xs, bias, weight):
        assert (weight >= 1).all() and (weight <= 2).all()
        total = np.stack([wider(x) for x in xs]) * wider(weight)
        return summed(total, (0, *(axis + 1 for axis in axes)), abs(total))
    return Formula(result)

def draw_blend(draw, axes):
    return {"xs": draw.data_list([draw.shape("xs")] * 3), "bias": None, "weight": draw.data("weight", ())}

def hypot(read, x, y):
    return elementwise(read, {"x": x, "y": y}, np.hypot, ulps=4)

def lse(read, x, dim):
    def value(lanes):
        top = lanes.max(-1)
        result = top + np.log(np.exp(lanes - top[:, None]).sum(-1))
        return Within(result, lanes.shape[-1] + 8 + abs(top) + 4 * abs(result))
    return reduction(read, x, dim, False, value, lambda lanes: None)

def quotient(read, x, y, way):
    return elementwise(read, {"y": y, "x": x}, lambda y, x: (x / y).astype(x.dtype))

DATA = Role.DATA
OPS = [
    Op(
        "blend", {"xs": Role.DATA_LIST, "bias": DATA, "weight": DATA}, blend, draw_blend,
        (Axis("axes", (0,)),), numbers=("weight",), optional=("bias",), domains={"weight": Domain(1, 2)},
    ),
    Op("hypot", {"x": DATA, "y": DATA}, hypot, typed=("y",), dtypes=("floats",)),
    Op("logsumexp", {"x": DATA}, lse, axes=(Axis("dim", 0),), domains={"x": Domain(usual=2)}),
    Op("quotient", {"x": DATA, "y": DATA}, quotient, axes=(Axis("way", "Trunc", ("Trunc", "Floor")),)),
    Op("top", {"x": DATA}, lambda read, x: reduction(read, x, None, False, lambda lanes: lanes.max(-1))),
    Op("short", {"x": DATA}, lambda read, x: Formula(lambda x: x, lambda cotangent, x: {"x": cotangent[0]})),
    Op("pair", {"x": DATA}, lambda read, x: Formula(lambda x: (x, -x))),
    Op("bare", {"x": DATA}, lambda read, x: x),
]
BINDINGS = {"torch": [Binding("logsumexp", "torch.logsumexp(x, dim)")]}
"""
ADAPTER = """
import numpy as np
from opconform import *

def blend(xs, bias, weight, axes, fault):
    assert bias is None and isinstance(axes, tuple)
    return np.asarray((sum(xs[fault:]) * weight).sum(axes))

ADAPTER = Adapter(
    "own", np.asarray, np.asarray, options={"fault": 0},
    bindings=[
        Binding("quotient", "x // y if fault else np.trunc(x / y).astype(x.dtype)"),
        Binding("blend", blend, "number=none,weight"), Binding("hypot", "np.hypot(x, y) * (1 + fault / 9)")
    ],
)
"""
CASES = """
cases:
  - name: lists
    op: blend
    matrix: {shapes: [3, 4, 5], axes: [[0], [2, 0]], number: each, value_kind: [wide, random]}
  - {name: integers, op: quotient, matrix: {dtype: int32, way: trunc}}
  - {name: dtypes, op: hypot, matrix: {dtype: [float16, float32], y_dtype: [same, float64]}}
"""


@pytest.fixture
def run(workspace):
    def ran(cases, *options):
        files = workspace.write("a.yaml", cases), "--op-file", workspace.write("ops.py", OPS)
        return workspace.run(*files, *(options or ["--adapter", workspace.write("own.py", ADAPTER)]))

    return ran


@pytest.mark.parametrize(("fault", "verdict"), [(0, "pass"), (1, "wrong")])
def test_lists_tuples_numbers_domains_and_dtypes(workspace, run, fault, verdict):
    ran = run(CASES, "--adapter", workspace.write("own.py", ADAPTER), f"--backend-option=fault={fault}")
    assert [row["verdict"] for row in ran.rows] == [verdict] * 13, ran.output
    assert "a.yaml::lists[shapes=xs:3x4x5,axes=(2|0),number=weight,value_kind=wide]" in {
        row["id"] for row in ran.rows
    }
    if fault:
        scripts = workspace.opconform("repro", ran.folder, "--verify", "--budget=1")
        assert scripts.status == 0, scripts.output
        again = workspace.run("repro", "--op-file=ops.py", "--adapter=own.py", "--backend-option=fault=1")
        assert {row["verdict"] for row in again.rows} == {"wrong"}, again.output


@pytest.mark.needs("torch")
def test_a_wrapper_of_stock_logsumexp_passes_in_place_of_the_built_in_op(run):
    matrix = "shapes: [n, m], dtype: floats, dim: [0, 1], value_kind: [distinct, random, wide]"
    cases = f"cases: [{{name: a, op: logsumexp, sample: 200, matrix: {{{matrix}}}}}]"
    ran = run(cases, "--backend=torch", "--mode=eager")
    assert [row["verdict"] for row in ran.rows] == ["pass"] * 200, ran.output


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("op: pair", "the reference gives 2 outputs"),
        ("op: top, matrix: {grad: true}", "defines no reverse derivative"),
        ("op: short, matrix: {grad: true}", "has shape [5], not [4, 5]"),
        ("op: top, matrix: {invalid: each}", "has no spoilers"),
        ("op: bare", "must return a Formula"),
        ("op: hypot, matrix: {grad: true}", "defines no reverse derivative"),
        ("op: blend, matrix: {axes: [[0, x]]}", "none, an integer or a list of integers"),
    ],
)
def test_check_names_what_is_wrong_with_an_op(workspace, case, cause):
    cases = workspace.write("a.yaml", f"cases: [{{name: a, {case}}}]")
    checked = workspace.opconform("check", cases, "--op-file", workspace.write("ops.py", OPS))
    assert checked.status != 0
    assert cause in checked.output
    assert "Traceback" not in checked.output
