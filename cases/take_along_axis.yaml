op: take_along_axis
use: [reads]
without: [contention, scalar_index, index_ranks]
cases:
  - name: invalid
    exclude: [{shapes: [7], invalid: index_wider_than_x}]
  - {name: heavy_collisions, matrix: {shapes: [{x: [3], indices: [200]}, {x: [4, 3], indices: [700, 3]}]}}
  - {name: degenerate_derivatives, matrix: {shapes: &degenerate [[], {x: [4, 5], indices: [0, 5]}]}}
  - {name: degenerate_dtypes, matrix: {shapes: *degenerate}}

  # Cases that no suite has
  - name: broadcasting
    matrix:
      shapes:
        - {x: [5, 6], indices: [1, 4]}
        - {x: [1, 6], indices: [3, 4]}
        - {x: [3, 5, 1], indices: [1, 2, 4]}
        - {x: [2, 4], indices: [2, 1]}
      dtype: [floats, int64]
      axis: 1
      index_kind: [unique, duplicate, negative, boundary]
      variant: each
      grad: [false, true]

  - name: sampled_broadcast
    sample: 300
    matrix:
      shapes: {x: ["a?", n, "b?"], indices: ["a?", m, "b?"]}
      dtype: all
      axis: [1, -2]
      index_dtype: [int64, int32]
      index_kind: [unique, duplicate, negative]
      layout: any
      grad: [false, each]
  - {name: sampled_invalid, matrix: {shapes: [[3..9, 3..70], [3..5, 3..9, 3..20]]}}
