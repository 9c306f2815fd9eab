description: Squares, scalars and empty selections, which hide mistakes or take a path of their own.
cases:
  - name: squares
    description: Equal lengths hide a swapped axis from every check of shapes.
    matrix:
      shapes: [3, 3, 3]
      axis: [0, 1, -1]
      index_kind: permutation
      layout: [contiguous, transposed]
      grad: [false, true]

  - name: scalar_index
    matrix:
      shapes: [{x: [4, 5], indices: []}, {x: [6], indices: []}]
      dtype: [float32, int64]
      axis: [0, -1]
      index_kind: [unique, negative]
      grad: [false, true]

  - name: degenerate_derivatives
    description: One element or none.
    matrix: {shapes: [[], {x: [4, 5], indices: [0]}], reduce: each, include_self: each, grad: each}

  - name: degenerate_dtypes
    matrix:
      shapes: [[], {x: [4, 5], indices: [0]}]
      dtype: [bool, float16, int8]
      reduce: each
      include_self: each
