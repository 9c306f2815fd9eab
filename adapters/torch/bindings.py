"""Each op through torch's own API."""

import torch
from torch import Tensor

from opconform import Binding


def masked_scatter(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return torch.masked_scatter(x, mask, source)


def masked_scatter_(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return x.masked_scatter_(mask, source)


def masked_scatter_out(x: Tensor, mask: Tensor, source: Tensor, out: Tensor) -> Tensor:
    return torch.ops.aten.masked_scatter.out(x, mask, source, out=out)


def masked_select(x: Tensor, mask: Tensor) -> Tensor:
    return torch.masked_select(x, mask)


def masked_select_out(x: Tensor, mask: Tensor, out: Tensor) -> Tensor:
    return torch.masked_select(x, mask, out=out)


def index_put(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return torch.index_put(x, indices, values, accumulate)


def index_put_(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool) -> Tensor:
    return x.index_put_(indices, values, accumulate)


def index_put_out(x: Tensor, indices: list[Tensor], values: Tensor, accumulate: bool, out: Tensor) -> Tensor:
    return torch.ops.aten.index_put.out(x, indices, values, accumulate, out=out)


def scatter(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.scatter(x, axis, indices, updates)


def scatter_(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return x.scatter_(axis, indices, updates)


def scatter_out(x: Tensor, indices: Tensor, updates: Tensor, axis: int, out: Tensor) -> Tensor:
    return torch.scatter(x, axis, indices, updates, out=out)


def scatter_add(x: Tensor, indices: Tensor, updates: Tensor, axis: int) -> Tensor:
    return torch.scatter_add(x, axis, indices, updates)


def scatter_reduce(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    name = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}[reduce]
    return torch.scatter_reduce(x, axis, indices, updates, name, include_self=include_self)


def scatter_reduce_(
    x: Tensor, indices: Tensor, updates: Tensor, axis: int, reduce: str, include_self: bool
) -> Tensor:
    name = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}[reduce]
    return x.scatter_reduce_(axis, indices, updates, name, include_self=include_self)


def scatter_nd(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    return torch.index_put(x, indices.unbind(-1), updates, reduce == "add")


BINDINGS = (
    Binding("masked_scatter", masked_scatter),
    Binding("masked_scatter", masked_scatter_, "variant=inplace"),
    Binding("masked_scatter", masked_scatter_out, "variant=out"),
    Binding("masked_select", masked_select),
    Binding("masked_select", masked_select_out, "variant=out"),
    Binding("index_put", index_put),
    Binding("index_put", index_put_, "variant=inplace"),
    Binding("index_put", index_put_out, "variant=out"),
    Binding("scatter_elements", scatter, "reduce=none"),
    Binding("scatter_elements", scatter_, "reduce=none variant=inplace"),
    Binding("scatter_elements", scatter_out, "reduce=none variant=out"),
    Binding("scatter_elements", scatter_add, "reduce=add"),
    Binding("scatter_elements", scatter_reduce, "reduce!=none"),
    Binding("scatter_elements", scatter_reduce_, "reduce!=none variant=inplace"),
    Binding("scatter_nd", scatter_nd, "reduce=none,add", composed=True),
)
