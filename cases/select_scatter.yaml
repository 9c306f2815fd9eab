op: select_scatter
use: [regions]
without: [sampled_empty]
matrix: {index: [0, -1]}
cases:
  - {name: dtypes, matrix: {index: [0, 2, -1]}}
  - {name: ranks, matrix: {index: 0}}
  - name: sizes
    matrix: {shapes: [[2, 8], [2, 15], [2, 17], [2, 64], [2, 65], [2, 257], [2, 1025], [2, 4099]]}
  - {name: whole_blocks, matrix: {shapes: [[2, 128], [2, 256], [2, 1024], [2, 4096]], index: 1}}
  - {name: large, matrix: {shapes: [[2, 70001], [317, 401]]}}
  - {name: empty, matrix: {shapes: [[3, 0], [2, 0, 4]], index: 0}}
  - {name: wide_derivatives, matrix: {index: 1}}
  - {name: dtype_layouts, matrix: {index: 1}}
  - {name: derivative_layouts, matrix: {index: 1}}
  - {name: large_layouts, matrix: {shapes: [2, 181, 191], index: 0}}
  - {name: invalid, matrix: {index: 0}}
  - {name: updates_of_another_shape, matrix: {shapes: {x: [2, 3, 4], updates: [4, 3]}, index: 0}}
  - name: positions
    matrix: {shapes: [[4], [4, 5], [5, 4, 6]], axis: [0, 1, 2, -1, -3], index: [-4, -2, 0, 1, 3]}

  - {name: sampled, sample: 1600, matrix: {shapes: [[...], [a..., 3..9, b...]], index: [0, -1]}}
  - {name: sampled_large, matrix: {index: [0, -1]}}
  - {name: sampled_invalid, matrix: {shapes: [[3..9, 3..70], [3..5, 3..9, 3..20]]}}
