description: Many indices that name the same slot.
cases:
  - name: heavy_collisions
    matrix:
      shapes: [{x: [3], indices: [200]}, {x: [4, 3], indices: [700]}]
      dtype: [floats, int8, int64]
      reduce: each
      index_kind: [same, duplicate]
      grad: [false, true]

  - name: collisions_in_derivatives
    matrix:
      shapes: {x: [4], indices: [300]}
      dtype: [bfloat16, float32]
      index_dtype: int32
      index_kind: duplicate
      grad: each

  - name: collisions_in_each_variant
    matrix:
      shapes: {x: [4], indices: [300]}
      dtype: [int16, float16]
      index_kind: duplicate
      layout: strided
      variant: [inplace, out]

  - name: one_slot
    description: More collisions than 16 bits count.
    matrix: {shapes: {x: [2], indices: [70001]}, index_kind: same}

  - name: contention
    description: Enough colliding updates for threads to meet, several times over.
    matrix:
      shapes: [{x: [8], indices: [400000]}, {x: [8, 4], indices: [60000]}]
      index_kind: duplicate
      repeat: 5
