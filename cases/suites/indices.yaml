description: For ops that take a tensor of indices into x.
use: [general, collisions]
cases:
  - name: dtypes
    matrix: {include_self: each, index_kind: [unique, duplicate, negative, boundary], variant: each}
  - name: sizes
    matrix:
      shapes: [[15], [24], [26], [97], [386], [1540], [6151], [3, 8], [3, 17], [3, 64], [3, 67], [3, 1031]]
      index_kind: [boundary, duplicate]
  - name: whole_blocks
    matrix:
      shapes:
        - {x: [128], indices: [128]}
        - {x: [256], indices: [256]}
        - {x: [1024], indices: [1024]}
        - {x: [4096], indices: [4096]}
      index_kind: duplicate
  - {name: large, matrix: {axis: [0, 1], index_kind: [boundary, duplicate]}}
  - {name: empty, matrix: {axis: [0, -1], variant: each}}
  - name: values
    matrix: {include_self: each, index_kind: [unique, duplicate], value_kind: [special, wide, ties, random]}
  - {name: gradients, matrix: {include_self: each}}
  - {name: wide_derivatives, matrix: {index_kind: duplicate}}
  - {name: layouts, matrix: {axis: [0, 2], index_kind: [unique, duplicate], variant: each}}
  - {name: dtype_layouts, matrix: {index_dtype: int32, index_kind: duplicate}}
  - {name: derivative_layouts, matrix: {index_kind: duplicate}}
  - {name: large_layouts, matrix: {index_kind: duplicate}}
  - {name: spellings, matrix: {index_kind: [unique, duplicate]}}
  - {name: invalid, matrix: {variant: each}}
  - {name: collisions_in_derivatives, matrix: {reduce: each, include_self: each}}
  - {name: collisions_in_each_variant, matrix: {reduce: each, include_self: each}}
  - {name: one_slot, matrix: {accumulate: true}}
  - {name: contention, matrix: {accumulate: true}}

  # Further cases
  - name: index_kinds
    matrix:
      shapes: [[11], [4, 5], [3, 4, 5]]
      dtype: [float32, int64]
      axis: [0, 1]
      index_dtype: [int32, int64]
      index_kind: each
      grad: [false, true]

  - name: both_spellings
    description: One slot, counted from the front and from the end, with and without other duplicates.
    matrix:
      shapes: [{x: [5], indices: [2]}, {x: [5], indices: [37]}]
      dtype: [float16, float32, int32]
      reduce: each
      include_self: each
      index_kind: negative_duplicate
      grad: [false, true]

  - name: negative_layouts
    matrix: {shapes: [3, 2, 4, 3], axis: [0, -1], index_kind: negative, layout: strided, grad: [false, true]}

  - name: negative_derivatives
    matrix: {shapes: [3, 2, 4, 3], dtype: float64, axis: [0, -1], index_kind: negative, grad: each}

  - name: invalid_in_each_kernel
    description: A range check is needed on every path.
    matrix:
      shapes: {x: [9], indices: [37]}
      dtype: [bfloat16, int8]
      invalid: [middle_index_past_end, index_before_start]
      layout: [contiguous, strided]

  - name: invalid_among_many
    matrix: {shapes: {x: [50], indices: [33001]}, invalid: [middle_index_past_end, index_before_start]}

  - name: sampled_narrow
    description: Narrow indices that use their top bit, into axes that they cannot span.
    sample: 160
    matrix:
      shapes: [[a..., 129..300, b...], [a..., 129..300, b...], [a..., 129..300, b...], [33000..34000, m]]
      dtype: [float32, all]
      axis: [0, 1, -1]
      reduce: each
      accumulate: each
      index_dtype: [int8, uint8, int16, uint16]
      index_kind: [boundary, duplicate, negative]
      variant: [functional, each]
      grad: [false, false, true]

  - name: sampled_narrow_invalid
    sample: 40
    matrix:
      shapes: [[3..100], [3..9, 3..9]]
      index_dtype: [int8, uint8, int16, uint16, uint32, uint64]
      invalid: [index_past_end, early_index_past_end]
      variant: [functional, each]
