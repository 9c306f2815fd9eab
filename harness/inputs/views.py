"""Lays an array out as a view of a larger or reordered buffer."""

import numpy as np

from ..dtypes import Array, Shape
from ..execution.messages import View

_ALL = slice(None)
_INNER = slice(1, -1)


def repeated(array: Array) -> Array:
    """The array with its first slice all along one axis, so that it can be laid out `expanded`."""
    return np.broadcast_to(array[_first_slice(array.shape)], array.shape).copy()


def stored_shape(shape: Shape) -> Shape:
    """What is kept in memory of an `expanded` tensor."""
    return np.broadcast_to(0, shape)[_first_slice(shape)].shape


def _first_slice(shape: Shape) -> tuple[slice, ...]:
    axis = next((axis for axis, n in enumerate(shape) if n > 1), None)
    return () if axis is None else (*[_ALL] * axis, slice(1))


def lay_out(array: Array, layout: str, padding: int) -> tuple[Array, View | None]:
    """A buffer, and the view of it that equals `array`. There is no view if the layout cannot apply."""
    shape, rank = array.shape, array.ndim
    if layout in ("transposed", "permuted"):
        if rank < 2:
            return array, None
        stored = tuple(reversed(range(rank))) if layout == "transposed" else (*range(1, rank), 0)
        return array.transpose(stored).copy(), View(order=tuple(stored.index(axis) for axis in range(rank)))
    if layout == "expanded":
        buffer = np.array(array[_first_slice(shape)])
        constant = buffer.size < array.size and repeated(array).tobytes() == array.tobytes()
        return (buffer, View(shape=shape)) if constant else (array, None)
    key: tuple[slice | int, ...]
    if not rank:
        room, key = (3,), (1,)
    elif layout == "offset":
        room, key = (shape[0] + 2, *shape[1:]), (_INNER,)
    elif layout == "narrowed":
        room, key = (*shape[:-1], shape[-1] + 2), (*[_ALL] * (rank - 1), _INNER)
    else:  # strided. The odd length keeps rows from merging into one evenly strided run.
        room, key = (*shape[:-1], 2 * shape[-1] + 1), (*[_ALL] * (rank - 1), slice(1, None, 2))
    buffer = np.full(room, padding, array.dtype)
    buffer[key] = array
    return buffer, View(key)
