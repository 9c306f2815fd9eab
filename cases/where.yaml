op: where
use: [masks]
without: [degenerate_derivatives, degenerate_dtypes]
cases:
  - name: infinite_cotangent
    inputs:
      mask: {dtype: bool, data: [true, false, true, false, false]}
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      y: {dtype: float32, data: [6, 7, 8, 9, 10]}
  - name: any_byte_but_zero_is_true
    inputs:
      mask: {dtype: uint8, data: [2, 0, 255, 1, 128]}
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      y: {dtype: float32, data: [6, 7, 8, 9, 10]}

  # Cases that no suite has
  - name: all_broadcast
    matrix:
      shapes:
        - {mask: [3, 4], x: [], y: []}
        - {mask: [3, 1], x: [4], y: [2, 1, 1]}
        - {x: [3, 4], y: [4]}
        - {mask: [3, 4], x: [1, 4], y: [3, 1]}
        - {x: [3, 4], y: []}
      dtype: [floats, int32]
      mask_kind: [random, all, none]
      value_kind: [distinct, special]
      variant: [functional, out]
      grad: [false, true]

  - {name: sampled, matrix: {number: [none, each]}}
  - name: sampled_broadcast
    sample: 800
    matrix:
      shapes: [{mask: ["...?"], x: ["...?"], y: [...]}, {mask: [...], x: ["...?"], y: ["...?"]}]
      dtype: [floats, all]
      value_kind: [distinct, any]
      layout: [contiguous, any]
      variant: [functional, out]
      grad: [false, each]
