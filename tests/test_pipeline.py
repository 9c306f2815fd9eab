"""Working ahead of the verdicts, in queues and in batches, loses no answer and moves no blame."""

import socket
import threading
from pathlib import Path

import pytest

from opconform.errors import InputError
from opconform.execution.channel import Channel
from opconform.inputs.source import Source
from opconform.matrix.case import lone_cell
from opconform.oracle.catalog import load_catalog

CATALOG = load_catalog()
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
def test_an_item_that_is_started_early_keeps_its_failure_to_itself(workspace, fault, verdict):
    ran = run(workspace, NEIGHBOURS, SPOILING, f"--backend-option=fault={fault}", "--cell-timeout=0.5")
    assert [row["verdict"] for row in ran.rows] == ["pass"] * 4 + [verdict] + ["pass"] * 4
    assert "1 failed, 2 passed" in ran.output


def test_an_item_that_is_started_early_and_then_skipped_leaves_no_answer_behind(workspace):
    workspace.write(
        "skipper.py",
        "import pytest\ndef pytest_runtest_setup(item):\n    if 'culprit' in item.name: pytest.skip()",
    )
    ran = run(workspace, NEIGHBOURS, SPOILING, "-p", "skipper")
    assert [row["verdict"] for row in ran.rows] == ["pass"] * 8


MIXED = "op: index_put\ncases:" + "".join(
    f"""
  - {{name: sound{n}, matrix: {{dtype: floats, accumulate: each, shapes: [[{n + 3}], [300, 200]]}}}}
  - {{name: invalid{n}, matrix: {{dtype: floats, invalid: [index_past_end, index_before_start]}}}}
  - {{name: faulty{n}, matrix: {{accumulate: each, index_kind: [negative, duplicate]}}}}"""
    for n in range(4)
)


@pytest.mark.parametrize("fault", ["lost_duplicates,narrow", "unchecked,raise", "segfault,narrow"])
def test_queueing_changes_no_verdict(workspace, fault):
    def outcomes(adapter):
        rows = run(workspace, MIXED, f"ADAPTER = {adapter}", f"--backend-option=fault={fault}").rows
        return [(row["id"], row["verdict"], row["check"], row["intermittent"]) for row in rows]

    queued = outcomes("toy.ADAPTER")
    # A mode that compiles is given one chunk at a time, and converts and answers its cells one by one.
    plain = "replace(toy.ADAPTER, modes=[replace(toy.ADAPTER.modes[0], compile=lambda program, _: program)])"
    assert queued == outcomes(plain)
    assert len(queued) == 112
    assert len({verdict for _, verdict, _, _ in queued}) > 1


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
def test_a_wrong_result_that_comes_once_is_kept_when_its_runner_dies_before_sending_it(
    workspace, end, verdict
):
    rows = run(workspace, LENGTHS, WRONG_THEN_DEAD % end, "--cell-timeout=0.5").rows
    assert [row["verdict"] for row in rows] == ["pass"] * 3 + ["wrong", "pass", verdict] + ["pass"] * 4
    assert rows[3]["intermittent"]


SCRIBBLING = """
def index_put(x, indices, values, accumulate):
    if x.shape == (45,):
        (mapped,) = [line for line in open("/proc/self/maps") if "logbook" in line]
        ctypes.memset(int(mapped.partition("-")[0], 16), 0x55, 4096)
        os.abort()
    return toy.index_put(x, indices, values, accumulate, "")
import ctypes
ADAPTER = toy.ADAPTER.extend("scribbling", [Binding("index_put", index_put)])
"""


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="the kernel finds its target in /proc")
def test_a_stray_write_over_the_logbook_costs_no_other_cell_its_verdict(workspace):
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


@pytest.mark.parametrize(("fault", "verdict"), [("wrong", "wrong"), ("segfault", "crash")])
def test_what_a_runner_has_started_ends_with_it_and_not_with_the_run(workspace, fault, verdict):
    rows = run(workspace, NEIGHBOURS, PARENTING, f"--backend-option=fault={fault}").rows
    assert [row["verdict"] for row in rows] == ["pass"] * 4 + [verdict] + ["pass"] * 4


def test_offers_beyond_the_room_of_the_connection_block_neither_end():
    near, far = socket.socketpair()
    ours, theirs = Channel(near, lambda midway: ours.readable(60)), Channel(far)
    messages = [bytes([n]) * 3_000_000 for n in range(4)]
    for message in messages:
        ours.offer(message)
    threading.Thread(target=lambda: [theirs.send(theirs.receive()) for _ in messages], daemon=True).start()
    assert [ours.receive() for _ in messages] == messages
    ours.close()
    theirs.close()


def test_cells_are_drawn_together_only_up_to_one_that_cannot_be():
    good = [lone_cell("good", CATALOG["where"], {"shapes": f"x:{n}"}) for n in range(2, 9)]
    bad, source = lone_cell("bad", CATALOG["where"], {"shapes": "x:2+y:3"}), Source(0)
    assert [trial.cell for trial in source.trials(good)] == good
    drawn = [trial.cell for trial in source.trials([*good, bad, *good])]
    assert drawn
    assert drawn == good[: len(drawn)]
    with pytest.raises(InputError, match="case 'bad'"):
        source.trials([bad, *good])


def test_small_tensors_that_broadcast_to_a_large_result_are_drawn_one_by_one():
    shapes = (f"mask:1+x:{n}x1+y:1x500" for n in range(500, 510))
    cells = [lone_cell("a", CATALOG["where"], {"shapes": text}) for text in shapes]
    assert [trial.problem.allowed.values.shape for trial in Source(0).trials(cells)] == [(500, 500)]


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
    assert "FAILED a.yaml::b[toy:eager] - KeyError" in ran.output
