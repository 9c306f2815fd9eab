description: >
  The shapes of OpenVINO's tests of Scatter and ScatterElements through its ONNX front end. The spelling
  `alias` is the old Scatter op, and an axis of 0 leaves the attribute out.
op: scatter_elements
cases:
  - name: one_row
    exhaustive_on: ["openvino:onnx", onnxruntime]
    matrix:
      shapes: {x: [1, 5], indices: [1, 2], updates: [1, 2]}
      axis: 1
      spelling: [positional, alias]

  - name: feature_map
    tier: nightly
    exhaustive_on: ["openvino:onnx", onnxruntime]
    matrix:
      shapes: {x: [1, 256, 200, 272], indices: [1, 256, 200, 272], updates: [1, 256, 200, 272]}
      spelling: [positional, alias]
