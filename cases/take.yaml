op: take
use: [reads]
without: [contention, squares, scalar_index]
cases:
  - {name: wide_derivatives, matrix: {shapes: {x: [3, 7], indices: [13]}}}
  - {name: dtype_layouts, matrix: {shapes: &uneven {x: [3, 2, 4, 3], indices: [3, 3, 4]}}}
  - {name: derivative_layouts, matrix: {shapes: *uneven}}
  - {name: large_layouts, matrix: {shapes: {x: [181, 191], indices: [181, 191]}}}
  - {name: negative_layouts, matrix: {shapes: *uneven}}
  - {name: negative_derivatives, matrix: {shapes: *uneven}}
  - name: index_ranks
    matrix:
      shapes:
        - {x: [4, 5], indices: []}
        - {x: [4, 5], indices: [1]}
        - {x: [4, 5], indices: [2, 3]}
        - {x: [4, 5], indices: [2, 1, 3, 2]}
        - {x: [4, 5], indices: [2, 0]}

  - {name: sampled, matrix: {shapes: [[...], [...], {x: [n, a...], indices: [i...]}]}}
