"""Each reference agrees with a naive loop, and what it allows leaves out what it must."""

import ml_dtypes
import naive
import numpy as np
import pytest
from samples import CATALOG, samples

from opconform.inputs.problem import pose
from opconform.inputs.source import Source
from opconform.matrix.case import lone_cell
from opconform.oracle.plan import RESULT, Derivative, Seeds


@pytest.mark.parametrize("op", CATALOG)
def test_the_reference_agrees_with_a_loop(op):
    assert len(samples(op)) >= 10
    rng = np.random.default_rng(0)
    for label, drawn in samples(op):
        uneven = {name: rng.standard_normal(array.shape) for name, array in drawn.data.items()}
        for problem in (drawn, pose(drawn.op, drawn.op.replaced(drawn.arguments, uneven))):
            looped = getattr(naive, {"sum": "sum_"}.get(op, op))(**problem.arguments)
            assert problem.allowed.values.shape == looped.shape, label
            assert np.allclose(problem.allowed.values, looped, rtol=1e-12, atol=1e-12), label


def scattered(x, indices, updates, reduce="none", dtype=np.float32):
    tensors = {"x": np.array(x, dtype), "indices": np.array(indices), "updates": np.array(updates, dtype)}
    return pose(CATALOG["scatter_elements"], tensors | {"axis": 0, "reduce": reduce, "include_self": True})


def allows(problem, result):
    return not problem.allowed.mismatches(np.array(result, problem.allowed.values.dtype)).size


def allows_gradient(problem, cotangent, gradient):
    seeds = Seeds(Derivative.REVERSE, ("updates",), np.float32(cotangent), {})
    observed = {RESULT: problem.allowed.values, "updates": np.float32(gradient)}
    conventions = problem.plan.derivatives(problem.data, seeds, observed)
    return any(not convention["updates"].mismatches(observed["updates"]).size for convention in conventions)


@pytest.mark.parametrize("seed", range(3))
def test_any_one_of_32_bfloat16_updates_is_missed(seed):
    axes = {"shapes": "x:1+indices:32", "dtype": "bfloat16", "reduce": "add"}
    problem = Source(seed).trial(lone_cell("sum", CATALOG["scatter_elements"], axes)).problem
    terms = np.append(problem.data["x"], problem.data["updates"]).astype(float)
    assert allows(problem, [terms.sum()])
    assert not any(allows(problem, [terms.sum() - term]) for term in terms)


def test_a_sum_that_rounds_may_do_so_in_any_order_and_no_further():
    problem = scattered([1], [0, 0], [2**-8, 2**-8], "add", ml_dtypes.bfloat16)
    assert allows(problem, [1])
    assert allows(problem, [1 + 2**-7])
    assert not allows(problem, [1 + 2**-5])


def test_a_race_leaves_one_of_the_values_written_to_that_slot():
    problem = scattered([1, 2, 3], [0, 0, 1, 1], [4, 5, 6, 7])
    assert allows(problem, [4, 7, 3])
    assert allows(problem, [5, 6, 3])
    for first in (1, 4.5, 6, 9):  # no write, their mean, another slot's, their sum
        assert not allows(problem, [first, 7, 3])


def test_the_gradient_of_races_follows_one_convention_throughout():
    problem = scattered([1, 2], [0, 0, 1, 1], [4, 5, 6, 7])
    assert allows_gradient(problem, [10, 20], [0, 10, 0, 20])
    assert allows_gradient(problem, [10, 20], [10, 10, 20, 20])
    assert not allows_gradient(problem, [10, 20], [10, 10, 0, 20])
    assert not allows_gradient(problem, [10, 20], [10, 0, 20, 0])  # for writes that the result shows lost


def test_the_gradient_of_ties_follows_one_convention_throughout():
    problem = scattered([1, 2], [0, 0, 1, 1], [4, 4, 6, 6], "max")
    assert allows_gradient(problem, [10, 20], [5, 5, 10, 10])
    assert allows_gradient(problem, [10, 20], [10, 0, 0, 20])
    assert not allows_gradient(problem, [10, 20], [5, 5, 0, 20])
    assert not allows_gradient(problem, [10, 20], [10, 10, 20, 20])


def test_an_integer_mean_is_rounded_one_way_throughout():
    problem = scattered([-1, -3], [0, 1], [-2, -4], "mean", np.int32)
    assert allows(problem, [-2, -4])
    assert allows(problem, [-1, -3])
    assert not allows(problem, [-2, -3])


def test_a_zero_that_is_only_moved_keeps_its_sign():
    assert allows(scattered([-0.0, 1], [1], [-0.0]), [-0.0, -0.0])
    assert not allows(scattered([-0.0, 1], [1], [-0.0]), [-0.0, 0.0])
    assert not allows(scattered([-0.0, 1], [1], [2], "add"), [0.0, 3])


@pytest.mark.parametrize("count", [255, 256, 65_536])
def test_counts_over_many_slots_are_whole(count):
    indices = np.full(count, 70_000)
    arguments = {"indices": indices, "weights": np.ones(count), "weighted": False, "minlength": 0}
    counts = pose(CATALOG["bincount"], arguments).allowed.values
    assert (counts.dtype, counts[-1], counts.sum()) == (np.int64, count, count)
