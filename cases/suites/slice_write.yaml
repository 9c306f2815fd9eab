description: For ops that write to the slices of x that a vector of indices names along one axis.
use: [indices, small_shapes, writes]
cases:
  - {name: ranks, matrix: {index_kind: [unique, duplicate]}}
  - {name: gradients, matrix: {value_kind: [distinct, ties], variant: [functional, inplace]}}
  - {name: dtype_layouts, matrix: {variant: [functional, inplace]}}
  - {name: large_layouts, matrix: {variant: inplace}}
  - {name: index_kinds, matrix: {variant: [functional, inplace]}}
  - {name: negative_layouts, matrix: {variant: [functional, inplace]}}
  - {name: degenerate_dtypes, matrix: {dtype: [bool, float16]}}
