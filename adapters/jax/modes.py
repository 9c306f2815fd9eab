"""The ways in which JAX runs a program, and differentiates one."""

import os
from dataclasses import replace
from typing import Any

import jax

from opconform import Mode


def setup(device: str, threads: int) -> None:
    if threads:
        os.environ["PJRT_NPROC"] = str(threads)  # read when the first device is asked for
    platform, _, number = device.partition(":")
    if not (found := jax.devices(platform)[int(number or 0) :]):
        raise RuntimeError(f"JAX has no device {device}")
    jax.config.update("jax_default_device", found[0])
    jax.config.update("jax_enable_x64", True)


def gradients(function: Any, primals: Any, cotangent: Any) -> Any:
    result, pullback = jax.vjp(function, *primals)
    return (result, *pullback(cotangent))


def second_gradients(function: Any, primals: Any, cotangent: Any, tangents: Any) -> Any:
    _, pullback = jax.vjp(lambda primals, seed: gradients(function, primals, seed)[1:], primals, cotangent)
    by_primal, by_cotangent = pullback(tangents)
    return (function(*primals), *by_primal, by_cotangent)


def jit(program: Any, tensors: Any) -> Any:
    return jax.jit(program).lower(*tensors).compile()


def declared_outputs(compiled: Any) -> Any:
    return [(output.dtype.name, output.shape) for output in compiled.out_info]


# Eager JAX compiles each primitive for each shape, so it is as costly as a compiled mode.
EAGER = Mode("eager", setup=setup, reverse=gradients, forward=jax.jvp, second=second_gradients, cover=4)
MODES = (
    EAGER,
    replace(EAGER, name="jit", compile=jit, infer=declared_outputs, batch=32, cover=12, views=("traced",)),
)
