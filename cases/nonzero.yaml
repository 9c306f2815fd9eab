op: nonzero
use: [general]
without:
  [sampled_invalid, values, gradients, wide_derivatives, dtype_layouts, derivative_layouts, large_layouts,
   invalid]
matrix: {value_kind: [distinct, ties]}
cases:
  - name: dtypes
    matrix:
      shapes: [[7], [4, 5], [3, 4, 5], [131]]
      value_kind: [distinct, special, wide, ties]
      variant: each
  - {name: ranks, matrix: {dtype: [bool, int64, float32], variant: each, grad: false}}
  - {name: sizes, matrix: {dtype: [bool, int8, float16, float32, float64], grad: false}}
  - name: whole_blocks
    matrix: {shapes: [[128], [256], [1024], [64, 64]], dtype: [bool, float32], grad: false}
  - {name: large, matrix: {shapes: [[70001], [317, 401], [41, 37, 43]], dtype: [bool, float32], grad: false}}
  - {name: empty, matrix: {value_kind: distinct, variant: each, grad: false}}
  - name: layouts
    matrix:
      shapes: [[19], [4, 5], [2, 3, 4]]
      dtype: [float32, int16]
      value_kind: ties
      variant: each
      grad: false
  - {name: traced_views, matrix: {value_kind: ties, grad: false}}
  - {name: spellings, matrix: {value_kind: ties, grad: false}}

  - {name: sampled, sample: 1200, matrix: {value_kind: [ties, ties, any]}}
  - {name: sampled_large, matrix: {value_kind: ties}}
