"""Bindings for the ops that write or reduce at the coordinates in an index tensor."""

import torch
from torch import Tensor

from opconform import Binding

REDUCTIONS = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}


def index_put(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return torch.index_put(x, indices, values, accumulate)


def index_put_(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return x.index_put_(indices, values, accumulate)


def index_put_out(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool, out: Tensor) -> Tensor:
    return torch.ops.aten.index_put.out(x, indices, values, accumulate, out=out)


def index_put_keyword(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return torch.index_put(input=x, indices=indices, values=values, accumulate=accumulate)


def index_put_method(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return x.index_put(indices, values, accumulate)


def scatter(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.scatter(x, axis, indices, updates)


def scatter_(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.scatter_(axis, indices, updates)


def scatter_out(x: Tensor, indices: Tensor, updates: Tensor, axis: int, out: Tensor) -> Tensor:
    return torch.scatter(x, axis, indices, updates, out=out)


def scatter_keyword(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.scatter(input=x, dim=axis, index=indices, src=updates)


def scatter_method(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.scatter(axis, indices, updates)


def scatter_add(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.scatter_add(x, axis, indices, updates)


def scatter_add_(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.scatter_add_(axis, indices, updates)


def scatter_add_out(x: Tensor, indices: Tensor, updates: Tensor, axis: int, out: Tensor) -> Tensor:
    return torch.scatter_add(x, axis, indices, updates, out=out)


def scatter_add_keyword(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.scatter_add(input=x, dim=axis, index=indices, src=updates)


def scatter_sum(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.scatter_reduce(x, axis, indices, updates, "sum")


def scatter_add_method(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.scatter_add(axis, indices, updates)


def scatter_multiply(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.scatter(x, axis, indices, updates, reduce="multiply")


def scatter_reduce(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return torch.scatter_reduce(x, axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)


def scatter_reduce_(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return x.scatter_reduce_(axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)


def scatter_reduce_out(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool, out: Tensor
) -> Tensor:
    return torch.scatter_reduce(
        x, axis, indices, updates, REDUCTIONS[reduce], include_self=include_self, out=out
    )


def scatter_reduce_keyword(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return torch.scatter_reduce(
        input=x, dim=axis, index=indices, src=updates, reduce=REDUCTIONS[reduce], include_self=include_self
    )


def scatter_reduce_method(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    return x.scatter_reduce(axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)


def scatter_nd(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return torch.index_put(x, indices.unbind(-1), updates, reduce == "add")


def scatter_nd_(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return x.index_put_(indices.unbind(-1), updates, reduce == "add")


def scatter_nd_out(x: Tensor, indices: Tensor, updates: Tensor, reduce: str, out: Tensor) -> Tensor:
    return torch.ops.aten.index_put.out(x, indices.unbind(-1), updates, reduce == "add", out=out)


def scatter_nd_reduce(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    slots = torch.ops.aten.index(torch.arange(x.numel(), device=x.device).view(x.shape), indices.unbind(-1))
    return x.flatten().index_reduce(0, slots.flatten(), updates.flatten(), REDUCTIONS[reduce]).view(x.shape)


def put(x: Tensor, indices: Tensor, values: Tensor, accumulate: bool) -> Tensor:
    return torch.put(x, indices, values, accumulate)


def put_(x: Tensor, indices: Tensor, values: Tensor, accumulate: bool) -> Tensor:
    return x.put_(indices, values, accumulate)


def put_out(x: Tensor, indices: Tensor, values: Tensor, accumulate: bool, out: Tensor) -> Tensor:
    return torch.ops.aten.put.out(x, indices, values, accumulate, out=out)


def put_keyword(x: Tensor, indices: Tensor, values: Tensor, accumulate: bool) -> Tensor:
    return torch.put(input=x, index=indices, source=values, accumulate=accumulate)


def put_method(x: Tensor, indices: Tensor, values: Tensor, accumulate: bool) -> Tensor:
    return x.put(indices, values, accumulate)


def segment_reduce(x: Tensor, indices: Tensor, reduce: str, segments: int) -> Tensor:
    lengths = indices.new_zeros(segments).index_add(0, indices, torch.ones_like(indices))
    return torch.segment_reduce(x, {"add": "sum", "mul": "prod"}.get(reduce, reduce), lengths=lengths)


def segment_add(x: Tensor, indices: Tensor, segments: int) -> Tensor:
    return x.new_zeros((segments, *x.shape[1:])).index_add(0, indices, x)


def segment_index_reduce(x: Tensor, indices: Tensor, reduce: str, segments: int) -> Tensor:
    start = x.new_full((segments, *x.shape[1:]), int(reduce == "mul"))
    return start.index_reduce(0, indices, x, REDUCTIONS[reduce], include_self=False)


def bincount(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return torch.bincount(indices, weights if weighted else None, minlength)


def bincount_keyword(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return torch.bincount(input=indices, weights=weights if weighted else None, minlength=minlength)


def bincount_method(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return indices.bincount(weights if weighted else None, minlength)


BINDINGS = (
    Binding("index_put", index_put),
    Binding("index_put", index_put_, "variant=inplace"),
    Binding("index_put", index_put_out, "variant=out"),
    Binding("index_put", index_put_keyword, "spelling=keyword"),
    Binding("index_put", index_put_method, "spelling=method"),
    Binding("scatter_elements", scatter),
    Binding("scatter_elements", scatter_, "variant=inplace"),
    Binding("scatter_elements", scatter_out, "variant=out"),
    Binding("scatter_elements", scatter_keyword, "spelling=keyword"),
    Binding("scatter_elements", scatter_method, "spelling=method"),
    Binding("scatter_elements", scatter_add, "reduce=add"),
    Binding("scatter_elements", scatter_add_, "reduce=add variant=inplace"),
    Binding("scatter_elements", scatter_add_out, "reduce=add variant=out"),
    Binding("scatter_elements", scatter_add_keyword, "reduce=add spelling=keyword"),
    Binding("scatter_elements", scatter_sum, "reduce=add spelling=alias"),
    Binding("scatter_elements", scatter_add_method, "reduce=add spelling=method"),
    Binding("scatter_elements", scatter_multiply, "reduce=mul spelling=alias"),
    Binding("scatter_elements", scatter_reduce, "reduce!=none"),
    Binding("scatter_elements", scatter_reduce_, "reduce!=none variant=inplace"),
    Binding("scatter_elements", scatter_reduce_out, "reduce!=none variant=out"),
    Binding("scatter_elements", scatter_reduce_keyword, "reduce!=none spelling=keyword"),
    Binding("scatter_elements", scatter_reduce_method, "reduce!=none spelling=method"),
    Binding("scatter_nd", scatter_nd, "reduce=none,add", composed=True),
    Binding("scatter_nd", scatter_nd_, "reduce=none,add variant=inplace", composed=True),
    Binding("scatter_nd", scatter_nd_out, "reduce=none,add variant=out", composed=True),
    Binding("scatter_nd", scatter_nd_reduce, "reduce!=none,add", composed=True),
    Binding("put", put),
    Binding("put", put_, "variant=inplace"),
    Binding("put", put_out, "variant=out"),
    Binding("put", put_keyword, "spelling=keyword"),
    Binding("put", put_method, "spelling=method"),
    Binding("segment_reduce", segment_reduce, "index_kind=sorted,same dtype=floats", composed=True),
    Binding("segment_reduce", segment_add, composed=True),
    Binding("segment_reduce", segment_index_reduce, composed=True),
    Binding("bincount", bincount),
    Binding("bincount", bincount_keyword, "spelling=keyword"),
    Binding("bincount", bincount_method, "spelling=method"),
)
