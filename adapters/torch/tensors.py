"""torch tensors to and from NumPy, and their views."""

from typing import Any

import ml_dtypes
import numpy as np
import torch
from torch import Tensor


def to_tensor(array: Any, device: str) -> Tensor:
    if array.dtype == ml_dtypes.bfloat16:
        tensor = torch.from_numpy(array.view("int16")).view(torch.bfloat16)
    else:
        tensor = torch.from_numpy(array)
    return tensor if device == "cpu" else tensor.to(device)


def to_array(tensor: Tensor) -> Any:
    if tensor.dtype == torch.bfloat16:
        return tensor.resolve_neg().view(torch.int16).numpy(force=True).view(ml_dtypes.bfloat16)
    return tensor.numpy(force=True)


def to_meta(array: Any) -> Tensor:
    return torch.empty(array.shape, dtype=getattr(torch, array.dtype.name), device="meta")


def from_meta(tensor: Tensor) -> Any:
    return np.broadcast_to(to_array(torch.zeros((), dtype=tensor.dtype)), tensor.shape)


def copy(tensor: Tensor) -> Tensor:
    return tensor.clone()


def transpose(tensor: Tensor, order: tuple[int, ...]) -> Tensor:
    return tensor.permute(order)


def expand(tensor: Tensor, shape: tuple[int, ...]) -> Tensor:
    return tensor.expand(shape)


def reshape(tensor: Tensor, shape: tuple[int, ...]) -> Tensor:
    return tensor.view(shape)


def conjugate(tensor: Tensor) -> Tensor:
    return tensor.conj()


def negate(tensor: Tensor) -> Tensor:
    """Users get such a view from `z.conj().imag`."""
    return torch._neg_view(tensor)


def strides(tensor: Tensor) -> Any:
    return tensor.stride()


def address(tensor: Tensor) -> Any:
    return tensor.data_ptr()
