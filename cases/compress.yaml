op: compress
use: [general]
without: [wide_derivatives, spellings]
cases:
  - name: dtypes
    matrix:
      shapes: [[7], [4, 5], [3, 4, 5]]
      axis: [0, 1, -1]
      mask_kind: [random, all, none, single, first, last, alternate]
      variant: each
  - name: ranks
    matrix:
      shapes: [[1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      axis: [0, 2, 5, -2]
      mask_kind: [random, all, none]
  - {name: sizes, matrix: {mask_kind: [random, last, runs]}}
  - {name: whole_blocks, matrix: {mask_kind: [random, all]}}
  - {name: large, matrix: {axis: [0, 1], mask_kind: [random, all]}}
  - {name: empty, matrix: {axis: [0, -1]}}
  - {name: values, matrix: {axis: [0, 1]}}
  - {name: gradients, matrix: {shapes: [[9], [4, 5]], axis: [0, 1], mask_kind: [random, all, none]}}
  - {name: layouts, matrix: {axis: [0, 2], variant: each}}
  - {name: dtype_layouts, matrix: {shapes: [4, 3, 2, 4]}}
  - {name: derivative_layouts, matrix: {shapes: [4, 3, 2, 4]}}
  - {name: invalid, matrix: {shapes: [[7], [4, 5]], dtype: [float32, int64]}}

  # Cases that no suite has
  - name: short_masks
    matrix:
      shapes: [{x: [5, 6], mask: [3]}, {x: [5, 6], mask: [1]}, {x: [5, 6], mask: [0]}]
      dtype: [float32, int64]
      axis: [0, 1]
      mask_kind: [random, all]
      grad: [false, true]
  - name: sampled_short_masks
    sample: 200
    matrix:
      shapes: {x: [9..20, 9..70], mask: [1..9]}
      dtype: [floats, all]
      axis: [0, 1, -1]
      layout: [contiguous, any]
      variant: each
      grad: [false, each]
  - {name: sampled_empty, matrix: {mask_kind: random}}
