"""JAX arrays to and from NumPy, and the steps that stand for views in a traced program."""

from typing import Any

import jax
import jax.numpy as jnp
from jax import Array


def to_tensor(array: Any) -> Array:
    return jax.device_put(array)  # to the default device, which `setup` has chosen


def to_array(tensor: Array) -> Any:
    return jax.device_get(tensor)


def transpose(tensor: Array, order: tuple[int, ...]) -> Array:
    return jnp.transpose(tensor, order)


def reshape(tensor: Array, shape: tuple[int, ...]) -> Array:
    return jnp.reshape(tensor, shape)


def expand(tensor: Array, shape: tuple[int, ...]) -> Array:
    return jnp.broadcast_to(tensor, shape)
