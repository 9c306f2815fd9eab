op: index_reduce
cases:
  - name: dtypes
    matrix:
      shapes: [4, 5]
      dtype: all
      axis: [0, -1]
      reduce: each
      include_self: each
      index_kind: [unique, duplicate]
      variant: each

  - name: index_kinds
    matrix:
      shapes: [4, 5]
      dtype: [float32, int64]
      axis: [0, 1]
      reduce: [mul, max]
      index_dtype: [int32, int64]
      index_kind: each
      variant: [functional, inplace]
      grad: [false, true]

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      axis: [0, 2, 5, -1, -2]
      reduce: [mul, max]
      index_kind: [unique, duplicate]
      grad: [false, true]

  - name: shared_memory
    matrix:
      shapes: [[37], [6, 5]]
      dtype: [float32, int64]
      index_kind: permutation
      sharing: [same, shifted]
      variant: each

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
      reduce: [mul, max]
      index_kind: [boundary, duplicate]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], [317, 401]]
      axis: [0, 1]
      reduce: [mul, max]
      index_kind: [boundary, duplicate]
      grad: [false, true]

  - name: heavy_collisions
    matrix:
      shapes: [{x: [3], indices: [200]}, {x: [4, 3], indices: [700]}, {x: [2], indices: [2500]}]
      dtype: [floats, int8, int64]
      reduce: each
      include_self: each
      index_kind: [same, duplicate]
      grad: [false, true]

  - name: layouts
    matrix:
      shapes: [[19], [4, 3, 5]]
      axis: [0, 2]
      reduce: [mul, max]
      index_kind: [unique, duplicate]
      layout: each
      variant: each
      grad: [false, true]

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
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4]]
      dtype: [float32, int64]
      axis: [0, -1]
      reduce: [mul, max]
      variant: each
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      reduce: [mul, max]
      index_kind: [unique, duplicate]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: traced_views
    matrix:
      reduce: [mul, max]
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[7], [4, 5]]
      axis: [0, -1]
      reduce: [mul, max]
      index_dtype: [int32, int64]
      invalid: each
      variant: each

  - name: derivative_layouts
    matrix:
      shapes: [3, 2, 4, 3]
      reduce: [min, mean]
      index_kind: duplicate
      layout: [transposed, strided, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: [3, 2, 4, 3]
      dtype: [bool, bfloat16, int64, complex128]
      reduce: [min, mean]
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
      reduce: [min, mean]
      index_kind: duplicate
      grad: [false, true]

  - name: values_in_long_rows
    description: Edge values in the vector loop as well as in its tail.
    matrix:
      shapes: [3, 67]
      dtype: [float16, float32, int64]
      reduce: each
      include_self: each
      index_kind: duplicate
      value_kind: [special, wide]
      variant: inplace

  - name: both_spellings
    description: One slot, counted from the front and from the end, with and without other duplicates.
    matrix:
      shapes: [{x: [5], indices: [2]}, {x: [5], indices: [37]}]
      dtype: [float16, float32, int32]
      reduce: each
      include_self: each
      index_kind: negative_duplicate
      grad: [false, true]

  - name: negative_layouts
    matrix:
      shapes: [3, 2, 4, 3]
      reduce: [min, mean]
      index_kind: negative
      layout: strided
      variant: [functional, inplace]
      grad: [false, true]

  - name: one_slot
    description: More collisions than 16 bits count.
    matrix:
      shapes: {x: [2], indices: [70001]}
      reduce: mean
      index_kind: same

  - name: invalid_in_each_kernel
    description: A range check is needed on every path.
    matrix:
      shapes: {x: [9], indices: [37]}
      dtype: [bfloat16, int8]
      reduce: [min, mean]
      invalid: [middle_index_past_end, index_before_start]
      layout: [contiguous, strided]

  - name: invalid_among_many
    matrix:
      shapes: {x: [50], indices: [33001]}
      invalid: [middle_index_past_end, index_before_start]

  - name: large_layouts
    matrix:
      shapes: [181, 191]
      dtype: float16
      index_kind: duplicate
      layout: [transposed, strided]
      variant: inplace

  - name: degenerate_derivatives
    description: One element or none.
    matrix:
      shapes: [[], [0], {x: [4, 5], indices: [0]}]
      reduce: each
      include_self: each
      grad: each

  - name: degenerate_dtypes
    matrix:
      shapes: [[], [0], {x: [4, 5], indices: [0]}]
      dtype: [bool, float16]
      reduce: each
      include_self: each

  - name: reductions_on_each_axis
    matrix:
      shapes: [3, 4, 5]
      axis: [1, 2, -2]
      reduce: each
      include_self: each
      index_kind: duplicate
      value_kind: ties
      grad: [false, true]

  - name: updates_of_another_shape
    description: They are as many as are needed.
    matrix:
      shapes: {x: [5, 4], indices: [3], updates: [4, 3]}
    expect: {invalid: true}

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: [3, 7]
      dtype: [float32, float64]
      reduce: [min, mean]
      index_dtype: int32
      index_kind: duplicate
      value_kind: wide
      grad: each

  - name: collisions_in_derivatives
    matrix:
      shapes: {x: [4], indices: [300]}
      dtype: float16
      reduce: each
      include_self: each
      index_dtype: int32
      index_kind: duplicate
      grad: each

  - name: collisions_in_each_variant
    matrix:
      shapes: {x: [4], indices: [300]}
      dtype: [int16, float16]
      reduce: each
      include_self: each
      index_kind: duplicate
      layout: strided
      variant: [inplace, out]

  - name: negative_derivatives
    matrix:
      shapes: [3, 2, 4, 3]
      dtype: float64
      reduce: [min, mean]
      index_kind: negative
      grad: each
