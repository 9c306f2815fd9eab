op: getitem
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
      grad: [false, true]

  - name: broadcast_tensors
    matrix:
      shapes: [4, 5, 6]
      dtype: [float32, int64]
      key: ["i", "i, i", "i, :, i", ":, i, i", "i, i, i", "1, :, i"]
      index_kind: broadcast
      grad: [false, true]

  - name: scalar_tensors
    matrix:
      shapes: {x: [4, 5, 6], indices: [[]]}
      key: ["i", ":, i", "i, ::2"]
      index_kind: [unique, negative]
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
      grad: [false, true]

  - name: dtypes
    matrix:
      shapes: [4, 5, 6]
      dtype: all
      key: ["1", "::2, 1:", "i", "i, :, i", "mm", ":, m"]
      index_kind: [unique, duplicate, negative, boundary]

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      key: ["...", "None", "-1", "..., i", "i, ..., i", "..., ::2", "m"]
      grad: [false, true]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099], [3, 67]]
      dtype: [int8, float16, float32, float64]
      key: ["::2", "1:", "i", "m"]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[70001], [317, 401]]
      key: ["1::2", "..., i", "m"]
      grad: [false, true]

  - name: heavy_collisions
    matrix:
      shapes: {x: [3, 2], indices: [[700]]}
      dtype: floats
      key: ["i", ":, i"]
      index_kind: [same, duplicate]
      grad: [false, true]

  - name: layouts
    matrix:
      shapes: [4, 3, 5]
      key: ["1", "::2, 1:", "i", "i, :, i", "mm", ":, m"]
      layout: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [4, 3, 5]
      dtype: all
      key: ["::2, 1:", "i", "mm"]
      value_kind: [special, wide, ties]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [4, 3, 5]
      dtype: [floats, complex64]
      key: ["1", "::2, 1:", "i", "i, :, i", "mm", ":, m"]
      index_kind: [unique, duplicate]
      grad: each

  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4]]
      dtype: [float32, int64]
      key: [":", "..., None", "i", "m"]
      grad: [false, true]

  - name: traced_views
    matrix:
      key: ["::2", "i"]
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [4, 5, 6]
      key: ["i", ":, i", "i, :, i", "m", "1:, :"]
      index_dtype: [int32, int64]
      invalid: each

  - name: derivative_layouts
    matrix:
      shapes: [3, 4, 4, 3]
      key: ["i", ":, i, i"]
      index_kind: duplicate
      layout: [transposed, strided, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: [3, 4, 4, 3]
      dtype: [bool, bfloat16, int64, complex128]
      key: ["i", ":, i, i"]
      index_dtype: int32
      index_kind: duplicate
      layout: [transposed, permuted, strided]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes:
        - {x: [128], indices: [[128]]}
        - {x: [256], indices: [[256]]}
        - {x: [1024], indices: [[1024]]}
        - {x: [4096], indices: [[4096]]}
      index_kind: duplicate
      grad: [false, true]

  - name: both_spellings
    description: One slot, counted from the front and from the end, with and without other duplicates.
    matrix:
      shapes: [{x: [5], indices: [[2]]}, {x: [5], indices: [[37]]}]
      dtype: [float16, float32]
      index_kind: negative_duplicate
      grad: [false, true]

  - name: negative_layouts
    matrix:
      shapes: [3, 4, 4, 3]
      key: ["i", ":, i, i"]
      index_kind: negative
      layout: strided
      grad: [false, true]

  - name: one_slot
    description: More collisions than 16 bits count.
    matrix:
      shapes: {x: [2], indices: [[70001]]}
      index_kind: same
      grad: true

  - name: invalid_in_each_kernel
    description: A range check is needed on every path.
    matrix:
      shapes: {x: [9], indices: [[37]]}
      dtype: [bfloat16, int8]
      invalid: [middle_index_past_end, index_before_start]
      layout: [contiguous, strided]

  - name: invalid_among_many
    matrix:
      shapes: {x: [50], indices: [[33001]]}
      invalid: [middle_index_past_end, index_before_start]

  - name: large_layouts
    matrix:
      shapes: [181, 191]
      dtype: float16
      index_kind: duplicate
      layout: [transposed, strided]

  - name: separated_after_a_slice
    description: The indexed axes move to the front, past the slice before them.
    matrix:
      shapes: [2, 4, 3, 5]
      key: [":, i, :, i", ":, i, None, i", ":, 1, :, i", "1:, m, :, i"]
      index_kind: [unique, negative]
      grad: [false, true]

  - name: first_coordinate_past_end
    description: The first coordinate is out of range, though it would fit the second axis.
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: [{dtype: int64, data: [0, 2, 1]}, {dtype: int64, data: [1, 0, 3]}]
    matrix:
      key: "i, i"
    expect: {invalid: true}

  - name: first_coordinate_before_start
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: [{dtype: int64, data: [0, -3, 1]}, {dtype: int64, data: [1, 0, 3]}]
    matrix:
      key: "i, i"
    expect: {invalid: true}

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: [3, 7]
      dtype: [float32, float64]
      index_dtype: int32
      index_kind: duplicate
      value_kind: wide
      grad: each

  - name: collisions_in_derivatives
    matrix:
      shapes: {x: [4], indices: [[300]]}
      dtype: [bfloat16, float32]
      index_dtype: int32
      index_kind: duplicate
      grad: each

  - name: negative_derivatives
    matrix:
      shapes: [3, 4, 4, 3]
      dtype: float64
      key: ["i", ":, i, i"]
      index_kind: negative
      grad: each
