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


MODES = (Mode("eager", setup=setup, reverse=gradients, views=("input",)),)
