"""The ways in which torch runs a program."""

import importlib
from typing import Any

import torch

from opconform import Mode


def setup(threads: int, import_module: str) -> None:
    if import_module:
        importlib.import_module(import_module)
    if threads:
        torch.set_num_threads(threads)


def gradients(function: Any, primals: Any, cotangent: Any) -> Any:
    leaves = [primal.detach().requires_grad_() for primal in primals]
    result = function(*leaves)
    return (result, *torch.autograd.grad(result, leaves, cotangent, allow_unused=True))


def tangent(function: Any, primals: Any, tangents: Any) -> Any:
    with torch.autograd.forward_ad.dual_level():
        duals = map(torch.autograd.forward_ad.make_dual, primals, tangents)
        return tuple(torch.autograd.forward_ad.unpack_dual(function(*duals)))


def second_gradients(function: Any, primals: Any, cotangent: Any, tangents: Any) -> Any:
    *leaves, seed = [tensor.detach().requires_grad_() for tensor in (*primals, cotangent)]
    result = function(*leaves)
    first = torch.autograd.grad(result, leaves, seed, create_graph=True, materialize_grads=True)
    live = [(one, tangent) for one, tangent in zip(first, tangents, strict=True) if one.requires_grad]
    outputs, seeds = [one for one, _ in live], [tangent for _, tangent in live]
    return (result, *torch.autograd.grad(outputs, (*leaves, seed), seeds, allow_unused=True))


MODES = (
    Mode(
        "eager",
        setup=setup,
        reverse=gradients,
        forward=tangent,
        second=second_gradients,
        views=("input", "traced"),
    ),
)
