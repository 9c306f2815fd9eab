op: scatter_elements
use: [scatters]
without: [updates_of_another_shape]
cases:
  - {name: dtypes, matrix: {shapes: [4, 5], axis: [0, 1], index_kind: [unique, duplicate]}}
  - {name: ranks, matrix: {index_kind: [unique, duplicate, smaller]}}
  - name: sizes
    description: Both sides of vector widths and block sizes, along the axis and across it.
  - name: whole_blocks
    matrix:
      shapes:
        - {x: [32], indices: [32]}
        - {x: [128], indices: [128]}
        - {x: [256], indices: [256]}
        - {x: [512], indices: [512]}
        - {x: [1024], indices: [1024]}
        - {x: [2048], indices: [2048]}
        - {x: [4096], indices: [4096]}
  - {name: large, matrix: {reduce: [none, add, max, mean]}}
  - name: empty
    matrix:
      shapes: [[0], [0, 3], [3, 0], [2, 0, 4], {x: [4, 5], indices: [0, 5]}, {x: [4, 5], indices: [3, 0]}]
      reduce: [none, add, mul, mean]
  - {name: gradients, matrix: {shapes: [5, 4], value_kind: [distinct, ties], variant: [functional, inplace]}}
  - {name: layouts, matrix: {reduce: [none, add, max]}}
  - {name: dtype_layouts, matrix: {axis: 0}}
  - {name: derivative_layouts, matrix: {axis: 0, reduce: each}}
  - {name: large_layouts, matrix: {dtype: float32}}
  - {name: traced_views, matrix: {variant: [functional, inplace]}}
  - {name: spellings, matrix: {axis: [0, -1], reduce: [none, add, mul, max]}}
  - {name: invalid, matrix: {shapes: [[4, 5], [3, 9, 33]]}}
  - name: heavy_collisions
    matrix: {shapes: [{x: [3], indices: [200]}, {x: [4, 3], indices: [700, 3]}, {x: [2], indices: [2500]}]}
  - {name: contention, matrix: {shapes: [{x: [8], indices: [400000]}, {x: [8, 4], indices: [60000, 4]}]}}
  - {name: index_kinds, matrix: {shapes: [[13], [4, 3, 5]], dtype: float32, axis: [0, 1, -1]}}
  - {name: negative_layouts, matrix: {axis: 0}}
  - {name: negative_derivatives, matrix: {axis: 0}}
  - {name: invalid_in_each_kernel, matrix: {include_self: each}}
  - name: squares
    matrix:
      shapes: [[4, 4], [3, 3, 3]]
      axis: [0, 1, -1, -3]
      reduce: [none, add, mean]
      index_kind: [duplicate, smaller]
  - {name: degenerate_derivatives, matrix: {shapes: &degenerate [[], [1], [0], {x: [4, 5], indices: [0, 5]}]}}
  - {name: degenerate_dtypes, matrix: {shapes: *degenerate}}
  - {name: infinite_cotangent, matrix: {reduce: none}}
  - {name: large_dtypes, matrix: {shapes: {x: [9001], indices: [33001]}}}
  - {name: large_calls, matrix: {axis: -1, index_kind: duplicate}}
  - {name: high_rank_layouts, matrix: {axis: [1, -2], index_kind: duplicate}}

  # Cases that no suite has
  - name: unequal_shapes
    description: The index may be smaller than x off the axis, and the updates larger than the index.
    matrix:
      shapes:
        - {x: [5, 6], indices: [3, 2]}
        - {x: [5, 6], indices: [1, 4]}
        - {x: [5, 6], indices: [4, 1]}
        - {x: [4, 5], indices: [3, 4], updates: [4, 5]}
        - {x: [4, 5], indices: [4, 5], updates: [6, 7]}
        - {x: [4, 3, 5], indices: [2, 2, 3], updates: [3, 2, 4]}
        - {x: [6], indices: [3], updates: [9]}
      dtype: [float32, int64]
      axis: [0, -1]
      reduce: each
      index_kind: [unique, duplicate]
      variant: [functional, inplace]
      grad: [false, true]

  - name: updates_to_spare
    description: Updates beyond the index take no part, even where they equal the result.
    matrix:
      shapes: [{x: [3], indices: [1], updates: [12]}, {x: [9], indices: [1], updates: [40]}]
      dtype: float64
      reduce: each
      include_self: each
      value_kind: [distinct, ties]
      grad: [[x], [updates]]

  - name: expanded_rows
    description: One index a row, as graph networks scatter, which has kernels of its own.
    matrix:
      shapes: [{x: [1, 9, 17], indices: [1, 12, 17]}, {x: [33, 9], indices: [33, 12]}]
      dtype: [bfloat16, float32]
      axis: 1
      reduce: each
      include_self: each
      index_kind: duplicate
      layout: {indices: expanded}

  - name: invalid_vector
    matrix:
      shapes: [[7], {x: [7], indices: [40000]}]
      dtype: [float32, int64]
      reduce: each
      invalid: [index_past_end, index_before_start, updates_too_small]
      variant: [functional, out]

  - name: reductions_on_each_axis
    matrix:
      shapes: [[3, 4, 5], {x: [4, 5, 3], indices: [3, 3, 2], updates: [4, 4, 3]}]
      axis: [1, 2, -2, -3]
      reduce: [add, mul, max, min, mean]
      include_self: each
      index_kind: duplicate
      value_kind: ties
      grad: [false, true]

  - name: unequal_layouts
    description: Three shapes and three sets of strides.
    matrix:
      shapes: [{x: [5, 6], indices: [3, 4], updates: [4, 7]}, {x: [3, 6], indices: [5, 4], updates: [6, 5]}]
      dtype: [bfloat16, int32]
      reduce: each
      include_self: each
      index_kind: [duplicate, negative]
      layout: [transposed, strided]
      variant: [functional, out]

  - name: unequal_derivatives
    matrix:
      shapes: {x: [5, 6], indices: [3, 4]}
      axis: [0, -1]
      reduce: each
      include_self: each
      index_kind: duplicate
      grad: each

  - name: large_unequal_shapes
    matrix:
      shapes: {x: [200, 193], indices: [181, 191], updates: [183, 192]}
      axis: [0, 1]
      reduce: [none, add, min]
      include_self: each
      index_kind: duplicate

  - name: reduction_layouts
    matrix:
      shapes: [4, 5]
      reduce: [mul, min, mean]
      include_self: each
      index_kind: duplicate
      layout: each
      variant: [functional, inplace]

  - {name: sampled, sample: 4800, matrix: {number: [none, none, none, none, updates]}}
  - {name: sampled_invalid, matrix: {shapes: [[3..9, 3..70], [3..5, 3..9, 3..20]]}}
  - name: sampled_spare_updates
    sample: 400
    matrix:
      shapes: {x: [4..9, 4..70], indices: [1..4, 1..4], updates: [4..9, 4..70]}
      dtype: [floats, all]
      axis: [0, -1]
      reduce: each
      include_self: each
      index_kind: [unique, duplicate, negative]
      layout: [contiguous, any]
      variant: each
      grad: [false, each]
