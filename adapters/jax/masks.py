"""The ops that take a mask or make one, through JAX's own API."""

import jax.numpy as jnp
from jax import Array, lax

from opconform import Binding


def place(x: Array, mask: Array, source: Array) -> Array:
    return jnp.place(x, mask, source, inplace=False)


def place_by_keyword(x: Array, mask: Array, source: Array) -> Array:
    return jnp.place(arr=x, mask=mask, vals=source, inplace=False)


def extract(x: Array, mask: Array) -> Array:
    return jnp.extract(*jnp.broadcast_arrays(mask, x))


def masked_fill(x: Array, mask: Array, value: Array) -> Array:
    return jnp.where(mask, value, x)


def where(mask: Array, x: Array, y: Array) -> Array:
    return jnp.where(mask, x, y)


def select(mask: Array, x: Array, y: Array) -> Array:
    return lax.select(mask, x, y)


def argwhere(x: Array) -> Array:
    return jnp.argwhere(x)


def argwhere_by_keyword(x: Array) -> Array:
    return jnp.argwhere(a=x)


def nonzero(x: Array) -> Array:
    return jnp.stack(jnp.nonzero(x), -1)


def nonzero_method(x: Array) -> Array:
    return jnp.stack(x.nonzero(), -1)


def compress(x: Array, mask: Array, axis: int) -> Array:
    return jnp.compress(mask, x, axis)


def compress_by_keyword(x: Array, mask: Array, axis: int) -> Array:
    return jnp.compress(condition=mask, a=x, axis=axis)


def compress_method(x: Array, mask: Array, axis: int) -> Array:
    return x.compress(mask, axis)


BINDINGS = (
    Binding("masked_scatter", place),
    Binding("masked_scatter", place_by_keyword, "spelling=keyword"),
    Binding("masked_select", extract, composed=True),
    Binding("masked_fill", masked_fill),
    Binding("where", where),
    Binding("where", select, "spelling=alias"),
    Binding("nonzero", argwhere),
    Binding("nonzero", argwhere_by_keyword, "spelling=keyword"),
    Binding("nonzero", nonzero, "spelling=alias", composed=True),
    Binding("nonzero", nonzero_method, "spelling=method", composed=True),
    Binding("compress", compress),
    Binding("compress", compress_by_keyword, "spelling=keyword"),
    Binding("compress", compress_method, "spelling=method"),
)
