"""The ONNX Runtime adapter: it runs real sessions, finds what is wrong in them, and leaves no trace."""

import json
from pathlib import Path

import pytest

import opconform.cases

pytestmark = pytest.mark.needs("onnxruntime")

CASES = Path(opconform.cases.__file__).parent
MODES = ("graph", "dynamic")

SMALL = """
cases:
  - name: reads
    op: gather
    matrix: {shapes: [[4, 5], [6, 2], [3, 7]], dtype: [float32, bfloat16], index_kind: [unique, negative]}
  - name: writes
    op: scatter_elements
    matrix: {reduce: [none, add, max], spelling: [positional, alias]}
  - name: bad_index
    op: gather
    matrix: {invalid: index_past_end}
"""

ARITHMETIC = """
cases:
  - {name: sums, op: sum, matrix: {axis: [none, -1, [0, 1]], keepdims: each}}
  - {name: logs, op: logsumexp, matrix: {axis: [none, -1, [0, 1]], keepdims: each}}
  - {name: best, op: topk, matrix: {k: [1, 3], largest: each}}
"""

# The built-in adapter with a wrong binding, and a diary of what it compiles and of any use of the network.
PLANTED = """
import json, os, sys
from dataclasses import replace

def note(**entry):
    with open(os.environ["DIARY"], "a") as diary:
        print(json.dumps(entry), file=diary)

NETWORK = ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname", "urllib.Request")
sys.addaudithook(lambda event, arguments: event in NETWORK and note(network=event))
note(switch=os.environ["ORT_DISABLE_TELEMETRY"])

import onnx
from opconform import Binding
from opconform.adapters.onnx.graph import node
from opconform.adapters.onnxruntime import ADAPTER as BUILT_IN, sessions

def loses_the_sum(x, indices, updates, axis):
    return node("ScatterElements", x, indices, updates, axis=axis)

def noted(*arguments, to_onnx=sessions.to_onnx):
    model = to_onnx(*arguments)
    parsed = onnx.load_from_string(model)
    note(
        opset=parsed.opset_import[0].version,
        nodes=[[made.op_type, [a.name for a in made.attribute]] for made in parsed.graph.node],
        symbolic=any(d.dim_param for d in parsed.graph.input[0].type.tensor_type.shape.dim),
        inputs=len(parsed.graph.input),
        threads=len(os.listdir("/proc/self/task")) if sys.platform == "linux" else None,
    )
    return model

sessions.to_onnx = noted
ADAPTER = BUILT_IN.extend(
    "planted",
    [Binding("scatter_elements", loses_the_sum, "reduce=add opset=21")],
    modes=[replace(mode, batch=1) for mode in BUILT_IN.modes],
)
"""

RACE = """
import numpy as np, onnxruntime as ort
from onnx import helper

shapes = {"x": (1, [8]), "i": (7, [400000, 1]), "u": (1, [400000])}
inputs = [helper.make_tensor_value_info(name, *declared) for name, declared in shapes.items()]
add = helper.make_node("ScatterND", list(shapes), ["y"], reduction="add")
graph = helper.make_graph([add], "race", inputs, [helper.make_empty_tensor_value_info("y")])
model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 21)])
options = ort.SessionOptions()
options.intra_op_num_threads = 4
session = ort.InferenceSession(model.SerializeToString(), options)
feed = {"x": np.zeros(8, "f4"), "i": np.arange(400000)[:, None] % 8, "u": np.ones(400000, "f4")}
print(sum(session.run(None, feed)[0].sum() != 400000 for _ in range(40)))
"""


def run_planted(workspace, *options):
    """The rows of a run of the planted adapter in an empty home, and its diary."""
    (workspace.folder / "home").mkdir()
    diary = workspace.write("diary", "")
    files = workspace.write("small.yaml", SMALL), "--adapter", workspace.write("planted.py", PLANTED)
    ran = workspace.run(*files, *options, HOME=str(workspace.folder / "home"), DIARY=str(diary))
    return ran, [json.loads(line) for line in diary.read_text().splitlines()]


@pytest.fixture(scope="module")
def planted(module_workspace):
    return run_planted(module_workspace)


def verdicts(ran, **wanted):
    rows = (row for row in ran.rows if wanted.items() <= (row | row["axes"]).items())
    return {row["verdict"] for row in rows}


@pytest.mark.parametrize("mode", MODES)
def test_right_kernels_pass_and_a_planted_fault_fails(planted, mode):
    ran, _ = planted
    assert verdicts(ran, mode=mode, op="gather") == {"pass"}
    assert verdicts(ran, mode=mode, reduce="max", spelling="positional") == {"pass"}
    assert verdicts(ran, mode=mode, reduce="add", spelling="positional") == {"wrong"}


def test_a_graph_is_built_for_each_shape_and_a_dynamic_one_for_each_rank(planted):
    gathers = [entry for entry in planted[1] if entry.get("nodes") == [["Gather", ["axis"]]]]
    assert {entry["inputs"] for entry in gathers} == {2}  # the indices are an input
    # Two dtypes and three shapes, and one more for the invalid cell, which has a worker of its own.
    assert sum(not entry["symbolic"] for entry in gathers) == 2 * 3 + 1
    assert sum(entry["symbolic"] for entry in gathers) == 2 + 1


def test_the_alias_is_the_old_scatter_and_axis_zero_is_left_out(planted):
    ran, diary = planted
    assert verdicts(ran, spelling="alias", reduce="none") == {"pass"}
    assert {entry["opset"] for entry in diary if entry.get("nodes") == [["Scatter", []]]} == {10}
    assert {entry["opset"] for entry in diary if entry.get("nodes") == [["ScatterElements", []]]} == {21}


def test_nothing_is_sent_and_nothing_is_left(planted, module_workspace):
    assert {"switch": "1"} in planted[1]
    assert not [entry for entry in planted[1] if "network" in entry]
    assert not list((module_workspace.folder / "home").iterdir())
    left = {path.name for path in module_workspace.folder.iterdir()} - {".pytest_cache", "__pycache__"}
    assert left == {"home", "diary", "small.yaml", "planted.py", "run1"}


def test_options_take_effect_and_are_recorded(workspace):
    options = "--backend-option=opset=9", "--backend-option=threads=77"
    ran, diary = run_planted(workspace, "--mode=graph", "--op=scatter_elements", *options)
    for compiled in (entry for entry in diary if "nodes" in entry):
        assert (compiled["opset"], compiled["nodes"]) == (9, [["Scatter", []]])
        assert compiled["threads"] is None or compiled["threads"] >= 77
    assert verdicts(ran, reduce="none") == {"pass"}
    assert verdicts(ran, reduce="add") == verdicts(ran, reduce="max") == {"unsupported"}
    recorded = (ran.folder / "results.jsonl").read_text()
    assert '"opset":9' in recorded
    assert '"threads":77' in recorded


@pytest.mark.parametrize(
    ("option", "missing"),
    [("--device=nowhere", "NOWHERE"), ("--backend-option=provider=AbsentExecutionProvider", "Absent")],
)
def test_a_missing_provider_is_an_error_and_no_fallback(workspace, option, missing):
    ran = workspace.run(workspace.write("small.yaml", SMALL), "--backend=onnxruntime", "--mode=graph", option)
    assert ran.status
    assert f"has no {missing}ExecutionProvider" in ran.output
    assert "pass" not in verdicts(ran)


@pytest.mark.parametrize("opset", [11, 21])
def test_axes_go_where_the_opset_has_them_and_topk_has_two_outputs(workspace, opset):
    cases = workspace.write("arithmetic.yaml", ARITHMETIC)
    ran = workspace.run(cases, "--backend=onnxruntime", f"--backend-option=opset={opset}")
    assert verdicts(ran) == {"pass"}, ran.output


def test_the_generated_cases_find_that_where_loses_the_sign_of_zero(workspace):
    ran = workspace.run(CASES / "where.yaml", "--backend=onnxruntime", "--mode=graph")
    failed = [row for row in ran.rows if row["verdict"] not in ("pass", "unsupported")]
    assert failed
    assert all(row["verdict"] == "wrong" and "negative_zero" in row["features"] for row in failed)


def test_the_generated_cases_find_the_updates_that_threads_lose(workspace):
    def contention(threads):
        target = "--backend=onnxruntime", "--mode=graph", f"--backend-option=threads={threads}"
        return verdicts(workspace.run(f"{CASES / 'scatter_nd.yaml'}::contention", *target))

    assert contention(threads=1) == {"pass"}
    if any("wrong" in contention(threads=4) for _ in range(3)):
        return
    # Those were 60 calls. If half of a bare script's calls lose updates, they cannot have missed by chance.
    lost = int(workspace.python(workspace.write("race.py", RACE)).output)
    assert lost < 20, "a bare script shows the race, and the contention case does not"
    pytest.skip(f"threads seldom run at once here: a bare script loses updates in {lost} of 40 calls")


def test_the_shared_onnx_package_imports_no_runtime(workspace):
    script = (
        "import sys, opconform.adapters.onnx.bindings, opconform.adapters.onnx.declarations;"
        "print(sorted({'onnxruntime', 'openvino', 'torch'} & set(sys.modules)))"
    )
    assert workspace.python("-c", script).output.strip() == "[]"
