"""The oracle reproduces the expected outputs of the installed onnx package's own node tests."""

from dataclasses import dataclass
from importlib import import_module

import numpy as np
import pytest

from opconform.catalog import load_catalog
from opconform.inputs.problem import pose
from opconform.oracle.allowed import identical
from opconform.oracle.reading import REFERENCE, Rules

pytestmark = pytest.mark.needs("onnxruntime")

OPS = load_catalog()

# The tests that onnx 1.24 has of each op. A later release may add some.
COUNTS = {
    "Scatter": 2,
    "ScatterElements": 9,
    "ScatterND": 10,
    "Gather": 4,
    "GatherElements": 3,
    "GatherND": 4,
    "Compress": 5,
    "Where": 2,
    "NonZero": 1,
    "OneHot": 6,
    "Slice": 8,
}

# The one disagreement. The reference rejects a label outside the depth, and ONNX documents a row of
# `off_value` for it. These rules say so, as the adapters' contract does.
DEPARTURES = {"test_onehot_out_of_range_indices": ("out_of_range_index", Rules(out_of_range="drop"))}


@dataclass
class NodeTest:
    name: str
    op_type: str
    attributes: dict
    inputs: list
    expected: np.ndarray


def node_tests(op_type):
    from onnx import helper
    from onnx.backend.test.case import node

    # collect_testcases() would build the tests of every op, which takes many seconds.
    import_module(f"{node.__name__}.{op_type.lower()}")
    for case in node._NodeTestCases:
        only, *others = case.model.graph.node
        if only.op_type == op_type and not others:
            ((inputs, (expected,)),) = case.data_sets
            attributes = {a.name: a.s.decode() or helper.get_attribute_value(a) for a in only.attribute}
            yield NodeTest(case.name, op_type, attributes, list(map(np.asarray, inputs)), expected)


def scatter_elements(x, indices, updates, axis=0, reduction="none"):
    tensors = {"x": x, "indices": indices, "updates": updates}
    return "scatter_elements", tensors | {"axis": axis, "reduce": reduction, "include_self": True}


def scatter_nd(x, indices, updates, reduction="none"):
    return "scatter_nd", {"x": x, "indices": indices, "updates": updates, "reduce": reduction}


def compress(x, mask, axis=None):
    """Without an axis, Compress reads `x` as flat."""
    return "compress", {"x": x.reshape(-1) if axis is None else x, "mask": mask, "axis": axis or 0}


def one_hot(indices, depth, values, axis=-1):
    """OneHot casts float labels and depths to integers."""
    return "one_hot", {"indices": indices.astype(np.int64), "classes": int(depth)}


def getitem(x, starts, ends, axes=None, steps=None):
    parts = [":"] * x.ndim
    for at, (start, end) in enumerate(zip(starts, ends, strict=True)):
        parts[at if axes is None else axes[at]] = f"{start}:{end}:{1 if steps is None else steps[at]}"
    return "getitem", {"x": x, "indices": [], "key": f"({'|'.join(parts)})"}


# From a node's inputs and attributes to one of our ops and its arguments.
CALLS = {
    "Scatter": scatter_elements,
    "ScatterElements": scatter_elements,
    "ScatterND": scatter_nd,
    "Gather": lambda x, indices, axis=0: ("gather", {"x": x, "indices": indices, "axis": axis}),
    "GatherElements": lambda x, indices, axis=0: (
        "gather_elements",
        {"x": x, "indices": indices, "axis": axis},
    ),
    "GatherND": lambda x, indices, batch_dims=0: (
        "gather_nd",
        {"x": x, "indices": indices, "batch_dims": batch_dims},
    ),
    "Compress": compress,
    "Where": lambda mask, x, y: ("where", {"mask": mask, "x": x, "y": y}),
    "NonZero": lambda x: ("nonzero", {"x": x}),
    "OneHot": one_hot,
    "Slice": getitem,
}


def in_our_form(test):
    """The expected output. NonZero has a column for each element, and OneHot an axis and values of choice."""
    if test.op_type == "NonZero":
        return test.expected.T
    if test.op_type == "OneHot":
        on = test.inputs[2][1]
        return np.moveaxis(test.expected == on, test.attributes.get("axis", -1), -1).astype(np.int64)
    return test.expected


def posed(test, rules=REFERENCE):
    op, arguments = CALLS[test.op_type](*test.inputs, **test.attributes)
    return pose(OPS[op], arguments, rules)


@pytest.mark.parametrize("op_type", COUNTS)
def test_the_oracle_gives_each_expected_output(op_type):
    tests = list(node_tests(op_type))
    assert len(tests) >= COUNTS[op_type]
    for test in tests:
        invalid, rules = DEPARTURES.get(test.name, (None, REFERENCE))
        assert posed(test).invalid == invalid, test.name
        allowed, expected = posed(test, rules).allowed, in_our_form(test)
        assert (allowed.values.dtype, allowed.values.shape) == (expected.dtype, expected.shape), test.name
        assert not allowed.mismatches(expected).size, test.name


@pytest.mark.parametrize("op_type", COUNTS)
def test_the_oracle_allows_no_output_that_is_off_by_one(op_type):
    """Agreement would mean little if the allowed sets were wide."""
    for test in node_tests(op_type):
        allowed = posed(test, DEPARTURES.get(test.name, (None, REFERENCE))[1]).allowed
        expected = in_our_form(test)
        shifted = (expected + 1).astype(expected.dtype)
        assert allowed.mismatches(shifted).size == np.count_nonzero(~identical(shifted, expected)), test.name


def test_index_select_agrees_with_gather_on_vectors():
    tests = [test for test in node_tests("Gather") if test.inputs[1].ndim == 1]
    assert tests
    for test in tests:
        _, arguments = CALLS["Gather"](*test.inputs, **test.attributes)
        assert np.array_equal(pose(OPS["index_select"], arguments).allowed.values, test.expected), test.name
