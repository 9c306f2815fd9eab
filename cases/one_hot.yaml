op: one_hot
cases:
  - name: index_kinds
    matrix:
      classes: [1, 2, 5, 17, 100]
      index_dtype: ints
      index_kind: each

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      classes: [1, 4]
      index_dtype: [int32, int64]
      index_kind: [unique, duplicate, negative, boundary]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099], [3, 67]]
      classes: [3, 16, 67]
      index_kind: [boundary, duplicate]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [3]
      classes: [257, 70001]
      index_dtype: [int32, int64]
      index_kind: [boundary, negative]

  - name: many_indices
    matrix:
      shapes: [70001]
      classes: 3
      index_kind: duplicate

  - name: layouts
    matrix:
      shapes: [[19], [4, 3, 5]]
      classes: [5, 70]
      index_kind: [unique, duplicate]
      layout: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4]]
      index_dtype: [int32, int64]

  - name: spellings
    matrix:
      spelling: [keyword, alias, method]

  - name: traced_views
    matrix:
      shapes: [4, 5]
      layout: [transposed, strided, offset, expanded]
      view: traced

  - name: invalid
    matrix:
      shapes: [[7], [4, 5], [3, 9, 33]]
      classes: [1, 5]
      index_dtype: [int32, int64]
      invalid: each
