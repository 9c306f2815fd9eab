description: What nearly every op is tried on. The suite of each family adds cases, and axes to these.
use: [samples]
cases:
  - name: dtypes
    matrix: {shapes: [[11], [4, 5], [3, 4, 5]], dtype: all, axis: [0, -1], reduce: each}

  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      axis: [0, 2, 5, -1, -2]
      grad: [false, true]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099], [3, 67]]
      dtype: [int8, float16, float32, float64]
      grad: [false, true]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix: {shapes: [[128], [256], [1024], [4096]], grad: [false, true]}

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix: {shapes: [[70001], [317, 401]], grad: [false, true]}

  - name: empty
    matrix: {shapes: [[0], [0, 3], [3, 0], [2, 0, 4]], dtype: [float32, int64], grad: [false, true]}

  - name: values
    matrix: {shapes: [6, 7], dtype: all, reduce: each, value_kind: [special, wide, ties], grad: [false, true]}

  - name: gradients
    matrix:
      shapes: [[9], [5, 4]]
      dtype: [floats, complex64]
      reduce: each
      index_kind: [unique, duplicate]
      grad: each

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: [3, 7]
      dtype: [float32, float64]
      axis: -1
      index_dtype: int32
      value_kind: wide
      grad: each

  - name: layouts
    matrix: {shapes: [[19], [4, 3, 5]], layout: each, grad: [false, true]}

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: [3, 2, 4, 3]
      dtype: [bool, bfloat16, int64, complex128]
      axis: [0, -1]
      layout: [transposed, permuted, strided]

  - name: derivative_layouts
    matrix:
      shapes: [3, 2, 4, 3]
      axis: [0, -1]
      layout: [transposed, strided, {cotangent: expanded}]
      grad: each

  - name: large_layouts
    matrix: {shapes: [181, 191], dtype: float16, layout: [transposed, strided]}

  - name: traced_views
    matrix: {layout: [transposed, strided, offset, expanded], view: traced, grad: [false, true]}

  - name: spellings
    matrix: {dtype: [float32, int64], spelling: [keyword, alias, method], grad: [false, true]}

  - name: invalid
    matrix: {shapes: [[7], [4, 5], [3, 9, 33]], axis: [0, -1], index_dtype: [int32, int64], invalid: each}

  - name: any_layout
    description: Each layout of each tensor meets each axis, which a sample leaves to chance.
    matrix:
      shapes: [3, 4, 2, 5]
      axis: [0, 1, -1]
      index_kind: duplicate
      layout: any
      variant: [functional, inplace]
      grad: [false, true]

  - name: lone_values
    description: One special value can hide what another does.
    matrix:
      shapes: [5, 19]
      dtype: [float16, float32, int32, int64]
      axis: [0, -1]
      reduce: each
      accumulate: each
      index_kind: [unique, duplicate]
      value_kind: [nan, infinity, negative_infinity, negative_zero, largest, lowest, subnormal]
