"""Baseline files: what they may hold, how an update edits them, and those of version 1. Also diffs."""

import re
import shutil
from itertools import islice
from pathlib import Path

import pytest

from opconform.catalog import load_catalog
from opconform.engine.checking import vetted_files
from opconform.errors import InputError
from opconform.inputs.source import Source
from opconform.inputs.vocabulary import features_of
from opconform.matrix.axes import largest_size
from opconform.matrix.expansion import expand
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
HARNESS = Path(__file__).parents[1] / "harness"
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
    gated = toy(GATE, fault=fault)
    assert (gated.status, "2 xfailed" in gated.output) == (0, True)
    assert [row["verdict"] for row in gated.rows] == [row["verdict"] for row in first.rows]
    assert toy(GATE, "--seed=7", "-n", "2", fault=fault).status == 0
    assert "nothing to change" in workspace.opconform("baseline", gated.folder).output


@pytest.mark.parametrize(
    ("accepted", "fault", "message"),
    [
        ("lost_duplicates", "lost_duplicates,narrow", "dtype=float64"),
        ("raise", "segfault", "crashes when an index is negative"),
        ("lost_duplicates", "lost_duplicates,documented", "changed from pass"),
        ("", "lacking", "changed from pass"),
    ],
)
def test_under_options_that_have_no_record_new_failures_and_gaps_are_still_red(
    toy, workspace, accepted, fault, message
):
    narrowed = ["--where=dtype=int64"] if fault == "lacking" else []
    workspace.opconform("baseline", toy(fault=accepted).folder)
    ran = toy(GATE, *narrowed, fault=fault)
    assert (ran.status, message in ran.output) == (1, True)


def test_gaps_need_no_entry(toy, workspace):
    workspace.opconform("baseline", toy(fault="documented").folder)
    assert entries(workspace) == []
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
    assert "Seen in CI." in path.read_text()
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
        ("op: index_put", "op: index_putt", "did you mean 'index_put'"),
        ("feature=negative_index", "feature!=typo", "unknown feature 'typo'"),
        ("verdict: error", "verdict: error\n    unstable: race", "lists `pass`"),
        ("where: feature=negative_index", "within: dtpye!=int8", "did you mean 'dtype'"),
        ("verdict: error", "verdict: [pass, error]", "unknown verdict"),
        ("failures:", "record: gone.record\nfailures:", "gone.record: cannot read"),
        (ENTRY, "# Nothing yet.\n", "the baseline is empty"),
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
    workspace.write("baseline.yaml", ENTRY)
    assert "1 failed" in toy(GATE, "--junitxml=junit.xml", fault="raise").output
    assert 'failures="1"' in (workspace.folder / "junit.xml").read_text()
    workspace.opconform("baseline", toy(fault="lost_duplicates").folder)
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


def test_an_empty_folder_is_no_baseline(toy, workspace):
    (workspace.folder / "known").mkdir()
    ran = toy("--baseline=known")
    assert (ran.status, "has no .yaml file" in ran.output) == (4, True)


def test_a_key_that_is_no_axis_must_be_an_option(toy, workspace):
    workspace.write("baseline.yaml", ENTRY.replace("feature=negative_index", "fault=raise"))
    assert toy(GATE, fault="lost_duplicates,raise").status == 1
    assert toy(GATE, "--where=index_kind=negative", fault="raise").status == 0
    workspace.write("baseline.yaml", ENTRY.replace("feature=negative_index", "colour!=red"))
    workspace.write("other.yaml", ENTRY.replace("feature=negative_index", "mode!=eagre"))
    assert "did you mean 'eager'" in toy("--baseline=other.yaml").output
    assert "unknown axis or option of toy 'colour'" in toy(GATE, fault="raise").output


def test_every_feature_of_the_built_in_cases_can_be_named():
    source, missing = Source(0), set()
    for case in vetted_files([], []):
        known = features_of([case.op])
        for cell in islice(expand(case), 0, 140 if case.sample else None, 7):
            if largest_size(cell.axes["shapes"]) < 5000:
                missing |= source.trial(cell).features - known
    for path in (*HARNESS.glob("ops/*.py"), *HARNESS.glob("oracle/*.py"), *HARNESS.glob("inputs/*.py")):
        named = re.findall(r'(?:\.note\(|Invalid\()"(\w+)"|\.require\(.*"(\w+)"\)', path.read_text())
        missing |= set(map("".join, named)) - features_of(load_catalog().values())
    assert not missing


FLOATS = """\
failures:
  - &first
    op: gather
    target: faulty:eager
    where: dtype=floats  # both widths
    verdict: wrong
    reason: "Floats # are off."
  - <<: *first
    target: faulty:graph
  # About integers.
  - op: gather
    target: faulty:eager
    where: dtype=int32
    verdict: wrong
    reason: >-
      Integers
      are off.

# The end.
"""


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
    ],
)
def test_an_update_leaves_a_valid_file_with_its_comments_its_mode_and_what_merges_an_anchor(
    faulty, workspace, saved
):
    faulty.baseline.write_bytes(saved(FLOATS))
    faulty.baseline.chmod(0o640)
    said = faulty.accept("float64")
    assert ("narrowed" in said, "removed" in said) == (True, True)
    assert [(e.targets, str(e.where), e.reason) for e in entries(workspace)] == [
        (["faulty:eager"], "dtype=float64", "Floats # are off."),
        (["faulty:graph"], "dtype=floats", "Floats # are off."),
    ]
    text = faulty.baseline.read_text()
    assert [text.count(comment) for comment in ("# both widths", "# About integers.", "# The end.")] == [
        1,
        1,
        1,
    ]
    assert faulty.baseline.stat().st_mode & 0o777 == 0o640
    faulty.accept("")
    assert (len(entries(workspace)), faulty.gate("").status) == (1, 0)


def test_an_update_copies_an_entry_that_it_does_not_change(faulty):
    faulty.baseline.write_text(FLOATS)
    faulty.accept("float32,float64,int32")
    assert faulty.baseline.read_text() == f"version: 2\nrecord: baseline.record\n{FLOATS}"


def test_a_stale_gap_goes_and_a_reason_of_ones_own_stays(faulty):
    faulty.baseline.write_text(
        "gaps:\n"
        "  - {op: gather, target: 'faulty:eager', where: dtype=float32, verdict: differs, reason: Stale.}\n"
        "  - {op: gather, target: 'faulty:eager', where: dtype=ints, verdict: unsupported, reason: Soon.}\n"
    )
    faulty.accept("floats_only")
    text = faulty.baseline.read_text()
    assert ("Stale." in text, "gaps:" in text, "Soon." in text) == (False, False, True)


RELEASED = Path(__file__).with_name("released")  # written by release 0.1.0


def test_a_released_baseline_protects_as_it_did_and_names_the_command_that_migrates_it(faulty):
    shutil.copy(RELEASED / "baseline.yaml", faulty.baseline)
    green = faulty.gate("floats_only,float64")
    assert (green.status, f"opconform baseline {green.folder.name}" in green.output) == (0, True)
    for faults in ("floats_only,float64,float32", "floats_only", "unbound"):
        assert faulty.gate(faults).status == 1


def test_a_released_run_opens_whole_and_migrates_a_released_baseline(faulty, workspace):
    shutil.copytree(RELEASED / "run", workspace.folder / "old")
    faulty.baseline.write_text("# Ours.\n" + (RELEASED / "baseline.yaml").read_text())
    exported = workspace.opconform("export", "old").output
    assert (exported.count('"verdict": "wrong"'), len(exported.splitlines())) == (12, 62)
    assert workspace.opconform("report", "old").status == 0
    assert workspace.opconform("baseline", "old").status == 0
    text = faulty.baseline.read_text()
    assert text.startswith("# Ours.\nversion: 2\n")
    assert ("gaps" in text, "watched" in text, "Wrong values when dtype is float64." in text) == (
        False,
        False,
        True,
    )
    today = faulty.gate("floats_only,float64", mode=None)
    assert (today.status, "conditions accepted" in today.output) == (0, False)
    assert "No change in 62 cells" in workspace.opconform("diff", "old", today.folder).output
    assert faulty.gate("float64").status == 1


def test_a_partial_migration_leaves_the_rest_of_an_op_watched(faulty):
    faulty.baseline.write_text("watched: {targets: [faulty], files: [cases.yaml]}")
    faulty.accept("", "--where=dtype=float32")
    assert [faulty.gate(faults).status for faults in ("", "floats_only")] == [0, 1]


def test_a_gap_of_which_no_cell_ran_stays_and_is_still_watched(faulty):
    gap = "{op: gather, target: 'faulty:eager', where: dtype=uint8, verdict: unsupported, reason: Nightly.}"
    faulty.baseline.write_text(f"watched: {{targets: ['faulty:eager'], files: [cases.yaml]}}\ngaps: [{gap}]")
    faulty.accept("")
    assert all(word in faulty.baseline.read_text() for word in ("Nightly.", "watched"))


def test_migrating_one_target_leaves_the_other_watched(faulty):
    shutil.copy(RELEASED / "baseline.yaml", faulty.baseline)
    faulty.accept("floats_only,float64")
    assert [faulty.gate(faults, mode="graph").status for faults in ("floats_only,float64", "unbound")] == [
        0,
        1,
    ]


@pytest.mark.parametrize(
    "damage", [lambda text: text[:-30], lambda text: text.replace("\nfile", "\n<<<<<<< ours\nfile", 1)]
)
def test_a_damaged_record_is_refused(faulty, workspace, damage):
    faulty.accept("wrong")
    record = workspace.folder / "baseline.record"
    record.write_text(damage(record.read_text()))
    ran = faulty.gate("wrong")
    assert (ran.status, "baseline.record" in ran.output, "Traceback" in ran.output) == (4, True, False)


def test_a_failure_that_a_later_run_has_fixed_gets_no_entry(faulty):
    faulty.update(faulty.run("int8,int16"), faulty.run("", "--where=dtype=int8"))
    assert "where: dtype=int16" in faulty.baseline.read_text()
    assert faulty.gate("int16").status == 0
