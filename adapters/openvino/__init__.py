"""The adapter for OpenVINO."""

from opconform import Adapter

from ..onnx.graph import OPSET
from . import arithmetic, front_ends, native
from .declarations import CONTRACTS, UNSUPPORTED
from .modes import MODES, to_array, to_tensor

ADAPTER = Adapter(
    "openvino",
    to_tensor,
    to_array,
    (*front_ends.BINDINGS, *native.BINDINGS, *arithmetic.BINDINGS),
    MODES,
    CONTRACTS,
    UNSUPPORTED,
    packages=("openvino", "onnx", "torch"),
    options={"precision": "f32", "opset": OPSET, "threads": 0},
    environment={"OPENVINO_TELEMETRY_OPTOUT": "1"},
    wide_unsigned=True,
)
