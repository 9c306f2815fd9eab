op: one_hot
use: [general]
without:
  [lone_values, dtypes, whole_blocks, values, gradients, wide_derivatives, dtype_layouts, derivative_layouts,
   large_layouts]
cases:
  - name: ranks
    matrix:
      dtype: int64
      classes: [1, 4]
      index_dtype: [int32, int64]
      index_kind: [unique, duplicate, negative, boundary]
      grad: false
  - name: sizes
    matrix: {dtype: int64, classes: [3, 16, 67], index_kind: [boundary, duplicate], grad: false}
  - name: large
    matrix:
      shapes: [3]
      classes: [257, 70001]
      index_dtype: [int32, int64]
      index_kind: [boundary, negative]
      grad: false
  - {name: empty, matrix: {dtype: int64, index_dtype: [int32, int64], grad: false}}
  - {name: layouts, matrix: {classes: [5, 70], index_kind: [unique, duplicate], grad: false}}
  - {name: traced_views, matrix: {shapes: [4, 5], grad: false}}
  - {name: spellings, matrix: {dtype: int64, grad: false}}
  - {name: invalid, matrix: {classes: [1, 5]}}

  # Cases that no suite has
  - name: index_kinds
    matrix: {classes: [1, 2, 5, 17, 100], index_dtype: ints, index_kind: each}

  - name: many_indices
    matrix: {shapes: [70001], classes: 3, index_kind: duplicate}

  - name: sampled
    sample: 600
    matrix: {dtype: int64, classes: [1, 2, 5, 16, 33, 67, 130], value_kind: distinct}
  - {name: sampled_large, sample: 20, matrix: {dtype: int64, classes: [2, 3], value_kind: distinct}}
  - {name: sampled_empty, sample: 20, matrix: {dtype: int64}}
  - {name: sampled_invalid, matrix: {dtype: int64, classes: [1, 5, 67]}}
  - {name: any_layout, matrix: {dtype: int64}}
