description: For ops that read the elements or slices of x that indices name.
use: [indices, small_shapes]
without: [collisions_in_each_variant]
cases:
  - {name: ranks, matrix: {index_kind: [unique, duplicate]}}
  - {name: gradients, matrix: {value_kind: [distinct, ties]}}
  - {name: one_slot, matrix: {grad: true}}
  - {name: contention, matrix: {grad: true}}
  - {name: both_spellings, matrix: {dtype: [float16, float32]}}
  - {name: degenerate_dtypes, matrix: {dtype: [bool, float16]}}

  # Further cases
  - name: index_ranks
    matrix:
      shapes:
        - {x: [7, 4], indices: []}
        - {x: [7, 4], indices: [1]}
        - {x: [7, 4], indices: [2, 3]}
        - {x: [7, 4], indices: [2, 1, 3, 2]}
        - {x: [7, 4], indices: [2, 0]}
      dtype: [float32, int64]
      index_dtype: [int32, int64]
      index_kind: [unique, duplicate, negative, boundary]
      grad: [false, true]
