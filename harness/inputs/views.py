"""Lays an array out as a view of a larger, smaller or reordered buffer."""

import math
import zlib
from functools import lru_cache
from itertools import permutations

import numpy as np

from ..blobs import View
from ..dtypes import Array, Shape, is_inexact

_ALL = slice(None)
_INNER = slice(1, -1)
_ODD = slice(None, None, 7)  # on an axis of length 1, it changes only the stride
_SHUFFLED = 6  # the most axes whose orders are all tried


def repeated(array: Array, layout: str) -> Array:
    """The array with its first slice all along some axes, so that it can have this expanded layout."""
    copy = np.empty(array.shape, array.dtype)
    copy[...] = array[_first_slice(array.shape, layout)]
    return copy


def stored_shape(shape: Shape, layout: str) -> Shape:
    """What is kept in memory of an expanded tensor."""
    return np.broadcast_to(0, shape)[_first_slice(shape, layout)].shape


def _first_slice(shape: Shape, layout: str) -> tuple[slice, ...]:
    long = [axis for axis, n in enumerate(shape) if n > 1]
    inner = long[1:-1] or long
    middle = [inner[_chance(shape) % len(inner)]] if inner else []
    axes = {"expanded": long[:1], "expanded_last": long[-1:], "expanded_middle": middle}.get(layout, long)
    return tuple(slice(1) if axis in axes else _ALL for axis in range(max(axes, default=-1) + 1))


def _chance(*key: object) -> int:
    return zlib.crc32(repr(key).encode())


def lay_out(array: Array, layout: str, padding: int, name: str) -> tuple[Array, View | None, bool]:
    """A buffer, the view of it that equals `array`, and whether that view is contiguous.

    There is no view if the layout cannot apply. The buffer's elements count in row-major order.
    """
    if layout in ("conjugated", "negated"):
        flipped = View(flip=layout)
        applies = is_inexact(array.dtype) and (array.dtype.kind == "c") == (layout == "conjugated")
        return (flipped.of(array), flipped, True) if applies else (array, None, True)
    room, view, contiguous = _recipe(array.shape, layout, name if layout == "shuffled" else "")
    if view and view.order:
        return array.transpose(room), view, contiguous
    if view and view.key:
        buffer = np.empty(room, array.dtype)
        buffer[...] = padding
        view.of(buffer)[...] = array
        return buffer, view, contiguous
    if view and repeated(array, layout).tobytes() == array.tobytes():
        return array[_first_slice(array.shape, layout)], view, contiguous
    return array, None, True


def _stored_order(shape: Shape, layout: str, name: str) -> tuple[int, ...]:
    rank = len(shape)
    if layout == "shuffled":  # each shape and argument has an order of its own
        tail = min(rank, _SHUFFLED)
        orders = list(permutations(range(rank - tail, rank)))[1:]
        return (*range(rank - tail), *orders[_chance(shape, name) % len(orders)])
    if layout == "channels_last":
        return (0, *range(2, rank), 1)
    return tuple(reversed(range(rank))) if layout == "transposed" else (*range(1, rank), 0)


@lru_cache(maxsize=4096)
def _recipe(shape: Shape, layout: str, name: str) -> tuple[Shape, View | None, bool]:
    """As `lay_out`, with the buffer's shape in its place or, if it is reordered, the order of its axes."""
    rank = len(shape)
    if layout in ("transposed", "permuted", "channels_last", "shuffled"):
        if rank < (3 if layout == "channels_last" else 2):
            return shape, None, True
        stored = _stored_order(shape, layout, name)
        view = View(order=tuple(stored.index(axis) for axis in range(rank)))
        return stored, view, _contiguous(view, tuple(shape[axis] for axis in stored))
    if layout.startswith("expanded"):
        room = stored_shape(shape, layout)
        return room, View(shape=shape) if math.prod(room) < math.prod(shape) else None, False
    if layout == "odd_strides":
        return shape, View(tuple(_ODD if n == 1 else _ALL for n in shape)) if 1 in shape else None, True
    if layout == "misaligned" and rank > 1:
        return (math.prod(shape) + 2,), View((_INNER,), shape=shape), True
    key: tuple[slice | int, ...]
    if not rank:
        room, key = (3,), (1,)
    elif layout in ("offset", "misaligned"):
        room, key = (shape[0] + 2, *shape[1:]), (_INNER,)
    elif layout == "narrowed":
        room, key = (*shape[:-1], shape[-1] + 2), (*[_ALL] * (rank - 1), _INNER)
    else:  # strided. The odd length keeps rows from merging into one evenly strided run.
        room, key = (*shape[:-1], 2 * shape[-1] + 1), (*[_ALL] * (rank - 1), slice(1, None, 2))
    return room, View(key), _contiguous(View(key), room)


def _contiguous(view: View, room: Shape) -> bool:
    return bool(view.of(np.empty(room, np.uint8)).flags.c_contiguous)
