"""The ops that select, read or count, through torch's own API."""

from typing import Any

import torch
from torch import Tensor

from opconform import Binding, spellings

BAGS = {"add": "sum", "mean": "mean", "max": "max"}


def gather(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    slices = torch.index_select(x, axis, indices.flatten())
    return slices.reshape(x.shape[:axis] + indices.shape + x.shape[axis:][1:])


def gather_out(x: Tensor, indices: Tensor, axis: int, out: Tensor) -> Tensor:
    key: list[Tensor | None] = [None] * x.dim()
    key[axis] = indices
    return torch.ops.aten.index.Tensor_out(x, key, out=out)


def gather_nd_batched(x: Tensor, indices: Tensor, batch_dims: int) -> Tensor:
    lengths = enumerate(indices.shape[:batch_dims])
    batch = [torch.arange(n, device=x.device).view(n, *[1] * (indices.dim() - 2 - at)) for at, n in lengths]
    return torch.ops.aten.index.Tensor(x, [*batch, *indices.unbind(-1)])


def getitem(x: Tensor, key: Any) -> Tensor:
    return x[key]


BINDINGS = (
    *spellings(
        "masked_select",
        "torch.masked_select(x, mask)",
        out="torch.masked_select(x, mask, out=out)",
        keyword="torch.masked_select(input=x, mask=mask)",
        method="x.masked_select(mask)",
    ),
    Binding("where", "torch.where(mask, x, y)", "number=none,x,y"),
    # Autograd takes no call with `out`.
    Binding("where", "torch.where(mask, x, y, out=x)", "variant=inplace grad=false"),
    *spellings(
        "where",
        out="torch.where(mask, x, y, out=out)",
        keyword="torch.where(condition=mask, input=x, other=y)",
    ),
    *spellings("where", where="number=none,y", method="x.where(mask, y)", api="torch.where"),
    *spellings(
        "nonzero",
        "torch.nonzero(x)",
        out="torch.nonzero(x, out=out)",
        keyword="torch.nonzero(input=x)",
        alias="torch.argwhere(x)",
        method="x.nonzero()",
    ),
    *spellings(
        "compress",
        "torch.index_select(x, axis, mask.nonzero().squeeze(1))",
        out="torch.index_select(x, axis, mask.nonzero().squeeze(1), out=out)",
        composed=True,
    ),
    *spellings(
        "gather_elements",
        "torch.gather(x, axis, indices)",
        out="torch.gather(x, axis, indices, out=out)",
        keyword="torch.gather(input=x, dim=axis, index=indices)",
        method="x.gather(axis, indices)",
    ),
    *spellings(
        "take_along_axis",
        "torch.take_along_dim(x, indices, axis)",
        out="torch.take_along_dim(x, indices, axis, out=out)",
        keyword="torch.take_along_dim(input=x, indices=indices, dim=axis)",
        method="x.take_along_dim(indices, axis)",
    ),
    *spellings(
        "index_select",
        "torch.index_select(x, axis, indices)",
        out="torch.index_select(x, axis, indices, out=out)",
        keyword="torch.index_select(input=x, dim=axis, index=indices)",
        method="x.index_select(axis, indices)",
    ),
    Binding("gather", gather, composed=True, api="torch.index_select"),
    Binding("gather", gather_out, "variant=out", api="torch.ops.aten.index"),
    *spellings(
        "gather_nd",
        "torch.ops.aten.index.Tensor(x, indices.unbind(-1))",
        out="torch.ops.aten.index.Tensor_out(x, indices.unbind(-1), out=out)",
        composed=True,
        api="torch.ops.aten.index",
    ),
    Binding("gather_nd", gather_nd_batched, composed=True, api="torch.ops.aten.index"),
    *spellings(
        "take",
        "torch.take(x, indices)",
        out="torch.take(x, indices, out=out)",
        keyword="torch.take(input=x, index=indices)",
        method="x.take(indices)",
    ),
    *spellings(
        "embedding",
        "torch.nn.functional.embedding(indices, x, padding_idx, scale_grad_by_freq=scale_grad_by_freq)",
        keyword="torch.nn.functional.embedding(input=indices, weight=x, padding_idx=padding_idx,"
        " scale_grad_by_freq=scale_grad_by_freq)",
        alias="torch.embedding(x, indices)",
    ),
    *spellings(
        "embedding_bag",
        "torch.nn.functional.embedding_bag(indices, x, offsets, mode=BAGS[reduce],"
        " per_sample_weights=weights, include_last_offset=include_last_offset, padding_idx=padding_idx)",
        "weighted=false,true",
        keyword="torch.nn.functional.embedding_bag(input=indices, weight=x, offsets=offsets,"
        " mode=BAGS[reduce], per_sample_weights=weights, include_last_offset=include_last_offset,"
        " padding_idx=padding_idx)",
    ),
    *spellings(
        "one_hot",
        "torch.nn.functional.one_hot(indices, classes)",
        keyword="torch.nn.functional.one_hot(input=indices, num_classes=classes)",
    ),
    *spellings(
        "bincount",
        "torch.bincount(indices, weights if weighted else None, minlength)",
        keyword="torch.bincount(input=indices, weights=weights if weighted else None, minlength=minlength)",
        method="indices.bincount(weights if weighted else None, minlength)",
    ),
    *spellings(
        "repeat_interleave",
        "torch.repeat_interleave(x, repeats, axis)",
        keyword="torch.repeat_interleave(input=x, repeats=repeats, dim=axis)",
        method="x.repeat_interleave(repeats, axis)",
    ),
    Binding("getitem", getitem, api="torch.Tensor.__getitem__"),
)
