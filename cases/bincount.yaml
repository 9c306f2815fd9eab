op: bincount
cases:
  - name: dtypes
    matrix:
      shapes: [[1], [13], [40]]
      dtype: [floats, ints]
      weighted: each
      minlength: [0, 3, 50]
      index_dtype: [int32, int64]
      index_kind: [unique, duplicate, same, sorted]

  - name: index_dtypes
    matrix:
      shapes: [[13], [900]]
      weighted: each
      index_dtype: ints
      index_kind: [unique, duplicate, same, sorted, boundary]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099]]
      dtype: [float32, float64]
      weighted: each
      index_kind: [boundary, duplicate]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [70001]
      weighted: each
      index_kind: [unique, duplicate, same, sorted]

  - name: heavy_collisions
    matrix:
      shapes: [[200], [2500]]
      dtype: [floats, int64]
      weighted: each
      index_kind: same

  - name: contention
    description: Enough colliding updates for threads to meet, several times over.
    matrix:
      shapes: [400000]
      weighted: each
      index_kind: same
      repeat: 5

  - name: layouts
    matrix:
      shapes: [19]
      weighted: each
      index_kind: [unique, duplicate]
      layout: each

  - name: values
    matrix:
      shapes: [42]
      dtype: [floats, ints]
      weighted: true
      index_kind: [unique, duplicate]
      value_kind: [special, wide, ties, random]

  - name: gradients
    matrix:
      shapes: [13]
      dtype: floats
      weighted: true
      index_kind: [unique, duplicate]
      grad: each

  - name: empty
    matrix:
      shapes: [0]
      weighted: each
      minlength: [0, 3]
      index_dtype: [int32, int64]

  - name: spellings
    matrix:
      shapes: [13]
      weighted: each
      spelling: [keyword, alias, method]

  - name: invalid
    matrix:
      shapes: [[7], [300]]
      weighted: each
      index_dtype: [int32, int64]
      invalid: each

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes: [[128], [256], [1024], [4096]]
      weighted: each
      index_kind: duplicate
