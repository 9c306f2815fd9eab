"""concat: a list of tensors, joined along an axis."""

import numpy as np

from ..dtypes import Array
from ..inputs.draw import Draw
from ..oracle import spoilers
from ..oracle.axis import AXIS
from ..oracle.formula import Formula
from ..oracle.op import READ_ONLY, Arguments, Op, Role
from ..oracle.reading import Invalid, Reading


def reference(read: Reading, xs: list[Array], axis: int) -> Formula:
    if not (xs and xs[0].ndim) or any(x.ndim != xs[0].ndim for x in xs):
        raise Invalid("rank_mismatch")
    axis = read.axis(axis, xs[0].ndim)
    if len({(*x.shape[:axis], *x.shape[axis + 1 :]) for x in xs}) > 1:
        raise Invalid("shape_mismatch")
    for x in xs:
        read.same_dtype(x, xs[0])
    ends = np.cumsum([x.shape[axis] for x in xs])[:-1]
    return Formula(
        lambda xs: np.concatenate(xs, axis),
        lambda cotangent, xs: {"xs": np.split(cotangent, ends, axis)},
        linear=True,
    )


def draw(draw: Draw, axis: int) -> Arguments:
    """A lone shape is that of the first of three tensors, which differ along the axis."""
    shapes = draw.shapes("xs") or (draw.shape("xs"),)
    if len(shapes) == 1:
        (shape,) = shapes
        at = axis % len(shape)
        shapes = tuple((*shape[:at], n, *shape[at + 1 :]) for n in (shape[at], 1, shape[at] // 2))
    return {"xs": draw.data_list(shapes)}


OP = Op(
    "concat",
    {"xs": Role.DATA_LIST},
    reference,
    draw,
    axes=(AXIS,),
    variants=READ_ONLY,
    spoilers={
        "axis_too_large": lambda a: {"axis": a["xs"][0].ndim},
        "axis_too_small": lambda a: {"axis": -a["xs"][0].ndim - 1},
        "other_rank": spoilers.extra_axis("xs"),
        "other_length": lambda a: spoilers.resized("xs", 1, a["axis"] % a["xs"][0].ndim - 1)(a),
    },
    meaningless=lambda axes, rank: rank < (2 if axes["invalid"] == "other_length" else 1),
)
