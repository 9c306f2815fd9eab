op: masked_fill
use: [masks]
without: [degenerate_derivatives, degenerate_dtypes, shared_memory]
cases:
  - name: infinite_cotangent
    inputs:
      x: &x {dtype: float32, data: [1, 2, 3, 4, 5]}
      mask: &mask {dtype: bool, data: [true, false, true, false, false]}
      value: {dtype: float32, data: 6}

  # Cases that no suite has
  - name: tensor_values
    matrix:
      shapes:
        - {x: [3, 4], mask: [4], value: [1]}
        - {x: [3, 4], value: [1]}
        - {x: [3, 4], value: [4]}
        - {x: [3, 4], value: [3, 4]}
      dtype: [float32, float64, int64]
      mask_kind: [random, all, rows]
      variant: [functional, inplace]
      grad: [false, true]

  - name: fill_with_negative_zero
    inputs: {x: *x, mask: *mask, value: {dtype: float32, data: -0.0}}
    matrix: &both {variant: [functional, inplace]}

  - name: fill_with_nan
    inputs: {x: *x, mask: *mask, value: {dtype: float32, data: .nan}}
    matrix: *both

  - name: fill_with_minus_infinity
    inputs: {x: *x, mask: *mask, value: {dtype: float32, data: -.inf}}
    matrix: *both

  - name: fill_with_wide_int32
    inputs:
      x: {dtype: int32, data: [1, 2, 3, 4, 5]}
      mask: *mask
      value: {dtype: int32, data: 16777217}
    matrix: *both

  - name: fill_with_wide_int64
    inputs:
      x: {dtype: int64, data: [1, 2, 3, 4, 5]}
      mask: *mask
      value: {dtype: int64, data: 9007199254740993}
    matrix: *both

  - name: fill_with_wide_float64
    inputs:
      x: {dtype: float64, data: [1, 2, 3, 4, 5]}
      mask: *mask
      value: {dtype: float64, data: 0.1}
    matrix: *both

  - {name: sampled, matrix: {number: each}}
  - {name: sampled_large, matrix: {number: each}}
  - name: sampled_broadcast
    sample: 200
    matrix:
      shapes: {x: [...], mask: ["...?"], value: ["...?"]}
      dtype: [floats, all]
      layout: [contiguous, any]
      variant: each
      grad: [false, each]
