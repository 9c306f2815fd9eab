"""The code under test: a custom torch op with two outputs, and its own backward pass."""

from typing import Any

import torch
from torch import Tensor


def _moments(x: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    mean = x.mean(axis, keepdim=True)
    return mean.squeeze(axis).contiguous(), (x - mean).square().mean(axis).contiguous()


def _save(ctx: Any, inputs: tuple[Tensor, int], output: Any) -> None:
    ctx.save_for_backward(inputs[0])
    ctx.axis = inputs[1]


def _backward(ctx: Any, of_mean: Tensor, of_variance: Tensor) -> tuple[Tensor, None]:
    (x,), axis = ctx.saved_tensors, ctx.axis
    centred = x - x.mean(axis, keepdim=True)
    return (of_mean.unsqueeze(axis) + 2 * centred * of_variance.unsqueeze(axis)) / x.shape[axis], None


moments = torch.library.custom_op("example::moments", _moments, mutates_args=())
moments.register_fake(_moments)
moments.register_autograd(_backward, setup_context=_save)
