op: slice_scatter
use: [regions]
matrix: {start: 1, step: [1, 2]}
cases:
  - {name: dtypes, matrix: {start: [0, 1]}}
  - {name: ranks, matrix: {start: 0, step: 1}}
  - {name: whole_blocks, matrix: {start: 0, step: 1}}
  - {name: empty, matrix: {start: 0, step: 1}}
  - {name: wide_derivatives, matrix: {step: 2}}
  - {name: dtype_layouts, matrix: {shapes: [5, 2, 4, 5], step: 2}}
  - {name: derivative_layouts, matrix: {shapes: [5, 2, 4, 5], step: 2}}
  - {name: large_layouts, matrix: {start: 0, step: 1}}
  - {name: invalid, matrix: {start: 0, step: 1}}
  - {name: updates_of_another_shape, matrix: {shapes: {x: [3, 4], updates: [4, 3]}, start: 0, step: 1}}
  - name: positions
    matrix: {axis: [0, -1], start: [-100, -3, 0, 2, 100], stop: [-100, -1, 0, 4, 100], step: [1, 3, 20]}

  - name: sampled
    sample: 1600
    matrix:
      start: [0, 1, -1, -3, 7]
      stop: [2147483647, 2147483647, -1, 5, 0, -2147483647]
      step: [1, 1, 2, 3, -1, -2]
  - {name: sampled_large, matrix: {start: [0, 1], step: [1, 2]}}
  - {name: sampled_invalid, matrix: {start: [0, 1]}}
