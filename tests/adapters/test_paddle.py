"""The Paddle adapter, on the real framework."""

import json

import pytest

from opconform.results.run import Run

pytestmark = pytest.mark.needs("paddle")

GRAPHS = ("static", "to_static", "to_static_dynamic", "prim")
MODES = ("eager", *GRAPHS)


def rows_of(ran, mode, case):
    return [row for row in ran.rows if (row["mode"], row["case"]) == (mode, case)]


def verdicts(ran, mode, case):
    return {row["verdict"] for row in rows_of(ran, mode, case)}


CASES = """\
cases:
  - name: gradients
    op: index_put
    matrix: {dtype: [float32, float64], accumulate: true, index_kind: duplicate, grad: [false, true]}
  - {name: bfloat16, op: index_put, matrix: {dtype: bfloat16}}
  - {name: no_second_order, op: scatter_elements, matrix: {reduce: [none, add], grad: [forward, second]}}
  - {name: views, op: index_select, matrix: {layout: [transposed, strided, expanded], view: [input, traced]}}
  - {name: in_place, op: masked_fill, matrix: {variant: inplace}}
  - {name: integers_first, op: getitem, matrix: {shapes: [4, 5, 6], key: "1, :, i"}}
  - {name: run_time_error, op: repeat_interleave, matrix: {shapes: {x: [4, 5], repeats: [1]}}}
"""


@pytest.fixture(scope="module")
def ran(module_workspace):
    (module_workspace.folder / "home").mkdir()
    cases = module_workspace.write("cases.yaml", CASES)
    return module_workspace.run(cases, "--backend=paddle", HOME=str(module_workspace.folder / "home"))


@pytest.mark.parametrize("mode", MODES)
def test_results_gradients_and_views_pass(ran, mode):
    assert [row["verdict"] for row in rows_of(ran, mode, "gradients")] == ["pass"] * 4
    assert verdicts(ran, mode, "bfloat16") == {"pass"}
    traced = [row["verdict"] for row in rows_of(ran, mode, "views") if row["axes"]["view"] == "traced"]
    assert traced == ["pass"] * 3


def test_eager_is_given_real_views_even_with_a_stride_of_zero(ran):
    assert verdicts(ran, "eager", "views") == {"pass"}


def test_a_refused_derivative_does_not_spoil_the_next(ran):
    found = [(row["axes"]["reduce"], row["verdict"]) for row in rows_of(ran, "eager", "no_second_order")]
    assert found == [("none", "unsupported")] * 2 + [("add", "pass")] * 2


def test_a_call_that_warns_that_it_is_not_in_place_is_unsupported(ran):
    assert [verdicts(ran, mode, "in_place") for mode in MODES] == [{"pass"}] + [{"unsupported"}] * 4


@pytest.mark.parametrize("mode", MODES)
def test_integers_apply_before_index_tensors_as_documented(ran, mode):
    assert verdicts(ran, mode, "integers_first") == {"differs"}


@pytest.mark.parametrize("mode", MODES)
def test_the_signature_of_an_error_names_its_cause_and_no_file(ran, mode):
    (row,) = rows_of(ran, mode, "run_time_error")
    assert "length of Input(RepeatsTensor)" in row["signature"]


def test_nothing_is_left_in_the_working_folder_or_at_home(ran, module_workspace):
    names = {path.name for path in module_workspace.folder.iterdir()}
    assert {name for name in names if not name.startswith("run")} <= {"cases.yaml", "home", ".pytest_cache"}
    assert not list((module_workspace.folder / "home").iterdir())


PLANTED = """\
import os

from opconform import Binding
from opconform.adapters.paddle import ADAPTER as PADDLE

import paddle


def drops_sign(x, indices):
    return paddle.index_select(x, indices).abs()


def doubles_gradient(mask, x, y):
    return paddle.where(mask, x, 2 * y - y.detach())


def reads_indices(x, indices):
    return paddle.gather(x, paddle.to_tensor(indices.numpy().tolist()))


def logs_each_call(x, mask):
    with open(os.environ["CALLS"], "a") as log:
        log.write(f"{type(x).__name__ == 'Tensor' or list(x.shape)}\\n")  # an eager call traces nothing
    return paddle.masked_select(x, mask)


def counts_threads(x):
    paddle.index_put(paddle.zeros([8]), [paddle.arange(8)], paddle.ones([8]))
    raise RuntimeError(f"{len(os.listdir('/proc/self/task'))} threads")


ADAPTER = PADDLE.extend(
    "planted",
    [
        Binding("index_select", drops_sign),
        Binding("where", doubles_gradient),
        Binding("gather", reads_indices),
        Binding("masked_select", logs_each_call),
        Binding("nonzero", counts_threads, "mode=eager"),
    ],
)
"""

PLANTED_CASES = """\
cases:
  - {name: value, op: index_select}
  - {name: gradient, op: where, matrix: {grad: true}}
  - {name: untraceable, op: gather}
  - {name: shapes, op: masked_select, matrix: {shapes: [[3, 7], [5, 2], [6, 9]]}}
  - {name: settings, op: nonzero}
"""


@pytest.fixture(scope="module")
def planted_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("planted")


@pytest.fixture(scope="module")
def planted(module_workspace, planted_folder):
    (planted_folder / "cases.yaml").write_text(PLANTED_CASES)
    (planted_folder / "planted.py").write_text(PLANTED)
    options = ("--adapter", planted_folder / "planted.py", "--backend-option=threads=3")
    return module_workspace.run(planted_folder / "cases.yaml", *options, CALLS=str(planted_folder / "calls"))


@pytest.mark.parametrize("mode", MODES)
def test_planted_faults_are_caught(planted, mode):
    found = {row["case"]: (row["verdict"], row["check"]) for row in planted.rows if row["mode"] == mode}
    assert found["value"] == ("wrong", "value")
    assert found["gradient"] == ("wrong", "grad")


@pytest.mark.parametrize("mode", GRAPHS)
def test_graphs_really_compile_with_indices_as_inputs(planted, mode):
    assert verdicts(planted, "eager", "untraceable") == {"pass"}
    (row,) = rows_of(planted, mode, "untraceable")
    assert (row["verdict"], row["phase"]) == ("error", "compile")


def test_the_dynamic_mode_traces_once_for_all_shapes(planted, planted_folder):
    assert [row["verdict"] for row in rows_of(planted, "to_static_dynamic", "shapes")] == ["pass"] * 3
    calls = (planted_folder / "calls").read_text().splitlines()
    assert sum("Value" in shape for shape in calls) == 1  # to_static gives an unknown size as a Value
    assert calls.count("[3, 7]") == len(MODES) - 2


def test_threads_take_effect_and_are_recorded(planted):
    (row,) = rows_of(planted, "eager", "settings")
    assert row["message"] == "RuntimeError: 3 threads"
    record = Run(planted.folder).notes.backends["planted"]
    assert record.settings == {"device": "cpu", "threads": 3}
    assert "paddlepaddle" in record.versions


def test_a_missing_device_is_one_clear_error(workspace):
    cases = workspace.write("cases.yaml", "cases: [{name: one, op: take}]")
    ran = workspace.run(cases, "--backend=paddle", "--mode=eager", "--device=xpu")
    assert ran.status != 0
    assert "not compiled with XPU" in ran.output


OPS_IN_GRAPH = """\
import json
import os
from dataclasses import replace

from opconform.adapters.paddle import ADAPTER as PADDLE
from opconform.adapters.paddle.modes import execute

import paddle


def logs_ops(built, arrays):
    name = "prim" if paddle.base.core._is_bwd_prim_enabled() else "static"
    with open(os.path.join(os.environ["LOGS"], f"{name}.json"), "w") as file:
        json.dump([op.name() for op in built[1].global_block().ops], file)
    return execute(built, arrays)


ADAPTER = PADDLE.extend("logged", modes=[replace(m, run=logs_ops) for m in PADDLE.modes if m.run])
"""


def test_prim_decomposes_the_op_and_its_backward(workspace):
    cases = workspace.write("cases.yaml", "cases: [{name: one, op: index_select, matrix: {grad: true}}]")
    adapter = workspace.write("logged.py", OPS_IN_GRAPH)
    ran = workspace.run(cases, "--adapter", adapter, LOGS=str(workspace.folder))
    assert ran.status == 0, ran.output
    ops = {mode: json.loads((workspace.folder / f"{mode}.json").read_text()) for mode in ("static", "prim")}
    composite = {"pd_op.index_select", "pd_op.index_select_grad"}
    assert composite <= set(ops["static"])
    assert composite.isdisjoint(ops["prim"])


@pytest.fixture(scope="module")
def generated(module_workspace):
    cases = "invalid,index_kinds,ranks"
    ops = [
        f"--op={op}"
        for op in ("masked_scatter", "index_put", "scatter_elements", "masked_fill", "index_select")
    ]
    narrow = [
        "dtype=float32",
        "variant=functional",
        "index_dtype!=int32",
        "reduce!=mul,max,min",
        f"case={cases}",
    ]
    return module_workspace.run(
        "--backend=paddle", "--mode=eager", *ops, *(f"--where={term}" for term in narrow)
    )


@pytest.mark.parametrize(
    ("op", "due", "features"),
    [
        ("masked_scatter", {"accepts_invalid"}, {"source_too_short"}),
        ("masked_scatter", {"crash"}, {"empty_source", "nothing_selected"}),
        ("index_put", {"accepts_invalid"}, {"out_of_range_index"}),
        ("scatter_elements", {"wrong", "crash", "timeout"}, {"negative_index", "grad_updates"}),
        ("masked_fill", {"wrong"}, {"grad_value"}),
        ("index_select", {"accepts_invalid"}, {"out_of_range_index", "empty_x"}),
    ],
)
def test_the_built_in_cases_find_known_defects(generated, op, due, features):
    found = {row["verdict"] for row in generated.rows if row["op"] == op and features <= set(row["features"])}
    assert found & due
