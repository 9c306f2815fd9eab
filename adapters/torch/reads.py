"""Bindings for the ops that read at indices."""

from typing import Any

import torch
from torch import Tensor

from opconform import Binding


def gather_elements(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return torch.gather(x, axis, indices)


def gather_elements_out(x: Tensor, indices: Tensor, axis: int, out: Tensor) -> Tensor:
    return torch.gather(x, axis, indices, out=out)


def gather_elements_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return torch.gather(input=x, dim=axis, index=indices)


def gather_elements_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.gather(axis, indices)


def take_along_dim(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return torch.take_along_dim(x, indices, axis)


def take_along_dim_out(x: Tensor, indices: Tensor, axis: int, out: Tensor) -> Tensor:
    return torch.take_along_dim(x, indices, axis, out=out)


def take_along_dim_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return torch.take_along_dim(input=x, indices=indices, dim=axis)


def take_along_dim_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.take_along_dim(indices, axis)


def index_select(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return torch.index_select(x, axis, indices)


def index_select_out(x: Tensor, indices: Tensor, axis: int, out: Tensor) -> Tensor:
    return torch.index_select(x, axis, indices, out=out)


def index_select_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return torch.index_select(input=x, dim=axis, index=indices)


def index_select_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.index_select(axis, indices)


def gather(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    slices = torch.index_select(x, axis, indices.flatten())
    return slices.reshape(x.shape[:axis] + indices.shape + x.shape[axis:][1:])


def gather_out(x: Tensor, indices: Tensor, axis: int, out: Tensor) -> Tensor:
    key: list[Tensor | None] = [None] * x.dim()
    key[axis] = indices
    return torch.ops.aten.index.Tensor_out(x, key, out=out)


def gather_nd(x: Tensor, indices: Tensor) -> Tensor:
    return torch.ops.aten.index.Tensor(x, indices.unbind(-1))


def gather_nd_out(x: Tensor, indices: Tensor, out: Tensor) -> Tensor:
    return torch.ops.aten.index.Tensor_out(x, indices.unbind(-1), out=out)


def gather_nd_batched(x: Tensor, indices: Tensor, batch_dims: int) -> Tensor:
    lengths = enumerate(indices.shape[:batch_dims])
    batch = [torch.arange(n, device=x.device).view(n, *[1] * (indices.dim() - 2 - at)) for at, n in lengths]
    return torch.ops.aten.index.Tensor(x, [*batch, *indices.unbind(-1)])


def take(x: Tensor, indices: Tensor) -> Tensor:
    return torch.take(x, indices)


def take_out(x: Tensor, indices: Tensor, out: Tensor) -> Tensor:
    return torch.take(x, indices, out=out)


def take_keyword(x: Tensor, indices: Tensor) -> Tensor:
    return torch.take(input=x, index=indices)


def take_method(x: Tensor, indices: Tensor) -> Tensor:
    return x.take(indices)


def embedding(x: Tensor, indices: Tensor) -> Tensor:
    return torch.nn.functional.embedding(indices, x)


def embedding_keyword(x: Tensor, indices: Tensor) -> Tensor:
    return torch.nn.functional.embedding(input=indices, weight=x)


def embedding_alias(x: Tensor, indices: Tensor) -> Tensor:
    return torch.embedding(x, indices)


def one_hot(indices: Tensor, classes: int) -> Tensor:
    return torch.nn.functional.one_hot(indices, classes)


def one_hot_keyword(indices: Tensor, classes: int) -> Tensor:
    return torch.nn.functional.one_hot(input=indices, num_classes=classes)


def repeat_interleave(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return torch.repeat_interleave(x, repeats, axis)


def repeat_interleave_keyword(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return torch.repeat_interleave(input=x, repeats=repeats, dim=axis)


def repeat_interleave_method(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return x.repeat_interleave(repeats, axis)


def getitem(x: Tensor, key: Any) -> Tensor:
    return x[key]


BINDINGS = (
    Binding("gather_elements", gather_elements),
    Binding("gather_elements", gather_elements_out, "variant=out"),
    Binding("gather_elements", gather_elements_keyword, "spelling=keyword"),
    Binding("gather_elements", gather_elements_method, "spelling=method"),
    Binding("take_along_axis", take_along_dim),
    Binding("take_along_axis", take_along_dim_out, "variant=out"),
    Binding("take_along_axis", take_along_dim_keyword, "spelling=keyword"),
    Binding("take_along_axis", take_along_dim_method, "spelling=method"),
    Binding("index_select", index_select, api="torch.index_select"),
    Binding("index_select", index_select_out, "variant=out", api="torch.index_select"),
    Binding("index_select", index_select_keyword, "spelling=keyword", api="torch.index_select"),
    Binding("index_select", index_select_method, "spelling=method", api="torch.index_select"),
    Binding("gather", gather, composed=True),
    Binding("gather", gather_out, "variant=out"),
    Binding("gather_nd", gather_nd, composed=True),
    Binding("gather_nd", gather_nd_out, "variant=out", composed=True),
    Binding("gather_nd", gather_nd_batched, composed=True),
    Binding("take", take),
    Binding("take", take_out, "variant=out"),
    Binding("take", take_keyword, "spelling=keyword"),
    Binding("take", take_method, "spelling=method"),
    Binding("embedding", embedding, api="torch.nn.functional.embedding"),
    Binding("embedding", embedding_keyword, "spelling=keyword", api="torch.nn.functional.embedding"),
    Binding("embedding", embedding_alias, "spelling=alias", api="torch.nn.functional.embedding"),
    Binding("one_hot", one_hot),
    Binding("one_hot", one_hot_keyword, "spelling=keyword"),
    Binding("repeat_interleave", repeat_interleave),
    Binding("repeat_interleave", repeat_interleave_keyword, "spelling=keyword"),
    Binding("repeat_interleave", repeat_interleave_method, "spelling=method"),
    Binding("getitem", getitem),
)
