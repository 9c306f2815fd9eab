op: index_fill
use: [slice_write, overwrites]
without: [collisions_in_derivatives, collisions_in_each_variant, one_slot, contention, negative_derivatives,
          shared_memory, updates_of_another_shape]
cases:
  - name: infinite_cotangent
    inputs:
      x: &x {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: &indices {dtype: int64, data: [2, 0]}
      value: {dtype: float32, data: 6}

  # Cases that no suite has
  - name: fill_with_negative_zero
    inputs: {x: *x, indices: *indices, value: {dtype: float32, data: -0.0}}
    matrix: &both {variant: [functional, inplace]}

  - name: fill_with_nan
    inputs: {x: *x, indices: *indices, value: {dtype: float32, data: .nan}}
    matrix: *both

  - name: fill_with_minus_infinity
    inputs: {x: *x, indices: *indices, value: {dtype: float32, data: -.inf}}
    matrix: *both

  - name: fill_with_wide_int32
    inputs:
      x: {dtype: int32, data: [1, 2, 3, 4, 5]}
      indices: *indices
      value: {dtype: int32, data: 16777217}
    matrix: *both

  - name: fill_with_wide_int64
    inputs:
      x: {dtype: int64, data: [1, 2, 3, 4, 5]}
      indices: *indices
      value: {dtype: int64, data: 9007199254740993}
    matrix: *both

  - name: fill_with_wide_float64
    inputs:
      x: {dtype: float64, data: [1, 2, 3, 4, 5]}
      indices: *indices
      value: {dtype: float64, data: 0.1}
    matrix: *both

  - {name: sampled, matrix: {number: each}}
  - {name: sampled_large, matrix: {number: each}}
