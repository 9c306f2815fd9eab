"""bincount: how often each number stands in `indices`, as int64, or if `weighted` the sum of its weights."""

from dataclasses import fields, replace
from typing import Any

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...limits import check_size
from ...oracle import spoilers
from ...oracle.allowed import Allowed
from ...oracle.axis import Axis, counts_from_zero
from ...oracle.formula import Formula
from ...oracle.op import Arguments, Op, Role
from ...oracle.plan import Data
from ...oracle.reading import Invalid, Reading, positions
from ...oracle.routing import Routing, write


class _Weighted(Routing):
    """Sums come in the dtype of the weights, or in float64 as NumPy's do."""

    def _result(self, data: Data) -> Allowed:
        own, weights = super()._result(data), data["weights"]
        if weights.dtype.kind == "c":
            return own
        return replace(own, otherwise=super()._result({"weights": weights.astype(np.float64)}))


def reference(
    read: Reading, indices: Array, weights: Array, weighted: bool, minlength: int
) -> Routing | Formula:
    if indices.ndim != 1 or minlength < 0 or (weighted and weights.shape != indices.shape):
        raise Invalid("shape_mismatch")
    size = max(int(read.index(indices).max(initial=-1)) + 1, minlength)
    check_size((size,))
    bins = read.locate((size,), (read.in_range(indices, size, wraps=False),))
    routing = write(read, (size,), None, bins, "weights", positions(bins.shape), "add")
    if not weighted:
        return Formula(lambda weights: routing.writes.astype(np.int64))
    return _Weighted(*(getattr(routing, field.name) for field in fields(routing)))


def draw(draw: Draw, weighted: bool, minlength: int) -> Arguments:
    (count,) = draw.shape("indices", draw.shape("weights", (12,)))
    bins = count if draw.kind in ("unique", "permutation", "boundary") else max(count // 3, 1)
    indices = draw.index("indices", min(bins, np.iinfo(str(draw.axes["index_dtype"])).max + 1), (count,))
    return {"indices": indices, "weights": draw.data("weights", (count,))}


def _meaningless(axes: Any, rank: int) -> bool:
    of_weights = axes["grad"] or axes["dtype"] != "float32" or axes["value_kind"] != "distinct"
    unused = not axes["weighted"] and (of_weights or axes["invalid"] == "weights_too_short")
    return bool(counts_from_zero(axes, rank) or axes["index_kind"] == "empty" or unused)


OP = Op(
    "bincount",
    {"indices": Role.INDEX, "weights": Role.DATA},
    reference,
    draw,
    axes=(Axis("weighted", False), Axis("minlength", 0)),
    variants=("functional",),
    spoilers={
        "negative_index": spoilers.ends_negative("indices"),
        "float_index": spoilers.changed("indices", lambda a: a.astype(np.float32)),
        "weights_too_short": spoilers.resized("weights", -1),
    },
    meaningless=_meaningless,
    spelled=("indices",),
)
