op: masked_select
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
      grad: [false, true]

  - name: both_broadcast
    description: An element of x that is selected many times gets the sum of their gradients.
    matrix:
      shapes:
        - {x: [4, 1], mask: [1, 5]}
        - {x: [5], mask: [3, 2, 1]}
        - {x: [], mask: [3, 4]}
        - {x: [2, 1, 3], mask: [4, 1]}
        - {x: [1, 2], mask: [300, 1]}
      dtype: [floats, int32]
      mask_kind: [random, all, single]
      variant: each
      grad: [false, true]

  - name: byte_masks
    matrix:
      dtype: [float32, int64]
      mask_dtype: uint8
      mask_kind: [random, all, none, rows]
      variant: each

  - name: layouts
    matrix:
      shapes: [[19], [4, 5], [2, 3, 4]]
      dtype: [float32, int16]
      mask_kind: [random, all, rows]
      layout: each
      variant: each
      grad: [false, true]

  - name: large_layouts
    matrix:
      shapes: [181, 191]
      layout: [transposed, strided, {x: transposed}, {mask: transposed}]
      variant: each

  - name: values
    matrix:
      shapes: [[6, 7], [131]]
      dtype: all
      mask_kind: [random, all]
      value_kind: [special, wide, ties]
      variant: each
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [[9], [4, 5], [3, 1, 4]]
      dtype: [floats, complex]
      mask_kind: [random, all, none, single, rows, larger]
      grad: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4], {x: [1, 3], mask: [0, 3]}]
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

  - name: traced_views
    matrix:
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[7], [4, 5], [3, 4, 67]]
      dtype: [float32, int64]
      mask_kind: [random, all, none]
      invalid: each
      variant: each
