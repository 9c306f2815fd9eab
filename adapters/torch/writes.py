"""The ops that write or reduce, through torch's own API."""

from typing import Any

import torch
from torch import Tensor

from opconform import Binding, spellings

REDUCTIONS = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}
BY_A_NUMBER = {"add": "add", "mul": "multiply"}


def scatter_nd_reduce(x: Tensor, indices: Tensor, updates: Tensor, reduce: str) -> Tensor:
    slots = torch.ops.aten.index(torch.arange(x.numel(), device=x.device).view(x.shape), indices.unbind(-1))
    return x.flatten().index_reduce(0, slots.flatten(), updates.flatten(), REDUCTIONS[reduce]).view(x.shape)


def segment_reduce(x: Tensor, indices: Tensor, reduce: str, segments: int) -> Tensor:
    lengths = indices.new_zeros(segments).index_add(0, indices, torch.ones_like(indices))
    return torch.segment_reduce(x, {"add": "sum", "mul": "prod"}.get(reduce, reduce), lengths=lengths)


def segment_index_reduce(x: Tensor, indices: Tensor, reduce: str, segments: int) -> Tensor:
    start = x.new_full((segments, *x.shape[1:]), int(reduce == "mul"))
    return start.index_reduce(0, indices, x, REDUCTIONS[reduce], include_self=False)


def setitem(x: Tensor, values: Tensor, key: Any) -> Tensor:
    result = x.clone()
    result[key] = values
    return result


def setitem_(x: Tensor, values: Tensor, key: Any) -> Tensor:
    x[key] = values
    return x


BINDINGS = (
    *spellings(
        "masked_scatter",
        "torch.masked_scatter(x, mask, source)",
        inplace="x.masked_scatter_(mask, source)",
        out="torch.ops.aten.masked_scatter.out(x, mask, source, out=out)",
        keyword="torch.masked_scatter(input=x, mask=mask, source=source)",
        method="x.masked_scatter(mask, source)",
    ),
    *spellings(
        "masked_fill",
        "torch.masked_fill(x, mask, value)",
        inplace="x.masked_fill_(mask, value)",
        out="torch.ops.aten.masked_fill.Tensor_out(x, mask, value, out=out)",
        keyword="torch.masked_fill(input=x, mask=mask, value=value)",
        method="x.masked_fill(mask, value)",
    ),
    *spellings(
        "masked_fill",
        "torch.masked_fill(x, mask, value)",
        "number=value",
        inplace="x.masked_fill_(mask, value)",
        out="torch.ops.aten.masked_fill.Scalar_out(x, mask, value, out=out)",
        keyword="torch.masked_fill(input=x, mask=mask, value=value)",
        method="x.masked_fill(mask, value)",
    ),
    *spellings(
        "index_put",
        "torch.index_put(x, indices, values, accumulate)",
        inplace="x.index_put_(indices, values, accumulate)",
        out="torch.ops.aten.index_put.out(x, indices, values, accumulate, out=out)",
        keyword="torch.index_put(input=x, indices=indices, values=values, accumulate=accumulate)",
        method="x.index_put(indices, values, accumulate)",
    ),
    *spellings(
        "scatter_elements",
        "torch.scatter(x, axis, indices, updates)",
        inplace="x.scatter_(axis, indices, updates)",
        out="torch.scatter(x, axis, indices, updates, out=out)",
        keyword="torch.scatter(input=x, dim=axis, index=indices, src=updates)",
        method="x.scatter(axis, indices, updates)",
    ),
    *spellings(
        "scatter_elements",
        "torch.scatter_add(x, axis, indices, updates)",
        "reduce=add",
        inplace="x.scatter_add_(axis, indices, updates)",
        out="torch.scatter_add(x, axis, indices, updates, out=out)",
        keyword="torch.scatter_add(input=x, dim=axis, index=indices, src=updates)",
        method="x.scatter_add(axis, indices, updates)",
    ),
    *spellings(
        "scatter_elements", where="reduce=add", alias="torch.scatter_reduce(x, axis, indices, updates, 'sum')"
    ),
    *spellings(
        "scatter_elements",
        where="reduce=mul",
        alias="torch.scatter(x, axis, indices, updates, reduce='multiply')",
    ),
    *spellings(
        "scatter_elements",
        "torch.scatter_reduce(x, axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)",
        "reduce!=none",
        inplace="x.scatter_reduce_(axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)",
        out="torch.scatter_reduce(x, axis, indices, updates, REDUCTIONS[reduce],"
        " include_self=include_self, out=out)",
        keyword="torch.scatter_reduce(input=x, dim=axis, index=indices, src=updates,"
        " reduce=REDUCTIONS[reduce], include_self=include_self)",
        method="x.scatter_reduce(axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)",
    ),
    *spellings(
        "scatter_elements",
        "torch.scatter(x, axis, indices, updates)",
        "number=updates",
        inplace="x.scatter_(axis, indices, updates)",
        out="torch.scatter(x, axis, indices, updates, out=out)",
        keyword="torch.scatter(input=x, dim=axis, index=indices, value=updates)",
        method="x.scatter(axis, indices, updates)",
    ),
    *spellings(
        "scatter_elements",
        "torch.scatter(x, axis, indices, updates, reduce=BY_A_NUMBER[reduce])",
        "number=updates reduce=add,mul",
        inplace="x.scatter_(axis, indices, updates, reduce=BY_A_NUMBER[reduce])",
        out="torch.scatter(x, axis, indices, updates, reduce=BY_A_NUMBER[reduce], out=out)",
        keyword="torch.scatter(input=x, dim=axis, index=indices, value=updates, reduce=BY_A_NUMBER[reduce])",
        method="x.scatter(axis, indices, updates, reduce=BY_A_NUMBER[reduce])",
    ),
    *spellings(
        "scatter_nd",
        "torch.index_put(x, indices.unbind(-1), updates, reduce == 'add')",
        "reduce=none,add",
        inplace="x.index_put_(indices.unbind(-1), updates, reduce == 'add')",
        out="torch.ops.aten.index_put.out(x, indices.unbind(-1), updates, reduce == 'add', out=out)",
        composed=True,
    ),
    Binding("scatter_nd", scatter_nd_reduce, "reduce!=none,add", composed=True, api="torch.index_reduce"),
    *spellings(
        "put",
        "torch.put(x, indices, values, accumulate)",
        inplace="x.put_(indices, values, accumulate)",
        out="torch.ops.aten.put.out(x, indices, values, accumulate, out=out)",
        keyword="torch.put(input=x, index=indices, source=values, accumulate=accumulate)",
        method="x.put(indices, values, accumulate)",
    ),
    Binding(
        "segment_reduce",
        segment_reduce,
        "index_kind=sorted,same dtype=floats",
        composed=True,
        api="torch.segment_reduce",
    ),
    Binding(
        "segment_reduce",
        "x.new_zeros((segments, *x.shape[1:])).index_add(0, indices, x)",
        composed=True,
        api="torch.index_add",
    ),
    Binding("segment_reduce", segment_index_reduce, composed=True, api="torch.index_reduce"),
    *spellings(
        "index_add",
        "torch.index_add(x, axis, indices, updates, alpha=alpha)",
        inplace="x.index_add_(axis, indices, updates, alpha=alpha)",
        out="torch.index_add(x, axis, indices, updates, alpha=alpha, out=out)",
        keyword="torch.index_add(input=x, dim=axis, index=indices, source=updates, alpha=alpha)",
        method="x.index_add(axis, indices, updates, alpha=alpha)",
    ),
    *spellings(
        "index_reduce",
        "torch.index_reduce(x, axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)",
        inplace="x.index_reduce_(axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)",
        out="torch.index_reduce(x, axis, indices, updates, REDUCTIONS[reduce],"
        " include_self=include_self, out=out)",
        keyword="torch.index_reduce(input=x, dim=axis, index=indices, source=updates,"
        " reduce=REDUCTIONS[reduce], include_self=include_self)",
        method="x.index_reduce(axis, indices, updates, REDUCTIONS[reduce], include_self=include_self)",
    ),
    *spellings(
        "index_copy",
        "torch.index_copy(x, axis, indices, updates)",
        inplace="x.index_copy_(axis, indices, updates)",
        out="torch.index_copy(x, axis, indices, updates, out=out)",
        keyword="torch.index_copy(input=x, dim=axis, index=indices, source=updates)",
        method="x.index_copy(axis, indices, updates)",
    ),
    *spellings(
        "index_fill",
        "torch.index_fill(x, axis, indices, value)",
        inplace="x.index_fill_(axis, indices, value)",
        out="torch.ops.aten.index_fill.int_Tensor_out(x, axis, indices, value, out=out)",
        keyword="torch.index_fill(input=x, dim=axis, index=indices, value=value)",
        method="x.index_fill(axis, indices, value)",
    ),
    *spellings(
        "index_fill",
        "torch.index_fill(x, axis, indices, value)",
        "number=value",
        inplace="x.index_fill_(axis, indices, value)",
        out="torch.ops.aten.index_fill.int_Scalar_out(x, axis, indices, value, out=out)",
        keyword="torch.index_fill(input=x, dim=axis, index=indices, value=value)",
        method="x.index_fill(axis, indices, value)",
    ),
    *spellings(
        "slice_scatter",
        "torch.slice_scatter(x, updates, axis, start, stop, step)",
        out="torch.slice_scatter(x, updates, axis, start, stop, step, out=out)",
        keyword="torch.slice_scatter(input=x, src=updates, dim=axis, start=start, end=stop, step=step)",
        method="x.slice_scatter(updates, axis, start, stop, step)",
    ),
    *spellings(
        "select_scatter",
        "torch.select_scatter(x, updates, axis, index)",
        out="torch.ops.aten.select_scatter.out(x, updates, axis, index, out=out)",
        keyword="torch.select_scatter(input=x, src=updates, dim=axis, index=index)",
        method="x.select_scatter(updates, axis, index)",
    ),
    *spellings(
        "diagonal_scatter",
        "torch.diagonal_scatter(x, updates, offset, axis1, axis2)",
        out="torch.ops.aten.diagonal_scatter.out(x, updates, offset, axis1, axis2, out=out)",
        keyword="torch.diagonal_scatter(input=x, src=updates, offset=offset, dim1=axis1, dim2=axis2)",
        method="x.diagonal_scatter(updates, offset, axis1, axis2)",
    ),
    Binding("setitem", setitem, "number=none,values", composed=True, api="torch.Tensor.__setitem__"),
    Binding("setitem", setitem_, "variant=inplace number=none,values", api="torch.Tensor.__setitem__"),
)
