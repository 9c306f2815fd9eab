"""The arithmetic ops, through Paddle's own API."""

import paddle  # noqa: F401 (expressions use it)

from opconform import Binding, spellings


def _unary(op: str) -> tuple[Binding, ...]:
    return spellings(
        op,
        f"paddle.{op}(x)",
        keyword=f"paddle.{op}(x=x)",
        alias=f"paddle.{op}(input=x)",
        method=f"x.{op}()",
        inplace=f"x.{op}_()",
        out=f"paddle.{op}(x, out=out)",
    )


def _binary(op: str, operator: str) -> tuple[Binding, ...]:
    """Only the operator takes a Python number."""
    return (
        *spellings(
            op,
            f"paddle.{op}(x, y)",
            keyword=f"paddle.{op}(x=x, y=y)",
            alias=f"paddle.{op}(input=x, other=y)",
            method=f"x.{op}(y)",
            inplace=f"x.{op}_(y)",
            out=f"paddle.{op}(x, y, out=out)",
        ),
        Binding(op, f"x {operator} y", "number=y", api=f"paddle.Tensor.__{op}__"),
    )


def _reduction(op: str) -> tuple[Binding, ...]:
    return spellings(
        op,
        f"paddle.{op}(x, axis, keepdim=keepdims)",
        keyword=f"paddle.{op}(x=x, axis=axis, keepdim=keepdims)",
        alias=f"paddle.{op}(input=x, dim=axis, keepdim=keepdims)",
        method=f"x.{op}(axis, keepdim=keepdims)",
        out=f"paddle.{op}(x, axis, keepdim=keepdims, out=out)",
    )


BINDINGS = (
    *_unary("exp"),
    *_binary("add", "+"),
    *_reduction("sum"),
    *_reduction("logsumexp"),
    *spellings(
        "matmul",
        "paddle.matmul(x, y)",
        keyword="paddle.matmul(x=x, y=y)",
        alias="x @ y",
        method="x.matmul(y)",
        out="paddle.matmul(x, y, out=out)",
    ),
    *spellings(
        "topk",
        "paddle.topk(x, k, axis, largest)",
        keyword="paddle.topk(x=x, k=k, axis=axis, largest=largest)",
        alias="paddle.topk(input=x, k=k, dim=axis, largest=largest)",
        method="x.topk(k, axis, largest)",
    ),
    *spellings(
        "concat",
        "paddle.concat(xs, axis)",
        keyword="paddle.concat(x=xs, axis=axis)",
        alias="paddle.cat(tensors=xs, dim=axis)",
        out="paddle.concat(xs, axis, out=out)",
    ),
)
