"""The ops that select, read or count, through Paddle's own API."""

from typing import Any

import paddle  # noqa: F401 (expressions use it)
from paddle import Tensor

from opconform import Binding, spellings


def getitem(x: Tensor, key: Any) -> Tensor:
    return x[key]


BINDINGS = (
    *spellings(
        "masked_select",
        "paddle.masked_select(x, mask)",
        keyword="paddle.masked_select(x=x, mask=mask)",
        alias="paddle.masked_select(input=x, mask=mask)",
        method="x.masked_select(mask)",
        out="paddle.masked_select(x, mask, out=out)",
    ),
    *spellings(
        "where",
        "paddle.where(mask, x, y)",
        "number=none,x,y",
        keyword="paddle.where(condition=mask, x=x, y=y)",
        alias="paddle.where(mask, input=x, other=y)",
        method="mask.where(x, y)",
        out="paddle.where(mask, x, y, out=out)",
    ),
    *spellings("where", inplace="paddle.where_(mask, x, y)", api="paddle.where"),  # it refuses numbers
    *spellings(
        "nonzero",
        "paddle.nonzero(x)",
        keyword="paddle.nonzero(x=x, as_tuple=False)",
        alias="paddle.argwhere(x)",
        method="x.nonzero()",
        out="paddle.nonzero(x, out=out)",
    ),
    Binding("compress", "paddle.index_select(x, paddle.nonzero(mask).squeeze(1), axis)", composed=True),
    *spellings(
        "gather_elements",
        "paddle.take_along_axis(x, indices, axis, broadcast=False)",
        keyword="paddle.take_along_axis(arr=x, indices=indices, axis=axis, broadcast=False)",
        alias="paddle.gather(x, axis, indices)",
        method="x.take_along_axis(indices, axis, broadcast=False)",
        out="paddle.take_along_axis(x, indices, axis, broadcast=False, out=out)",
    ),
    *spellings(
        "take_along_axis",
        "paddle.take_along_axis(x, indices, axis)",
        keyword="paddle.take_along_axis(arr=x, indices=indices, axis=axis)",
        alias="paddle.take_along_dim(input=x, indices=indices, dim=axis)",
        method="x.take_along_axis(indices, axis)",
        out="paddle.take_along_axis(x, indices, axis, out=out)",
    ),
    *spellings(
        "gather",
        "paddle.gather(x, indices, axis)",
        keyword="paddle.gather(x=x, index=indices, axis=axis)",
        method="x.gather(indices, axis)",
        out="paddle.gather(x, indices, axis, out=out)",
    ),
    *spellings(
        "gather_nd",
        "paddle.gather_nd(x, indices)",
        keyword="paddle.gather_nd(x=x, index=indices)",
        method="x.gather_nd(indices)",
    ),
    *spellings(
        "index_select",
        "paddle.index_select(x, indices, axis)",
        keyword="paddle.index_select(x=x, index=indices, axis=axis)",
        alias="paddle.index_select(input=x, dim=axis, index=indices)",
        method="x.index_select(indices, axis)",
        out="paddle.index_select(x, indices, axis, out=out)",
    ),
    *spellings(
        "take",
        "paddle.take(x, indices)",
        keyword="paddle.take(x=x, index=indices, mode='raise')",
        method="x.take(indices)",
    ),
    *spellings(
        "embedding",
        "paddle.nn.functional.embedding(indices, x, padding_idx, scale_grad_by_freq=scale_grad_by_freq)",
        keyword="paddle.nn.functional.embedding("
        "x=indices, weight=x, padding_idx=padding_idx, scale_grad_by_freq=scale_grad_by_freq)",
        alias="paddle.nn.functional.embedding("
        "input=indices, weight=x, padding_idx=padding_idx, scale_grad_by_freq=scale_grad_by_freq)",
    ),
    *spellings(
        "one_hot",
        "paddle.nn.functional.one_hot(indices, classes)",
        keyword="paddle.nn.functional.one_hot(x=indices, num_classes=classes)",
        alias="paddle.nn.functional.one_hot(input=indices, num_classes=classes)",
    ),
    *spellings(
        "bincount",
        "paddle.bincount(indices, weights if weighted else None, minlength)",
        keyword="paddle.bincount(x=indices, weights=weights if weighted else None, minlength=minlength)",
        method="indices.bincount(weights if weighted else None, minlength)",
    ),
    *spellings(
        "repeat_interleave",
        "paddle.repeat_interleave(x, repeats, axis)",
        keyword="paddle.repeat_interleave(x=x, repeats=repeats, axis=axis)",
        alias="paddle.repeat_interleave(input=x, repeats=repeats, dim=axis)",
        method="x.repeat_interleave(repeats, axis)",
    ),
    Binding("getitem", getitem, api="paddle.Tensor.__getitem__"),
)
