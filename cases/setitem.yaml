op: setitem
use: [subscripts, writes, overwrites]
without: [one_slot]
cases:
  - {name: ranks, matrix: {variant: each}}
  - {name: sizes, matrix: {index_kind: unique, variant: each, grad: false}}
  - {name: large, matrix: {index_kind: unique, variant: each}}
  - {name: values, matrix: {index_kind: unique, variant: each}}
  - {name: gradients, matrix: {variant: each}}
  - {name: layouts, matrix: {index_kind: unique}}
  - {name: dtype_layouts, matrix: {variant: [functional, inplace]}}
  - {name: large_layouts, matrix: {variant: inplace}}
  - {name: traced_views, matrix: {variant: each}}
  - {name: heavy_collisions, matrix: {variant: each}}
  - {name: negative_layouts, matrix: {variant: [functional, inplace]}}
  - {name: first_coordinate_past_end, matrix: {variant: each}}
  - {name: first_coordinate_before_start, matrix: {variant: each}}
  - {name: integers_and_slices, matrix: {variant: each}}
  - {name: integer_tensors, matrix: {variant: each}}
  - {name: broadcast_tensors, matrix: {variant: each}}
  - {name: scalar_tensors, matrix: {variant: each}}
  - {name: masks, matrix: {variant: each}}
  - name: shared_memory
    matrix: {key: [":", "::-1", i], index_kind: [unique, permutation]}
    exclude: [{key: i, index_kind: unique}]
  - {name: updates_of_another_shape, matrix: {shapes: {x: [5, 4], indices: [[3]], values: [4, 3]}}}
  - name: infinite_cotangent
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: [{dtype: int64, data: [2, 0]}]
      values: {dtype: float32, data: [6, 7]}

  # Cases that no suite has
  - name: broadcast_values
    matrix:
      shapes: [{x: [4, 5, 6], values: []}, {x: [4, 5, 6], values: [6]}, {x: [4, 5, 6], values: [1, 1, 1, 6]}]
      dtype: [float32, int64]
      key: ["1", "::2, 1:", i, ":, i", "i, i", m, mm]
      index_kind: [unique, duplicate]
      variant: each
      grad: [false, true]

  - {name: sampled, matrix: {number: [none, none, values]}}
  - name: sampled_broadcast
    sample: 400
    matrix:
      shapes: {x: [n, m, k], values: ["m?", "k?"]}
      dtype: [floats, all]
      key: ["i", "m", "1:", "-1", "::2, ..."]
      index_kind: [unique, duplicate, negative]
      layout: [contiguous, any]
      variant: each
      grad: [false, each]
