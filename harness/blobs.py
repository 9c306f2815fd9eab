"""Tensors as dtype, shape and bytes, because NumPy's pickles do not cross versions."""

from typing import NamedTuple

import numpy as np

from .dtypes import DTYPES, Array, Shape, name_of

Blob = tuple[str, Shape, bytes]  # dtype, shape, and the elements in row-major order

_COPIED_BYTES = 2**14


def pack(array: Array) -> Blob:
    return name_of(array.dtype), array.shape, array.tobytes()


def unpack(blob: Blob) -> Array:
    """A read-only array over the blob's bytes."""
    name, shape, data = blob
    return np.ndarray(shape, DTYPES.get(name, name), data)


def holds(blob: Blob, array: Array) -> bool:
    """As `blob == pack(array)`, without a large copy."""
    name, shape, data = blob
    if shape != array.shape or (DTYPES.get(name) is not array.dtype and name != name_of(array.dtype)):
        return False
    if len(data) < _COPIED_BYTES:
        return data == array.tobytes()
    return data.startswith(np.ascontiguousarray(array))


class View(NamedTuple):
    """How a tensor is made from its buffer: by slicing, transposing, expanding or lazily flipping it."""

    key: tuple[slice | int, ...] | None = None
    order: tuple[int, ...] | None = None
    shape: Shape | None = None  # to expand it to, or with a key, to reshape the slice to
    flip: str = ""  # "conjugated" or "negated"

    def of(self, buffer: Array) -> Array:
        if self.key:
            part = buffer[(*self.key, ...)]
            return part.reshape(self.shape) if self.shape else part
        if self.flip:
            return np.asarray(-buffer if self.flip == "negated" else buffer.conj())
        return buffer.transpose(self.order) if self.order else np.broadcast_to(buffer, self.shape or ())

    @property
    def maker(self) -> str:
        """The function of an adapter that makes it, beyond taking a slice."""
        if self.key:
            return "reshape" if self.shape else ""
        return {"conjugated": "conjugate", "negated": "negate"}.get(
            self.flip, "transpose" if self.order else "expand"
        )

    @property
    def arguments(self) -> tuple[tuple[int, ...], ...]:
        """Those of its `maker`, after the tensor."""
        return () if self.flip else (self.order or self.shape or (),)
