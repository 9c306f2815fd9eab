description: For ops that write the elements of another tensor into x.
cases:
  - name: values_in_long_rows
    description: Edge values in the vector loop as well as in its tail.
    matrix:
      shapes: [3, 67]
      dtype: [float16, float32, int64]
      reduce: each
      include_self: each
      index_kind: duplicate
      value_kind: [special, wide]
      variant: inplace

  - name: shared_memory
    matrix:
      shapes: [[37], [6, 5]]
      dtype: [float32, int64]
      index_kind: permutation
      sharing: [same, shifted]
      variant: each

  - name: updates_of_another_shape
    description: They are as many as are needed.
    matrix: {shapes: {x: [5, 4], indices: [3], updates: [4, 3]}}
    expect: {invalid: true}
