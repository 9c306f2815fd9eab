op: diagonal_scatter
use: [regions, small_shapes]
without: [updates_of_another_shape, scalar_index, degenerate_derivatives, degenerate_dtypes]
matrix: {offset: [0, 1]}
cases:
  - {name: dtypes, matrix: {shapes: [[4, 4], [4, 5], [3, 4, 5]], axis2: [1, -1], offset: [-1, 0, 2]}}
  - name: ranks
    matrix:
      shapes: [[1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      axis1: [0, 2, -1]
      axis2: [1, 5]
      offset: 0
  - {name: sizes, matrix: {shapes: [[8, 8], [17, 15], [16, 33], [65, 67], [2, 2, 17], [2, 2, 1025]]}}
  - name: whole_blocks
    matrix: {shapes: [[2, 2, 128], [2, 2, 256], [2, 2, 1024], [2, 2, 4096]], offset: [-1, 1]}
  - {name: large, matrix: {shapes: [[317, 401], [2, 2, 20001]]}}
  - {name: empty, matrix: {shapes: [[0, 3], [3, 0], [2, 3, 0]], offset: 0}}
  - {name: wide_derivatives, matrix: {shapes: [3, 3, 7], offset: [-1, 1]}}
  - {name: dtype_layouts, matrix: {shapes: [4, 4, 2, 3], offset: [-1, 1]}}
  - {name: derivative_layouts, matrix: {shapes: [4, 4, 2, 3], offset: [-1, 1]}}
  - {name: large_layouts, matrix: {shapes: [2, 2, 91, 191], offset: 0}}
  - name: positions
    matrix:
      shapes: [[3, 6], [6, 3], [3, 4, 5]]
      axis1: [0, 1, -1]
      axis2: [0, 1, 2]
      offset: [-7, -2, -1, 0, 1, 2, 7]
  - name: squares
    description: Swapped axes mirror the offset.
    matrix: {shapes: [[4, 4], [4, 2, 4]], axis1: [0, -1], axis2: [0, -1], offset: [-1, 2], layout: contiguous}

  - {name: sampled, sample: 1600, matrix: {offset: [0, 1, -1, 3], axis1: [0, 1, -1], axis2: [0, 1, 2, -1]}}
  - {name: sampled_large, matrix: {offset: [0, 1, -1], axis2: [1, -1]}}
