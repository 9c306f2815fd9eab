"""The ONNX and torch bindings, each kept to its front end, with the op that it must convert to."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

import torch
from torch import Tensor

from opconform import Binding, Lowering

from ..onnx.bindings import BINDINGS as ONNX_BINDINGS
from ..torch.bindings import BINDINGS as TORCH_BINDINGS

_FROM_ONNX = {
    "scatter_elements": Lowering("onnx", "ScatterElementsUpdate"),
    "scatter_nd": Lowering("onnx", "ScatterNDUpdate"),
    "gather": Lowering("onnx", "Gather"),
    "index_select": Lowering("onnx", "Gather"),
    "embedding": Lowering("onnx", "Gather"),
    "gather_elements": Lowering("onnx", "GatherElements"),
    "gather_nd": Lowering("onnx", "GatherND"),
    "one_hot": Lowering("onnx", "OneHot"),
    "where": Lowering("onnx", "Select"),
    "masked_fill": Lowering("onnx", "Select", same_inputs=False),
    "getitem": Lowering("onnx", "Slice"),
    "exp": Lowering("onnx", "Exp"),
    "add": Lowering("onnx", "Add"),
    "matmul": Lowering("onnx", "MatMul"),
    "topk": Lowering("onnx", "TopK"),
}
_FROM_TORCH = {
    "scatter_elements": Lowering("torch", "ScatterElementsUpdate", same_inputs=False),
    "gather_elements": Lowering("torch", "GatherElements", same_inputs=False),
    "index_select": Lowering("torch", "Gather"),
    "embedding": Lowering("torch", "Gather"),
    "one_hot": Lowering("torch", "OneHot"),
    "where": Lowering("torch", "Select"),
    "masked_fill": Lowering("torch", "Select", same_inputs=False),
}


def masked_scatter_out(x: Tensor, mask: Tensor, source: Tensor, out: Tensor) -> Tensor:
    return torch.masked_scatter(x, mask, source, out=out)  # only TorchScript takes this form


def _kept_to(mode: str, bindings: Iterable[Binding], lowerings: Mapping[str, Lowering]) -> Iterator[Binding]:
    for binding in bindings:
        expected = (lowerings[binding.op],) if binding.op in lowerings else ()
        yield replace(binding, where=f"mode={mode} {binding.where}", lowers_to=expected)


BINDINGS = (
    *_kept_to("onnx", ONNX_BINDINGS, _FROM_ONNX),
    Binding("masked_scatter", masked_scatter_out, "mode=torch variant=out", api="torch.masked_scatter"),
    # The front end converts these ops only in place, so a functional call writes into a copy.
    Binding(
        "index_put",
        "x.clone().index_put_(indices, values, accumulate)",
        "mode=torch",
        composed=True,
        api="torch.index_put",
    ),
    Binding(
        "scatter_nd",
        "x.clone().index_put_(indices.unbind(-1), updates, reduce == 'add')",
        "mode=torch reduce=none,add",
        composed=True,
        api="torch.index_put",
    ),
    Binding(
        "index_fill",
        "x.clone().index_fill_(axis, indices, value)",
        "mode=torch",
        composed=True,
        api="torch.index_fill",
    ),
    *_kept_to("torch", TORCH_BINDINGS, _FROM_TORCH),
)
