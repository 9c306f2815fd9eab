"""MindSpore tensors to and from NumPy, and their views."""

from typing import Any

import mindspore as ms
import ml_dtypes
import numpy as np
from mindspore import Tensor, ops


# MindSpore's own NumPy bfloat16 needs NumPy 1, and a cast would add a kernel to the test, so bytes travel.
def to_tensor(array: Any) -> Tensor:
    if array.dtype == ml_dtypes.bfloat16:
        return Tensor(Tensor.convert_bytes_to_tensor(array.tobytes(), array.shape, ms.bfloat16))
    return Tensor(array)


def to_array(tensor: Tensor) -> Any:
    if tensor.dtype == ms.bfloat16:
        return np.frombuffer(tensor.get_bytes(), ml_dtypes.bfloat16).reshape(tensor.shape)
    return tensor.asnumpy()


def copy(tensor: Tensor) -> Tensor:
    return ops.deepcopy(tensor)  # clone has no CPU kernel


def transpose(tensor: Tensor, order: tuple[int, ...]) -> Tensor:
    return ops.permute(tensor, order)


def expand(tensor: Tensor, shape: tuple[int, ...]) -> Tensor:
    return ops.broadcast_to(tensor, shape)


def reshape(tensor: Tensor, shape: tuple[int, ...]) -> Tensor:
    return ops.reshape(tensor, shape)


def strides(tensor: Tensor) -> Any:
    return tensor.stride()


def address(tensor: Tensor) -> Any:
    return tensor.data_ptr()
