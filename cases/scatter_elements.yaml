op: scatter_elements
cases:
  - name: dtypes
    matrix:
      shapes: [4, 5]
      dtype: all
      axis: [0, 1]
      reduce: each
      include_self: each
      index_kind: [unique, duplicate]
      variant: each

  - name: index_kinds
    matrix:
      shapes: [[13], [4, 3, 5]]
      axis: [0, 1, -1]
      reduce: [none, add, mul, max]
      index_dtype: [int32, int64]
      index_kind: each
      variant: [functional, inplace]
      grad: [false, true]

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      axis: [0, 2, 5, -1, -2]
      reduce: [none, add, min]
      index_kind: [unique, duplicate, smaller]
      grad: [false, true]

  - name: unequal_shapes
    description: The index may be smaller than x off the axis, and the updates larger than the index.
    matrix:
      shapes:
        - {x: [5, 6], indices: [3, 2]}
        - {x: [5, 6], indices: [1, 4]}
        - {x: [5, 6], indices: [4, 1]}
        - {x: [4, 5], indices: [3, 4], updates: [4, 5]}
        - {x: [4, 5], indices: [4, 5], updates: [6, 7]}
        - {x: [4, 3, 5], indices: [2, 2, 3], updates: [3, 2, 4]}
        - {x: [6], indices: [3], updates: [9]}
      dtype: [float32, int64]
      axis: [0, -1]
      reduce: each
      index_kind: [unique, duplicate]
      variant: [functional, inplace]
      grad: [false, true]

  - name: updates_to_spare
    description: Updates beyond the index take no part, even where they equal the result.
    matrix:
      shapes: [{x: [3], indices: [1], updates: [12]}, {x: [9], indices: [1], updates: [40]}]
      dtype: float64
      reduce: each
      include_self: each
      value_kind: [distinct, ties]
      grad: [[x], [updates]]

  - name: sizes
    description: Both sides of vector widths and block sizes, along the axis and across it.
    matrix:
      shapes: [[15], [24], [26], [97], [386], [1540], [6151], [3, 8], [3, 17], [3, 64], [3, 67], [3, 1031]]
      dtype: [int8, float16, float32, float64]
      reduce: [none, add, max]
      index_kind: [boundary, duplicate]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with indices and offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], [317, 401]]
      axis: [0, 1]
      reduce: [none, add, max, mean]
      index_kind: [boundary, duplicate]
      grad: [false, true]

  - name: heavy_collisions
    matrix:
      shapes: [{x: [3], indices: [200]}, {x: [4, 3], indices: [700, 3]}, {x: [2], indices: [2500]}]
      dtype: [floats, int8, int64]
      reduce: each
      index_kind: [same, duplicate]
      grad: [false, true]

  - name: contention
    description: Enough colliding updates for threads to meet, several times over.
    matrix:
      shapes: [{x: [8], indices: [400000]}, {x: [8, 4], indices: [60000, 4]}]
      dtype: [float32, int64]
      reduce: add
      index_kind: duplicate
      repeat: 5

  - name: layouts
    matrix:
      shapes: [[19], [4, 3, 5]]
      axis: [0, 2]
      reduce: [none, add, max]
      index_kind: [unique, duplicate]
      layout: each
      variant: each
      grad: [false, true]

  - name: expanded_rows
    description: One index a row, as graph networks scatter, which has kernels of its own.
    matrix:
      shapes: [{x: [1, 9, 17], indices: [1, 12, 17]}, {x: [33, 9], indices: [33, 12]}]
      dtype: [bfloat16, float32]
      axis: 1
      reduce: each
      include_self: each
      index_kind: duplicate
      layout: {indices: expanded}

  - name: values
    matrix:
      shapes: [6, 7]
      dtype: all
      reduce: each
      include_self: each
      index_kind: [unique, duplicate]
      value_kind: [special, wide, ties, random]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [5, 4]
      dtype: [floats, complex64]
      reduce: each
      include_self: each
      index_kind: [unique, duplicate]
      value_kind: [distinct, ties]
      variant: [functional, inplace]
      grad: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4], {x: [4, 5], indices: [0, 5]}, {x: [4, 5], indices: [3, 0]}]
      dtype: [float32, int64]
      axis: [0, -1]
      reduce: [none, add, mul, mean]
      variant: each
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      axis: [0, -1]
      reduce: [none, add, mul, max]
      index_kind: [unique, duplicate]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: shared_memory
    matrix:
      shapes: [[37], [6, 5]]
      dtype: [float32, int64]
      reduce: [none, add]
      index_kind: permutation
      sharing: [same, shifted]
      variant: each

  - name: traced_views
    matrix:
      reduce: [none, add]
      layout: [transposed, strided, offset, expanded]
      view: traced
      variant: [functional, inplace]
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[4, 5], [3, 9, 33]]
      axis: [0, -1]
      reduce: [none, add, max]
      index_dtype: [int32, int64]
      invalid: each
      variant: [functional, inplace]

  - name: invalid_vector
    matrix:
      shapes: [[7], {x: [7], indices: [40000]}]
      dtype: [float32, int64]
      reduce: each
      invalid: [index_past_end, index_before_start, updates_too_small]
      variant: [functional, out]

  - name: derivative_layouts
    matrix:
      shapes: [3, 2, 4, 3]
      reduce: each
      index_kind: duplicate
      layout: [transposed, strided, offset, {cotangent: transposed}, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: [3, 2, 4, 3]
      dtype: [bool, uint8, bfloat16, float64, complex128]
      reduce: [none, add, mul, min]
      index_dtype: int32
      index_kind: duplicate
      layout: [transposed, permuted, strided, offset]
      variant: [functional, inplace]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes:
        - {x: [32], indices: [32]}
        - {x: [128], indices: [128]}
        - {x: [256], indices: [256]}
        - {x: [512], indices: [512]}
        - {x: [1024], indices: [1024]}
        - {x: [2048], indices: [2048]}
        - {x: [4096], indices: [4096]}
      reduce: [none, add, mul, min]
      index_kind: [permutation, duplicate]
      grad: [false, true]

  - name: values_in_long_rows
    description: Edge values in the vector loop as well as in its tail.
    matrix:
      shapes: [3, 67]
      dtype: [bfloat16, float32, float64, int64]
      reduce: each
      include_self: each
      index_kind: duplicate
      value_kind: [special, wide]
      variant: each

  - name: both_spellings
    description: One slot, counted from the front and from the end, with and without other duplicates.
    matrix:
      shapes: [{x: [5], indices: [2]}, {x: [5], indices: [37]}]
      dtype: [float16, float32, int32]
      reduce: each
      include_self: each
      index_dtype: [int32, int64]
      index_kind: negative_duplicate
      grad: [false, true]

  - name: negative_layouts
    matrix:
      shapes: [3, 2, 4, 3]
      reduce: [none, add, mul, min]
      index_kind: negative
      layout: [transposed, strided, expanded]
      variant: [functional, inplace]
      grad: [false, true]

  - name: one_slot
    description: More collisions than 16 bits count.
    matrix:
      shapes: {x: [2], indices: [70001]}
      reduce: [add, mean]
      index_kind: same

  - name: invalid_in_each_kernel
    description: A range check is needed on every path.
    matrix:
      shapes: {x: [9], indices: [37]}
      dtype: [bool, bfloat16, int8, complex64]
      reduce: each
      include_self: each
      invalid: [middle_index_past_end, index_before_start]
      layout: [contiguous, strided]

  - name: invalid_among_many
    matrix:
      shapes: {x: [50], indices: [33001]}
      reduce: [none, add]
      invalid: [middle_index_past_end, index_before_start]

  - name: large_layouts
    matrix:
      shapes: [181, 191]
      reduce: [none, add, min]
      index_kind: duplicate
      layout: [transposed, strided]
      variant: [functional, inplace]
      grad: [false, true]

  - name: large_dtypes
    matrix:
      shapes: {x: [9001], indices: [33001]}
      dtype: [bool, bfloat16, float64, int64]
      reduce: [none, add, min]
      index_dtype: int32
      index_kind: duplicate
      value_kind: [distinct, wide]
    exclude:
      - {dtype: [bfloat16, float64, int64], value_kind: distinct}

  - name: degenerate_derivatives
    description: One element or none.
    matrix:
      shapes: [[], [1], [0], {x: [4, 5], indices: [0, 5]}]
      reduce: each
      include_self: each
      grad: each

  - name: degenerate_dtypes
    matrix:
      shapes: [[], [1], [0], {x: [4, 5], indices: [0, 5]}]
      dtype: [bool, float16, int8]
      reduce: each
      include_self: each
      variant: each

  - name: squares
    description: Equal lengths hide a swapped axis from every check of shapes.
    matrix:
      shapes: [[4, 4], [3, 3, 3]]
      axis: [0, 1, -1, -3]
      reduce: [none, add, mean]
      index_kind: [duplicate, smaller]
      layout: [contiguous, transposed]
      grad: [false, true]

  - name: reductions_on_each_axis
    matrix:
      shapes: [[3, 4, 5], {x: [4, 5, 3], indices: [3, 3, 2], updates: [4, 4, 3]}]
      axis: [1, 2, -2, -3]
      reduce: [add, mul, max, min, mean]
      include_self: each
      index_kind: duplicate
      value_kind: ties
      grad: [false, true]

  - name: infinite_cotangent
    description: An overwritten element gets a gradient of zero, not zero times infinity.
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: {dtype: int64, data: [2, 0]}
      updates: {dtype: float32, data: [6, 7]}
    matrix:
      grad: true
    cotangent: [.inf, -.inf, 2, 3, .nan]

  - name: high_rank_layouts
    matrix:
      shapes: [2, 3, 2, 2, 3]
      dtype: [float16, int64]
      axis: [1, -2]
      reduce: each
      index_kind: duplicate
      layout: [contiguous, permuted, strided, expanded]
      variant: each

  - name: large_calls
    description: The parallel path of the other variants and derivatives.
    matrix:
      shapes: [181, 191]
      axis: -1
      reduce: [none, mul]
      index_kind: duplicate
      layout: offset
      variant: [functional, out]
      grad: [false, forward, second]

  - name: edge_values_in_views
    matrix:
      shapes: [4, 5]
      dtype: [float16, float64, complex64]
      reduce: each
      index_kind: duplicate
      value_kind: [special, wide]
      layout: [transposed, strided]

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: [3, 7]
      dtype: [float32, float64]
      axis: -1
      reduce: each
      index_dtype: int32
      index_kind: duplicate
      value_kind: wide
      grad: each

  - name: collisions_in_derivatives
    matrix:
      shapes: {x: [4], indices: [300]}
      dtype: [bfloat16, float32]
      reduce: each
      include_self: each
      index_dtype: int32
      index_kind: duplicate
      grad: each

  - name: collisions_in_each_variant
    matrix:
      shapes: {x: [4], indices: [300]}
      dtype: [bool, int16, float16, complex64]
      reduce: each
      include_self: each
      index_kind: duplicate
      layout: strided
      variant: [inplace, out]

  - name: negative_derivatives
    matrix:
      shapes: [3, 2, 4, 3]
      dtype: float64
      reduce: each
      index_kind: negative
      grad: each

  - name: unequal_layouts
    description: Three shapes and three sets of strides.
    matrix:
      shapes: [{x: [5, 6], indices: [3, 4], updates: [4, 7]}, {x: [3, 6], indices: [5, 4], updates: [6, 5]}]
      dtype: [bfloat16, int32]
      reduce: each
      include_self: each
      index_kind: [duplicate, negative]
      layout: [transposed, strided]
      variant: [functional, out]

  - name: unequal_derivatives
    matrix:
      shapes: {x: [5, 6], indices: [3, 4]}
      axis: [0, -1]
      reduce: each
      include_self: each
      index_kind: duplicate
      grad: each

  - name: large_unequal_shapes
    matrix:
      shapes: {x: [200, 193], indices: [181, 191], updates: [183, 192]}
      axis: [0, 1]
      reduce: [none, add, min]
      include_self: each
      index_kind: duplicate

  - name: reduction_layouts
    matrix:
      shapes: [4, 5]
      reduce: [mul, min, mean]
      include_self: each
      index_kind: duplicate
      layout: each
      variant: [functional, inplace]
