"""A host: the process that imports one adapter, runs nothing on it, and forks the runners that do."""

import ctypes
import gc
import os
import resource
import shutil
import signal
import socket
import sys
import traceback
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType

from ..oracle.op import ops_of
from ..pyfile import import_file
from ..query import Scalar
from .adapter import Adapter
from .description import describe
from .excerpt import Parts, script_parts
from .messages import Job
from .runner import serve
from .writer import Writer

_GARBAGE = 200_000  # new objects between collections. Importing and tracing make many, and few are garbage.
_ADOPT_ORPHANS = 36  # Linux's PR_SET_CHILD_SUBREAPER


@dataclass(frozen=True)
class Origin:
    """Where a host finds its adapter."""

    reference: str  # a file, or `module` or `module:name`
    op_files: tuple[str, ...] = ()
    python_path: tuple[str, ...] = ()  # folders to import from


@dataclass(frozen=True)
class Start:
    """Asks for a runner, and is answered with its process id. Three descriptors follow, for `serve`."""

    mode: str
    settings: Mapping[str, Scalar]
    fork: bool


@dataclass(frozen=True)
class Reap:
    pid: int
    answer: bool  # with its exit code


@dataclass(frozen=True)
class Excerpt:
    """Asks for the adapter's part of a standalone script that runs this job."""

    mode: str
    settings: Mapping[str, Scalar]
    job: Job
    extras: tuple[str, ...]


def main(descriptor: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    gc.set_threshold(_GARBAGE)
    control = Connection(descriptor)
    folder, origin = control.recv()
    os.chdir(folder)  # frameworks drop files where they stand
    if sys.platform == "linux":  # a process that a kernel detaches then stays among the host's descendants
        ctypes.CDLL(None).prctl(_ADOPT_ORPHANS, 1, 0, 0, 0)
    runners: set[int] = set()  # each leads a process group, which holds all that it starts
    try:
        with suppress(EOFError, OSError):
            _serve(control, origin, runners)
    finally:
        # The pytest process has finished or died. Nothing that was started here may outlive it.
        for runner in runners:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(runner, signal.SIGKILL)
        while children := _children():
            for child in children:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
        shutil.rmtree(folder, ignore_errors=True)
        os.killpg(0, signal.SIGKILL)


def _children() -> list[int]:
    """As Linux lists them. A backend's environment need not have psutil."""
    children = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # it has just ended
            if int(stat.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                children.append(int(stat.parent.name))
    return children


def _serve(control: Connection, origin: Origin, runners: set[int]) -> None:
    try:
        adapter, modules = _load(origin)
        control.send(describe(adapter, modules))
    except (Exception, SystemExit) as error:
        control.send(_explain(error, origin.reference))
        return
    gc.freeze()  # or each runner's first collection would copy every page that the import filled
    modes = {mode.name: mode for mode in adapter.modes}
    preloads = {mode.name: mode.preload for mode in adapter.modes}
    while True:
        request = control.recv()
        if isinstance(request, Reap):
            code = os.waitstatus_to_exitcode(os.waitpid(request.pid, 0)[1])
            runners.remove(request.pid)
            if request.answer:
                control.send(code)
        elif isinstance(request, Excerpt):
            control.send(_excerpt(adapter, request))
        else:
            with socket.socket(fileno=os.dup(control.fileno())) as carrier:
                descriptors = socket.recv_fds(carrier, 1, 3)[1]
            try:
                if preload := preloads[request.mode]:
                    preload()
                    preloads[request.mode] = None
                    gc.freeze()
            except Exception as error:
                control.send(_explain(error, origin.reference))
            else:
                if not request.fork:
                    control.send(os.getpid())
                    serve(adapter, modes[request.mode], request.settings, descriptors)
                if not (runner := os.fork()):
                    control.close()
                    os.setpgid(0, 0)
                    serve(adapter, modes[request.mode], request.settings, descriptors)
                runners.add(runner)
                control.send(runner)
            for descriptor in descriptors:
                os.close(descriptor)


def _load(origin: Origin) -> tuple[Adapter, list[ModuleType]]:
    sys.path[:0] = origin.python_path
    if os.path.isabs(origin.reference):
        module, name = import_file(Path(origin.reference)), ""
    else:
        module_name, _, name = origin.reference.partition(":")
        module = import_module(module_name)
    adapter = getattr(module, name or "ADAPTER", None)
    if not isinstance(adapter, Adapter):
        raise TypeError(f"it must define {name or 'ADAPTER'} = opconform.Adapter(...)")
    op_files = [import_file(Path(path)) for path in origin.op_files]
    added = [b for file in op_files for b in getattr(file, "BINDINGS", {}).get(adapter.name, ())]
    own = {op.name for file in op_files for op in ops_of(file)}
    kept = [b for b in adapter.bindings if not (b.op in own and b.is_built_in)]  # those are for another op
    return replace(adapter, bindings=(*kept, *added)), [module, *op_files]


def _excerpt(adapter: Adapter, request: Excerpt) -> Parts | str:
    mode = next(mode for mode in adapter.modes if mode.name == request.mode)
    try:
        return script_parts(Writer(adapter, mode, request.settings), request.job, request.extras)
    except (OSError, TypeError, LookupError, SyntaxError) as error:
        return f"the adapter's source cannot be excerpted: {error}"


def _explain(error: BaseException, reference: str) -> str:
    lines = [
        frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == reference
    ]
    return f"{f'line {lines[-1]}: ' if lines else ''}{type(error).__name__}: {error}"
