"""The ops that reduce over one axis, several or all."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..dtypes import DTYPES, Array, DType, is_inexact
from ..oracle import spoilers
from ..oracle.axis import AXES, KEEPDIMS
from ..oracle.bounds import Within, summed
from ..oracle.formula import Formula
from ..oracle.op import READ_ONLY, Domain, Op, Role
from ..oracle.reading import Reading
from ..oracle.reduction import reduction

_ROUNDINGS = 8  # of an exponential, a logarithm and a quotient, at 3, 3 and 2
_KEPT_RESULT = 16  # a backward pass may subtract the rounded result, which is harmless up to this size


def _op(name: str, formula: Callable[..., Formula], **options: Any) -> Op:
    return Op(
        name,
        {"x": Role.DATA},
        formula,
        axes=(AXES, KEEPDIMS),
        variants=READ_ONLY,
        spoilers=spoilers.bad_axis() | {"same_axis_twice": lambda a: {"axis": (0, -a["x"].ndim)}},
        meaningless=lambda axes, rank: rank == 0 and axes["axis"] is not None,
        **options,
    )


def _widened(dtype: DType) -> DType:
    return dtype if is_inexact(dtype) else DTYPES["uint64" if dtype.kind == "u" else "int64"]


def _sum(read: Reading, x: Array, axis: Any, keepdims: bool) -> Formula:
    return reduction(read, x, axis, keepdims, summed, dtype=_widened)


def _shifted(lanes: Array) -> tuple[Array, Array, Array]:
    """Each lane's largest element if that is finite, the distances from it, and the log of their sum."""
    top = lanes.max(-1, keepdims=True, initial=-np.inf)
    top = np.where(np.isfinite(top), top, 0)
    return top, lanes - top, np.log(np.exp(lanes - top).sum(-1, keepdims=True))


def _log_of_sum(lanes: Array) -> Within:
    """A relative error in the sum is an absolute one in its logarithm, however near to zero that is."""
    top, _, log = _shifted(lanes)
    return Within((top + log)[:, 0], (lanes.shape[-1] + _ROUNDINGS + 4 * abs(log) + abs(top + log))[:, 0])


def _softmax(lanes: Array) -> Within:
    top, distances, log = _shifted(lanes)
    shares, kept = np.exp(distances - log), np.minimum(abs(top + log), _KEPT_RESULT)
    roundings = lanes.shape[-1] + 2 * _ROUNDINGS + 4 * abs(log) + abs(distances) + kept
    return Within(shares, roundings * shares)


def _softmax_bends(lanes: Array, tangents: Array) -> Within:
    shares = _softmax(lanes)
    mean = (shares.values * tangents).sum(-1, keepdims=True)
    size = abs(tangents) + (shares.values * abs(tangents)).sum(-1, keepdims=True)
    mean_error = (shares.scale * abs(tangents)).sum(-1, keepdims=True)
    return Within(shares.values * (tangents - mean), 2 * shares.scale * size + shares.values * mean_error)


def _logsumexp(read: Reading, x: Array, axis: Any, keepdims: bool) -> Formula:
    return reduction(read, x, axis, keepdims, _log_of_sum, _softmax, _softmax_bends)


OPS = (
    _op("sum", _sum),
    _op("logsumexp", _logsumexp, dtypes=("floats",), domains={"x": Domain(reach=1e30)}, nonlinear=True),
)
