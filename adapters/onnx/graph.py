"""Builds an ONNX model by calling a program on symbolic values."""

import uuid
from typing import Any

from onnx import helper

# The nodes that compute a value, in order and by the name of their output. The last name is the value's own.
Value = dict[str, Any]

OPSET = 21


def outputs(count: int, op: str, *inputs: Value, **attributes: Any) -> tuple[Value, ...]:
    """Those of one node. An attribute that is None is left out."""
    names = [str(uuid.uuid4().int) for _ in range(count)]
    made = helper.make_node(op, [list(value)[-1] for value in inputs], names, **attributes)
    before = {key: earlier for value in inputs for key, earlier in value.items()}
    return tuple(before | {name: made} for name in names)


def node(op: str, *inputs: Value, **attributes: Any) -> Value:
    return outputs(1, op, *inputs, **attributes)[0]


def integers(*values: int) -> Value:
    return node("Constant", value=helper.make_tensor("", helper.TensorProto.INT64, [len(values)], values))


def to_onnx(program: Any, arrays: Any, opset: int, dynamic: bool = False) -> Any:
    inputs = [
        helper.make_tensor_value_info(
            f"x{at}",
            helper.np_dtype_to_tensor_dtype(array.dtype),
            [f"x{at}_{axis}" for axis in range(array.ndim)] if dynamic else array.shape,
        )
        for at, array in enumerate(arrays)
    ]
    results = program(*({given.name: None} for given in inputs))
    # A node with several outputs comes once with each.
    nodes = list({made.output[0]: made for value in results for made in value.values() if made}.values())
    declared = [helper.make_empty_tensor_value_info(list(value)[-1]) for value in results]
    # Opset 11 withdrew Scatter.
    opset = min(opset, 10) if any(made.op_type == "Scatter" for made in nodes) else opset
    graph = helper.make_graph(nodes, "program", inputs, declared)
    return helper.make_model_gen_version(
        graph, opset_imports=[helper.make_opsetid("", opset)]
    ).SerializeToString()
