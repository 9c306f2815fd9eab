op: gather_nd
use: [reads, coordinates]
without: [contention, squares, scalar_index, degenerate_derivatives, degenerate_dtypes, index_ranks]
cases:
  - name: ranks
    matrix:
      shapes:
        - [1]
        - [1, 1]
        - [3, 1]
        - [2, 4, 3, 2]
        - [2, 3, 3, 2, 2]
        - [2, 2, 3, 2, 2, 3]
        - {x: [4, 5], indices: [2]}
        - {x: [4, 5], indices: [1]}
        - {x: [3, 4, 5], indices: [2, 3, 3]}
        - {x: [2, 3, 2, 2, 3, 2], indices: [5, 6]}
  - name: sizes
    matrix:
      shapes: [[15], [26], [97], [386], [1540], [6151], [3, 3, 8], [3, 3, 17], [3, 3, 67], [2, 2, 1031]]
  - name: whole_blocks
    matrix:
      shapes:
        - {x: [128], indices: [128, 1]}
        - {x: [256], indices: [256, 1]}
        - {x: [1024], indices: [1024, 1]}
        - {x: [4096], indices: [4096, 1]}
  - {name: empty, matrix: {shapes: [[0], [0, 3], [3, 0], [2, 0, 4], {x: [4, 5], indices: [0, 2]}]}}
  - {name: wide_derivatives, matrix: {shapes: {x: [3, 7], indices: [5, 1]}}}
  - {name: dtype_layouts, matrix: {shapes: &uneven {x: [3, 4, 2, 3], indices: [3, 3, 2]}}}
  - {name: derivative_layouts, matrix: {shapes: *uneven}}
  - {name: large_layouts, matrix: {shapes: {x: [181, 191], indices: [183, 1]}}}
  - {name: heavy_collisions, matrix: {shapes: [{x: [3], indices: [200, 1]}, {x: [4, 3], indices: [700, 1]}]}}
  - {name: collisions_in_derivatives, matrix: {shapes: {x: [4], indices: [300, 1]}}}
  - {name: one_slot, matrix: {shapes: {x: [2], indices: [70001, 1]}}}
  - {name: both_spellings, matrix: {shapes: [{x: [5], indices: [2, 1]}, {x: [5], indices: [37, 1]}]}}
  - {name: negative_layouts, matrix: {shapes: *uneven}}
  - {name: negative_derivatives, matrix: {shapes: *uneven}}
  - {name: invalid_in_each_kernel, matrix: {shapes: {x: [9], indices: [37, 1]}}}
  - {name: invalid_among_many, matrix: {shapes: {x: [50], indices: [33001, 1]}}}
  - name: first_coordinate_past_end
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: {dtype: int64, data: [[0, 1], [2, 0], [1, 3]]}
  - name: first_coordinate_before_start
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: {dtype: int64, data: [[0, 1], [-3, 0], [1, 3]]}

  # Cases that no suite has
  - name: batches
    matrix:
      shapes:
        - [3, 4]
        - [2, 3, 4]
        - [2, 3, 4, 2, 3]
        - {x: [2, 3, 4, 5], indices: [2, 3, 1]}
        - {x: [2, 3, 4, 5], indices: [2, 3, 2, 2, 1]}
      dtype: [float32, int64]
      batch_dims: [1, 2]
      index_dtype: [int32, int64]
      index_kind: [unique, duplicate, negative, boundary, out_of_range]
      grad: [false, true]

  - {name: sampled, matrix: {shapes: [[...], {x: [n, m, k, a...], indices: [i..., 1..3]}]}}
  - name: sampled_batches
    sample: 400
    matrix:
      shapes: {x: [b, n, m, a...], indices: [b, i..., 1..2]}
      dtype: all
      batch_dims: 1
      index_kind: [unique, duplicate, negative]
      layout: any
      grad: [false, each]
