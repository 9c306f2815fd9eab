"""The cells that opconform and the plain suite both run."""

import json
from pathlib import Path
from typing import Any

DTYPES = ("float32", "float64", "float16", "int64", "int32", "int8")
LAYOUTS = ("contiguous", "transposed", "strided")
VARIANTS = ("functional", "inplace")
INDEX_KINDS = ("unique", "duplicate")
MASK_KINDS = ("random", "all", "single", "rows")
SHAPES = 100  # which makes 64,800 cells


def shapes(count: int) -> list[tuple[int, ...]]:
    return [(3 + n % 7, 3 + n // 7 % 9, 2 + n // 63)[: 2 + (n >= 63)] for n in range(count)]


def write_cases(path: Path, count: int) -> Path:
    shared = {
        "shapes": shapes(count),
        "dtype": DTYPES,
        "layout": LAYOUTS,
        "variant": VARIANTS,
        "grad": [False, True],
    }
    own: dict[str, dict[str, Any]] = {
        "index_put": {"index_kind": INDEX_KINDS, "accumulate": [False, True]},
        "scatter_elements": {"index_kind": INDEX_KINDS, "reduce": ["none", "add"]},
        "masked_scatter": {"mask_kind": MASK_KINDS},
    }
    path.write_text(
        json.dumps({"cases": [{"name": op, "op": op, "matrix": shared | axes} for op, axes in own.items()]})
    )
    return path
