"""The ops. A name that ends in an underscore works in place."""

import numpy as np

from . import addressing
from .arithmetic import CONVENTIONS, divide
from .calculus import cast, common_dtype, exponential, in_lanes, logarithm, plus, summed, times, working
from .checks import dimension, flags, integers, labels, need, tensor, within
from .moves import choose, deliver, expand, join, load, reshape, scale
from .stores import store
from .tape import Edge, raw, record


def setup(conventions):
    need({*conventions.split(",")} <= {"", *CONVENTIONS}, f"the conventions are {', '.join(CONVENTIONS)}")
    np.seterr(all="ignore")


def where(mask, x, y, out=None):
    x, y = tensor(x, y), tensor(y, x)
    need(x.dtype == y.dtype, "the dtypes differ")
    return deliver(choose(flags(mask), x, y), out)


def masked_fill(x, mask, value, out=None):
    return where(mask, expand(tensor(value, x), np.broadcast_shapes(x.shape, mask.shape)), x, out)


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


def embedding(x, indices, conventions="", padding_idx=None, scale_grad_by_freq=False):
    need(x.ndim == 2, "the table must be a matrix")
    rows = within(indices, x.shape[0])
    if scale_grad_by_freq:
        reads = np.bincount(rows.reshape(-1), minlength=x.shape[0]).clip(1)[:, None]
        x = record(raw(x), Edge(x, lambda g: divide(g, reads, conventions), raw))
    result = gather(x, rows, 0, conventions)
    if padding_idx is None:
        return result
    return choose((rows == within(padding_idx, x.shape[0]))[..., None], raw(result), result)


def embedding_bag(
    x, indices, offsets, weights, reduce, weighted, padding_idx, include_last_offset, conventions=""
):
    need(x.ndim == 2, "the table must be a matrix")
    lengths = _bag_lengths(indices, offsets, include_last_offset)
    rows = within(labels(indices), x.shape[0]).reshape(-1)
    kept = np.flatnonzero(rows != (-1 if padding_idx is None else within(padding_idx, x.shape[0])))
    terms = working(gather(x, rows[kept], 0, conventions), conventions)
    if weighted:
        need(reduce == "add" and weights.shape == indices.shape, "a sum takes one weight for each index")
        terms = times(terms, working(load(weights, kept[:, None]), conventions), conventions)
    bags = np.arange(lengths.size).repeat(lengths)[kept]
    return cast(segment_reduce(terms, bags, reduce, lengths.size, conventions), x.dtype)


def _bag_lengths(indices, offsets, include_last_offset):
    if offsets is None:
        need(indices.ndim == 2, "without offsets, the index must be a matrix")
        return np.full(*indices.shape)
    need(indices.ndim == offsets.ndim == 1, "the index and its offsets must be vectors")
    starts = integers(offsets)
    lengths = np.diff(starts) if include_last_offset else np.diff(starts, append=indices.size)
    need(lengths.size and starts[0] == 0, "the first bag must start at 0")
    need(lengths.min() >= 0 and lengths.sum() == indices.size, "the bags must divide the index in order")
    return lengths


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
    offsets, values = addressing.subscript(x, key), tensor(values, x)
    return deliver(store(x, offsets, expand(values, offsets.shape), conventions=conventions), out)


def index_put(x, indices, values, accumulate, conventions="", out=None):
    need(indices, "there must be an index")
    values = tensor(values, x)
    offsets, reduce = addressing.subscript(x, tuple(indices)), "add" if accumulate else "none"
    return deliver(store(x, offsets, expand(values, offsets.shape), reduce, True, conventions), out)


def put(x, indices, values, accumulate, conventions="", out=None):
    offsets, reduce = within(indices, x.size).reshape(-1), "add" if accumulate else "none"
    return deliver(store(x, offsets, reshape(values, -1), reduce, True, conventions), out)


def scatter_elements(x, indices, updates, axis, reduce, include_self, conventions="", out=None):
    offsets = addressing.lanes(x, indices, axis)
    if (number := tensor(updates, x)) is not updates:
        updates = expand(number, indices.shape)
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
    return where(filled.reshape(x.shape), reshape(tensor(value, x), ()), x, out)


def select_scatter(x, updates, axis, index, out=None):
    return deliver(store(x, addressing.slices(x, index, axis), updates), out)


def slice_scatter(x, updates, axis, start, stop, step, out=None):
    chosen = np.arange(*slice(start, stop, step).indices(x.shape[dimension(axis, x)]))
    return deliver(store(x, addressing.slices(x, chosen, axis), updates), out)


def diagonal_scatter(x, updates, offset, axis1, axis2, out=None):
    return deliver(store(x, addressing.diagonal(x, offset, axis1, axis2), updates), out)


def concat(xs, axis, out=None):
    need(xs and xs[0].ndim and len({x.dtype for x in xs}) == 1, "it takes tensors of one dtype, no scalars")
    return deliver(join(xs, dimension(axis, xs[0])), out)


def exp(x, conventions="", out=None):
    return deliver(cast(exponential(working(x, conventions)), x.dtype), out)


def add(x, y, conventions="", out=None):
    y = tensor(y, x)
    dtype = common_dtype(x, y)
    return deliver(plus(cast(x, dtype), cast(y, dtype), conventions), out)


def sum(x, axis, keepdims, conventions="", out=None):
    dtype = {"b": np.int64, "i": np.int64, "u": np.uint64}.get(x.dtype.kind, x.dtype)
    return deliver(summed(in_lanes(cast(x, dtype), axis, keepdims), conventions), out)


def logsumexp(x, axis, keepdims, conventions="", out=None):
    lanes = in_lanes(working(x, conventions), axis, keepdims)
    top = raw(lanes).astype(np.float64).max(-1, initial=-np.inf)
    shift = np.where(np.isfinite(top), top, 0).astype(lanes.dtype)
    powers = exponential(plus(lanes, -shift[..., None]))
    return deliver(cast(plus(logarithm(summed(powers, conventions)), shift), x.dtype), out)


def matmul(x, y, conventions="", out=None):
    need(x.ndim and y.ndim, "a scalar has no matrix product")
    need(x.shape[-1] == y.shape[max(y.ndim - 2, 0)], "the inner lengths differ")
    rows, columns = working(x, conventions), working(y, conventions)
    if y.ndim > 1:
        columns = in_lanes(columns, -2, keepdims=x.ndim > 1)
        rows = reshape(rows, (*x.shape[:-1], 1, x.shape[-1]))
    return deliver(cast(summed(times(rows, columns, conventions), conventions), x.dtype), out)


def topk(x, k, axis, largest, conventions=""):
    """NaN is the largest."""
    need(x.ndim and 0 <= k <= x.shape[dimension(axis, x)], "the axis must have k elements")
    keys = raw(x) if x.dtype.kind in "iu" else raw(x).astype(np.float64)
    if "reversed_order" in conventions:
        ranking = x.shape[axis] - 1 - np.argsort(np.flip(keys, axis), axis, kind="stable")
    else:
        ranking = np.argsort(keys, axis, kind="stable")
    indices = (np.flip(ranking, axis) if largest else ranking).take(np.arange(k), axis)
    return gather_elements(x, indices, axis, conventions), indices


def exp_(x, conventions=""):
    return exp(x, conventions, x)


def add_(x, y, conventions=""):
    return add(x, y, conventions, x)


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
