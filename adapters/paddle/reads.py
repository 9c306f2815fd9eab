"""The ops that read at indices, through Paddle's own API."""

import paddle
from paddle import Tensor

from opconform import Binding


def gather_elements(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.take_along_axis(x, indices, axis, broadcast=False)


def gather_elements_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.take_along_axis(arr=x, indices=indices, axis=axis, broadcast=False)


def gather_elements_alias(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.gather(x, axis, indices)


def gather_elements_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.take_along_axis(indices, axis, broadcast=False)


def gather_elements_out(x: Tensor, indices: Tensor, axis: int, out: Tensor) -> Tensor:
    return paddle.take_along_axis(x, indices, axis, broadcast=False, out=out)


def take_along_axis(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.take_along_axis(x, indices, axis)


def take_along_axis_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.take_along_axis(arr=x, indices=indices, axis=axis)


def take_along_dim(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.take_along_dim(input=x, indices=indices, dim=axis)


def take_along_axis_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.take_along_axis(indices, axis)


def take_along_axis_out(x: Tensor, indices: Tensor, axis: int, out: Tensor) -> Tensor:
    return paddle.take_along_axis(x, indices, axis, out=out)


def gather(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.gather(x, indices, axis)


def gather_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.gather(x=x, index=indices, axis=axis)


def gather_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.gather(indices, axis)


def gather_out(x: Tensor, indices: Tensor, axis: int, out: Tensor) -> Tensor:
    return paddle.gather(x, indices, axis, out=out)


def gather_nd(x: Tensor, indices: Tensor) -> Tensor:
    return paddle.gather_nd(x, indices)


def gather_nd_keyword(x: Tensor, indices: Tensor) -> Tensor:
    return paddle.gather_nd(x=x, index=indices)


def gather_nd_method(x: Tensor, indices: Tensor) -> Tensor:
    return x.gather_nd(indices)


def index_select(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.index_select(x, indices, axis)


def index_select_keyword(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.index_select(x=x, index=indices, axis=axis)


def index_select_alias(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return paddle.index_select(input=x, dim=axis, index=indices)


def index_select_method(x: Tensor, indices: Tensor, axis: int) -> Tensor:
    return x.index_select(indices, axis)


def index_select_out(x: Tensor, indices: Tensor, axis: int, out: Tensor) -> Tensor:
    return paddle.index_select(x, indices, axis, out=out)


def take(x: Tensor, indices: Tensor) -> Tensor:
    return paddle.take(x, indices)


def take_keyword(x: Tensor, indices: Tensor) -> Tensor:
    return paddle.take(x=x, index=indices, mode="raise")


def take_method(x: Tensor, indices: Tensor) -> Tensor:
    return x.take(indices)


def embedding(x: Tensor, indices: Tensor) -> Tensor:
    return paddle.nn.functional.embedding(indices, x)


def embedding_keyword(x: Tensor, indices: Tensor) -> Tensor:
    return paddle.nn.functional.embedding(x=indices, weight=x)


def embedding_alias(x: Tensor, indices: Tensor) -> Tensor:
    return paddle.nn.functional.embedding(input=indices, weight=x)


def one_hot(indices: Tensor, classes: int) -> Tensor:
    return paddle.nn.functional.one_hot(indices, classes)


def one_hot_keyword(indices: Tensor, classes: int) -> Tensor:
    return paddle.nn.functional.one_hot(x=indices, num_classes=classes)


def one_hot_alias(indices: Tensor, classes: int) -> Tensor:
    return paddle.nn.functional.one_hot(input=indices, num_classes=classes)


def bincount(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return paddle.bincount(indices, weights if weighted else None, minlength)


def bincount_keyword(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return paddle.bincount(x=indices, weights=weights if weighted else None, minlength=minlength)


def bincount_method(indices: Tensor, weights: Tensor, weighted: bool, minlength: int) -> Tensor:
    return indices.bincount(weights if weighted else None, minlength)


def repeat_interleave(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return paddle.repeat_interleave(x, repeats, axis)


def repeat_interleave_keyword(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return paddle.repeat_interleave(x=x, repeats=repeats, axis=axis)


def repeat_interleave_alias(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return paddle.repeat_interleave(input=x, repeats=repeats, dim=axis)


def repeat_interleave_method(x: Tensor, repeats: Tensor, axis: int) -> Tensor:
    return x.repeat_interleave(repeats, axis)


BINDINGS = (
    Binding("gather_elements", gather_elements, api="paddle.take_along_axis"),
    Binding("gather_elements", gather_elements_keyword, "spelling=keyword", api="paddle.take_along_axis"),
    Binding("gather_elements", gather_elements_alias, "spelling=alias", api="paddle.take_along_axis"),
    Binding("gather_elements", gather_elements_method, "spelling=method", api="paddle.take_along_axis"),
    Binding("gather_elements", gather_elements_out, "variant=out", api="paddle.take_along_axis"),
    Binding("take_along_axis", take_along_axis, api="paddle.take_along_axis"),
    Binding("take_along_axis", take_along_axis_keyword, "spelling=keyword", api="paddle.take_along_axis"),
    Binding("take_along_axis", take_along_dim, "spelling=alias", api="paddle.take_along_axis"),
    Binding("take_along_axis", take_along_axis_method, "spelling=method", api="paddle.take_along_axis"),
    Binding("take_along_axis", take_along_axis_out, "variant=out", api="paddle.take_along_axis"),
    Binding("gather", gather, api="paddle.gather"),
    Binding("gather", gather_keyword, "spelling=keyword", api="paddle.gather"),
    Binding("gather", gather_method, "spelling=method", api="paddle.gather"),
    Binding("gather", gather_out, "variant=out", api="paddle.gather"),
    Binding("gather_nd", gather_nd),
    Binding("gather_nd", gather_nd_keyword, "spelling=keyword"),
    Binding("gather_nd", gather_nd_method, "spelling=method"),
    Binding("index_select", index_select, api="paddle.index_select"),
    Binding("index_select", index_select_keyword, "spelling=keyword", api="paddle.index_select"),
    Binding("index_select", index_select_alias, "spelling=alias", api="paddle.index_select"),
    Binding("index_select", index_select_method, "spelling=method", api="paddle.index_select"),
    Binding("index_select", index_select_out, "variant=out", api="paddle.index_select"),
    Binding("take", take, api="paddle.take"),
    Binding("take", take_keyword, "spelling=keyword", api="paddle.take"),
    Binding("take", take_method, "spelling=method", api="paddle.take"),
    Binding("embedding", embedding, api="paddle.nn.functional.embedding"),
    Binding("embedding", embedding_keyword, "spelling=keyword", api="paddle.nn.functional.embedding"),
    Binding("embedding", embedding_alias, "spelling=alias", api="paddle.nn.functional.embedding"),
    Binding("one_hot", one_hot),
    Binding("one_hot", one_hot_keyword, "spelling=keyword"),
    Binding("one_hot", one_hot_alias, "spelling=alias"),
    Binding("bincount", bincount),
    Binding("bincount", bincount_keyword, "spelling=keyword"),
    Binding("bincount", bincount_method, "spelling=method"),
    Binding("repeat_interleave", repeat_interleave),
    Binding("repeat_interleave", repeat_interleave_keyword, "spelling=keyword"),
    Binding("repeat_interleave", repeat_interleave_alias, "spelling=alias"),
    Binding("repeat_interleave", repeat_interleave_method, "spelling=method"),
)
