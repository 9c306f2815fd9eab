"""No failure is erased: attempts are kept, and a failure goes to the cell or graph that has caused it."""

import resource
from pathlib import Path

import pytest

from opconform.judge.attempts import Attempt, Company, deciding
from opconform.judge.verdict import PASSED, Fault, Judgement, Verdict

EXTENDING = f"""
import os, subprocess, sys, time
from dataclasses import replace
sys.path.append({str(Path(__file__).parent)!r})
import psutil, toy
from opconform import Binding
"""


def run(workspace, cases, adapter, *options):
    files = workspace.write("a.yaml", cases), "--adapter", workspace.write("own.py", EXTENDING + adapter)
    return workspace.run(*files, *options, MARK=str(workspace.folder / "mark"))


NEIGHBOURS = """
op: index_put
cases:
  - {name: before, matrix: {dtype: floats}}
  - {name: culprit, matrix: {index_kind: negative}}
  - {name: after, matrix: {dtype: floats}}
"""
SPOILING = """
calls = []
def index_put(x, indices, values, accumulate, fault):
    calls.append(bool((indices[0] < 0).any()))
    return toy.index_put(x + any(calls), indices, values, accumulate, fault)
ADAPTER = toy.ADAPTER.extend("spoiling", [Binding("index_put", index_put)])
"""


@pytest.mark.parametrize(("fault", "verdict"), [("", "wrong"), ("segfault", "crash"), ("sleep", "timeout")])
def test_a_failure_in_one_item_costs_the_next_no_verdict(workspace, fault, verdict):
    ran = run(workspace, NEIGHBOURS, SPOILING, f"--backend-option=fault={fault}", "--cell-timeout=0.5")
    assert [row["verdict"] for row in ran.rows[:9]] == ["pass"] * 4 + [verdict] + ["pass"] * 4
    besides = [(row["case"], row["check"]) for row in ran.rows[9:]]
    assert besides == [("culprit", "corruption")] * (verdict == "wrong")  # the others end their runner


def test_an_item_that_is_drawn_ahead_and_then_skipped_leaves_no_answer_behind(workspace):
    workspace.write(
        "skipper.py",
        "import pytest\ndef pytest_runtest_setup(item):\n    if 'culprit' in item.name: pytest.skip()",
    )
    ran = run(workspace, NEIGHBOURS, SPOILING, "-p", "skipper")
    assert [row["verdict"] for row in ran.rows] == ["pass"] * 8


LENGTHS = f"cases: [{{name: a, op: index_put, matrix: {{shapes: {[[n] for n in range(40, 50)]}}}}}]"
ONE_OFF = """
def once(array):
    if array.shape == (45,) and not os.path.exists(os.environ["MARK"]):
        open(os.environ["MARK"], "w").close()
        os.abort()
    return array
def index_put(x, indices, values, accumulate):
    return toy.index_put(once(x), indices, values, accumulate, "")
ADAPTER = toy.ADAPTER.extend("once", %s)
"""


@pytest.mark.parametrize(
    ("change", "phase"), [('[Binding("index_put", index_put)]', "call"), ("to_tensor=once", "convert")]
)
def test_a_crash_that_happens_once_among_quick_cells_is_kept_on_its_own_cell(workspace, change, phase):
    rows = run(workspace, LENGTHS, ONE_OFF % change).rows
    assert [row["verdict"] for row in rows] == ["pass"] * 5 + ["crash"] + ["pass"] * 4
    assert (rows[5]["phase"], rows[5]["intermittent"]) == (phase, True)


WRONG_THEN_DEAD = """
def index_put(x, indices, values, accumulate):
    first = not os.path.exists(os.environ["MARK"])
    if x.shape == (45,):
        open(os.environ["MARK"], "w").close()
        %s
    return toy.index_put(x + (first and x.shape == (43,)), indices, values, accumulate, "")
ADAPTER = toy.ADAPTER.extend("dying", [Binding("index_put", index_put)])
"""


@pytest.mark.parametrize(("end", "verdict"), [("os.abort()", "crash"), ("time.sleep(600)", "timeout")])
def test_a_wrong_result_that_comes_once_is_kept_when_its_runner_dies_soon_after(workspace, end, verdict):
    rows = run(workspace, LENGTHS, WRONG_THEN_DEAD % end, "--cell-timeout=0.5").rows
    assert [row["verdict"] for row in rows] == ["pass"] * 3 + ["wrong", "pass", verdict] + ["pass"] * 4
    assert rows[3]["intermittent"]


SCRIBBLING = """
def index_put(x, indices, values, accumulate):
    if x.shape == (45,):
        (mapped,) = [line for line in open("/proc/self/maps") if " rw-s " in line and "opconform-" in line]
        ctypes.memset(int(mapped.partition("-")[0], 16), 0x55, 1)
        os.abort()
    return toy.index_put(x, indices, values, accumulate, "")
import ctypes
ADAPTER = toy.ADAPTER.extend("scribbling", [Binding("index_put", index_put)])
"""


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="the kernel finds its target in /proc")
def test_a_stray_write_over_the_runners_phase_costs_no_other_cell_its_verdict(workspace):
    rows = run(workspace, LENGTHS, SCRIBBLING).rows
    assert [row["verdict"] for row in rows] == ["pass"] * 5 + ["crash"] + ["pass"] * 4


AFTER_THE_OFFENDER = """
def index_put(x, indices, values, accumulate):
    if x.shape == (43,):
        os.abort()
    if x.shape == (46,) and not os.path.exists(os.environ["MARK"]):
        open(os.environ["MARK"], "w").close()
        raise RuntimeError("once")
    return toy.index_put(x + (x.shape == (41,)), indices, values, accumulate, "")
ADAPTER = toy.ADAPTER.extend("apart", [Binding("index_put", index_put)])
"""


def test_a_wrong_result_excuses_no_failure_in_another_runner(workspace):
    rows = run(workspace, LENGTHS, AFTER_THE_OFFENDER).rows
    failures = [
        (at, row["verdict"], row["intermittent"]) for at, row in enumerate(rows) if row["verdict"] != "pass"
    ]
    assert failures == [(1, "wrong", False), (3, "crash", False), (6, "error", True)]


PARENTING = """
def index_put(x, indices, values, accumulate, fault):
    if (indices[0] < 0).any():
        with open(os.environ["MARK"], "a") as mark:
            print(subprocess.Popen(["sleep", "600"]).pid, file=mark)
    elif os.path.exists(os.environ["MARK"]):
        first = int(open(os.environ["MARK"]).readline())
        while psutil.pid_exists(first) and psutil.Process(first).status() != "zombie":
            time.sleep(0.01)
    return toy.index_put(x, indices, values, accumulate, fault)
ADAPTER = toy.ADAPTER.extend("parenting", [Binding("index_put", index_put)])
"""


def test_what_a_runner_has_started_ends_with_it_and_not_with_the_run(workspace):
    rows = run(workspace, NEIGHBOURS, PARENTING, "--backend-option=fault=segfault").rows
    assert [row["verdict"] for row in rows] == ["pass"] * 4 + ["crash"] + ["pass"] * 4


WEIGHING = """
import os, tracemalloc
def pytest_collection_finish():
    tracemalloc.start()
def pytest_sessionfinish():
    with open(os.environ["MARK"], "w") as mark:
        print(tracemalloc.get_traced_memory()[1], file=mark)
"""
QUICK = """
import numpy as np
ADAPTER = toy.ADAPTER.extend("quick", [Binding("where", lambda mask, x, y: np.where(mask, x, y))])
"""


def test_a_large_cell_is_let_go_before_the_next_is_drawn(workspace):
    workspace.write("weighing.py", WEIGHING)
    peaks = []
    for shapes in ([[4_000_000]], [[4_000_000], [4_000_001]]):
        cases = f"cases: [{{name: a, op: where, matrix: {{shapes: {shapes}}}}}]"
        rows = run(workspace, cases, QUICK, "-p", "weighing").rows
        assert [row["verdict"] for row in rows] == ["pass"] * len(shapes)
        peaks.append(int((workspace.folder / "mark").read_text()))
    assert peaks[1] < 1.2 * peaks[0]


BROKEN_OP = """
from opconform import Binding, Formula, Op, Role
def result(x):
    return x.copy() if x.ndim == 2 else {}["no such rank"]
OP = Op("same", {"x": Role.DATA}, lambda read, x: Formula(result))
BINDINGS = {"toy": [Binding("same", lambda x: x.copy())]}
"""


def test_a_bug_met_while_drawing_ahead_fails_its_own_item(workspace):
    cases = "op: same\ncases: [{name: a}, {name: b, matrix: {shapes: [3]}}, {name: c}]"
    ran = run(workspace, cases, "ADAPTER = toy.ADAPTER", "--op-file", workspace.write("same.py", BROKEN_OP))
    assert [(row["case"], row["verdict"]) for row in ran.rows] == [("a", "pass"), ("c", "pass")]
    assert "ERROR a.yaml::b[toy:eager]" in ran.output
    assert "KeyError: 'no such rank'" in ran.output


WRONG, CRASH = Judgement(Verdict.WRONG, "value", "call", "result"), Judgement(Verdict.CRASH)
AFTER, ALONE, GRAPH, ONE_THREAD = Company.AFTER, Company.ALONE, Company.GRAPH, Company.ONE_THREAD


@pytest.mark.parametrize(
    ("attempts", "verdict", "intermittent"),
    [
        ([(WRONG, AFTER), (WRONG, ALONE)], "wrong", False),
        ([(WRONG, AFTER), (PASSED, ALONE)], "wrong", True),
        ([(CRASH, AFTER), (WRONG, ALONE)], "wrong", True),
        ([(PASSED, ALONE), (PASSED, ALONE), (CRASH, ALONE)], "crash", True),
        ([(CRASH, AFTER, "an earlier cell"), (PASSED, ALONE)], "pass", False),
        ([(WRONG, GRAPH), (PASSED, ALONE)], "pass", False),
        ([(WRONG, ALONE), (PASSED, ONE_THREAD)], "wrong", False),
        ([(Fault("no memory"), AFTER), (PASSED, ALONE)], "error", True),
    ],
)
def test_a_verdict_follows_from_the_attempts(attempts, verdict, intermittent):
    made = [Attempt(judgement, company, cause="".join(cause)) for judgement, company, *cause in attempts]
    judgement = deciding(made).judgement
    assert (judgement.verdict, judgement.intermittent) == (verdict, intermittent)


def failures(ran):
    return [row for row in ran.rows if row["verdict"] not in ("pass", "unsupported")]


@pytest.mark.parametrize(("fault", "verdict"), [("pair", "wrong"), ("refuse_pair", "error")])
def test_a_graph_that_fails_is_shrunk_to_the_cells_that_it_takes(faulty, fault, verdict):
    ran = faulty.run(fault, mode="graph")
    assert (ran.status, sum(row["verdict"] == "pass" for row in ran.rows)) == (1, 31)
    assert failures(ran)
    for row in failures(ran):
        others = row["message"].partition(", and not alone")[0]
        assert (row["verdict"], row["id"].endswith("~graph"), others.count("::")) == (verdict, True, 1)
        assert all(dtype in row["id"] + others for dtype in ("dtype=int8", "dtype=float64"))
    assert faulty.run(fault, "--no-batching", mode="graph").status == 0


def test_a_twin_that_fails_has_a_result_of_its_own(faulty):
    ran = faulty.run("twin")
    ((twin, verdict),) = [(row["id"], row["verdict"]) for row in failures(ran)]
    assert (ran.status, twin, verdict) == (1, "cases.yaml::invalid[shapes=x:2x5x11]~twin", "crash")


def test_a_binding_that_returns_nothing_for_invalid_input_has_not_rejected_it(faulty):
    ran = faulty.run("nothing")
    assert (ran.status, len(ran.rows), "1 error" in ran.output) == (1, 30, True)


def test_a_cell_that_corrupts_later_calls_is_blamed_and_its_victims_are_counted(faulty):
    ran = faulty.run("wrong,spoil")
    assert {(row["axes"]["dtype"], row["axes"]["index_kind"]) for row in failures(ran)} == {
        ("int8", "negative")
    }
    assert {row["check"] for row in failures(ran)} == {"value", "corruption"}
    victims = [row for row in ran.rows if any(attempt["cause"] for attempt in row["attempts"])]
    assert {(row["axes"]["dtype"], row["verdict"]) for row in victims} == {("int16", "pass")}
    assert "victims: 6 cells" in ran.output


def test_a_kernel_that_changes_an_earlier_calls_input_is_blamed(faulty):
    ran = faulty.run("overwrite")
    assert [(row["axes"]["dtype"], row["check"]) for row in failures(ran)] == [("int32", "corruption")]
    assert "cases.yaml::valid[shapes=x:3x6] changed after its own call" in ran.output


def test_a_runner_that_has_run_dry_is_replaced_and_reported_once(faulty, workspace):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    shapes = [[n] for n in range(3, 203)]
    workspace.write("cases.yaml", f"cases: [{{name: a, op: gather, matrix: {{shapes: {shapes}}}}}]")
    resource.setrlimit(resource.RLIMIT_NOFILE, (128, hard))
    try:
        ran = faulty.run("leak")
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    assert [(row["verdict"], row["intermittent"]) for row in failures(ran)] == [("error", True)]
    assert len(ran.rows) == 200
    assert "1 finding" in workspace.opconform("report", ran.folder, "--no-shrink").output


APART = """
op: gather
cases:
  - {name: first, matrix: {dtype: int8, index_kind: negative}}
  - {name: between, matrix: {dtype: float32}}
  - {name: last, matrix: {dtype: [int32, int16]}}
"""


@pytest.mark.parametrize("options", [[], ["--per-cell"]])
def test_harm_to_a_later_item_of_the_same_op_is_traced(faulty, workspace, options):
    workspace.write("cases.yaml", APART)
    rows = failures(faulty.run("wrong,spoil", *options))
    assert [(row["case"], row["check"]) for row in rows] == [("first", "value"), ("first", "corruption")]


def test_a_call_that_changes_the_last_items_tensors_is_blamed(faulty, workspace):
    workspace.write("cases.yaml", "op: gather\ncases: [{name: a}, {name: b, matrix: {dtype: int32}}]")
    assert [(row["case"], row["check"]) for row in failures(faulty.run("overwrite"))] == [("b", "corruption")]


def test_a_cell_that_raises_in_a_graph_hides_no_failure_of_that_graph(faulty):
    rows = failures(faulty.run("raise_int8,shared", mode="graph"))
    assert {(row["verdict"], row["id"].endswith("~graph")) for row in rows} == {
        ("error", False),
        ("wrong", True),
    }


UNDEFINED = """
from opconform import Contract
def index_put(x, indices, values, accumulate):
    if x.shape == (47,) and not os.path.exists(os.environ["MARK"]):
        open(os.environ["MARK"], "w").close()
        os.abort()
    return toy.index_put(x + (x.shape == (41,)), indices, values, accumulate, "")
anything = Contract("shapes=x:41", "anything may happen", "its manual", undefined=True)
ADAPTER = toy.ADAPTER.extend("undefined", [Binding("index_put", index_put)], [anything])
"""


def test_a_crash_is_not_laid_on_an_undefined_call_without_proof(workspace):
    rows = failures(run(workspace, LENGTHS, UNDEFINED))
    assert [(row["verdict"], row["intermittent"]) for row in rows] == [("differs", False), ("crash", True)]
