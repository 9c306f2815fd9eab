"""The ops that read at indices, through MindSpore's own API."""

from typing import Any

import mindspore.numpy as mnp
from mindspore import Tensor, mint, ops

from opconform import Binding


def gather_elements(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return ops.gather_elements(x, axis, indices)


def gather_elements_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return ops.gather_elements(input=x, dim=axis, index=indices)


def gather_elements_mint(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return mint.gather(x, axis, indices)


def gather_elements_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.gather_elements(axis, indices)


def take_along_axis(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return mnp.take_along_axis(x, indices, axis)


def take_along_axis_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return mnp.take_along_axis(arr=x, indices=indices, axis=axis)


def gather(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return ops.gather(x, indices, axis)


def gather_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return ops.gather(input_params=x, input_indices=indices, axis=axis)


def gather_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.gather(indices, axis)


def gather_nd(x: Tensor, indices: Tensor) -> Tensor:
    return ops.gather_nd(x, indices)


def gather_nd_keyword(x: Tensor, indices: Tensor) -> Tensor:
    return ops.gather_nd(input_x=x, indices=indices)


def gather_nd_method(x: Tensor, indices: Tensor) -> Tensor:
    return x.gather_nd(indices)


def index_select(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return ops.index_select(x, axis, indices)


def index_select_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return ops.index_select(input=x, axis=axis, index=indices)


def index_select_mint(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return mint.index_select(x, axis, indices)


def index_select_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.index_select(axis, indices)


def take(x: Tensor, indices: Tensor) -> Tensor:
    return x.take(indices)


def take_keyword(x: Tensor, indices: Tensor) -> Tensor:
    return x.take(indices=indices)


def take_mint(x: Tensor, indices: Tensor) -> Tensor:
    return mint.take(x, indices)


def embedding_lookup(x: Tensor, indices: Tensor) -> Tensor:
    return ops.EmbeddingLookup()(x, indices, 0)


def embedding_mint(x: Tensor, indices: Tensor) -> Tensor:
    return mint.nn.functional.embedding(indices, x)


def one_hot(indices: Tensor, classes: int) -> Tensor:
    return ops.one_hot(indices, classes)


def one_hot_keyword(indices: Tensor, classes: int) -> Tensor:
    return ops.one_hot(indices=indices, depth=classes)


def one_hot_mint(indices: Tensor, classes: int) -> Tensor:
    return mint.nn.functional.one_hot(indices, classes)


def bincount(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return ops.bincount(indices, weights if weighted else None, minlength)


def bincount_keyword(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return ops.bincount(input=indices, weights=weights if weighted else None, minlength=minlength)


def bincount_mint(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return mint.bincount(indices, weights if weighted else None, minlength)


def bincount_method(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return indices.bincount(weights if weighted else None, minlength)


def repeat_interleave(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return ops.repeat_interleave(x, repeats, axis)


def repeat_interleave_keyword(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return ops.repeat_interleave(input=x, repeats=repeats, axis=axis)


def repeat_interleave_mint(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return mint.repeat_interleave(x, repeats, axis)


def repeat_interleave_method(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return x.repeat_interleave(repeats, axis)


def getitem(x: Tensor, key: Any) -> Tensor:
    return x[key]


BINDINGS = (
    Binding("gather_elements", gather_elements),
    Binding("gather_elements", gather_elements_keyword, "spelling=keyword"),
    Binding("gather_elements", gather_elements_mint, "spelling=alias"),
    Binding("gather_elements", gather_elements_method, "spelling=method"),
    Binding("take_along_axis", take_along_axis, api="mindspore.numpy.take_along_axis"),
    Binding(
        "take_along_axis", take_along_axis_keyword, "spelling=keyword", api="mindspore.numpy.take_along_axis"
    ),
    Binding("gather", gather),
    Binding("gather", gather_keyword, "spelling=keyword"),
    Binding("gather", gather_method, "spelling=method"),
    Binding("gather_nd", gather_nd),
    Binding("gather_nd", gather_nd_keyword, "spelling=keyword"),
    Binding("gather_nd", gather_nd_method, "spelling=method"),
    Binding("index_select", index_select),
    Binding("index_select", index_select_keyword, "spelling=keyword"),
    Binding("index_select", index_select_mint, "spelling=alias"),
    Binding("index_select", index_select_method, "spelling=method"),
    Binding("take", take, "spelling=positional,method"),
    Binding("take", take_keyword, "spelling=keyword"),
    Binding("take", take_mint, "spelling=alias"),
    Binding("embedding", embedding_lookup),
    Binding("embedding", embedding_mint, "spelling=alias"),
    Binding("one_hot", one_hot),
    Binding("one_hot", one_hot_keyword, "spelling=keyword"),
    Binding("one_hot", one_hot_mint, "spelling=alias"),
    Binding("bincount", bincount),
    Binding("bincount", bincount_keyword, "spelling=keyword"),
    Binding("bincount", bincount_mint, "spelling=alias"),
    Binding("bincount", bincount_method, "spelling=method"),
    Binding("repeat_interleave", repeat_interleave),
    Binding("repeat_interleave", repeat_interleave_keyword, "spelling=keyword"),
    Binding("repeat_interleave", repeat_interleave_mint, "spelling=alias"),
    Binding("repeat_interleave", repeat_interleave_method, "spelling=method"),
    Binding("getitem", getitem),
)
