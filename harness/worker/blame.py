"""Inside a worker: tells an error of the framework's from one that its adapter has caused."""

import inspect
import re
import traceback
from types import FrameType

from .adapter import Adapter, Mode
from .messages import Failure, Job, Phase, Stop
from .writer import IN_PROGRAM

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
    code = getattr(adapter.bindings[job.call.binding].function, "__code__", None)  # an expression has none
    frames, stop = [frame for frame, _ in traceback.walk_tb(error.__traceback__)], Stop.RAISED

    def is_binding(frame: FrameType) -> bool:
        return frame.f_code is code if code else IN_PROGRAM in frame.f_globals

    if phase is Phase.CONVERT:
        stop = Stop.MISCALLED
    elif (
        isinstance(error, TypeError) and any(map(is_binding, frames[-2:])) and _BAD_SIGNATURE.search(message)
    ):
        stop = Stop.BAD_ARGUMENTS
    elif isinstance(error, NameError | AttributeError | ImportError):
        # Many modules refuse an unknown name from a `__getattr__` of their own.
        last = next(frame for frame in reversed(frames) if frame.f_code.co_name != "__getattr__")
        home = code.co_filename if code else adapter.bindings[job.call.binding].scope.get("__file__")
        if is_binding(last) or last.f_code.co_filename in (home, *_own_files(adapter, mode)):
            stop = Stop.MISCALLED
    return Failure(stop, phase, message)


def _own_files(adapter: Adapter, mode: Mode) -> list[str]:
    """Those that the adapter is written in, as against its framework."""
    functions = (*vars(adapter).values(), *vars(mode).values())
    own = (f for f in functions if inspect.isfunction(f) and f.__module__.startswith("opconform"))
    return [function.__code__.co_filename for function in own]
