"""The dtypes: their names, groups and precision."""

from functools import cache, lru_cache
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from .errors import unknown

Array = NDArray[Any]
DType = np.dtype[Any]
Shape = tuple[int, ...]

INTS = ("int8", "int16", "int32", "int64", "uint8")
FLOATS = ("float16", "bfloat16", "float32", "float64")
COMPLEX = ("complex64", "complex128")
WIDE_UNSIGNED = ("uint16", "uint32", "uint64")  # of indices and results only, and so in no group
SAME = "same"  # the dtype of an argument that has the cell's
GROUPS = {"all": ("bool", *INTS, *FLOATS, *COMPLEX), "ints": INTS, "floats": FLOATS, "complex": COMPLEX}
DTYPES: dict[str, DType] = {
    name: np.dtype(ml_dtypes.bfloat16 if name == "bfloat16" else name)
    for name in GROUPS["all"] + WIDE_UNSIGNED
}
_NAMES = {dtype: name for name, dtype in DTYPES.items()}
_WIDEST = {"c": DTYPES["complex128"], **dict.fromkeys("biu", DTYPES["int64"])}
_SPELLINGS = {
    "bf16": "bfloat16",
    "boolean": "bool",
    "bool_": "bool",
    "double": "float64",
    "half": "float16",
    "long": "int64",
    "u8": "uint8",
    **{f"{prefix}{bits}": f"float{bits}" for prefix in ("f", "fp") for bits in (16, 32, 64)},
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
}


def dtype_names(text: object) -> tuple[str, ...]:
    """The dtypes that a name or group stands for, however it is commonly spelled."""
    name = str(text).strip().lower().rpartition(".")[2]
    name = _SPELLINGS.get(name, name)
    if name in ("float", "int"):
        raise ValueError(
            f"dtype {text!r} has a different width in each framework: write {name}32 or {name}64"
        )
    if name not in DTYPES and name not in GROUPS:
        raise ValueError(unknown("dtype", text, [*DTYPES, *GROUPS]))
    return GROUPS.get(name, (name,))


def name_of(dtype: DType) -> str:
    return _NAMES.get(dtype) or dtype.name


def is_inexact(dtype: DType) -> bool:
    return dtype.kind not in "biu"


@cache
def epsilon(dtype: DType) -> float:
    return float(ml_dtypes.finfo(dtype).eps)


@cache
def smallest(dtype: DType) -> float:
    return float(ml_dtypes.finfo(dtype).smallest_subnormal)


@cache
def exact_limit(dtype: DType) -> int:
    """The dtype holds every whole number up to this one."""
    if is_inexact(dtype):
        return round(2 / epsilon(dtype))
    return 1 if dtype.kind == "b" else int(np.iinfo(dtype).max)


@lru_cache(maxsize=1024)
def broadcast(*shapes: Shape) -> Shape:
    """Raises ValueError."""
    return np.broadcast_shapes(*shapes)


def widen(array: Array) -> Array:
    """The same numbers in the widest dtype of their kind."""
    return array.astype(_WIDEST.get(array.dtype.kind, DTYPES["float64"]))
