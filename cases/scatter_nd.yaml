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

  - name: sixty_four_bits
    description: Values that a backend loses if it computes in 32 bits, touched or not.
    exhaustive_on: openvino
    matrix:
      dtype: [int64, float64]
      value_kind: wide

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

  - name: derivative_layouts
    matrix:
      shapes: {x: [3, 4, 2, 3], indices: [3, 3, 2]}
      reduce: [none, add, mul, min]
      index_kind: duplicate
      layout: [transposed, strided, offset, {cotangent: transposed}, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: {x: [3, 4, 2, 3], indices: [3, 3, 2]}
      dtype: [bool, uint8, bfloat16, float64, complex128]
      reduce: [none, add, mul, min]
      index_dtype: int32
      index_kind: duplicate
      layout: [transposed, permuted, strided, offset]
      variant: [functional, inplace]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes:
        - {x: [32], indices: [32, 1]}
        - {x: [128], indices: [128, 1]}
        - {x: [256], indices: [256, 1]}
        - {x: [512], indices: [512, 1]}
        - {x: [1024], indices: [1024, 1]}
        - {x: [2048], indices: [2048, 1]}
        - {x: [4096], indices: [4096, 1]}
      reduce: [none, add, mul, min]
      index_kind: [permutation, duplicate]
      grad: [false, true]

  - name: values_in_long_rows
    description: Edge values in the vector loop as well as in its tail.
    matrix:
      shapes: {x: [3, 67], indices: [5, 1]}
      dtype: [bfloat16, float32, float64, int64]
      reduce: each
      index_kind: duplicate
      value_kind: [special, wide]
      variant: each

  - name: both_spellings
    description: One slot, counted from the front and from the end, with and without other duplicates.
    matrix:
      shapes: [{x: [5], indices: [2, 1]}, {x: [5], indices: [37, 1]}]
      dtype: [float16, float32, int32]
      reduce: each
      index_dtype: [int32, int64]
      index_kind: negative_duplicate
      grad: [false, true]

  - name: negative_layouts
    matrix:
      shapes: {x: [3, 4, 2, 3], indices: [3, 3, 2]}
      reduce: [none, add, mul, min]
      index_kind: negative
      layout: [transposed, strided, expanded]
      variant: [functional, inplace]
      grad: [false, true]

  - name: one_slot
    description: More collisions than 16 bits count.
    matrix:
      shapes: {x: [2], indices: [70001, 1]}
      reduce: [add, mean]
      index_kind: same

  - name: invalid_in_each_kernel
    description: A range check is needed on every path.
    matrix:
      shapes: {x: [9], indices: [37, 1]}
      dtype: [bool, bfloat16, int8, complex64]
      reduce: each
      invalid: [middle_index_past_end, index_before_start]
      layout: [contiguous, strided]

  - name: invalid_among_many
    matrix:
      shapes: {x: [50], indices: [33001, 1]}
      reduce: [none, add]
      invalid: [middle_index_past_end, index_before_start]

  - name: large_layouts
    matrix:
      shapes: {x: [181, 191], indices: [183, 1]}
      reduce: [none, add, min]
      index_kind: duplicate
      layout: [transposed, strided]
      variant: [functional, inplace]
      grad: [false, true]

  - name: large_dtypes
    matrix:
      shapes: {x: [9001], indices: [33001, 1]}
      dtype: [bool, bfloat16, float64, int64]
      reduce: [none, add, min]
      index_dtype: int32
      index_kind: duplicate
      value_kind: [distinct, wide]
    exclude:
      - {dtype: [bfloat16, float64, int64], value_kind: distinct}

  - name: degenerate_derivatives
    description: One element or none.
    matrix:
      shapes: [{x: [1], indices: [1]}, {x: [4, 5], indices: [0, 2]}, {x: [4, 0], indices: [2, 1]}]
      reduce: each
      grad: each

  - name: degenerate_dtypes
    matrix:
      shapes: [{x: [1], indices: [1]}, {x: [4, 5], indices: [0, 2]}, {x: [4, 0], indices: [2, 1]}]
      dtype: [bool, float16, int8]
      reduce: each
      variant: each

  - name: updates_of_another_shape
    description: They are as many as are needed.
    matrix:
      shapes: {x: [5, 4], indices: [3, 1], updates: [4, 3]}
      reduce: [none, add]
    expect: {invalid: true}

  - name: first_coordinate_past_end
    description: The first coordinate is out of range, though it would fit the second axis.
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: {dtype: int64, data: [[0, 1], [2, 0], [1, 3]]}
      updates: {dtype: float32, data: [9, 10, 11]}
    matrix:
      reduce: each
    expect: {invalid: true}

  - name: first_coordinate_before_start
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: {dtype: int64, data: [[0, 1], [-3, 0], [1, 3]]}
      updates: {dtype: float32, data: [9, 10, 11]}
    matrix:
      reduce: each
    expect: {invalid: true}

  - name: infinite_cotangent
    description: An overwritten element gets a gradient of zero, not zero times infinity.
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: {dtype: int64, data: [[2], [0]]}
      updates: {dtype: float32, data: [6, 7]}
    matrix:
      grad: true
    cotangent: [.inf, -.inf, 2, 3, .nan]

  - name: high_rank_layouts
    matrix:
      shapes: {x: [3, 2, 3, 2, 2], indices: [2, 3, 3]}
      dtype: [float16, int64]
      reduce: each
      index_kind: [duplicate, negative]
      layout: [contiguous, permuted, strided, expanded]
      variant: each

  - name: large_calls
    description: The parallel path of the other variants and derivatives.
    matrix:
      shapes: {x: [181, 191], indices: [183, 1]}
      reduce: [none, mul]
      index_kind: negative_duplicate
      layout: offset
      variant: [functional, out]
      grad: [false, forward, second]

  - name: edge_values_in_views
    matrix:
      shapes: [4, 5, 2]
      dtype: [float16, float64, complex64]
      reduce: each
      index_kind: duplicate
      value_kind: [special, wide]
      layout: [transposed, strided]

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: {x: [3, 7], indices: [5, 1]}
      dtype: [float32, float64]
      reduce: each
      index_dtype: int32
      index_kind: duplicate
      value_kind: wide
      grad: each

  - name: collisions_in_derivatives
    matrix:
      shapes: {x: [4], indices: [300, 1]}
      dtype: [bfloat16, float32]
      reduce: each
      index_dtype: int32
      index_kind: duplicate
      grad: each

  - name: collisions_in_each_variant
    matrix:
      shapes: {x: [4], indices: [300, 1]}
      dtype: [bool, int16, float16, complex64]
      reduce: each
      index_kind: duplicate
      layout: strided
      variant: [inplace, out]

  - name: negative_derivatives
    matrix:
      shapes: {x: [3, 4, 2, 3], indices: [3, 3, 2]}
      dtype: float64
      reduce: each
      index_kind: negative
      grad: each

  - name: reduction_layouts
    matrix:
      shapes: {x: [5, 4, 3], indices: [4, 2]}
      reduce: [mul, max, min, mean]
      index_kind: duplicate
      layout: each
      variant: each

  - name: in_place_derivatives
    matrix:
      shapes: [3, 4, 2]
      reduce: each
      index_kind: [unique, duplicate]
      variant: inplace
      grad: each
