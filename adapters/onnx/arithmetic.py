"""The arithmetic ops, each as one ONNX node."""

from typing import Any

from opconform import Binding

from .graph import Value, integers, node, outputs  # noqa: F401 (expressions use outputs)


def reduced(op: str, x: Value, axis: Any, keepdims: bool, axes_are_input: bool) -> Value:
    axes = None if axis is None else axis if isinstance(axis, tuple) else (axis,)
    if axes and axes_are_input:
        return node(op, x, integers(*axes), keepdims=int(keepdims))
    return node(op, x, axes=axes, keepdims=int(keepdims))


def _plain(op: str, name: str, tensors: str = "x") -> Binding:
    return Binding(op, f"node('{name}', {tensors})", api=name)


def _reduction(op: str, name: str, axes_input_since: int) -> Binding:
    return Binding(op, f"reduced('{name}', x, axis, keepdims, opset >= {axes_input_since})", api=name)


BINDINGS = (
    _plain("exp", "Exp"),
    _plain("add", "Add", "x, y"),
    _plain("matmul", "MatMul", "x, y"),
    _reduction("sum", "ReduceSum", axes_input_since=13),
    _reduction("logsumexp", "ReduceLogSumExp", axes_input_since=18),
    Binding("topk", "outputs(2, 'TopK', x, integers(k), axis=axis, largest=int(largest))", api="TopK"),
    Binding("concat", "node('Concat', *xs, axis=axis)", api="Concat"),
)
