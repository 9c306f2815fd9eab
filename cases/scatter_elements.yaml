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
