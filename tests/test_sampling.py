"""Sampled cases: which cells they draw, and the inputs that only `any` reaches."""

import math
from itertools import islice

import numpy as np
import pytest

from opconform.blobs import unpack
from opconform.catalog import load_catalog
from opconform.engine.checking import vetted_files
from opconform.errors import InputError
from opconform.inputs.source import Source
from opconform.inputs.vetting import vetted_cases
from opconform.matrix.axes import ALL_LAYOUTS, parse_shapes
from opconform.matrix.expansion import expand
from opconform.oracle.axis import LONE_SPECIALS


@pytest.fixture
def cells(tmp_path):
    def of(fields, op="gather"):
        (tmp_path / "a.yaml").write_text(f"cases: [{{name: a, op: {op}, {fields}}}]")
        (case,) = vetted_cases(tmp_path / "a.yaml", "a.yaml", load_catalog(), Source(0), math.inf)
        return list(expand(case))

    return of


def labels(cells):
    return [cell.label for cell in cells]


MATRIX = "matrix: {dtype: all, axis: [0, 1], layout: any, grad: each}"


def test_ids_are_the_same_everywhere_and_a_larger_sample_keeps_them(cells):
    few, many = (labels(cells(f"sample: {n}, {MATRIX}")) for n in (1, 300))
    assert few == many[:1] == ["shapes=x:4x5x63x1,dtype=bfloat16,axis=1,layout=indices:shuffled,grad=forward"]
    assert len(set(many)) == 300


def test_a_sample_of_a_small_grid_is_the_grid(cells):
    grid = "matrix: {shapes: [[3], [4, 5]], dtype: all, axis: [0, 1]}, exclude: {dtype: int8}"
    assert sorted(labels(cells(f"sample: 999, {grid}"))) == sorted(labels(cells(grid)))


def test_open_sizes_keep_their_names_ranges_and_room(cells):
    drawn = cells('sample: 200, matrix: {shapes: {x: [b..., m, k=3..5], y: ["b...?", k, 7]}}', "matmul")
    shapes = [[shape for (shape,) in parse_shapes(cell.axes["shapes"]).values()] for cell in drawn]
    assert {x[-1] for x, _ in shapes} == {3, 4, 5}
    assert {len(x) for x, _ in shapes} == {2, 3, 4}
    assert any(x[:-2] != y[:-2] for x, y in shapes)
    for x, y in shapes:
        assert y[-2:] == (x[-1], 7)
        assert np.broadcast_shapes(x[:-2], y[:-2]) == x[:-2]
        assert math.prod(x) <= 6000


def test_cells_that_do_not_fit_are_passed_over(cells):
    drawn = cells("sample: 50, matrix: {shapes: [1..9, n], index: 5}", "select_scatter")
    assert len(drawn) == 50
    assert min(parse_shapes(cell.axes["shapes"])["x"][0][0] for cell in drawn) == 6


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("sample: 0", "sample"),
        ("sample: 99999999", "200000"),
        ("sample: 5, matrix: {shapes: [9..2]}", "the range 9..2 is empty"),
        ("sample: 5, matrix: {shapes: [[n+1]]}", "is no size"),
        ("sample: 5, matrix: {shapes: [long, long]}", "past the limit"),
        ("sample: 5, matrix: {shapes: [[]], axis: 4}", "no cell is left"),
        ("matrix: {shapes: [[n]]}", "a shape is a list of sizes"),
    ],
)
def test_a_bad_sample_is_named(cells, fields, cause):
    with pytest.raises(InputError, match=cause):
        cells(fields)


def test_every_built_in_op_has_a_sample():
    assert {case.op.name for case in vetted_files([], []) if case.sample} == set(load_catalog())


def test_the_built_in_samples_have_a_long_axis_in_each_place():
    (case,) = (case for case in vetted_files(["cases/index_add.yaml"], []) if case.name == "sampled_large")
    shapes = (parse_shapes(cell.axes["shapes"])["x"][0] for cell in islice(expand(case), 80))
    assert {int(np.argmax(shape)) for shape in shapes if max(shape) > 65_535} == {0, 1, 2}


@pytest.mark.parametrize("layout", ALL_LAYOUTS[1:])
def test_each_layout_is_a_view_of_the_same_values(cells, layout):
    dtype = "complex64" if layout == "conjugated" else "float32"
    (cell,) = cells(f"matrix: {{shapes: [4, 3, 1, 5, 2], dtype: {dtype}, layout: {{x: {layout}}}}}")
    trial = Source(0).trial(cell)
    tensor = trial.placement.views[0][1].of(buffer := unpack(trial.placement.buffers[0]))
    assert np.array_equal(tensor, trial.problem.data["x"])
    steps = [step // 4 for step in tensor.strides]
    assert {
        "channels_last": steps[:2] + steps[3:] == [30, 1, 6, 3],
        "misaligned": tensor.flags.c_contiguous and tensor.ctypes.data - buffer.ctypes.data == 4,
        "odd_strides": steps == [30, 10, 70, 2, 1],
        "expanded_last": steps[-1] == 0 < steps[0],
        "expanded_middle": 0 in (steps[1], steps[3]) and steps[0] * steps[4],
        "expanded_all": buffer.size == 1,
    }.get(layout, buffer.tobytes() != tensor.tobytes())


def test_a_lone_special_value_comes_with_no_other(cells):
    info = np.finfo(np.float32)
    edges = np.float32([np.nan, np.inf, -np.inf, -0.0, info.max, info.min, info.smallest_subnormal]).view(
        "u4"
    )
    drawn = cells(f"matrix: {{value_kind: [{', '.join(LONE_SPECIALS)}]}}")
    for edge, cell in zip(edges, drawn, strict=True):
        assert set(Source(0).trial(cell).problem.data["x"].view("u4").flat) & set(edges) == {edge}


def test_the_record_holds_a_sampled_cell_in_a_few_characters(faulty):
    faulty.workspace.write("s.yaml", "cases: [{name: s, op: gather, sample: 300, matrix: {dtype: floats}}]")
    faulty.accept("float16", cases="s.yaml")
    assert faulty.baseline.with_suffix(".record").stat().st_size < 4000
    assert faulty.baseline.stat().st_size < 1000
    assert faulty.gate("float16", cases="s.yaml").status == 0
    assert faulty.gate("float16", "--where=dtype=float32", cases="s.yaml").status == 0
    assert faulty.gate("", cases="s.yaml").status == 1
    faulty.workspace.write("s.yaml", "cases: [{name: s, op: gather, sample: 299, matrix: {dtype: floats}}]")
    assert faulty.gate("float16", cases="s.yaml").status == 1
