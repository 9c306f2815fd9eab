description: Conditions that the other suites try only apart, for the ops that are tested most deeply.
cases:
  - name: large_dtypes
    matrix: {shapes: [33001], dtype: [bool, bfloat16, float64, int64], value_kind: [distinct, wide]}
    exclude: [{dtype: [bfloat16, float64, int64], value_kind: distinct}]

  - name: large_calls
    description: The parallel path of the other variants and derivatives.
    matrix: {shapes: [181, 191], layout: offset, variant: [functional, out], grad: [false, forward, second]}

  - name: high_rank_layouts
    matrix:
      shapes: [2, 3, 2, 2, 3]
      dtype: [float16, int64]
      layout: [contiguous, permuted, strided, expanded]
      variant: each

  - name: edge_values_in_views
    matrix:
      shapes: [4, 5]
      dtype: [float16, float64, complex64]
      value_kind: [special, wide]
      layout: [transposed, strided]
