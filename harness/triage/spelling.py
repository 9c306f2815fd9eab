"""Arrays as source text."""

import base64
import zlib

import numpy as np

from ..dtypes import Array, name_of

_SPELLED_OUT = 400  # elements; more are packed


def literal(array: Array) -> str:
    """An expression for the array, exact to the bit."""
    dtype = "ml_dtypes.bfloat16" if name_of(array.dtype) == "bfloat16" else repr(name_of(array.dtype))
    if not array.size:
        return f"np.zeros({array.shape}, {dtype})"
    for period in (1, 7) if array.size > 30 else ():
        if np.resize(array.flat[:period], array.shape).tobytes() == array.tobytes():
            return f"np.resize({literal(array.flat[:period])}, {array.shape})"
    if array.size > _SPELLED_OUT:
        packed = base64.b85encode(zlib.compress(array.tobytes(), 9))
        data = f"zlib.decompress(base64.b85decode({packed!r}))"
        return f"np.frombuffer({data}, {dtype}).reshape({array.shape}).copy()"
    return f"np.array({_spelled(array)}, {dtype})"


def _spelled(array: Array) -> str:
    if array.ndim:
        return f"[{', '.join(map(_spelled, array))}]"
    if array.dtype.kind == "c":
        return f"complex({_spelled(array.real)}, {_spelled(array.imag)})"
    text = str(array[()]) if array.dtype.kind != "V" else repr(float(array))
    return text.replace("nan", "np.nan").replace("inf", "np.inf")
