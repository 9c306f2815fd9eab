"""The 30 ops. A name that ends in an underscore works in place."""

import numpy as np

from . import addressing
from .arithmetic import CONVENTIONS
from .checks import dimension, flags, labels, need, within
from .moves import choose, deliver, expand, load, reshape, scale
from .stores import store
from .tape import raw


def setup(conventions):
    need({*conventions.split(",")} <= {"", *CONVENTIONS}, f"the conventions are {', '.join(CONVENTIONS)}")
    np.seterr(all="ignore")


def where(mask, x, y, out=None):
    need(x.dtype == y.dtype, "the dtypes differ")
    return deliver(choose(flags(mask), x, y), out)


def masked_fill(x, mask, value, out=None):
    return where(mask, expand(value, np.broadcast_shapes(x.shape, mask.shape)), x, out)


def masked_scatter(x, mask, source, out=None):
    mask = np.broadcast_to(flags(mask), np.broadcast_shapes(x.shape, mask.shape))
    taken = np.cumsum(mask).reshape(mask.shape)
    need(taken.max(initial=0) <= source.size, "the source is too short")
    filling = (
        load(source, np.asarray(np.maximum(taken - 1, 0))) if source.size else np.zeros((), source.dtype)
    )
    return where(mask, filling, x, out)


def masked_select(x, mask, out=None):
    shape = np.broadcast_shapes(x.shape, mask.shape)
    return deliver(load(expand(x, shape), np.flatnonzero(np.broadcast_to(flags(mask), shape))), out)


def compress(x, mask, axis, out=None):
    need(mask.ndim == 1 and x.ndim, "the mask must be a vector, and the tensor no scalar")
    return gather(x, np.flatnonzero(flags(mask)), axis, out=out)


def nonzero(x, out=None):
    found = np.flatnonzero(raw(x).astype(bool))[:, None]
    return deliver(found // np.int64(addressing.strides_of(x.shape)) % np.int64(x.shape), out)


def gather(x, indices, axis, conventions="", out=None):
    return deliver(load(x, addressing.slices(x, indices, axis), conventions), out)


def index_select(x, indices, axis, conventions="", out=None):
    return deliver(load(x, addressing.listed_slices(x, indices, axis), conventions), out)


def gather_elements(x, indices, axis, conventions="", out=None):
    return deliver(load(x, addressing.lanes(x, indices, axis), conventions), out)


def take_along_axis(x, indices, axis, conventions="", out=None):
    need(indices.ndim == x.ndim, "the index must have the rank of the tensor")
    at = dimension(axis, x)
    before = np.broadcast_shapes(x.shape[:at], indices.shape[:at])
    after = np.broadcast_shapes(x.shape[at + 1 :], indices.shape[at + 1 :])
    x, indices = (expand(tensor, before + tensor.shape[at : at + 1] + after) for tensor in (x, indices))
    return gather_elements(x, indices, axis, conventions, out)


def gather_nd(x, indices, batch_dims, conventions="", out=None):
    return deliver(load(x, addressing.rows(x, indices, batch_dims), conventions), out)


def take(x, indices, conventions="", out=None):
    return deliver(load(x, within(indices, x.size), conventions), out)


def embedding(x, indices, conventions=""):
    need(x.ndim == 2, "the table must be a matrix")
    return gather(x, indices, 0, conventions)


def repeat_interleave(x, repeats, axis, conventions=""):
    need(x.ndim and repeats.ndim <= 1, "the repeats must be a vector, and the tensor no scalar")
    ends = np.cumsum(np.broadcast_to(labels(repeats), x.shape[dimension(axis, x)]))
    return gather(x, np.searchsorted(ends, np.arange(ends.max(initial=0)), "right"), axis, conventions)


def getitem(x, key, conventions=""):
    return load(x, addressing.subscript(x, key), conventions)


def one_hot(indices, classes):
    need(classes > 0, "there must be a class")
    result = np.zeros((indices.size, classes), np.int64)
    result[np.arange(indices.size), within(indices, classes).reshape(-1)] = 1
    return result.reshape(*indices.shape, classes)


def bincount(indices, weights, weighted, minlength, conventions=""):
    need(indices.ndim == 1 and minlength >= 0, "the index must be a vector, and the length not negative")
    bins, weights = labels(indices), weights if weighted else np.ones(indices.size, np.int64)
    empty = np.zeros(max(bins.max(initial=-1) + 1, minlength), weights.dtype)
    return store(empty, bins, weights, "add", True, conventions)


def segment_reduce(x, indices, reduce, segments, conventions=""):
    need(x.ndim and indices.ndim == 1, "the index must be a vector, and the tensor no scalar")
    empty = np.full((segments, *x.shape[1:]), reduce == "mul", x.dtype)
    return index_reduce(empty, labels(indices), x, 0, reduce, False, conventions)


def setitem(x, values, key, conventions="", out=None):
    offsets = addressing.subscript(x, key)
    return deliver(store(x, offsets, expand(values, offsets.shape), conventions=conventions), out)


def index_put(x, indices, values, accumulate, conventions="", out=None):
    need(indices, "there must be an index")
    offsets, reduce = addressing.subscript(x, tuple(indices)), "add" if accumulate else "none"
    return deliver(store(x, offsets, expand(values, offsets.shape), reduce, True, conventions), out)


def put(x, indices, values, accumulate, conventions="", out=None):
    offsets, reduce = within(indices, x.size).reshape(-1), "add" if accumulate else "none"
    return deliver(store(x, offsets, reshape(values, -1), reduce, True, conventions), out)


def scatter_elements(x, indices, updates, axis, reduce, include_self, conventions="", out=None):
    offsets = addressing.lanes(x, indices, axis)
    if updates.shape != indices.shape:
        need(updates.ndim == indices.ndim, "the updates must have the rank of the index")
        updates = getitem(updates, tuple(map(slice, indices.shape)))
    return deliver(store(x, offsets, updates, reduce, include_self, conventions), out)


def scatter_nd(x, indices, updates, reduce, conventions="", out=None):
    return deliver(store(x, addressing.rows(x, indices), updates, reduce, True, conventions), out)


def index_reduce(x, indices, updates, axis, reduce, include_self, conventions="", out=None):
    offsets = addressing.listed_slices(x, indices, axis)
    return deliver(store(x, offsets, updates, reduce, include_self, conventions), out)


def index_add(x, indices, updates, axis, alpha, conventions="", out=None):
    return index_reduce(x, indices, scale(updates, alpha), axis, "add", True, conventions, out)


def index_copy(x, indices, updates, axis, conventions="", out=None):
    return index_reduce(x, indices, updates, axis, "none", False, conventions, out)


def index_fill(x, indices, value, axis, out=None):
    filled = np.zeros(x.size, bool)
    filled[addressing.listed_slices(x, indices, axis)] = True
    return where(filled.reshape(x.shape), reshape(value, ()), x, out)


def select_scatter(x, updates, axis, index, out=None):
    return deliver(store(x, addressing.slices(x, index, axis), updates), out)


def slice_scatter(x, updates, axis, start, stop, step, out=None):
    chosen = np.arange(*slice(start, stop, step).indices(x.shape[dimension(axis, x)]))
    return deliver(store(x, addressing.slices(x, chosen, axis), updates), out)


def diagonal_scatter(x, updates, offset, axis1, axis2, out=None):
    return deliver(store(x, addressing.diagonal(x, offset, axis1, axis2), updates), out)


def where_(mask, x, y):
    return where(mask, x, y, x)


def masked_fill_(x, mask, value):
    return masked_fill(x, mask, value, x)


def masked_scatter_(x, mask, source):
    return masked_scatter(x, mask, source, x)


def setitem_(x, values, key, conventions=""):
    return setitem(x, values, key, conventions, x)


def index_put_(x, indices, values, accumulate, conventions=""):
    return index_put(x, indices, values, accumulate, conventions, x)


def put_(x, indices, values, accumulate, conventions=""):
    return put(x, indices, values, accumulate, conventions, x)


def scatter_elements_(x, indices, updates, axis, reduce, include_self, conventions=""):
    return scatter_elements(x, indices, updates, axis, reduce, include_self, conventions, x)


def scatter_nd_(x, indices, updates, reduce, conventions=""):
    return scatter_nd(x, indices, updates, reduce, conventions, x)


def index_reduce_(x, indices, updates, axis, reduce, include_self, conventions=""):
    return index_reduce(x, indices, updates, axis, reduce, include_self, conventions, x)


def index_add_(x, indices, updates, axis, alpha, conventions=""):
    return index_add(x, indices, updates, axis, alpha, conventions, x)


def index_copy_(x, indices, updates, axis, conventions=""):
    return index_copy(x, indices, updates, axis, conventions, x)


def index_fill_(x, indices, value, axis):
    return index_fill(x, indices, value, axis, x)
