op: cumsum
cases:
  - name: literal
    inputs:
      x: {dtype: float32, data: [1, 2, 3]}
    matrix: {grad: true}
    cotangent: [1, 10, 100]
    expect:
      result: [1, 3, 6]
      grad: {x: [111, 110, 100]}

  - name: dtypes
    description: No narrow integers, whose sums frameworks widen.
    matrix:
      shapes: [[7], [4, 5], [0, 3]]
      dtype: [floats, int64, complex64]
      axis: [0, -1]
      variant: each
      grad: [false, true]

  - name: sizes
    description: Both sides of the blocks in which a parallel scan works.
    matrix:
      shapes: [[1], [255], [257], [4099], [3, 1025]]
      axis: -1
      grad: [false, true]

  - name: layouts
    matrix:
      axis: [0, 1]
      layout: [transposed, strided, offset, expanded]
      variant: each

  - name: invalid
    matrix:
      invalid: each
