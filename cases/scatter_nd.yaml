op: scatter_nd
cases:
  - name: dtypes
    matrix:
      shapes: [[11], [3, 4, 5]]
      dtype: all
      reduce: each
      index_kind: [unique, duplicate, negative]
      variant: [functional, inplace]

  - name: index_kinds
    matrix:
      shapes: [[13], [5, 6], [4, 3, 2]]
      reduce: [none, add, mul, max]
      index_dtype: [int32, int64]
      index_kind: each
      variant: each
      grad: [false, true]

  - name: ranks
    description: Each depth of coordinates, under batches of rank 0 to 3.
    matrix:
      shapes:
        - [1]
        - [1, 1]
        - {x: [6], indices: [1]}
        - {x: [4, 5], indices: [2]}
        - {x: [4, 5], indices: [1]}
        - {x: [4, 5], indices: [3, 1]}
        - {x: [3, 4, 5], indices: [2, 3, 3]}
        - {x: [5, 4, 2], indices: [2, 1, 3, 2]}
        - {x: [4, 2, 3, 2], indices: [3, 1]}
        - {x: [3, 3, 2, 2, 2], indices: [4, 4]}
        - {x: [2, 3, 2, 2, 3, 2], indices: [5, 6]}
        - [2, 3, 1, 2, 3, 2]
      dtype: [float32, int64]
      reduce: [none, add, min]
      index_kind: [unique, duplicate, negative]
      variant: [functional, inplace]
      grad: [false, true]

  - name: sizes
    description: Counts of indices, and lengths of slices, on both sides of vector widths and block sizes.
    matrix:
      shapes:
        - {x: [40], indices: [1, 1]}
        - {x: [40], indices: [15, 1]}
        - {x: [40], indices: [17, 1]}
        - {x: [20, 15], indices: [65, 2]}
        - {x: [20, 15], indices: [257, 2]}
        - {x: [5000], indices: [1025, 1]}
        - {x: [5000], indices: [4099, 1]}
        - {x: [5, 8], indices: [3, 1]}
        - {x: [5, 17], indices: [3, 1]}
        - {x: [5, 64], indices: [3, 1]}
        - {x: [5, 67], indices: [3, 1]}
        - {x: [5, 1031], indices: [3, 1]}
      dtype: [int8, float16, float32, float64]
      reduce: [none, add, max]
      index_kind: [boundary, duplicate]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with indices and offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], {x: [517, 601], indices: [40003, 2]}, {x: [1201, 131], indices: [803, 1]}]
      reduce: [none, add, max]
      index_kind: [boundary, duplicate, negative]
      grad: [false, true]

  - name: heavy_collisions
    matrix:
      shapes: [{x: [3], indices: [200, 1]}, {x: [4, 3], indices: [700, 1]}, {x: [2, 3], indices: [2500, 2]}]
      dtype: [floats, int8, int64]
      reduce: each
      index_kind: [same, duplicate]
      grad: [false, true]

  - name: contention
    description: Enough colliding updates for threads to meet, several times over.
    exhaustive_on: onnxruntime:graph
    matrix:
      shapes: [{x: [8], indices: [400000, 1]}, {x: [8, 4], indices: [100000, 1]}]
      dtype: [float32, int64]
      reduce: add
      index_kind: duplicate
      repeat: 5

  - name: layouts
    matrix:
      shapes: [{x: [5, 6], indices: [3, 4, 2]}, {x: [5, 3, 4], indices: [3, 1]}]
      dtype: [float32, int16]
      reduce: [none, add]
      index_kind: [unique, duplicate]
      layout: each
      variant: [functional, inplace]
      grad: [false, true]

  - name: values
    matrix:
      shapes: {x: [5, 19], indices: [4, 1]}
      dtype: all
      reduce: each
      index_kind: [unique, duplicate]
      value_kind: [special, wide, ties, random]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [[9], [3, 4, 2]]
      dtype: [floats, complex64]
      reduce: each
      index_kind: [unique, duplicate, negative_duplicate]
      value_kind: [distinct, ties]
      grad: each

  - name: empty
    matrix:
      shapes:
        - [0]
        - [0, 3]
        - [3, 4, 0]
        - {x: [4, 0], indices: [2, 1]}
        - {x: [4, 5], indices: [0, 2]}
        - {x: [4, 5], indices: [0, 1]}
        - {x: [4, 5], indices: [2, 0, 2]}
      dtype: [float32, int64]
      reduce: [none, add, max]
      variant: [functional, inplace]
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      reduce: [none, add]
      index_kind: [unique, duplicate]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: shared_memory
    matrix:
      shapes: [[37], {x: [6, 5], indices: [6, 1]}]
      dtype: [float32, int64]
      reduce: [none, add]
      index_kind: permutation
      sharing: [same, shifted]
      variant: [functional, inplace]

  - name: traced_views
    matrix:
      shapes: {x: [5, 6], indices: [3, 1]}
      reduce: [none, add]
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[7], [4, 5], {x: [9, 8, 3], indices: [67, 2]}]
      reduce: [none, add, max]
      index_dtype: [int32, int64]
      invalid: each
      variant: [functional, inplace]
