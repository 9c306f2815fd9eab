"""The OpenVINO adapter: each mode really converts, infers or folds, finds faults, and leaves no trace."""

import json
from pathlib import Path

import pytest

import opconform.cases

pytestmark = pytest.mark.needs("openvino")

CASES = Path(opconform.cases.__file__).parent
MODES = ("onnx", "torch", "shape", "fold")

SMALL = """
cases:
  - name: right
    op: scatter_elements
    matrix: {dtype: [float32, int32], index_kind: [unique, negative]}
  - name: halves
    op: index_select
    matrix: {dtype: [float16, bfloat16]}
  - name: wrong_axis
    op: gather
    matrix: {axis: 1}
  - name: other_op
    op: embedding
  - name: not_compilable
    op: where
"""

# The built-in adapter with faults, and a diary of what it compiles and of any use of the network.
PLANTED = """
import json, os, sys
from dataclasses import replace

def note(**entry):
    with open(os.environ["DIARY"], "a") as diary:
        print(json.dumps(entry), file=diary)

NETWORK = ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname", "urllib.Request")
sys.addaudithook(lambda event, arguments: event in NETWORK and note(network=event))
note(switch=os.environ["OPENVINO_TELEMETRY_OPTOUT"])

import torch
from openvino import opset16 as ops
from opconform import Binding, Lowering
from opconform.adapters.onnx.graph import integers, node
from opconform.adapters.openvino import ADAPTER as BUILT_IN, modes

def onnx_axis_0(x, indices, axis):
    return node("Gather", x, node("Mod", indices, integers(4)))

def torch_axis_0(x, indices, axis):
    return torch.index_select(x, 0, indices % 4)

def native_axis_0(x, indices, axis):
    return ops.gather(x, indices, 0)

def onnx_by_coordinates(x, indices):
    return node("GatherND", x, node("Unsqueeze", indices, integers(-1)))

def torch_by_elements(x, indices):
    return torch.gather(x, 0, indices[:, None].expand(-1, 5))

def onnx_unknown(mask, x, y):
    return node("NoSuchOp", mask, x, y)

def torch_unknown(mask, x, y):
    return torch.where(mask, x, y).slice_scatter(torch.where(mask, x, y))

def native_unfoldable(mask, x, y):
    chosen = ops.select(mask, x, y)
    return ops.slice_scatter(chosen, chosen, [0], [4], [1], [0])

def noted(model, device, precision, threads, compiled=modes.compiled):
    models = compiled(model, device, precision, threads)
    asked = models[1].get_property
    note(precision=asked("INFERENCE_PRECISION_HINT").get_type_name(), threads=asked("INFERENCE_NUM_THREADS"))
    return models

modes.compiled = noted
ADAPTER = BUILT_IN.extend(
    "planted",
    [
        Binding("gather", onnx_axis_0, "mode=onnx"),
        Binding("gather", torch_axis_0, "mode=torch"),
        Binding("gather", native_axis_0, "mode=shape,fold"),
        Binding("embedding", onnx_by_coordinates, "mode=onnx", lowers_to=(Lowering("onnx", "Gather"),)),
        Binding("embedding", torch_by_elements, "mode=torch", lowers_to=(Lowering("torch", "Gather"),)),
        Binding("where", onnx_unknown, "mode=onnx"),
        Binding("where", torch_unknown, "mode=torch"),
        Binding("where", native_unfoldable, "mode=fold"),
    ],
)
"""


def run_planted(workspace, *options):
    """A run of the planted adapter in an empty home, and its diary."""
    (workspace.folder / "home").mkdir()
    diary = workspace.write("diary", "")
    files = workspace.write("small.yaml", SMALL), "--adapter", workspace.write("planted.py", PLANTED)
    ran = workspace.run(*files, *options, HOME=str(workspace.folder / "home"), DIARY=str(diary))
    return ran, [json.loads(line) for line in diary.read_text().splitlines()]


@pytest.fixture(scope="module")
def planted(module_workspace):
    return run_planted(module_workspace)


def rows(ran, **wanted):
    return [row for row in ran.rows if wanted.items() <= (row | row["axes"]).items()]


def outcomes(ran, **wanted):
    return {(row["verdict"], row["check"]) for row in rows(ran, **wanted)}


@pytest.mark.parametrize("mode", MODES)
def test_right_kernels_pass_and_a_planted_fault_fails(planted, mode):
    ran, _ = planted
    # torch's own scatter takes no negative index, so on that front end only OpenVINO can have run these.
    assert outcomes(ran, mode=mode, case="right") == {("pass", None)}
    assert outcomes(ran, mode=mode, case="halves") == {("pass", None)}
    assert outcomes(ran, mode=mode, case="wrong_axis") == {("wrong", "shape")}


@pytest.mark.parametrize("mode", ["onnx", "torch"])
def test_right_values_through_another_op_fail_the_lowering_check(planted, mode):
    assert outcomes(planted[0], mode=mode, case="other_op") == {("wrong", "lowering")}


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("onnx", "NoSuchOp"),
        ("torch", "aten::slice_scatter"),
        ("fold", "not folded to constants: SliceScatter"),
    ],
)
def test_what_is_not_converted_or_folded_is_an_error(planted, mode, words):
    (row,) = rows(planted[0], mode=mode, case="not_compilable")
    assert (row["verdict"], row["phase"]) == ("error", "compile")
    assert words in row["message"]


def test_nothing_is_sent_and_nothing_is_left(planted, module_workspace):
    assert {"switch": "1"} in planted[1]
    assert not [entry for entry in planted[1] if "network" in entry]
    assert not list((module_workspace.folder / "home").iterdir())
    left = {path.name for path in module_workspace.folder.iterdir()} - {".pytest_cache", "__pycache__"}
    assert left == {"home", "diary", "small.yaml", "planted.py", "run1"}


def test_options_take_effect_and_are_recorded(workspace, planted):
    assert {entry["precision"] for entry in planted[1] if "precision" in entry} == {"f32"}
    options = [f"--backend-option={option}" for option in ("precision=dynamic", "threads=1", "opset=10")]
    ran, diary = run_planted(workspace, "--mode=onnx", "--op=index_select", *options)
    assert [entry for entry in diary if "precision" in entry] == [{"precision": "dynamic", "threads": 1}]
    assert outcomes(ran) == {("pass", None), ("unsupported", None)}  # opset 10 has no bfloat16
    assert '"precision":"dynamic"' in (ran.folder / "results.jsonl").read_text()


def test_a_missing_device_is_one_clear_error(workspace):
    cases = workspace.write("small.yaml", SMALL)
    ran = workspace.run(cases, "--backend=openvino", "--mode=onnx", "--device=nowhere")
    assert ran.status
    assert 'Device with "NOWHERE" name is not registered' in ran.output
    assert not rows(ran, verdict="pass")


def test_the_generated_cases_find_that_masked_select_ignores_broadcasting(workspace):
    narrowed = "--mode=torch", "--where=mask_kind=rows"
    ran = workspace.run(CASES / "masked_select.yaml", "--backend=openvino", *narrowed)
    assert any("broadcast_mask" in row["features"] for row in rows(ran, verdict="wrong"))


def test_the_generated_cases_find_that_int64_is_computed_in_32_bits(workspace):
    narrowed = "--mode=onnx", "--mode=fold", "--where=dtype=int64", "--where=feature=wide_values"
    ran = workspace.run(CASES / "scatter_nd.yaml", "--backend=openvino", *narrowed)
    assert ("wrong", "value") in outcomes(ran, mode="onnx", reduce="none")
    assert outcomes(ran, mode="fold") == {("pass", None)}  # so no conversion of ours is to blame


def test_the_upstream_checks_pass_with_byte_masks_and_out(workspace):
    files = sorted(CASES.glob("upstream/openvino_*.yaml"))
    larger = ",".join(f"x:{shape}+source:{shape}" for shape in ("10x10", "2x3x4", "10x5x10x3", "2x6x4x1"))
    narrowed = "--where=dtype=float32,int64", f"--where=shapes!={larger}"
    ran = workspace.run(*files, "--backend=openvino", *narrowed)
    for wanted in (
        {"mode": "torch", "op": "masked_scatter", "mask_dtype": "uint8", "variant": "out"},
        {"mode": "torch", "op": "masked_scatter", "mask_dtype": "uint8", "variant": "inplace"},
        {"mode": "onnx", "op": "scatter_elements", "spelling": "alias"},
        {"mode": "shape", "op": "scatter_nd"},
        {"mode": "fold", "op": "scatter_nd"},
    ):
        assert outcomes(ran, **wanted) == {("pass", None)}, wanted
