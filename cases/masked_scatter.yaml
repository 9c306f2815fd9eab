op: masked_scatter
cases:
  - name: dtypes
    matrix:
      shapes: [[7], [4, 5], [3, 4, 5]]
      dtype: all
      mask_kind: each
      variant: each

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 1, 3, 2], [2, 3, 1, 2, 2], [2, 2, 3, 1, 2, 2]]
      dtype: [float32, int64]
      mask_kind: [random, all, none, rows, columns, middle, lower_rank, scalar, larger]
      variant: each
      grad: [false, true]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[2], [8], [15], [16], [17], [31], [33], [64], [65], [129], [255], [257], [1025], [4099], [3, 67]]
      dtype: [int8, float16, float32, float64]
      mask_kind: [random, all, last, runs, dense]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, and more selected elements than 16 bits count.
    matrix:
      shapes: [[32771], [70001], [517, 601]]
      dtype: [uint8, float32]
      mask_kind: [random, all, sparse, columns]
      variant: [functional, inplace]
      grad: [false, true]

  - name: sources
    description: A source of any shape is read in row-major order, and may have elements to spare.
    matrix:
      shapes:
        - {x: [4, 5], source: [4, 5]}
        - {x: [4, 5], source: [5, 7]}
        - {x: [4, 5], source: [3, 2, 4]}
        - {x: [4, 5], source: [100]}
        - {x: [4, 5], source: []}
        - {x: [3, 1], mask: [1, 4], source: [6, 2]}
      dtype: [float32, int32]
      mask_kind: [random, all, none]
      layout: [contiguous, {source: transposed}, {source: strided}, {source: expanded}]
      variant: [functional, inplace]
      grad: [false, true]

  - name: byte_masks
    matrix:
      dtype: [float32, int64]
      mask_dtype: uint8
      mask_kind: [random, all, none, rows]
      variant: each

  - name: layouts
    matrix:
      shapes: [[19], {x: [4, 5], source: [3, 7]}, {x: [2, 3, 4], source: [2, 4, 3]}]
      dtype: [float32, int16]
      mask_kind: [random, all, rows]
      layout: each
      variant: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [[6, 7], [131]]
      dtype: all
      mask_kind: [random, all, none]
      value_kind: [special, wide, ties]
      variant: [functional, inplace]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [[9], {x: [4, 5], source: [5, 6]}, [3, 1, 4]]
      dtype: [floats, complex64]
      mask_kind: [random, all, none, single, rows, larger]
      variant: [functional, inplace]
      grad: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4], {x: [0, 3], source: [4]}, {x: [1, 3], mask: [0, 3]}]
      dtype: [float32, int64]
      mask_kind: [random, columns]
      variant: each
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      mask_kind: [random, rows]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: shared_memory
    matrix:
      shapes: [{x: [37], source: [37]}, {x: [6, 5], source: [6, 5]}]
      dtype: [float32, int64]
      mask_kind: [random, all]
      sharing: [same, shifted]
      variant: each

  - name: traced_views
    matrix:
      shapes: {x: [4, 5], source: [3, 7]}
      layout: [transposed, strided, offset, expanded]
      view: traced
      variant: [functional, inplace]
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[7], [4, 5], [3, 4, 67]]
      dtype: [float32, int64]
      mask_kind: [random, all, columns]
      invalid: each
      variant: each
    exclude:
      - {shapes: [7], mask_kind: columns, invalid: mask_shape}

  - name: derivative_layouts
    matrix:
      shapes: {x: [2, 3, 4, 3], source: [4, 3, 2, 4]}
      mask_kind: [random, all, middle]
      layout: [transposed, strided, offset, {cotangent: transposed}, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: {x: [2, 3, 4, 3], source: [4, 3, 2, 4]}
      dtype: [bool, uint8, bfloat16, float64, complex128]
      mask_kind: [random, all, middle]
      layout: [transposed, permuted, strided, offset]
      variant: [functional, inplace]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes: [[32], [128], [256], [512], [1024], [2048], [4096]]
      mask_kind: [random, all]
      grad: [false, true]

  - name: values_in_long_rows
    description: Edge values in the vector loop as well as in its tail.
    matrix:
      shapes: [3, 67]
      dtype: [bfloat16, float32, float64, int64]
      mask_kind: [runs, dense]
      value_kind: [special, wide]
      variant: each

  - name: large_layouts
    matrix:
      shapes: {x: [181, 191], source: [191, 181]}
      layout: [transposed, strided]
      variant: [functional, inplace]
      grad: [false, true]

  - name: large_dtypes
    matrix:
      shapes: [33001]
      dtype: [bool, bfloat16, float64, int64]
      value_kind: [distinct, wide]
    exclude:
      - {dtype: [bfloat16, float64, int64], value_kind: distinct}

  - name: degenerate_derivatives
    description: One element or none.
    matrix:
      shapes: [[], {x: [], source: [3]}, [0]]
      mask_kind: [all, none]
      grad: each

  - name: degenerate_dtypes
    matrix:
      shapes: [[], {x: [], source: [3]}, [0]]
      dtype: [bool, float16, int8]
      mask_kind: [all, none]
      variant: each

  - name: squares
    description: Equal lengths hide a swapped axis from every check of shapes.
    matrix:
      shapes: [[4, 4], [3, 3, 3]]
      mask_kind: [random, rows, columns, lower_rank]
      layout: [contiguous, transposed]
      grad: [false, true]

  - name: mask_of_another_shape
    description: It has as many elements as x.
    inputs:
      x: {dtype: float32, data: [[1, 2, 3], [4, 5, 6]]}
      mask: {dtype: bool, data: [[true, false], [false, true], [true, true]]}
      source: {dtype: float32, data: [7, 8, 9, 10, 11, 12]}
    matrix:
      variant: each
    expect: {invalid: true}

  - name: any_byte_but_zero_is_true
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      mask: {dtype: uint8, data: [2, 0, 255, 1, 128]}
      source: {dtype: float32, data: [6, 7, 8, 9, 10]}

  - name: infinite_cotangent
    description: An overwritten element gets a gradient of zero, not zero times infinity.
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      mask: {dtype: bool, data: [true, false, true, false, false]}
      source: {dtype: float32, data: [6, 7, 8, 9, 10]}
    matrix:
      grad: true
    cotangent: [.inf, -.inf, 2, 3, .nan]

  - name: high_rank_layouts
    matrix:
      shapes: {x: [2, 3, 2, 2, 3], source: [3, 2, 3, 2, 3]}
      dtype: [float16, int64]
      mask_kind: [random, middle]
      layout: [contiguous, permuted, strided, expanded]
      variant: each

  - name: large_calls
    description: The parallel path of the other variants and derivatives.
    matrix:
      shapes: [181, 191]
      layout: offset
      variant: [functional, out]
      grad: [false, forward, second]

  - name: edge_values_in_views
    matrix:
      shapes: [4, 5]
      dtype: [float16, float64, complex64]
      value_kind: [special, wide]
      layout: [transposed, strided]

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: [3, 7]
      dtype: [float32, float64]
      mask_kind: [random, middle]
      value_kind: wide
      grad: each

  - name: broadcast_layouts
    matrix:
      shapes: [{x: [4, 1, 3], mask: [5, 3]}, {x: [4, 5], mask: [3, 4, 5]}]
      layout: each
      grad: [false, true]
