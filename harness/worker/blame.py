"""Inside a worker: tells an error of the framework's from one that its adapter has caused."""

import inspect
import re
import traceback
from types import CodeType

from .adapter import Adapter, Mode
from .messages import Failure, Job, Phase, Stop

_BAD_SIGNATURE = re.compile(
    r"unexpected keyword argument|missing \d+ required|takes .* positional arguments? but"
    r"|multiple values for argument|received an invalid combination of arguments"
)


class Halt(Exception):
    def __init__(self, stop: Stop, message: str) -> None:
        super().__init__(message)
        self.stop = stop


def failure_of(error: Exception, phase: Phase, job: Job, adapter: Adapter, mode: Mode) -> Failure:
    if isinstance(error, Halt):
        return Failure(error.stop, phase, str(error))
    message = f"{type(error).__name__}: {error}".strip()[:4000].encode(errors="backslashreplace").decode()
    binding = adapter.bindings[job.call.binding].function.__code__
    stop = Stop.RAISED
    if phase is Phase.CONVERT:
        stop = Stop.MISCALLED
    elif isinstance(error, TypeError) and binding in _frames(error)[-2:] and _BAD_SIGNATURE.search(message):
        stop = Stop.BAD_ARGUMENTS
    elif isinstance(error, NameError | AttributeError | ImportError):
        # Many modules refuse an unknown name from a `__getattr__` of their own.
        last = next(frame for frame in reversed(_frames(error)) if frame.co_name != "__getattr__")
        if last.co_filename in (binding.co_filename, *_own_files(adapter, mode)):
            stop = Stop.MISCALLED
    return Failure(stop, phase, message)


def _frames(error: Exception) -> list[CodeType]:
    return [frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__)]


def _own_files(adapter: Adapter, mode: Mode) -> list[str]:
    """Those that the adapter is written in, as against its framework."""
    functions = (*vars(adapter).values(), *vars(mode).values())
    own = (f for f in functions if inspect.isfunction(f) and f.__module__.startswith("opconform"))
    return [function.__code__.co_filename for function in own]
