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

  - name: derivative_layouts
    matrix:
      shapes: {x: [3, 4, 2, 3], indices: [[3, 3], [3, 3]]}
      accumulate: each
      index_kind: duplicate
      layout: [transposed, strided, offset, {cotangent: transposed}, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: {x: [3, 4, 2, 3], indices: [[3, 3], [3, 3]]}
      dtype: [bool, uint8, bfloat16, float64, complex128]
      accumulate: each
      index_dtype: int32
      index_kind: duplicate
      layout: [transposed, permuted, strided, offset]
      variant: [functional, inplace]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes:
        - {x: [32], indices: [[32]]}
        - {x: [128], indices: [[128]]}
        - {x: [256], indices: [[256]]}
        - {x: [512], indices: [[512]]}
        - {x: [1024], indices: [[1024]]}
        - {x: [2048], indices: [[2048]]}
        - {x: [4096], indices: [[4096]]}
      accumulate: each
      index_kind: [permutation, duplicate]
      grad: [false, true]

  - name: values_in_long_rows
    description: Edge values in the vector loop as well as in its tail.
    matrix:
      shapes: {x: [3, 67], indices: [[5]]}
      dtype: [bfloat16, float32, float64, int64]
      accumulate: each
      index_kind: duplicate
      value_kind: [special, wide]
      variant: each

  - name: both_spellings
    description: One slot, counted from the front and from the end, with and without other duplicates.
    matrix:
      shapes: [{x: [5], indices: [[2]]}, {x: [5], indices: [[37]]}]
      dtype: [float16, float32, int32]
      accumulate: each
      index_dtype: [int32, int64]
      index_kind: negative_duplicate
      grad: [false, true]

  - name: negative_layouts
    matrix:
      shapes: {x: [3, 4, 2, 3], indices: [[3, 3], [3, 3]]}
      accumulate: each
      index_kind: negative
      layout: [transposed, strided, expanded]
      variant: [functional, inplace]
      grad: [false, true]

  - name: one_slot
    description: More collisions than 16 bits count.
    matrix:
      shapes: {x: [2], indices: [[70001]]}
      accumulate: true
      index_kind: same

  - name: invalid_in_each_kernel
    description: A range check is needed on every path.
    matrix:
      shapes: {x: [9], indices: [[37]]}
      dtype: [bool, bfloat16, int8, complex64]
      accumulate: each
      invalid: [middle_index_past_end, index_before_start]
      layout: [contiguous, strided]

  - name: invalid_among_many
    matrix:
      shapes: {x: [50], indices: [[33001]]}
      accumulate: each
      invalid: [middle_index_past_end, index_before_start]

  - name: large_layouts
    matrix:
      shapes: {x: [181, 191], indices: [[183]]}
      accumulate: each
      index_kind: duplicate
      layout: [transposed, strided]
      variant: [functional, inplace]
      grad: [false, true]

  - name: large_dtypes
    matrix:
      shapes: {x: [9001], indices: [[33001]]}
      dtype: [bool, bfloat16, float64, int64]
      accumulate: each
      index_dtype: int32
      index_kind: duplicate
      value_kind: [distinct, wide]
    exclude:
      - {dtype: [bfloat16, float64, int64], value_kind: distinct}

  - name: degenerate_derivatives
    description: One element or none.
    matrix:
      shapes: [{x: [3], indices: [[]]}, [0], {x: [4, 5], indices: [[0]], values: [5]}]
      accumulate: each
      grad: each

  - name: degenerate_dtypes
    matrix:
      shapes: [{x: [3], indices: [[]]}, [0], {x: [4, 5], indices: [[0]], values: [5]}]
      dtype: [bool, float16, int8]
      accumulate: each
      variant: each

  - name: updates_of_another_shape
    description: They are as many as are needed.
    matrix:
      shapes: {x: [5, 4], indices: [[3]], values: [4, 3]}
      accumulate: each
    expect: {invalid: true}

  - name: first_coordinate_past_end
    description: The first coordinate is out of range, though it would fit the second axis.
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: [{dtype: int64, data: [0, 2, 1]}, {dtype: int64, data: [1, 0, 3]}]
      values: {dtype: float32, data: [9, 10, 11]}
    matrix:
      accumulate: each
      variant: [functional, inplace]
    expect: {invalid: true}

  - name: first_coordinate_before_start
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: [{dtype: int64, data: [0, -3, 1]}, {dtype: int64, data: [1, 0, 3]}]
      values: {dtype: float32, data: [9, 10, 11]}
    matrix:
      accumulate: each
      variant: [functional, inplace]
    expect: {invalid: true}

  - name: infinite_cotangent
    description: An overwritten element gets a gradient of zero, not zero times infinity.
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: [{dtype: int64, data: [2, 0]}]
      values: {dtype: float32, data: [6, 7]}
    matrix:
      grad: true
    cotangent: [.inf, -.inf, 2, 3, .nan]

  - name: high_rank_layouts
    matrix:
      shapes: {x: [3, 2, 3, 2, 2], indices: [[2, 3], [2, 3], [2, 3]]}
      dtype: [float16, int64]
      accumulate: each
      index_kind: [duplicate, negative]
      layout: [contiguous, permuted, strided, expanded]
      variant: each

  - name: large_calls
    description: The parallel path of the other variants and derivatives.
    matrix:
      shapes: {x: [181, 191], indices: [[183]]}
      accumulate: each
      index_kind: negative_duplicate
      layout: offset
      variant: [functional, out]
      grad: [false, forward, second]

  - name: edge_values_in_views
    matrix:
      shapes: [4, 5]
      dtype: [float16, float64, complex64]
      accumulate: each
      index_kind: duplicate
      value_kind: [special, wide]
      layout: [transposed, strided]

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: {x: [3, 7], indices: [[5]]}
      dtype: [float32, float64]
      accumulate: each
      index_dtype: int32
      index_kind: duplicate
      value_kind: wide
      grad: each

  - name: collisions_in_derivatives
    matrix:
      shapes: {x: [4], indices: [[300]]}
      dtype: [bfloat16, float32]
      accumulate: each
      index_dtype: int32
      index_kind: duplicate
      grad: each

  - name: collisions_in_each_variant
    matrix:
      shapes: {x: [4], indices: [[300]]}
      dtype: [bool, int16, float16, complex64]
      accumulate: each
      index_kind: duplicate
      layout: strided
      variant: [inplace, out]

  - name: negative_derivatives
    matrix:
      shapes: {x: [3, 4, 2, 3], indices: [[3, 3], [3, 3]]}
      dtype: float64
      accumulate: each
      index_kind: negative
      grad: each

  - name: mask_layouts
    matrix:
      shapes: [4, 5, 3]
      dtype: [float32, int64]
      accumulate: each
      index_kind: [bool, mixed, broadcast]
      layout: [transposed, strided, offset, {x: transposed}, {indices: transposed}, {values: transposed}]
      variant: [functional, inplace]
      grad: [false, true]

  - name: mask_values
    matrix:
      shapes: [[5, 19], {x: [5, 19], values: []}]
      dtype: [float16, float32, float64, int64]
      accumulate: each
      index_kind: [bool, mixed]
      value_kind: [special, wide]
      variant: [functional, inplace]

  - name: broadcast_layouts
    matrix:
      shapes:
        - {x: [5, 4, 3], indices: [[4]], values: [4, 3]}
        - {x: [5, 6], indices: [[3, 1], [4]], values: [4]}
      dtype: [float64, complex64]
      accumulate: each
      index_dtype: int32
      index_kind: [unique, duplicate]
      layout: [transposed, strided, offset]
      grad: [false, true]

  - name: large_broadcast
    matrix:
      shapes:
        - {x: [181, 191], indices: [[181, 1], [191]], values: [191]}
        - {x: [7], indices: [[33001]], values: []}
      accumulate: each
      index_kind: [permutation, duplicate]
      grad: [false, true]
