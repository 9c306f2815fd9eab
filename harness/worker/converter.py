"""Inside a worker: gives a job's tensors to the framework, and reads back what happened to each."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ..blobs import Blob, View, holds, pack, unpack
from ..dtypes import Array, Shape, name_of
from .blame import Halt
from .messages import Job, Stop
from .writer import Writer

Fields = tuple[Any, ...]  # of an `Observation`, as a named tuple is slow to make and to pickle
Loaded = tuple[list[Any], list[Any]]  # a job's buffers and its tensors, as the framework has them
Held = list[tuple[Any, Any, Blob]]  # tensors, each with its array and its content when its call had ended

_ARRAYS = (np.ndarray, np.generic)
_COPIED = "the framework copies where this layout needs a view"


@lru_cache(maxsize=1024)
def _strides(view: View, shape: Shape) -> tuple[int | None, ...] | None:
    """Those of the view, in elements, with None where any will do. An empty view has none."""
    array = view.of(np.empty(shape, np.uint8))
    steps = zip(array.shape, array.strides, strict=True)
    return tuple(step if length > 1 else None for length, step in steps) if array.size else None


def arrays_of(job: Job) -> list[Array]:
    return [unpack(blob).copy() for blob in job.buffers]


class Converter:
    def __init__(self, writer: Writer) -> None:
        self._writer, self._adapter, self._mode = writer, writer.adapter, writer.mode
        self._to_tensor = writer.bound(self._mode.to_tensor or self._adapter.to_tensor)
        self._to_array = writer.bound(self._mode.to_array or self._adapter.to_array)
        self._views: bool | None = None  # whether `to_array` gives views, once that is known

    def load(self, job: Job, arrays: list[Array]) -> Loaded:
        """`arrays` are those of `arrays_of`, and become the framework's."""
        call, blobs, views = job
        buffers = list(map(self._to_tensor, arrays))
        if call.written:  # afterwards, a loss in conversion could not be told from the write
            at = views[call.tensors.index(call.written)][0]
            self._check_conversion(buffers[at], blobs[at])
        return buffers, [
            self._view(buffers[at], blobs[at], view) if view else buffers[at] for at, view in views
        ]

    def _check_conversion(self, tensor: Any, blob: Blob) -> None:
        if self._mode.computes and holds(blob, self._array(tensor)):
            return
        back = self._read(tensor)
        if self._mode.computes or back[:2] != blob[:2]:
            lost = f"into {back[0]}{list(back[1])}" if back[:2] != blob[:2] else "into other values"
            raise Halt(Stop.MISCALLED, f"to_tensor and to_array turn {blob[0]}{list(blob[1])} {lost}")

    def _view(self, buffer: Any, blob: Blob, view: View) -> Any:
        adapter = self._adapter
        tensor = buffer[view.key] if view.key else buffer
        if view.maker:
            tensor = getattr(adapter, view.maker)(tensor, *view.arguments)
        if (wanted := _strides(view, blob[1])) is None:
            return tensor
        if adapter.strides:
            for ours, theirs in zip(wanted, adapter.strides(tensor), strict=True):
                if ours is not None and ours != theirs:
                    raise Halt(Stop.NO_VIEW, _COPIED)
        address = adapter.address
        if address and self._mode.computes and not 0 <= address(tensor) - address(buffer) < len(blob[2]):
            raise Halt(Stop.NO_VIEW, _COPIED)
        return tensor

    def _array(self, tensor: Any) -> Any:
        array = self._to_array(tensor)
        if not isinstance(array, _ARRAYS):
            raise Halt(Stop.MISCALLED, f"to_array gave {type(array).__name__}, not a NumPy array")
        return array

    def _read(self, tensor: Any) -> Blob:
        array = self._array(tensor)
        return pack(array) if self._mode.computes else (name_of(array.dtype), array.shape, b"")

    def intact(self, held: Held) -> bool:
        """Reading a tensor again is spared where its array is a view of it."""
        if self._views is None and (tensor := next((t for t, _, blob in held if blob[2]), None)) is not None:
            self._views = np.may_share_memory(*[self._array(tensor) for _ in range(2)])
        if self._views:
            return all(holds(blob, array) for _, array, blob in held)
        return all(holds(blob, self._array(tensor)) for tensor, _, blob in held)

    def observe(self, job: Job, loaded: Loaded, outputs: Sequence[Any], held: Held) -> Fields:
        """The leading fields of an `Observation`. The tensors that it reads are added to `held`."""
        buffers, tensors = loaded
        call, blobs, views = job
        mode, to_array = self._mode, self._array
        count = 1 if call.derivative else call.results
        if outputs[0] is None or outputs[count - 1] is None:
            raise Halt(Stop.MISCALLED, "the binding returned nothing")
        results: list[Blob | None] = []
        for output in outputs:
            if output is not None and mode.computes:
                held.append((output, array := to_array(output), blob := pack(array)))
                results.append(blob)
            else:
                results.append(None if output is None else self._read(output))
        target = results.pop() if mode.functionalized and self._writer.returned(call) else None
        if not mode.computes:
            return tuple(results), (), None, None, None
        written = call.tensors.index(call.written) if call.written else None
        result, changed = results[0], []
        assert result
        for at, blob in enumerate(blobs):
            if not holds(blob, after := to_array(buffers[at])):
                if written is None or at != views[written][0]:  # that one was checked before the call
                    self._check_conversion(self._to_tensor(unpack(blob).copy()), blob)
                changed.append((at, blob := result if holds(result, after) else pack(after)))
            held.append((buffers[at], after, blob))
        lives_in = is_target = None
        address = self._adapter.address
        if address and not (call.derivative or mode.functionalized):
            for position in range(count):
                if not results[position][2]:  # type: ignore[index]
                    continue
                first = address(outputs[position])
                for at, blob in enumerate(blobs):
                    if blob[2] and 0 <= first - address(buffers[at]) < len(blob[2]):
                        lives_in = at
                if written is not None and not position:
                    is_target = (
                        lives_in == views[written][0] if call.traced else first == address(tensors[written])
                    )
        return tuple(results), tuple(changed), lives_in, is_target, target
