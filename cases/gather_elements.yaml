op: gather_elements
use: [reads]
without: [contention, scalar_index, index_ranks]
cases:
  - {name: empty, matrix: {shapes: [[0], [0, 3], [3, 0], [2, 0, 4], {x: [4, 5], indices: [0, 5]}]}}
  - name: invalid
    exclude: [{shapes: [7], invalid: index_wider_than_x}]
  - {name: heavy_collisions, matrix: {shapes: [{x: [3], indices: [200]}, {x: [4, 3], indices: [700, 3]}]}}
  - {name: degenerate_derivatives, matrix: {shapes: &degenerate [[], {x: [4, 5], indices: [0, 5]}]}}
  - {name: degenerate_dtypes, matrix: {shapes: *degenerate}}

  # Cases that no suite has
  - name: unequal_shapes
    matrix:
      shapes:
        - {x: [5, 6], indices: [3, 2]}
        - {x: [5, 6], indices: [1, 4]}
        - {x: [5, 6], indices: [4, 1]}
        - {x: [4, 3, 5], indices: [2, 2, 3]}
      dtype: [float32, int64]
      axis: [0, 1, -1]
      index_kind: [unique, duplicate, negative, boundary]
      variant: each
      grad: [false, true]
  - {name: sampled_invalid, matrix: {shapes: [[3..9, 3..70], [3..5, 3..9, 3..20]]}}
