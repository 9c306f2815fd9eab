"""What travels to a worker and back. It holds no array, because NumPy's pickles do not cross versions."""

from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np

from ..dtypes import DTYPES, Array, Shape, name_of
from ..oracle.plan import Derivative

Blob = tuple[str, Shape, bytes]  # dtype, shape, and the elements in row-major order
Inferred = tuple[str | None, tuple[int | None, ...] | None]  # dtype and shape, with None where unknown
Node = tuple[str, tuple[Any, ...], Any]  # an op in a converted graph: its type, input shapes, output shape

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
    if shape != array.shape or name != name_of(array.dtype):
        return False
    if len(data) < _COPIED_BYTES:
        return data == array.tobytes()
    return data.startswith(np.ascontiguousarray(array))  # type: ignore[arg-type]


class View(NamedTuple):
    """How a tensor is made from its buffer: by slicing, transposing or expanding it."""

    key: tuple[slice | int, ...] | None = None
    order: tuple[int, ...] | None = None
    shape: Shape | None = None

    def of(self, buffer: Array) -> Array:
        if self.key:
            return buffer[(*self.key, ...)]
        return buffer.transpose(self.order) if self.order else np.broadcast_to(buffer, self.shape or ())

    def __hash__(self) -> int:  # slices are hashable only from Python 3.12
        return hash((len(self.key or ()), self.order, self.shape))


class Call(NamedTuple):
    """All that the source of a cell's program depends on."""

    binding: int
    tensors: tuple[str, ...]  # the program's parameters
    arguments: tuple[tuple[str, str], ...]  # the source text for each parameter that a binding may have
    written: str | None = None
    derivative: Derivative | None = None
    wrt: tuple[str, ...] = ()
    traced: tuple[tuple[str, View], ...] = ()  # views that the program makes of its parameters


class Job(NamedTuple):
    call: Call
    buffers: tuple[Blob, ...]
    views: tuple[tuple[int, View | None], ...]  # for each tensor: its buffer, and its view of that
    shares: bool = False  # it may be compiled into one graph with others


class Phase(StrEnum):
    CONVERT = "convert"
    COMPILE = "compile"
    CALL = "call"
    READ_BACK = "read back"


PHASES = tuple(Phase)


class Stop(StrEnum):
    """Why a job has no outputs."""

    RAISED = "raised"
    MISCALLED = "miscalled"  # the adapter called its framework wrongly, or a conversion lost data
    NO_VIEW = "no view"  # the framework copies where the layout needs a view
    CRASH = "crash"
    TIMEOUT = "timeout"


class Failure(NamedTuple):
    stop: Stop
    phase: Phase
    message: str


class Observation(NamedTuple):
    outputs: tuple[Blob | None, ...] = ()  # the result, then derivatives, of which None means zero
    changed: tuple[tuple[int, Blob], ...] = ()  # the buffers that the call changed, as it left them
    lives_in: int | None = None  # the buffer that holds the result
    is_target: bool | None = None  # the result is the tensor that was written; None if that cannot be told
    target: Blob | None = None  # from a mode whose programs return the tensor that they wrote
    inferred: Inferred | None = None
    graph: tuple[Node, ...] | None = None
    shared: bool = False  # it was compiled into one graph with others
    failure: Failure | None = None
