op: select_scatter
cases:
  - name: dtypes
    matrix:
      shapes: [[11], [4, 5], [3, 4, 5]]
      dtype: all
      axis: [0, -1]
      index: [0, 2, -1]
      variant: each

  - name: positions
    matrix:
      shapes: [[4], [4, 5], [5, 4, 6]]
      dtype: [float32, int64]
      axis: [0, 1, 2, -1, -3]
      index: [-4, -2, 0, 1, 3]
      grad: [false, true]

  - name: ranks
    matrix:
      shapes: [[1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      axis: [0, 2, 5, -2]
      grad: [false, true]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[2, 8], [2, 15], [2, 17], [2, 64], [2, 65], [2, 257], [2, 1025], [2, 4099]]
      dtype: [int8, float16, float32, float64]
      index: [0, -1]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[2, 70001], [317, 401]]
      index: [0, -1]
      grad: [false, true]

  - name: layouts
    matrix:
      shapes: [[4, 5], [4, 3, 5]]
      index: [0, -1]
      layout: each
      variant: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [6, 7]
      dtype: all
      index: [0, -1]
      value_kind: [special, wide, ties]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [[5, 4], [3, 4, 5]]
      dtype: [floats, complex64]
      index: [0, -1]
      grad: each

  - name: empty
    matrix:
      shapes: [[3, 0], [2, 0, 4]]
      dtype: [float32, int64]
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      index: [0, -1]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: traced_views
    matrix:
      index: [0, -1]
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[4, 5], [3, 9, 33]]
      dtype: [float32, int64]
      axis: [0, -1]
      invalid: each
      variant: each

  - name: derivative_layouts
    matrix:
      shapes: [3, 2, 4, 3]
      axis: [0, -1]
      index: 1
      layout: [transposed, strided, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: [3, 2, 4, 3]
      dtype: [bool, bfloat16, int64, complex128]
      axis: [0, -1]
      index: 1
      layout: [transposed, permuted, strided]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes: [[2, 128], [2, 256], [2, 1024], [2, 4096]]
      index: 1
      grad: [false, true]

  - name: large_layouts
    matrix:
      shapes: [2, 181, 191]
      dtype: float16
      layout: [transposed, strided]

  - name: updates_of_another_shape
    description: They are as many as are needed.
    matrix:
      shapes: {x: [2, 3, 4], updates: [4, 3]}
    expect: {invalid: true}

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: [3, 7]
      dtype: [float32, float64]
      axis: -1
      index: 1
      value_kind: wide
      grad: each
