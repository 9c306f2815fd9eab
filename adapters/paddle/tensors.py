"""Paddle tensors to and from NumPy, and their views. Paddle spells bfloat16 as uint16 in NumPy."""

from typing import Any

import ml_dtypes
import paddle
from paddle import Tensor


def to_tensor(array: Any) -> Tensor:
    return paddle.to_tensor(array.view("uint16") if array.dtype == ml_dtypes.bfloat16 else array)


def to_array(tensor: Tensor) -> Any:
    array = tensor.numpy()
    return array.view(ml_dtypes.bfloat16) if array.dtype == "uint16" else array


def to_feed(array: Any) -> Any:
    return array.view("uint16") if array.dtype == ml_dtypes.bfloat16 else array


def from_fetch(array: Any) -> Any:
    return array.view(ml_dtypes.bfloat16) if array.dtype == "uint16" else array


def copy(tensor: Tensor) -> Tensor:
    return tensor.clone()


def transpose(tensor: Tensor, order: tuple[int, ...]) -> Tensor:
    return tensor.transpose(order)


def expand(tensor: Tensor, shape: tuple[int, ...]) -> Tensor:
    """`paddle.expand` copies, so only `as_strided` gives a stride of zero. A graph has no strides."""
    if not paddle.in_dynamic_mode():
        return tensor.expand(shape)
    steps = [step * (size > 1) for step, size in zip(tensor.strides, tensor.shape, strict=True)]
    return tensor.as_strided(shape, steps)


def reshape(tensor: Tensor, shape: tuple[int, ...]) -> Tensor:
    return tensor.reshape(shape)


def strides(tensor: Tensor) -> Any:
    return tensor.strides


def address(tensor: Tensor) -> Any:
    return tensor.data_ptr()
