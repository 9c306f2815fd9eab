"""The JAX adapter, on the real framework."""

import pytest

from opconform.results.run import Run

pytestmark = pytest.mark.needs("jax")

MODES = ("eager", "jit")

CASES = """\
cases:
  - name: derivatives
    op: index_add
    matrix: {dtype: float64, index_kind: duplicate, value_kind: wide, grad: [false, true, forward, second]}
  - name: views
    op: take
    matrix: {layout: [transposed, strided, expanded], view: traced}
  - {name: fills, op: take, matrix: {invalid: index_past_end}}
  - {name: clamps, op: getitem, matrix: {invalid: index_past_end}}
  - {name: drops, op: index_add, matrix: {invalid: index_past_end}}
  - {name: dynamic_shape, op: compress}
"""


def verdicts(ran, mode, case):
    return {row["verdict"] for row in ran.rows if (row["mode"], row["case"]) == (mode, case)}


@pytest.fixture(scope="module")
def ran(module_workspace):
    cases = module_workspace.write("cases.yaml", CASES)
    return module_workspace.run(cases, "--backend=jax", "--tier=nightly")


@pytest.mark.parametrize("mode", MODES)
def test_results_and_all_three_derivatives_pass_in_64_bits(ran, mode):
    rows = [row for row in ran.rows if (row["mode"], row["case"]) == (mode, "derivatives")]
    assert {row["axes"]["grad"]: row["verdict"] for row in rows} == dict.fromkeys(
        (False, True, "forward", "second"), "pass"
    )


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("case", "says"), [("fills", "NaN"), ("clamps", "clamps"), ("drops", "dropped")])
def test_each_api_treats_an_index_out_of_range_as_it_documents(ran, mode, case, says):
    (row,) = [row for row in ran.rows if (row["mode"], row["case"]) == (mode, case)]
    assert row["verdict"] == "differs"
    assert says in row["signature"]


def test_only_jit_has_views_and_only_eager_has_dynamic_shapes(ran):
    assert [verdicts(ran, mode, "views") for mode in MODES] == [{"unsupported"}, {"pass"}]
    assert [verdicts(ran, mode, "dynamic_shape") for mode in MODES] == [{"pass"}, {"unsupported"}]


PLANTED = """\
import os

import jax
import jax.numpy as jnp

from opconform import Binding
from opconform.adapters.jax import ADAPTER as JAX


def loses_duplicates(x, indices, updates):
    return x.at[indices].set(x[indices] + updates)


def loses_gradient(mask, x, y):
    return jnp.where(mask, x, jax.lax.stop_gradient(y))


def clips(x, indices):
    return jnp.take(x, indices, mode="clip")


def reads_indices(x, indices):
    return jnp.stack([x[int(index)] for index in indices])


def tells_where_it_runs(x, indices):
    raise RuntimeError(f"on {next(iter(x.devices())).id} with {os.environ['PJRT_NPROC']} threads")


ADAPTER = JAX.extend(
    "planted",
    [
        Binding("index_add", loses_duplicates),
        Binding("where", loses_gradient),
        Binding("take", clips),
        Binding("embedding", reads_indices),
        Binding("gather", tells_where_it_runs),
    ],
)
"""

PLANTED_CASES = """\
cases:
  - {name: value, op: index_add, matrix: {index_kind: duplicate}}
  - {name: gradient, op: where, matrix: {grad: true}}
  - {name: contract, op: take, matrix: {invalid: index_past_end}}
  - {name: untraceable, op: embedding}
  - {name: settings, op: gather}
"""


@pytest.fixture(scope="module")
def planted(module_workspace):
    return module_workspace.run(
        module_workspace.write("planted.yaml", PLANTED_CASES),
        *("--adapter", module_workspace.write("planted.py", PLANTED)),
        *("--device=cpu:1", "--backend-option=threads=3"),
        JAX_NUM_CPU_DEVICES="2",
    )


@pytest.mark.parametrize("mode", MODES)
def test_planted_faults_are_caught(planted, mode):
    found = {row["case"]: (row["verdict"], row["check"]) for row in planted.rows if row["mode"] == mode}
    assert found["value"] == ("wrong", "value")
    assert found["gradient"] == ("wrong", "grad")
    assert found["contract"] == ("accepts_invalid", None)  # it clips where the docstring says that it fills


def test_jit_really_compiles_with_indices_as_inputs(planted):
    rows = {row["mode"]: row for row in planted.rows if row["case"] == "untraceable"}
    assert rows["eager"]["verdict"] == "pass"
    assert (rows["jit"]["verdict"], rows["jit"]["phase"]) == ("error", "compile")
    assert "ConcretizationTypeError" in rows["jit"]["message"]


def test_device_and_threads_take_effect_and_are_recorded(planted):
    (row,) = [row for row in planted.rows if (row["mode"], row["case"]) == ("eager", "settings")]
    assert row["message"] == "RuntimeError: on 1 with 3 threads"
    record = Run(planted.folder).notes.backends["planted"]
    assert record.settings == {"device": "cpu:1", "threads": 3}
    assert list(record.versions)[:2] == ["jax", "jaxlib"]


def test_a_missing_device_is_one_clear_error(workspace):
    cases = workspace.write("cases.yaml", "cases: [{name: plain, op: take}]")
    ran = workspace.run(cases, "--backend=jax", "--mode=eager", "--device=cpu:7")
    assert ran.status != 0
    assert "cannot set up jax:eager: RuntimeError: JAX has no device cpu:7" in ran.output
    assert not ran.rows


UNCOVERED = """\
from dataclasses import replace

from opconform.adapters.jax import ADAPTER as JAX

ADAPTER = JAX.extend("uncovered", modes=[replace(mode, cover=None) for mode in JAX.modes])
"""


def test_the_built_in_cases_find_real_defects_and_leave_no_files(workspace):
    """jnp.take fills for an index just past the end, but reads index 2**32 as 0."""
    adapter = workspace.write("uncovered.py", UNCOVERED)
    where = "case=invalid invalid=index_past_end,index_past_32_bits index_dtype=int64"
    ran = workspace.run("--adapter", adapter, "--mode=jit", "--op=take", "--where", where)
    assert {
        (row["axes"]["invalid"], row["verdict"]) for row in ran.rows if row["verdict"] != "unsupported"
    } == {
        ("index_past_end", "differs"),
        ("index_past_32_bits", "accepts_invalid"),
    }
    left = {path.name for path in workspace.folder.iterdir()}
    assert left - {"__pycache__", ".pytest_cache"} == {adapter.name, ran.folder.name}
