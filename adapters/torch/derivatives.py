"""Derivatives by autograd, and by torch.func for the compiler, which cannot trace calls of autograd."""

from typing import Any

import torch
from torch.autograd import forward_ad


def gradients(function: Any, primals: Any, cotangent: Any) -> Any:
    leaves = [primal.detach().requires_grad_() for primal in primals]
    result = function(*leaves)
    return (result, *torch.autograd.grad(result, leaves, cotangent, allow_unused=True))


def tangent(function: Any, primals: Any, tangents: Any) -> Any:
    with forward_ad.dual_level():
        return forward_ad.unpack_dual(function(*map(forward_ad.make_dual, primals, tangents)))


def second_gradients(function: Any, primals: Any, cotangent: Any, tangents: Any) -> Any:
    *leaves, seed = [tensor.detach().requires_grad_() for tensor in (*primals, cotangent)]
    result = function(*leaves)
    first = torch.autograd.grad(result, leaves, seed, create_graph=True, materialize_grads=True)
    live = [at for at, gradient in enumerate(first) if gradient.requires_grad]
    outputs, seeds = [first[at] for at in live], [tangents[at] for at in live]
    return (result, *torch.autograd.grad(outputs, (*leaves, seed), seeds, allow_unused=True))


def vjp(function: Any, primals: Any, cotangent: Any) -> Any:
    result, pull = torch.func.vjp(function, *primals)[:2]
    return (result, *pull(cotangent, create_graph=False))


def jvp(function: Any, primals: Any, tangents: Any) -> Any:
    return torch.func.jvp(function, primals, tangents)


def second_vjp(function: Any, primals: Any, cotangent: Any, tangents: Any) -> Any:
    def first(*tensors: Any) -> Any:
        return torch.func.vjp(function, *tensors[:-1])[1](tensors[-1])

    return (function(*primals), *vjp(first, (*primals, cotangent), tangents)[1:])
