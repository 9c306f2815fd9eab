"""The arithmetic ops, through MindSpore's own API."""

from mindspore import mint, ops  # noqa: F401 (expressions use them)

from opconform import Binding, spellings


def _unary(name: str) -> tuple[Binding, ...]:
    return spellings(
        name,
        f"ops.{name}(x)",
        keyword=f"ops.{name}(input=x)",
        alias=f"mint.{name}(x)",
        method=f"x.{name}()",
        inplace=f"x.{name}_()",
    )


def _binary(name: str) -> tuple[Binding, ...]:
    return spellings(
        name,
        f"ops.{name}(x, y)",
        "number=none,y",
        keyword=f"ops.{name}(input=x, other=y)",
        alias=f"mint.{name}(x, y)",
        method=f"x.{name}(y)",
        inplace=f"x.{name}_(y)",
    )


def _reduction(name: str, axes: str = "axis") -> tuple[Binding, ...]:
    return spellings(
        name,
        f"ops.{name}(x, {axes}, keepdims)",
        keyword=f"ops.{name}(input=x, dim={axes}, keepdim=keepdims)",
        alias=f"mint.{name}(x, {axes}, keepdims)",
        method=f"x.{name}({axes}, keepdims)",
    )


BINDINGS = (
    *_unary("exp"),
    *_binary("add"),
    *_reduction("sum"),
    *_reduction("logsumexp", axes="() if axis is None else axis"),
    *spellings(
        "matmul",
        "ops.matmul(x, y)",
        keyword="ops.matmul(input=x, other=y)",
        alias="mint.matmul(x, y)",
        method="x.matmul(y)",
    ),
    *spellings(
        "topk",
        "ops.topk(x, k, axis, largest)",
        keyword="ops.topk(input=x, k=k, dim=axis, largest=largest)",
        alias="mint.topk(x, k, axis, largest)",
        method="x.topk(k, axis, largest)",
    ),
    *spellings(
        "concat", "ops.cat(xs, axis)", keyword="ops.cat(tensors=xs, axis=axis)", alias="mint.cat(xs, axis)"
    ),
)
