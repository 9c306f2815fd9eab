"""Paddle's derivatives, in eager mode and inside a graph.

A backward pass that raises leaves recording off for the whole process, so each eager one turns it on first.
"""

from typing import Any

import paddle
from paddle.decomposition import decompose


def gradients(function: Any, primals: Any, cotangent: Any) -> Any:
    paddle.set_grad_enabled(True)
    for primal in primals:
        primal.stop_gradient = False
    result = function(*primals)
    return (result, *paddle.grad(result, primals, cotangent, allow_unused=True))


def tangent(function: Any, primals: Any, tangents: Any) -> Any:
    paddle.set_grad_enabled(True)
    return paddle.incubate.autograd.jvp(function, primals, tangents)


def second_gradients(function: Any, primals: Any, cotangent: Any, tangents: Any) -> Any:
    paddle.set_grad_enabled(True)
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
    found = enumerate(paddle.static.gradients(result, primals, cotangent))  # to_static's zip has no `strict`
    return (result, *[paddle.zeros_like(primals[at]) if one is None else one for at, one in found])


def decomposed_gradients(function: Any, primals: Any, cotangent: Any) -> Any:
    """As Paddle trains with prim: an op is decomposed first, unless it has a backward rule of its own."""
    graph = paddle.static.default_main_program()

    def decomposed(*leaves: Any) -> Any:
        start, result = len(graph.global_block().ops), function(*leaves)
        kept = {op.name() for op in graph.global_block().ops[start:] if paddle.base.core.has_custom_vjp(op)}
        return decompose(graph, [result], blacklist=kept, start_index=start)[0]

    return graph_gradients(decomposed, primals, cotangent)
