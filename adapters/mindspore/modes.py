"""The ways in which MindSpore runs a program."""

import contextlib
import io
import logging
from typing import Any

import mindspore as ms
from mindspore import ops

from opconform import Mode


def preload() -> None:
    logging.disable(logging.WARNING)  # a deprecated op logs each call, which costs more than the call


def setup(device: str, threads: int) -> None:
    kind, _, number = device.upper().replace("ASCEND", "Ascend").partition(":")
    ms.set_device(kind, int(number or 0))
    ms.runtime.launch_blocking()  # or an op's error would be raised by some later op, or by none
    if threads:
        ms.device_context.cpu.op_tuning.threads_num(threads)
    # Under NumPy 2, the first op in a process that parses a tuple fails, whichever op that is.
    with contextlib.suppress(SystemError), contextlib.redirect_stderr(io.StringIO()):
        ops.broadcast_to(ms.Tensor([0]), (1,))


def gradients(function: Any, primals: Any, cotangent: Any) -> Any:
    # Errors can leave autograd nested, and then every later x[0] in the process fails.
    try:
        result, pull_back = ms.vjp(function, *primals)
        return (result, *pull_back(cotangent))
    except Exception:
        ms.common.api._pynative_executor.clear_res()
        raise


def second_gradients(function: Any, primals: Any, cotangent: Any, tangents: Any) -> Any:
    try:
        _, pull_back = ms.vjp(lambda *a: ms.vjp(function, *a[:-1])[1](a[-1]), *primals, cotangent)
        return (function(*primals), *pull_back(*tangents))
    except Exception:
        ms.common.api._pynative_executor.clear_res()
        raise


def compile_graph(program: Any, tensors: Any) -> Any:
    return ms.jit(program, fullgraph=True)  # the strict syntax level: nothing falls back to Python


# The compiler cannot differentiate a closure over graph inputs directly, as ms.vjp asks it to, but it can
# differentiate a function that calls one.
def graph_gradients(function: Any, primals: Any, cotangent: Any) -> Any:
    gradient = ops.GradOperation(sens_param=True)(lambda tensors: function(*tensors))
    return (function(*primals), *gradient(primals, cotangent))


def graph_second_gradients(function: Any, primals: Any, cotangent: Any, tangents: Any) -> Any:
    gradient = ops.GradOperation(sens_param=True)(lambda a: graph_gradients(function, a[:-1], a[-1])[1:])
    return (function(*primals), *gradient((*primals, cotangent), tangents))


MODES = (
    Mode(
        "pynative",
        preload,
        setup,
        reverse=gradients,
        second=second_gradients,
        cover=500,
        views=("input", "traced"),
    ),
    Mode(
        "graph",
        preload,
        setup,
        reverse=graph_gradients,
        second=graph_second_gradients,
        compile=compile_graph,
        batch=32,
        cover=15,
        views=("input", "traced"),
        functionalized=True,
    ),
)
