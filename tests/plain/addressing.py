"""Row-major offsets, worked out from strides, for each way of naming elements."""

import math

import numpy as np

from .checks import dimension, integers, need, within


def strides_of(shape):
    return [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]


def _outer(*blocks):
    """Each sum of one offset from each block, with the blocks' axes one after another."""
    offsets = np.zeros((), np.int64)
    for block in blocks:
        offsets = np.add.outer(offsets, block)
    return np.asarray(offsets)


def _whole(shape, stride=1):
    return (np.arange(math.prod(shape)) * stride).reshape(shape)


def slices(x, index, axis):
    """Whole slices across the axis, with the index's axes in place of that one."""
    axis, shape = dimension(axis, x), x.shape or (1,)
    inner, length = math.prod(shape[axis + 1 :]), shape[axis]
    outer = _whole(shape[:axis], length * inner)
    return _outer(outer, within(index, length) * inner, _whole(shape[axis + 1 :]))


def listed_slices(x, index, axis):
    """As `slices`, for a vector. The one slice of a scalar is a scalar."""
    need(index.ndim <= 1, "the index must be a vector")
    offsets = slices(x, index.reshape(-1), axis)
    return offsets if x.ndim else offsets.reshape(())


def lanes(x, index, axis):
    """One element for each entry of an index that has the rank of `x`."""
    axis, strides = dimension(axis, x), strides_of(x.shape) or [1]
    need(index.ndim == x.ndim, "the index must have the rank of the tensor")
    offsets = within(index, (x.shape or (1,))[axis]) * strides[axis]
    for other, length in enumerate(index.shape):
        if other != axis:
            need(length <= x.shape[other], f"the index is longer than the tensor on axis {other}")
            offsets += (np.arange(length) * strides[other]).reshape(-1, *[1] * (x.ndim - other - 1))
    return np.asarray(offsets)


def rows(x, index, batch=0):
    """The slices whose coordinates stand in the index's last axis, after the axes that both share."""
    need(0 <= batch < index.ndim and index.shape[:batch] == x.shape[:batch], "the batches differ")
    end, strides = batch + index.shape[-1], strides_of(x.shape)
    need(batch < end <= x.ndim, "a row has too many coordinates or none")
    starts = _whole(x.shape[:batch] + (1,) * (index.ndim - 1 - batch), math.prod(x.shape[batch:]))
    for axis in range(batch, end):
        starts = starts + within(index[..., axis - batch], x.shape[axis]) * strides[axis]
    return _outer(starts, _whole(x.shape[end:]))


def diagonal(x, offset, axis1, axis2):
    axis1, axis2, strides = dimension(axis1, x), dimension(axis2, x), strides_of(x.shape)
    need(axis1 != axis2, "a diagonal needs two axes")
    down, across = max(-offset, 0), max(offset, 0)
    steps = np.arange(min(x.shape[axis1] - down, x.shape[axis2] - across))
    others = (np.arange(x.shape[a]) * strides[a] for a in range(x.ndim) if a not in (axis1, axis2))
    return _outer(*others, (steps + down) * strides[axis1] + (steps + across) * strides[axis2])


def _is_mask(part):
    return isinstance(part, np.ndarray) and part.dtype == bool


def subscript(x, key):
    """What `x[key]` names. Tensors and integers broadcast into one block, which leads if they stand apart."""
    key = key if isinstance(key, tuple) else (key,)
    used = sum(part.ndim if _is_mask(part) else part is not None and part is not ... for part in key)
    need(used <= x.ndim, "there are too many indices")
    key = key if any(part is ... for part in key) else (*key, ...)
    strides, axis = strides_of(x.shape), 0
    blocks, picked, places, lead = [], 0, [], 0
    for place, part in enumerate(key):
        width = x.ndim - used if part is ... else part.ndim if _is_mask(part) else int(part is not None)
        shape, stride = x.shape[axis : axis + width], strides[axis + width - 1] if width else 0
        if part is None or part is ...:
            blocks.append(_whole((1,) if part is None else shape, stride))
        elif isinstance(part, slice):
            blocks.append(np.arange(*part.indices(*shape)) * stride)
        else:
            need(not _is_mask(part) or part.shape == shape, "a mask must have the shape of its axes")
            chosen = np.flatnonzero(part) if _is_mask(part) else within(integers(part), *shape)
            picked, lead = picked + chosen * stride, len(blocks)
            places.append(place)
        axis += width
    blocks.insert(lead if places and places[-1] - places[0] < len(places) else 0, picked)
    return _outer(*blocks)
