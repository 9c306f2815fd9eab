"""The ops that write at indices, through Paddle's own API."""

import paddle
from paddle import Tensor

from opconform import Binding

REDUCTIONS = {"none": "assign", "add": "add", "mul": "mul", "max": "amax", "min": "amin", "mean": "mean"}


def index_put(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return paddle.index_put(x, indices, values, accumulate)


def index_put_keyword(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return paddle.index_put(x=x, indices=indices, value=values, accumulate=accumulate)


def index_put_method(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return x.index_put(indices, values, accumulate)


def index_put_(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return paddle.index_put_(x, indices, values, accumulate)


def put_along_axis(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return paddle.put_along_axis(x, indices, updates, axis, REDUCTIONS[reduce], include_self, broadcast=False)


def put_along_axis_keyword(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    options = {"reduce": REDUCTIONS[reduce], "include_self": include_self, "broadcast": False}
    return paddle.put_along_axis(arr=x, indices=indices, values=updates, axis=axis, **options)


def put_along_axis_method(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return x.put_along_axis(indices, updates, axis, REDUCTIONS[reduce], include_self, broadcast=False)


def put_along_axis_(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return x.put_along_axis_(indices, updates, axis, REDUCTIONS[reduce], include_self, broadcast=False)


def scatter(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return paddle.scatter(x, axis, indices, updates)


def scatter_add(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return paddle.scatter_add(x, axis, indices, updates)


def scatter_reduce(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    name = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}[reduce]
    return paddle.scatter_reduce(x, axis, indices, updates, name, include_self=include_self)


def scatter_(x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str) -> Tensor:
    return x.scatter_(axis, indices, updates, REDUCTIONS[reduce])


def scatter_out(x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, out: Tensor) -> Tensor:
    return paddle.scatter(x, axis, indices, updates, REDUCTIONS[reduce], out=out)


def scatter_nd_add(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return paddle.scatter_nd_add(x, indices, updates)


def scatter_nd_add_keyword(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return paddle.scatter_nd_add(x=x, index=indices, updates=updates)


def scatter_nd_add_method(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return x.scatter_nd_add(indices, updates)


def scatter_nd(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return paddle.index_put(x, indices.unbind(-1), updates)


def scatter_nd_(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return paddle.index_put_(x, indices.unbind(-1), updates, reduce == "add")


def index_add(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return paddle.index_add(x, indices, axis, updates)


def index_add_scaled(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return paddle.index_add(x, indices, axis, updates, alpha=alpha)


def index_add_keyword(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return paddle.index_add(x=x, index=indices, axis=axis, value=updates)


def index_add_alias(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return paddle.index_add(input=x, dim=axis, index=indices, source=updates, alpha=alpha)


def index_add_method(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.index_add(indices, axis, updates)


def index_add_(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return paddle.index_add_(x, indices, axis, updates)


def index_add_scaled_(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int) -> Tensor:
    return paddle.index_add_(x, indices, axis, updates, alpha=alpha)


def index_add_out(x: Tensor, indices: Tensor, updates: Tensor, axis: int, alpha: int, out: Tensor) -> Tensor:
    return paddle.index_add(x, indices, axis, updates, alpha=alpha, out=out)


def scatter_rows(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return paddle.scatter(x, indices, updates)


def scatter_rows_keyword(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return paddle.scatter(x=x, index=indices, updates=updates, overwrite=True)


def scatter_rows_method(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return x.scatter(indices, updates)


def scatter_rows_(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    return paddle.scatter_(x, indices, updates)


def scatter_rows_out(x: Tensor, indices: Tensor, updates: Tensor, out: Tensor) -> Tensor:
    return paddle.scatter(x, indices, updates, out=out)


def index_fill(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return paddle.index_fill(x, indices, axis, value)


def index_fill_keyword(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return paddle.index_fill(x=x, index=indices, axis=axis, value=value)


def index_fill_method(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return x.index_fill(indices, axis, value)


def index_fill_(x: Tensor, indices: Tensor, value: Tensor, axis: int) -> Tensor:
    return paddle.index_fill_(x, indices, axis, value)


def segment_pool(x: Tensor, indices: Tensor, reduce: str) -> Tensor:
    name = "sum" if reduce == "add" else reduce
    return getattr(paddle.geometric, f"segment_{name}")(x, indices)


def send_u_recv(x: Tensor, indices: Tensor, reduce: str, segments: int) -> Tensor:
    name, rows = "sum" if reduce == "add" else reduce, paddle.arange(x.shape[0], dtype=indices.dtype)
    return paddle.geometric.send_u_recv(x, rows, indices, name, segments)


BINDINGS = (
    Binding("index_put", index_put, api="paddle.index_put"),
    Binding("index_put", index_put_keyword, "spelling=keyword", api="paddle.index_put"),
    Binding("index_put", index_put_method, "spelling=method", api="paddle.index_put"),
    Binding("index_put", index_put_, "variant=inplace", api="paddle.index_put"),
    Binding("scatter_elements", put_along_axis, api="paddle.put_along_axis"),
    Binding("scatter_elements", put_along_axis_keyword, "spelling=keyword", api="paddle.put_along_axis"),
    Binding("scatter_elements", put_along_axis_method, "spelling=method", api="paddle.put_along_axis"),
    Binding("scatter_elements", put_along_axis_, "variant=inplace", api="paddle.put_along_axis"),
    Binding("scatter_elements", scatter, "spelling=alias", api="paddle.put_along_axis"),
    Binding("scatter_elements", scatter_add, "spelling=alias reduce=add", api="paddle.put_along_axis"),
    Binding("scatter_elements", scatter_reduce, "spelling=alias reduce!=none", api="paddle.put_along_axis"),
    Binding("scatter_elements", scatter_, "spelling=alias variant=inplace", api="paddle.put_along_axis"),
    Binding("scatter_elements", scatter_out, "variant=out", api="paddle.put_along_axis"),
    Binding("scatter_nd", scatter_nd_add, "reduce=add", api="paddle.scatter_nd_add"),
    Binding("scatter_nd", scatter_nd_add_keyword, "reduce=add spelling=keyword", api="paddle.scatter_nd_add"),
    Binding("scatter_nd", scatter_nd_add_method, "reduce=add spelling=method", api="paddle.scatter_nd_add"),
    Binding("scatter_nd", scatter_nd, "reduce=none", composed=True, api="paddle.index_put"),
    Binding(
        "scatter_nd", scatter_nd_, "reduce=none,add variant=inplace", composed=True, api="paddle.index_put"
    ),
    Binding("index_add", index_add),
    Binding("index_add", index_add_scaled),
    Binding("index_add", index_add_keyword, "spelling=keyword"),
    Binding("index_add", index_add_alias, "spelling=alias"),
    Binding("index_add", index_add_method, "spelling=method"),
    Binding("index_add", index_add_, "variant=inplace"),
    Binding("index_add", index_add_scaled_, "variant=inplace"),
    Binding("index_add", index_add_out, "variant=out"),
    Binding("index_copy", scatter_rows, "invalid!=axis_too_large,axis_too_small"),
    Binding("index_copy", scatter_rows_keyword, "spelling=keyword"),
    Binding("index_copy", scatter_rows_method, "spelling=method"),
    Binding("index_copy", scatter_rows_, "variant=inplace invalid!=axis_too_large,axis_too_small"),
    Binding("index_copy", scatter_rows_out, "variant=out invalid!=axis_too_large,axis_too_small"),
    Binding("index_fill", index_fill, api="paddle.index_fill"),
    Binding("index_fill", index_fill_keyword, "spelling=keyword", api="paddle.index_fill"),
    Binding("index_fill", index_fill_method, "spelling=method", api="paddle.index_fill"),
    Binding("index_fill", index_fill_, "variant=inplace", api="paddle.index_fill"),
    Binding(
        "segment_reduce",
        segment_pool,
        "reduce!=mul segments=0 index_kind=sorted,same,consecutive invalid!=index_past_end",
    ),
    Binding("segment_reduce", send_u_recv, "reduce!=mul", composed=True),
)
