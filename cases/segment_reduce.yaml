op: segment_reduce
cases:
  - name: dtypes
    matrix:
      shapes: [[13], [9, 4]]
      dtype: all
      reduce: each
      index_kind: [sorted, duplicate, permutation, same]

  - name: segment_counts
    matrix:
      shapes: [12, 2]
      dtype: [float32, int64]
      reduce: each
      segments: [1, 2, 5, 20]
      index_dtype: [int32, int64]
      index_kind: [sorted, duplicate, permutation, boundary]
      grad: [false, true]

  - name: ranks
    matrix:
      shapes: [[1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      reduce: each
      index_kind: [sorted, duplicate]
      grad: [false, true]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes:
        - [2]
        - [8]
        - [15]
        - [16]
        - [17]
        - [33]
        - [64]
        - [65]
        - [129]
        - [257]
        - [1025]
        - [4099]
        - [3, 67]
        - [9, 17]
        - [9, 1031]
      dtype: [int8, float16, float32, float64]
      reduce: [add, max]
      index_kind: sorted
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], [317, 401]]
      reduce: [add, max, mean]
      index_kind: [sorted, duplicate]
      grad: [false, true]

  - name: heavy_collisions
    matrix:
      shapes: [[200], [2500], [700, 3]]
      dtype: [floats, int8, int64]
      reduce: each
      segments: 2
      index_kind: [sorted, same]
      grad: [false, true]

  - name: contention
    description: Enough colliding updates for threads to meet, several times over.
    matrix:
      shapes: [[400000], [60000, 4]]
      segments: 8
      index_kind: [sorted, duplicate]
      repeat: 5

  - name: layouts
    matrix:
      shapes: [[19], [9, 3, 5]]
      reduce: [add, max]
      index_kind: sorted
      layout: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [12, 5]
      dtype: all
      reduce: each
      index_kind: [sorted, duplicate]
      value_kind: [special, wide, ties, random]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [9, 4]
      dtype: [floats, complex64]
      reduce: each
      index_kind: [sorted, duplicate, permutation]
      value_kind: [distinct, ties]
      grad: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4]]
      dtype: [float32, int64]
      reduce: each
      segments: [0, 3]
      index_kind: sorted
      grad: [false, true]

  - name: traced_views
    matrix:
      shapes: [9, 4]
      index_kind: sorted
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[13], [9, 4]]
      reduce: each
      index_dtype: [int32, int64]
      index_kind: sorted
      invalid: each

  - name: derivative_layouts
    matrix:
      shapes: [9, 2, 4, 3]
      reduce: [mul, min]
      index_kind: sorted
      layout: [transposed, strided, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: [9, 2, 4, 3]
      dtype: [bool, bfloat16, int64, complex128]
      reduce: [mul, min]
      index_dtype: int32
      index_kind: sorted
      layout: [transposed, permuted, strided]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes: [[128], [256], [1024], [4096]]
      reduce: [mul, min]
      index_kind: sorted
      grad: [false, true]

  - name: values_in_long_rows
    description: Edge values in the vector loop as well as in its tail.
    matrix:
      shapes: [9, 67]
      dtype: [float16, float32, int64]
      reduce: each
      index_kind: sorted
      value_kind: [special, wide]

  - name: large_layouts
    matrix:
      shapes: [181, 191]
      dtype: float16
      index_kind: sorted
      layout: [transposed, strided]

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: [9, 7]
      dtype: [float32, float64]
      reduce: [mul, min]
      index_dtype: int32
      index_kind: sorted
      value_kind: wide
      grad: each
