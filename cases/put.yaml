op: put
cases:
  - name: dtypes
    matrix:
      shapes: [[11], [3, 4, 5]]
      dtype: all
      accumulate: each
      index_kind: [unique, duplicate, negative, boundary]
      variant: each

  - name: index_kinds
    matrix:
      shapes: [[11], [3, 4, 5]]
      dtype: [float32, int64]
      accumulate: each
      index_dtype: [int32, int64]
      index_kind: each
      variant: [functional, inplace]
      grad: [false, true]

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      accumulate: each
      index_kind: [unique, duplicate]
      grad: [false, true]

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

  - name: contention
    description: Enough colliding updates for threads to meet, several times over.
    matrix:
      shapes: {x: [8], indices: [400000]}
      accumulate: true
      index_kind: duplicate
      repeat: 5

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes:
        - [15]
        - [24]
        - [26]
        - [97]
        - [386]
        - [1540]
        - [6151]
        - [3, 8]
        - [3, 17]
        - [3, 64]
        - [3, 67]
        - [3, 1031]
      dtype: [int8, float16, float32, float64]
      accumulate: each
      index_kind: [boundary, duplicate]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], [317, 401]]
      accumulate: each
      index_kind: [boundary, duplicate]
      grad: [false, true]

  - name: heavy_collisions
    matrix:
      shapes: [{x: [3], indices: [200]}, {x: [4, 3], indices: [700]}]
      dtype: [floats, int8, int64]
      accumulate: each
      index_kind: [same, duplicate]
      grad: [false, true]

  - name: layouts
    matrix:
      shapes: [[19], [4, 3, 5]]
      accumulate: each
      index_kind: [unique, duplicate]
      layout: each
      variant: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [6, 7]
      dtype: all
      accumulate: each
      index_kind: [unique, duplicate]
      value_kind: [special, wide, ties, random]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [[9], [5, 4]]
      dtype: [floats, complex64]
      accumulate: each
      index_kind: [unique, duplicate]
      value_kind: [distinct, ties]
      variant: [functional, inplace]
      grad: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4]]
      dtype: [float32, int64]
      accumulate: each
      variant: each
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      accumulate: each
      index_kind: [unique, duplicate]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: traced_views
    matrix:
      accumulate: each
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[7], [4, 5], [3, 9, 33]]
      accumulate: each
      index_dtype: [int32, int64]
      invalid: each
      variant: each

  - name: derivative_layouts
    matrix:
      shapes: {x: [3, 2, 4, 3], indices: [3, 3, 4]}
      accumulate: each
      index_kind: duplicate
      layout: [transposed, strided, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: {x: [3, 2, 4, 3], indices: [3, 3, 4]}
      dtype: [bool, bfloat16, int64, complex128]
      accumulate: each
      index_dtype: int32
      index_kind: duplicate
      layout: [transposed, permuted, strided]
      variant: [functional, inplace]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes:
        - {x: [128], indices: [128]}
        - {x: [256], indices: [256]}
        - {x: [1024], indices: [1024]}
        - {x: [4096], indices: [4096]}
      accumulate: each
      index_kind: duplicate
      grad: [false, true]

  - name: values_in_long_rows
    description: Edge values in the vector loop as well as in its tail.
    matrix:
      shapes: {x: [3, 67], indices: [131]}
      dtype: [float16, float32, int64]
      accumulate: each
      index_kind: duplicate
      value_kind: [special, wide]
      variant: inplace

  - name: both_spellings
    description: One slot, counted from the front and from the end, with and without other duplicates.
    matrix:
      shapes: [{x: [5], indices: [2]}, {x: [5], indices: [37]}]
      dtype: [float16, float32, int32]
      accumulate: each
      index_kind: negative_duplicate
      grad: [false, true]

  - name: negative_layouts
    matrix:
      shapes: {x: [3, 2, 4, 3], indices: [3, 3, 4]}
      accumulate: each
      index_kind: negative
      layout: strided
      variant: [functional, inplace]
      grad: [false, true]

  - name: one_slot
    description: More collisions than 16 bits count.
    matrix:
      shapes: {x: [2], indices: [70001]}
      accumulate: true
      index_kind: same

  - name: invalid_in_each_kernel
    description: A range check is needed on every path.
    matrix:
      shapes: {x: [9], indices: [37]}
      dtype: [bfloat16, int8]
      accumulate: each
      invalid: [middle_index_past_end, index_before_start]
      layout: [contiguous, strided]

  - name: invalid_among_many
    matrix:
      shapes: {x: [50], indices: [33001]}
      invalid: [middle_index_past_end, index_before_start]

  - name: large_layouts
    matrix:
      shapes: {x: [181, 191], indices: [181, 191]}
      dtype: float16
      index_kind: duplicate
      layout: [transposed, strided]
      variant: inplace

  - name: degenerate_derivatives
    description: One element or none.
    matrix:
      shapes: [[], {x: [4, 5], indices: [0]}]
      grad: each

  - name: degenerate_dtypes
    matrix:
      shapes: [[], {x: [4, 5], indices: [0]}]
      dtype: [bool, float16]

  - name: infinite_cotangent
    description: An overwritten element gets a gradient of zero, not zero times infinity.
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: {dtype: int64, data: [2, 0]}
      values: {dtype: float32, data: [6, 7]}
    matrix:
      grad: true
    cotangent: [.inf, -.inf, 2, 3, .nan]

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: {x: [3, 7], indices: [13]}
      dtype: [float32, float64]
      accumulate: each
      index_dtype: int32
      index_kind: duplicate
      value_kind: wide
      grad: each

  - name: collisions_in_derivatives
    matrix:
      shapes: {x: [4], indices: [300]}
      dtype: [bfloat16, float32]
      accumulate: each
      index_dtype: int32
      index_kind: duplicate
      grad: each

  - name: collisions_in_each_variant
    matrix:
      shapes: {x: [4], indices: [300]}
      dtype: [int16, float16]
      accumulate: each
      index_kind: duplicate
      layout: strided
      variant: [inplace, out]

  - name: negative_derivatives
    matrix:
      shapes: {x: [3, 2, 4, 3], indices: [3, 3, 4]}
      dtype: float64
      accumulate: each
      index_kind: negative
      grad: each
