"""The peer: a hand-written pytest suite with one test a cell, which makes opconform's checks on torch.

Those are dtype, shape and values (any racing write may win), gradients, inputs unchanged, no aliasing, an
in-place result that is its target, and memory between a view's elements intact.
"""

from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np
import pytest
import torch

from benchmarks import grid

CALLS = [
    call
    for call in product(grid.shapes(grid.SHAPES), grid.DTYPES, grid.LAYOUTS, grid.VARIANTS, (False, True))
    if "float" in call[1] or not call[4]
]
every_call = pytest.mark.parametrize(("shape", "dtype", "layout", "variant", "grad"), CALLS, ids=str)
every_index_kind = pytest.mark.parametrize("kind", grid.INDEX_KINDS)


def laid_out(array: Any, layout: str) -> tuple[Any, Any]:
    """A buffer, and a view of it that equals the array."""
    if layout == "transposed" and array.ndim > 1:
        buffer = torch.from_numpy(array.T.copy())
        return buffer, buffer.permute(*reversed(range(array.ndim)))
    if layout == "strided":
        padded = np.ones((*array.shape[:-1], 2 * array.shape[-1] + 1), array.dtype)
        padded[..., 1::2] = array
        buffer = torch.from_numpy(padded)
        return buffer, buffer[..., 1::2]
    buffer = torch.from_numpy(array.copy())
    return buffer, buffer


def check(op: Callable[..., Any], others: list[Any], slots: Any, adds: bool, call: tuple[Any, ...]) -> None:
    """`op(x, *others, updates)` should send each update to its flat position in `slots`."""
    shape, dtype, layout, variant, grad = call
    rng = np.random.default_rng(0)
    x, updates, cotangent = (rng.integers(-9, 10, size).astype(dtype) for size in (shape, slots.shape, shape))
    buffers, tensors = zip(*(laid_out(array, layout) for array in (x, *others, updates)), strict=True)
    before = [buffer.clone() for buffer in buffers]
    target = tensors[0]
    if grad:
        leaves = target.requires_grad_(), tensors[-1].requires_grad_()
        target = target.clone() if variant == "inplace" else target
    result = op(target, *tensors[1:])
    actual, expected = result.detach().numpy(), x.copy()
    assert (actual.dtype, actual.shape) == (x.dtype, x.shape)
    if adds:
        np.add.at(expected.reshape(-1), slots, updates)
    else:
        expected.flat[slots] = updates
        survivors = slots[actual.flat[slots] == updates]
        expected.flat[survivors] = actual.flat[survivors]
    np.testing.assert_array_equal(actual, expected)
    if variant == "inplace":
        assert result.data_ptr() == target.data_ptr()
        if not grad:
            tensors[0].copy_(torch.from_numpy(x))
    else:
        assert not any(np.shares_memory(actual, buffer.detach().numpy()) for buffer in buffers)
    assert all(map(torch.equal, buffers, before))
    if grad:
        of_x, of_updates = torch.autograd.grad(result, leaves, laid_out(cotangent, layout)[1])
        np.testing.assert_array_equal(of_updates.numpy(), cotangent.flat[slots])
        cotangent.flat[slots] *= adds
        np.testing.assert_array_equal(of_x.numpy(), cotangent)


def picks(kind: str, lanes: int, size: int) -> Any:
    rng = np.random.default_rng(1)
    if kind == "duplicate":
        return rng.integers(size, size=(lanes, size + 2))
    return np.argsort(rng.random((lanes, size)))[:, : max(2, 2 * size // 3)]


def positions(shape: tuple[int, ...]) -> Any:
    return np.arange(np.prod(shape)).reshape(shape)


@every_call
@every_index_kind
@pytest.mark.parametrize("accumulate", [False, True])
def test_index_put(
    shape: Any, dtype: str, layout: str, variant: str, grad: bool, kind: str, accumulate: bool
) -> None:
    rows, columns = np.unravel_index(picks(kind, 1, shape[0] * shape[1])[0], shape[:2])
    method = torch.Tensor.index_put_ if variant == "inplace" else torch.index_put
    slots, call = positions(shape)[rows, columns], (shape, dtype, layout, variant, grad)
    check(
        lambda x, i, j, values: method(x, (i, j), values, accumulate),
        [rows, columns],
        slots,
        accumulate,
        call,
    )


@every_call
@every_index_kind
@pytest.mark.parametrize("name", ["scatter", "scatter_add"])
def test_scatter(shape: Any, dtype: str, layout: str, variant: str, grad: bool, kind: str, name: str) -> None:
    index = picks(kind, np.prod(shape[1:]), shape[0]).T.reshape(-1, *shape[1:])
    method = getattr(torch.Tensor, name + "_" * (variant == "inplace"))
    slots, call = np.take_along_axis(positions(shape), index, 0), (shape, dtype, layout, variant, grad)
    check(lambda x, i, updates: method(x, 0, i, updates), [index], slots, name == "scatter_add", call)


@every_call
@pytest.mark.parametrize("kind", grid.MASK_KINDS)
def test_masked_scatter(shape: Any, dtype: str, layout: str, variant: str, grad: bool, kind: str) -> None:
    density = {"all": 1, "single": 0}.get(kind, 0.5)
    mask = np.random.default_rng(2).random((*shape[:-1], 1) if kind == "rows" else shape) < density
    mask.flat[-1] = True
    method = torch.Tensor.masked_scatter_ if variant == "inplace" else torch.masked_scatter
    check(
        method,
        [mask],
        np.flatnonzero(np.broadcast_to(mask, shape)),
        False,
        (shape, dtype, layout, variant, grad),
    )
