op: masked_select
use: [packing]
without: [values_in_long_rows, shared_memory, infinite_cotangent]
cases:
  - {name: empty, matrix: {shapes: [[0], [0, 3], [3, 0], [2, 0, 4], {x: [1, 3], mask: [0, 3]}]}}
  - {name: values, matrix: {mask_kind: [random, all], variant: each}}
  - name: gradients
    matrix: {shapes: [[9], [4, 5], [3, 1, 4]], dtype: [floats, complex], variant: functional}
  - {name: wide_derivatives, matrix: {shapes: {}, mask_kind: [random, larger]}}  # {} is the default shape
  - {name: dtype_layouts, matrix: {mask_kind: [random, all, middle, larger], variant: functional}}
  - {name: derivative_layouts, matrix: {mask_kind: [random, all, middle, larger]}}
  - name: large_layouts
    matrix:
      dtype: float32
      layout: [transposed, strided, {x: transposed}, {mask: transposed}]
      variant: each
  - {name: degenerate_derivatives, matrix: {shapes: [[], [0], {x: [], mask: [0]}]}}
  - {name: degenerate_dtypes, matrix: {shapes: [[], [0], {x: [], mask: [0]}]}}
  - name: any_byte_but_zero_is_true
    inputs: {x: {dtype: float32, data: [1, 2, 3, 4, 5]}, mask: {dtype: uint8, data: [2, 0, 255, 1, 128]}}

  # Cases that no suite has
  - name: both_broadcast
    description: An element of x that is selected many times gets the sum of their gradients.
    matrix:
      shapes:
        - {x: [4, 1], mask: [1, 5]}
        - {x: [5], mask: [3, 2, 1]}
        - {x: [], mask: [3, 4]}
        - {x: [2, 1, 3], mask: [4, 1]}
        - {x: [1, 2], mask: [300, 1]}
      dtype: [floats, int32]
      mask_kind: [random, all, single]
      variant: each
      grad: [false, true]
