op: put
use: [slice_write, overwrites]  # it writes along the one axis of the flattened x
without: [squares, scalar_index, shared_memory, updates_of_another_shape]
matrix: {accumulate: each}
cases:
  - {name: dtypes, matrix: {shapes: [[11], [3, 4, 5]]}}
  - {name: wide_derivatives, matrix: {shapes: {x: [3, 7], indices: [13]}}}
  - {name: dtype_layouts, matrix: {shapes: &uneven {x: [3, 2, 4, 3], indices: [3, 3, 4]}}}
  - {name: derivative_layouts, matrix: {shapes: *uneven}}
  - {name: large_layouts, matrix: {shapes: {x: [181, 191], indices: [181, 191]}, accumulate: false}}
  - {name: contention, matrix: {shapes: {x: [8], indices: [400000]}}}
  - {name: index_kinds, matrix: {shapes: [[11], [3, 4, 5]]}}
  - {name: negative_layouts, matrix: {shapes: *uneven}}
  - {name: negative_derivatives, matrix: {shapes: *uneven}}
  - {name: invalid_among_many, matrix: {accumulate: false}}
  - {name: degenerate_derivatives, matrix: {accumulate: false}}
  - {name: degenerate_dtypes, matrix: {accumulate: false}}
  - {name: values_in_long_rows, matrix: {shapes: {x: [3, 67], indices: [131]}}}
  - name: infinite_cotangent
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: {dtype: int64, data: [2, 0]}
      values: {dtype: float32, data: [6, 7]}
    matrix: {accumulate: false}

  # Cases that no suite has
  - name: index_shapes
    matrix:
      shapes:
        - {x: [4, 5], indices: []}
        - {x: [4, 5], indices: [2, 3]}
        - {x: [4, 5], indices: [2, 3], values: [6]}
      dtype: [float32, int64]
      accumulate: each
      index_kind: [unique, duplicate, negative, boundary]
      variant: [functional, inplace]
      grad: [false, true]

  - {name: sampled, matrix: {shapes: [[...], [...], {x: [n, a...], indices: [i...]}]}}
