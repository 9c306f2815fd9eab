description: For ops that choose elements by a mask that broadcasts against x.
use: [general, small_shapes, writes, overwrites]
without: [scalar_index, updates_of_another_shape]
cases:
  - {name: dtypes, matrix: {shapes: [[7], [4, 5], [3, 4, 5]], mask_kind: each, variant: each}}
  - name: ranks
    matrix:
      mask_kind: [random, all, none, rows, columns, middle, lower_rank, scalar, larger]
      variant: [functional, inplace]
  - {name: sizes, matrix: {mask_kind: [random, last, runs]}}
  - {name: whole_blocks, matrix: {mask_kind: [random, all]}}
  - {name: large, matrix: {dtype: [uint8, float32], mask_kind: [random, columns]}}
  - {name: empty, matrix: {mask_kind: [random, columns], variant: each}}
  - {name: values, matrix: {shapes: [[6, 7], [131]], mask_kind: [random, all, none]}}
  - name: gradients
    matrix:
      shapes: [[9], [3, 1, 4]]
      mask_kind: [random, all, none, rows, larger]
      variant: [functional, inplace]
  - name: layouts
    matrix:
      shapes: [[19], [4, 5], [2, 3, 4]]
      dtype: [float32, int16]
      mask_kind: [random, rows]
      variant: each
  - {name: dtype_layouts, matrix: {shapes: [2, 3, 4, 3], variant: [functional, inplace]}}
  - {name: derivative_layouts, matrix: {shapes: [2, 3, 4, 3]}}
  - {name: large_layouts, matrix: {variant: inplace}}
  - name: invalid
    matrix:
      shapes: [[7], [3, 4, 67]]
      dtype: [float32, int64]
      mask_kind: [random, all, none]
      variant: each
  - {name: squares, matrix: {shapes: [[4, 4], [3, 3, 3]], mask_kind: [random, rows, columns, lower_rank]}}
  - {name: values_in_long_rows, matrix: {mask_kind: runs}}

  # Further cases
  - name: byte_masks
    matrix: {dtype: [float32, int64], mask_dtype: uint8, mask_kind: [random, all, rows], variant: each}

  - name: mask_of_another_shape
    description: It has as many elements as x.
    matrix: {shapes: [{x: [4, 5], mask: [5, 4]}, {x: [4, 5], mask: [20]}]}
    expect: {invalid: true}

  - name: any_byte_but_zero_is_true
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      mask: {dtype: uint8, data: [2, 0, 255, 1, 128]}
      value: {dtype: float32, data: 6}
