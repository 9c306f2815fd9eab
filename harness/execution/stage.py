"""Inside a worker: runs jobs on the framework, and records what happened to every tensor."""

import inspect
import re
import tempfile
import traceback
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from ..dtypes import Shape, name_of
from ..pyfile import import_file
from ..query import Scalar
from .adapter import Adapter, Function, Mode
from .messages import (
    PHASES,
    Blob,
    Call,
    Failure,
    Inferred,
    Job,
    Node,
    Observation,
    Phase,
    Stop,
    View,
    holds,
    pack,
    unpack,
)
from .program import PROGRAM, Writer

Fields = tuple[Any, ...]  # of an `Observation`, as a named tuple is slow to make and to pickle
_Loaded = tuple[list[Any], list[Any]]  # a job's buffers and its tensors, as the framework has them

_LOADED_AHEAD, _SMALL_BYTES = 32, 2**13
_KEPT_COMPILED = 512
_KEPT_FUNCTIONS = 8192
_ARRAYS = (np.ndarray, np.generic)
_COPIED = "the framework copies where this layout needs a view"
_CONVERT, _COMPILE, _CALL, _READ_BACK = range(len(PHASES))
_BAD_SIGNATURE = re.compile(
    r"unexpected keyword argument|missing \d+ required|takes .* positional arguments? but"
    r"|multiple values for argument|received an invalid combination of arguments"
)


class _Halt(Exception):
    def __init__(self, stop: Stop, message: str) -> None:
        super().__init__(message)
        self.stop = stop


@dataclass(slots=True)
class _Program:
    compiled: Any
    bounds: list[int]  # where each cell's outputs begin, and where the last end
    inferred: Sequence[Inferred | None] = ()
    graph: tuple[Node, ...] | None = None


@lru_cache(maxsize=1024)
def _strides(view: View, shape: Shape) -> tuple[int | None, ...] | None:
    """Those of the view, in elements, with None where any will do. An empty view has none."""
    array = view.of(np.empty(shape, np.uint8))
    steps = zip(array.shape, array.strides, strict=True)
    return tuple(step if length > 1 else None for length, step in steps) if array.size else None


class Stage:
    """`status` is where it keeps the numbers of a STATUS, for a watcher to read."""

    def __init__(
        self, adapter: Adapter, mode: Mode, settings: Mapping[str, Scalar], status: memoryview
    ) -> None:
        self.adapter, self.mode, self.writer = adapter, mode, Writer(adapter, mode, settings)
        self.status = status
        self.to_tensor = self._bound(mode.to_tensor or adapter.to_tensor)
        self.to_array = self._bound(mode.to_array or adapter.to_array)
        self.run, self.infer, self.lowered = (
            self._bound(function) if function else None for function in (mode.run, mode.infer, mode.lowered)
        )
        self.programs: dict[object, _Program] = {}
        self._last_shared: object = None
        if mode.setup:
            self._bound(mode.setup)()

    def perform(self, jobs: Sequence[Job], hurry: bool = False) -> Iterator[tuple[int, Fields]]:
        """Each job's position and observation. Jobs that `share` come first, and then the rest in order.

        In a `hurry`, small inputs are converted some jobs ahead, while the processor has that code cached.
        """
        alone = {at for at, job in enumerate(jobs) if not job.shares}
        alike: dict[object, list[int]] = defaultdict(list)
        for at, job in enumerate(jobs):
            if job.shares:
                alike[self._signature(job)].append(at)
        groups = sorted(alike.values(), key=len)
        for start in range(0, len(groups), self.mode.batch):
            yield from self._share(jobs, groups[start : start + self.mode.batch], alone)
        order, step = sorted(alone), _LOADED_AHEAD if hurry and not self.mode.compile else 1
        for start in range(0, len(order), step):
            run = order[start : start + step]
            loaded = self._load_small(jobs, run) if step > 1 else {}
            for at in run:
                self.status[1] = at
                yield at, self._alone(jobs[at], loaded.pop(at, None))
        self.status[1] = 0

    def _load_small(self, jobs: Sequence[Job], positions: list[int]) -> dict[int, _Loaded]:
        loaded, status = {}, self.status
        status[0] = _CONVERT
        with suppress(Exception):  # it is met again in that job's turn
            for at in positions:
                status[1] = at
                for _, _, content in jobs[at].buffers:
                    if len(content) > _SMALL_BYTES:
                        break
                else:
                    loaded[at] = self._load(jobs[at])
        return loaded

    def _share(
        self, jobs: Sequence[Job], groups: list[list[int]], alone: set[int]
    ) -> Iterator[tuple[int, Fields]]:
        """Compile one graph with a cell of each signature, and run it until every cell has had its turn."""
        done, key = 0, tuple(self._signature(jobs[group[0]]) for group in groups)
        if key != self._last_shared:  # a graph is large, and only the next chunk is likely to repeat it
            self.programs.pop(self._last_shared, None)
            self._last_shared = key
        try:
            while len(groups) > 1 and done < max(map(len, groups)):
                turn = [jobs[group[min(done, len(group) - 1)]] for group in groups]
                observations = self._together(turn, key)
                yield from ((g[done], o) for g, o in zip(groups, observations, strict=True) if done < len(g))
                done += 1
        except Exception:
            self._discard(key)
            # Most refusals come while tracing, which is cheap, so halving finds them for less than it
            # would cost to compile every cell alone.
            if not done and len(groups) > 4:
                yield from self._share(jobs, groups[: len(groups) // 2], alone)
                yield from self._share(jobs, groups[len(groups) // 2 :], alone)
                return
        alone.update(at for group in groups for at in group[done:])

    def _bound(self, function: Function) -> Function:
        settings = self.writer.settings_for(function)
        return partial(function, **settings) if settings else function

    def _signature(self, job: Job) -> object:
        """Jobs with the same one can run the same compiled program."""
        if not self.mode.compile:
            return job.call
        if self.mode.reuse == "ranks":
            return job.call, job.views, tuple((dtype, len(shape)) for dtype, shape, _ in job.buffers)
        if self.mode.reuse == "shapes":
            return job.call, job.views, tuple(blob[:2] for blob in job.buffers)
        return id(job)

    def _alone(self, job: Job, loaded: _Loaded | None) -> Fields:
        key = self._signature(job)
        try:
            self.status[0] = _CONVERT
            buffers, tensors = loaded or self._load(job)
            program, outputs = self._execute((job,), key, tensors)
            return self._observe(job, buffers, tensors, outputs, program, 0)
        except Exception as error:
            self._discard(key)
            return tuple(Observation(failure=self._failure(error, job)))

    def _together(self, jobs: Sequence[Job], key: object) -> list[Fields]:
        self.status[0] = _CONVERT
        loaded = list(map(self._load, jobs))
        program, outputs = self._execute(jobs, key, [tensor for _, own in loaded for tensor in own])
        return [
            self._observe(job, *own, outputs[start:end], program, start)
            for job, own, (start, end) in zip(jobs, loaded, pairwise(program.bounds), strict=True)
        ]

    def _execute(self, jobs: Sequence[Job], key: object, tensors: list[Any]) -> tuple[_Program, Any]:
        status = self.status
        if not (program := self.programs.get(key)):
            calls = [job.call for job in jobs]
            bounds = list(accumulate(map(self.writer.output_count, calls), initial=0))
            program = _Program(self._compile(calls, tensors), bounds)
            self._keep(key, program)
        status[0] = _CALL
        outputs = self.run(program.compiled, tensors) if self.run else program.compiled(*tensors)
        status[0] = _READ_BACK
        if len(outputs) != program.bounds[-1]:
            raise _Halt(Stop.MISCALLED, f"the program gave {len(outputs)} outputs, not {program.bounds[-1]}")
        if not program.inferred or self.mode.reuse == "ranks":
            program.inferred = self.infer(program.compiled) if self.infer else [None] * len(outputs)
            program.graph = tuple(self.lowered(program.compiled)) if self.lowered else None
        return program, outputs

    def _discard(self, key: object) -> None:
        if self.mode.compile:  # a compiled program that has failed may stay broken
            self.programs.pop(key, None)

    def _keep(self, key: object, program: _Program) -> None:
        if self.mode.reuse != "never":
            self.programs[key] = program
            if len(self.programs) > (_KEPT_COMPILED if self.mode.compile else _KEPT_FUNCTIONS):
                del self.programs[next(iter(self.programs))]

    def _compile(self, calls: Sequence[Call], tensors: list[Any]) -> Any:
        source = self.writer.module(calls)
        if not self.mode.compile:
            # Some frameworks cannot differentiate a function that belongs to no module.
            names: dict[str, Any] = {"__name__": PROGRAM, **self.writer.functions}
            exec(source, names)
            return names[PROGRAM]
        self.status[0] = _COMPILE
        # Compilers read source from its file, and key their caches on the function and its module.
        with tempfile.NamedTemporaryFile("w", suffix=".py", dir=".", delete=False) as file:
            file.write(source)
        module = import_file(Path(file.name).resolve(), **self.writer.functions)
        return self._bound(self.mode.compile)(getattr(module, PROGRAM), tensors)

    def _load(self, job: Job) -> _Loaded:
        call, blobs, views, _ = job
        to_tensor = self.to_tensor
        buffers = [to_tensor(unpack(blob).copy()) for blob in blobs]
        if call.written:  # afterwards, a loss in conversion could not be told from the write
            at = views[call.tensors.index(call.written)][0]
            self._check_conversion(buffers[at], blobs[at])
        return buffers, [
            self._view(buffers[at], blobs[at], view) if view else buffers[at] for at, view in views
        ]

    def _check_conversion(self, tensor: Any, blob: Blob) -> None:
        if self.mode.computes and holds(blob, self._array(tensor)):
            return
        back = self._read(tensor)
        if self.mode.computes or back[:2] != blob[:2]:
            lost = f"into {back[0]}{list(back[1])}" if back[:2] != blob[:2] else "into other values"
            raise _Halt(Stop.MISCALLED, f"to_tensor and to_array turn {blob[0]}{list(blob[1])} {lost}")

    def _view(self, buffer: Any, blob: Blob, view: View) -> Any:
        adapter = self.adapter
        if view.key:
            tensor = buffer[view.key]
        else:
            make = adapter.transpose if view.order else adapter.expand
            assert make is not None
            tensor = make(buffer, view.order or view.shape)
        if (wanted := _strides(view, blob[1])) is None:
            return tensor
        if adapter.strides:
            for ours, theirs in zip(wanted, adapter.strides(tensor), strict=True):
                if ours is not None and ours != theirs:
                    raise _Halt(Stop.NO_VIEW, _COPIED)
        address = adapter.address
        if address and self.mode.computes and not 0 <= address(tensor) - address(buffer) < len(blob[2]):
            raise _Halt(Stop.NO_VIEW, _COPIED)
        return tensor

    def _array(self, tensor: Any) -> Any:
        array = self.to_array(tensor)
        if not isinstance(array, _ARRAYS):
            raise _Halt(Stop.MISCALLED, f"to_array gave {type(array).__name__}, not a NumPy array")
        return array

    def _read(self, tensor: Any) -> Blob:
        array = self._array(tensor)
        return pack(array) if self.mode.computes else (name_of(array.dtype), array.shape, b"")

    def _observe(
        self, job: Job, buffers: list[Any], tensors: list[Any], outputs: Any, program: _Program, start: int
    ) -> Fields:
        """`outputs` are the job's own, which begin at `start` among the program's."""
        call, blobs, views, _ = job
        mode, read = self.mode, self._read
        if outputs[0] is None:
            raise _Halt(Stop.MISCALLED, "the binding returned nothing")
        results = [None if output is None else read(output) for output in outputs]
        target = results.pop() if mode.functionalized and self.writer.returned(call) else None
        rest = program.inferred[start], program.graph, len(program.bounds) > 2, None
        if not mode.computes:
            return (tuple(results), (), None, None, None, *rest)
        written = call.tensors.index(call.written) if call.written else None
        result, changed = results[0], []
        assert result
        for at, blob in enumerate(blobs):
            if not holds(blob, after := self._array(buffers[at])):
                if written is None or at != views[written][0]:  # that one was checked before the call
                    self._check_conversion(self.to_tensor(unpack(blob).copy()), blob)
                changed.append((at, result if holds(result, after) else pack(after)))
        lives_in = is_target = None
        address = self.adapter.address
        if address and not (call.derivative or mode.functionalized) and result[2]:
            first = address(outputs[0])
            for at, blob in enumerate(blobs):
                if blob[2] and 0 <= first - address(buffers[at]) < len(blob[2]):
                    lives_in = at
            if written is not None:
                is_target = (
                    lives_in == views[written][0] if call.traced else first == address(tensors[written])
                )
        return (tuple(results), tuple(changed), lives_in, is_target, target, *rest)

    def _own_files(self, binding: CodeType) -> set[str]:
        """Those that the adapter is written in, as against its framework."""
        functions = (*vars(self.adapter).values(), *vars(self.mode).values())
        own = (f for f in functions if inspect.isfunction(f) and f.__module__.startswith("opconform"))
        return {binding.co_filename, *(function.__code__.co_filename for function in own)}

    def _failure(self, error: Exception, job: Job) -> Failure:
        phase = PHASES[self.status[0]]
        if isinstance(error, _Halt):
            return Failure(error.stop, phase, str(error))
        message = f"{type(error).__name__}: {error}".strip()[:4000]
        at_fault = phase is Phase.CONVERT or self._miscalled(error, message, job)
        return Failure(Stop.MISCALLED if at_fault else Stop.RAISED, phase, message)

    def _miscalled(self, error: Exception, message: str, job: Job) -> bool:
        if not isinstance(error, (NameError, AttributeError, ImportError, TypeError)):
            return False
        frames = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
        binding = self.adapter.bindings[job.call.binding].function.__code__
        if isinstance(error, TypeError):
            return binding in frames[-2:] and bool(_BAD_SIGNATURE.search(message))
        # Many modules refuse an unknown name from a `__getattr__` of their own.
        last = next(frame for frame in reversed(frames) if frame.co_name != "__getattr__")
        return last.co_filename in self._own_files(binding)
