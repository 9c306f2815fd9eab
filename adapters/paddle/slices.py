"""The ops that read or write through slices and subscripts, through Paddle's own API."""

from typing import Any

import paddle
from paddle import Tensor

from opconform import Binding


def slice_scatter(x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int) -> Tensor:
    return paddle.slice_scatter(x, updates, [axis], [start], [stop], [step])


def slice_scatter_keyword(x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int) -> Tensor:
    return paddle.slice_scatter(x=x, value=updates, axes=[axis], starts=[start], ends=[stop], strides=[step])


def slice_scatter_method(x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int) -> Tensor:
    return x.slice_scatter(updates, [axis], [start], [stop], [step])


def select_scatter(x: Tensor, updates: Tensor, axis: int, index: int) -> Tensor:
    return paddle.select_scatter(x, updates, axis, index)


def select_scatter_keyword(x: Tensor, updates: Tensor, axis: int, index: int) -> Tensor:
    return paddle.select_scatter(x=x, values=updates, axis=axis, index=index)


def select_scatter_method(x: Tensor, updates: Tensor, axis: int, index: int) -> Tensor:
    return x.select_scatter(updates, axis, index)


def diagonal_scatter(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return paddle.diagonal_scatter(x, updates, offset, axis1, axis2)


def diagonal_scatter_keyword(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return paddle.diagonal_scatter(x=x, y=updates, offset=offset, axis1=axis1, axis2=axis2)


def fill_diagonal_tensor(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return x.fill_diagonal_tensor(updates, offset, axis1, axis2)


def diagonal_scatter_method(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return x.diagonal_scatter(updates, offset, axis1, axis2)


def getitem(x: Tensor, key: Any) -> Tensor:
    return x[key]


def static_setitem(x: Tensor, values: Tensor, key: Any) -> Tensor:
    return paddle.static.setitem(x, key, values)


def setitem(x: Tensor, values: Tensor, key: Any) -> Tensor:
    result = x.clone()
    result[key] = values
    return result


def setitem_(x: Tensor, values: Tensor, key: Any) -> Tensor:
    x[key] = values
    return x


BINDINGS = (
    Binding("slice_scatter", slice_scatter, api="paddle.slice_scatter"),
    Binding("slice_scatter", slice_scatter_keyword, "spelling=keyword", api="paddle.slice_scatter"),
    Binding("slice_scatter", slice_scatter_method, "spelling=method", api="paddle.slice_scatter"),
    Binding("select_scatter", select_scatter, api="paddle.select_scatter"),
    Binding("select_scatter", select_scatter_keyword, "spelling=keyword", api="paddle.select_scatter"),
    Binding("select_scatter", select_scatter_method, "spelling=method", api="paddle.select_scatter"),
    Binding("diagonal_scatter", diagonal_scatter),
    Binding("diagonal_scatter", diagonal_scatter_keyword, "spelling=keyword"),
    Binding("diagonal_scatter", fill_diagonal_tensor, "spelling=alias"),
    Binding("diagonal_scatter", diagonal_scatter_method, "spelling=method"),
    Binding("getitem", getitem, api="paddle.Tensor.__getitem__"),
    Binding("setitem", static_setitem, "mode=static,prim", api="paddle.static.setitem"),
    Binding("setitem", setitem, composed=True, api="paddle.Tensor.__setitem__"),
    Binding("setitem", setitem_, "variant=inplace", api="paddle.Tensor.__setitem__"),
)
