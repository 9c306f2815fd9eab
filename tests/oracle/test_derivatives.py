"""The oracle's analytic derivatives agree with finite differences of its results."""

import numpy as np
import pytest
from samples import CATALOG, samples

from opconform.oracle.plan import COTANGENT, RESULT, TANGENT, Derivative, Seeds
from opconform.oracle.routing import Routing

STEP = 1e-4
DIFFERENTIABLE = [name for name, op in CATALOG.items() if op.differentiable]


class Point:
    """Data at which the op is smooth: no two values are near a tie, and one factor in five is zero."""

    def __init__(self, problem, rng):
        self.plan, self.shape, self.rng = problem.plan, problem.allowed.values.shape, rng
        size = sum(array.size for array in problem.data.values())
        values = np.linspace(0.5, 1.5, size) * rng.choice([-1, 1], size)
        if self.plan.load.reduce == "mul":
            values[::5] = 0
        supply = iter(rng.permutation(values))
        self.data = {
            name: np.fromiter(supply, float, a.size).reshape(a.shape) for name, a in problem.data.items()
        }
        self.cotangent, self.tangents = rng.uniform(-1, 1, self.shape), self.direction(self.data)

    def direction(self, names):
        return {
            name: self.rng.uniform(-1, 1, array.shape) * (name in names) for name, array in self.data.items()
        }

    def result(self, data):
        return np.nan_to_num(
            self.plan.allowed(data)[0].values, posinf=0, neginf=0
        )  # empty segments are constant

    def slope(self, function, data, direction):
        ahead, behind = (
            {name: np.asarray(data[name] + h * direction[name]) for name in data} for h in (STEP, -STEP)
        )
        return (function(ahead) - function(behind)) / (2 * STEP)

    def pushed(self, data):
        return self.slope(self.result, data, self.tangents)

    def analytic(self, kind):
        """Under the convention that is the true derivative: in a race, the last writer's alone."""
        seeds = Seeds(kind, tuple(self.data), self.cotangent, self.tangents)
        with np.errstate(all="ignore"):
            conventions = list(self.plan.derivatives(self.data, seeds, {RESULT: self.result(self.data)}))
        races = isinstance(self.plan, Routing) and self.plan.load.reduce == "none"
        return {name: allowed.values for name, allowed in conventions[races].items()}

    def agrees(self, gradients, function):
        """The gradients are those of sum(cotangent * function), along a random direction in each argument."""
        directions = {name: self.direction([name]) for name in self.data}
        return all(
            close(
                (gradients[name] * d[name]).sum(), (self.cotangent * self.slope(function, self.data, d)).sum()
            )
            for name, d in directions.items()
        )


def close(a, b):
    return np.allclose(a, b, rtol=1e-5, atol=1e-5)


def has_derivatives(op, arguments):
    """Counts have none, and the options of embedding make its gradient another thing."""
    if op == "embedding":
        return arguments["padding_idx"] is None and not arguments["scale_grad_by_freq"]
    return op != "bincount" or arguments["weighted"]


def points(op):
    rng = np.random.default_rng(0)
    problems = [pair for pair in samples(op) if has_derivatives(op, pair[1].arguments)]
    assert len(problems) >= 10
    return [(label, Point(problem, rng)) for label, problem in problems]


@pytest.mark.parametrize("op", DIFFERENTIABLE)
def test_reverse(op):
    for label, point in points(op):
        assert point.agrees(point.analytic(Derivative.REVERSE), point.result), label


@pytest.mark.parametrize("op", DIFFERENTIABLE)
def test_forward(op):
    for label, point in points(op):
        assert close(point.analytic(Derivative.FORWARD)[TANGENT], point.pushed(point.data)), label


@pytest.mark.parametrize("op", DIFFERENTIABLE)
def test_second(op):
    for label, point in points(op):
        derivatives = point.analytic(Derivative.SECOND)
        assert close(derivatives[COTANGENT], point.pushed(point.data)), label
        assert point.agrees(derivatives, point.pushed), label
