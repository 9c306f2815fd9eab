"""masked_scatter: the elements of `source`, in order, replace those of `x` where the mask is true."""

import numpy as np

from ...dtypes import Array
from ...inputs.draw import Draw
from ...oracle import spoilers
from ...oracle.op import Arguments, Op, Role
from ...oracle.reading import Reading
from ...oracle.routing import Routing, write


def reference(read: Reading, x: Array, mask: Array, source: Array) -> Routing:
    read.same_dtype(x, source)
    if read.rules.flat_mask and mask.size == x.size:
        mask = mask.reshape(x.shape)
    shape = read.broadcast(x=x.shape, mask=mask.shape)
    slots = np.flatnonzero(np.broadcast_to(read.mask(mask), shape))
    picks = np.arange(slots.size)
    if source.size < slots.size:
        picks = read.refitted("source", (source.size,), slots.shape, "source_too_short")
    read.note("unused_updates", source.size > slots.size)
    return write(read, shape, "x", slots, "source", picks)


def _selected(x: Array, mask: Array) -> int:
    return int(np.count_nonzero(np.broadcast_arrays(mask, x)[0]))


def draw(draw: Draw) -> Arguments:
    x = draw.data("x")
    mask = draw.mask("mask", x.shape, at_most=draw.size("source"))
    return {"x": x, "mask": mask, "source": draw.data("source", (_selected(x, mask),))}


OP = Op(
    "masked_scatter",
    {"x": Role.DATA, "mask": Role.MASK, "source": Role.DATA},
    reference,
    draw,
    spoilers={
        **spoilers.bad_mask(),
        "source_one_short": lambda a: {"source": a["source"].reshape(-1)[: _selected(a["x"], a["mask"]) - 1]},
        "source_empty": spoilers.changed("source", lambda source: source.reshape(-1)[:0]),
        "mixed_dtypes": spoilers.other_dtype("source"),
    },
)
