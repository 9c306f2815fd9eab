"""The checks that references share: ranges, broadcasting and dtypes, under a given set of rules."""

import math
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from ..dtypes import Array, Shape, broadcast
from ..limits import check_size


class Invalid(Exception):
    """The arguments have no result. `reason` is a short name, which the cell also gets as a feature."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason.replace("_", " "))
        self.reason = reason


@dataclass(frozen=True)
class Rules:
    """Where a framework's documented semantics part from the reference's, which are the defaults."""

    # "drop" skips the write, or reads `fill`.
    out_of_range: Literal["reject", "clamp", "wrap", "drop"] = "reject"
    fill: Literal["zero", "nan_or_extreme"] = "zero"  # extreme: signed minimum, unsigned maximum, True
    negative_wraps: bool = True  # False: a negative index is out of range
    nan_propagates: bool = True  # False: max and min skip NaN
    subnormal_is_zero: bool = False  # True: arithmetic and nonzero take subnormal numbers for zero
    integers_first: bool = False  # True: the integers in a subscript apply before its index tensors
    flat_mask: bool = False  # True: masked_scatter takes a mask of x's size in any shape
    accepts: tuple[str, ...] = ()  # reasons for `Invalid` that the framework lets through
    result_dtype: str | None = None  # of the first output: a dtype, or "same" as the first argument's
    index_dtype: str = "int64"  # of the indices that an op returns beside its values
    padding_reads_zero: bool = False  # True: embedding gives zeros for the row `padding_idx`
    # Updates that do not fit their slots. "cycle" takes them in row-major order, over and over.
    misfit: Literal["reject", "broadcast", "cycle"] = "reject"


REFERENCE = Rules()


def positions(shape: Shape) -> Array:
    """Each element's position in row-major order."""
    return np.arange(math.prod(shape)).reshape(shape)


def along(axis: int, part: Any) -> tuple[Any, ...]:
    """The key that applies `part` to one axis."""
    return (*[slice(None)] * axis, part)


class Reading:
    """One pass of a reference over its arguments, which gathers their features on the way."""

    def __init__(self, rules: Rules, number: str = "none") -> None:
        self.rules = rules
        self.number = number  # the argument, of rank 0, that the call is given as a Python number
        self.features: set[str] = set()

    def note(self, feature: str, present: object = True) -> None:
        if present:
            self.features.add(feature)

    def require(self, holds: object, reason: str) -> None:
        if not holds and reason not in self.rules.accepts:
            raise Invalid(reason)

    def same_dtype(self, a: Array, b: Array) -> None:
        self.require(a.dtype == b.dtype, "mixed_dtypes")

    def mask(self, mask: Array) -> Array:
        self.require(mask.dtype.kind == "b" or mask.dtype == np.uint8, "mask_not_boolean")
        return mask.astype(bool, copy=False)

    def index(self, index: Array) -> Array:
        self.require(index.dtype.kind in "iu", "index_not_integer")
        return index.astype(np.int64, copy=False)

    def axis(self, axis: int, rank: int) -> int:
        """The axis counted from the front. A scalar counts as having one."""
        rank = max(rank, 1)
        if not -rank <= axis < rank:
            raise Invalid("axis_out_of_range")
        self.note("negative_axis", axis < 0)
        self.note("last_axis", axis % rank == rank - 1)
        return axis % rank

    def broadcast(self, **shapes: Shape) -> Shape:
        """The shape that these arguments broadcast to together."""
        try:
            shape = broadcast(*shapes.values())
        except ValueError:
            raise Invalid("shape_mismatch") from None
        check_size(shape)
        for name, own in shapes.items():
            if own != shape:
                self.features |= {"broadcast", f"broadcast_{name}"}
        return shape

    def spread(self, name: str, own: Shape, shape: Shape) -> Array:
        """The position in argument `name` that each element of `shape` reads, when it is broadcast."""
        if own == shape:
            return positions(shape)
        self.features |= {"broadcast", f"broadcast_{name}"}
        try:
            return np.broadcast_to(positions(own), shape)
        except ValueError:
            raise Invalid("shape_mismatch") from None

    def assigned(self, name: str, own: Shape, shape: Shape) -> Array:
        """As `spread`, but as in `x[key] = value` the argument may have extra leading axes of length 1."""
        while len(own) > len(shape) and own[0] == 1:
            self.note("extra_leading_axes")
            own = own[1:]
        return self.spread(name, own, shape)

    def refitted(self, name: str, own: Shape, shape: Shape, reason: str = "shape_mismatch") -> Array:
        """As `assigned`, for an argument that does not fit `shape`, which only other rules let through."""
        if self.rules.misfit == "broadcast":
            return self.assigned(name, own, shape)
        if self.rules.misfit == "reject" or not math.prod(own):
            raise Invalid(reason)
        return positions(shape) % math.prod(own)

    def in_range(self, index: Array, size: int, wraps: bool = True) -> Array:
        """`index` with every entry in 0..size-1, or equal to `size` where the rules drop it."""
        index = self.index(index)
        if not index.size:
            return index
        low, high = index.item(index.argmin()), index.item(index.argmax())  # quicker than min and max on few
        self.note("negative_index", low < 0 and ((index < 0) & (index >= -size)).any())
        if low < 0 and wraps and self.rules.negative_wraps:
            index = np.where((index < 0) & (index >= -size), index + size, index)
            low = int(index.min())
        if low >= 0 and high < size:
            return index
        self.note("index_too_small" if low < 0 else "index_too_large")
        self.note("index_past_32_bits", max(-low, high) >= 2**31)
        if self.rules.out_of_range == "drop":
            return np.where((index < 0) | (index >= size), size, index)
        if self.rules.out_of_range == "reject" or not size:
            raise Invalid("out_of_range_index")
        return np.asarray(index % size if self.rules.out_of_range == "wrap" else index.clip(0, size - 1))

    def locate(self, shape: Shape, key: tuple[Any, ...]) -> Array:
        """The flat positions that NumPy's `array[key]` selects, with -1 for those that the rules drop."""
        used = sum(_axes_used(part) for part in key)
        if used > len(shape):
            raise Invalid("too_many_indices")
        parts, padding, axis = [], [(0, 0)] * len(shape), 0
        for part in key:
            width = len(shape) - used if part is Ellipsis else _axes_used(part)
            if _is_mask(part):
                self.note("bool_index")
                if part.shape != shape[axis : axis + width]:
                    raise Invalid("shape_mismatch")
            elif isinstance(part, int | np.integer | np.ndarray):
                part = self.in_range(np.asarray(part), shape[axis])
                padding[axis] = (0, 1)
            parts.append(part)
            axis += width
        self._check_selection(shape, parts, padding)
        grid = positions(shape)
        if self.rules.out_of_range == "drop" and shape:
            grid = np.pad(grid, padding, constant_values=-1)
        try:
            return np.asarray(grid[tuple(parts)])
        except IndexError:  # all that is left to go wrong: a mask's count does not broadcast
            raise Invalid("shape_mismatch") from None

    def _check_selection(self, shape: Shape, parts: list[Any], padding: list[tuple[int, int]]) -> None:
        """Refuse index tensors that do not broadcast, or that would select more than a tensor may hold."""
        indexed = [part.shape for part in parts if isinstance(part, np.ndarray) and not _is_mask(part)]
        try:
            together = broadcast(*indexed)
        except ValueError:
            raise Invalid("shape_mismatch") from None
        check_size((*together, *(n for n, pad in zip(shape, padding, strict=True) if not any(pad))))

    def locate_along(self, shape: Shape, index: Array, axis: int) -> Array:
        """Positions that are each entry's own coordinates, with the one on `axis` replaced by the entry."""
        axis = self.axis(axis, len(shape))
        if index.ndim != len(shape):
            raise Invalid("rank_mismatch")
        room = [shape[a] - index.shape[a] for a in range(index.ndim) if a != axis]
        if min(room, default=0) < 0:
            raise Invalid("index_wider_than_x")
        self.note("smaller_index", any(room))
        self.note("longer_index", shape and index.shape[axis] > shape[axis])
        self.note("over_64_along_axis", shape and index.shape[axis] > 64)
        size, step = (shape or (1,))[axis], math.prod(shape[axis + 1 :])
        entries = self.in_range(index, size)
        slots = _lane_starts(shape, index.shape, axis) + entries * step
        return np.asarray(np.where(entries < size, slots, -1) if self.rules.out_of_range == "drop" else slots)

    def locate_slices(self, shape: Shape, index: Array, axis: int) -> Array:
        """Positions of the slices across `axis` that a vector names. A scalar counts as a vector of one."""
        axis = self.axis(axis, len(shape))
        self.require(index.ndim <= 1, "index_not_vector")
        slots = self.locate(shape or (1,), along(axis, self.index(index).reshape(-1)))
        if not shape and slots.size != 1:
            raise Invalid("shape_mismatch")
        return slots if shape else slots.reshape(())

    def locate_tuples(self, shape: Shape, index: Array, batch: int = 0) -> Array:
        """Positions of the slices whose coordinates, after `batch` shared axes, end each row of `index`."""
        if not index.ndim or not index.shape[-1]:
            raise Invalid("no_coordinates")
        if not 0 <= batch < index.ndim or index.shape[:batch] != shape[:batch]:
            raise Invalid("batch_mismatch")
        self.note("partial_index", batch + index.shape[-1] < len(shape))
        grid = np.indices(index.shape[:-1], sparse=True)[:batch]
        return self.locate(shape, (*grid, *np.moveaxis(self.index(index), -1, 0)))


def _lane_starts(shape: Shape, within: Shape, axis: int) -> Array:
    """The position at which each lane along `axis` starts, in the corner of `shape` that `within` spans."""
    starts = np.zeros((), np.int64)
    for at, (length, taken) in enumerate(zip(shape, within, strict=True)):
        starts = starts[..., None] * length + np.arange(1 if at == axis else taken)
    return starts


def _is_mask(part: Any) -> bool:
    return isinstance(part, np.ndarray) and part.dtype.kind == "b"


def _axes_used(part: Any) -> int:
    if part is None or part is Ellipsis:
        return 0
    return int(part.ndim) if _is_mask(part) else 1
