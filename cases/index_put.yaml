op: index_put
use: [scatters, coordinates]
without: [squares]
matrix: {accumulate: each}
cases:
  - name: dtypes
    matrix: {index_kind: [unique, duplicate, negative, negative_duplicate, boundary, broadcast, bool, mixed]}
  - name: ranks
    matrix:
      shapes:
        - [1]
        - [1, 1]
        - {x: [6], indices: [[]]}
        - {x: [4, 5], indices: [[], []]}
        - {x: [4, 5], indices: [[3]]}
        - {x: [7], indices: [[2, 3]]}
        - {x: [3, 4, 5], indices: [[2, 3], [2, 3], [2, 3]]}
        - {x: [4, 2, 3, 2], indices: [[3]]}
        - {x: [3, 3, 2, 2, 2], indices: [[4], [4], [4], [4]]}
        - {x: [2, 3, 2, 2, 3, 2], indices: [[5], [5], [5], [5], [5], [5]]}
        - [2, 3, 1, 2, 3, 2]
      variant: [functional, inplace]
  - name: sizes
    matrix:
      shapes:
        - {x: [40], indices: [[1]]}
        - {x: [40], indices: [[15]]}
        - {x: [40], indices: [[16]]}
        - {x: [40], indices: [[17]]}
        - {x: [300], indices: [[65]]}
        - {x: [300], indices: [[257]]}
        - {x: [5000], indices: [[1025]]}
        - {x: [5000], indices: [[4099]]}
        - {x: [5, 8], indices: [[3]]}
        - {x: [5, 17], indices: [[3]]}
        - {x: [5, 64], indices: [[3]]}
        - {x: [5, 67], indices: [[3]]}
        - {x: [5, 1031], indices: [[3]]}
      index_kind: [unique, duplicate, negative]
  - name: whole_blocks
    matrix:
      shapes:
        - {x: [32], indices: [[32]]}
        - {x: [128], indices: [[128]]}
        - {x: [256], indices: [[256]]}
        - {x: [512], indices: [[512]]}
        - {x: [1024], indices: [[1024]]}
        - {x: [2048], indices: [[2048]]}
        - {x: [4096], indices: [[4096]]}
  - name: large
    matrix:
      shapes: [[70001], {x: [517, 601], indices: [[40003], [40003]]}, {x: [1201, 131], indices: [[803]]}]
      dtype: [float32, int64]
      index_kind: [boundary, duplicate, negative, bool]
    exclude:
      index_kind: bool
      shapes: [{x: [517, 601], indices: [[40003], [40003]]}, {x: [1201, 131], indices: [[803]]}]
  - name: empty
    matrix:
      shapes:
        - [0]
        - [0, 3]
        - [3, 4, 0]
        - {x: [4, 0], indices: [[2]]}
        - {x: [4, 5], indices: [[0], [0]]}
        - {x: [4, 5], indices: [[0]], values: [5]}
        - {x: [4, 5], indices: [[0], [0]], values: [1]}
        - {x: [4, 5], indices: [[2, 0], [2, 0]]}
  - {name: values, matrix: {shapes: [[6, 7], {x: [5, 19], indices: [[4]]}]}}
  - name: gradients
    matrix:
      shapes: [[9], [4, 5], [3, 4, 2]]
      index_kind: [unique, duplicate, negative_duplicate, broadcast, bool]
      variant: [functional, inplace]
  - {name: wide_derivatives, matrix: {shapes: {x: [3, 7], indices: [[5]]}}}
  - name: layouts
    matrix:
      shapes: [[19], {x: [5, 6], indices: [[3, 4], [3, 4]]}, {x: [5, 3, 4], indices: [[3]]}]
      dtype: [float32, int16]
  - {name: dtype_layouts, matrix: {shapes: &uneven {x: [3, 4, 2, 3], indices: [[3, 3], [3, 3]]}}}
  - {name: derivative_layouts, matrix: {shapes: *uneven}}
  - {name: large_layouts, matrix: {shapes: {x: [181, 191], indices: [[183]]}, dtype: float32}}
  - {name: traced_views, matrix: {shapes: {x: [5, 6], indices: [[3]]}, variant: [functional, inplace]}}
  - name: invalid
    matrix: {shapes: [[4, 5], {x: [9, 8, 3], indices: [[67], [67]]}], dtype: [float32, int64]}
  - name: heavy_collisions
    matrix:
      shapes:
        - {x: [3], indices: [[200]]}
        - {x: [4, 3], indices: [[700]]}
        - {x: [2, 3], indices: [[2500], [2500]]}
      dtype: [floats, int8, int64, bool]
  - {name: collisions_in_derivatives, matrix: {shapes: {x: [4], indices: [[300]]}}}
  - {name: collisions_in_each_variant, matrix: {shapes: {x: [4], indices: [[300]]}}}
  - {name: one_slot, matrix: {shapes: {x: [2], indices: [[70001]]}}}
  - {name: contention, matrix: {shapes: [{x: [8], indices: [[400000]]}, {x: [8, 4], indices: [[60000]]}]}}
  - {name: both_spellings, matrix: {shapes: [{x: [5], indices: [[2]]}, {x: [5], indices: [[37]]}]}}
  - {name: negative_layouts, matrix: {shapes: *uneven}}
  - {name: negative_derivatives, matrix: {shapes: *uneven}}
  - {name: invalid_in_each_kernel, matrix: {shapes: {x: [9], indices: [[37]]}}}
  - {name: invalid_among_many, matrix: {shapes: {x: [50], indices: [[33001]]}}}
  - name: degenerate_derivatives
    matrix: {shapes: &degenerate [{x: [3], indices: [[]]}, [0], {x: [4, 5], indices: [[0]], values: [5]}]}
  - {name: degenerate_dtypes, matrix: {shapes: *degenerate}}
  - {name: values_in_long_rows, matrix: {shapes: {x: [3, 67], indices: [[5]]}}}
  - {name: shared_memory, matrix: {shapes: [[37], {x: [6, 5], indices: [[6]]}]}}
  - {name: updates_of_another_shape, matrix: {shapes: {x: [5, 4], indices: [[3]], values: [4, 3]}}}
  - name: infinite_cotangent
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: [{dtype: int64, data: [2, 0]}]
      values: {dtype: float32, data: [6, 7]}
    matrix: {accumulate: false}
  - {name: large_dtypes, matrix: {shapes: {x: [9001], indices: [[33001]]}}}
  - {name: large_calls, matrix: {shapes: {x: [181, 191], indices: [[183]]}}}
  - {name: high_rank_layouts, matrix: {shapes: {x: [3, 2, 3, 2, 2], indices: [[2, 3], [2, 3], [2, 3]]}}}
  - {name: first_coordinate_past_end, matrix: {variant: [functional, inplace]}}
  - {name: first_coordinate_before_start, matrix: {variant: [functional, inplace]}}

  # Cases that no suite has
  - name: boolean_indices
    matrix:
      shapes:
        - [4, 5]
        - {x: [4, 5], indices: [[4]]}
        - {x: [4, 5], indices: [[4]], values: [5]}
        - {x: [4, 5], values: []}
        - {x: [3, 4, 2], indices: [[3, 4, 2]], values: [1]}
      dtype: [float32, int32]
      accumulate: each
      mask_kind: [random, all, none, single, last]
      index_kind: bool
      variant: [functional, inplace]
      grad: [false, true]

  - name: scalar_target
    matrix:
      shapes: {x: [], indices: [[]], values: []}
      dtype: [float32, int64]
      accumulate: each
      mask_kind: [all, none]
      index_kind: bool
      variant: [functional, inplace]
      grad: [false, true]

  - name: broadcasting
    matrix:
      shapes:
        - {x: [5, 6], indices: [[4], [4]], values: []}
        - {x: [5, 6], indices: [[4], [4]], values: [1]}
        - {x: [5, 6], indices: [[4], [4]], values: [1, 4]}
        - {x: [5, 4], indices: [[4]], values: [4]}
        - {x: [5, 4], indices: [[4]], values: [4, 1]}
        - {x: [5, 6], indices: [[4], []], values: [4]}
        - {x: [5, 6], indices: [[3, 1], [3]], values: [3, 1]}
        - {x: [7, 6, 3], indices: [[2, 3], [1, 3]], values: [3]}
        - {x: [4, 3, 2], indices: [[3]], values: [3, 1, 2]}
      dtype: [bfloat16, float32, int32]
      accumulate: each
      index_kind: [unique, duplicate, negative]
      variant: [functional, inplace]
      grad: [false, true, [values]]

  - name: invalid_vector
    matrix:
      shapes: [[7], {x: [7], indices: [[40000]]}]
      accumulate: each
      invalid: [index_past_end, early_index_past_end, index_before_start, values_too_short, too_many_indices]
      variant: each

  - name: invalid_boolean_index
    matrix:
      shapes: [[7], [4, 5]]
      accumulate: each
      index_kind: bool
      invalid: [index_shape, values_too_long, values_too_short]
      variant: [functional, inplace]

  - name: mask_layouts
    matrix:
      shapes: [4, 5, 3]
      dtype: [float32, int64]
      accumulate: each
      index_kind: [bool, mixed, broadcast]
      layout: [transposed, strided, offset, {x: transposed}, {indices: transposed}, {values: transposed}]
      variant: [functional, inplace]
      grad: [false, true]

  - name: mask_values
    matrix:
      shapes: [[5, 19], {x: [5, 19], values: []}]
      dtype: [float16, float32, float64, int64]
      accumulate: each
      index_kind: [bool, mixed]
      value_kind: [special, wide]
      variant: [functional, inplace]

  - name: broadcast_layouts
    matrix:
      shapes:
        - {x: [5, 4, 3], indices: [[4]], values: [4, 3]}
        - {x: [5, 6], indices: [[3, 1], [4]], values: [4]}
      dtype: [float64, complex64]
      accumulate: each
      index_dtype: int32
      index_kind: [unique, duplicate]
      layout: [transposed, strided, offset]
      grad: [false, true]

  - name: large_broadcast
    matrix:
      shapes:
        - {x: [181, 191], indices: [[181, 1], [191]], values: [191]}
        - {x: [7], indices: [[33001]], values: []}
      accumulate: each
      index_kind: [permutation, duplicate]
      grad: [false, true]

  - name: sampled
    sample: 3600
    matrix:
      number: [none, none, none, values]
      mask_kind: [random, all, none, single, last, alternate, runs, sparse]
      index_kind: [duplicate, negative, many, bool, any, any]
  - {name: sampled_large, matrix: {mask_kind: random, index_kind: [unique, duplicate, negative, bool]}}
  - name: sampled_broadcast
    sample: 600
    matrix:
      shapes:
        - {x: [n, m, k], indices: [[i...]], values: ["m?", "k?"]}
        - {x: [n, m, a...], indices: [[i, 1], [j]], values: ["i?", "j?", a...]}
      dtype: [floats, all]
      accumulate: each
      index_dtype: [int64, int32]
      index_kind: [unique, duplicate, negative]
      layout: [contiguous, any]
      variant: each
      grad: [false, each]
  - name: sampled_invalid_among_several
    sample: 40
    matrix:
      shapes: [[3..9, 3..70], [3..5, 3..9, 3..20]]
      accumulate: each
      index_kind: [unique, mixed, broadcast]
      invalid: first_index_past_end
      variant: each
  - {name: sampled_invalid, exclude: {index_kind: one, invalid: index_shape}}
