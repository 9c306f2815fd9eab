op: setitem
cases:
  - name: integers_and_slices
    matrix:
      shapes: [[4, 5, 6], [5, 4, 3, 4]]
      dtype: [float32, int64]
      key:
        - "1"
        - "-1"
        - "1, 2"
        - "-3, -1, 0"
        - ":"
        - "1:3"
        - "::2"
        - "1::3, ::2"
        - "::-1"
        - "3:0:-2, 1"
        - "-100:100"
        - "3:1"
        - "-2:, :-1"
        - "None"
        - ":, None, 1"
        - "..."
        - "..., 1"
        - "1, ..., ::2"
        - "None, ..., None"
        - "..., -1:-4:-1"
      variant: each
      grad: [false, true]

  - name: integer_tensors
    matrix:
      shapes: [[4, 5, 6], [3, 4, 5, 2]]
      key:
        - "i"
        - ":, i"
        - "..., i"
        - "i, i"
        - "i, i, i"
        - "i, :, i"
        - ":, i, i"
        - "i, ..., i"
        - "i, None, i"
        - "None, i"
        - "i, ::2"
        - "1:, i, ::-1"
        - "1, i"
        - "i, -1"
        - "1, :, i"
        - "i, :, 2"
        - ":, 1, i"
        - "i, m"
        - "m, i"
        - "m, :, i"
        - "m, m"
        - "i, mm"
      index_dtype: [int32, int64]
      index_kind: [unique, duplicate, negative, negative_duplicate, empty]
      variant: each
      grad: [false, true]

  - name: broadcast_tensors
    matrix:
      shapes: [4, 5, 6]
      dtype: [float32, int64]
      key: ["i", "i, i", "i, :, i", ":, i, i", "i, i, i", "1, :, i"]
      index_kind: broadcast
      variant: each
      grad: [false, true]

  - name: scalar_tensors
    matrix:
      shapes: {x: [4, 5, 6], indices: [[]]}
      key: ["i", ":, i", "i, ::2"]
      index_kind: [unique, negative]
      variant: each
      grad: [false, true]

  - name: masks
    matrix:
      shapes: [4, 5, 6]
      dtype: [float32, int64]
      key:
        - "m"
        - "mm"
        - "mmm"
        - ":, m"
        - "..., m"
        - ":, mm"
        - "m, 1"
        - "m, ::2"
        - "None, m"
        - "1, :, m"
        - "m, ..., None"
      mask_kind: [random, all, none, single]
      variant: each
      grad: [false, true]

  - name: broadcast_values
    matrix:
      shapes:
        - {x: [4, 5, 6], values: []}
        - {x: [4, 5, 6], values: [6]}
        - {x: [4, 5, 6], values: [1, 1, 1, 6]}
      dtype: [float32, int64]
      key: ["1", "::2, 1:", "i", ":, i", "i, i", "m", "mm"]
      index_kind: [unique, duplicate]
      variant: each
      grad: [false, true]

  - name: shared_memory
    matrix:
      shapes: [[37], [6, 5]]
      dtype: [float32, int64]
      key: [":", "::-1", "i"]
      index_kind: [unique, permutation]
      sharing: [same, shifted]
      variant: each
    exclude:
      - {key: i, index_kind: unique}

  - name: dtypes
    matrix:
      shapes: [4, 5, 6]
      dtype: all
      key: ["1", "::2, 1:", "i", "i, :, i", "mm", ":, m"]
      index_kind: [unique, duplicate, negative, boundary]
      variant: each

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      key: ["...", "None", "-1", "..., i", "i, ..., i", "..., ::2", "m"]
      variant: each
      grad: [false, true]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099], [3, 67]]
      dtype: [int8, float16, float32, float64]
      key: ["::2", "1:", "i", "m"]
      variant: each

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], [317, 401]]
      key: ["1::2", "..., i", "m"]
      variant: each
      grad: [false, true]

  - name: heavy_collisions
    matrix:
      shapes: {x: [3, 2], indices: [[700]]}
      dtype: floats
      key: ["i", ":, i"]
      index_kind: [same, duplicate]
      variant: each
      grad: [false, true]

  - name: layouts
    matrix:
      shapes: [4, 3, 5]
      key: ["1", "::2, 1:", "i", "i, :, i", "mm", ":, m"]
      layout: each
      variant: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [4, 3, 5]
      dtype: all
      key: ["::2, 1:", "i", "mm"]
      value_kind: [special, wide, ties]
      variant: each
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [4, 3, 5]
      dtype: [floats, complex64]
      key: ["1", "::2, 1:", "i", "i, :, i", "mm", ":, m"]
      index_kind: [unique, duplicate]
      variant: each
      grad: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4]]
      dtype: [float32, int64]
      key: [":", "..., None", "i", "m"]
      variant: each
      grad: [false, true]

  - name: traced_views
    matrix:
      key: ["::2", "i"]
      variant: each
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [4, 5, 6]
      key: ["i", ":, i", "i, :, i", "m", "1:, :"]
      index_dtype: [int32, int64]
      invalid: each
      variant: each
