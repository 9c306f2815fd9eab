"""The ops that take a mask, through Paddle's own API."""

import paddle
from paddle import Tensor

from opconform import Binding


def masked_scatter(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return paddle.masked_scatter(x, mask, source)


def masked_scatter_keyword(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return paddle.masked_scatter(x=x, mask=mask, value=source)


def masked_scatter_method(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return x.masked_scatter(mask, source)


def masked_scatter_(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return paddle.masked_scatter_(x, mask, source)


def masked_select(x: Tensor, mask: Tensor) -> Tensor:
    return paddle.masked_select(x, mask)


def masked_select_keyword(x: Tensor, mask: Tensor) -> Tensor:
    return paddle.masked_select(x=x, mask=mask)


def masked_select_alias(x: Tensor, mask: Tensor) -> Tensor:
    return paddle.masked_select(input=x, mask=mask)


def masked_select_method(x: Tensor, mask: Tensor) -> Tensor:
    return x.masked_select(mask)


def masked_select_out(x: Tensor, mask: Tensor, out: Tensor) -> Tensor:
    return paddle.masked_select(x, mask, out=out)


def masked_fill(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return paddle.masked_fill(x, mask, value)


def masked_fill_keyword(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return paddle.masked_fill(x=x, mask=mask, value=value)


def masked_fill_method(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return x.masked_fill(mask, value)


def masked_fill_(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return paddle.masked_fill_(x, mask, value)


def where(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return paddle.where(mask, x, y)


def where_keyword(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return paddle.where(condition=mask, x=x, y=y)


def where_alias(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return paddle.where(mask, input=x, other=y)


def where_method(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return mask.where(x, y)


def where_(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return paddle.where_(mask, x, y)


def where_out(mask: Tensor, x: Tensor, y: Tensor, out: Tensor) -> Tensor:
    return paddle.where(mask, x, y, out=out)


def nonzero(x: Tensor) -> Tensor:
    return paddle.nonzero(x)


def nonzero_keyword(x: Tensor) -> Tensor:
    return paddle.nonzero(x=x, as_tuple=False)


def argwhere(x: Tensor) -> Tensor:
    return paddle.argwhere(x)


def nonzero_method(x: Tensor) -> Tensor:
    return x.nonzero()


def nonzero_out(x: Tensor, out: Tensor) -> Tensor:
    return paddle.nonzero(x, out=out)


def compress(x: Tensor, mask: Tensor, axis: int) -> Tensor:
    return paddle.index_select(x, paddle.nonzero(mask).squeeze(1), axis)


BINDINGS = (
    Binding("masked_scatter", masked_scatter),
    Binding("masked_scatter", masked_scatter_keyword, "spelling=keyword"),
    Binding("masked_scatter", masked_scatter_method, "spelling=method"),
    Binding("masked_scatter", masked_scatter_, "variant=inplace"),
    Binding("masked_select", masked_select),
    Binding("masked_select", masked_select_keyword, "spelling=keyword"),
    Binding("masked_select", masked_select_alias, "spelling=alias"),
    Binding("masked_select", masked_select_method, "spelling=method"),
    Binding("masked_select", masked_select_out, "variant=out"),
    Binding("masked_fill", masked_fill, api="paddle.masked_fill"),
    Binding("masked_fill", masked_fill_keyword, "spelling=keyword", api="paddle.masked_fill"),
    Binding("masked_fill", masked_fill_method, "spelling=method", api="paddle.masked_fill"),
    Binding("masked_fill", masked_fill_, "variant=inplace", api="paddle.masked_fill"),
    Binding("where", where),
    Binding("where", where_keyword, "spelling=keyword"),
    Binding("where", where_alias, "spelling=alias"),
    Binding("where", where_method, "spelling=method"),
    Binding("where", where_, "variant=inplace"),
    Binding("where", where_out, "variant=out"),
    Binding("nonzero", nonzero),
    Binding("nonzero", nonzero_keyword, "spelling=keyword"),
    Binding("nonzero", argwhere, "spelling=alias"),
    Binding("nonzero", nonzero_method, "spelling=method"),
    Binding("nonzero", nonzero_out, "variant=out"),
    Binding("compress", compress, composed=True),
)
