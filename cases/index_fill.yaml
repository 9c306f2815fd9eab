op: index_fill
cases:
  - name: dtypes
    matrix:
      shapes: [[11], [4, 5], [3, 4, 5]]
      dtype: all
      axis: [0, -1]
      index_kind: [unique, duplicate, negative, boundary]
      variant: each

  - name: index_kinds
    matrix:
      shapes: [[11], [4, 5], [3, 4, 5]]
      dtype: [float32, int64]
      axis: [0, 1]
      index_dtype: [int32, int64]
      index_kind: each
      variant: [functional, inplace]
      grad: [false, true]

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      axis: [0, 2, 5, -1, -2]
      index_kind: [unique, duplicate]
      grad: [false, true]

  - name: scalar_index
    matrix:
      shapes: [{x: [4, 5], indices: []}, {x: [6], indices: []}]
      dtype: [float32, int64]
      axis: [0, -1]
      index_kind: [unique, negative]
      grad: [false, true]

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
      index_kind: [boundary, duplicate]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], [317, 401]]
      axis: [0, 1]
      index_kind: [boundary, duplicate]
      grad: [false, true]

  - name: heavy_collisions
    matrix:
      shapes: [{x: [3], indices: [200]}, {x: [4, 3], indices: [700]}]
      dtype: [floats, int8, int64]
      index_kind: [same, duplicate]
      grad: [false, true]

  - name: layouts
    matrix:
      shapes: [[19], [4, 3, 5]]
      axis: [0, 2]
      index_kind: [unique, duplicate]
      layout: each
      variant: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [6, 7]
      dtype: all
      index_kind: [unique, duplicate]
      value_kind: [special, wide, ties, random]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [[9], [5, 4]]
      dtype: [floats, complex64]
      index_kind: [unique, duplicate]
      value_kind: [distinct, ties]
      variant: [functional, inplace]
      grad: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4]]
      dtype: [float32, int64]
      axis: [0, -1]
      variant: each
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      index_kind: [unique, duplicate]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: traced_views
    matrix:
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[7], [4, 5], [3, 9, 33]]
      axis: [0, -1]
      index_dtype: [int32, int64]
      invalid: each
      variant: each
