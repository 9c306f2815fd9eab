"""The elementwise ops, a line each. A bound is the looser of OpenCL's full profile and CUDA's, in float32."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ..dtypes import COMPLEX, DTYPES, Array, is_inexact
from ..matrix.axes import parse_shapes
from ..oracle import spoilers
from ..oracle.elementwise import elementwise
from ..oracle.formula import Formula
from ..oracle.op import Domain, Op, Role
from ..oracle.reading import Reading

Function = Callable[..., Any]


def unary(
    name: str, function: Function, slope: Function, curvature: Function, ulps: float, domain: Domain
) -> Op:
    def reference(read: Reading, x: Array) -> Formula:
        return elementwise(read, {"x": x}, function, slope, curvature, ulps)

    def meaningless(axes: Mapping[str, Any], rank: int) -> bool:
        """One bound on the modulus says nothing of a part that overflows or is not a number."""
        return axes["dtype"] in COMPLEX and axes["value_kind"] not in ("distinct", "ties", "random")

    options: dict[str, Any] = {"dtypes": ("floats", "complex"), "domains": {"x": domain}, "nonlinear": True}
    return Op(name, {"x": Role.DATA}, reference, meaningless=meaningless, **options)


def binary(name: str, function: Function, slopes: Function, curvatures: Function, **options: Any) -> Op:
    """Arithmetic that rounds correctly."""

    def reference(read: Reading, x: Array, y: Array) -> Formula:
        return elementwise(read, {"x": x, "y": y}, function, slopes, curvatures)

    return Op(
        name,
        {"x": Role.DATA, "y": Role.DATA},
        reference,
        spoilers={"y_shape": spoilers.resized("y", 1)},
        meaningless=_has_no_agreed_dtype,
        dtypes=("ints", "floats", "complex"),
        typed=("y",),
        numbers=("y",),
        **options,
    )


def _has_no_agreed_dtype(axes: Mapping[str, Any], rank: int) -> bool:
    """The standard promotes within a kind. Frameworks part on scalars, and on a result that is written."""
    if axes["y_dtype"] == "same":
        return False
    x, y = DTYPES[axes["dtype"]], DTYPES[axes["y_dtype"]]
    one_kind = y.kind != "b" and is_inexact(x) == is_inexact(y) and (x.kind == "c") == (y.kind == "c")
    has_scalar = not rank or parse_shapes(axes["shapes"]).get("y") == ((),)
    return not one_kind or has_scalar or axes["variant"] == "inplace"


OPS = (
    unary("exp", np.exp, np.exp, np.exp, 3, Domain(reach=750)),
    binary("add", np.add, lambda x, y: (1, 1), lambda x, y: ((0, 0), (0, 0))),
)
