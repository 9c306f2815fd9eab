"""The built-in adapters. Each package defines `ADAPTER`, and is imported only in a worker process."""

# Each backend, and the modules that it needs.
BUILT_IN = {
    "torch": ("torch",),
    "paddle": ("paddle",),
    "mindspore": ("mindspore",),
    "onnxruntime": ("onnx", "onnxruntime"),
    "openvino": ("onnx", "openvino", "torch"),
    "jax": ("jax",),
}

# Set in every worker, whatever its adapter, before anything is imported.
NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "OPENVINO_TELEMETRY_OPTOUT": "1"}

# Set unless the user has: idle OpenMP threads would otherwise spin on the cores that other workers need.
TUNING = {"OMP_WAIT_POLICY": "PASSIVE"}
