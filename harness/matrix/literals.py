"""Numbers written in a case file, to arrays that hold them."""

import math
from typing import Any

import numpy as np

from ..dtypes import Array, DType, Shape, is_inexact, name_of


def to_array(data: Any, dtype: DType, shape: Shape | None = None) -> Array:
    """Raises ValueError for a value that the dtype cannot hold. Floats round to the nearest that it can."""
    written = np.array(data, object)
    if any(isinstance(value, list) for value in written.flat):
        raise ValueError("the rows of the data differ in length")
    with np.errstate(all="ignore"):
        array = np.array([_number(value, dtype) for value in written.flat], dtype).reshape(written.shape)
    if shape is None:
        return array
    if array.ndim and array.size != math.prod(shape):
        raise ValueError(f"{array.size} values do not fill shape {list(shape)}")
    return array.reshape(shape) if array.ndim else np.full(shape, array, dtype)


def _number(written: Any, dtype: DType) -> Any:
    try:
        value: Any = complex(written.replace(" ", "")) if isinstance(written, str) else +written
        finite = math.isfinite(abs(value))
    except (ValueError, TypeError, OverflowError):
        raise ValueError(f"{written!r} is not a number") from None
    fits = dtype.kind == "c" or value.imag == 0
    value = value if dtype.kind == "c" else value.real
    if is_inexact(dtype):
        held = dtype.type(value if dtype.kind == "c" else float(value))
        fits = fits and bool(np.isfinite(held)) == finite and bool(held == 0) == (value == 0)
    else:
        low, high = (0, 1) if dtype.kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
        fits = fits and finite and value == int(value) and low <= value <= high
        held = int(value) if fits else 0
    if not fits:
        raise ValueError(f"{written!r} does not fit {name_of(dtype)}")
    return held
