"""The MindSpore adapter on the real framework: what it passes, what it catches, and that graphs compile."""

import json

import pytest

pytestmark = pytest.mark.needs("mindspore")

MODES = ("pynative", "graph")

SMALL = """
cases:
  - name: gradients
    op: scatter_nd
    matrix: {reduce: add, grad: [false, true]}
  - name: in_place
    op: scatter_nd
    matrix: {reduce: [none, add], variant: inplace}
  - name: second_order
    op: where
    matrix: {grad: second}
  - name: views
    op: masked_select
    matrix: {layout: [{x: transposed}, {x: strided}, {x: expanded}]}
  - name: late_errors
    op: gather
    matrix: {invalid: [none, index_past_end], dtype: [float32, int64]}
  - name: documented_zeros
    op: one_hot
    inputs:
      indices: {dtype: int64, data: [-1, 5, 1]}
    expect: {invalid: true}
  - name: narrowed_label
    op: one_hot
    inputs:
      indices: {dtype: int64, data: [4294967296]}
    expect: {invalid: true}
  - name: integer_cotangent
    op: masked_select
    inputs:
      x: {dtype: int32, data: [1, 2]}
      mask: {dtype: bool, data: [[1], [0], [1]]}
    matrix: {grad: true}
    cotangent: [1, 2, 4, 8]
    expect: {grad: {x: [5, 10]}}
"""

PLANTED_CASES = """
cases:
  - {name: lost_duplicates, op: scatter_nd, matrix: {reduce: add, index_kind: duplicate}}
  - {name: needs_python, op: masked_select, matrix: {dtype: float32}}
  - {name: dropped_error, op: gather, matrix: {invalid: index_past_end}}
  - {name: bits, op: getitem, matrix: {key: "::2", dtype: bfloat16, value_kind: [special, wide]}}
"""

PLANTED = """
from mindspore import Tensor, ops

from opconform import Binding
from opconform.adapters.mindspore import ADAPTER as BASE


def lost_duplicates(x, indices, updates):
    return ops.tensor_scatter_update(x, indices, ops.gather_nd(x, indices) + updates)


def needs_python(x, mask):
    return Tensor(x.asnumpy()[mask.asnumpy()])


def dropped_error(x, indices, axis):
    ops.gather(x, indices, axis)
    return ops.gather(x, indices % x.shape[axis], axis)


ADAPTER = BASE.extend(
    "planted",
    [
        Binding("scatter_nd", lost_duplicates, "reduce=add"),
        Binding("masked_select", needs_python),
        Binding("gather", dropped_error),
    ],
)
"""


def verdicts(ran, mode, case):
    return {row["verdict"] for row in ran.rows if row["mode"] == mode and row["case"].endswith(case)}


@pytest.fixture(scope="module")
def small(module_workspace):
    module_workspace.write("small.yaml", SMALL)
    return module_workspace.run("small.yaml", "--backend=mindspore", "--backend-option=threads=2")


@pytest.fixture(scope="module")
def planted(module_workspace):
    module_workspace.write("planted.yaml", PLANTED_CASES)
    module_workspace.write("planted.py", PLANTED)
    return module_workspace.run("planted.yaml", "--adapter=planted.py")


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "case", ["gradients", "in_place", "second_order", "views", "late_errors", "integer_cotangent"]
)
def test_right_kernels_pass(small, mode, case):
    assert verdicts(small, mode, case) == {"pass"}, small.output


@pytest.mark.parametrize("mode", MODES)
def test_a_planted_fault_is_caught(planted, mode):
    assert verdicts(planted, mode, "lost_duplicates") == {"wrong"}, planted.output


@pytest.mark.parametrize("mode", MODES)
def test_one_hot_is_held_to_the_rows_of_zeros_that_it_documents(small, mode):
    assert verdicts(small, mode, "documented_zeros") == {"differs"}, small.output
    assert verdicts(small, mode, "narrowed_label") == {"accepts_invalid"}, small.output


def test_a_graph_never_falls_back_to_python(planted):
    assert verdicts(planted, "pynative", "needs_python") == {"pass"}
    assert verdicts(planted, "graph", "needs_python") == {"error"}


def test_an_error_counts_although_no_one_reads_the_result(planted):
    assert verdicts(planted, "pynative", "dropped_error") == {"pass"}


def test_bfloat16_keeps_its_bits(planted):
    assert verdicts(planted, "pynative", "bits") == {"pass"}


def test_options_are_recorded(small):
    recorded = "".join(path.read_text() for path in small.folder.glob("*.json*"))
    assert json.dumps({"threads": 2})[1:-1].replace(" ", "") in recorded.replace(" ", "")


def test_a_failed_compile_leaves_no_files(planted, module_workspace):
    names = {path.name for path in module_workspace.folder.iterdir()}
    assert {
        name for name in names if not name.startswith(("run", "small.", "planted.", ".pytest_cache"))
    } == set()


def test_a_missing_device_gives_one_clear_error(workspace):
    workspace.write("one.yaml", "cases: [{name: one, op: nonzero, matrix: {dtype: float32}}]")
    ran = workspace.run("one.yaml", "--backend=mindspore", "--mode=pynative", "--device=ascend:7")
    if ran.status == 0:
        pytest.skip("this machine has the device")
    assert "Unsupported device target Ascend" in ran.output


def test_generated_cases_find_the_crash_on_empty_indices(workspace):
    ran = workspace.run("--backend=mindspore", "--mode=pynative", "--op=index_put", "--where=case=empty")
    crashed = [row for row in ran.rows if row["verdict"] == "crash"]
    assert any("empty_indices" in row["features"] and "empty_x" not in row["features"] for row in crashed)
