"""The ops that compute, order or join, through JAX's own API."""

import jax  # noqa: F401 (expressions use these)
import jax.numpy as jnp  # noqa: F401
from jax import lax  # noqa: F401

from opconform import Binding, spellings


def _unary(op: str) -> tuple[Binding, ...]:
    """jax.numpy takes these arguments only by position."""
    return (Binding(op, f"jnp.{op}(x)"), Binding(op, f"lax.{op}(x)", "spelling=alias"))


def _binary(op: str, operator: str) -> tuple[Binding, ...]:
    return spellings(op, f"jnp.{op}(x, y)", "number=none,y", alias=f"x {operator} y")


BINDINGS = (
    *_unary("exp"),
    *_binary("add", "+"),
    *spellings(
        "sum",
        "jnp.sum(x, axis, keepdims=keepdims)",
        keyword="jnp.sum(a=x, axis=axis, keepdims=keepdims)",
        method="x.sum(axis, keepdims=keepdims)",
    ),
    *spellings(
        "logsumexp",
        "jax.nn.logsumexp(x, axis, keepdims=keepdims)",
        keyword="jax.nn.logsumexp(a=x, axis=axis, keepdims=keepdims)",
        alias="jax.scipy.special.logsumexp(x, axis, keepdims=keepdims)",
    ),
    *spellings("matmul", "jnp.matmul(x, y)", keyword="jnp.matmul(a=x, b=y)", alias="x @ y"),
    *spellings("topk", "lax.top_k(x, k, axis=axis)", keyword="lax.top_k(operand=x, k=k, axis=axis)"),
    *spellings(
        "concat",
        "jnp.concatenate(xs, axis)",
        keyword="jnp.concatenate(arrays=xs, axis=axis)",
        alias="jnp.concat(xs, axis=axis)",
    ),
)
