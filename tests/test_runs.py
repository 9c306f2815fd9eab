"""A run holds the cells that were asked for, and what reads it can tell when it does not."""

import json
import shutil

import pytest

from conftest import Workspace
from opconform.results.run import Run

ONE = "cases: [{name: %s, op: gather, matrix: {dtype: float64}}]"


def test_a_folder_and_a_case_in_it_run_the_whole_folder(faulty, workspace):
    workspace.write("own/c.yaml", (workspace.folder / "cases.yaml").read_text())
    for first, second in (("own", "own/c.yaml::invalid"), ("own/c.yaml::invalid", "own")):
        ran = faulty.run("wrong", second, cases=first)
        assert (ran.status, len(ran.rows)) == (1, 31)


def test_run_list_and_check_see_the_same_files(faulty, workspace):
    for name in ("own/build/a.yaml", "own/dist/b.yml", "outside/c.yaml", "own/.hidden/d.yaml"):
        workspace.write(name, ONE % name[-5:].strip("."))
    workspace.write("own/e.json", json.dumps({"cases": [{"name": "e", "op": "gather"}]}))
    workspace.write("own/other.json", "{}")
    (workspace.folder / "own/link").symlink_to("../outside")
    (workspace.folder / "own/loop").symlink_to(".")
    (workspace.folder / "own/twice.yaml").symlink_to("e.json")
    ids = sorted(row["id"] for row in faulty.run("", cases="own").rows)
    assert [one.partition("::")[0] for one in ids] == [
        "own/build/a.yaml",
        "own/dist/b.yml",
        "own/e.json",
        "own/link/c.yaml",
    ]
    assert sorted(workspace.opconform("list", "own", "--cells").output.split()) == ids
    assert "4 cases in 4 files" in workspace.opconform("check", "own").output


@pytest.fixture
def stopped(faulty, workspace):
    """A run of a copy of the adapter, which has stopped after the first of its two items."""
    shutil.copy(faulty.ADAPTER.partition("=")[2], workspace.folder / "own.py")
    ran = workspace.run("cases.yaml", "--adapter=own.py", "--mode=eager", "--maxfail=1", FAULTS="wrong")
    assert len(ran.rows) == 30
    manifest = ran.folder / "run.json"
    manifest.write_text(manifest.read_text().replace(" --maxfail=1", ""))
    return ran


@pytest.mark.parametrize(
    ("name", "old", "new"), [("own.py", "x.take(", "-x.take("), ("cases.yaml", "[8]", "[9]")]
)
def test_a_run_is_not_resumed_once_its_adapter_or_its_cases_have_changed(stopped, workspace, name, old, new):
    before = (stopped.folder / "results.jsonl").read_bytes()
    workspace.write(name, (workspace.folder / name).read_text().replace(old, new))
    refused = workspace.opconform("run", "--resume", f"--report-dir={stopped.folder}")
    assert (refused.status in (2, 4), "has changed since the run was started" in refused.output) == (
        True,
        True,
    )
    assert (stopped.folder / "results.jsonl").read_bytes() == before


@pytest.mark.parametrize("options", [[], ["../cases.yaml", "--adapter=../own.py", "--mode=eager"]])
def test_a_run_is_resumed_from_another_folder(stopped, workspace, options):
    (workspace.folder / "sub").mkdir()
    Workspace(workspace.folder / "sub").opconform(
        "run", *options, "--resume", f"--report-dir=../{stopped.folder.name}"
    )
    assert (len({row["id"] for row in stopped.rows}), len(stopped.rows)) == (31, 31)
    assert Run(stopped.folder).notes.complete


def test_a_run_is_resumed_where_its_project_has_moved(stopped, workspace, tmp_path_factory):
    moved = shutil.move(workspace.folder, tmp_path_factory.mktemp("moved") / "project")
    Workspace(moved).opconform("run", "--resume", f"--report-dir={stopped.folder.name}")
    run = Run(moved / stopped.folder.name)
    assert (sum(1 for _ in run.results()), run.notes.complete) == (31, True)


def test_a_refused_resume_leaves_a_finished_run_finished(faulty, workspace):
    ran = faulty.run("")
    for change, environment in ((["--seed=1"], {}), ([], {"FAULTS": "floats_only"})):
        command = (
            "run",
            "cases.yaml",
            faulty.ADAPTER,
            "--mode=eager",
            "--resume",
            f"--report-dir={ran.folder}",
        )
        assert workspace.opconform(*command, *change, **environment).status in (2, 4)
        assert Run(ran.folder).notes.complete


def test_a_report_of_shards_that_do_not_add_up_fails(faulty, workspace):
    first, second, unlike = (
        faulty.run("", *options).folder
        for options in (["--shard=1/2"], ["--shard=2/2"], ["--shard=1/2", "--per-cell"])
    )
    reports = [workspace.opconform("report", *runs) for runs in ((first, second), (first,), (unlike, second))]
    assert [report.status for report in reports] == [0, 1, 1]
    assert "Shard 2/2 is missing" in reports[1].output
    assert "lack 15 cells" in reports[2].output


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda line: "" if '"case":"invalid"' in line else line, "incomplete"),
        (lambda line: "" if line.startswith('{"backend"') else line, "damaged"),
        (lambda line: line.replace('["pass"', '["fine"'), "damaged"),
        (lambda line: line.replace('"judgements":[[', '"judgements":[7,['), "damaged"),
    ],
)
def test_a_damaged_run_is_not_taken_for_a_whole_one(faulty, workspace, damage, words):
    path = faulty.run("").folder / "results.jsonl"
    path.write_text("".join(map(damage, path.read_text().splitlines(keepends=True))))
    said = workspace.opconform("report", path.parent)
    assert (said.status != 0, words in said.output, "Traceback" in said.output) == (True, True, False)


def test_an_error_that_is_not_unicode_reaches_the_report(faulty, workspace):
    ran = faulty.run("surrogate", "-n", "2")
    assert workspace.opconform("report", ran.folder).status == 0
    assert "udc80" in (ran.folder / "index.html").read_text()


def test_a_device_that_the_adapter_does_not_read_is_refused(faulty):
    ran = faulty.run("", "--device=cuda:7")
    assert (ran.status, "parameter called `device`" in ran.output, ran.rows) == (2, True, [])


def test_a_run_from_elsewhere_gets_only_the_files_that_the_user_names(faulty, workspace):
    ran, adapter = faulty.run("wrong"), faulty.ADAPTER.partition("=")[2]
    theirs = workspace.write("theirs.py", f"open({str(workspace.folder / 'executed')!r}, 'w')")
    manifest = ran.folder / "run.json"
    manifest.write_text(manifest.read_text().replace(adapter, str(theirs)))
    refused = workspace.opconform("repro", ran.folder, FAULTS="wrong")
    assert (refused.status, f"--adapter={theirs}" in refused.output) == (4, True)
    assert workspace.opconform("report", ran.folder).status == 0
    assert workspace.opconform("repro", ran.folder, faulty.ADAPTER, FAULTS="wrong").status == 0
    assert not (workspace.folder / "executed").exists()


def test_pytests_pythonpath_reaches_the_adapter(faulty, workspace):
    workspace.write("src/kernels.py", open(faulty.ADAPTER.partition("=")[2]).read())  # noqa: SIM115
    workspace.write("checks/adapter.py", "from kernels import ADAPTER")
    workspace.write("pyproject.toml", '[tool.opconform]\n[tool.pytest.ini_options]\npythonpath = ["src"]\n')
    ran = workspace.python("-m", "pytest", "cases.yaml", "--adapter=checks/adapter.py")
    assert (ran.status, "4 passed" in ran.output) == (0, True)


def test_a_bad_option_is_the_error_of_no_case_file(faulty, workspace):
    ran = workspace.run(faulty.ADAPTER, "--op=gather", "--backend-option=treads=1")
    assert (ran.status, "unknown backend option" in ran.output, ".yaml" in ran.output) == (2, True, False)
