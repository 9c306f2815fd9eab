"""What `kernels.moments` should do: give the mean and the variance along an axis."""

from typing import Any

import numpy as np

from opconform import Axis, Binding, Domain, Formula, Op, Reading, Role, Within, wider


def reference(read: Reading, x: Any, axis: int) -> Formula:
    axis = read.axis(axis, x.ndim)  # an axis out of range makes the cell invalid
    n = x.shape[axis]
    roundings = 2 * n + 8  # two sums of n terms, and the few steps around them

    def centred(x: Any) -> tuple[Any, Any]:
        """Each element less the mean, and the size of what cancels in that difference."""
        x = wider(x)
        return x - x.mean(axis, keepdims=True), abs(x) + abs(x).mean(axis, keepdims=True)

    def result(x: Any) -> tuple[Within, Within]:
        deviations, sizes = centred(x)
        mean = Within(wider(x).mean(axis), roundings * abs(wider(x)).mean(axis))
        return mean, Within((deviations**2).mean(axis), roundings * (sizes**2).mean(axis))

    def gradients(cotangents: tuple[Any, Any], x: Any) -> dict[str, Within]:
        of_mean, of_variance = (np.expand_dims(wider(one), axis) / n for one in cotangents)
        deviations, sizes = centred(x)
        scale = roundings * (abs(of_mean) + 2 * sizes * abs(of_variance))
        return {"x": Within(of_mean + 2 * deviations * of_variance, scale)}

    def tangent(tangents: dict[str, Any], x: Any) -> tuple[Within, Within]:
        (deviations, sizes), (moves, reaches) = centred(x), centred(tangents["x"])
        of_variance = Within(
            2 * (deviations * moves).mean(axis), 2 * roundings * (sizes * reaches).mean(axis)
        )
        return result(tangents["x"])[0], of_variance

    def second(cotangents: tuple[Any, Any], tangents: dict[str, Any], x: Any) -> dict[str, Within]:
        return gradients((0 * cotangents[0], cotangents[1]), tangents["x"])

    return Formula(result, gradients, tangent=tangent, second=second)


OP = Op(
    "moments",
    {"x": Role.DATA},
    reference,
    axes=(Axis("axis", 0),),
    variants=("functional",),
    spoilers={"axis_too_large": lambda arguments: {"axis": arguments["x"].ndim}},
    meaningless=lambda axes, rank: rank == 0,
    outputs={"mean": Role.DATA, "variance": Role.DATA},
    dtypes=("floats",),
    domains={"x": Domain(usual=4, reach=16)},
)

BINDINGS = {"torch": [Binding("moments", "kernels.moments(x, axis)", api="example::moments")]}
