op: scatter_nd
use: [scatters, coordinates]
without: [squares]
matrix: {reduce: each}
cases:
  - name: dtypes
    matrix:
      shapes: [[11], [3, 4, 5]]
      index_kind: [unique, duplicate, negative]
      variant: [functional, inplace]
  - name: ranks
    description: Each depth of coordinates, under batches of rank 0 to 3.
    matrix:
      shapes:
        - [1]
        - [1, 1]
        - {x: [6], indices: [1]}
        - {x: [4, 5], indices: [2]}
        - {x: [4, 5], indices: [1]}
        - {x: [4, 5], indices: [3, 1]}
        - {x: [3, 4, 5], indices: [2, 3, 3]}
        - {x: [5, 4, 2], indices: [2, 1, 3, 2]}
        - {x: [4, 2, 3, 2], indices: [3, 1]}
        - {x: [3, 3, 2, 2, 2], indices: [4, 4]}
        - {x: [2, 3, 2, 2, 3, 2], indices: [5, 6]}
        - [2, 3, 1, 2, 3, 2]
      variant: [functional, inplace]
  - name: sizes
    matrix:
      shapes:
        - {x: [40], indices: [1, 1]}
        - {x: [40], indices: [15, 1]}
        - {x: [40], indices: [17, 1]}
        - {x: [20, 15], indices: [65, 2]}
        - {x: [20, 15], indices: [257, 2]}
        - {x: [5000], indices: [1025, 1]}
        - {x: [5000], indices: [4099, 1]}
        - {x: [5, 8], indices: [3, 1]}
        - {x: [5, 17], indices: [3, 1]}
        - {x: [5, 64], indices: [3, 1]}
        - {x: [5, 67], indices: [3, 1]}
        - {x: [5, 1031], indices: [3, 1]}
  - name: whole_blocks
    matrix:
      shapes:
        - {x: [32], indices: [32, 1]}
        - {x: [128], indices: [128, 1]}
        - {x: [256], indices: [256, 1]}
        - {x: [512], indices: [512, 1]}
        - {x: [1024], indices: [1024, 1]}
        - {x: [2048], indices: [2048, 1]}
        - {x: [4096], indices: [4096, 1]}
  - name: large
    matrix:
      shapes: [[70001], {x: [517, 601], indices: [40003, 2]}, {x: [1201, 131], indices: [803, 1]}]
      reduce: [none, add, max]
      index_kind: [boundary, duplicate, negative]
  - name: empty
    matrix:
      shapes:
        - [0]
        - [0, 3]
        - [3, 4, 0]
        - {x: [4, 0], indices: [2, 1]}
        - {x: [4, 5], indices: [0, 2]}
        - {x: [4, 5], indices: [0, 1]}
        - {x: [4, 5], indices: [2, 0, 2]}
      reduce: [none, add, max]
      variant: [functional, inplace]
  - {name: values, matrix: {shapes: {x: [5, 19], indices: [4, 1]}}}
  - name: gradients
    matrix:
      shapes: [[9], [3, 4, 2]]
      index_kind: [unique, duplicate, negative_duplicate]
      value_kind: [distinct, ties]
  - {name: wide_derivatives, matrix: {shapes: {x: [3, 7], indices: [5, 1]}}}
  - name: layouts
    matrix:
      shapes: [{x: [5, 6], indices: [3, 4, 2]}, {x: [5, 3, 4], indices: [3, 1]}]
      dtype: [float32, int16]
      variant: [functional, inplace]
  - {name: dtype_layouts, matrix: {shapes: &uneven {x: [3, 4, 2, 3], indices: [3, 3, 2]}}}
  - {name: derivative_layouts, matrix: {shapes: *uneven, reduce: [none, add, mul, min]}}
  - {name: large_layouts, matrix: {shapes: {x: [181, 191], indices: [183, 1]}, dtype: float32}}
  - {name: traced_views, matrix: {shapes: {x: [5, 6], indices: [3, 1]}}}
  - {name: invalid, matrix: {shapes: [[7], [4, 5], {x: [9, 8, 3], indices: [67, 2]}]}}
  - name: heavy_collisions
    matrix:
      shapes: [{x: [3], indices: [200, 1]}, {x: [4, 3], indices: [700, 1]}, {x: [2, 3], indices: [2500, 2]}]
  - {name: collisions_in_derivatives, matrix: {shapes: {x: [4], indices: [300, 1]}}}
  - {name: collisions_in_each_variant, matrix: {shapes: {x: [4], indices: [300, 1]}}}
  - {name: one_slot, matrix: {shapes: {x: [2], indices: [70001, 1]}}}
  - name: contention
    exhaustive_on: "onnxruntime:graph"
    matrix: {shapes: [{x: [8], indices: [400000, 1]}, {x: [8, 4], indices: [100000, 1]}]}
  - {name: index_kinds, matrix: {dtype: float32, variant: each}}
  - {name: both_spellings, matrix: {shapes: [{x: [5], indices: [2, 1]}, {x: [5], indices: [37, 1]}]}}
  - {name: negative_layouts, matrix: {shapes: *uneven}}
  - {name: negative_derivatives, matrix: {shapes: *uneven}}
  - {name: invalid_in_each_kernel, matrix: {shapes: {x: [9], indices: [37, 1]}}}
  - {name: invalid_among_many, matrix: {shapes: {x: [50], indices: [33001, 1]}}}
  - name: degenerate_derivatives
    matrix:
      shapes: &degenerate [{x: [1], indices: [1]}, {x: [4, 5], indices: [0, 2]}, {x: [4, 0], indices: [2, 1]}]
  - {name: degenerate_dtypes, matrix: {shapes: *degenerate}}
  - {name: values_in_long_rows, matrix: {shapes: {x: [3, 67], indices: [5, 1]}}}
  - name: shared_memory
    matrix: {shapes: [[37], {x: [6, 5], indices: [6, 1]}], variant: [functional, inplace]}
  - {name: updates_of_another_shape, matrix: {shapes: {x: [5, 4], indices: [3, 1], updates: [4, 3]}}}
  - name: infinite_cotangent
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: {dtype: int64, data: [[2], [0]]}
      updates: {dtype: float32, data: [6, 7]}
    matrix: {reduce: none}
  - {name: large_dtypes, matrix: {shapes: {x: [9001], indices: [33001, 1]}}}
  - {name: large_calls, matrix: {shapes: {x: [181, 191], indices: [183, 1]}}}
  - {name: high_rank_layouts, matrix: {shapes: {x: [3, 2, 3, 2, 2], indices: [2, 3, 3]}}}
  - {name: edge_values_in_views, matrix: {shapes: [4, 5, 2]}}
  - name: first_coordinate_past_end
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: {dtype: int64, data: [[0, 1], [2, 0], [1, 3]]}
      updates: {dtype: float32, data: [9, 10, 11]}
  - name: first_coordinate_before_start
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: {dtype: int64, data: [[0, 1], [-3, 0], [1, 3]]}
      updates: {dtype: float32, data: [9, 10, 11]}

  # Cases that no suite has
  - name: sixty_four_bits
    description: Values that a backend loses if it computes in 32 bits, touched or not.
    exhaustive_on: openvino
    matrix: {dtype: [int64, float64], value_kind: wide}

  - name: reduction_layouts
    matrix:
      shapes: {x: [5, 4, 3], indices: [4, 2]}
      reduce: [mul, max, min, mean]
      index_kind: duplicate
      layout: each
      variant: each

  - name: in_place_derivatives
    matrix: {shapes: [3, 4, 2], reduce: each, index_kind: [unique, duplicate], variant: inplace, grad: each}

  - {name: sampled, sample: 3600, matrix: {shapes: [[...], {x: [n, m, k, a...], indices: [i..., 1..3]}]}}
