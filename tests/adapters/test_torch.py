"""The torch adapter, on the real framework."""

import pytest

from opconform.query import Query
from opconform.results.run import Run

pytestmark = pytest.mark.needs("torch")

MODES = ("eager", "compile", "export", "meta")

CASES = """\
cases:
  - name: derivatives
    op: index_add
    exhaustive_on: planted
    matrix: {dtype: float64, index_kind: duplicate, grad: [false, true, forward, second]}
  - name: views
    op: index_add
    exhaustive_on: planted
    matrix: {dtype: bfloat16, layout: strided, view: [input, traced], variant: inplace}
  - {name: planted, op: index_add, matrix: {spelling: keyword}}
  - {name: reads_values, op: take}
  - {name: bad_index, op: index_select, matrix: {invalid: index_past_end}}
  - {name: dynamic_shape, op: masked_select}
"""

PLANTED = """\
import torch

from opconform import Binding
from opconform.adapters.torch import ADAPTER as TORCH


def widens(x, indices, updates):
    return x.index_add(0, indices, updates).double()


def branches_on_a_value(x, indices):
    return x.take(indices) if indices.min() >= 0 else x.take(indices % x.numel())


ADAPTER = TORCH.extend(
    "planted", [Binding("index_add", widens, "spelling=keyword"), Binding("take", branches_on_a_value)]
)
"""


def verdicts(ran, case):
    """By mode."""
    rows = [row for row in ran.rows if row["case"] == case]
    return {mode: {row["verdict"] for row in rows if row["mode"] == mode} for mode in MODES}


@pytest.fixture(scope="module")
def ran(module_workspace):
    cases, adapter = (
        module_workspace.write("cases.yaml", CASES),
        module_workspace.write("planted.py", PLANTED),
    )
    outside = module_workspace.folder / "outside"
    outside.mkdir()
    return module_workspace.run(
        cases, f"--adapter={adapter}", "--cell-timeout=300", HOME=str(outside), TMPDIR=str(outside)
    )


def test_results_and_each_derivative_that_a_mode_has_pass(ran):
    rows = [row for row in ran.rows if row["case"] == "derivatives"]
    passed = {m: {r["axes"]["grad"] for r in rows if (r["mode"], r["verdict"]) == (m, "pass")} for m in MODES}
    assert passed == dict.fromkeys(MODES, frozenset([False, True, "forward", "second"])) | {"export": {False}}


def test_every_mode_writes_through_views(ran):
    assert verdicts(ran, "views") == {mode: {"pass"} for mode in MODES}


def test_every_mode_fails_on_a_planted_fault(ran):
    found = {row["mode"]: (row["verdict"], row["check"]) for row in ran.rows if row["case"] == "planted"}
    assert found == dict.fromkeys(MODES, ("wrong", "dtype"))


def test_no_mode_falls_back_to_eager_for_a_binding_that_it_cannot_trace(ran):
    assert verdicts(ran, "reads_values") == {mode: {"error"} for mode in MODES} | {"eager": {"pass"}}


@pytest.mark.parametrize("case", ["bad_index", "dynamic_shape"])
def test_only_meta_cannot_run_what_needs_values(ran, case):
    assert verdicts(ran, case) == {mode: {"pass"} for mode in MODES} | {"meta": {"unsupported"}}


def test_nothing_is_left_in_the_working_home_or_temporary_folder(ran):
    folder = ran.folder.parent
    left = {path.name for path in folder.iterdir()} - {"__pycache__", ".pytest_cache"}
    assert left == {"cases.yaml", "planted.py", "outside", ran.folder.name}
    assert not list((folder / "outside").iterdir())


PLUG_IN = """\
import torch


@torch._dynamo.register_backend
def adds_threads(graph, inputs):
    return lambda *tensors: [output + torch.get_num_threads() - 3 for output in graph(*tensors)]
"""


@pytest.mark.parametrize(("threads", "verdict"), [(3, "pass"), (4, "wrong")])
def test_options_take_effect_and_are_recorded(workspace, threads, verdict):
    """The compiler exists only after the import, and is right only on three threads."""
    workspace.write("plug_in.py", PLUG_IN)
    options = {"import_module": "plug_in", "compile_backend": "adds_threads", "threads": threads}
    ran = workspace.run(
        workspace.write("cases.yaml", "cases: [{name: plain, op: take}]"),
        "--backend=torch",
        "--mode=compile",
        *(f"--backend-option={key}={value}" for key, value in options.items()),
        PYTHONPATH=str(workspace.folder),
    )
    assert [row["verdict"] for row in ran.rows] == [verdict]
    assert Run(ran.folder).notes.backends["torch"].settings == options | {"device": "cpu"}


DEVICE = """\
import torch

torch.utils.backend_registration._setup_privateuseone_for_python_backend("abacus")
KERNELS, MEMORY = torch.library.Library("aten", "IMPL", "PrivateUse1"), {}


def empty(size, stride=None, dtype=None, **options):
    tensor = torch._C._acc.create_empty_tensor(size, dtype or torch.float32)
    MEMORY[tensor.untyped_storage()._cdata] = torch.empty(size, dtype=tensor.dtype)
    return tensor


def held(tensor):
    return tensor if tensor.is_cpu else MEMORY[tensor.untyped_storage()._cdata]


def copy_from(source, target, non_blocking=False):
    held(target).copy_(held(source))
    return target


def put_that_never_accumulates(x, indices, values, accumulate=False):
    held(x).put_(held(indices), held(values))
    return x


KERNELS.impl("empty.memory_format", empty)
KERNELS.impl("empty_strided", empty)
KERNELS.impl("_copy_from", copy_from)
KERNELS.impl("put_", put_that_never_accumulates)
"""


def test_an_out_of_tree_device_works_once_its_module_is_imported(workspace):
    workspace.write("abacus.py", DEVICE)
    cases = workspace.write(
        "c.yaml", "cases: [{name: a, op: put, matrix: {variant: inplace, accumulate: each}}]"
    )
    arguments = (cases, "--backend=torch", "--mode=eager", "--device=abacus")

    without = workspace.run(*arguments)
    assert without.status != 0
    assert "device string: abacus" in without.output
    assert not without.rows

    ran = workspace.run(*arguments, "--backend-option=import_module=abacus", PYTHONPATH=str(workspace.folder))
    assert {row["axes"]["accumulate"]: row["verdict"] for row in ran.rows} == {False: "pass", True: "wrong"}
    assert Run(ran.folder).notes.backends["torch"].settings["device"] == "abacus"


def test_the_generated_cases_find_the_known_kinds_of_defect(workspace):
    ran = workspace.run(
        "--backend=torch",
        "--mode=eager",
        "--baseline=none",
        "--op=scatter_elements",
        "--op=take_along_axis",
        "--where=case=updates_to_spare,invalid",
    )
    results = list(Run(ran.folder).results())

    def found(where):
        query = Query.parse(where)
        return {
            (r.judgement.verdict, r.judgement.check) for r in results if query.matches(r.facts, r.features)
        }

    assert ("wrong", "grad") in found("op=scatter_elements reduce=max feature=unused_updates")
    assert ("accepts_invalid", "") in found("op=take_along_axis feature=out_of_range_index")
