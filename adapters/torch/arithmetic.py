"""The ops that compute, order or join, through torch's own API."""

import torch  # noqa: F401 (expressions use it)

from opconform import Binding, spellings


def _unary(op: str) -> tuple[Binding, ...]:
    return spellings(
        op,
        f"torch.{op}(x)",
        inplace=f"x.{op}_()",
        out=f"torch.{op}(x, out=out)",
        keyword=f"torch.{op}(input=x)",
        method=f"x.{op}()",
    )


def _binary(op: str, operator: str) -> tuple[Binding, ...]:
    return spellings(
        op,
        f"torch.{op}(x, y)",
        "number=none,y",
        inplace=f"x.{op}_(y)",
        out=f"torch.{op}(x, y, out=out)",
        keyword=f"torch.{op}(input=x, other=y)",
        alias=f"x {operator} y",
        method=f"x.{op}(y)",
    )


def _reduction(op: str, dim: str = "axis") -> tuple[Binding, ...]:
    return spellings(
        op,
        f"torch.{op}(x, {dim}, keepdims)",
        out=f"torch.{op}(x, {dim}, keepdims, out=out)",
        keyword=f"torch.{op}(input=x, dim={dim}, keepdim=keepdims)",
        method=f"x.{op}({dim}, keepdims)",
    )


BINDINGS = (
    *_unary("exp"),
    *_binary("add", "+"),
    *_reduction("sum"),
    *_reduction("logsumexp", "list(range(x.dim())) if axis is None else axis"),  # it takes no None
    *spellings(
        "matmul",
        "torch.matmul(x, y)",
        out="torch.matmul(x, y, out=out)",
        keyword="torch.matmul(input=x, other=y)",
        alias="x @ y",
        method="x.matmul(y)",
    ),
    *spellings(
        "topk",
        "torch.topk(x, k, axis, largest)",
        keyword="torch.topk(input=x, k=k, dim=axis, largest=largest)",
        method="x.topk(k, axis, largest)",
    ),
    *spellings(
        "concat",
        "torch.cat(xs, axis)",
        out="torch.cat(xs, axis, out=out)",
        keyword="torch.cat(tensors=xs, dim=axis)",
        alias="torch.concatenate(xs, axis)",
    ),
)
