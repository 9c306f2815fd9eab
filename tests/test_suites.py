"""Suites: what a case file gets from those that it uses, and what it is told when they are wrong."""

import codecs

import pytest

from opconform import limits
from opconform.catalog import load_catalog
from opconform.matrix.expansion import expand
from opconform.matrix.files import BUILT_IN, SUITES, case_files, digest_of
from opconform.matrix.loading import load_cases

CATALOG = load_catalog()
BASICS = """\
description: Two small cases.
cases:
  - name: small
    matrix:
      dtype: [float32, int64]
      axis: 1
  - name: slow
    tier: nightly
"""
BASIC_CELLS = ["small[axis=1]", "small[dtype=int64,axis=1]", "slow[default]"]


@pytest.fixture
def load(workspace):
    """Writes my.yaml and the suites beside it, and returns its cases and problems."""

    def load(text, op="gather", **suites):
        for name, suite in ({"basics": BASICS} | suites).items():
            workspace.write(f"suites/{name}.yaml", suite)
        return load_cases(workspace.write("my.yaml", f"op: {op}\n{text}"), "my.yaml", CATALOG)

    return load


def cells(loaded):
    cases, problems = loaded
    assert not problems
    return [cell.name for case in cases for cell in expand(case)]


def problem(loaded):
    (only,) = loaded[1]
    return only


def test_a_suites_cases_have_the_op_and_the_ids_of_the_file_that_uses_it(load):
    cases, problems = load("use: [basics]\ncases: [{name: own}]")
    assert not problems
    assert [cell.id for case in cases for cell in expand(case)] == [
        f"my.yaml::{name}" for name in [*BASIC_CELLS, "own[default]"]
    ]
    assert {case.op.name for case in cases} == {"gather"}


def test_a_built_in_suite_serves_a_users_file(load):
    built_in = cells(load_cases(BUILT_IN / "index_copy.yaml", "cases/index_copy.yaml", CATALOG))
    own = cells(load("use: slice_write", op="index_copy"))
    assert {name.partition("[")[0] for name in set(built_in) - set(own)} == {"infinite_cotangent"}


def test_a_users_suite_shadows_the_built_in_one_of_its_name(load):
    assert cells(load("use: [slice_write]", slice_write=BASICS)) == BASIC_CELLS


def test_a_users_suite_leaves_the_built_in_ones_that_use_its_name_alone(load):
    before = cells(load("use: [slice_write]", op="index_copy"))
    assert cells(load("use: [slice_write]", op="index_copy", general=BASICS)) == before


def test_a_users_suite_can_build_on_the_deepest_built_in_one(load):
    built_in = cells(load("use: [slice_write]", op="index_copy"))
    more = "use: [slice_write]\ncases: [{name: extra}]"
    assert cells(load("use: [more]", op="index_copy", more=more)) == [*built_in, "extra[default]"]


def test_each_level_of_suites_changes_the_one_below(load):
    more = "use: [basics]\nwithout: [slow]\ncases: [{name: small, matrix: {dtype: int8}}, {name: extra}]"
    loaded = load("use: [more]\ncases: [{name: small, matrix: {axis: -1}}]", more=more)
    assert cells(loaded) == ["small[dtype=int8,axis=-1]", "extra[default]"]


def test_a_case_of_the_same_name_changes_only_what_it_gives(load):
    loaded = load("use: [basics]\ncases: [{name: small, tier: nightly}, {name: slow, matrix: {axis: -1}}]")
    assert cells(loaded) == [*BASIC_CELLS[:2], "slow[axis=-1]"]
    assert [case.tier for case in loaded[0]] == ["nightly", "nightly"]


def test_one_files_changes_do_not_reach_the_next_file(load, workspace):
    cells(load("use: [basics]\nmatrix: {grad: true}\ncases: [{name: small, matrix: {axis: -1}}]"))
    other = workspace.write("other.yaml", "op: gather\nuse: [basics]")
    assert cells(load_cases(other, "other.yaml", CATALOG)) == BASIC_CELLS


def test_without_drops_a_case_and_frees_its_name(load):
    assert cells(load("use: [basics]\nwithout: [small]")) == ["slow[default]"]
    anew = load("use: [basics]\nwithout: small\ncases: [{name: small}]")
    assert cells(anew) == ["slow[default]", "small[default]"]


def test_a_top_level_matrix_fills_in_the_suites_cases_only(load):
    loaded = load("use: [basics]\nmatrix: {axis: -1}\ncases: [{name: own}]")
    assert cells(loaded) == [*BASIC_CELLS[:2], "slow[axis=-1]", "own[default]"]


def test_a_changed_case_wins_over_the_top_level_matrix(load):
    loaded = load("use: [basics]\nmatrix: {axis: -1}\ncases: [{name: slow, matrix: {axis: 1}}]")
    assert cells(loaded)[-1] == "slow[axis=1]"


@pytest.mark.parametrize(
    ("op", "expected"),
    [("put", ["a[default]", "a[accumulate=true]"]), ("take", ["a[default]", "a[dtype=int8]"])],
)
def test_a_suites_axes_and_exclusions_apply_only_to_ops_that_have_the_axes(load, op, expected):
    suite = """\
cases:
  - name: a
    matrix: {dtype: [float32, int8], accumulate: each, mask_kind: all}
    exclude: {dtype: int8, accumulate: each}
"""
    assert cells(load("use: [wide]", op=op, wide=suite)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "cases: [{name: slow, matrix: {accumulate: true}}]",
        "cases: [{name: slow, exclude: {accumulate: true}}]",
        "without: [small]\nmatrix: {accumulate: true}",
    ],
)
def test_another_ops_axis_in_the_file_itself_is_a_problem(load, text):
    said = problem(load(f"use: [basics]\n{text}"))
    assert said.startswith(f"my.yaml:{2 + len(text.splitlines())}: case 'slow'")
    assert "accumulate" in said


@pytest.mark.parametrize(
    "text", ["use: [basics]", "use: [outer]", "use: [outer]\ncases: [{name: small, matrix: {dtype: int8}}]"]
)
def test_a_misspelt_axis_in_a_suite_is_reported_at_its_line_there(load, text):
    said = problem(load(text, basics=BASICS.replace("axis: 1", "axsi: 1"), outer="use: [basics]"))
    assert said.startswith("suites/basics.yaml:6: case 'small'")
    assert "axsi" in said


@pytest.mark.parametrize(
    ("text", "suites", "place", "words"),
    [
        ("use: [basic]", {}, "my.yaml:2", ["suite", "basics"]),
        ("use: [a]", {"a": "\n\nuse: [absent]"}, "suites/a.yaml:3", ["suite", "absent"]),
        ("use: [basics]\nwithout: [smal]", {}, "my.yaml:3", ["small"]),
        ("use: [a]", {"a": "use: [a]"}, "suites/a.yaml:1", ["uses itself"]),
        ("use: [a]", {"a": "use: [b]", "b": "\nuse: [a]"}, "suites/b.yaml:2", ["uses itself"]),
        ("use: [basics, a]", {"a": "cases: [{name: slow}]"}, "my.yaml:2", ["basics and a", "'slow'"]),
        ("use: [a]", {"a": "cases:\n- name: b\n- name: b"}, "suites/a.yaml:3", ["two cases", "'b'"]),
        ("use: [basics]\ncases:\n- name: slow\n- name: slow", {}, "my.yaml:5", ["same name"]),
        ("use: [basics]\ncases: [{name: small, matrix: {dtype: flaot32}}]", {}, "my.yaml:3", ["flaot32"]),
        ("use: [a]", {"a": ""}, "suites/a.yaml:1", ["mapping"]),
        ("use: [a]", {"a": "cases:\n\t- name: b"}, "suites/a.yaml:2", ["tab"]),
    ],
)
def test_a_mistake_is_reported_once_where_it_is(load, text, suites, place, words):
    said = problem(load(text, **suites))
    assert said.startswith(f"{place}: ")
    assert all(word in said for word in words), said


def test_suites_nest_only_so_deep(load):
    def chain(depth):
        return {f"s{at}": f"use: [s{at + 1}]" for at in range(1, depth)} | {f"s{depth}": BASICS}

    assert cells(load("use: [s1]", **chain(limits.SUITE_DEPTH))) == BASIC_CELLS
    assert "nested too deeply" in problem(load("use: [s1]", **chain(limits.SUITE_DEPTH + 1)))


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.upper().replace("SMALL", "small").replace("SLOW", "slow").encode(),
    ],
    ids=["crlf", "bom", "utf16", "capitals"],
)
def test_line_ends_encodings_and_letter_case_do_not_matter(tmp_path, saved):
    text = "op: gather\nuse: [basics]\nmatrix: {axis: -1}\ncases:\n- {name: small, matrix: {dtype: int8}}\n"
    path = tmp_path / "my.yaml"
    path.write_bytes(saved(text))
    (tmp_path / SUITES).mkdir()
    (tmp_path / SUITES / "Basics.YML").write_bytes(saved(BASICS))
    assert cells(load_cases(path, "my.yaml", CATALOG)) == ["small[dtype=int8,axis=1]", "slow[axis=-1]"]
    assert case_files([str(tmp_path)]) == [path]


def test_a_change_to_a_suite_changes_the_digest_of_the_file_that_uses_it(load, workspace):
    load("use: [basics]")
    before = digest_of(workspace.folder / "my.yaml")
    workspace.write("suites/basics.yaml", BASICS.replace("int64", "int32"))
    assert digest_of(workspace.folder / "my.yaml") != before


def test_a_run_of_a_folder_takes_suites_only_through_the_files_that_use_them(workspace, faulty):
    workspace.write("own/suites/basics.yaml", "cases: [{name: shared}]")
    workspace.write("own/suites/unused.yaml", "cases: [{name: idle}]")
    workspace.write("own/my.yaml", "op: gather\nuse: [basics]")
    ran = faulty.run("", cases="own")
    assert ran.status == 0, ran.output
    assert [row["id"] for row in ran.rows] == ["own/my.yaml::shared[default]"]


def test_a_folder_of_case_files_may_be_called_suites(workspace):
    path = workspace.write("suites/smoke.yaml", "op: gather\ncases: [{name: a}]")
    assert case_files([str(workspace.folder)]) == [path]


def test_the_built_in_suites_are_no_case_files():
    assert list((BUILT_IN / SUITES).glob("*.yaml"))
    assert not [path for path in case_files([]) if path.parent.name == SUITES]
