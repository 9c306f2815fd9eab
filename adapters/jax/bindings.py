"""Every op through JAX's own API. A write returns a new array."""

from typing import Any

import jax
import jax.numpy as jnp
from jax import Array, lax  # noqa: F401 (expressions use it)

from opconform import Binding, spellings

from . import arithmetic

AT = "jax.Array.at"
METHODS = {"none": "set", "add": "add", "mul": "multiply", "max": "max", "min": "min"}
SEGMENTS = {"add": "sum", "mul": "prod", "max": "max", "min": "min"}


def along(axis: int, part: Any) -> tuple[Any, ...]:
    """`[:, :, part]` or `[..., part, :]`, which leaves it to JAX to refuse an axis that is out of range."""
    return (*[slice(None)] * axis, part) if axis >= 0 else (..., part, *[slice(None)] * ~axis)


def lanes(x: Array, indices: Array, axis: int) -> tuple[Array, ...]:
    """Each element's own coordinates, with the one on `axis` taken from `indices`."""
    key = list(jnp.indices(x.shape, sparse=True))
    key[axis] = indices
    return tuple(key)


def gather_nd(x: Array, indices: Array, batch_dims: int) -> Array:
    if batch_dims:
        return jax.vmap(gather_nd, (0, 0, None))(x, indices, batch_dims - 1)
    return x[jnp.unstack(indices, axis=-1)]


def getitem(x: Array, key: Any) -> Array:
    return x[key]


def at_get(x: Array, key: Any) -> Array:
    return x.at[key].get()


def setitem(x: Array, values: Array, key: Any) -> Array:
    return x.at[key].set(values)


MASKS = (
    *spellings(
        "masked_scatter",
        "jnp.place(x, mask, source, inplace=False)",
        keyword="jnp.place(arr=x, mask=mask, vals=source, inplace=False)",
    ),
    Binding("masked_select", "jnp.extract(*jnp.broadcast_arrays(mask, x))", composed=True),
    Binding("masked_fill", "jnp.where(mask, value, x)", "number=none,value"),
    Binding("where", "jnp.where(mask, x, y)", "number=none,x,y"),
    Binding("where", "lax.select(mask, x, y)", "spelling=alias"),
    *spellings("nonzero", "jnp.argwhere(x)", keyword="jnp.argwhere(a=x)"),
    *spellings(
        "nonzero",
        alias="jnp.stack(jnp.nonzero(x), -1)",
        method="jnp.stack(x.nonzero(), -1)",
        composed=True,
        api="jax.numpy.nonzero",
    ),
    *spellings(
        "compress",
        "jnp.compress(mask, x, axis)",
        keyword="jnp.compress(condition=mask, a=x, axis=axis)",
        method="x.compress(mask, axis)",
    ),
)

WRITES = (
    Binding(
        "index_put",
        "x.at[*indices].add(values) if accumulate else x.at[*indices].set(values)",
        "number=none,values",
        api=AT,
    ),
    Binding("setitem", setitem, "number=none,values", api=AT),
    *spellings(
        "scatter_elements",
        "jnp.put_along_axis(x, indices, updates, axis, inplace=False)",
        "number=none,updates",
        keyword="jnp.put_along_axis(arr=x, indices=indices, values=updates, axis=axis, inplace=False)",
    ),
    *(
        Binding(
            op,
            f"x.at[{key}].{METHODS[reduce]}(updates)",
            f"reduce={reduce} {where}".strip(),
            composed,
            api=AT,
        )
        for op, key, reductions, where, composed in (
            ("scatter_elements", "lanes(x, indices, axis)", SEGMENTS, "number=none,updates", True),
            ("scatter_nd", "jnp.unstack(indices, axis=-1)", METHODS, "", True),
            ("index_reduce", "along(axis, indices)", ("mul", "max", "min"), "", False),
        )
        for reduce in reductions
    ),
    Binding("index_add", "x.at[along(axis, indices)].add(updates)", api=AT),
    Binding("index_add", "x.at[along(axis, indices)].subtract(updates)", "alpha=-1", api=AT),
    Binding("index_copy", "x.at[along(axis, indices)].set(updates)", api=AT),
    Binding("index_fill", "x.at[along(axis, indices)].set(value)", "number=none,value", api=AT),
    *spellings(
        "put",
        "jnp.put(x, indices, values, inplace=False)",
        keyword="jnp.put(a=x, ind=indices, v=values, inplace=False)",
    ),
    Binding(
        "put",
        "x.ravel().at[indices.ravel()].add(values.ravel()).reshape(x.shape)",
        "accumulate=true",
        composed=True,
        api=AT,
    ),
    *(
        binding
        for reduce, name in SEGMENTS.items()
        for binding in spellings(
            "segment_reduce",
            f"jax.ops.segment_{name}(x, indices, segments)",
            f"reduce={reduce}",
            keyword=f"jax.ops.segment_{name}(data=x, segment_ids=indices, num_segments=segments)",
        )
    ),
    Binding("slice_scatter", "x.at[along(axis, slice(start, stop, step))].set(updates)", api=AT),
    Binding("select_scatter", "x.at[along(axis, index)].set(updates)", api=AT),
    Binding("select_scatter", "lax.dynamic_update_index_in_dim(x, updates, index, axis)", "spelling=alias"),
    Binding("diagonal_scatter", "jnp.fill_diagonal(x, updates, inplace=False)"),
)

READS = (
    Binding("getitem", getitem, api="jax.Array.__getitem__"),
    Binding("getitem", at_get, "spelling=alias", api=AT),
    *(
        binding
        for op, axis in {"take": "None", "gather": "axis", "index_select": "axis"}.items()
        for binding in spellings(
            op,
            f"jnp.take(x, indices, {axis})",
            keyword=f"jnp.take(a=x, indices=indices, axis={axis})",
            method=f"x.take(indices, {axis})",
        )
    ),
    *(
        Binding(op, f"x[along({axis}, indices)]", "spelling=alias", api="jax.Array.__getitem__")
        for op, axis in {"gather": "axis", "index_select": "axis", "embedding": "0"}.items()
    ),
    Binding("embedding", "jnp.take(x, indices, 0)"),
    *(
        binding
        for op in ("take_along_axis", "gather_elements")
        for binding in spellings(
            op,
            "jnp.take_along_axis(x, indices, axis)",
            keyword="jnp.take_along_axis(arr=x, indices=indices, axis=axis)",
        )
    ),
    Binding("gather_nd", gather_nd, composed=True, api="jax.Array.__getitem__"),
    *spellings(
        "one_hot",
        "jax.nn.one_hot(indices, classes, dtype=int)",
        keyword="jax.nn.one_hot(x=indices, num_classes=classes, dtype=int)",
    ),
    *spellings(
        "bincount",
        "jnp.bincount(indices, weights if weighted else None, minlength)",
        keyword="jnp.bincount(x=indices, weights=weights if weighted else None, minlength=minlength)",
    ),
    *spellings(
        "repeat_interleave",
        "jnp.repeat(x, repeats, axis)",
        keyword="jnp.repeat(a=x, repeats=repeats, axis=axis)",
        method="x.repeat(repeats, axis)",
    ),
)

BINDINGS = (*MASKS, *WRITES, *READS, *arithmetic.BINDINGS)
