"""The ops that read at indices or count them, through JAX's own API."""

from typing import Any

import jax
import jax.numpy as jnp
from jax import Array

from opconform import Binding

from .subscripts import along


def getitem(x: Array, key: Any) -> Array:
    return x[key]


def at_get(x: Array, key: Any) -> Array:
    return x.at[key].get()


def take(x: Array, indices: Array, axis: int | None = None) -> Array:
    return jnp.take(x, indices, axis)


def take_by_keyword(x: Array, indices: Array, axis: int | None = None) -> Array:
    return jnp.take(a=x, indices=indices, axis=axis)


def take_method(x: Array, indices: Array, axis: int | None = None) -> Array:
    return x.take(indices, axis)


def subscript(x: Array, indices: Array, axis: int = 0) -> Array:
    return x[along(axis, indices)]


def embedding(x: Array, indices: Array) -> Array:
    return jnp.take(x, indices, 0)


def take_along_axis(x: Array, indices: Array, axis: int) -> Array:
    return jnp.take_along_axis(x, indices, axis)


def take_along_axis_by_keyword(x: Array, indices: Array, axis: int) -> Array:
    return jnp.take_along_axis(arr=x, indices=indices, axis=axis)


def gather_nd(x: Array, indices: Array, batch_dims: int) -> Array:
    if batch_dims:
        return jax.vmap(gather_nd, (0, 0, None))(x, indices, batch_dims - 1)
    return x[jnp.unstack(indices, axis=-1)]


def one_hot(indices: Array, classes: int) -> Array:
    return jax.nn.one_hot(indices, classes, dtype=int)


def one_hot_by_keyword(indices: Array, classes: int) -> Array:
    return jax.nn.one_hot(x=indices, num_classes=classes, dtype=int)


def bincount(indices: Array, weights: Array, weighted: bool, minlength: int) -> Array:
    return jnp.bincount(indices, weights if weighted else None, minlength)


def bincount_by_keyword(indices: Array, weights: Array, weighted: bool, minlength: int) -> Array:
    return jnp.bincount(x=indices, weights=weights if weighted else None, minlength=minlength)


def repeat(x: Array, repeats: Array, axis: int) -> Array:
    return jnp.repeat(x, repeats, axis)


def repeat_by_keyword(x: Array, repeats: Array, axis: int) -> Array:
    return jnp.repeat(a=x, repeats=repeats, axis=axis)


def repeat_method(x: Array, repeats: Array, axis: int) -> Array:
    return x.repeat(repeats, axis)


_TAKES = ("take", "gather", "index_select")
_LANES = ("take_along_axis", "gather_elements")

BINDINGS = (
    Binding("getitem", getitem),
    Binding("getitem", at_get, "spelling=alias"),
    *(Binding(op, take) for op in _TAKES),
    *(Binding(op, take_by_keyword, "spelling=keyword") for op in _TAKES),
    *(Binding(op, take_method, "spelling=method") for op in _TAKES),
    *(Binding(op, subscript, "spelling=alias") for op in ("gather", "index_select", "embedding")),
    Binding("embedding", embedding),
    *(Binding(op, take_along_axis) for op in _LANES),
    *(Binding(op, take_along_axis_by_keyword, "spelling=keyword") for op in _LANES),
    Binding("gather_nd", gather_nd, composed=True),
    Binding("one_hot", one_hot),
    Binding("one_hot", one_hot_by_keyword, "spelling=keyword"),
    Binding("bincount", bincount),
    Binding("bincount", bincount_by_keyword, "spelling=keyword"),
    Binding("repeat_interleave", repeat),
    Binding("repeat_interleave", repeat_by_keyword, "spelling=keyword"),
    Binding("repeat_interleave", repeat_method, "spelling=method"),
)
