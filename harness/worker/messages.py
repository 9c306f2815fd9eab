"""What travels to a runner and back."""

from enum import StrEnum
from typing import Any, NamedTuple

from ..blobs import Blob, View
from ..oracle.plan import Derivative

Inferred = tuple[str | None, tuple[int | None, ...] | None]  # dtype and shape, with None where unknown
Node = tuple[str, tuple[Any, ...], Any]  # an op in a converted graph: its type, input shapes, output shape


class Call(NamedTuple):
    """All that the source of a cell's program depends on."""

    binding: int
    tensors: tuple[str, ...]  # the program's parameters
    arguments: tuple[tuple[str, str], ...]  # the source text for each parameter that a binding may have
    written: str | None = None
    derivative: Derivative | None = None
    wrt: tuple[str, ...] = ()
    traced: tuple[tuple[str, View], ...] = ()  # views that the program makes of its parameters
    results: int = 1  # more than one come from the binding as a sequence
    differentiated: int = 0  # which of them


class Job(NamedTuple):
    call: Call
    buffers: tuple[Blob, ...]
    views: tuple[tuple[int, View | None], ...]  # for each tensor: its buffer, and its view of that


Task = tuple[Job, ...]  # one run of one program: a job, or several that share a graph


def is_small(job: Job) -> bool:
    """If it ends a batch, a runner keeps its tensors through the next, to see whether they are changed."""
    return sum([len(blob[2]) for blob in job.buffers]) < 2**16


def compile_key(job: Job, reuse: str) -> object:
    """Jobs with the same one can run the same compiled program, in a mode with this `Mode.reuse`."""
    if reuse == "ranks":
        return job.call, job.views, tuple([(dtype, len(shape)) for dtype, shape, _ in job.buffers])
    if reuse == "shapes":
        return job.call, job.views, tuple([blob[:2] for blob in job.buffers])
    return id(job)


class Phase(StrEnum):
    CONVERT = "convert"
    COMPILE = "compile"
    CALL = "call"
    READ_BACK = "read back"


PHASES = tuple(Phase)


class Stop(StrEnum):
    """Why a job has no outputs."""

    RAISED = "raised"
    BAD_ARGUMENTS = "bad arguments"  # the framework's function has no signature for what the binding gave it
    MISCALLED = "miscalled"  # the adapter has a slip of another kind, or a conversion lost data
    NO_VIEW = "no view"  # the framework copies where the layout needs a view
    CRASH = "crash"
    TIMEOUT = "timeout"


class Failure(NamedTuple):
    stop: Stop
    phase: Phase
    message: str


class Observation(NamedTuple):
    outputs: tuple[Blob | None, ...] = ()  # the results, or one and then its derivatives, where None is zero
    changed: tuple[tuple[int, Blob], ...] = ()  # the buffers that the call changed, as it left them
    lives_in: int | None = None  # the buffer that holds the result
    is_target: bool | None = None  # the result is the tensor that was written; None if that cannot be told
    target: Blob | None = None  # from a mode whose programs return the tensor that they wrote
    inferred: Inferred | None = None
    graph: tuple[Node, ...] | None = None
    failure: Failure | None = None
