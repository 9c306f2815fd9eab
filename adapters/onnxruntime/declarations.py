"""What ONNX Runtime has no kernel for, and what it refuses as the ONNX specification tells it to."""

from opconform import Contract, Unsupported
from opconform.adapters.onnx import declarations as specified

UNSUPPORTED = (
    *specified.UNSUPPORTED,
    Unsupported("dtype=complex", "no complex tensors", "tensor type 1[45] is not supported"),
)
CONTRACTS = (*specified.CONTRACTS,)
