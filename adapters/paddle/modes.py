"""The ways in which Paddle runs a program."""

import os
import sys
import warnings
from dataclasses import replace
from typing import Any

import paddle
from paddle.decomposition import decompose
from paddle.jit.dy2static.convert_call_func import convert_call

from opconform import Mode

from .derivatives import decomposed_gradients, gradients, graph_gradients, second_gradients, tangent
from .tensors import from_fetch, to_feed


def preload() -> None:
    """Settings that serve workers and change no result, so repro scripts do without them."""
    paddle.disable_signal_handler()  # it would print a C++ backtrace at each crash
    paddle.set_flags({"FLAGS_enable_pir_in_executor_trace_run": True})  # or each graph keeps a thread pool
    # Without these two, each message from a graph would open with a traceback through temporary files.
    sys.tracebacklimit = 0
    os.environ["TRANSLATOR_DISABLE_NEW_ERROR"] = "1"
    # Each runner would otherwise load MKL (4 ms) and index the ops by layout (1 ms) for itself.
    paddle.base.core.set_num_threads(int(os.environ["OMP_NUM_THREADS"]))  # as Paddle's import has chosen
    _ = paddle.base.core.eager.Tensor().shape


def setup(device: str, threads: int) -> None:
    paddle.set_device(device)
    if threads:
        paddle.base.core.set_num_threads(threads)


def setup_graph(device: str, threads: int) -> None:
    setup(device, threads)
    # Most in-place APIs only warn in a graph, and then run their functional twin. That is a refusal.
    warnings.filterwarnings("error", ".* does not perform inplace operation")


def setup_static(device: str, threads: int) -> None:
    setup_graph(device, threads)
    paddle.enable_static()


def setup_prim(device: str, threads: int) -> None:
    setup_graph(device, threads)
    paddle.enable_static()
    paddle.base.core._set_prim_all_enabled(True)


def build(program: Any, arrays: Any) -> Any:
    with paddle.static.program_guard(graph := paddle.static.Program()):
        outputs = program(*(paddle.static.data(f"in{n}", a.shape, a.dtype) for n, a in enumerate(arrays)))
    return paddle.static.Executor(), graph, list(outputs)


def build_decomposed(program: Any, arrays: Any) -> Any:
    """The switch in `setup_prim` has decomposed the backward ops as they were made. This does the rest."""
    executor, graph, outputs = build(program, arrays)
    with paddle.static.program_guard(graph):
        return executor, graph, decompose(graph, outputs)


def execute(built: Any, arrays: Any) -> Any:
    executor, graph, outputs = built
    return executor.run(graph, {f"in{n}": array for n, array in enumerate(arrays)}, outputs)


def preload_tracer() -> None:
    """The first conversion in a process lists every function of NumPy, which takes 0.1 s."""
    preload()
    convert_call(graph_gradients)


def trace(program: Any, tensors: Any) -> Any:
    traced = paddle.jit.to_static(program, full_graph=True)
    traced.eval()
    traced.get_concrete_program(*tensors, is_train=False)
    return traced


def trace_dynamic(program: Any, tensors: Any) -> Any:
    specs = [paddle.static.InputSpec([None] * t.ndim, t.dtype, stop_gradient=True) for t in tensors]
    traced = paddle.jit.to_static(program, input_spec=specs, full_graph=True)
    traced.eval()
    traced.get_concrete_program(*tensors, is_train=False)
    return traced


def _declared(values: Any) -> Any:
    return [(value.dtype.name.lower(), [None if n < 0 else n for n in value.shape]) for value in values]


def declared_by_graph(built: Any) -> Any:
    return _declared(built[2])


def declared_by_trace(traced: Any) -> Any:
    return _declared(paddle.utils.flatten(traced.concrete_program.outputs))


EAGER = Mode(
    "eager",
    preload=preload,
    setup=setup,
    reverse=gradients,
    forward=tangent,
    second=second_gradients,
    views=("input", "traced"),
)
STATIC = Mode(
    "static",
    preload=preload,
    setup=setup_static,
    reverse=graph_gradients,
    compile=build,
    run=execute,
    infer=declared_by_graph,
    batch=16,
    cover=40,
    views=("traced",),
    functionalized=True,
    to_tensor=to_feed,
    to_array=from_fetch,
)
TO_STATIC = Mode(
    "to_static",
    preload=preload_tracer,
    setup=setup_graph,
    reverse=graph_gradients,
    compile=trace,
    infer=declared_by_trace,
    batch=32,
    cover=20,
    views=("input", "traced"),
)
MODES = (
    EAGER,
    STATIC,
    TO_STATIC,
    replace(TO_STATIC, name="to_static_dynamic", compile=trace_dynamic, reuse="ranks", cover=15),
    replace(
        STATIC,
        name="prim",
        setup=setup_prim,
        reverse=decomposed_gradients,
        compile=build_decomposed,
        cover=30,
    ),
)
