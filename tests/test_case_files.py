"""Case files: what loads, what it expands to, and what a bad one is told."""

import json
import math
import time
import unicodedata

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opconform import limits
from opconform.catalog import load_catalog
from opconform.errors import InputError
from opconform.inputs.source import Source
from opconform.inputs.vetting import vetted_cases
from opconform.matrix.axes import axes_of
from opconform.matrix.expansion import expand
from opconform.matrix.loading import case_from
from opconform.matrix.writing import entry_of

CATALOG = load_catalog()
CLEAN = """\
op: index_put
cases:
  - name: größe
    matrix:
      shapes: {x: [6, 7], indices: [[3], [3]]}
      dtype: [float32, float16]
      accumulate: [false, true]
    exclude:
      - {dtype: float16, accumulate: true}
"""
LITERAL = """\
cases:
  - name: sums
    op: index_put
    inputs:
      x: {dtype: %s, data: %s}
      indices: [{dtype: int64, data: [0, 0]}]
      values: {dtype: %s, data: [1, 2]}
    matrix: {accumulate: true, grad: true}
    cotangent: [5, 7]
    %s
"""


@pytest.fixture
def load(tmp_path):
    def cases(content):
        path = tmp_path / "my cases.yml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return vetted_cases(path, "my.yml", CATALOG, Source(0), math.inf)

    return cases


def ids(cases):
    return [cell.id for case in cases for cell in expand(case)]


def literal(dtype="float32", data="[0, 0]", expect=""):
    return LITERAL % (dtype, data, dtype, expect)


def test_ids_name_the_axes_that_are_not_at_their_defaults(load):
    assert ids(load(CLEAN)) == [
        "my.yml::größe[shapes=x:6x7+indices:3/3]",
        "my.yml::größe[shapes=x:6x7+indices:3/3,accumulate=true]",
        "my.yml::größe[shapes=x:6x7+indices:3/3,dtype=float16]",
    ]


@pytest.mark.parametrize(
    "written",
    [
        CLEAN.replace("\n", "\r\n"),
        b"\xef\xbb\xbf" + CLEAN.encode(),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\n\n"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("float32", "Float32").replace("float16", "fp16"),
        CLEAN.replace("float32", "torch.float32").replace("true", "TRUE"),
        CLEAN.replace("op: index_put", "Op: Index_Put").replace("matrix", "Matrix").replace("dtype", "DType"),
        "anchors: &base {accumulate: [false, true]}\n"
        + CLEAN.replace("accumulate: [false, true]", "<<: *base"),
        CLEAN.replace("    exclude:", "    exhaustive_on: [torch:compile]\n    exclude:"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_cells(load, written):
    assert ids(load(written)) == ids(load(CLEAN))


def test_numbers_as_people_write_them(load):
    (case,) = load(literal(data="[1e-3, nan, .inf, -inf, NaN, -0.0]").replace("[5, 7]", "1"))
    x = case.inputs["x"]
    np.testing.assert_array_equal(x, np.float32([1e-3, math.nan, math.inf, -math.inf, math.nan, 0]))
    assert np.signbit(x[-1])


def test_every_problem_is_reported_with_its_line_case_and_a_suggestion(load):
    with pytest.raises(InputError) as raised:
        load("""\
op: index_put
cases:
  - name: a
    matrx: {}
    matrix:
      dtype: [float32, flaot64]
      acumulate: true
  - name: a
    op: index_putt
  - name: misfit
    matrix:
      shapes: {x: [4], indices: [[2]], values: [3]}
""")
    assert str(raised.value).splitlines() == [
        "my.yml:4: case 'a': unknown key 'matrx': did you mean 'matrix'?",
        "my.yml:6: case 'a': unknown dtype 'flaot64': did you mean 'float64'?",
        "my.yml:7: case 'a': unknown axis of index_put 'acumulate': did you mean 'accumulate'?",
        "my.yml:8: case 'a': the case at line 3 has the same name",
        "my.yml:9: case 'a': unknown op 'index_putt': did you mean 'index_put'?",
        "my.yml:10: case 'misfit': the shapes do not fit together (shape mismatch),"
        " with shapes=x:4+indices:2+values:3",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "my.yml:1: a case file is a mapping"),
        ("cases: [", "my.yml:"),
        (CLEAN.replace("  - name", "\t- name"), "my.yml:3: .*a tab"),
        (CLEAN + "op: take\n", r"my.yml:10: .*duplicate key"),
        (CLEAN.encode("latin-1"), "save the file as UTF-8"),
        ("version: 2\n" + CLEAN, "my.yml:1: version"),
        ("cases: !!python/object/apply:os.getcwd []", "could not determine a constructor"),
        (CLEAN.replace("float32", "float"), "write float32 or float64"),
        (CLEAN.replace("[6, 7]", "[6, -7]"), "a shape is a list of sizes"),
        (
            CLEAN.replace("accumulate: [false, true]", "accumulate: yes"),
            "accumulate takes a value such as false",
        ),
        (
            CLEAN.replace("accumulate: [false, true]", "grad: true\n      variant: out"),
            "`out` has no gradient",
        ),
        (literal("int8", "[0, 128]"), r"my.yml:5: .*128 does not fit int8"),
        (literal("int32", "[0, 0.5]"), "0.5 does not fit int32"),
        (literal("float16", "[0, 1e6]"), "does not fit float16"),
        (literal(data="[[0], [1, 2]]"), "rows of the data differ"),
        (literal(data="[0, zero]"), "'zero' is not a number"),
        (literal(expect="expect: {result: [2, 0]}"), r"refutes expect.result: it gives \[3\., 0\.\]"),
        (
            literal(expect="expect: {grad: {values: [5, 7]}}"),
            r"refutes expect.grad: it gives values \[5\., 5\.\]",
        ),
        (literal(expect="expect: {invalid: true}"), "the oracle accepts"),
        (literal().replace("[0, 0]}]", "[0, 2]}]"), r"invalid \(out of range index\)"),
        (literal().replace("[5, 7]", "[5, 7, 9]"), "the cotangent has shape"),
    ],
)
def test_a_bad_file_gets_its_cause(load, content, message):
    with pytest.raises(InputError, match=message):
        load(content)


def test_a_right_expectation_is_accepted(load):
    assert load(literal(expect="expect: {result: [3, 0], grad: {x: [5, 7], values: [5, 5]}}"))


MANY = list(range(1, 999))
BOMB = "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    "content",
    [
        BOMB,
        "cases: " + "[" * 100_000,
        "#" * (limits.FILE_BYTES + 1),
        CLEAN.replace("[6, 7]", "[1000000, 1000000]"),
        CLEAN.replace("[6, 7]", str([1] * 40)),
        CLEAN.replace("[[3], [3]]", "[[100000, 1], [100000]]"),
        literal().replace("data: [0, 0]}\n", "data: 0, shape: [99999, 99999]}\n"),
        "cases: [{name: a, op: one_hot, matrix: {classes: 99999999999}}]",
        "cases: [{name: a, op: where, matrix: {shapes: {x: [99999, 1], y: [99999]}}}]",
        "cases: [{name: a, op: masked_scatter, matrix: {shapes: {x: [99999, 1], mask: [99999]}}}]",
        f"cases: [{{name: a, op: slice_scatter, matrix: {{start: &n {MANY}, stop: *n, step: *n}}}}]",
    ],
    ids=range(11),
)
def test_input_past_a_limit_is_refused_before_it_is_built(load, content):
    started = time.process_time()
    with pytest.raises(InputError, match="past the limit"):
        load(content)
    assert time.process_time() - started < 20  # not a benchmark: building any of these would take hours


SHAPE = st.lists(st.integers(0, 4), max_size=3)
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 6)
    | st.floats()
    | st.sampled_from(["x", "each", "all", "", "1j"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["x", "data", "dtype"]), inner)
    ),
    max_leaves=5,
)


@st.composite
def case_entries(draw):
    """Mostly well formed, so that the deeper checks are reached."""
    op = CATALOG[draw(st.sampled_from(sorted(CATALOG)))]
    sometimes_junk = lambda strategy: st.integers(0, 11).flatmap(lambda n: JUNK if n == 7 else strategy)  # noqa: E731
    listed = {name: role.name == "INDEX_LIST" for name, role in op.arguments.items()}
    axes = {
        name: sometimes_junk(st.sampled_from(axis.choices) if axis.choices else st.integers(-3, 3))
        for name, axis in axes_of(op).items()
        if axis.choices or type(axis.default) is int
    }
    axes["grad"] = st.sampled_from([True, "forward", "second"])
    axes["layout"] = st.sampled_from(["strided", "expanded", "transposed"])
    entry = {"name": "a", "op": op.name}
    if draw(st.booleans()):
        shapes = {
            name: st.lists(SHAPE, min_size=1, max_size=2) if many else SHAPE for name, many in listed.items()
        }
        axes["shapes"] = sometimes_junk(st.fixed_dictionaries({}, optional=shapes))
    else:
        axes = {axis.name: axes[axis.name] for axis in op.axes if axis.name in axes} | {"grad": axes["grad"]}
        dtype = st.sampled_from(["int64", "bool", "float32"])
        tensor = sometimes_junk(
            st.fixed_dictionaries({"dtype": dtype, "data": st.integers(0, 1), "shape": SHAPE})
        )
        entry["inputs"] = {name: [draw(tensor)] if many else draw(tensor) for name, many in listed.items()}
        entry["expect"] = draw(sometimes_junk(st.fixed_dictionaries({"invalid": st.booleans()})))
    chosen = draw(st.lists(st.sampled_from(sorted(axes)), max_size=4, unique=True))
    return entry | {"matrix": {name: draw(axes[name]) for name in chosen}}


@settings(max_examples=1200)
@given(entry=case_entries())
def test_any_case_gives_trials_or_a_clear_error(tmp_path_factory, entry):
    path, source = tmp_path_factory.getbasetemp() / "any.yaml", Source(0)
    path.write_text(json.dumps({"cases": [entry]}))
    try:
        (case,) = vetted_cases(path, "any.yaml", CATALOG, source, math.inf)
        trials = [source.trial(cell) for cell in expand(case)]
    except InputError as error:
        assert str(error).startswith("any.yaml:1: ")  # noqa: PT017 (either outcome is allowed)
    else:
        assert all(trial.invalid or trial.problem.allowed for trial in trials)


@pytest.mark.parametrize("dtype", ["bool", "int64", "float16", "bfloat16", "float32", "float64", "complex64"])
@pytest.mark.parametrize("values", ["special", "wide"])
def test_a_cell_written_as_a_literal_case_reads_back_the_same(dtype, values):
    from opconform.matrix.case import lone_cell
    from opconform.triage.shrinking import literal_cell

    source = Source(0)
    trial = source.trial(lone_cell("a", CATALOG["index_put"], {"dtype": dtype, "value_kind": values}))
    entry = json.loads(json.dumps(entry_of(literal_cell(trial, {}, keep_seeds=True)), allow_nan=False))
    (cell,) = expand(case_from(entry, "a.yaml", CATALOG))
    assert source.trial(cell).placement == trial.placement


def test_check_list_and_schema_from_the_command_line(workspace):
    workspace.write("my folder/a.yml", CLEAN)
    assert workspace.opconform("check", "my folder").output == "1 case in 1 file: no problem found\n"
    listed = workspace.opconform("list", "my folder", "--cells", "--where", "dtype=fp16").output
    assert listed == "my folder/a.yml::größe[shapes=x:6x7+indices:3/3,dtype=float16]\n"
    workspace.write("bad.yaml", "cases: [{name: a}]")
    checked = workspace.opconform("check", "bad.yaml", "missing.yaml")
    assert (checked.status, len(checked.output.splitlines())) == (1, 2)
    schema = json.loads(workspace.opconform("schema").output)
    assert "scatter_nd" in schema["properties"]["op"]["anyOf"][0]["enum"]
    assert {"index_kind", "reduce", "shapes"} <= schema["$defs"]["Axes"]["properties"].keys()
