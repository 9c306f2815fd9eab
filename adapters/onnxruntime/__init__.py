"""The adapter for ONNX Runtime."""

from opconform import Adapter

from ..onnx.bindings import BINDINGS
from ..onnx.graph import OPSET
from .declarations import CONTRACTS, UNSUPPORTED
from .sessions import MODES, to_array, to_tensor

ADAPTER = Adapter(
    "onnxruntime",
    to_tensor,
    to_array,
    BINDINGS,
    MODES,
    CONTRACTS,
    UNSUPPORTED,
    packages=("onnxruntime", "onnxruntime-gpu", "onnx"),
    options={"opset": OPSET, "provider": "", "threads": 0},
    environment={"ORT_DISABLE_TELEMETRY": "1"},
    wide_unsigned=True,
)
