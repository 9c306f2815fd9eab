op: repeat_interleave
use: [general]
without: [wide_derivatives]
cases:
  - name: dtypes
    matrix: {axis: [0, 1, -1], index_dtype: [int32, int64], index_kind: [unique, duplicate, same, empty]}
  - name: ranks
    matrix:
      shapes: [[1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      index_kind: [boundary, duplicate]
  - {name: sizes, matrix: {index_kind: [unique, duplicate]}}
  - {name: large, matrix: {axis: [0, 1]}}
  - {name: empty, matrix: {axis: [0, -1]}}
  - {name: values, matrix: {axis: [0, 1]}}
  - {name: gradients, matrix: {axis: [0, 1], index_kind: [unique, duplicate, same, empty]}}
  - {name: layouts, matrix: {axis: [0, 2]}}
  - {name: dtype_layouts, matrix: {shapes: [5, 2, 4, 5]}}
  - {name: derivative_layouts, matrix: {shapes: [5, 2, 4, 5]}}
  - {name: invalid, matrix: {shapes: [[7], [4, 5]], dtype: [float32, int64]}}

  # Cases that no suite has
  - name: one_count
    matrix:
      shapes: [{x: [4, 5], repeats: []}, {x: [4, 5], repeats: [1]}]
      dtype: [float32, int64]
      axis: [0, 1]
      index_kind: [boundary, empty]
      grad: [false, true]
  - {name: sampled, matrix: {shapes: [[...], [...], {x: [...], repeats: []}, {x: [...], repeats: [1]}]}}
