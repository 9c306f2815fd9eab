"""The ops that write at indices, through JAX's own API. Each returns a new array."""

from typing import Any

import jax
import jax.numpy as jnp
from jax import Array, lax

from opconform import Binding

from .subscripts import METHODS, along


def index_put(x: Array, indices: list[Array], values: Array, accumulate: bool) -> Array:
    return x.at[*indices].add(values) if accumulate else x.at[*indices].set(values)


def setitem(x: Array, values: Array, key: Any) -> Array:
    return x.at[key].set(values)


def put_along_axis(x: Array, indices: Array, updates: Array, axis: int) -> Array:
    return jnp.put_along_axis(x, indices, updates, axis, inplace=False)


def put_along_axis_by_keyword(x: Array, indices: Array, updates: Array, axis: int) -> Array:
    return jnp.put_along_axis(arr=x, indices=indices, values=updates, axis=axis, inplace=False)


def reduce_along_axis(x: Array, indices: Array, updates: Array, axis: int, reduce: str) -> Array:
    key = list(jnp.indices(x.shape, sparse=True))
    key[axis] = indices
    return getattr(x.at[*key], METHODS[reduce])(updates)


def scatter_nd(x: Array, indices: Array, updates: Array, reduce: str) -> Array:
    return getattr(x.at[jnp.unstack(indices, axis=-1)], METHODS[reduce])(updates)


def index_add(x: Array, indices: Array, updates: Array, axis: int) -> Array:
    return x.at[along(axis, indices)].add(updates)


def index_subtract(x: Array, indices: Array, updates: Array, axis: int) -> Array:
    return x.at[along(axis, indices)].subtract(updates)


def index_reduce(x: Array, indices: Array, updates: Array, axis: int, reduce: str) -> Array:
    return getattr(x.at[along(axis, indices)], METHODS[reduce])(updates)


def index_copy(x: Array, indices: Array, updates: Array, axis: int) -> Array:
    return x.at[along(axis, indices)].set(updates)


def index_fill(x: Array, indices: Array, value: Array, axis: int) -> Array:
    return x.at[along(axis, indices)].set(value)


def put(x: Array, indices: Array, values: Array) -> Array:
    return jnp.put(x, indices, values, inplace=False)


def put_by_keyword(x: Array, indices: Array, values: Array) -> Array:
    return jnp.put(a=x, ind=indices, v=values, inplace=False)


def put_sums(x: Array, indices: Array, values: Array) -> Array:
    return x.ravel().at[indices.ravel()].add(values.ravel()).reshape(x.shape)


def segment_reduce(x: Array, indices: Array, reduce: str, segments: int) -> Array:
    name = {"add": "sum", "mul": "prod"}.get(reduce, reduce)
    return getattr(jax.ops, f"segment_{name}")(x, indices, segments)


def segment_reduce_by_keyword(x: Array, indices: Array, reduce: str, segments: int) -> Array:
    name = {"add": "sum", "mul": "prod"}.get(reduce, reduce)
    return getattr(jax.ops, f"segment_{name}")(data=x, segment_ids=indices, num_segments=segments)


def slice_scatter(x: Array, updates: Array, axis: int, start: int, stop: int, step: int) -> Array:
    return x.at[along(axis, slice(start, stop, step))].set(updates)


def select_scatter(x: Array, updates: Array, axis: int, index: int) -> Array:
    return x.at[along(axis, index)].set(updates)


def dynamic_update_index(x: Array, updates: Array, axis: int, index: int) -> Array:
    return lax.dynamic_update_index_in_dim(x, updates, index, axis)


def fill_diagonal(x: Array, updates: Array) -> Array:
    return jnp.fill_diagonal(x, updates, inplace=False)


BINDINGS = (
    Binding("index_put", index_put),
    Binding("setitem", setitem),
    Binding("scatter_elements", put_along_axis),
    Binding("scatter_elements", put_along_axis_by_keyword, "spelling=keyword"),
    Binding("scatter_elements", reduce_along_axis, "reduce=add,mul,max,min", composed=True),
    Binding("scatter_nd", scatter_nd, "reduce!=mean", composed=True),
    Binding("index_add", index_add),
    Binding("index_add", index_subtract, "alpha=-1"),
    Binding("index_reduce", index_reduce, "reduce!=mean"),
    Binding("index_copy", index_copy),
    Binding("index_fill", index_fill),
    Binding("put", put),
    Binding("put", put_by_keyword, "spelling=keyword"),
    Binding("put", put_sums, "accumulate=true", composed=True),
    Binding("segment_reduce", segment_reduce, "reduce!=mean"),
    Binding("segment_reduce", segment_reduce_by_keyword, "reduce!=mean spelling=keyword"),
    Binding("slice_scatter", slice_scatter),
    Binding("select_scatter", select_scatter),
    Binding("select_scatter", dynamic_update_index, "spelling=alias"),
    Binding("diagonal_scatter", fill_diagonal),
)
