"""Inside a worker: runs jobs on the framework, and records what happened to every tensor."""

import inspect
import re
import tempfile
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from ..dtypes import name_of
from ..pyfile import import_file
from ..query import Scalar
from .adapter import Adapter, Function, Mode
from .messages import Blob, Call, Failure, Job, Observation, Phase, Stop, View, pack, unpack
from .program import PROGRAM, Writer

_KEPT_PROGRAMS = 512
_BAD_SIGNATURE = re.compile(
    r"unexpected keyword argument|missing \d+ required|takes .* positional arguments? but"
    r"|multiple values for argument|received an invalid combination of arguments"
)


class _Halt(Exception):
    def __init__(self, stop: Stop, message: str) -> None:
        super().__init__(message)
        self.stop = stop


@dataclass(slots=True)
class _Loaded:
    job: Job
    buffers: list[Any]
    tensors: list[Any]


class Stage:
    def __init__(
        self, adapter: Adapter, mode: Mode, settings: Mapping[str, Scalar], enter: Callable[[Phase], None]
    ) -> None:
        self.adapter, self.mode, self.writer = adapter, mode, Writer(adapter, mode, settings)
        self.announce, self.phase = enter, Phase.CONVERT
        self.to_tensor = self._bound(mode.to_tensor or adapter.to_tensor)
        self.to_array = self._bound(mode.to_array or adapter.to_array)
        self.run_compiled: Function = (
            self._bound(mode.run) if mode.run else lambda compiled, tensors: compiled(*tensors)
        )
        self.programs: dict[object, Any] = {}
        if mode.setup:
            self._bound(mode.setup)()

    def perform(self, jobs: Sequence[Job]) -> Iterator[tuple[int, Observation]]:
        """Each job's position and observation. Jobs that `share` come first, and then the rest in order."""
        alone = {at for at, job in enumerate(jobs) if not job.shares}
        alike: dict[object, list[int]] = defaultdict(list)
        for at, job in enumerate(jobs):
            if job.shares:
                alike[self._signature(job)].append(at)
        groups = sorted(alike.values(), key=len)
        for start in range(0, len(groups), self.mode.batch):
            yield from self._share(jobs, groups[start : start + self.mode.batch], alone)
        for at in sorted(alone):
            try:
                yield at, self._execute([jobs[at]])[0]
            except Exception as error:
                yield at, Observation(failure=self._failure(error, jobs[at]))

    def _share(
        self, jobs: Sequence[Job], groups: list[list[int]], alone: set[int]
    ) -> Iterator[tuple[int, Observation]]:
        """Compile one graph with a cell of each signature, and run it until every cell has had its turn."""
        done = 0
        try:
            while len(groups) > 1 and done < max(map(len, groups)):
                observations = self._execute([jobs[group[min(done, len(group) - 1)]] for group in groups])
                yield from ((g[done], o) for g, o in zip(groups, observations, strict=True) if done < len(g))
                done += 1
        except Exception:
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

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.announce(phase)

    def _signature(self, job: Job) -> object:
        """Jobs with the same one can run the same compiled program."""
        if not self.mode.compile:
            return job.call
        if self.mode.reuse == "ranks":
            return job.call, job.views, tuple((dtype, len(shape)) for dtype, shape, _ in job.buffers)
        if self.mode.reuse == "shapes":
            return job.call, job.views, tuple(blob[:2] for blob in job.buffers)
        return id(job)

    def _execute(self, jobs: Sequence[Job]) -> list[Observation]:
        self._enter(Phase.CONVERT)
        loaded = [self._load(job) for job in jobs]
        tensors = [tensor for one in loaded for tensor in one.tensors]
        key = tuple(map(self._signature, jobs))
        # Taken out while in use, so that a program that has failed is not used again: it may stay broken.
        program = self.programs.pop(key, None)
        if program is None:
            program = self._compile([job.call for job in jobs], tensors)
        self._enter(Phase.CALL)
        outputs = self.run_compiled(program, tensors)
        self._enter(Phase.READ_BACK)
        counts = [self.writer.output_count(job.call) for job in jobs]
        if len(outputs) != sum(counts):
            raise _Halt(Stop.MISCALLED, f"the program gave {len(outputs)} outputs, not {sum(counts)}")
        inferred = self._bound(self.mode.infer)(program) if self.mode.infer else [None] * len(outputs)
        graph = tuple(self._bound(self.mode.lowered)(program)) if self.mode.lowered else None
        observations, start = [], 0
        for one, count in zip(loaded, counts, strict=True):
            observed = self._observe(one, outputs[start : start + count])
            observations.append(Observation(*observed, inferred[start], graph, len(jobs) > 1))
            start += count
        if self.mode.reuse != "never":
            self.programs[key] = program
            if len(self.programs) > _KEPT_PROGRAMS:
                del self.programs[next(iter(self.programs))]
        return observations

    def _compile(self, calls: Sequence[Call], tensors: list[Any]) -> Any:
        source = self.writer.module(calls)
        if not self.mode.compile:
            # Some frameworks cannot differentiate a function that belongs to no module.
            names: dict[str, Any] = {"__name__": PROGRAM, **self.writer.functions}
            exec(source, names)
            return names[PROGRAM]
        self._enter(Phase.COMPILE)
        # Compilers read source from its file, and key their caches on the function and its module.
        with tempfile.NamedTemporaryFile("w", suffix=".py", dir=".", delete=False) as file:
            file.write(source)
        module = import_file(Path(file.name).resolve(), **self.writer.functions)
        return self._bound(self.mode.compile)(getattr(module, PROGRAM), tensors)

    def _load(self, job: Job) -> _Loaded:
        buffers = [self.to_tensor(unpack(blob).copy()) for blob in job.buffers]
        if job.call.written:  # afterwards, a loss in conversion could not be told from the write
            at = job.views[job.call.tensors.index(job.call.written)][0]
            self._check_conversion(buffers[at], job.buffers[at])
        tensors = [
            self._view(buffers[at], job.buffers[at], view) if view else buffers[at] for at, view in job.views
        ]
        return _Loaded(job, buffers, tensors)

    def _check_conversion(self, tensor: Any, blob: Blob) -> None:
        back = self._read(tensor)
        if back[:2] != blob[:2] or (self.mode.computes and back != blob):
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
        wanted = view.of(unpack(blob))
        if not wanted.size:
            return tensor
        if adapter.strides:
            strides = zip(wanted.shape, wanted.strides, adapter.strides(tensor), strict=True)
            if any(length > 1 and theirs * wanted.itemsize != ours for length, ours, theirs in strides):
                raise _Halt(Stop.NO_VIEW, "the framework copies where this layout needs a view")
        if adapter.address and self.mode.computes and not self._inside(tensor, buffer, blob):
            raise _Halt(Stop.NO_VIEW, "the framework copies where this layout needs a view")
        return tensor

    def _inside(self, tensor: Any, buffer: Any, blob: Blob) -> bool:
        assert self.adapter.address
        return bool(0 <= self.adapter.address(tensor) - self.adapter.address(buffer) < len(blob[2]))

    def _read(self, tensor: Any) -> Blob:
        array = self.to_array(tensor)
        if not isinstance(array, np.ndarray | np.generic):
            raise _Halt(Stop.MISCALLED, f"to_array gave {type(array).__name__}, not a NumPy array")
        return pack(array) if self.mode.computes else (name_of(array.dtype), array.shape, b"")  # type: ignore[arg-type]

    def _observe(self, loaded: _Loaded, outputs: Sequence[Any]) -> tuple[Any, Any, Any, Any, Any]:
        """The leading fields of an `Observation`."""
        job, result = loaded.job, outputs[0]
        if result is None:
            raise _Halt(Stop.MISCALLED, "the binding returned nothing")
        blobs = [None if output is None else self._read(output) for output in outputs]
        target = blobs.pop() if self.writer.returned(job.call) else None
        if not self.mode.computes:
            return tuple(blobs), (), None, None, None
        changed = []
        for at, blob in enumerate(job.buffers):
            if (after := self._read(loaded.buffers[at])) != blob:
                self._check_conversion(self.to_tensor(unpack(blob).copy()), blob)
                changed.append((at, after))
        lives_in = is_target = None
        address = self.adapter.address
        if address and not (job.call.derivative or self.mode.functionalized) and blobs[0] and blobs[0][2]:
            start = address(result)
            for at, blob in enumerate(job.buffers):
                if blob[2] and 0 <= start - address(loaded.buffers[at]) < len(blob[2]):
                    lives_in = at
            if job.call.written:
                at = job.call.tensors.index(job.call.written)
                is_target = (
                    lives_in == job.views[at][0] if job.call.traced else start == address(loaded.tensors[at])
                )
        return tuple(blobs), tuple(changed), lives_in, is_target, target

    def _own_files(self, binding: CodeType) -> set[str]:
        """Those that the adapter is written in, as against its framework."""
        functions = (*vars(self.adapter).values(), *vars(self.mode).values())
        own = (f for f in functions if inspect.isfunction(f) and f.__module__.startswith("opconform"))
        return {binding.co_filename, *(function.__code__.co_filename for function in own)}

    def _failure(self, error: Exception, job: Job) -> Failure:
        if isinstance(error, _Halt):
            return Failure(error.stop, self.phase, str(error))
        message = f"{type(error).__name__}: {error}".strip()[:4000]
        frames = [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]
        binding = self.adapter.bindings[job.call.binding].function.__code__
        # Many modules refuse an unknown name from a `__getattr__` of their own.
        last = next(frame for frame in reversed(frames) if frame.co_name != "__getattr__")
        misspelled = isinstance(
            error, NameError | AttributeError | ImportError
        ) and last.co_filename in self._own_files(binding)
        miscalled = isinstance(error, TypeError) and binding in frames[-2:] and _BAD_SIGNATURE.search(message)
        at_fault = misspelled or miscalled or self.phase is Phase.CONVERT
        return Failure(Stop.MISCALLED if at_fault else Stop.RAISED, self.phase, message)
