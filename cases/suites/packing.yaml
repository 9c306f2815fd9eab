description: For ops that pack the masked elements into a row, or unpack them from one.
use: [masks, crossings]
cases:
  - name: ranks
    matrix:
      shapes: [[], [1], [1, 1], [3, 1], [2, 1, 3, 2], [2, 3, 1, 2, 2], [2, 2, 3, 1, 2, 2]]
      variant: each
  - name: sizes
    matrix:
      shapes: [[2], [8], [15], [16], [17], [31], [33], [64], [65], [129], [255], [257], [1025], [4099],
               [3, 67]]
      mask_kind: [random, all, last, runs, dense]
  - {name: whole_blocks, matrix: {shapes: [[32], [128], [256], [512], [1024], [2048], [4096]]}}
  - name: large
    description: Past threading thresholds, and more selected elements than 16 bits count.
    matrix: {shapes: [[32771], [70001], [517, 601]], mask_kind: [random, all, sparse, columns]}
  - {name: gradients, matrix: {mask_kind: [random, all, none, single, rows, larger]}}
  - {name: layouts, matrix: {mask_kind: [random, all, rows]}}
  - name: dtype_layouts
    matrix:
      dtype: [bool, uint8, bfloat16, float64, complex128]
      layout: [transposed, permuted, strided, offset]
  - name: derivative_layouts
    matrix: {layout: [transposed, strided, offset, {cotangent: transposed}, {cotangent: expanded}]}
  - {name: spellings, matrix: {mask_kind: [random, rows]}}
  - {name: invalid, matrix: {shapes: [[7], [4, 5], [3, 4, 67]]}}
  - {name: degenerate_derivatives, matrix: {mask_kind: [all, none]}}
  - {name: degenerate_dtypes, matrix: {mask_kind: [all, none], variant: each}}
  - {name: byte_masks, matrix: {mask_kind: [random, all, none, rows]}}
  - {name: high_rank_layouts, matrix: {mask_kind: [random, middle]}}

  # Further cases
  - name: broadcast_layouts
    matrix:
      shapes: [{x: [4, 1, 3], mask: [5, 3]}, {x: [4, 5], mask: [3, 4, 5]}]
      layout: each
      grad: [false, true]
