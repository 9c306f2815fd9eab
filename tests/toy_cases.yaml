op: index_put
cases:
  - name: mixed
    matrix:
      shapes: [[9], [4, 5]]
      dtype: [float32, float64, int64]
      accumulate: each
      index_kind: [unique, duplicate, negative]
      value_kind: [distinct, wide]
      variant: [functional, inplace]

  - name: invalid
    matrix:
      invalid: [index_past_end, values_too_long]

  - name: three
    matrix:
      index_kind: [unique, negative, boundary]
