op: segment_reduce
use: [general, collisions, writes]
without: [spellings, collisions_in_derivatives, collisions_in_each_variant, one_slot, shared_memory,
          updates_of_another_shape]
matrix: {index_kind: sorted}
cases:
  - {name: dtypes, matrix: {shapes: [[13], [9, 4]], index_kind: [sorted, duplicate, permutation, same]}}
  - name: ranks
    matrix:
      shapes: [[1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      reduce: each
      index_kind: [sorted, duplicate]
  - name: sizes
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099], [3, 67], [9, 17],
               [9, 1031]]
      reduce: [add, max]
  - {name: whole_blocks, matrix: {reduce: [mul, min]}}
  - {name: large, matrix: {reduce: [add, max, mean], index_kind: [sorted, duplicate]}}
  - {name: empty, matrix: {segments: [0, 3], reduce: each}}
  - name: values
    matrix: {shapes: [12, 5], index_kind: [sorted, duplicate], value_kind: [special, wide, ties, random]}
  - name: gradients
    matrix: {shapes: [9, 4], index_kind: [sorted, duplicate, permutation], value_kind: [distinct, ties]}
  - {name: wide_derivatives, matrix: {shapes: [9, 7], reduce: [mul, min]}}
  - {name: layouts, matrix: {shapes: [[19], [9, 3, 5]], reduce: [add, max]}}
  - {name: dtype_layouts, matrix: {shapes: [9, 2, 4, 3], reduce: [mul, min], index_dtype: int32}}
  - {name: derivative_layouts, matrix: {shapes: [9, 2, 4, 3], reduce: [mul, min]}}
  - {name: traced_views, matrix: {shapes: [9, 4]}}
  - {name: invalid, matrix: {shapes: [[13], [9, 4]], reduce: each}}
  - name: heavy_collisions
    matrix: {shapes: [[200], [2500], [700, 3]], segments: 2, index_kind: [sorted, same]}
  - {name: contention, matrix: {shapes: [[400000], [60000, 4]], segments: 8, index_kind: [sorted, duplicate]}}
  - {name: values_in_long_rows, matrix: {shapes: [9, 67], index_kind: sorted, variant: functional}}

  # Cases that no suite has
  - name: segment_counts
    matrix:
      shapes: [12, 2]
      dtype: [float32, int64]
      segments: [1, 2, 5, 20]
      reduce: each
      index_dtype: [int32, int64]
      index_kind: [sorted, duplicate, permutation, boundary]
      grad: [false, true]

  - {name: sampled, matrix: {index_kind: [sorted, any], segments: [0, 0, 0, 7, 130]}}
