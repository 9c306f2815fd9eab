"""The ops that select, read or count, through MindSpore's own API."""

from typing import Any

import mindspore.numpy as mnp  # noqa: F401 (expressions use it)
from mindspore import Tensor, mint, ops  # noqa: F401

from opconform import Binding, spellings


def getitem(x: Tensor, key: Any) -> Tensor:
    return x[key]


BINDINGS = (
    *spellings(
        "masked_select",
        "ops.masked_select(x, mask)",
        keyword="ops.masked_select(input=x, mask=mask)",
        alias="mint.masked_select(x, mask)",
        method="x.masked_select(mask)",
    ),
    *spellings(
        "where",
        "ops.where(mask, x, y)",
        "number=none,x,y",
        keyword="ops.where(condition=mask, input=x, other=y)",
        alias="mint.where(mask, x, y)",
    ),
    Binding("where", "x.where(mask, y)", "spelling=method number=none,y", api="mindspore.ops.where"),
    *spellings(
        "nonzero",
        "ops.nonzero(x)",
        keyword="ops.nonzero(input=x)",
        alias="ops.argwhere(x)",
        method="x.nonzero()",
    ),
    *spellings(
        "gather_elements",
        "ops.gather_elements(x, axis, indices)",
        keyword="ops.gather_elements(input=x, dim=axis, index=indices)",
        alias="mint.gather(x, axis, indices)",
        method="x.gather_elements(axis, indices)",
    ),
    *spellings(
        "take_along_axis",
        "mnp.take_along_axis(x, indices, axis)",
        keyword="mnp.take_along_axis(arr=x, indices=indices, axis=axis)",
    ),
    *spellings(
        "gather",
        "ops.gather(x, indices, axis)",
        keyword="ops.gather(input_params=x, input_indices=indices, axis=axis)",
        method="x.gather(indices, axis)",
    ),
    *spellings(
        "gather_nd",
        "ops.gather_nd(x, indices)",
        keyword="ops.gather_nd(input_x=x, indices=indices)",
        method="x.gather_nd(indices)",
    ),
    *spellings(
        "index_select",
        "ops.index_select(x, axis, indices)",
        keyword="ops.index_select(input=x, axis=axis, index=indices)",
        alias="mint.index_select(x, axis, indices)",
        method="x.index_select(axis, indices)",
    ),
    Binding("take", "x.take(indices)", "spelling=positional,method", api="mindspore.Tensor.take"),
    Binding("take", "x.take(indices=indices)", "spelling=keyword", api="mindspore.Tensor.take"),
    Binding("take", "mint.take(x, indices)", "spelling=alias"),
    Binding("embedding", "ops.EmbeddingLookup()(x, indices, 0)", api="mindspore.ops.EmbeddingLookup"),
    Binding(
        "embedding",
        "mint.nn.functional.embedding(indices, x, padding_idx, scale_grad_by_freq=scale_grad_by_freq)",
        "spelling=alias",
    ),
    *spellings(
        "one_hot",
        "ops.one_hot(indices, classes)",
        keyword="ops.one_hot(indices=indices, depth=classes)",
        alias="mint.nn.functional.one_hot(indices, classes)",
    ),
    *spellings(
        "bincount",
        "ops.bincount(indices, weights if weighted else None, minlength)",
        keyword="ops.bincount(input=indices, weights=weights if weighted else None, minlength=minlength)",
        alias="mint.bincount(indices, weights if weighted else None, minlength)",
        method="indices.bincount(weights if weighted else None, minlength)",
    ),
    *spellings(
        "repeat_interleave",
        "ops.repeat_interleave(x, repeats, axis)",
        keyword="ops.repeat_interleave(input=x, repeats=repeats, axis=axis)",
        alias="mint.repeat_interleave(x, repeats, axis)",
        method="x.repeat_interleave(repeats, axis)",
    ),
    Binding("getitem", getitem, api="mindspore.Tensor.__getitem__"),
)
