op: where
cases:
  - name: dtypes
    matrix:
      shapes: [[7], [4, 5], [3, 4, 5]]
      dtype: all
      mask_kind: each
      variant: each

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      mask_kind: [random, all, none, rows, columns, middle, lower_rank, scalar, larger]
      variant: [functional, inplace]
      grad: [false, true]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099], [3, 67]]
      dtype: [int8, float16, float32, float64]
      mask_kind: [random, last, runs]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], [317, 401]]
      dtype: [uint8, float32]
      mask_kind: [random, columns]
      grad: [false, true]

  - name: all_broadcast
    matrix:
      shapes:
        - {mask: [3, 4], x: [], y: []}
        - {mask: [3, 1], x: [4], y: [2, 1, 1]}
        - {x: [3, 4], y: [4]}
        - {mask: [3, 4], x: [1, 4], y: [3, 1]}
        - {x: [3, 4], y: []}
      dtype: [floats, int32]
      mask_kind: [random, all, none]
      value_kind: [distinct, special]
      variant: [functional, out]
      grad: [false, true]

  - name: shared_memory
    matrix:
      shapes: [[37], [6, 5]]
      dtype: [float32, int64]
      sharing: [same, shifted]
      variant: each

  - name: byte_masks
    matrix:
      dtype: [float32, int64]
      mask_dtype: uint8
      mask_kind: [random, all, rows]
      variant: each

  - name: layouts
    matrix:
      shapes: [[19], [4, 5], [2, 3, 4]]
      dtype: [float32, int16]
      mask_kind: [random, rows]
      layout: each
      variant: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [[6, 7], [131]]
      dtype: all
      mask_kind: [random, all, none]
      value_kind: [special, wide, ties]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [[9], [3, 1, 4]]
      dtype: [floats, complex64]
      mask_kind: [random, all, none, rows, larger]
      variant: [functional, inplace]
      grad: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4]]
      dtype: [float32, int64]
      mask_kind: [random, columns]
      variant: each
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: traced_views
    matrix:
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[7], [3, 4, 67]]
      dtype: [float32, int64]
      mask_kind: [random, all, none]
      invalid: each
      variant: each

  - name: derivative_layouts
    matrix:
      shapes: [2, 3, 4, 3]
      layout: [transposed, strided, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: [2, 3, 4, 3]
      dtype: [bool, bfloat16, int64, complex128]
      layout: [transposed, permuted, strided]
      variant: [functional, inplace]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes: [[128], [256], [1024], [4096]]
      mask_kind: [random, all]
      grad: [false, true]

  - name: values_in_long_rows
    description: Edge values in the vector loop as well as in its tail.
    matrix:
      shapes: [3, 67]
      dtype: [float16, float32, int64]
      mask_kind: runs
      value_kind: [special, wide]
      variant: inplace

  - name: large_layouts
    matrix:
      shapes: [181, 191]
      dtype: float16
      layout: [transposed, strided]
      variant: inplace

  - name: squares
    description: Equal lengths hide a swapped axis from every check of shapes.
    matrix:
      shapes: [[4, 4], [3, 3, 3]]
      mask_kind: [random, rows, columns, lower_rank]
      layout: [contiguous, transposed]
      grad: [false, true]

  - name: mask_of_another_shape
    description: It has as many elements as x.
    matrix:
      shapes: [{x: [4, 5], mask: [5, 4]}, {x: [4, 5], mask: [20]}]
    expect: {invalid: true}

  - name: any_byte_but_zero_is_true
    inputs:
      mask: {dtype: uint8, data: [2, 0, 255, 1, 128]}
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      y: {dtype: float32, data: [6, 7, 8, 9, 10]}

  - name: infinite_cotangent
    description: An overwritten element gets a gradient of zero, not zero times infinity.
    inputs:
      mask: {dtype: bool, data: [true, false, true, false, false]}
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      y: {dtype: float32, data: [6, 7, 8, 9, 10]}
    matrix:
      grad: true
    cotangent: [.inf, -.inf, 2, 3, .nan]

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: [3, 7]
      dtype: [float32, float64]
      value_kind: wide
      grad: each
