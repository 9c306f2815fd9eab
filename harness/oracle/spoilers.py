"""Ways to make valid arguments invalid. Each changes one thing, so that the valid twin is a fair control."""

from collections.abc import Callable

import numpy as np

from ..dtypes import Array
from .op import Arguments, Spoiler

RARE = ("early_index_before_start", "first_index_past_end")  # `any` has them, and `each` has not


def changed(name: str, change: Callable[[Array], Array]) -> Spoiler:
    """Change one tensor argument, or the last tensor of a list."""

    def spoil(arguments: Arguments) -> Arguments:
        value = arguments[name]
        return {name: [*value[:-1], change(value[-1])] if isinstance(value, list) else change(value)}

    return spoil


def resized(name: str, by: int, axis: int = -1) -> Spoiler:
    """Make one axis longer or shorter, repeating the elements that are there."""
    return changed(name, lambda a: a.take(np.arange(a.shape[axis] + by), axis, mode="wrap"))


def extra_axis(name: str) -> Spoiler:
    return changed(name, lambda a: np.stack([a, a]))


def other_dtype(name: str) -> Spoiler:
    return changed(name, lambda a: a.real.astype(np.float32 if a.dtype == np.float64 else np.float64))


def bad_mask(name: str = "mask") -> dict[str, Spoiler]:
    return {"mask_shape": resized(name, 1), "float_mask": changed(name, lambda a: a.astype(np.float32))}


def bad_axis(of: str = "x") -> dict[str, Spoiler]:
    return {
        "axis_too_large": lambda a: {"axis": max(a[of].ndim, 1)},
        "axis_too_small": lambda a: {"axis": -max(a[of].ndim, 1) - 1},
    }


def bad_index(
    size: Callable[[Arguments], int], name: str = "indices", tuples: bool = False
) -> dict[str, Spoiler]:
    """Spoil one entry of an index, or the end of one of its `tuples`. `size` is that of its axis."""

    def entry(value: Callable[[int], int], place: float = 1) -> Spoiler:
        def spoil(arguments: Arguments) -> Arguments:
            def change(index: Array) -> Array:
                index = index.copy()
                entries = index[..., -1] if tuples else index
                entries.flat[round(place * (entries.size - 1))] = value(size(arguments))
                return index

            return changed(name, change)(arguments)

        return spoil

    return {
        "index_past_end": entry(lambda n: n),
        "early_index_past_end": entry(lambda n: n, place=0),
        "middle_index_past_end": entry(lambda n: n, place=0.5),
        "index_before_start": entry(lambda n: -n - 1),
        "early_index_before_start": entry(lambda n: -n - 1, place=0),
        "index_far_out": entry(lambda n: 3 * n + 1000),
        "index_past_32_bits": entry(lambda n: 2**32),  # reads as 0 in a kernel that narrows it
        "float_index": changed(name, lambda a: a.astype(np.float32)),
    }


def bad_index_or_axis() -> dict[str, Spoiler]:
    return bad_index(lambda a: a["x"].shape[a["axis"]]) | bad_axis()


def bad_updates(name: str = "updates") -> dict[str, Spoiler]:
    return {
        f"{name}_too_long": resized(name, 1),
        f"{name}_too_short": resized(name, -1, 0),
        "mixed_dtypes": other_dtype(name),
    }


def wider_than_x(*names: str) -> Spoiler:
    """Make the tensors one longer than `x` on an axis that is not the op's."""

    def spoil(arguments: Arguments) -> Arguments:
        other = arguments["axis"] % arguments["x"].ndim - 1
        by = arguments["x"].shape[other] + 1 - arguments[names[0]].shape[other]
        return {name: resized(name, by, other)(arguments)[name] for name in names}

    return spoil


def bad_lanes() -> dict[str, Spoiler]:
    """For an op that reads with an index of the rank of `x`."""
    return bad_index_or_axis() | {
        "index_rank": extra_axis("indices"),
        "index_wider_than_x": wider_than_x("indices"),
    }


def ends_negative(name: str) -> Spoiler:
    return changed(name, lambda a: np.append(a[:-1], a.dtype.type(-1)))


def too_many_coordinates(arguments: Arguments) -> Arguments:
    indices = arguments["indices"]
    return {"indices": np.zeros((*indices.shape[:-1], arguments["x"].ndim + 1), indices.dtype)}
