"""Bindings for the ops that write whole slices."""

from typing import Any

import torch
from torch import Tensor

from opconform import Binding

from .scatters import REDUCTIONS


def index_add(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return torch.index_add(x, axis, indices, updates, alpha=alpha)


def index_add_(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return x.index_add_(axis, indices, updates, alpha=alpha)


def index_add_out(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int, out: Tensor) -> Tensor:
    return torch.index_add(x, axis, indices, updates, alpha=alpha, out=out)


def index_add_keyword(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return torch.index_add(input=x, dim=axis, index=indices, source=updates, alpha=alpha)


def index_add_method(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return x.index_add(axis, indices, updates, alpha=alpha)


def index_reduce(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return torch.index_reduce(x, axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)


def index_reduce_(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return x.index_reduce_(axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)


def index_reduce_out(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool, out: Tensor
) -> Tensor:
    return torch.index_reduce(
        x, axis, indices, updates, REDUCTIONS[reduce], include_self=include_self, out=out
    )


def index_reduce_keyword(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return torch.index_reduce(
        input=x, dim=axis, index=indices, source=updates, reduce=REDUCTIONS[reduce], include_self=include_self
    )


def index_reduce_method(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return x.index_reduce(axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)


def index_copy(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.index_copy(x, axis, indices, updates)


def index_copy_(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.index_copy_(axis, indices, updates)


def index_copy_out(x: Tensor, indices: Tensor, updates: Tensor, axis: int, out: Tensor) -> Tensor:
    return torch.index_copy(x, axis, indices, updates, out=out)


def index_copy_keyword(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.index_copy(input=x, dim=axis, index=indices, source=updates)


def index_copy_method(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.index_copy(axis, indices, updates)


def index_fill(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return torch.index_fill(x, axis, indices, value)


def index_fill_(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return x.index_fill_(axis, indices, value)


def index_fill_out(x: Tensor, indices: Tensor, value: Tensor, axis: int, out: Tensor) -> Tensor:
    return torch.ops.aten.index_fill.int_Tensor_out(x, axis, indices, value, out=out)


def index_fill_keyword(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return torch.index_fill(input=x, dim=axis, index=indices, value=value)


def index_fill_method(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return x.index_fill(axis, indices, value)


def slice_scatter(x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int) -> Tensor:
    return torch.slice_scatter(x, updates, axis, start, stop, step)


def slice_scatter_out(
    x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int, out: Tensor
) -> Tensor:
    return torch.slice_scatter(x, updates, axis, start, stop, step, out=out)


def slice_scatter_keyword(x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int) -> Tensor:
    return torch.slice_scatter(input=x, src=updates, dim=axis, start=start, end=stop, step=step)


def slice_scatter_method(x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int) -> Tensor:
    return x.slice_scatter(updates, axis, start, stop, step)


def select_scatter(x: Tensor, updates: Tensor, axis: int, index: int) -> Tensor:
    return torch.select_scatter(x, updates, axis, index)


def select_scatter_out(x: Tensor, updates: Tensor, axis: int, index: int, out: Tensor) -> Tensor:
    return torch.ops.aten.select_scatter.out(x, updates, axis, index, out=out)


def select_scatter_keyword(x: Tensor, updates: Tensor, axis: int, index: int) -> Tensor:
    return torch.select_scatter(input=x, src=updates, dim=axis, index=index)


def select_scatter_method(x: Tensor, updates: Tensor, axis: int, index: int) -> Tensor:
    return x.select_scatter(updates, axis, index)


def diagonal_scatter(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return torch.diagonal_scatter(x, updates, offset, axis1, axis2)


def diagonal_scatter_out(
    x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int, out: Tensor
) -> Tensor:
    return torch.ops.aten.diagonal_scatter.out(x, updates, offset, axis1, axis2, out=out)


def diagonal_scatter_keyword(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return torch.diagonal_scatter(input=x, src=updates, offset=offset, dim1=axis1, dim2=axis2)


def diagonal_scatter_method(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return x.diagonal_scatter(updates, offset, axis1, axis2)


def setitem(x: Tensor, values: Tensor, key: Any) -> Tensor:
    result = x.clone()
    result[key] = values
    return result


def setitem_(x: Tensor, values: Tensor, key: Any) -> Tensor:
    x[key] = values
    return x


BINDINGS = (
    Binding("index_add", index_add),
    Binding("index_add", index_add_, "variant=inplace"),
    Binding("index_add", index_add_out, "variant=out"),
    Binding("index_add", index_add_keyword, "spelling=keyword"),
    Binding("index_add", index_add_method, "spelling=method"),
    Binding("index_reduce", index_reduce),
    Binding("index_reduce", index_reduce_, "variant=inplace"),
    Binding("index_reduce", index_reduce_out, "variant=out"),
    Binding("index_reduce", index_reduce_keyword, "spelling=keyword"),
    Binding("index_reduce", index_reduce_method, "spelling=method"),
    Binding("index_copy", index_copy),
    Binding("index_copy", index_copy_, "variant=inplace"),
    Binding("index_copy", index_copy_out, "variant=out"),
    Binding("index_copy", index_copy_keyword, "spelling=keyword"),
    Binding("index_copy", index_copy_method, "spelling=method"),
    Binding("index_fill", index_fill),
    Binding("index_fill", index_fill_, "variant=inplace"),
    Binding("index_fill", index_fill_out, "variant=out"),
    Binding("index_fill", index_fill_keyword, "spelling=keyword"),
    Binding("index_fill", index_fill_method, "spelling=method"),
    Binding("slice_scatter", slice_scatter),
    Binding("slice_scatter", slice_scatter_out, "variant=out"),
    Binding("slice_scatter", slice_scatter_keyword, "spelling=keyword"),
    Binding("slice_scatter", slice_scatter_method, "spelling=method"),
    Binding("select_scatter", select_scatter),
    Binding("select_scatter", select_scatter_out, "variant=out"),
    Binding("select_scatter", select_scatter_keyword, "spelling=keyword"),
    Binding("select_scatter", select_scatter_method, "spelling=method"),
    Binding("diagonal_scatter", diagonal_scatter),
    Binding("diagonal_scatter", diagonal_scatter_out, "variant=out"),
    Binding("diagonal_scatter", diagonal_scatter_keyword, "spelling=keyword"),
    Binding("diagonal_scatter", diagonal_scatter_method, "spelling=method"),
    Binding("setitem", setitem, composed=True),
    Binding("setitem", setitem_, "variant=inplace"),
)
