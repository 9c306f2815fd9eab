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
