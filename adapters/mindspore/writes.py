"""The ops that write at indices, through MindSpore's own API."""

from typing import Any

from mindspore import Tensor, mint, ops

from opconform import Binding


def index_put(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return x.index_put(indices, values, accumulate)


def index_put_keyword(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return x.index_put(indices=indices, values=values, accumulate=accumulate)


def index_put_(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return x.index_put_(indices, values, accumulate)


def scatter_elements(x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str) -> Tensor:
    return ops.tensor_scatter_elements(x, indices, updates, axis, reduce)


def scatter_elements_keyword(x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str) -> Tensor:
    return ops.tensor_scatter_elements(
        input_x=x, indices=indices, updates=updates, axis=axis, reduction=reduce
    )


def scatter_mint(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return mint.scatter(x, axis, indices, updates)


def scatter_method(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.scatter(axis, indices, updates)


def scatter_(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.scatter_(axis, indices, updates)


def scatter_add_mint(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return mint.scatter_add(x, axis, indices, updates)


def scatter_add_method(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.scatter_add(axis, indices, updates)


def scatter_add_(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.scatter_add_(axis, indices, updates)


def tensor_scatter_update(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return ops.tensor_scatter_update(x, indices, updates)


def tensor_scatter(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return getattr(ops, "tensor_scatter_" + reduce)(x, indices, updates)


def tensor_scatter_keyword(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return getattr(ops, "tensor_scatter_" + reduce)(input_x=x, indices=indices, updates=updates)


def tensor_scatter_method(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return getattr(x, "scatter_" + reduce)(indices, updates)


def scatter_nd_update(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return ops.scatter_nd_update(x, indices, updates)


def scatter_nd_update_target(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    ops.scatter_nd_update(x, indices, updates)  # it returns a copy, which only gradients need
    return x


def scatter_nd_reduce(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return getattr(ops, "scatter_nd_" + reduce)(x, indices, updates)


def index_add(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return ops.index_add(ops.deepcopy(x), indices, updates, axis)


def index_add_in_place(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return ops.index_add(x, indices, updates, axis)


def index_add_mint(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return mint.index_add(x, axis, indices, updates, alpha=alpha)


def index_add_method(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return x.index_add(axis, indices, updates, alpha=alpha)


def index_add_(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return x.index_add_(axis, indices, updates, alpha=alpha)


def index_copy(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return ops.scatter_update(ops.deepcopy(x), indices, updates)


def scatter_update(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return ops.scatter_update(x, indices, updates)


def index_copy_(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.index_copy_(axis, indices, updates)


def index_reduce(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return getattr(ops, "scatter_" + reduce)(ops.deepcopy(x), indices, updates)


def scatter_reduce(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return getattr(ops, "scatter_" + reduce)(x, indices, updates)


def index_fill(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return ops.index_fill(x, axis, indices, value)


def index_fill_keyword(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return ops.index_fill(x=x, axis=axis, index=indices, value=value)


def index_fill_method(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return x.index_fill(axis, indices, value)


def index_fill_(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return x.index_fill_(axis, indices, value)


def put_(x: Tensor, indices: Tensor, values: Tensor, accumulate: bool) -> Tensor:
    return x.put_(indices, values, accumulate)


def segment_reduce(x: Tensor, indices: Tensor, segments: int, reduce: str) -> Tensor:
    name = {"add": "sum", "mul": "prod", "max": "max", "min": "min"}[reduce]
    return getattr(ops, "unsorted_segment_" + name)(x, indices, segments)


def slice_scatter(x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int) -> Tensor:
    return ops.slice_scatter(x, updates, axis, start, stop, step)


def slice_scatter_keyword(x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int) -> Tensor:
    return ops.slice_scatter(input=x, src=updates, axis=axis, start=start, end=stop, step=step)


def slice_scatter_method(x: Tensor, updates: Tensor, axis: int, start: int, stop: int, step: int) -> Tensor:
    return x.slice_scatter(updates, axis, start, stop, step)


def select_scatter(x: Tensor, updates: Tensor, axis: int, index: int) -> Tensor:
    return ops.select_scatter(x, updates, axis, index)


def select_scatter_keyword(x: Tensor, updates: Tensor, axis: int, index: int) -> Tensor:
    return ops.select_scatter(input=x, src=updates, axis=axis, index=index)


def select_scatter_method(x: Tensor, updates: Tensor, axis: int, index: int) -> Tensor:
    return x.select_scatter(updates, axis, index)


def diagonal_scatter(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return ops.diagonal_scatter(x, updates, offset, axis1, axis2)


def diagonal_scatter_keyword(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return ops.diagonal_scatter(input=x, src=updates, offset=offset, dim1=axis1, dim2=axis2)


def diagonal_scatter_method(x: Tensor, updates: Tensor, offset: int, axis1: int, axis2: int) -> Tensor:
    return x.diagonal_scatter(updates, offset, axis1, axis2)


def setitem(x: Tensor, values: Tensor, key: Any) -> Tensor:
    result = ops.deepcopy(x)
    result[key] = values
    return result


def setitem_in_place(x: Tensor, values: Tensor, key: Any) -> Tensor:
    x[key] = values
    return x


# These ops have no axis argument to spoil.
_FIRST_AXIS = "invalid!=axis_too_large,axis_too_small"

BINDINGS = (
    Binding("index_put", index_put, "spelling=positional,method"),
    Binding("index_put", index_put_keyword, "spelling=keyword"),
    Binding("index_put", index_put_, "variant=inplace"),
    Binding(
        "scatter_elements", scatter_elements, "reduce=none,add", api="mindspore.ops.tensor_scatter_elements"
    ),
    Binding(
        "scatter_elements",
        scatter_elements_keyword,
        "reduce=none,add spelling=keyword",
        api="mindspore.ops.tensor_scatter_elements",
    ),
    Binding("scatter_elements", scatter_mint, "spelling=alias"),
    Binding("scatter_elements", scatter_method, "spelling=method"),
    Binding("scatter_elements", scatter_, "variant=inplace"),
    Binding(
        "scatter_elements", scatter_add_mint, "reduce=add spelling=alias", api="mindspore.Tensor.scatter_add"
    ),
    Binding(
        "scatter_elements",
        scatter_add_method,
        "reduce=add spelling=method",
        api="mindspore.Tensor.scatter_add",
    ),
    Binding(
        "scatter_elements", scatter_add_, "reduce=add variant=inplace", api="mindspore.Tensor.scatter_add"
    ),
    Binding("scatter_nd", tensor_scatter_update),
    Binding("scatter_nd", tensor_scatter, "reduce=add,mul,max,min"),
    Binding("scatter_nd", tensor_scatter_keyword, "reduce=add,mul,max,min spelling=keyword"),
    Binding("scatter_nd", tensor_scatter_method, "reduce=add,mul,max,min spelling=method"),
    Binding("scatter_nd", scatter_nd_update_target, "variant=inplace grad=false"),
    Binding("scatter_nd", scatter_nd_update, "variant=inplace"),
    Binding("scatter_nd", scatter_nd_reduce, "reduce=add,mul,max,min variant=inplace"),
    Binding("index_add", index_add, composed=True),
    Binding("index_add", index_add_in_place, "variant=inplace"),
    Binding("index_add", index_add_mint, "spelling=positional,alias"),
    Binding("index_add", index_add_method, "spelling=method"),
    Binding("index_add", index_add_, "variant=inplace"),
    Binding("index_copy", index_copy, _FIRST_AXIS, composed=True),
    Binding("index_copy", scatter_update, f"variant=inplace {_FIRST_AXIS}"),
    Binding("index_copy", index_copy_, "variant=inplace"),
    Binding("index_reduce", index_reduce, f"reduce!=mean {_FIRST_AXIS}", composed=True),
    Binding("index_reduce", scatter_reduce, f"reduce!=mean variant=inplace {_FIRST_AXIS}"),
    Binding("index_fill", index_fill),
    Binding("index_fill", index_fill_keyword, "spelling=keyword"),
    Binding("index_fill", index_fill_method, "spelling=method"),
    Binding("index_fill", index_fill_, "variant=inplace"),
    Binding("put", put_, "variant=inplace"),
    Binding("segment_reduce", segment_reduce, "reduce!=mean"),
    Binding("slice_scatter", slice_scatter),
    Binding("slice_scatter", slice_scatter_keyword, "spelling=keyword"),
    Binding("slice_scatter", slice_scatter_method, "spelling=method"),
    Binding("select_scatter", select_scatter),
    Binding("select_scatter", select_scatter_keyword, "spelling=keyword"),
    Binding("select_scatter", select_scatter_method, "spelling=method"),
    Binding("diagonal_scatter", diagonal_scatter),
    Binding("diagonal_scatter", diagonal_scatter_keyword, "spelling=keyword"),
    Binding("diagonal_scatter", diagonal_scatter_method, "spelling=method"),
    Binding("setitem", setitem, composed=True),
    Binding("setitem", setitem_in_place, "variant=inplace"),
)
