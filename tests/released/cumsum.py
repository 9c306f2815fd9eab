"""An op of your own: running sums along an axis. `opconform run cumsum.yaml --op-file cumsum.py`"""

from typing import Any

import numpy as np

from opconform import Axis, Binding, Formula, Op, Reading, Role


def reference(read: Reading, x: Any, axis: int) -> Formula:
    axis = read.axis(axis, x.ndim)  # an axis out of range makes the cell invalid

    def sums(x: Any) -> Any:
        return np.cumsum(x, axis, dtype=x.dtype)

    def gradients(cotangent: Any, x: Any) -> dict[str, Any]:
        return {"x": np.flip(sums(np.flip(cotangent, axis)), axis)}

    return Formula(sums, gradients, terms=x.shape[axis])


OP = Op(
    "cumsum",
    {"x": Role.DATA},
    reference,
    axes=(Axis("axis", 0),),
    variants=("functional", "inplace"),
    spoilers={"axis_too_large": lambda arguments: {"axis": arguments["x"].ndim}},
    meaningless=lambda axes, rank: rank == 0,
)


def cumsum(x: Any, axis: int) -> Any:
    return x.cumsum(axis)


def cumsum_(x: Any, axis: int) -> Any:
    return x.cumsum_(axis)


def jax_cumsum(x: Any, axis: int) -> Any:
    import jax.numpy as jnp  # here, because the pytest process loads this file too

    return jnp.cumsum(x, axis)


BINDINGS = {
    "torch": [Binding("cumsum", cumsum), Binding("cumsum", cumsum_, where="variant=inplace")],
    "jax": [Binding("cumsum", jax_cumsum)],
    "numpy": [Binding("cumsum", cumsum)],
}
