"""Lays an array out as a view of a larger or reordered buffer."""

import math
from functools import lru_cache

import numpy as np

from ..blobs import View
from ..dtypes import Array, Shape

_ALL = slice(None)
_INNER = slice(1, -1)


def repeated(array: Array) -> Array:
    """The array with its first slice all along one axis, so that it can be laid out `expanded`."""
    copy = np.empty(array.shape, array.dtype)
    copy[...] = array[_first_slice(array.shape)]
    return copy


def stored_shape(shape: Shape) -> Shape:
    """What is kept in memory of an `expanded` tensor."""
    return np.broadcast_to(0, shape)[_first_slice(shape)].shape


def _first_slice(shape: Shape) -> tuple[slice, ...]:
    axis = next((axis for axis, n in enumerate(shape) if n > 1), None)
    return () if axis is None else (*[_ALL] * axis, slice(1))


def lay_out(array: Array, layout: str, padding: int) -> tuple[Array, View | None, bool]:
    """A buffer, the view of it that equals `array`, and whether that view is contiguous.

    There is no view if the layout cannot apply. The buffer's elements count in row-major order.
    """
    room, view, contiguous = _recipe(array.shape, layout)
    if view and view.order:
        return array.transpose(room), view, contiguous
    if view and view.key:
        buffer = np.empty(room, array.dtype)
        buffer[...] = padding
        buffer[view.key] = array
        return buffer, view, contiguous
    if view and repeated(array).tobytes() == array.tobytes():
        return array[_first_slice(array.shape)], view, contiguous
    return array, None, True


@lru_cache(maxsize=4096)
def _recipe(shape: Shape, layout: str) -> tuple[Shape, View | None, bool]:
    """As `lay_out`, with the buffer's shape in its place or, if it is reordered, the order of its axes."""
    rank = len(shape)
    if layout in ("transposed", "permuted"):
        if rank < 2:
            return shape, None, True
        stored = tuple(reversed(range(rank))) if layout == "transposed" else (*range(1, rank), 0)
        view = View(order=tuple(stored.index(axis) for axis in range(rank)))
        return stored, view, _contiguous(view, tuple(shape[axis] for axis in stored))
    if layout == "expanded":
        room = stored_shape(shape)
        return room, View(shape=shape) if math.prod(room) < math.prod(shape) else None, False
    key: tuple[slice | int, ...]
    if not rank:
        room, key = (3,), (1,)
    elif layout == "offset":
        room, key = (shape[0] + 2, *shape[1:]), (_INNER,)
    elif layout == "narrowed":
        room, key = (*shape[:-1], shape[-1] + 2), (*[_ALL] * (rank - 1), _INNER)
    else:  # strided. The odd length keeps rows from merging into one evenly strided run.
        room, key = (*shape[:-1], 2 * shape[-1] + 1), (*[_ALL] * (rank - 1), slice(1, None, 2))
    return room, View(key), _contiguous(View(key), room)


def _contiguous(view: View, room: Shape) -> bool:
    return bool(view.of(np.empty(room, np.uint8)).flags.c_contiguous)
