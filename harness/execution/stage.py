"""Inside a worker: compiles and runs the programs of jobs, alone or in shared graphs."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

from ..pyfile import import_file
from ..query import Scalar
from .adapter import Adapter, Mode
from .blame import Halt, failure_of
from .converter import Converter, Fields, Loaded
from .messages import (
    PHASES,
    Call,
    Inferred,
    Job,
    Node,
    Observation,
    Stop,
)
from .program import PROGRAM, Writer

_LOADED_AHEAD, _SMALL_BYTES = 32, 2**13
_KEPT_COMPILED = 512
_KEPT_FUNCTIONS = 8192
_CONVERT, _COMPILE, _CALL, _READ_BACK = range(len(PHASES))


@dataclass(slots=True)
class _Program:
    compiled: Any
    bounds: list[int]  # where each cell's outputs begin, and where the last end
    inferred: Sequence[Inferred | None] = ()
    graph: tuple[Node, ...] | None = None

    def about(self, output: int) -> Fields:
        """The trailing fields of an `Observation`."""
        return self.inferred[output], self.graph, len(self.bounds) > 2, None


class Stage:
    """`status` is that of a `Logbook`, for a watcher to read."""

    def __init__(
        self, adapter: Adapter, mode: Mode, settings: Mapping[str, Scalar], status: memoryview
    ) -> None:
        self.adapter, self.mode, self.writer = adapter, mode, Writer(adapter, mode, settings)
        self.status = status
        self.converter = Converter(self.writer)
        self.run, self.infer, self.lowered = (
            self.writer.bound(function) if function else None
            for function in (mode.run, mode.infer, mode.lowered)
        )
        self.programs: dict[object, _Program] = {}
        self._last_shared: object = None
        if mode.setup:
            self.writer.bound(mode.setup)()

    def perform(self, jobs: Sequence[Job], hurry: bool) -> Iterator[tuple[int, Fields]]:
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
        order, step = sorted(alone), _LOADED_AHEAD if hurry else 1
        for start in range(0, len(order), step):
            run = order[start : start + step]
            loaded = self._load_small(jobs, run) if step > 1 else {}
            for at in run:
                self.status[1] = at
                yield at, self._alone(jobs[at], loaded.pop(at, None))
        self.status[1] = 0

    def _load_small(self, jobs: Sequence[Job], positions: list[int]) -> dict[int, Loaded]:
        loaded, status = {}, self.status
        status[0] = _CONVERT
        with suppress(Exception):  # it is met again in that job's turn
            for at in positions:
                status[1] = at
                for _, _, content in jobs[at].buffers:
                    if len(content) > _SMALL_BYTES:
                        break
                else:
                    loaded[at] = self.converter.load(jobs[at])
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

    def _signature(self, job: Job) -> object:
        """Jobs with the same one can run the same compiled program."""
        if not self.mode.compile:
            return job.call
        if self.mode.reuse == "ranks":
            return job.call, job.views, tuple((dtype, len(shape)) for dtype, shape, _ in job.buffers)
        if self.mode.reuse == "shapes":
            return job.call, job.views, tuple(blob[:2] for blob in job.buffers)
        return id(job)

    def _alone(self, job: Job, loaded: Loaded | None) -> Fields:
        key = self._signature(job)
        try:
            self.status[0] = _CONVERT
            loaded = loaded or self.converter.load(job)
            program, outputs = self._execute((job,), key, loaded[1])
            return self.converter.observe(job, loaded, outputs) + program.about(0)
        except Exception as error:
            self._discard(key)
            failure = failure_of(error, PHASES[self.status[0]], job, self.adapter, self.mode)
            return tuple(Observation(failure=failure))

    def _together(self, jobs: Sequence[Job], key: object) -> list[Fields]:
        self.status[0] = _CONVERT
        loaded = list(map(self.converter.load, jobs))
        program, outputs = self._execute(jobs, key, [tensor for _, own in loaded for tensor in own])
        return [
            self.converter.observe(job, own, outputs[start:end]) + program.about(start)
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
            raise Halt(Stop.MISCALLED, f"the program gave {len(outputs)} outputs, not {program.bounds[-1]}")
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
        return self.writer.bound(self.mode.compile)(getattr(module, PROGRAM), tensors)
