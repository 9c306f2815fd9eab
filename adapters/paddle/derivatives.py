"""Paddle's derivatives, in eager mode and inside a graph."""

from typing import Any

import paddle


def gradients(function: Any, primals: Any, cotangent: Any) -> Any:
    for primal in primals:
        primal.stop_gradient = False
    result = function(*primals)
    return (result, *paddle.grad(result, primals, cotangent, allow_unused=True))


def tangent(function: Any, primals: Any, tangents: Any) -> Any:
    return paddle.incubate.autograd.jvp(function, primals, tangents)


def second_gradients(function: Any, primals: Any, cotangent: Any, tangents: Any) -> Any:
    for leaf in (*primals, cotangent):
        leaf.stop_gradient = False
    result = function(*primals)
    first = paddle.grad(result, primals, cotangent, create_graph=True, allow_unused=True)
    used, seeds = zip(
        *(pair for pair in zip(first, tangents, strict=True) if pair[0] is not None), strict=True
    )
    return (result, *paddle.grad(used, (*primals, cotangent), seeds, allow_unused=True))


def graph_gradients(function: Any, primals: Any, cotangent: Any) -> Any:
    for primal in primals:
        primal.stop_gradient = False
    result = function(*primals)
    return (result, *paddle.static.gradients(result, primals, cotangent))
