"""embedding: the rows of the table `x` that indices of any rank name.

The row `padding_idx` gets no gradient. With `scale_grad_by_freq`, a row's is divided by how often it is read.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...dtypes import Array
from ...inputs.forms import draw_slice_read
from ...oracle import spoilers
from ...oracle.axis import Axis
from ...oracle.bounds import Within, size_of, wider
from ...oracle.formula import Formula
from ...oracle.op import Op, Role
from ...oracle.reading import Invalid, Reading
from ...oracle.routing import Routing, take

PADDING = Axis("padding_idx", None)
_QUOTIENT = 2  # roundings, if a kernel multiplies by the reciprocal


def padding_row(read: Reading, x: Array, rows: Array, padding_idx: int | None) -> int:
    """Counted from the front. Without one, a row that no index names."""
    if padding_idx is None:
        return -1
    if not isinstance(padding_idx, int) or not -len(x) <= padding_idx < len(x):
        raise Invalid("padding_out_of_range")
    read.note("padding_read", (rows == padding_idx % len(x)).any())
    return padding_idx % len(x)


def reference(
    read: Reading, x: Array, indices: Array, padding_idx: int | None, scale_grad_by_freq: bool
) -> Routing | Formula:
    read.require(x.ndim == 2, "table_not_matrix")
    routing = take(read, "x", read.locate(x.shape, (read.index(indices),)))
    if padding_idx is None and not scale_grad_by_freq:
        return routing
    rows = read.in_range(indices, len(x)).reshape(-1)
    padding = padding_row(read, x, rows, padding_idx)

    def result(x: Array) -> Array:
        values = routing.allowed({"x": x})[0].values
        if read.rules.padding_reads_zero:
            values[rows.reshape(indices.shape) == padding] = 0
        return values

    def gradients(cotangent: Array, x: Array) -> dict[str, Within]:
        kept = (rows != padding) & (rows < len(x))
        seeds = wider(cotangent).reshape(rows.size, x.shape[1])[kept]
        counts = np.bincount(rows[kept], minlength=len(x))[:, None]
        sums, sizes = np.zeros(x.shape, seeds.dtype), np.zeros(x.shape)
        np.add.at(sums, rows[kept], seeds)
        np.add.at(sizes, rows[kept], size_of(seeds).astype(float))
        if scale_grad_by_freq:
            shares = np.maximum(counts, 1)
            return {"x": Within(sums / shares, (counts > 1) * (counts + _QUOTIENT) * sizes / shares)}
        return {
            "x": Within(sums, (counts - 1) * sizes, peak=sizes if (seeds == np.rint(seeds)).all() else None)
        }

    return Formula(result, gradients, values_for=routing.load)


def _meaningless(axes: Mapping[str, Any], rank: int) -> bool:
    """Both options make a gradient that is no derivative, so they say nothing of the other two."""
    has_option = axes["padding_idx"] is not None or axes["scale_grad_by_freq"]
    return rank != 2 or bool(has_option and axes["grad"] in ("forward", "second"))


OP = Op(
    "embedding",
    {"x": Role.DATA, "indices": Role.INDEX},
    reference,
    lambda draw, **options: draw_slice_read(draw, 0),
    axes=(PADDING, Axis("scale_grad_by_freq", False)),
    variants=("functional",),
    spoilers=spoilers.bad_index(lambda a: a["x"].shape[0]),
    meaningless=_meaningless,
)
