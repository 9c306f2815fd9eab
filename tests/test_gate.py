"""The gate is exact: a recorded cell whose outcome has changed is reported, and no other."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conftest import Workspace
from opconform.judge.verdict import PASS, Outcome, Verdict
from opconform.results.record import CaseName, Recorded, Section, key_of, read_record, record_text
from opconform.results.run import Run

SHIPPED = Path(__file__).parents[1] / "reports" / "baselines"


@pytest.mark.parametrize(
    ("entry", "faults", "status"),
    [
        ("where: mode!=eager, verdict: wrong", "wrong", 1),
        ("where: mode=eager device=cpu, verdict: wrong", "wrong", 0),
        ("where: device=cuda, verdict: wrong", "wrong", 1),
        ("verdict: crash, signature: out of range index", "abort", 1),
        ("verdict: wrong", "wrong,spoil", 1),
    ],
)
def test_an_entry_accepts_only_what_it_says(faulty, entry, faults, status):
    faulty.entry(entry)
    assert faulty.gate(faults).status == status


@pytest.mark.parametrize(
    ("accepted", "faults", "words"),
    [
        ("wrong", "wrong,int16_negative", "Regressions (2 cells)"),
        ("wrong", "wrong,spoil", "corrupts later calls"),
        ("wrong", "", "Fixes (2 cells)"),
        ("wrong", "abort", "Failing in another way (2 cells)"),
        ("floats_only", "", "Fixes (18 cells)"),
        ("", "floats_only", "Regressions (18 cells)"),
    ],
)
def test_a_change_is_red_until_it_is_accepted(faulty, accepted, faults, words):
    faulty.accept(accepted)
    assert faulty.gate(accepted).status == 0
    changed = faulty.gate(faults)
    assert (changed.status, words in changed.output) == (1, True), changed.output
    assert f"to accept the changes: opconform baseline {changed.folder.name} --baseline" in changed.output
    faulty.update(changed)
    assert faulty.gate(faults).status == 0


def test_an_entry_that_covers_passing_cells_excuses_none_that_are_recorded(faulty):
    faulty.entry("where: feature=negative_index, verdict: wrong, intermittent: true")
    faulty.accept("wrong")
    assert faulty.gate("wrong,int16_negative").status == 1
    other_seed = faulty.gate("wrong,int16_negative", "--seed=1")
    assert (other_seed.status, "conditions accepted 4 failures" in other_seed.output) == (0, True)
    assert faulty.gate("wrong,floats_only", "--seed=1").status == 1


def test_a_drafted_entry_stays_within_the_axis_values_that_ran(faulty):
    faulty.accept("float64", "--where=dtype=float64")
    assert [faulty.gate(faults).status for faults in ("float64", "float64,float32")] == [0, 1]
    assert "widened" in faulty.accept("float64,float32")
    assert faulty.gate("float64,float32").status == 0


def test_a_recorded_failure_needs_its_entry(faulty):
    faulty.accept("wrong")
    faulty.baseline.write_text(faulty.baseline.read_text().partition("failures:")[0])
    assert "Failures that no entry accepts (2 cells)" in faulty.gate("wrong").output


@pytest.mark.parametrize("options", [(), ("-n", "2"), ("--shard=1/2",), ("--where=feature=negative_index",)])
def test_a_mode_that_is_gone_is_red(faulty, options):
    faulty.accept("wrong", mode=None)
    gone = faulty.gate("wrong,no_graph", *options, mode=None)
    assert (gone.status, "faulty:graph: 31 cells" in gone.output) == (1, True)
    assert faulty.gate("wrong,no_graph", *options).status == 0
    faulty.update(gone)
    assert faulty.gate("wrong,no_graph", mode=None).status == 0


def test_a_mode_that_is_gone_is_red_in_a_diff(faulty, workspace):
    both, gone, left_out = faulty.run("", mode=None), faulty.run("no_graph", mode=None), faulty.run("")
    assert [workspace.opconform("diff", both.folder, ran.folder).status for ran in (gone, left_out)] == [1, 0]


@pytest.mark.parametrize(
    ("old", "new", "outside"),
    [
        (", int32]", "]", "--where=dtype=floats"),
        ("name: invalid", "name: invalid\n    tier: nightly", "--where=case=valid"),
        ("name: valid", "name: sound", "--where=case=invalid"),
    ],
)
def test_cells_that_are_gone_are_red_where_the_selection_has_them(faulty, workspace, old, new, outside):
    faulty.accept("")
    workspace.write("cases.yaml", (workspace.folder / "cases.yaml").read_text().replace(old, new))
    gone = faulty.gate("")
    assert (gone.status, "no longer run" in gone.output, faulty.gate("", outside).status) == (1, True, 0)
    faulty.update(gone)
    assert faulty.gate("").status == 0


def test_a_case_file_is_still_held_to_the_record_when_it_is_renamed(faulty, workspace):
    faulty.accept("wrong")
    (workspace.folder / "sub").mkdir()
    (workspace.folder / "cases.yaml").rename(workspace.folder / "sub/other.yaml")
    assert [faulty.gate(faults, cases="sub/other.yaml").status for faults in ("wrong", "unbound")] == [0, 1]
    workspace.write(
        "sub/other.yaml", (workspace.folder / "sub/other.yaml").read_text().replace(", int32]", "]")
    )
    assert "no longer run (6 cells)" in faulty.gate("wrong", cases="sub/other.yaml").output


def test_a_literal_case_is_not_held_to_its_namesake_in_another_file(faulty, workspace):
    inputs = "{x: {dtype: int8, data: [1, 2]}, indices: {dtype: int64, data: [%d]}}"
    literal = f"cases: [{{name: a, op: gather, inputs: {inputs}}}]"
    workspace.write("own/first.yaml", literal % -1)
    faulty.accept("wrong", cases="own")
    workspace.write("own/second.yaml", literal % 1)
    assert faulty.gate("wrong", cases="own").status == 0


def test_one_shard_can_accept_that_cells_are_gone(faulty, workspace):
    faulty.accept("")
    workspace.write("cases.yaml", (workspace.folder / "cases.yaml").read_text().replace(", int32]", "]"))
    assert "6 gone" in faulty.update(faulty.gate("", "--shard=2/2"))
    assert faulty.gate("").status == 0


def test_a_run_from_another_checkout_updates_this_ones_record(faulty, workspace):
    faulty.accept("")
    workspace.write("other/cases.yaml", (workspace.folder / "cases.yaml").read_text())
    faulty.update(Workspace(workspace.folder / "other").run("cases.yaml", faulty.ADAPTER, FAULTS="wrong"))
    assert faulty.gate("wrong").status == 0


def test_graphs_that_have_only_been_accepted_when_split_are_no_change_when_whole(faulty):
    faulty.accept("shared", "--where=dtype!=uint8", mode="graph")
    assert faulty.gate("shared", mode="graph").status == 0


VERSIONED = 'ADAPTER = replace(faulty.ADAPTER, packages=["framework"])'


def test_the_record_speaks_for_later_versions_and_a_partial_update_leaves_it_to_its_own(faulty, workspace):
    def run(version, faults, *options):
        workspace.write("site/framework-1.dist-info/METADATA", f"Name: framework\nVersion: {version}\n")
        return run_own(
            workspace, VERSIONED, *options, FAULTS=faults, PYTHONPATH=str(workspace.folder / "site")
        )

    faulty.entry("where: feature=negative_index, verdict: wrong, intermittent: true")
    faulty.update(run("1.0", "wrong"))
    assert run("2.0", "wrong,int16_negative", "--baseline=baseline.yaml").status == 1
    faulty.update(run("2.0", "wrong", "--where=dtype=float32"))
    assert [run(v, "wrong,int16_negative", "--baseline=baseline.yaml").status for v in ("1.0", "2.0")] == [
        1,
        1,
    ]


def test_a_case_file_that_is_gone_from_a_folder_is_red(faulty, workspace):
    workspace.write("own/a.yaml", "cases: [{name: a, op: gather}]")
    other = workspace.write("own/b.yaml", "cases: [{name: b, op: gather}]")
    faulty.accept("", cases="own")
    other.unlink()
    assert [faulty.gate("", cases=cases).status for cases in ("own", "own/a.yaml")] == [1, 0]


@pytest.mark.parametrize("part", ["--where=dtype=float32", "--shard=2/2", "-kfloat64"])
def test_a_part_of_an_entrys_cells_says_nothing_of_the_entry(faulty, part):
    faulty.entry("where: feature=negative_index, verdict: wrong")
    ran = faulty.gate("wrong", part)
    assert ran.status == 0
    faulty.update(ran)
    assert ("Known." in faulty.baseline.read_text(), faulty.gate("wrong").status) == (True, 0)


def test_a_graphs_failure_is_held_only_where_the_graph_is_whole(faulty):
    assert faulty.run("shared", mode="graph").status == 1
    faulty.accept("shared", mode="graph")
    for options in ([], ["--shard=1/2"], ["--where=dtype=floats"], ["--no-batching"]):
        ran = faulty.gate("shared", *options, mode="graph")
        assert ran.status == 0, ran.output
        faulty.update(ran)
    assert [faulty.gate(faults, mode="graph").status for faults in ("shared", "pair", "")] == [0, 1, 1]


EXTENDING = f"""
import os, sys
from dataclasses import replace
sys.path.append({str(Path(__file__).parent)!r})
import faulty, numpy as np
from opconform import Binding, Mode
%s
"""
ON_DEVICES = """
def gather(x, indices, axis, device, threads):
    return faulty.gather(x, indices, axis) + (x.dtype == ("int8" if device == "cpu" else "int16"))
ADAPTER = faulty.ADAPTER.extend("own", [Binding("gather", gather)], options={"threads": 2})
"""


def run_own(workspace, source, *options, **environment):
    adapter = workspace.write("own.py", EXTENDING % source)
    return workspace.run("cases.yaml", "--mode=eager", "--adapter", adapter, *options, **environment)


def test_each_device_has_its_own_record_and_entries(faulty, workspace):
    for device in ("cpu", "npu"):
        faulty.update(run_own(workspace, ON_DEVICES, f"--device={device}"))
    for device in ("cpu", "npu"):
        ran = run_own(workspace, ON_DEVICES, f"--device={device}", "--baseline=baseline.yaml")
        assert (ran.status, "conditions accepted" in ran.output) == (0, False)
    assert "dtype=int16 device=npu" in faulty.baseline.read_text()
    assert (
        run_own(workspace, ON_DEVICES, "--device=npu", "--baseline=baseline.yaml", FAULTS="int8").status == 1
    )


UNSTEADY = """
def gather(x, indices, axis, threads):
    if x.dtype == "int8" and "stray" in faulty.FAULTS:
        faulty.files.append(None)
    if faulty.files:
        os.abort()
    return faulty.gather(x, indices, axis) + ("race" in faulty.FAULTS and threads > 1 and x.dtype == "int8")
bindings = [Binding("gather", gather, "dtype=int8,int16", api="own.narrow"), Binding("gather", gather)]
ADAPTER = faulty.ADAPTER.extend("own", bindings, options={"threads": 2})
"""


@pytest.mark.parametrize(
    ("entry", "excused", "not_excused"),
    [
        ("unstable: race, verdict: [pass, wrong]", "race", ["int8", "race,int8", "float32", "stray"]),
        ("unstable: memory, verdict: [pass, crash]", "stray", ["int8", "abort"]),
    ],
)
def test_an_unstable_entry_excuses_its_own_outcomes_of_its_own_api(
    faulty, workspace, entry, excused, not_excused
):
    faulty.baseline.write_text(f"failures: [{{api: own.narrow, target: own, {entry}, reason: It varies.}}]")
    faulty.update(run_own(workspace, UNSTEADY, "--baseline=baseline.yaml", FAULTS=excused))
    statuses = [
        run_own(workspace, UNSTEADY, "--baseline=baseline.yaml", FAULTS=faults).status
        for faults in ("", excused, *not_excused)
    ]
    assert statuses == [0, 0, *[1] * len(not_excused)]


def test_the_fix_of_a_steady_failure_shows_under_a_race_entry(faulty, workspace):
    faulty.baseline.write_text(
        "failures: [{op: gather, target: own, unstable: race, verdict: [pass, wrong], reason: A}]"
    )
    faulty.update(run_own(workspace, UNSTEADY, "--baseline=baseline.yaml", FAULTS="wrong"))
    gated = [
        run_own(workspace, UNSTEADY, "--baseline=baseline.yaml", FAULTS=faults)
        for faults in ("wrong,race", "")
    ]
    assert [ran.status for ran in gated] == [0, 1]


BY_TABLE = """
import json
TABLE = json.loads(os.environ["TABLE"])
def gather(x, indices, axis):
    kind = TABLE[f"{x.dtype} {x.ndim} {indices.min() < 0}"] if x.ndim < 3 else "pass"
    if kind in ("error", "unsupported"):
        raise ValueError(kind)
    return x.take(indices, axis) + (kind == "wrong")
from opconform import Unsupported
gaps = [Unsupported("op=gather", "no kernel", error="unsupported")]
ADAPTER = faulty.ADAPTER.extend("own", [Binding("gather", gather)], unsupported=gaps)
"""
DTYPES = ("float32", "float64", "int8", "int16", "int32")
PARTS = (
    *([], [], ["--per-cell", "--shard=1/3"], ["--per-cell", "--shard=2/3"], ["--shard=1/2"], ["-kint8"]),
    *(["--where=dtype=floats"], ["--where=shapes=x:8"], ["--where=feature=negative_index"]),
)


@pytest.mark.parametrize("seed", range(3))
def test_after_any_runs_and_updates_just_the_changed_cells_are_reported(faulty, workspace, seed):
    rng, recorded, compared = random.Random(seed), {}, 0
    table = {
        f"{dtype} {rank} {negative}": "pass"
        for dtype in DTYPES
        for rank in (1, 2)
        for negative in (False, True)
    }
    faulty.baseline.write_text("version: 2\n")
    for _ in range(12):
        for key in rng.sample(sorted(table), rng.choice([0, 1, 3])):
            table[key] = rng.choice(["pass", "wrong", "wrong", "error", "unsupported"])
        ran = run_own(
            workspace, BY_TABLE, "--baseline=baseline.yaml", *rng.choice(PARTS), TABLE=json.dumps(table)
        )
        results = list(Run(ran.folder).results())
        for result in results:
            if result.id in recorded:
                assert result.fails_gate == (result.verdict != recorded[result.id]), (result, ran.output)
                compared += result.fails_gate
            else:
                assert result.judgement.failing or not result.fails_gate
        assert ran.status == any(result.fails_gate for result in results), ran.output
        if rng.random() < 0.6:
            faulty.update(ran)
            recorded |= {result.id: result.verdict for result in results}
    assert compared


LABELS = st.dictionaries(
    st.sampled_from(["a", "a1", "b", "shapes"]), st.sampled_from(["1", "x:2", "(i|m)", "="])
)
OUTCOMES = st.sampled_from([PASS, Outcome(Verdict.WRONG, "value", 'a "b"\n\u2028'), Outcome(Verdict.CRASH)])


@given(st.lists(st.tuples(LABELS, OUTCOMES)), st.text())
def test_a_record_gives_back_its_cells_whatever_their_order(tmp_path_factory, rows, name):
    labels = ((",".join(map("=".join, axes.items())) or "default", outcome) for axes, outcome in rows)
    cells, case = (
        {key_of(label): Recorded("nightly", outcome) for label, outcome in labels},
        CaseName(name, name, "op"),
    )
    texts = []
    for order in (cells, dict(reversed(cells.items()))):
        (section := Section("a:b", {"threads": 1}, 3, None)).store(case, order)
        texts.append(record_text([section]))
    (path := tmp_path_factory.getbasetemp() / "a.record").write_text(texts[0])
    assert texts[0] == texts[1]
    assert [section.cells(case) for section in read_record(path)] == [cells] * bool(cells)


def test_the_shipped_baselines_are_small():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 5e6
