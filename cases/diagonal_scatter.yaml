op: diagonal_scatter
cases:
  - name: dtypes
    matrix:
      shapes: [[4, 4], [4, 5], [3, 4, 5]]
      dtype: all
      offset: [-1, 0, 2]
      axis2: [1, -1]
      variant: each

  - name: positions
    matrix:
      shapes: [[3, 6], [6, 3], [3, 4, 5]]
      dtype: [float32, int64]
      offset: [-7, -2, -1, 0, 1, 2, 7]
      axis1: [0, 1, -1]
      axis2: [0, 1, 2]
      grad: [false, true]

  - name: ranks
    matrix:
      shapes: [[1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      dtype: [float32, int64]
      axis1: [0, 2, -1]
      axis2: [1, 5]
      grad: [false, true]

  - name: sizes
    description: Both sides of vector widths and block sizes.
    matrix:
      shapes: [[8, 8], [17, 15], [16, 33], [65, 67], [2, 2, 17], [2, 2, 1025]]
      dtype: [int8, float16, float32, float64]
      offset: [0, 1]
      grad: [false, true]

  - name: large
    description: Past threading thresholds, with offsets that 16 bits do not hold.
    matrix:
      shapes: [[317, 401], [2, 2, 20001]]
      offset: [0, 1]
      grad: [false, true]

  - name: layouts
    matrix:
      shapes: [[4, 5], [4, 3, 5]]
      offset: [0, 1]
      layout: each
      variant: each
      grad: [false, true]

  - name: values
    matrix:
      shapes: [6, 7]
      dtype: all
      offset: [0, 1]
      value_kind: [special, wide, ties]
      grad: [false, true]

  - name: gradients
    matrix:
      shapes: [[5, 4], [3, 4, 5]]
      dtype: [floats, complex64]
      offset: [0, 1]
      grad: each

  - name: empty
    matrix:
      shapes: [[0, 3], [3, 0], [2, 3, 0]]
      dtype: [float32, int64]
      grad: [false, true]

  - name: spellings
    matrix:
      dtype: [float32, int64]
      offset: [0, 1]
      spelling: [keyword, alias, method]
      grad: [false, true]

  - name: traced_views
    matrix:
      offset: [0, 1]
      layout: [transposed, strided, offset, expanded]
      view: traced
      grad: [false, true]

  - name: invalid
    matrix:
      shapes: [[4, 5], [3, 9, 33]]
      dtype: [float32, int64]
      offset: [0, 1]
      invalid: each
      variant: each

  - name: derivative_layouts
    matrix:
      shapes: [4, 4, 2, 3]
      offset: [-1, 1]
      layout: [transposed, strided, {cotangent: expanded}]
      grad: each

  - name: dtype_layouts
    description: Each width of element has a strided kernel of its own.
    matrix:
      shapes: [4, 4, 2, 3]
      dtype: [bool, bfloat16, int64, complex128]
      offset: [-1, 1]
      layout: [transposed, permuted, strided]

  - name: whole_blocks
    description: Sizes that leave no tail.
    matrix:
      shapes: [[2, 2, 128], [2, 2, 256], [2, 2, 1024], [2, 2, 4096]]
      offset: [-1, 1]
      grad: [false, true]

  - name: large_layouts
    matrix:
      shapes: [2, 2, 91, 191]
      dtype: float16
      layout: [transposed, strided]

  - name: squares
    description: Swapped axes mirror the offset.
    matrix:
      shapes: [[4, 4], [4, 2, 4]]
      axis1: [0, -1]
      axis2: [0, -1]
      offset: [-1, 2]
      grad: [false, true]

  - name: wide_derivatives
    description: A derivative of any kind must keep every bit.
    matrix:
      shapes: [3, 3, 7]
      dtype: [float32, float64]
      offset: [-1, 1]
      value_kind: wide
      grad: each
