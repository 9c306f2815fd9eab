"""Runs a program in an inference session, with fixed or with symbolic dimensions."""

import ctypes
from dataclasses import replace
from typing import Any

import numpy as np
import onnxruntime as ort
from onnx import helper

from opconform import Mode

from ..onnx.graph import to_onnx

_DTYPES = {"float": "float32", "double": "float64"}


def to_tensor(array: Any) -> Any:
    return ort.OrtValue.ortvalue_from_numpy_with_onnx_type(
        array, helper.np_dtype_to_tensor_dtype(array.dtype)
    )


def to_array(tensor: Any) -> Any:
    """OrtValue.numpy() refuses bfloat16."""
    return np.frombuffer(
        ctypes.string_at(tensor.data_ptr(), tensor.tensor_size_in_bytes()),
        helper.tensor_dtype_to_np_dtype(tensor.element_type()),
    ).reshape(tensor.shape())


def setup(device: str, provider: str, threads: int) -> None:
    # Given a provider that it lacks, a session only warns, and runs on the CPU.
    if (name := provider or f"{device.upper()}ExecutionProvider") not in ort.get_available_providers():
        raise RuntimeError(f"this ONNX Runtime has no {name}, only {ort.get_available_providers()}")
    ort.set_global_thread_pool_sizes(threads, 1)  # hundreds of sessions are alive at once


def session(program: Any, tensors: Any, opset: int, device: str, provider: str, dynamic: bool = False) -> Any:
    options, name = ort.SessionOptions(), provider or f"{device.upper()}ExecutionProvider"
    options.use_per_session_threads = False
    options.add_session_config_entry("session.disable_cpu_ep_fallback", str(int(name[:3] != "CPU")))
    return ort.InferenceSession(
        to_onnx(program, map(to_array, tensors), opset, dynamic), options, [name], enable_fallback=False
    )


def symbolic(program: Any, tensors: Any, opset: int, device: str, provider: str) -> Any:
    return session(program, tensors, opset, device, provider, dynamic=True)


def run(compiled: Any, tensors: Any) -> Any:
    return compiled.run_with_ort_values(None, {f"x{at}": tensor for at, tensor in enumerate(tensors)})


def infer(compiled: Any) -> Any:
    declared = []
    for output in compiled.get_outputs():
        dtype = output.type.removeprefix("tensor(").removesuffix(")")
        shape = tuple(size if isinstance(size, int) else None for size in output.shape)
        declared.append((_DTYPES.get(dtype, dtype), shape or None))  # an unknown rank also reads as []
    return declared


GRAPH = Mode("graph", setup=setup, compile=session, run=run, infer=infer, batch=32, cover=200)
MODES = (GRAPH, replace(GRAPH, name="dynamic", compile=symbolic, reuse="ranks", cover=70))
