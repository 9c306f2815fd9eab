op: index_reduce
use: [slice_write]
without: [contention, squares, scalar_index]
matrix: {reduce: [mul, max]}
cases:
  - {name: dtypes, matrix: {shapes: [4, 5], index_kind: [unique, duplicate]}}
  - {name: whole_blocks, matrix: {reduce: [min, mean]}}
  - {name: gradients, matrix: {shapes: [5, 4]}}
  - {name: wide_derivatives, matrix: {axis: 0, reduce: [min, mean]}}
  - {name: dtype_layouts, matrix: {axis: 0, reduce: [min, mean]}}
  - {name: derivative_layouts, matrix: {axis: 0, reduce: [min, mean]}}
  - {name: large_layouts, matrix: {reduce: mul}}
  - {name: invalid, matrix: {shapes: [[7], [4, 5]]}}
  - name: heavy_collisions
    matrix:
      shapes: [{x: [3], indices: [200]}, {x: [4, 3], indices: [700]}, {x: [2], indices: [2500]}]
      include_self: each
  - {name: collisions_in_derivatives, matrix: {dtype: float16}}
  - {name: one_slot, matrix: {reduce: mean}}
  - {name: index_kinds, matrix: {shapes: [4, 5]}}
  - {name: negative_layouts, matrix: {axis: 0, reduce: [min, mean]}}
  - {name: negative_derivatives, matrix: {axis: 0, reduce: [min, mean]}}
  - {name: invalid_in_each_kernel, matrix: {reduce: [min, mean]}}
  - {name: invalid_among_many, matrix: {reduce: mul}}
  - {name: degenerate_derivatives, matrix: {shapes: &degenerate [[], [0], {x: [4, 5], indices: [0]}]}}
  - {name: degenerate_dtypes, matrix: {shapes: *degenerate}}
  - {name: shared_memory, matrix: {reduce: mul}}
  - {name: updates_of_another_shape, matrix: {reduce: mul}}

  # Cases that no suite has
  - name: reductions_on_each_axis
    matrix:
      shapes: [3, 4, 5]
      axis: [1, 2, -2]
      reduce: each
      include_self: each
      index_kind: duplicate
      value_kind: ties
      grad: [false, true]

  - {name: sampled, sample: 3600, matrix: {shapes: [[...], {x: [a..., m, b...], indices: [n]}]}}
