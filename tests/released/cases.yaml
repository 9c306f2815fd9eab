version: 1
op: gather
cases:
  - name: valid
    matrix:
      shapes: [[3, 6], [8]]
      dtype: [float32, float64, int8, int16, int32]
      index_kind: [unique, duplicate, negative]
  - name: invalid
    matrix: {shapes: [2, 5, 11], invalid: index_past_end}
