"""Each op as a loop over elements, written to be obviously right."""

import math

import numpy as np
from numpy import ndindex

_REDUCTIONS = {"add": sum, "mul": math.prod, "max": max, "min": min, "mean": lambda v: sum(v) / len(v)}


def _built(shape, element):
    return np.array([element(at) for at in ndindex(*shape)]).reshape(shape)


def _at(array, at):
    """The element that broadcasting puts at these coordinates."""
    return array[tuple(i if n > 1 else 0 for i, n in zip(at[::-1], array.shape[::-1], strict=False))[::-1]]


def _with(at, axis, *entries):
    axis %= max(len(at), 1)
    return (*at[:axis], *entries, *at[axis + 1 :])


def _written(x, writes, reduce="none", include_self=True):
    """`writes` are pairs of coordinates and a value. The last one wins a race."""
    result, arrivals = x.copy(), {}
    for at, value in writes:
        arrivals.setdefault(tuple(int(i) % n for i, n in zip(at, x.shape, strict=False)), []).append(value)
    for at, values in arrivals.items():
        result[at] = values[-1] if reduce == "none" else _REDUCTIONS[reduce]([x[at]] * include_self + values)
    return result


def where(mask, x, y):
    shape = np.broadcast_shapes(mask.shape, x.shape, y.shape)
    return _built(shape, lambda at: _at(x if _at(mask, at) else y, at))


def masked_fill(x, mask, value):
    return where(mask, value, x)


def masked_scatter(x, mask, source):
    supply = iter(source.flat)
    return _built(np.broadcast(x, mask).shape, lambda at: next(supply) if _at(mask, at) else _at(x, at))


def masked_select(x, mask):
    return np.array([_at(x, at) for at in ndindex(np.broadcast(x, mask).shape) if _at(mask, at)])


def nonzero(x):
    found = [at for at in ndindex(x.shape) if x[at] != 0]
    return np.array(found).reshape(len(found), x.ndim)


def gather(x, indices, axis):
    axis %= x.ndim
    end = axis + indices.ndim
    return _built(
        _with(x.shape, axis, *indices.shape), lambda at: x[*at[:axis], indices[at[axis:end]], *at[end:]]
    )


def compress(x, mask, axis):
    return gather(x, np.array([i for i, kept in enumerate(mask) if kept], int), axis)


def index_select(x, indices, axis):
    return gather(x, indices.reshape(-1), axis) if x.ndim else x


def embedding(x, indices, padding_idx, scale_grad_by_freq):
    return gather(x, indices, 0)


def repeat_interleave(x, repeats, axis):
    copies = [i for i in range(x.shape[axis]) for _ in range(_at(repeats, (i,)))]
    return gather(x, np.array(copies, int), axis)


def take(x, indices):
    return _built(indices.shape, lambda at: list(x.flat)[indices[at]])


def gather_elements(x, indices, axis):
    return _built(indices.shape, lambda at: x[_with(at, axis, indices[at])[: x.ndim]])


def take_along_axis(x, indices, axis):
    if not x.ndim:
        return x
    shape = np.broadcast_shapes(_with(x.shape, axis, 1), indices.shape)
    return _built(shape, lambda at: _at(x, _with(at, axis, _at(indices, at))))


def gather_nd(x, indices, batch_dims):
    rank = indices.ndim - 1
    shape = indices.shape[:-1] + x.shape[batch_dims + indices.shape[-1] :]
    return _built(shape, lambda at: x[*at[:batch_dims], *indices[at[:rank]], *at[rank:]])


def one_hot(indices, classes):
    return _built((*indices.shape, classes), lambda at: int(indices[at[:-1]] % classes == at[-1]))


def bincount(indices, weights, weighted, minlength):
    bins = np.zeros(max([minlength, *(int(i) + 1 for i in indices)]))
    return _written(bins, [((i,), weights[n] if weighted else 1) for n, i in enumerate(indices)], "add")


def _named(x, indices, key):
    """The coordinates that a subscript names. NumPy's own reading is the definition of these ops."""
    tensors = iter(indices)
    parts = [next(tensors) if part[0] in "im" else eval(f"np.s_[{part}]") for part in key[1:-1].split("|")]
    coordinates = np.empty(x.shape, object)
    for at in ndindex(x.shape):
        coordinates[at] = at
    return coordinates[*parts, *[...] * ("..." not in key)]


def getitem(x, indices, key):
    named = _named(x, indices, key)
    return _built(named.shape, lambda at: x[named[at]])


def setitem(x, indices, values, key, reduce="none"):
    named = _named(x, indices, key)
    return _written(
        x, [(named[at], _at(values, (0,) * values.ndim + at)) for at in ndindex(named.shape)], reduce
    )


def index_put(x, indices, values, accumulate):
    return setitem(x, indices, values, f"({'|'.join('i' * len(indices))})", "add" if accumulate else "none")


def put(x, indices, values, accumulate):
    everywhere = list(ndindex(x.shape))
    writes = [(everywhere[i], value) for i, value in zip(indices.flat, values.flat, strict=True)]
    return _written(x, writes, "add" if accumulate else "none")


def scatter_elements(x, indices, updates, axis, reduce, include_self):
    writes = [(_with(at, axis, indices[at]), updates[at]) for at in ndindex(indices.shape)]
    return _written(x, writes, reduce, include_self)


def scatter_nd(x, indices, updates, reduce):
    rank = indices.ndim - 1
    return _written(
        x, [((*indices[at[:rank]], *at[rank:]), updates[at]) for at in ndindex(updates.shape)], reduce
    )


def index_reduce(x, indices, updates, axis, reduce, include_self):
    writes = [(at and _with(at, axis, indices.flat[at[axis]]), updates[at]) for at in ndindex(updates.shape)]
    return _written(x, writes, reduce, include_self)


def index_add(x, indices, updates, axis, alpha):
    return index_reduce(x, indices, np.asarray(alpha * updates), axis, "add", True)


def index_copy(x, indices, updates, axis):
    return index_reduce(x, indices, updates, axis, "none", False)


def index_fill(x, indices, value, axis):
    return index_copy(x, indices, np.full(index_select(x, indices, axis).shape, value), axis)


def segment_reduce(x, indices, reduce, segments):
    identity = {"mul": 1, "max": -math.inf, "min": math.inf}.get(reduce, 0)
    start = np.full((segments or max(indices, default=-1) + 1, *x.shape[1:]), identity, x.dtype)
    return index_reduce(start, indices, x, 0, reduce, False)


def slice_scatter(x, updates, axis, start, stop, step):
    return index_copy(x, np.array(range(x.shape[axis])[start:stop:step]), updates, axis)


def select_scatter(x, updates, axis, index):
    return index_copy(x, np.array([index]), np.expand_dims(updates, axis), axis)


def diagonal_scatter(x, updates, offset, axis1, axis2):
    def element(at):
        others = [i for axis, i in enumerate(at) if axis not in (axis1 % x.ndim, axis2 % x.ndim)]
        return updates[*others, min(at[axis1], at[axis2])] if at[axis2] - at[axis1] == offset else x[at]

    return _built(x.shape, element)


def embedding_bag(x, indices, offsets, weights, reduce, weighted, padding_idx, include_last_offset):
    flat = indices.reshape(-1)
    starts = [at * indices.shape[1] for at in range(len(indices))] if offsets is None else list(offsets)
    edges = starts if include_last_offset else [*starts, flat.size]
    result = np.zeros((len(edges) - 1, x.shape[1]))
    for bag in range(len(result)):
        kept = [
            at
            for at in range(edges[bag], edges[bag + 1])
            if padding_idx is None or flat[at] != padding_idx % len(x)
        ]
        if rows := [x[flat[at]] * (weights.flat[at] if weighted else 1) for at in kept]:
            result[bag] = {"add": np.sum, "mean": np.mean, "max": np.max}[reduce](rows, 0)
    return result


def exp(x):
    return np.exp(x)


def add(x, y):
    return x + y


def sum_(x, axis, keepdims):
    return x.sum(axis, keepdims=keepdims)


def logsumexp(x, axis, keepdims):
    with np.errstate(divide="ignore"):
        return np.log(np.exp(x).sum(axis, keepdims=keepdims))


def matmul(x, y):
    return x @ y


def topk(x, k, axis, largest):
    return (-np.sort(-x, axis) if largest else np.sort(x, axis)).take(np.arange(k), axis)


def concat(xs, axis):
    return np.moveaxis(np.vstack([np.moveaxis(x, axis, 0)[..., None] for x in xs])[..., 0], 0, axis)
