"""The plugin, as pytest users expect it to behave."""

import csv
import io
import json
import re
import shlex
import socket
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import execnet
import pytest

TOY = Path(__file__).with_name("toy.py")
CELLS = 149


def verdicts(*runs):
    rows = [row for ran in runs for row in ran.rows]
    assert len({row["id"] for row in rows}) == len(rows)
    return {row["id"]: (row["verdict"], row["digest"]) for row in rows}


def test_a_right_backend_passes_and_the_run_ends_with_a_table(toy):
    ran = toy()
    assert ran.status == 0
    assert re.search(rf"toy:eager\nindex_put +{CELLS}/{CELLS}\n", ran.output)


def test_a_failure_shows_the_call_inputs_mismatches_and_a_command_that_reruns_it(toy, workspace):
    ran = toy("--seed=3", fault="lost_duplicates")
    assert ran.status == 1
    for text in ("call: index_put(x, indices=[indices_0]", "  values: float32[", "  allowed: ", "should be"):
        assert text in ran.output
    command = shlex.split(re.search(r"rerun: opconform run (.*)", ran.output)[1])
    (row,) = workspace.run(*command).rows
    earlier = next(other for other in ran.rows if other["id"] == row["id"])
    assert row == earlier | {"attempts": []}  # alone, it needs no second attempt
    assert (row["verdict"], row["check"]) == ("wrong", "value")


def test_every_way_of_running_gives_the_same_ids_inputs_and_verdicts(toy):
    fault = "lost_duplicates,unchecked"
    serial = verdicts(toy(fault=fault, PYTHONHASHSEED="1"))
    assert Counter(verdict for verdict, _ in serial.values()) == {
        "pass": 124,
        "wrong": 24,
        "accepts_invalid": 1,
    }
    assert verdicts(toy("-n", "2", fault=fault, PYTHONHASHSEED="2")) == serial
    per_cell = toy("--per-cell", fault=fault)
    assert verdicts(per_cell) == serial
    assert "25 failed, 124 passed" in per_cell.output
    assert verdicts(*(toy(f"--shard={index}/2", fault=fault) for index in (1, 2))) == serial


def test_workers_behind_sockets_need_no_shared_folder(toy, workspace, tmp_path_factory):
    script = Path(execnet.__file__).parent / "script" / "socketserver.py"
    servers, options = [], ["-d"]
    try:
        for _ in range(2):
            folder = tmp_path_factory.mktemp("remote")
            (folder / "toy.yaml").write_bytes((workspace.folder / "toy.yaml").read_bytes())
            with socket.create_server(("127.0.0.1", 0)) as free:
                address = f"127.0.0.1:{free.getsockname()[1]}"
            servers.append(
                subprocess.Popen([sys.executable, "-u", script, address], cwd=folder, stdout=subprocess.PIPE)
            )
            servers[-1].stdout.readline()
            options += ["--tx", f"socket={address}//chdir={folder}"]
        remote = toy(*options, fault="lost_duplicates")
    finally:
        for server in servers:
            server.kill()
            server.communicate()
    assert verdicts(remote) == verdicts(toy(fault="lost_duplicates"))
    assert not (folder / "reports").exists()


def test_k_and_where_select_single_cells(toy):
    by_keyword = toy("-k", "negative and not float32 and inplace").rows
    assert len(by_keyword) == 16
    by_query = toy("--where", "feature=negative_index dtype!=float32", "--where", "variant=inplace").rows
    assert {row["id"] for row in by_keyword} == {row["id"] for row in by_query}


def test_last_failed_and_junit(toy, workspace):
    toy("--junitxml=junit.xml", fault="unchecked")
    tests = {
        t.get("name"): t.find("failure")
        for t in ElementTree.parse(workspace.folder / "junit.xml").iter("testcase")
    }
    assert [name for name, failure in tests.items() if failure is not None] == ["invalid[toy:eager]"]
    assert "accepts_invalid" in tests["invalid[toy:eager]"].get("message")
    assert {row["case"] for row in toy("--lf", fault="unchecked").rows} == {"invalid"}


def test_node_ids_name_a_case_an_item_or_a_cell(toy):
    assert len(toy(only="::three").rows) == 3
    assert len(toy(only="::invalid[toy:eager]").rows) == 2
    assert [row["id"] for row in toy(only="::three[default]").rows] == ["toy.yaml::three[default]"]
    missing = toy(only="::four")
    assert missing.status != 0
    assert "has no case, cell or item 'four'" in missing.output


def test_overlapping_node_ids_run_each_cell_once_on_a_costly_mode(toy, workspace):
    costly = workspace.write("costly.py", TOY.read_text().replace('Mode("eager",', 'Mode("eager", cover=50,'))
    names = [f"toy.yaml::{name}" for name in ("three", "invalid", "three[index_kind=negative]")]
    assert len(verdicts(workspace.run(*names, "--adapter", costly))) == 5


def test_tiers_are_options_and_markers(toy, workspace):
    with open(workspace.folder / "toy.yaml", "a") as file:
        file.write("  - {name: late, tier: nightly}\n")
    assert len(toy().rows) == CELLS
    assert len(toy("--tier=nightly").rows) == CELLS + 1
    assert [row["case"] for row in toy("-m", "nightly").rows] == ["late"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--backend=troch"], "did you mean 'torch'"),
        (["--mode=eagre"], "did you mean 'eager'"),
        (["--op=index_putt"], "did you mean 'index_put'"),
        (["--where=dtpye=int8"], "did you mean 'dtype'"),
        (["--where=index_kind=negtive"], "did you mean 'negative'"),
        (["--where=feature=negativ_index"], "did you mean 'negative_index'"),
        (["--where=dtype"], "AXIS=VALUE"),
        (["--shard=0/2"], "I from 1 to N"),
        (["--seed=-1"], "whole number"),
        (["--bakend=torch"], "did you mean '--backend'"),
        (["--baseline=missing.yaml"], "missing.yaml: no such baseline"),
        (["--where=dtype=int8"], "no tests ran"),
    ],
)
def test_a_wrong_flag_or_an_empty_selection_fails_plainly(toy, options, message):
    ran = toy(*options)
    assert ran.status not in (0, 1)
    assert message in ran.output
    assert "Traceback" not in ran.output


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_bad_case_file_is_an_error_without_a_traceback(toy, workspace, workers):
    workspace.write("toy.yaml", "op: index_put\ncases:\n  - name: a\n    matrix: {dtype: flaot32}\n")
    ran = toy("-n", workers)
    assert ran.status != 0
    assert "toy.yaml:4: case 'a': unknown dtype 'flaot32'" in ran.output
    assert ".py" not in ran.output


PROJECT = """
def pytest_addoption(parser):
    parser.addoption("--device")
    parser.addoption("--seed")
"""


def test_the_plugin_is_inert_until_a_project_turns_it_on(toy, workspace):
    conftest = workspace.write("conftest.py", PROJECT)
    workspace.write("test_own.py", "def test_own(request): assert request.config.option.seed == 'abc'")
    workspace.write("compose.yaml", "services: {}")
    assert "1 passed" in workspace.python("-m", "pytest", "--seed=abc").output
    assert len(toy().rows) == CELLS  # `opconform run` does not load the project's conftest.py
    conftest.unlink()
    workspace.write("test_own.py", "def test_own(): assert True")
    workspace.write("pyproject.toml", "[tool.opconform]\n")
    ran = workspace.python("-m", "pytest", "--adapter", TOY)
    assert "4 passed" in ran.output
    assert workspace.python("-m", "pytest", "test_own.py", "--adapter", TOY).status == 5
    assert len(list(workspace.folder.glob("reports/runs/*/results.jsonl"))) == 1


def test_export_keeps_text_as_text(toy, workspace):
    workspace.write("toy.yaml", "cases: [{name: '=SUM(1,2)', op: index_put, matrix: {accumulate: true}}]")
    ran = toy()
    row = json.loads(workspace.opconform("export", ran.folder).output)
    assert (row["case"], row["op"], row["backend"], row["mode"]) == ("=SUM(1,2)", "index_put", "toy", "eager")
    assert row["axes"]["accumulate"] is True
    assert "rank_2" in row["features"]
    (row,) = csv.DictReader(io.StringIO(workspace.opconform("export", ran.folder, "--format=csv").output))
    assert row["case"] == "'=SUM(1,2)"
    assert json.loads(row["axes"])["dtype"] == "float32"
