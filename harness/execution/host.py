"""The worker side: a host imports one framework, runs nothing on it, and forks the runners that do."""

import faulthandler
import gc
import os
import resource
import shutil
import signal
import socket
import sys
import time
import traceback
import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib import import_module
from multiprocessing.connection import Connection
from multiprocessing.reduction import recv_handle
from pathlib import Path
from typing import Any, NoReturn

from ..pyfile import import_file
from ..query import Scalar
from .adapter import Adapter, Mode
from .channel import Channel
from .description import describe
from .excerpt import Parts, script_parts
from .logbook import Logbook
from .messages import Job
from .program import Writer
from .stage import Stage

_GARBAGE = 20_000  # new objects between collections. Importing and tracing make many, and few are garbage.
_GATHERING = 0.01  # seconds for which a runner may keep answers back, to send them together


@dataclass(frozen=True)
class Origin:
    """Where a host finds its adapter."""

    reference: str  # a file, or `module` or `module:name`
    op_files: tuple[str, ...] = ()


@dataclass(frozen=True)
class Start:
    """Asks for a runner. Its end of a connection follows."""

    mode: str
    settings: Mapping[str, Scalar]
    log: str  # a file for all that it prints
    logbook: str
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
    runners: set[int] = set()  # each leads a process group, which holds all that it starts
    try:
        with suppress(EOFError, OSError):
            _serve(control, origin, runners)
    finally:
        # The pytest process has finished or died. Nothing that was started here may outlive it.
        for runner in runners:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(runner, signal.SIGKILL)
        shutil.rmtree(folder, ignore_errors=True)
        os.killpg(0, signal.SIGKILL)


def _serve(control: Connection, origin: Origin, runners: set[int]) -> None:
    try:
        adapter = _load(origin)
        control.send(describe(adapter))
    except (Exception, SystemExit) as error:
        control.send(_explain(error, origin.reference))
        return
    gc.freeze()  # or each runner's first collection would copy every page that the import filled
    preloaded: set[str] = set()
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
            mode = next(mode for mode in adapter.modes if mode.name == request.mode)
            with suppress(Exception):  # the runner's own import then fails too, and reports it
                if mode.preload and mode.name not in preloaded:
                    preloaded.add(mode.name)
                    mode.preload()
                    gc.freeze()
            with socket.socket(fileno=recv_handle(control)) as connection:
                if not request.fork:
                    _run(adapter, mode, request, connection)
                if not (runner := os.fork()):
                    control.close()
                    os.setpgid(0, 0)
                    _run(adapter, mode, request, connection)
                runners.add(runner)


def _load(origin: Origin) -> Adapter:
    if os.path.isabs(origin.reference):
        module, name = import_file(Path(origin.reference)), ""
    else:
        module_name, _, name = origin.reference.partition(":")
        module = import_module(module_name)
    adapter = getattr(module, name or "ADAPTER", None)
    if not isinstance(adapter, Adapter):
        raise TypeError(f"it must define {name or 'ADAPTER'} = opconform.Adapter(...)")
    for path in origin.op_files:
        added = getattr(import_file(Path(path)), "BINDINGS", {}).get(adapter.name, ())
        adapter = replace(adapter, bindings=(*adapter.bindings, *added))
    return adapter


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


def _run(adapter: Adapter, mode: Mode, start: Start, connection: socket.socket) -> NoReturn:
    """Be a runner: answer each list of jobs, in one message or several."""
    try:
        channel = Channel(connection)
        channel.send(os.getpid())
        log = os.open(start.log, os.O_WRONLY | os.O_APPEND)
        os.dup2(log, 1)
        os.dup2(log, 2)
        faulthandler.disable()
        warnings.simplefilter("ignore")
        logbook = Logbook(start.logbook)
        try:
            stage = Stage(adapter, mode, start.settings, logbook.status)
        except Exception as error:
            channel.send(f"{type(error).__name__}: {error}")
            raise
        channel.send(None)
        while True:
            _answer(channel, logbook, stage, *channel.receive())
    except SystemExit as leaving:
        os._exit(leaving.code if isinstance(leaving.code, int) else 1)
    except EOFError:
        os._exit(0)
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
    os._exit(1)


def _answer(
    channel: Channel, logbook: Logbook, stage: Stage, jobs: list[tuple[Any, ...]], hurry: bool
) -> None:
    answers, due = [], time.monotonic() + _GATHERING
    for answer in stage.perform(list(map(Job._make, jobs)), hurry):
        answers.append(answer)
        if not (hurry and time.monotonic() < due and logbook.keep(answer)):
            logbook.clear()
            channel.send(answers)
            answers, due = [], time.monotonic() + _GATHERING
    if answers:
        logbook.clear()
        channel.send(answers)
