"""References that round agree with mpmath, and their bounds refuse what is further off."""

import mpmath
import numpy as np
import pytest
from samples import CATALOG

from opconform.dtypes import DTYPES, FLOATS, epsilon
from opconform.inputs.problem import pose
from opconform.inputs.source import Source
from opconform.matrix.case import lone_cell

PRECISE = {
    "exp": lambda x: [mpmath.exp(value) for value in x],
    "add": lambda x, y: [a + b for a, b in zip(x, y, strict=True)],
    "sum": lambda x: [mpmath.fsum(x)],
    "logsumexp": lambda x: [max(x) + mpmath.log(mpmath.fsum(mpmath.exp(value - max(x)) for value in x))],
    "matmul": lambda x, y: [mpmath.fdot(x, y)],
}


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("op", PRECISE)
def test_the_reference_is_rounded_once(op, dtype):
    for kind in ("random", "wide", "distinct"):
        axes = {
            "shapes": "x:40+y:40" if op in ("add", "matmul") else "x:40",
            "dtype": dtype,
            "value_kind": kind,
        }
        problem = Source(0).trial(lone_cell("a", CATALOG[op], axes)).problem
        with mpmath.workprec(200), np.errstate(over="ignore"):
            precise = PRECISE[op](*([mpmath.mpf(float(v)) for v in a] for a in problem.data.values()))
            rounded = np.array([float(value) for value in precise]).astype(DTYPES[dtype]).astype(float)
        ours = problem.allowed.values.astype(float).reshape(-1)
        assert np.allclose(ours, rounded, rtol=0.51 * epsilon(DTYPES[dtype]), atol=1e-320), kind


def allows(op, result, output=0, **arguments):
    tensors = {name: np.float32(a) if isinstance(a, list) else a for name, a in arguments.items()}
    allowed = pose(CATALOG[op], tensors).outputs[output]
    return not allowed.mismatches(np.array(result, allowed.values.dtype)).size


EPSILON = 2.0**-23
ALL = {"axis": None, "keepdims": False}


def test_exp_has_three_units():
    assert allows("exp", [1 + 3 * EPSILON], x=[0])
    assert not allows("exp", [1 + 4 * EPSILON], x=[0])
    assert not allows("exp", [np.finfo("f").max], x=[89])


def test_add_has_none():
    assert allows("add", [1], x=[1], y=[EPSILON / 2])
    assert not allows("add", [1 + EPSILON], x=[1], y=[EPSILON / 2])
    assert not allows("add", [0.0], x=[-0.0], y=[-0.0])


def test_a_sum_has_room_for_what_cancels_unless_it_is_exact():
    assert allows("sum", 0, x=[1e8, 0.5, -1e8], **ALL)
    assert not allows("sum", 100, x=[1e8, 0.5, -1e8], **ALL)
    assert not allows("sum", 3 + 2 * EPSILON, x=[1000, 3, -1000], **ALL)
    assert not allows("matmul", 3 + 2 * EPSILON, x=[100, 3, -100], y=[9, 1, 9])


def test_logsumexp_near_zero_has_the_room_of_its_sum():
    x = [float(np.log(0.5))] * 2
    assert allows("logsumexp", 2 * EPSILON, x=x, **ALL)
    assert not allows("logsumexp", 30 * EPSILON, x=x, **ALL)


@pytest.mark.parametrize(
    ("indices", "right"),
    [
        ([0, 1, 3], True),
        ([0, 3, 4], True),
        ([0, 1, 1], False),
        ([1, 0, 3], False),
        ([0, 1, 2], False),
        ([0, 1, -1], False),
    ],
)
def test_ties_may_come_in_any_order_but_only_once(indices, right):
    assert allows("topk", indices, 1, x=[5, 3, 1, 3, 3], k=3, axis=0, largest=True) is right
