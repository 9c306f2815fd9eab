"""What OpenVINO documents where it departs from the reference, and what it has no op or kernel for."""

from dataclasses import replace

from opconform import Contract, Unsupported
from opconform.adapters.onnx import declarations as onnx

UNSUPPORTED = (
    Unsupported("dtype=complex", "OpenVINO has no complex element type"),
    *(replace(gap, where=f"mode=onnx {gap.where}") for gap in onnx.UNSUPPORTED),
    Unsupported("mode=shape feature=out_of_range_index", "shape inference sees no values"),
    Unsupported("mode=shape,fold op=getitem feature=tensor_index", "StridedSlice takes no index tensors"),
)
CONTRACTS = (*(replace(contract, where=f"mode=onnx {contract.where}") for contract in onnx.CONTRACTS),)
