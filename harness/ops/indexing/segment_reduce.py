"""segment_reduce: row i of the result reduces the rows of `x` whose index is i."""

from dataclasses import replace

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...limits import check_size
from ...oracle import spoilers
from ...oracle.axis import Axis, counts_from_zero
from ...oracle.op import Arguments, Op, Role, Spoiler
from ...oracle.reading import Invalid, Reading, positions
from ...oracle.routing import Routing, write


def _count(indices: Array, segments: int) -> int:
    """A `segments` of 0 stands for one more than the largest index."""
    return segments or int(indices.astype(np.int64).max(initial=-1)) + 1


def reference(read: Reading, x: Array, indices: Array, reduce: str, segments: int) -> Routing:
    if not x.ndim or indices.shape != x.shape[:1] or segments < 0:
        raise Invalid("shape_mismatch")
    shape = (_count(indices, segments), *x.shape[1:])
    check_size(shape)
    labels = read.in_range(indices, shape[0], wraps=False)
    read.note("unsorted_index", (np.diff(labels) < 0).any())
    read.note("empty_segment", np.count_nonzero(np.bincount(labels)) < shape[0])
    read.note("empty_last_segment", labels.max(initial=-1) + 1 < shape[0])
    routing = write(read, shape, None, read.locate(shape, (labels,)), "x", positions(x.shape), reduce)
    return replace(routing, vacant=True)


def draw(draw: Draw, reduce: str, segments: int) -> Arguments:
    x = draw.data("x")
    rows = x.shape[0]
    size = segments or (rows if draw.kind in ("unique", "permutation") else max(rows // 3, 1))
    return {"x": x, "indices": draw.index("indices", size, (rows,))}


def _with_label(label: int) -> Spoiler:
    def spoil(arguments: Arguments) -> Arguments:
        indices, count = arguments["indices"].copy(), _count(arguments["indices"], arguments["segments"])
        indices[0 if label < 0 else -1] = label if label < 0 else count + label  # sorted labels stay sorted
        return {"indices": indices, "segments": count}

    return spoil


OP = Op(
    "segment_reduce",
    {"x": Role.DATA, "indices": Role.INDEX},
    reference,
    draw,
    axes=(Axis("reduce", "add", ("add", "mul", "max", "min", "mean")), Axis("segments", 0)),
    variants=("functional",),
    spoilers={
        "index_past_end": _with_label(0),
        "index_before_start": _with_label(-1),
        "index_too_short": spoilers.resized("indices", -1),
        "index_too_long": spoilers.resized("indices", 1),
    },
    meaningless=lambda axes, rank: counts_from_zero(axes, rank) or axes["index_kind"] == "empty",
    spell=lambda a: {"segments": str(_count(a["indices"], a["segments"]))},
)
