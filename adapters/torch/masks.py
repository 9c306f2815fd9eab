"""Bindings for the ops that a mask steers."""

import torch
from torch import Tensor

from opconform import Binding


def masked_scatter(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return torch.masked_scatter(x, mask, source)


def masked_scatter_(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return x.masked_scatter_(mask, source)


def masked_scatter_out(x: Tensor, mask: Tensor, source: Tensor, out: Tensor) -> Tensor:
    return torch.ops.aten.masked_scatter.out(x, mask, source, out=out)


def masked_scatter_keyword(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return torch.masked_scatter(input=x, mask=mask, source=source)


def masked_scatter_method(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return x.masked_scatter(mask, source)


def masked_select(x: Tensor, mask: Tensor) -> Tensor:
    return torch.masked_select(x, mask)


def masked_select_out(x: Tensor, mask: Tensor, out: Tensor) -> Tensor:
    return torch.masked_select(x, mask, out=out)


def masked_select_keyword(x: Tensor, mask: Tensor) -> Tensor:
    return torch.masked_select(input=x, mask=mask)


def masked_select_method(x: Tensor, mask: Tensor) -> Tensor:
    return x.masked_select(mask)


def masked_fill(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return torch.masked_fill(x, mask, value)


def masked_fill_(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return x.masked_fill_(mask, value)


def masked_fill_out(x: Tensor, mask: Tensor, value: Tensor, out: Tensor) -> Tensor:
    return torch.ops.aten.masked_fill.Tensor_out(x, mask, value, out=out)


def masked_fill_keyword(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return torch.masked_fill(input=x, mask=mask, value=value)


def masked_fill_method(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return x.masked_fill(mask, value)


def where(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return torch.where(mask, x, y)


def where_(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return torch.where(mask, x, y, out=x)


def where_out(mask: Tensor, x: Tensor, y: Tensor, out: Tensor) -> Tensor:
    return torch.where(mask, x, y, out=out)


def where_keyword(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return torch.where(condition=mask, input=x, other=y)


def where_method(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return x.where(mask, y)


def nonzero(x: Tensor) -> Tensor:
    return torch.nonzero(x)


def nonzero_out(x: Tensor, out: Tensor) -> Tensor:
    return torch.nonzero(x, out=out)


def nonzero_keyword(x: Tensor) -> Tensor:
    return torch.nonzero(input=x)


def argwhere(x: Tensor) -> Tensor:
    return torch.argwhere(x)


def nonzero_method(x: Tensor) -> Tensor:
    return x.nonzero()


def compress(x: Tensor, mask: Tensor, axis: int) -> Tensor:
    return torch.index_select(x, axis, mask.nonzero().squeeze(1))


def compress_out(x: Tensor, mask: Tensor, axis: int, out: Tensor) -> Tensor:
    return torch.index_select(x, axis, mask.nonzero().squeeze(1), out=out)


BINDINGS = (
    Binding("masked_scatter", masked_scatter),
    Binding("masked_scatter", masked_scatter_, "variant=inplace"),
    Binding("masked_scatter", masked_scatter_out, "variant=out"),
    Binding("masked_scatter", masked_scatter_keyword, "spelling=keyword"),
    Binding("masked_scatter", masked_scatter_method, "spelling=method"),
    Binding("masked_select", masked_select),
    Binding("masked_select", masked_select_out, "variant=out"),
    Binding("masked_select", masked_select_keyword, "spelling=keyword"),
    Binding("masked_select", masked_select_method, "spelling=method"),
    Binding("masked_fill", masked_fill),
    Binding("masked_fill", masked_fill_, "variant=inplace"),
    Binding("masked_fill", masked_fill_out, "variant=out"),
    Binding("masked_fill", masked_fill_keyword, "spelling=keyword"),
    Binding("masked_fill", masked_fill_method, "spelling=method"),
    Binding("where", where),
    Binding("where", where_, "variant=inplace grad=false"),  # autograd takes no call with out
    Binding("where", where_out, "variant=out"),
    Binding("where", where_keyword, "spelling=keyword"),
    Binding("where", where_method, "spelling=method"),
    Binding("nonzero", nonzero),
    Binding("nonzero", nonzero_out, "variant=out"),
    Binding("nonzero", nonzero_keyword, "spelling=keyword"),
    Binding("nonzero", argwhere, "spelling=alias"),
    Binding("nonzero", nonzero_method, "spelling=method"),
    Binding("compress", compress, composed=True),
    Binding("compress", compress_out, "variant=out", composed=True),
)
