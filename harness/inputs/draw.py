"""Draws the masks and indices of a cell, and the shapes that its case leaves out."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from ..dtypes import DTYPES, Array, Shape, broadcast, exact_limit
from ..matrix.axes import DEFAULT_SHAPE, parse_shapes
from ..query import Facts
from .indices import make_negative, pick
from .masks import mask_shape, mask_values
from .values import Rng
from .views import repeated, stored_shape

_MANY = 131  # more indices than slots: past any block of a kernel, and no multiple of one
_DEPTH = 2  # how many leading axes index tensors address, unless the case gives their shapes


def _blank(shape: Shape) -> Array:
    return np.ndarray(shape, np.float32, bytes(4), strides=(0,) * len(shape))


class Draw:
    """What an op's `draw` function makes its arguments with. A shape in the case overrides any default."""

    def __init__(self, axes: Facts, expanded: Mapping[str, str], seeded: Callable[[], Rng]) -> None:
        self._seeded = seeded
        self.axes = axes
        self.kind = str(axes.get("index_kind"))
        self._shapes: Mapping[str, tuple[Shape, ...]] = parse_shapes(str(axes["shapes"]))
        self._expanded = expanded

    @cached_property
    def rng(self) -> Rng:
        return self._seeded()  # seeding costs as much as a small draw, and a quarter of draws need none

    def shape(self, name: str, default: Shape = DEFAULT_SHAPE) -> Shape:
        return self._shapes.get(name, (default,))[0]

    def shapes(self, name: str) -> tuple[Shape, ...] | None:
        """The shapes that the case gives for a list of tensors."""
        return self._shapes.get(name)

    def size(self, name: str) -> int | None:
        """The number of elements that the case gives an argument."""
        return math.prod(self.shape(name)) if name in self._shapes else None

    def data(self, name: str, default: Shape = DEFAULT_SHAPE) -> Array:
        """A blank that stands for a data argument until its values are drawn."""
        return _blank(() if self.axes.get("number") == name else self.shape(name, default))

    def data_list(self, shapes: Iterable[Shape]) -> list[Array]:
        return list(map(_blank, shapes))

    def mask(self, name: str, over: Shape, at_most: int | None = None) -> Array:
        """A mask for data of shape `over`, which selects at most so many elements once broadcast."""
        kind = str(self.axes["mask_kind"])
        shape = self.shape(name, mask_shape(kind, over))
        # An expanded mask is drawn at the shape that is stored, so that it is still of its kind.
        stored = stored_shape(shape, self._expanded[name]) if name in self._expanded else shape
        mask = np.empty(shape, bool)
        mask[...] = mask_values(self.rng, kind, stored)
        if at_most is not None and mask.size:
            copies = math.prod(np.broadcast_shapes(shape, over)) // mask.size
            mask = mask & (np.cumsum(mask).reshape(shape) * copies <= at_most)
        return np.asarray(mask, DTYPES[str(self.axes.get("mask_dtype", "bool"))])

    def mask_of(self, shape: Shape, count: int) -> Array:
        """A mask with so many true elements, to stand beside index tensors of that length."""
        size = math.prod(shape)
        return np.isin(np.arange(size), pick(self.rng, "boundary", 1, count, size)).reshape(shape)

    def count(self, size: int) -> int:
        """How many indices into `size` slots suit the index kind."""
        if self.kind == "empty" or not size:
            return 0
        if self.kind in ("one", "many"):
            return 1 if self.kind == "one" else size + _MANY
        if self.kind == "permutation":
            return size
        if self.kind in ("duplicate", "negative_duplicate", "same", "sorted"):
            return size + 2
        return min(size, max(2, 2 * size // 3))

    def index(self, name: str, size: int, default: Shape | None = None) -> Array:
        """Indices into one axis of `size` slots: a vector, unless a shape is given."""
        shape = self.shape(name, (self.count(size),) if default is None else default)
        return self.indices(name, [shape], [size])[0]

    def index_along(self, name: str, over: Shape, axis: int) -> Array:
        """Indices of the rank of `over`, where each lane along `axis` is of the index kind."""
        if not over:
            return self.index(name, 1, ())
        size, axis = over[axis], axis % len(over)
        default = [max(n - 1, min(n, 1)) if self.kind == "smaller" else n for n in over]
        default[axis] = self.count(size)
        shape = self.shape(name, tuple(default))
        others = (*shape[:axis], *shape[axis + 1 :])
        lanes = pick(self.rng, self.kind, math.prod(others), shape[axis], size)
        order = (*range(axis), len(others), *range(axis, len(others)))
        return self._finish(name, lanes.reshape(*others, shape[axis]).transpose(order), size)

    def index_tuples(self, name: str, over: Shape, leading: Shape = ()) -> Array:
        """Coordinates in the first axes of `over`, stacked in a last axis."""
        depth = min(len(over), _DEPTH)
        *batch, depth = self.shape(name, (*leading, self.count(math.prod(over[:depth])), depth))
        if not 0 < depth <= len(over):
            return np.zeros((*batch, depth), self._index_dtype)
        return np.stack(self.indices(name, [tuple(batch)] * depth, over[:depth]), -1)

    def index_list(self, name: str, over: Shape) -> list[Array]:
        """Tensors that index the leading axes of `over`. `mixed` ends in a mask, and `bool` has only one."""
        sizes, given = over[:_DEPTH], self.shapes(name)
        if self.kind == "bool":
            return [self.mask(name, sizes)]
        if self.kind == "mixed":
            *shapes, last = given or ((self.count(min(sizes)),), sizes[1:])
            return [*self.indices(name, shapes, over), self.mask_of(last, np.broadcast_shapes(*shapes)[-1])]
        if self.kind == "broadcast":
            return self.indices(name, given or [(self.count(sizes[0]), 1), (self.count(sizes[1]),)], over)
        return self.indices(name, given or [(self.count(math.prod(sizes)),)] * len(sizes), over)

    def indices(self, name: str, shapes: Sequence[Shape], sizes: Sequence[int]) -> list[Array]:
        """One index tensor an axis. Broadcast together, their tuples are of the index kind."""
        if len(shapes) > len(sizes):
            return [np.zeros(shape, self._index_dtype) for shape in shapes]
        whole = broadcast(*shapes)
        drawn = {
            axis: pick(self.rng, self.kind, 1, math.prod(shape), sizes[axis]).reshape(shape)
            for axis, shape in enumerate(shapes)
            if shape != whole
        }
        if full := [axis for axis in range(len(shapes)) if axis not in drawn]:
            room = [max(sizes[axis], 1) for axis in full]
            flat = pick(self.rng, self.kind, 1, math.prod(whole), math.prod(room))[0]
            if drawn and flat.size > math.prod(room):
                # Too few slots to go round: deal them out so that equal broadcast coordinates differ here.
                flat[np.lexsort([np.broadcast_to(a, whole).reshape(-1) for a in drawn.values()])] = (
                    flat.copy()
                )
            coordinates = np.unravel_index(flat, room) if len(full) > 1 else [flat]
            drawn |= {axis: a.reshape(whole) for axis, a in zip(full, coordinates, strict=True)}
        return [self._finish(name, drawn[axis], sizes[axis]) for axis in range(len(shapes))]

    @property
    def _index_dtype(self) -> Any:
        return DTYPES[str(self.axes["index_dtype"])]

    def _finish(self, name: str, index: Array, size: int) -> Array:
        if size > (room := exact_limit(self._index_dtype) + 1):  # it reaches only the ends of such an axis
            index, size = index * room // size, room
        index = make_negative(self.kind, index, size)
        index = repeated(index, self._expanded[name]) if name in self._expanded else index
        return np.asarray(index, self._index_dtype, order="C")
