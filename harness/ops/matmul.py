"""matmul: the product of matrices, of stacks of them that broadcast, or of vectors."""

import math

import numpy as np

from ..dtypes import COMPLEX, Array, Shape
from ..inputs.draw import Draw
from ..limits import check_size
from ..oracle import spoilers
from ..oracle.axis import SPECIAL_KINDS
from ..oracle.contraction import contraction
from ..oracle.formula import Formula
from ..oracle.op import READ_ONLY, Arguments, Op, Role
from ..oracle.reading import Invalid, Reading


def reference(read: Reading, x: Array, y: Array) -> Formula:
    if not (x.ndim and y.ndim):
        raise Invalid("rank_mismatch")
    left, right = (1, *x.shape)[x.ndim > 1 :], (*y.shape, 1)[: max(y.ndim, 2)]  # a vector as a matrix
    if left[-1] != right[-2]:
        raise Invalid("shape_mismatch")
    whole = (*read.broadcast(x=left[:-2], y=right[:-2]), left[-2], right[-1])
    check_size(whole)
    read.note("empty_axis", not left[-1])
    read.note("over_64_along_axis", left[-1] > 64)

    def by_x(cotangent: Array, other: Array) -> Array:
        return _onto(left, cotangent.reshape(whole) @ other.reshape(right).swapaxes(-1, -2)).reshape(x.shape)

    def by_y(cotangent: Array, other: Array) -> Array:
        return _onto(right, other.reshape(left).swapaxes(-1, -2) @ cotangent.reshape(whole)).reshape(y.shape)

    products = math.prod(whole) * left[-1]
    terms = left[-1], products // max(x.size, 1), products // max(y.size, 1)
    return contraction(("x", "y"), np.matmul, by_x, by_y, terms)


def _onto(shape: Shape, stack: Array) -> Array:
    padded = (1,) * (stack.ndim - len(shape)) + shape
    return np.asarray(stack.sum(tuple(axis for axis, length in enumerate(padded) if length == 1)))


def draw(draw: Draw) -> Arguments:
    x = draw.data("x")
    return {"x": x, "y": draw.data("y", (x.shape[-1], 3))}


OP = Op(
    "matmul",
    {"x": Role.DATA, "y": Role.DATA},
    reference,
    draw,
    variants=READ_ONLY,
    spoilers={
        "inner_length": spoilers.resized("x", 1),
        "scalar_x": lambda a: {"x": a["x"].reshape(-1)[0, ...]},
    },
    meaningless=lambda axes, rank: (
        not rank or (axes["dtype"] in COMPLEX and axes["value_kind"] in SPECIAL_KINDS)
    ),
    dtypes=("ints", "floats", "complex"),
    nonlinear=True,
)
