op: index_put
cases:
  - name: dtypes
    matrix:
      shapes: [[11], [4, 5], [3, 4, 5]]
      dtype: all
      accumulate: each
      index_kind: [unique, duplicate, negative, negative_duplicate, boundary, broadcast, bool, mixed]
      variant: each

  - name: index_kinds
    matrix:
      shapes: [[13], [5, 6], [4, 3, 2]]
      dtype: [float32, int64]
      accumulate: each
      index_dtype: [int32, int64]
      index_kind: each
      variant: [functional, inplace]
      grad: [false, true]

  - name: boolean_indices
    matrix:
      shapes:
        - [4, 5]
        - {x: [4, 5], indices: [[4]]}
        - {x: [4, 5], indices: [[4]], values: [5]}
        - {x: [4, 5], values: []}
        - {x: [3, 4, 2], indices: [[3, 4, 2]], values: [1]}
      dtype: [float32, int32]
      accumulate: each
      index_kind: bool
      mask_kind: [random, all, none, single, last]
      variant: [functional, inplace]
      grad: [false, true]

  - name: ranks
    matrix:
      shapes:
        - [1]
        - [1, 1]
        - {x: [6], indices: [[]]}
        - {x: [4, 5], indices: [[], []]}
        - {x: [4, 5], indices: [[3]]}
        - {x: [7], indices: [[2, 3]]}
        - {x: [3, 4, 5], indices: [[2, 3], [2, 3], [2, 3]]}
        - {x: [4, 2, 3, 2], indices: [[3]]}
        - {x: [3, 3, 2, 2, 2], indices: [[4], [4], [4], [4]]}
        - {x: [2, 3, 2, 2, 3, 2], indices: [[5], [5], [5], [5], [5], [5]]}
        - [2, 3, 1, 2, 3, 2]
      dtype: [float32, int64]
      accumulate: each
      index_kind: [unique, duplicate, negative]
      variant: [functional, inplace]
      grad: [false, true]

  - name: scalar_target
    matrix:
      shapes: {x: [], indices: [[]], values: []}
      dtype: [float32, int64]
      accumulate: each
      index_kind: bool
      mask_kind: [all, none]
      variant: [functional, inplace]
      grad: [false, true]

  - name: broadcasting
    matrix:
      shapes:
        - {x: [5, 6], indices: [[4], [4]], values: []}
        - {x: [5, 6], indices: [[4], [4]], values: [1]}
        - {x: [5, 6], indices: [[4], [4]], values: [1, 4]}
        - {x: [5, 4], indices: [[4]], values: [4]}
        - {x: [5, 4], indices: [[4]], values: [4, 1]}
        - {x: [5, 6], indices: [[4], []], values: [4]}
        - {x: [5, 6], indices: [[3, 1], [3]], values: [3, 1]}
        - {x: [7, 6, 3], indices: [[2, 3], [1, 3]], values: [3]}
        - {x: [4, 3, 2], indices: [[3]], values: [3, 1, 2]}
      dtype: [bfloat16, float32, int32]
      accumulate: each
      index_kind: [unique, duplicate, negative]
      variant: [functional, inplace]
      grad: [false, true, [values]]

  - name: sizes
    description: Counts of indices, and lengths of slices, on both sides of vector widths and block sizes.
    matrix:
      shapes:
        - {x: [40], indices: [[1]]}
        - {x: [40], indices: [[15]]}
        - {x: [40], indices: [[16]]}
        - {x: [40], indices: [[17]]}
        - {x: [300], indices: [[65]]}
        - {x: [300], indices: [[257]]}
        - {x: [5000], indices: [[1025]]}
        - {x: [5000], indices: [[4099]]}
        - {x: [5, 8], indices: [[3]]}
        - {x: [5, 17], indices: [[3]]}
        - {x: [5, 64], indices: [[3]]}
        - {x: [5, 67], indices: [[3]]}
        - {x: [5, 1031], indices: [[3]]}
      dtype: [int8, float16, float32, float64]
      accumulate: each
      index_kind: [unique, duplicate, negative]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with indices and offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], {x: [517, 601], indices: [[40003], [40003]]}, {x: [1201, 131], indices: [[803]]}]
      dtype: [float32, int64]
      accumulate: each
      index_kind: [boundary, duplicate, negative, bool]
      grad: [false, true]
    exclude:
      - {index_kind: bool, shapes: [{x: [517, 601], indices: [[40003], [40003]]}, {x: [1201, 131], indices: [[803]]}]}

  - name: heavy_collisions
    matrix:
      shapes: [{x: [3], indices: [[200]]}, {x: [4, 3], indices: [[700]]}, {x: [2, 3], indices: [[2500], [2500]]}]
      dtype: [floats, int8, int64, bool]
      accumulate: each
      index_kind: [same, duplicate]
      grad: [false, true]

  - name: contention
    description: Enough colliding updates for threads to meet, several times over.
    matrix:
      shapes: [{x: [8], indices: [[400000]]}, {x: [8, 4], indices: [[60000]]}]
      dtype: [float32, int64]
      accumulate: true
      index_kind: duplicate
      repeat: 5

  - name: layouts
    matrix:
      shapes: [[19], {x: [5, 6], indices: [[3, 4], [3, 4]]}, {x: [5, 3, 4], indices: [[3]]}]
      dtype: [float32, int16]
      accumulate: each
      index_kind: [unique, duplicate]
      layout: each
      variant: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [[6, 7], {x: [5, 19], indices: [[4]]}]
      dtype: all
      accumulate: each
      index_kind: [unique, duplicate]
      value_kind: [special, wide, ties, random]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [[9], [4, 5], [3, 4, 2]]
      dtype: [floats, complex64]
      accumulate: each
      index_kind: [unique, duplicate, negative_duplicate, broadcast, bool]
      variant: [functional, inplace]
      grad: each

  - name: empty
    matrix:
      shapes:
        - [0]
        - [0, 3]
        - [3, 4, 0]
        - {x: [4, 0], indices: [[2]]}
        - {x: [4, 5], indices: [[0], [0]]}
        - {x: [4, 5], indices: [[0]], values: [5]}
        - {x: [4, 5], indices: [[0], [0]], values: [1]}
        - {x: [4, 5], indices: [[2, 0], [2, 0]]}
      dtype: [float32, int64]
      accumulate: each
      variant: each
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      accumulate: each
      index_kind: [unique, duplicate]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: shared_memory
    matrix:
      shapes: [[37], {x: [6, 5], indices: [[6]]}]
      dtype: [float32, int64]
      accumulate: each
      index_kind: permutation
      sharing: [same, shifted]
      variant: each

  - name: traced_views
    matrix:
      shapes: {x: [5, 6], indices: [[3]]}
      accumulate: each
      layout: [transposed, strided, offset, expanded]
      view: traced
      variant: [functional, inplace]
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[4, 5], {x: [9, 8, 3], indices: [[67], [67]]}]
      dtype: [float32, int64]
      accumulate: each
      index_dtype: [int32, int64]
      invalid: each
      variant: [functional, inplace]

  - name: invalid_vector
    matrix:
      shapes: [[7], {x: [7], indices: [[40000]]}]
      accumulate: each
      invalid: [index_past_end, early_index_past_end, index_before_start, values_too_short, too_many_indices]
      variant: each

  - name: invalid_boolean_index
    matrix:
      shapes: [[7], [4, 5]]
      accumulate: each
      index_kind: bool
      invalid: [index_shape, values_too_long, values_too_short]
      variant: [functional, inplace]
