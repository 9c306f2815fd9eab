"""The built-in matrix, and the inputs and covers that come of it."""

import random
from collections import defaultdict
from itertools import combinations

import pytest

from opconform.catalog import load_catalog
from opconform.engine.checking import vetted_files
from opconform.inputs.source import Source
from opconform.matrix.axes import axes_of
from opconform.matrix.case import lone_cell
from opconform.matrix.cover import cover, ranked
from opconform.matrix.expansion import expand
from opconform.matrix.loading import case_from

CATALOG = load_catalog()


def cells_of(**matrix):
    return list(
        expand(case_from({"name": "a", "op": "scatter_elements", "matrix": matrix}, "a.yaml", CATALOG))
    )


def inputs(cells, seed=0):
    source = Source(seed)
    return {cell.id: source.trial(cell).placement.buffers for cell in cells}


def test_inputs_depend_on_the_id_and_seed_alone():
    matrix = {
        "reduce": "each",
        "layout": ["contiguous", "expanded"],
        "grad": [False, True],
        "variant": "each",
    }
    few = cells_of(dtype="float32", **matrix)
    many = cells_of(dtype=["int8", "float32"], index_kind=["negative", "unique"], **matrix)
    random.Random(1).shuffle(many)
    assert inputs(few).items() <= inputs(many).items()
    assert not inputs(few).items() & inputs(few, seed=1).items()


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("op", ["index_put", "scatter_elements", "scatter_nd", "gather", "put"])
def test_each_index_kind_has_its_features_under_any_seed(op, seed):
    for kind, has, lacks in [
        ("unique", set(), {"duplicate_index", "negative_index"}),
        ("duplicate", {"duplicate_index"}, {"negative_index"}),
        ("negative", {"negative_index"}, {"duplicate_index"}),
        ("negative_duplicate", {"negative_index", "duplicate_index"}, set()),
        ("empty", {"empty", "nothing_selected"}, set()),
        ("out_of_range", {"invalid", "out_of_range_index"}, set()),
    ]:
        features = Source(seed).trial(lone_cell("a", CATALOG[op], {"index_kind": kind})).features
        assert has <= features
        assert not lacks & features


def test_default_sums_are_exact_even_in_bfloat16():
    source = Source(0)
    shapes = [[9], {"x": [3], "indices": [200]}, {"x": [2], "indices": [2500]}]
    for cell in cells_of(shapes=shapes, dtype="floats", reduce="add", index_kind=["duplicate", "same"]):
        assert source.trial(cell).problem.allowed.slack.max() == 0, cell.id


def pairs(cells):
    return {pair for cell in cells for pair in combinations(cell.axes.items(), 2)}


def test_a_cover_shows_every_pair_and_stays_when_an_axis_grows():
    matrix = {"reduce": "each", "axis": [0, 1], "variant": "each", "index_dtype": ["int32", "int64"]}
    cells = cells_of(dtype=["float32", "int8", "int64"], **matrix)
    chosen = cover(ranked(cells), 1000, dynamic=False)
    assert pairs(chosen) == pairs(cells)
    assert len(chosen) < len(cells) / 4
    grown = cover(
        ranked(cells_of(dtype=["float32", "int8", "int64", "int16"], **matrix)), 1000, dynamic=False
    )
    assert len({cell.id for cell in chosen} & {cell.id for cell in grown}) > len(chosen) / 2
    assert len(cover(ranked(cells), 5, dynamic=False)) == 5


def test_built_in_cases_are_sound_and_use_every_op_and_invalid_kind():
    used = defaultdict(set)
    for case in vetted_files([], []):
        for cell in () if case.sample and "invalid" not in case.matrix else expand(case):
            used[case.op.name].add(cell.axes["invalid"])
    assert [name for name, op in CATALOG.items() if not used[name] >= {*axes_of(op)["invalid"].choices}] == []
