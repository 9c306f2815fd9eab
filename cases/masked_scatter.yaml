op: masked_scatter
use: [packing]
without: [mask_of_another_shape]  # written below with literal inputs, which the suite's shapes rule out
cases:
  - {name: large, matrix: {variant: [functional, inplace]}}
  - name: empty
    matrix: {shapes: [[0], [0, 3], [3, 0], [2, 0, 4], {x: [0, 3], source: [4]}, {x: [1, 3], mask: [0, 3]}]}
  - {name: values, matrix: {variant: [functional, inplace]}}
  - {name: gradients, matrix: {shapes: [[9], {x: [4, 5], source: [5, 6]}, [3, 1, 4]]}}
  - {name: wide_derivatives, matrix: {mask_kind: [random, middle]}}
  - {name: layouts, matrix: {shapes: [[19], {x: [4, 5], source: [3, 7]}, {x: [2, 3, 4], source: [2, 4, 3]}]}}
  - name: dtype_layouts
    matrix: {shapes: &uneven {x: [2, 3, 4, 3], source: [4, 3, 2, 4]}, mask_kind: [random, all, middle]}
  - {name: derivative_layouts, matrix: {shapes: *uneven, mask_kind: [random, all, middle]}}
  - name: large_layouts
    matrix:
      shapes: {x: [181, 191], source: [191, 181]}
      dtype: float32
      variant: [functional, inplace]
      grad: [false, true]
  - {name: traced_views, matrix: {shapes: {x: [4, 5], source: [3, 7]}, variant: [functional, inplace]}}
  - name: invalid
    matrix: {mask_kind: [random, all, columns]}
    exclude: [{shapes: [7], mask_kind: columns, invalid: mask_shape}]
  - {name: degenerate_derivatives, matrix: {shapes: &degenerate [[], {x: [], source: [3]}, [0]]}}
  - {name: degenerate_dtypes, matrix: {shapes: *degenerate}}
  - name: values_in_long_rows
    matrix: {dtype: [bfloat16, float32, float64, int64], mask_kind: [runs, dense], variant: each}
  - name: shared_memory
    matrix: {shapes: [{x: [37], source: [37]}, {x: [6, 5], source: [6, 5]}], mask_kind: [random, all]}
  - name: infinite_cotangent
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      mask: {dtype: bool, data: [true, false, true, false, false]}
      source: {dtype: float32, data: [6, 7, 8, 9, 10]}
  - name: any_byte_but_zero_is_true
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      mask: {dtype: uint8, data: [2, 0, 255, 1, 128]}
      source: {dtype: float32, data: [6, 7, 8, 9, 10]}
  - {name: high_rank_layouts, matrix: {shapes: {x: [2, 3, 2, 2, 3], source: [3, 2, 3, 2, 3]}}}

  # Cases that no suite has
  - name: sources
    description: A source of any shape is read in row-major order, and may have elements to spare.
    matrix:
      shapes:
        - {x: [4, 5], source: [4, 5]}
        - {x: [4, 5], source: [5, 7]}
        - {x: [4, 5], source: [3, 2, 4]}
        - {x: [4, 5], source: [100]}
        - {x: [4, 5], source: []}
        - {x: [3, 1], mask: [1, 4], source: [6, 2]}
      dtype: [float32, int32]
      mask_kind: [random, all, none]
      layout: [contiguous, {source: transposed}, {source: strided}, {source: expanded}]
      variant: [functional, inplace]
      grad: [false, true]

  - name: mask_of_another_shape
    description: It has as many elements as x.
    inputs:
      x: {dtype: float32, data: [[1, 2, 3], [4, 5, 6]]}
      mask: {dtype: bool, data: [[true, false], [false, true], [true, true]]}
      source: {dtype: float32, data: [7, 8, 9, 10, 11, 12]}
    matrix: {variant: each}
    expect: {invalid: true}

  - {name: sampled, matrix: {shapes: [[...], [...], {x: [...], source: [s...]}]}}
