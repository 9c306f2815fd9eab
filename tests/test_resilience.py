"""Backends that die or hang, and runs that are stopped: no result is lost and no process is left."""

import os
import resource
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from engines import examiner

from opconform.catalog import load_catalog
from opconform.errors import InputError
from opconform.execution import pool, watch
from opconform.inputs.source import Source
from opconform.matrix.case import lone_cell
from opconform.results.run import Run

TOY = Path(__file__).with_name("toy.py")


@pytest.fixture
def scratch(tmp_path_factory):
    """A temporary folder for one run. Its workers stand in it, which is how they are found afterwards."""
    return tmp_path_factory.mktemp("scratch")


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def assert_nothing_is_left(scratch):
    def workers():
        return [p for p in psutil.process_iter(["cwd"]) if (p.info["cwd"] or "").startswith(str(scratch))]

    wait_until(lambda: not workers() and not list(scratch.glob("opconform-*")))


@pytest.mark.parametrize(
    ("fault", "verdict", "message"),
    [
        ("segfault", "crash", "killed by SIGSEGV"),
        ("abort", "crash", "killed by SIGABRT"),
        ("exit", "crash", "exited with status 0"),
        ("spin", "timeout", "no answer after 0.5 s"),
        ("sleep", "timeout", "no answer"),
        ("orphan", "timeout", "no answer"),
        ("flood", "timeout", "no answer"),
    ],
)
def test_a_fault_costs_one_cell(toy, workspace, scratch, fault, verdict, message):
    ran = toy("--cell-timeout=0.5", fault=fault, only="::three", TMPDIR=str(scratch))
    assert [row["verdict"] for row in ran.rows] == ["pass", verdict, "pass"]
    assert ran.rows[1]["phase"] == "call"
    assert message in ran.rows[1]["message"]
    assert len(ran.output) < 20_000
    assert not list(workspace.folder.rglob("core*"))
    assert_nothing_is_left(scratch)


@pytest.mark.parametrize("fault", ["fork", "detach"])
def test_a_binding_that_starts_processes_passes_and_leaves_none(faulty, scratch, fault):
    ran = faulty.run(fault, TMPDIR=str(scratch))
    assert (ran.status, len(ran.rows)) == (0, 31), ran.output
    assert_nothing_is_left(scratch)


def test_a_flood_of_output_takes_no_room_on_disk(toy, workspace, scratch):
    command = [
        sys.executable,
        "-m",
        "opconform",
        "run",
        *toy.arguments("flood", "::three"),
        "--cell-timeout=1",
    ]
    environment, most = {**os.environ, "TMPDIR": str(scratch)}, 0
    with subprocess.Popen(
        command, cwd=workspace.folder, env=environment, stdout=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            with suppress(psutil.Error, OSError):
                for child in psutil.Process(process.pid).children(recursive=True):
                    most = max(most, *(os.stat(f"/proc/{child.pid}/fd/{fd}").st_size for fd in (1, 2)))
            time.sleep(0.05)
    assert (process.returncode, most < 2**16) == (1, True)


def test_a_thousand_crashes_lose_no_cell_and_blame_no_other(toy, workspace):
    shapes = [[n] for n in range(3, 253)]
    matrix = f"{{shapes: {shapes}, dtype: floats, index_kind: [unique, negative]}}"
    workspace.write("toy.yaml", f"cases: [{{name: many, op: index_put, matrix: {matrix}}}]")
    rows = toy("--tb=no", fault="segfault").rows
    assert len({row["id"] for row in rows}) == 2000
    outcomes = Counter((row["axes"]["index_kind"], row["verdict"]) for row in rows)
    assert outcomes == {("unique", "pass"): 1000, ("negative", "crash"): 1000}


def examine(fault, kinds, timeout=20):
    cells = [lone_cell("a", load_catalog()["index_put"], {"index_kind": kind}) for kind in kinds]
    with examiner(TOY, f"fault={fault}", timeout=timeout) as run:
        return [one.verdict for one in run("eager", Source(0), cells)]


def test_a_runner_that_hoards_memory_is_stopped(monkeypatch):
    monkeypatch.setattr(watch, "_MEMORY_SHARE", 300e6 / psutil.virtual_memory().total)
    hoarder, next_one = examine("hoard", ["negative", "unique"])
    assert (hoarder.verdict, next_one.verdict) == ("crash", "pass")
    assert "memory" in hoarder.message


def test_a_backend_that_hangs_on_every_cell_is_given_up(monkeypatch):
    monkeypatch.setattr(pool, "_PATIENCE", 1)
    with pytest.raises(InputError, match="gave up on index_put"):
        examine("sleep", ["negative"] * 1000, timeout=0.1)


EXTENDING = f"""
import sys, time, numpy as np
sys.path.append({str(TOY.parent)!r})
import toy
from opconform import Binding, Mode
calls = []
%s
"""


def test_a_slow_compile_is_no_timeout(workspace, toy):
    adapter = workspace.write(
        "slow.py",
        EXTENDING
        % 'ADAPTER = toy.ADAPTER.extend("s", modes=[Mode("jit", compile=lambda p, t: time.sleep(2) or p)])',
    )
    ran = workspace.run("toy.yaml::three[default]", f"--adapter={adapter}", "--cell-timeout=0.5")
    assert [row["verdict"] for row in ran.rows] == ["pass"]


WAITING = """
import threading
def index_put(x, indices, values, accumulate):
    if (indices[0] < 0).any():
        done = threading.Event()
        threading.Thread(target=lambda: (%s, done.set())).start()
        done.wait()
    return toy.index_put(x, indices, values, accumulate, "")
ADAPTER = toy.ADAPTER.extend("waiting", [Binding("index_put", index_put)])
"""


@pytest.mark.skipif(not Path("/proc/self/syscall").exists(), reason="only Linux says what a thread waits for")
def test_a_deadlock_is_a_timeout_without_the_wait(workspace, toy):
    adapter = workspace.write("waiting.py", EXTENDING % (WAITING % "done.wait()"))
    rows = workspace.run("toy.yaml::three", f"--adapter={adapter}", "--cell-timeout=30").rows
    assert [row["verdict"] for row in rows] == ["pass", "timeout", "pass"]
    assert rows[1]["message"].startswith("deadlocked")


@pytest.mark.parametrize(
    "work", ["time.sleep(1.5)", "done.wait(1.5)", "__import__('os').system('sleep 1.5')"]
)
def test_waiting_for_a_thread_that_will_wake_is_no_deadlock(workspace, toy, work):
    adapter = workspace.write("waiting.py", EXTENDING % (WAITING % work))
    rows = workspace.run("toy.yaml::three", f"--adapter={adapter}").rows
    assert [row["verdict"] for row in rows] == ["pass"] * 3


CORRUPTING = """
def index_put(x, indices, values, accumulate):
    spoiled = any(calls)
    calls.append(bool((indices[0] < 0).any()))
    return toy.index_put(x + (spoiled or calls[-1] and %s), indices, values, accumulate, "")
ADAPTER = toy.ADAPTER.extend("corrupting", [Binding("index_put", index_put)])
"""


@pytest.mark.parametrize(
    ("culprit_fails", "expected"),
    [
        (True, [("pass", False), ("wrong", False), ("pass", False), ("wrong", False)]),
        (False, [("pass", False), ("pass", False), ("wrong", True)]),
    ],
)
def test_a_call_that_corrupts_a_later_one(workspace, toy, culprit_fails, expected):
    """The victim of a cell that fails is cleared, and that cell fails again. Otherwise it is intermittent."""
    adapter = workspace.write("corrupting.py", EXTENDING % (CORRUPTING % culprit_fails))
    rows = workspace.run("toy.yaml::three", f"--adapter={adapter}").rows
    assert [(row["verdict"], row["intermittent"]) for row in rows] == expected


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import no_such_framework", "line 1: ModuleNotFoundError"),
        ("import os; os.abort()", "killed by SIGABRT"),
        ("raise SystemExit('needs a GPU')", "needs a GPU"),
    ],
)
def test_an_adapter_that_cannot_be_imported_gives_one_error(workspace, source, message):
    ran = workspace.run("--op=take", f"--adapter={workspace.write('broken.py', source)}", "-rN")
    assert ran.status == 2
    assert ran.output.count(message) == 1


@pytest.fixture
def long_run(toy, workspace, scratch):
    """Starts a run of 20 items, and returns once the first has been written."""
    shapes = [[n] for n in range(3, 13)]
    cases = [f"{{name: c{n}, matrix: {{shapes: {shapes}, index_kind: negative}}}}" for n in range(20)]
    workspace.write("toy.yaml", f"op: index_put\ncases: [{', '.join(cases)}]")
    folder, started = workspace.folder / "run", []

    def start(*options):
        command = [sys.executable, "-m", "opconform", "run", *toy.arguments("slow"), f"--report-dir={folder}"]
        process = subprocess.Popen(
            [*command, *options],
            cwd=workspace.folder,
            env={**os.environ, "TMPDIR": str(scratch)},
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(psutil.Process(process.pid))
        wait_until(lambda: (folder / "run.json").exists() and any(True for _ in Run(folder).results()))
        return process, folder

    yield start
    for process in started:
        if process.is_running():
            process.kill()


def assert_resumes(workspace, folder):
    assert 0 < sum(1 for _ in Run(folder).results()) < 200
    assert "incomplete" in workspace.opconform("report", folder).output
    assert "incomplete" in (folder / "compatibility.md").read_text()
    assert workspace.opconform("run", "--resume", f"--report-dir={folder}").status == 0
    ids = [result.id for result in Run(folder).results()]
    assert len(ids) == len(set(ids)) == 200
    assert Run(folder).notes.complete


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_run_stays_readable_and_can_be_finished(long_run, workspace, scratch, stop):
    process, folder = long_run()
    process.send_signal(stop)
    assert process.wait() != 0
    assert_nothing_is_left(scratch)
    assert_resumes(workspace, folder)


def test_a_dead_xdist_worker_leaves_a_run_that_can_be_finished(long_run, workspace, scratch):
    process, folder = long_run("-n", "2")
    psutil.Process(process.pid).children()[0].kill()
    assert process.wait() == 1
    assert_nothing_is_left(scratch)
    assert_resumes(workspace, folder)


def test_a_run_in_progress_can_be_exported_but_not_written_by_another(long_run, toy, workspace):
    process, folder = long_run()
    process.send_signal(signal.SIGSTOP)
    assert '"verdict": "pass"' in workspace.opconform("export", folder).output
    second = workspace.opconform("run", *toy.arguments(), f"--report-dir={folder}")
    assert (second.status, "another run is writing there" in second.output) == (4, True)
    process.send_signal(signal.SIGCONT)
    assert process.wait() == 0
    assert sum(1 for _ in Run(folder).results()) == 200


def test_a_full_disk_stops_the_run_and_keeps_what_was_written(long_run, workspace):
    process, folder = long_run()
    room = (folder / "results.jsonl").stat().st_size + 2500
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (room, room))
    assert process.wait() not in (0, 3)
    assert_resumes(workspace, folder)


def test_resuming_keeps_earlier_failures_and_refuses_other_options(toy, workspace):
    ran = toy("-x", fault="lost_duplicates")
    assert "incomplete" in ran.output
    again = ["run", *toy.arguments("lost_duplicates"), "--resume", f"--report-dir={ran.folder}"]
    assert "the run has another seed" in workspace.opconform(*again, "--seed=1").output
    assert workspace.opconform(*again).status == 1
    assert len(ran.rows) == 149


def test_a_new_run_sets_the_earlier_one_aside(toy, workspace):
    ran = toy(fault="unchecked")
    earlier = ran.rows
    workspace.opconform("run", *toy.arguments(only="::three"), f"--report-dir={ran.folder}")
    assert len(ran.rows) == 3
    ran.folder /= "earlier/1"
    assert ran.rows == earlier


SPOILED_CONVERSION = """
def to_tensor(array):
    if any(calls):
        raise RuntimeError("the allocator is gone")
    return array
def index_put(x, indices, values, accumulate):
    calls.append(x.shape == (6,))
    return toy.index_put(x + (x.shape == (7,)), indices, values, accumulate, "")
ADAPTER = toy.ADAPTER.extend("spoiled", [Binding("index_put", index_put)], to_tensor=to_tensor,
    modes=[Mode("jit", compile=lambda program, _: program)])
"""


def test_a_victim_with_a_fault_of_its_own_vouches_for_no_other_victim(workspace):
    cases = workspace.write("a.yaml", "cases: [{name: a, op: index_put, matrix: {shapes: [[6], [7], [8]]}}]")
    ran = workspace.run(cases, "--adapter", workspace.write("s.py", EXTENDING % SPOILED_CONVERSION))
    # The call that broke the runner passed, so no cell can be blamed, and the first victim reports it.
    assert [(row["verdict"], row["intermittent"]) for row in ran.rows] == [
        ("pass", False),
        ("wrong", True),
        ("pass", False),
    ]
