op: index_add
use: [slice_write]
cases:
  - name: scaled
    matrix:
      shapes: [[4, 5], [67]]
      dtype: all
      axis: [0, -1]
      alpha: [-1, 0, 2]
      index_kind: [unique, duplicate]
      variant: each
      grad: [false, true]

  - {name: sampled, matrix: {alpha: [1, 1, 1, -1, 0, 2]}}
