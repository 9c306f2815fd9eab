"""embedding_bag: the rows of the table `x` that each bag of indices names, reduced to one.

A bag is a row of a matrix of indices, or runs from one of `offsets` to the next in a vector. An empty bag
gives zeros. If `weighted`, each row is first multiplied by its weight. The row `padding_idx` is left out.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...matrix.axes import parse_shapes
from ...oracle import spoilers
from ...oracle.axis import SPECIAL_KINDS, Axis
from ...oracle.contraction import contraction
from ...oracle.formula import Formula
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Invalid, Reading, positions
from ...oracle.routing import Routing, write
from .embedding import PADDING, padding_row


def _bags(
    read: Reading, indices: Array, offsets: Array | None, include_last_offset: bool
) -> tuple[Array, int]:
    """The bag of each index, and how many there are."""
    if indices.ndim != (2 if offsets is None else 1) or (offsets is not None and offsets.ndim != 1):
        raise Invalid("rank_mismatch")
    if offsets is None:
        return np.arange(len(indices)).repeat(indices.shape[1]), len(indices)
    edges = np.append(read.index(offsets), [] if include_last_offset else [indices.size]).astype(np.int64)
    if edges.size < 2 or edges[0] != 0 or edges[-1] != indices.size or (np.diff(edges) < 0).any():
        raise Invalid("offsets_out_of_order")
    return np.arange(edges.size - 1).repeat(np.diff(edges)), edges.size - 1


def reference(
    read: Reading,
    x: Array,
    indices: Array,
    offsets: Array | None,
    weights: Array | None,
    reduce: str,
    weighted: bool,
    padding_idx: int | None,
    include_last_offset: bool,
) -> Routing | Formula:
    if x.ndim != 2:
        raise Invalid("table_not_matrix")
    if weighted != (weights is not None) or (weights is not None and weights.shape != indices.shape):
        raise Invalid("shape_mismatch")
    bags, count = _bags(read, indices, offsets, include_last_offset)
    rows = read.in_range(indices, len(x), wraps=False).reshape(-1)
    (kept,) = ((rows != padding_row(read, x, rows, padding_idx)) & (rows < len(x))).nonzero()
    bags, rows, shape = bags[kept], rows[kept], (count, x.shape[1])
    lengths = np.bincount(bags, minlength=count)
    read.note("empty_segment", not lengths.all())
    routing = write(read, shape, None, positions(shape)[bags], "x", positions(x.shape)[rows], reduce)
    if weights is None:
        return routing

    def added(into: Array, terms: Array, shape: tuple[int, ...]) -> Array:
        sums = np.zeros(shape, terms.dtype)
        np.add.at(sums, into, terms)
        return sums

    def product(table: Array, scales: Array) -> Array:
        return added(bags, table[rows] * scales.reshape(-1, 1)[kept], shape)

    def by_table(cotangent: Array, scales: Array) -> Array:
        return added(rows, cotangent[bags] * scales.reshape(-1, 1)[kept], x.shape)

    def by_weights(cotangent: Array, table: Array) -> Array:
        return added(kept, (cotangent[bags] * table[rows]).sum(-1), (indices.size,)).reshape(indices.shape)

    terms = int(lengths.max(initial=0)), routing.fan_out, x.shape[1]
    return contraction(("x", "weights"), product, by_table, by_weights, terms)


def draw(draw: Draw, weighted: bool, include_last_offset: bool, **others: object) -> Arguments:
    x = draw.data("x")
    indices, offsets = draw.index("indices", len(x)), None
    if indices.ndim == 1:
        (count,) = draw.shape("offsets", (indices.size // 3 + 2,))
        starts = np.sort(draw.rng.integers(indices.size + 1, size=count - 1))
        offsets = np.concatenate([[0], starts, [indices.size] * include_last_offset]).astype(indices.dtype)
    weights = draw.data("weights", indices.shape) if weighted else None
    return {"x": x, "indices": indices, "offsets": offsets, "weights": weights}


def _meaningless(axes: Mapping[str, Any], rank: int) -> bool:
    has_offsets = len(parse_shapes(axes["shapes"]).get("indices", [(1,)])[0]) == 1
    about_offsets = axes["include_last_offset"] or "offset" in axes["invalid"] or "offsets:" in axes["layout"]
    about_weights = "weights" in f"{axes['grad']} {axes['layout']} {axes['invalid']}"
    at_special_values = axes["grad"] and axes["value_kind"] in SPECIAL_KINDS
    return bool(
        rank != 2
        or "negative" in axes["index_kind"]
        or axes["index_dtype"] not in ("int32", "int64")
        or (about_offsets and not has_offsets)
        or (axes["reduce"] != "add" or at_special_values if axes["weighted"] else about_weights)
        or (axes["padding_idx"] is not None and axes["grad"] in ("forward", "second"))
    )


OP = Op(
    "embedding_bag",
    {"x": Role.DATA, "indices": Role.INDEX, "offsets": Role.INDEX, "weights": Role.DATA},
    reference,
    draw,
    axes=(
        Axis("reduce", "add", ("add", "mean", "max")),
        Axis("weighted", False),
        PADDING,
        Axis("include_last_offset", False),
    ),
    variants=("functional",),
    spoilers={
        **spoilers.bad_index(lambda a: len(a["x"])),
        "first_offset_not_zero": spoilers.changed("offsets", lambda offsets: np.maximum(offsets, 1)),
        "offset_past_end": lambda a: {
            "offsets": np.append(a["offsets"][:-1], a["offsets"].dtype.type(a["indices"].size + 9))
        },
        "weights_too_short": spoilers.resized("weights", -1),
    },
    meaningless=_meaningless,
    dtypes=("floats",),
    optional=("offsets", "weights"),
)
