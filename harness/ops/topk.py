"""topk: the `k` largest or smallest elements along an axis, in order, and their int64 indices."""

from collections.abc import Mapping
from typing import Any

from ..dtypes import Array
from ..matrix.axes import DEFAULT_SHAPE, parse_shapes
from ..oracle import spoilers
from ..oracle.axis import Axis
from ..oracle.op import Op, Role
from ..oracle.order import Order, order
from ..oracle.reading import Reading


def reference(read: Reading, x: Array, k: int, axis: int, largest: bool) -> Order:
    return order(read, x, axis, k, largest)


def _meaningless(axes: Mapping[str, Any], rank: int) -> bool:
    (shape,) = parse_shapes(axes["shapes"]).get("x", [DEFAULT_SHAPE])
    return not rank or (-rank <= axes["axis"] < rank and axes["k"] > shape[axes["axis"]])


OP = Op(
    "topk",
    {"x": Role.DATA},
    reference,
    axes=(Axis("k", 2), Axis("axis", -1), Axis("largest", True)),
    variants=("functional",),
    spoilers={
        **spoilers.bad_axis(),
        "k_too_large": lambda a: {"k": a["x"].shape[a["axis"]] + 1},
        "negative_k": lambda a: {"k": -1},
    },
    meaningless=_meaningless,
    outputs={"values": Role.DATA, "indices": Role.INDEX},
    dtypes=("ints", "floats"),
    nonlinear=True,
)
