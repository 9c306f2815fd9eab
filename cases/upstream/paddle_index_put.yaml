description: The shapes, dtypes and expected values of Paddle's own tests of index_put.
op: index_put
anchors:
  ones: &ones {dtype: float64, shape: [16, 21], data: 1}
  vector: &vector {dtype: int64, data: [0, 1, 2, 3]}
  square: &square {dtype: int64, data: [[0, 1], [2, 3]]}
  diagonal_cleared: &diagonal_cleared
    - [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    - [1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    - [1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    - [1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    - &row [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    - *row
    - *row
    - *row
    - *row
    - *row
    - *row
    - *row
    - *row
    - *row
    - *row
    - *row
cases:
  - name: two_vectors
    exhaustive_on: paddle:static
    matrix:
      shapes: {x: [100, 110], indices: [[21], [21]], values: [21]}
      dtype: [float64, float32, float16, int32, int64, bool]
      index_dtype: [int32, int64]
      accumulate: each
      variant: [functional, inplace]

  - name: transposed_input
    matrix:
      shapes: {x: [100, 110], indices: [[21], [21]], values: [21]}
      dtype: float64
      layout: {x: transposed}

  - name: broadcast_indices_and_values
    tier: nightly
    exhaustive_on: paddle:static
    matrix:
      shapes:
        - {x: [110, 42, 56, 56], indices: [[16, 16], [16, 16], [1, 16], [1, 16]], values: [16, 16]}
        - {x: [110, 42, 56, 56], indices: [[16, 16], [16, 16], [1, 16]], values: [16, 16, 56]}
        - {x: [110, 42, 56, 56], indices: [[16, 16], [16, 16], [1, 16]], values: [56]}
        - {x: [110, 42, 56, 56], indices: [[16, 16], [16, 16], [1, 16]], values: [1]}
      dtype: float64
      index_dtype: [int32, int64]
      accumulate: each

  - name: mixed_indices
    tier: nightly
    exhaustive_on: paddle:static
    matrix:
      shapes: {x: [110, 42, 32, 56], indices: [[16, 16], [16, 16], [32]], values: [16, 16, 56]}
      dtype: float64
      index_dtype: int32
      index_kind: mixed
      accumulate: each

  - name: boolean_index
    exhaustive_on: paddle:static
    matrix:
      shapes:
        - {x: [110, 94], indices: [[110, 94]], values: [5170]}
        - {x: [110, 94], indices: [[110]], values: [55, 94]}
        - {x: [44, 94], indices: [[44]], values: [94]}
        - {x: [44, 94], indices: [[44]], values: [1]}
      dtype: float64
      index_kind: bool
      mask_kind: alternate
      accumulate: each

  - name: all_false_index
    exhaustive_on: paddle:static
    matrix:
      shapes:
        - {x: [100, 110], indices: [[100]], values: [1]}
        - {x: [16, 21], indices: [[16, 21]], values: [1]}
      dtype: [bool, float64]
      index_kind: bool
      mask_kind: none
      accumulate: each
      grad: [false, true]

  - name: all_false_index_with_values_that_do_not_fit
    description: >
      Paddle's test expects x back and a zero gradient. Values of shape [2, 1] do not broadcast to a
      selection of shape [0], so by the reference the call is invalid.
    inputs:
      x: *ones
      indices: [{dtype: bool, shape: [16, 21], data: 0}]
      values: {dtype: float64, shape: [2, 1], data: 1}
    matrix: {accumulate: each}
    expect: {invalid: true}

  - name: backward_vector
    inputs:
      x: *ones
      indices: [*vector, *vector]
      values: {dtype: float64, shape: [4], data: 1}
    matrix: {accumulate: false, grad: true}
    cotangent: 1
    expect:
      grad: {x: *diagonal_cleared, values: [1, 1, 1, 1]}

  - name: backward_vector_accumulating
    inputs:
      x: *ones
      indices: [*vector, *vector]
      values: {dtype: float64, shape: [4], data: 1}
    matrix: {accumulate: true, grad: true}
    cotangent: 1
    expect:
      grad: {x: 1, values: [1, 1, 1, 1]}

  - name: backward_one_value
    inputs:
      x: *ones
      indices: [*vector, *vector]
      values: {dtype: float64, shape: [1], data: 1}
    matrix: {accumulate: false, grad: true}
    cotangent: 1
    expect:
      grad: {x: *diagonal_cleared, values: [4]}

  - name: backward_one_value_accumulating
    inputs:
      x: *ones
      indices: [*vector, *vector]
      values: {dtype: float64, shape: [1], data: 1}
    matrix: {accumulate: true, grad: true}
    cotangent: 1
    expect:
      grad: {x: 1, values: [4]}

  - name: backward_broadcast_vector
    inputs:
      x: *ones
      indices: [*square, *square]
      values: {dtype: float64, shape: [2], data: 1}
    matrix: {accumulate: false, grad: true}
    cotangent: 1
    expect:
      grad: {x: *diagonal_cleared, values: [2, 2]}

  - name: backward_broadcast_vector_accumulating
    inputs:
      x: *ones
      indices: [*square, *square]
      values: {dtype: float64, shape: [2], data: 1}
    matrix: {accumulate: true, grad: true}
    cotangent: 1
    expect:
      grad: {x: 1, values: [2, 2]}

  - name: backward_broadcast_row
    inputs:
      x: *ones
      indices: [*square, *square]
      values: {dtype: float64, shape: [1, 2], data: 1}
    matrix: {accumulate: false, grad: true}
    cotangent: 1
    expect:
      grad: {x: *diagonal_cleared, values: [[2, 2]]}

  - name: backward_broadcast_row_accumulating
    inputs:
      x: *ones
      indices: [*square, *square]
      values: {dtype: float64, shape: [1, 2], data: 1}
    matrix: {accumulate: true, grad: true}
    cotangent: 1
    expect:
      grad: {x: 1, values: [[2, 2]]}

  - name: backward_broadcast_column
    inputs:
      x: *ones
      indices: [*square, *square]
      values: {dtype: float64, shape: [2, 1], data: 1}
    matrix: {accumulate: false, grad: true}
    cotangent: 1
    expect:
      grad: {x: *diagonal_cleared, values: [[2], [2]]}

  - name: backward_broadcast_column_accumulating
    inputs:
      x: *ones
      indices: [*square, *square]
      values: {dtype: float64, shape: [2, 1], data: 1}
    matrix: {accumulate: true, grad: true}
    cotangent: 1
    expect:
      grad: {x: 1, values: [[2], [2]]}

  - name: backward_all_false_index
    inputs:
      x: *ones
      indices: [{dtype: bool, shape: [16, 21], data: 0}]
      values: {dtype: float64, shape: [1], data: 1}
    matrix: {accumulate: each, grad: true}
    cotangent: 1
    expect:
      grad: {x: 1, values: [0]}

  - name: static_backward
    inputs:
      x: {dtype: float32, shape: [4, 2, 5], data: 1}
      indices: [{dtype: int64, data: [0, 1, 3]}]
      values: {dtype: float32, shape: [5], data: 1}
    matrix: {grad: true}
    cotangent: 1
    expect:
      result: [&kept [[1, 1, 1, 1, 1], [1, 1, 1, 1, 1]], *kept, *kept, *kept]
      grad:
        x: [&cleared [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0]], *cleared, *kept, *cleared]
        values: [6, 6, 6, 6, 6]

  - name: zero_size
    exhaustive_on: paddle
    matrix:
      shapes: {x: [10, 0], indices: [[10]], values: [1, 1]}
      grad: [false, true]

  - name: negative_and_duplicate_indices
    exhaustive_on: ["paddle:prim", "paddle:to_static", "paddle:to_static_dynamic"]
    matrix:
      shapes:
        - {x: [16], indices: [[10]], values: [10]}
        - {x: [16, 16], indices: [[20], [20]], values: [20]}
        - {x: [12, 13, 14], indices: [[88]], values: [88, 13, 14]}
        - {x: [12, 13, 14], indices: [[88], [88]], values: [88, 14]}
        - {x: [12, 13, 14], indices: [[88], [88], [88]], values: [88]}
        - {x: [12, 13, 14], indices: [[2184], [2184], [2184]], values: [2184]}
      index_kind: negative_duplicate
      accumulate: each
      grad: true

  - name: spellings
    inputs:
      x: {dtype: float32, shape: [5, 6], data: 4}
      indices: [{dtype: int64, data: [0, 2]}, {dtype: int64, data: [1, 3]}]
      values: {dtype: float32, data: [9, 10]}
    matrix:
      spelling: each
      variant: [functional, inplace]
    exclude: {variant: inplace, spelling: [keyword, alias, method]}
    expect:
      result: [[4, 9, 4, 4, 4, 4], &plain [4, 4, 4, 4, 4, 4], [4, 4, 4, 10, 4, 4], *plain, *plain]
