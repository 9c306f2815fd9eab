"""The ways in which torch runs a program."""

import copy
import os
import tempfile
from dataclasses import replace
from importlib import import_module as load
from typing import Any

import torch

from opconform import Mode

from . import derivatives, tensors


def setup(device: str, threads: int, import_module: str) -> None:
    if import_module:
        load(import_module)
    if threads:
        torch.set_num_threads(threads)
    torch.empty(0, device=device)  # a missing device fails here, and not in every cell


def preload_autograd() -> None:
    """Autograd imports these at its first backward and forward pass."""
    load("torch.fx.experimental.symbolic_shapes")
    load("torch._decomp.decompositions_for_jvp")


def own_caches() -> None:
    """In a shared cache, a runner can load a library that another is writing, or died writing."""
    for variable in ("TORCHINDUCTOR_CACHE_DIR", "TRITON_CACHE_DIR"):
        os.environ[variable] = os.path.abspath(f"cache{os.getpid()}")


def preload_tracer() -> None:
    # Precompiled headers go to the temporary folder whatever the cache folder is, so both move.
    os.environ["TMPDIR"] = tempfile.tempdir = os.getcwd()
    own_caches()
    os.register_at_fork(after_in_child=own_caches)
    os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")  # or each runner starts a pool of processes
    preload_autograd()
    load("torch._dynamo")
    load("torch.export._trace")


def preload_compiler() -> None:
    preload_tracer()
    load("torch._inductor.compile_fx")
    load("torch._inductor.codegen.common").init_backend_registration()
    load("torch._inductor.codecache").torch_key()  # a hash of all torch's source
    load("torch._inductor.fx_passes.fuse_attention")
    load("sympy.physics.units")
    load("torch._inductor.cpu_vec_isa").pick_vec_isa()  # it builds and loads a probe for each instruction set


def compile_program(program: Any, inputs: Any, compile_backend: str) -> Any:
    """torch compiles at the first call. A deep copy takes its writes, and keeps strides and shared memory."""
    compiled = torch.compile(program, backend=compile_backend, fullgraph=True, dynamic=False)
    compiled(*copy.deepcopy(inputs))
    return compiled


def export_program(program: Any, inputs: Any) -> Any:
    module = torch.nn.Module()
    module.forward = program
    return torch.export.export(module, tuple(inputs)).module()


def declared_outputs(module: Any) -> Any:
    """A size that depends on the data is a symbol."""
    values = [node.meta["val"] for node in module.graph.output_node().args[0]]
    return [
        (str(value.dtype).removeprefix("torch."), [n if isinstance(n, int) else None for n in value.shape])
        for value in values
    ]


EAGER = Mode(
    "eager",
    preload_autograd,
    setup,
    reverse=derivatives.gradients,
    forward=derivatives.tangent,
    second=derivatives.second_gradients,
    views=("input", "traced"),
)
COMPILE = Mode(
    "compile",
    preload_compiler,
    setup,
    reverse=derivatives.vjp,
    forward=derivatives.jvp,
    second=derivatives.second_vjp,
    compile=compile_program,
    batch=64,
    cover=4,
    views=("input", "traced"),
)
EXPORT = Mode(
    "export",
    preload_tracer,
    setup,
    compile=export_program,
    infer=declared_outputs,
    batch=16,
    cover=15,
    views=("input", "traced"),
)
META = replace(
    EAGER,
    name="meta",
    preload=preload_tracer,
    cover=60,
    computes=False,
    to_tensor=tensors.to_meta,
    to_array=tensors.from_meta,
)
MODES = (EAGER, COMPILE, EXPORT, META)
