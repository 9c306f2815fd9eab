"""Subscripts, which getitem and setitem share.

A case writes one as Python does, with `i` for an integer tensor, `m` for a mask over one axis and `mm` for
one over two: `1, ::2, None, ..., i`. Ids spell that `(1|::2|None|...|i)`. The tensors are in `indices`.
"""

import math
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from ..dtypes import Array, Shape
from ..oracle import spoilers
from ..oracle.axis import Axis
from ..oracle.op import Arguments, Spoiler
from ..oracle.reading import Invalid, Reading
from .draw import Draw

_PART = re.compile(r"-?\d+|(-?\d+)?:(-?\d+)?(:(-?\d+)?)?|None|\.\.\.|i|m+")


def _read_key(written: Any) -> str:
    parts = re.split(
        "[,|]", re.sub(r"\s", "", str(written)).strip("()[]").replace("none", "None").rstrip(",")
    )
    for part in parts:
        if not _PART.fullmatch(part):
            raise ValueError(f"{part!r} in a key is not an integer, a slice, None, ..., i or m")
    if parts.count("...") > 1:
        raise ValueError("a key has at most one ...")
    return f"({'|'.join(parts)})"


KEY = Axis("key", "(i)", read=_read_key)


@lru_cache(maxsize=1024)
def _parts(key: str) -> tuple[Any, ...]:
    """Python's objects, with the letters that stand for tensors left as text."""

    def read(part: str) -> Any:
        if ":" in part:
            return slice(*(int(bound) if bound else None for bound in part.split(":")))
        return {"None": None, "...": ...}.get(part, int(part) if part[-1].isdigit() else part)

    return tuple(map(read, key[1:-1].split("|")))


def _width(part: Any) -> int:
    return 0 if part is None or part is ... else len(part) if isinstance(part, str) else 1


def _starts(key: str, rank: int) -> list[tuple[Any, int]]:
    """Each part, and the first axis that it applies to."""
    found, axis = [], 0
    for part in _parts(key):
        found.append((part, axis))
        axis += rank - sum(map(_width, _parts(key))) if part is ... else _width(part)
    return found


def located(read: Reading, x: Array, indices: list[Array], key: str) -> Array:
    """The positions that the subscript selects."""
    parts, tensors = _parts(key), iter(indices)
    if sum(isinstance(part, str) for part in parts) != len(indices):
        raise ValueError(f"the key {key} does not have a letter for each of the {len(indices)} index tensors")
    steps = [part.step for part in parts if isinstance(part, slice) and part.step is not None]
    if 0 in steps:
        raise Invalid("zero_step")
    advanced = [at for at, part in enumerate(parts) if isinstance(part, str | int)]
    apart = bool(indices) and advanced[-1] - advanced[0] >= len(advanced)
    integers = any(isinstance(part, int) for part in parts)
    for feature, present in {
        "tensor_index": indices,
        "integer_in_key": integers,
        "new_axis": None in parts,
        "ellipsis": ... in parts,
        "stepped_slice": any(step != 1 for step in steps),
        "negative_step": any(step < 0 for step in steps),
        "mixed_index": len({index.dtype == bool for index in indices}) > 1,
        "separated_index": apart,  # NumPy then moves the indexed axes to the front
        "integer_beside_tensor": integers and indices,
    }.items():
        read.note(feature, present)
    filled = tuple(next(tensors) if isinstance(part, str) else part for part in parts)
    if not (read.rules.integers_first and integers):
        return read.locate(x.shape, filled)
    basic = (
        one for part in parts for one in ([slice(None)] * len(part) if isinstance(part, str) else [part])
    )
    grid = read.locate(x.shape, tuple(basic))
    rest = (
        given if isinstance(part, str) or part is ... else slice(None)
        for part, given in zip(parts, filled, strict=True)
        if not isinstance(part, int)
    )
    return grid.take(read.locate(grid.shape, tuple(rest)))


def draw_indices(draw: Draw, shape: Shape, key: str) -> list[Array]:
    lettered = [(part, axis) for part, axis in _starts(key, len(shape)) if isinstance(part, str)]
    sizes = [shape[axis] for part, axis in lettered if part == "i"]
    masks = [shape[axis : axis + len(part)] for part, axis in lettered if part != "i"]
    if len(lettered) == 1 and masks:
        return [draw.mask("indices", masks[0])]
    # Masks select as many elements as the integer tensors have, so that all of them broadcast.
    count = min([*([draw.count(math.prod(sizes))] if sizes else [2]), *map(math.prod, masks)])
    shapes: Sequence[Shape] = draw.shapes("indices") or [(count,)] * len(sizes)
    if draw.kind == "broadcast" and not draw.shapes("indices"):
        shapes = [(2, *[1] * (len(sizes) - at)) for at in range(len(sizes))]
    integers = iter(draw.indices("indices", shapes, sizes) if sizes else ())
    return [next(integers) if part == "i" else draw.mask_of(masks.pop(0), count) for part, _ in lettered]


def spell(arguments: Arguments) -> dict[str, str]:
    tensors = (f"indices_{at}" for at in range(len(arguments["indices"])))
    parts = [
        next(tensors) if isinstance(part, str) else repr(part).replace("Ellipsis", "...")
        for part in _parts(arguments["key"])
    ]
    return {"key": parts[0] if len(parts) == 1 else f"({', '.join(parts)})"}


def meaningless(axes: Mapping[str, Any], rank: int) -> bool:
    letters = [part for part in _parts(axes["key"]) if isinstance(part, str)]
    lone_mask = len(letters) == 1 and letters != ["i"]
    varies_integers = axes["index_kind"] != "unique" or axes["index_dtype"] != "int64"
    return (
        sum(map(_width, _parts(axes["key"]))) > rank
        or ("i" not in letters and varies_integers)
        or (axes["mask_kind"] != "random" and not lone_mask)
        or (axes["invalid"] in _OF_TENSORS and letters[-1:] != ["i"])
        or (axes["invalid"] == "index_shape" and not lone_mask and len(letters) < 2)
    )


def _last_size(arguments: Arguments) -> int:
    shape = arguments["x"].shape
    return int([shape[axis] for part, axis in _starts(arguments["key"], len(shape)) if part == "i"][-1])


_OF_TENSORS = spoilers.bad_index(_last_size)
SPOILERS: dict[str, Spoiler] = {
    **_OF_TENSORS,
    "index_shape": spoilers.resized("indices", 1),
    "too_many_indices": lambda a: {"key": a["key"][:-1] + "|0" * (a["x"].ndim + 1) + ")"},
    "integer_past_end": lambda a: {"key": f"({a['x'].shape[0]})", "indices": []},
    "zero_step": lambda a: {"key": "(::0)", "indices": []},
}
