"""A runner: the process that takes batches of tasks over a socket, and writes each answer to a file.

An answer is in the file before the next task starts, so a crash loses none, and their count says which task
was running. The file's first byte says in which phase.
"""

import faulthandler
import mmap
import os
import pickle
import sys
import traceback
import warnings
from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO, NoReturn

from ..dtypes import Array
from ..query import Scalar
from .adapter import Adapter, Mode
from .converter import arrays_of
from .messages import Job, Task, is_small
from .programs import Programs

PROTOCOL = 5  # fixed, as the two ends may run different versions of Python
HEAD = 1  # bytes of the file before its answers
_UNPACKED_BYTES = 2**16
_BATCH_BYTES = 2**26  # of inputs: past this a batch ends early, and the rest is sent again


def serve(adapter: Adapter, mode: Mode, settings: Mapping[str, Scalar], descriptors: list[int]) -> NoReturn:
    """Over the socket goes a list when it is set up and when a batch has ended, or else a problem as text."""
    connection, answers, output = descriptors
    try:
        os.dup2(output, 1)
        os.dup2(output, 2)
        faulthandler.disable()
        warnings.simplefilter("ignore")
        with open(connection, "rb", 2**16) as requests, open(answers, "wb", 2**16) as file:
            try:
                programs = Programs(adapter, mode, settings, mmap.mmap(answers, HEAD))
            except Exception as error:
                os.write(connection, pickle.dumps(f"{type(error).__name__}: {error}"[:4000], PROTOCOL))
                raise
            reply: list[int] | str = []
            while True:
                os.write(connection, pickle.dumps(reply, PROTOCOL))
                tasks = pickle.load(requests)
                try:
                    reply = _answer(programs, tasks, file)
                except OSError as error:
                    reply = f"cannot write to the temporary folder: {error.strerror}"
    except SystemExit as leaving:
        os._exit(leaving.code if isinstance(leaving.code, int) else 1)
    except EOFError:
        os._exit(0)
    except BaseException:
        traceback.print_exc()
        sys.stderr.flush()
    finally:
        os._exit(1)


def _answer(programs: Programs, tasks: list[Any], file: BinaryIO) -> list[int]:
    """Returns the positions of the tasks whose tensors a later one has overwritten."""
    runner, overwritten = os.getpid(), []
    file.seek(HEAD)  # the other end has emptied it
    for position, (task, arrays, unpacked) in enumerate(_unpacked(tasks)):
        answer = programs.perform(position, task, arrays)
        if os.getpid() != runner:  # the binding has forked, and its child has returned
            os._exit(0)
        if last := position == len(tasks) - 1 or unpacked > _BATCH_BYTES:
            try:  # before the last answer, so that a crash in this is still some task's
                overwritten = programs.overwritten(position, keep=is_small(task[0]))
            except Exception as error:
                answer = answer if answer[0][-1] else programs.failed(error, task)
        pickle.dump(answer, file, PROTOCOL)
        file.flush()
        if last:
            break
    return overwritten


def _unpacked(tasks: list[Any]) -> Iterator[tuple[Task, list[list[Array]], int]]:
    """Each task with its arrays, and the bytes of all so far.

    Many arrays are made in a row, while the processor has that code cached.
    """
    waiting, size, handed_on = [], 0, 0
    for jobs in tasks:
        task = tuple(map(Job._make, jobs))
        for job in task:
            for blob in job.buffers:
                size += len(blob[2])
        waiting.append((task, list(map(arrays_of, task)), size))
        if size - handed_on > _UNPACKED_BYTES:
            yield from waiting
            waiting, handed_on = [], size
    yield from waiting
