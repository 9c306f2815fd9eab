description: For ops that scatter updates to any elements of x, with or without a reduction.
use: [indices, small_shapes, writes, overwrites, crossings]
without: [scalar_index]
matrix: {reduce: [none, add]}
cases:
  - {name: ranks, matrix: {reduce: [none, add, min], index_kind: [unique, duplicate, negative]}}
  - name: sizes
    description: Counts of indices, and lengths of slices, on both sides of vector widths and block sizes.
    matrix: {reduce: [none, add, max]}
  - {name: whole_blocks, matrix: {reduce: [none, add, mul, min], index_kind: [permutation, duplicate]}}
  - name: large
    description: Past threading thresholds, with indices and offsets that 16 bits do not hold.
  - {name: wide_derivatives, matrix: {reduce: each}}
  - name: dtype_layouts
    matrix:
      dtype: [bool, uint8, bfloat16, float64, complex128]
      reduce: [none, add, mul, min]
      layout: [transposed, permuted, strided, offset]
      variant: [functional, inplace]
  - name: derivative_layouts
    matrix: {layout: [transposed, strided, offset, {cotangent: transposed}, {cotangent: expanded}]}
  - name: large_layouts
    matrix: {reduce: [none, add, min], variant: [functional, inplace], grad: [false, true]}
  - {name: invalid, matrix: {reduce: [none, add, max], variant: [functional, inplace]}}
  - {name: collisions_in_each_variant, matrix: {dtype: [bool, int16, float16, complex64]}}
  - {name: one_slot, matrix: {reduce: [add, mean]}}
  - {name: contention, matrix: {dtype: [float32, int64], reduce: add}}
  - name: index_kinds
    matrix: {shapes: [[13], [5, 6], [4, 3, 2]], reduce: [none, add, mul, max], variant: [functional, inplace]}
  - {name: both_spellings, matrix: {index_dtype: [int32, int64]}}
  - name: negative_layouts
    matrix:
      reduce: [none, add, mul, min]
      layout: [transposed, strided, expanded]
      variant: [functional, inplace]
  - {name: negative_derivatives, matrix: {reduce: each}}
  - {name: invalid_in_each_kernel, matrix: {dtype: [bool, bfloat16, int8, complex64], reduce: each}}
  - {name: degenerate_dtypes, matrix: {variant: each}}
  - {name: values_in_long_rows, matrix: {dtype: [bfloat16, float32, float64, int64], variant: each}}
  - {name: large_dtypes, matrix: {reduce: [none, add, min], index_dtype: int32, index_kind: duplicate}}
  - {name: large_calls, matrix: {reduce: [none, mul], index_kind: negative_duplicate}}
  - {name: high_rank_layouts, matrix: {reduce: each, index_kind: [duplicate, negative]}}
  - {name: edge_values_in_views, matrix: {reduce: each, index_kind: duplicate}}
