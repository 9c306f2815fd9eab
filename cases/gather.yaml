op: gather
use: [reads]
without: [contention, scalar_index, degenerate_derivatives, degenerate_dtypes]
cases:
  - {name: ranks, matrix: {shapes: [[1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]}}
  - {name: dtype_layouts, matrix: {shapes: &uneven {x: [3, 2, 4, 3], indices: [3, 3, 2]}}}
  - {name: derivative_layouts, matrix: {shapes: *uneven}}
  - {name: negative_layouts, matrix: {shapes: *uneven}}
  - {name: negative_derivatives, matrix: {shapes: *uneven}}
  - name: index_ranks
    matrix:
      shapes:
        - {x: [4, 5, 3], indices: []}
        - {x: [4, 5, 3], indices: [1]}
        - {x: [4, 5, 3], indices: [2, 3]}
        - {x: [4, 5, 3], indices: [2, 1, 3, 2]}
        - {x: [4, 5, 3], indices: [2, 0]}
      axis: [0, 1, -1]

  - {name: sampled, matrix: {shapes: [[...], [...], {x: [n, a...], indices: [i...]}]}}
