"""Inside a runner: compiles the program of a task, or finds it compiled, and runs it."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from mmap import mmap
from pathlib import Path
from typing import Any

from ..dtypes import Array
from ..pyfile import import_file
from ..query import Scalar
from .adapter import Adapter, Mode
from .blame import Halt, failure_of
from .converter import Converter, Fields, Held
from .messages import PHASES, Call, Inferred, Job, Node, Observation, Stop, Task, compile_key
from .writer import PROGRAM, Writer

_KEPT_COMPILED = 512
_KEPT_FUNCTIONS = 8192
_HELD_TASKS = 1024  # whose tensors are kept at once, to be read again
_CONVERT, _COMPILE, _CALL, _READ_BACK = range(len(PHASES))


@dataclass(slots=True)
class _Program:
    compiled: Any
    bounds: list[int]  # where each job's outputs begin, and where the last end
    inferred: Sequence[Inferred | None] = ()
    graph: tuple[Node, ...] | None = None


class Programs:
    """The first byte of `phase` always holds the number of the phase that it is in."""

    def __init__(self, adapter: Adapter, mode: Mode, settings: Mapping[str, Scalar], phase: mmap) -> None:
        self._adapter, self._mode, self._phase = adapter, mode, phase
        self._writer = writer = Writer(adapter, mode, settings)
        self._converter = Converter(writer)
        self._run, self._infer, self._lowered = (
            writer.bound(function) if function else None for function in (mode.run, mode.infer, mode.lowered)
        )
        self._programs: dict[object, _Program] = {}
        self._last_shared: object = None
        self._held: dict[object, tuple[int, Held, _Program]] = {}
        if mode.setup:
            writer.bound(mode.setup)()

    def perform(self, position: int, task: Task, arrays: list[list[Array]]) -> list[Fields]:
        """The fields of an `Observation` for each job, given the arrays of each."""
        mode, converter, phase = self._mode, self._converter, self._phase
        key = self._key(task)
        try:
            phase[0] = _CONVERT
            loaded, tensors = [], []
            for at, job in enumerate(task):
                loaded.append(own := converter.load(job, arrays[at]))
                tensors += own[1]
            program = self._programs.get(key) or self._build(key, task, tensors)
            phase[0] = _CALL
            outputs = self._run(program.compiled, tensors) if self._run else program.compiled(*tensors)
            phase[0] = _READ_BACK
            if len(outputs) != (bounds := program.bounds)[-1]:
                raise Halt(Stop.MISCALLED, f"the program gave {len(outputs)} outputs, not {bounds[-1]}")
            if not program.inferred or mode.reuse == "ranks":
                program.inferred = self._infer(program.compiled) if self._infer else [None] * len(outputs)
                program.graph = tuple(self._lowered(program.compiled)) if self._lowered else None
            answers, held = list[Fields](), Held()
            for at, job in enumerate(task):
                fields = converter.observe(job, loaded[at], outputs[bounds[at] : bounds[at + 1]], held)
                answers.append((*fields, program.inferred[bounds[at]], program.graph, None))
        except Exception as error:
            if mode.compile:  # a compiled program that has failed may stay broken
                self._programs.pop(key, None)
            return self.failed(error, task)
        if len(self._held) < _HELD_TASKS:
            # A compiled program may own the memory of its results, and use it again in its next run.
            self._held[id(program) if mode.compile else position] = position, held, program
        return answers

    def failed(self, error: Exception, task: Task) -> list[Fields]:
        failure = failure_of(error, PHASES[self._phase[0]], task[0], self._adapter, self._mode)
        return [tuple(Observation(failure=failure))] * len(task)

    def overwritten(self, last: int, keep: bool) -> list[int]:
        """The positions of the tasks whose tensors have changed since their own call.

        It lets go of all, but for the `last` if it is to `keep` that. In the next batch, that one is at -1.
        """
        self._phase[0] = _READ_BACK
        held, self._held = self._held, {}
        changed = [position for position, tensors, _ in held.values() if not self._converter.intact(tensors)]
        if keep and last in held and not self._mode.compile and last not in changed:
            self._held[-1] = -1, *held[last][1:]
        return changed

    def _key(self, task: Task) -> object:
        if not self._mode.compile and len(task) == 1:
            return task[0].call
        key = tuple([compile_key(job, self._mode.reuse) for job in task])
        if len(task) > 1 and key != self._last_shared:  # a graph is large, and its runs come in a row
            self._programs.pop(self._last_shared, None)
            self._last_shared = key
        return key

    def _build(self, key: object, task: Sequence[Job], tensors: list[Any]) -> _Program:
        calls = [job.call for job in task]
        bounds = list(accumulate(map(self._writer.output_count, calls), initial=0))
        program = _Program(self._compile(calls, tensors), bounds)
        if self._mode.reuse != "never":
            self._programs[key] = program
            if len(self._programs) > (_KEPT_COMPILED if self._mode.compile else _KEPT_FUNCTIONS):
                del self._programs[next(iter(self._programs))]
        return program

    def _compile(self, calls: Sequence[Call], tensors: list[Any]) -> Any:
        source = self._writer.module(calls)
        if not self._mode.compile:
            # Some frameworks cannot differentiate a function that belongs to no module.
            names: dict[str, Any] = {"__name__": PROGRAM, **self._writer.names}
            exec(source, names)
            return names[PROGRAM]
        self._phase[0] = _COMPILE
        # Compilers read source from its file, and key their caches on the function and its module.
        with tempfile.NamedTemporaryFile("w", suffix=".py", dir=".", delete=False) as file:
            file.write(source)
        module = import_file(Path(file.name).resolve(), **self._writer.names)
        return self._writer.bound(self._mode.compile)(getattr(module, PROGRAM), tensors)
