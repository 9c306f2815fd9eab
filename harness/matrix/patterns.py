"""Shapes with open sizes, which a sampled case draws."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from .. import limits
from ..oracle.op import Op
from .axes import shape_text, shapes_by_argument

_PART = re.compile(
    r"(?P<name>[a-z]\w*?)??(?:(?P<group>\.\.\.)|=?(?P<range>long|mid|\d+\.\.\d+))?(?P<one>\?)?"
)
_RANGES = {"long": (65_536, 66_100), "mid": (182, 260)}  # past 16 bits; two of them are past 2**15
_ELEMENTS = 6000  # the most that the open sizes of one cell multiply to, but for those with a range
_BESIDE_LARGE = 3  # the same, where those with a range are larger
_RANKS = (0, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5)
_FEW_RANKS = (0, 0, 1, 1, 2)  # where a shape has other axes too
_SIZES = (
    *[1] * 6,
    *(2, 3, 4, 5) * 5,
    *range(6, 14),
    *(
        15,
        16,
        17,
        24,
        31,
        32,
        33,
        48,
        63,
        64,
        65,
        67,
        96,
        128,
        129,
        131,
        256,
        257,
        300,
        515,
        1024,
        1031,
        4099,
    ),
)


@dataclass(frozen=True)
class _Open:
    name: str
    group: bool  # it stands for several axes
    bounds: tuple[int, int] | None
    broadcasts: bool


@dataclass(frozen=True)
class Pattern:
    shapes: Mapping[str, list[list[int | _Open]]]

    def draw(self, rng: Random) -> str:
        """A value of the axis `shapes`. It uses only `random()`, which is the same in every Python."""
        drawn: dict[str, list[int]] = {}
        ranged, free = 1, list[tuple[float, list[int], int]]()
        for shape in (shape for shapes in self.shapes.values() for shape in shapes):
            for part in (part for part in shape if isinstance(part, _Open) and part.name not in drawn):
                if part.bounds:
                    drawn[part.name] = [
                        part.bounds[0] + int(rng.random() * (part.bounds[1] - part.bounds[0] + 1))
                    ]
                    ranged *= max(drawn[part.name][0], 1)
                else:
                    rank = one_of(rng, _RANKS if len(shape) == 1 else _FEW_RANKS) if part.group else 1
                    drawn[part.name] = sizes = [1] * rank
                    free += [(rng.random(), sizes, at) for at in range(rank)]
        room = max(_ELEMENTS // ranged, _BESIDE_LARGE)
        for _, sizes, at in sorted(free):
            size = one_of(rng, _SIZES)
            sizes[at] = size if size <= room else min(1 + size % 3, room)
            room //= sizes[at]

        def text(shape: list[int | _Open]) -> str:
            return shape_text(tuple(n for part in shape for n in _sizes(part, drawn, rng)))

        return "+".join(f"{name}:{'/'.join(map(text, shapes))}" for name, shapes in self.shapes.items())


def one_of(rng: Random, choices: Any) -> Any:
    return choices[int(rng.random() * len(choices))]


def _sizes(part: int | _Open, drawn: Mapping[str, list[int]], rng: Random) -> list[int]:
    if isinstance(part, int):
        return [part]
    sizes = drawn[part.name]
    if not part.broadcasts:
        return sizes
    start = int(rng.random() ** 2 * (len(sizes) + 1)) if part.group else 0
    return [1 if rng.random() < 0.4 else size for size in sizes[start:]]


def read_pattern(op: Op, written: Any) -> Pattern:
    """Raises ValueError."""
    unnamed = iter(range(limits.NODES))

    def read(shape: Any) -> list[int | _Open]:
        if not isinstance(shape, list) or len(shape) > limits.RANK - max(_RANKS):
            raise ValueError(f"a sampled shape is a short list such as [..., n, 3], not {shape!r}")
        parts = [
            size if type(size) is int and size >= 0 else _read_open(size, next(unnamed)) for size in shape
        ]
        limits.check_size(tuple(n if isinstance(n, int) else max(n.bounds or (1,)) for n in parts))
        return parts

    return Pattern(shapes_by_argument(op, written, read))


def _read_open(written: Any, number: int) -> _Open:
    text = re.sub(r"\s", "", written.lower()) if isinstance(written, str) else ""
    found = _PART.fullmatch(text)
    if not found or not text.rstrip("?") or (found["name"] and found["range"] and "=" not in text):
        found = re.fullmatch(r"(?P<name>[a-z]\w*)(?P<group>)(?P<range>)(?P<one>\?)?", text)
    if not found:
        raise ValueError(f"{written!r} is no size: write a number, a name, 2..9, long, mid or ...")
    bounds = None
    if spelled := found["range"]:
        low, high = _RANGES.get(spelled) or map(int, spelled.split(".."))
        if low > high:
            raise ValueError(f"the range {spelled} is empty")
        bounds = low, high
    name = f"{found['name'] or ''}..." if found["group"] else found["name"] or str(number)
    return _Open(name, bool(found["group"]), bounds, bool(found["one"]))
