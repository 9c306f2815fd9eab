"""The ops that take a mask, through MindSpore's own API."""

from mindspore import Tensor, mint, ops

from opconform import Binding


def masked_scatter(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return x.masked_scatter(mask, source)


def masked_scatter_keyword(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return x.masked_scatter(mask=mask, source=source)


def masked_scatter_(x: Tensor, mask: Tensor, source: Tensor) -> Tensor:
    return x.masked_scatter_(mask, source)


def masked_select(x: Tensor, mask: Tensor) -> Tensor:
    return ops.masked_select(x, mask)


def masked_select_keyword(x: Tensor, mask: Tensor) -> Tensor:
    return ops.masked_select(input=x, mask=mask)


def masked_select_mint(x: Tensor, mask: Tensor) -> Tensor:
    return mint.masked_select(x, mask)


def masked_select_method(x: Tensor, mask: Tensor) -> Tensor:
    return x.masked_select(mask)


def masked_fill(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return ops.masked_fill(x, mask, value)


def masked_fill_keyword(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return ops.masked_fill(input_x=x, mask=mask, value=value)


def masked_fill_method(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return x.masked_fill(mask, value)


def masked_fill_(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return x.masked_fill_(mask, value)


def where(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return ops.where(mask, x, y)


def where_keyword(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return ops.where(condition=mask, input=x, other=y)


def where_mint(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return mint.where(mask, x, y)


def where_method(mask: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return x.where(mask, y)


def nonzero(x: Tensor) -> Tensor:
    return ops.nonzero(x)


def nonzero_keyword(x: Tensor) -> Tensor:
    return ops.nonzero(input=x)


def argwhere(x: Tensor) -> Tensor:
    return ops.argwhere(x)


def nonzero_method(x: Tensor) -> Tensor:
    return x.nonzero()


BINDINGS = (
    Binding("masked_scatter", masked_scatter, "spelling=positional,method"),
    Binding("masked_scatter", masked_scatter_keyword, "spelling=keyword"),
    Binding("masked_scatter", masked_scatter_, "variant=inplace"),
    Binding("masked_select", masked_select, api="mindspore.ops.masked_select"),
    Binding("masked_select", masked_select_keyword, "spelling=keyword", api="mindspore.ops.masked_select"),
    Binding("masked_select", masked_select_mint, "spelling=alias", api="mindspore.ops.masked_select"),
    Binding("masked_select", masked_select_method, "spelling=method", api="mindspore.ops.masked_select"),
    Binding("masked_fill", masked_fill, api="mindspore.ops.masked_fill"),
    Binding("masked_fill", masked_fill_keyword, "spelling=keyword", api="mindspore.ops.masked_fill"),
    Binding("masked_fill", masked_fill_method, "spelling=method", api="mindspore.ops.masked_fill"),
    Binding("masked_fill", masked_fill_, "variant=inplace", api="mindspore.ops.masked_fill"),
    Binding("where", where),
    Binding("where", where_keyword, "spelling=keyword"),
    Binding("where", where_mint, "spelling=alias"),
    Binding("where", where_method, "spelling=method"),
    Binding("nonzero", nonzero),
    Binding("nonzero", nonzero_keyword, "spelling=keyword"),
    Binding("nonzero", argwhere, "spelling=alias"),
    Binding("nonzero", nonzero_method, "spelling=method"),
)
