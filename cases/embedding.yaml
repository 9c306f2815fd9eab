op: embedding
use: [reads]
without: [ranks, squares, scalar_index, degenerate_derivatives, degenerate_dtypes]
cases:
  - {name: dtypes, matrix: {shapes: [[11, 1], [4, 5], [9, 16]], variant: functional}}
  - name: sizes
    matrix: {shapes: [[24, 3], [97, 3], [386, 2], [1540, 2], [3, 8], [3, 17], [3, 64], [3, 67], [3, 1031]]}
  - name: whole_blocks
    matrix:
      shapes:
        - {x: [128, 2], indices: [128]}
        - {x: [256, 2], indices: [256]}
        - {x: [1024, 2], indices: [1024]}
        - {x: [4096, 2], indices: [4096]}
  - {name: large, matrix: {shapes: [[70001, 2], [317, 401]]}}
  - {name: empty, matrix: {shapes: [[0, 3], [3, 0]], variant: functional}}
  - {name: gradients, matrix: {shapes: [[5, 4], {x: [5, 4], indices: [2, 3]}]}}
  - {name: layouts, matrix: {shapes: [[4, 5], {x: [7, 3], indices: [3, 4]}], variant: functional}}
  - {name: dtype_layouts, matrix: {shapes: &uneven {x: [5, 4], indices: [3, 3, 2]}}}
  - {name: derivative_layouts, matrix: {shapes: *uneven}}
  - {name: invalid, matrix: {shapes: [[4, 5], [90, 33]], variant: functional}}
  - {name: heavy_collisions, matrix: {shapes: [{x: [3, 2], indices: [200]}, {x: [4, 3], indices: [3500]}]}}
  - {name: collisions_in_derivatives, matrix: {shapes: {x: [4, 2], indices: [300]}}}
  - {name: one_slot, matrix: {shapes: {x: [2, 2], indices: [70001]}}}
  - {name: contention, matrix: {shapes: {x: [8, 4], indices: [60000]}}}
  - {name: index_kinds, matrix: {shapes: [[11, 1], [4, 5], [9, 16]]}}
  - {name: both_spellings, matrix: {shapes: [{x: [5, 2], indices: [2]}, {x: [5, 2], indices: [37]}]}}
  - {name: negative_layouts, matrix: {shapes: *uneven}}
  - {name: negative_derivatives, matrix: {shapes: *uneven}}
  - {name: invalid_in_each_kernel, matrix: {shapes: {x: [9, 2], indices: [37]}}}
  - {name: invalid_among_many, matrix: {shapes: {x: [50, 2], indices: [33001]}}}

  - name: sampled
    matrix:
      shapes: [[n, m], {x: [n, m], indices: [i...]}]
      padding_idx: [none, none, none, 0, -1]
      scale_grad_by_freq: [false, false, false, true]
  - {name: sampled_large, matrix: {shapes: [[long, m], [n, long], {x: [n, m], indices: [long]}]}}
  - {name: sampled_invalid, matrix: {shapes: [3..70, 1..9]}}

  - name: options
    matrix:
      shapes: [[4, 5], {x: [7, 33], indices: [3, 67]}]
      dtype: floats
      padding_idx: [none, 0, 2, -1]
      scale_grad_by_freq: each
      index_kind: [unique, duplicate]
      grad: [false, true]
    exclude: {padding_idx: none, scale_grad_by_freq: false}
  - {name: any_layout, matrix: {shapes: {x: [7, 5], indices: [3, 4, 2]}}}
