"""Baselines, the gate and diffs."""

from pathlib import Path

import pytest

from opconform.errors import InputError
from opconform.oracle.catalog import load_catalog
from opconform.query import Query
from opconform.results.baseline import load_baseline

ENTRY = """\
# Known defects of the toy.
failures:
  # Reported long ago.
  - op: index_put
    target: toy
    where: feature=duplicate_index accumulate=true  # the classic
    verdict: wrong
    reason: It assigns a sum where it should add.
  # Only on the left.
  - op: index_put
    target: toy:eager
    where: feature=negative_index
    verdict: error
    reason: Negative indices raise.
"""
GATE = "--baseline=baseline.yaml"


def entries(workspace):
    return load_baseline(workspace.folder / "baseline.yaml", load_catalog()).entries


def test_a_drafted_baseline_is_exact_and_changes_only_the_exit_status(toy, workspace):
    fault = "lost_duplicates,unchecked"
    first = toy(fault=fault)
    drafted = workspace.opconform("baseline", first.folder).output
    assert "added: toy:eager index_put: wrong where accumulate=true feature=duplicate_index" in drafted
    for row in first.rows:
        covered = any(entry.where.matches(row["axes"], row["features"]) for entry in entries(workspace))
        assert covered == (row["verdict"] != "pass")
    assert 'targets: ["toy:eager"]' in (workspace.folder / "baseline.yaml").read_text()  # quick to read
    gated = toy(GATE, fault=fault)
    assert (gated.status, "2 xfailed" in gated.output) == (0, True)
    assert [row["verdict"] for row in gated.rows] == [row["verdict"] for row in first.rows]
    assert toy(GATE, "--seed=7", "-n", "2", fault=fault).status == 0
    assert "nothing to change" in workspace.opconform("baseline", gated.folder).output


@pytest.mark.parametrize(
    ("accepted", "fault", "message"),
    [
        ("lost_duplicates", "lost_duplicates,narrow", "dtype=float64"),
        ("raise", "segfault", "baseline: it has changed"),
        ("lost_duplicates", "lost_duplicates,documented", "no entry has this cell as differs"),
        ("", "lacking", "baseline: no entry has this cell as unsupported"),
        ("lost_duplicates,unchecked", "unchecked", "no longer fails on toy:eager"),
    ],
)
def test_the_gate_turns_red(toy, workspace, accepted, fault, message):
    narrowed = ["--where=dtype=int64"] if fault == "lacking" else []
    workspace.opconform("baseline", toy(fault=accepted).folder)
    ran = toy(GATE, *narrowed, fault=fault)
    assert (ran.status, message in ran.output) == (1, True)


def test_gaps_in_the_baseline_are_accepted(toy, workspace):
    workspace.opconform("baseline", toy(fault="documented").folder)
    (entry,) = entries(workspace)
    assert (entry.verdicts, entry.where) == (["differs"], Query.parse("feature=negative_index"))
    assert toy(GATE, fault="documented").status == 0


def test_an_entry_is_stale_only_if_exercised_steady_and_in_its_versions(toy, workspace):
    workspace.write("baseline.yaml", ENTRY)
    assert toy(GATE, "--where=index_kind=unique").status == 0
    assert toy(GATE, "-n", "2", fault="lost_duplicates").status == 1
    for field in ("intermittent: true", "versions: <0.1"):
        workspace.write("baseline.yaml", ENTRY.replace("verdict: error", f"verdict: error\n    {field}"))
        assert toy(GATE, fault="lost_duplicates").status == 0
    assert toy(GATE, fault="lost_duplicates,raise").status == 1


def test_an_update_keeps_reasons_and_comments_and_says_what_it_did(toy, workspace):
    path = workspace.write("baseline.yaml", ENTRY.replace("feature=negative_index", "dtype=floats,ints"))
    said = workspace.opconform("baseline", toy(fault="raise,unchecked").folder, "--reason=Seen in CI.").output
    assert "added: toy:eager index_put: accepts_invalid" in said
    assert "removed: toy index_put: wrong" in said
    said = workspace.opconform("baseline", toy(fault="raise").folder).output
    assert "removed: toy:eager index_put: accepts_invalid" in said
    workspace.write("baseline.yaml", ENTRY.replace("feature=negative_index", "dtype=floats,ints"))
    said = workspace.opconform("baseline", toy(fault="raise").folder).output
    assert "narrowed: toy:eager index_put: error where dtype=floats,ints" in said
    (entry,) = entries(workspace)
    assert (str(entry.where), entry.reason) == ("feature=negative_index", "Negative indices raise.")
    assert "# Known defects of the toy." in path.read_text()
    assert "# Only on the left." in path.read_text()
    assert toy(GATE, fault="raise").status == 0


def test_an_entry_fixed_in_a_later_version_still_holds_for_earlier_ones(toy, workspace):
    workspace.write(
        "baseline.yaml", ENTRY.replace("verdict: error", "verdict: error\n    versions: '>=0.0.1'")
    )
    assert "ended before" in workspace.opconform("baseline", toy(fault="lost_duplicates").folder).output
    assert entries(workspace)[1].applies("toy:eager", "0.0.2")
    assert toy(GATE, fault="lost_duplicates").status == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("reason: Negative indices raise.", "", "baseline.yaml:10: the entry has no reason"),
        ("verdict: error", "verdict: eror", "did you mean 'error'"),
        ("where: feature=neg", "were: feature=neg", "baseline.yaml:12: unknown key 'were'"),
        ("accumulate=true", "acumulate=true", "did you mean 'accumulate'"),
        ("verdict: error", "verdict: error\n    versions: about 3", "about 3"),
        ("failures:", "version: 9\nfailures:", "version"),
    ],
)
def test_a_bad_baseline_is_refused(workspace, old, new, message):
    workspace.write("baseline.yaml", ENTRY.replace(old, new))
    with pytest.raises(InputError, match=message):
        entries(workspace)


def test_a_harness_fault_is_never_accepted(toy, workspace):
    workspace.write("baseline.yaml", ENTRY.replace("feature=negative_index", "''"))
    adapter = toy.arguments()[1].partition("=")[2]
    with open(adapter) as file:
        misspelled = workspace.write("typo.py", file.read().replace("x.copy()", "x.cpoy()"))
    ran = workspace.run("toy.yaml::three", f"--adapter={misspelled}", GATE)
    assert (ran.status, ran.rows, "1 error" in ran.output) == (1, [], True)


def test_diff_groups_regressions_and_fixes(toy, workspace):
    before, after = toy(fault="lost_duplicates"), toy(fault="raise")
    worse = workspace.opconform("diff", before.folder, after.folder)
    assert worse.status == 1
    regressions, fixes = worse.output.split("Fixes (24 cells)")
    assert "when an index is negative; every dtype; 49 of 49 such cells" in regressions
    assert "wrong values when accumulate is true and an index repeats" in fixes
    better = workspace.opconform("diff", before.folder, toy("--seed=1", only="::mixed").folder)
    assert better.status == 0
    assert "did not see the same inputs in 144 of 144" in better.output
    assert "Cells that went (5)" in better.output
    assert "No change in 149 cells" in workspace.opconform("diff", before.folder, before.folder).output


def test_an_update_leaves_what_its_run_did_not_exercise(toy, workspace):
    workspace.write(
        "baseline.yaml",
        ENTRY.replace("op: index_put\n    target: toy\n", "op: [index_put, put]\n    target: [toy, other]\n"),
    )
    workspace.opconform("baseline", toy(fault="raise").folder)
    left = {
        (op, target) for e in entries(workspace) if "sum" in e.reason for op in e.ops for target in e.targets
    }
    assert left == {("index_put", "other"), ("put", "other"), ("put", "toy:eager")}


def test_a_stale_entry_is_a_failed_test_and_the_gate_holds_from_any_folder(toy, workspace):
    workspace.opconform("baseline", toy(fault="lost_duplicates").folder)
    assert "1 failed" in toy(GATE, "--junitxml=junit.xml").output
    assert 'failures="1"' in (workspace.folder / "junit.xml").read_text()
    workspace.write("sub/toy.yaml", (workspace.folder / "toy.yaml").read_text())
    assert workspace.run("sub/toy.yaml", *toy.arguments("lost_duplicates,documented")[1:], GATE).status == 1


RACING = """
import os, sys
sys.path.append({folder!r})
import toy
from opconform import Binding
def index_put(x, indices, values, accumulate):
    with open("{diary}", "a") as diary:
        diary.write(".")
    return toy.index_put(x + (os.path.getsize("{diary}") <= {losses}), indices, values, accumulate, "")
ADAPTER = toy.ADAPTER.extend("racing", [Binding("index_put", index_put)])
"""
RACE = "failures: [{op: index_put, target: racing, verdict: wrong, intermittent: only, reason: A race.}]"


@pytest.mark.parametrize(("losses", "status"), [(1, 0), (4, 0), (1000, 1)])
def test_an_accepted_race_that_strikes_again_is_not_taken_for_a_steady_fault(workspace, toy, losses, status):
    source = RACING.format(folder=str(Path(__file__).parent), diary=workspace.folder / "diary", losses=losses)
    options = "--adapter", workspace.write("racing.py", source), "--baseline", workspace.write("b.yaml", RACE)
    ran = workspace.run("toy.yaml::three[default]", *options)
    assert ran.status == status
    assert [(row["verdict"], row["intermittent"]) for row in ran.rows] == [("wrong", not status)]
