"""The ops as ONNX graphs, for every backend that reads ONNX. It is no adapter, and imports no runtime."""
