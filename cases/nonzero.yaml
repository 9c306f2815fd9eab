op: nonzero
cases:
  - name: dtypes
    matrix:
      shapes: [[7], [4, 5], [3, 4, 5], [131]]
      dtype: all
      value_kind: [distinct, special, wide, ties]
      variant: each

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [bool, int64, float32]
      value_kind: [distinct, ties]
      variant: each

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099], [3, 67]]
      dtype: [bool, int8, float16, float32, float64]
      value_kind: [distinct, ties]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], [317, 401], [41, 37, 43]]
      dtype: [bool, float32]
      value_kind: [distinct, ties]

  - name: layouts
    matrix:
      shapes: [[19], [4, 5], [2, 3, 4]]
      dtype: [float32, int16]
      value_kind: ties
      layout: each
      variant: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4]]
      dtype: [float32, int64]
      variant: each

  - name: spellings
    matrix:
      dtype: [float32, int64]
      value_kind: ties
      spelling: [keyword, alias, method]

  - name: traced_views
    matrix:
      value_kind: ties
      layout: [transposed, strided, offset, expanded]
      view: traced

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes: [[128], [256], [1024], [64, 64]]
      dtype: [bool, float32]
      value_kind: [distinct, ties]
