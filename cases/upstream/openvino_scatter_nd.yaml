description: >
  The inputs and results of OpenVINO's tests of shape inference and constant folding for ScatterNDUpdate.
op: scatter_nd
anchors:
  - &eight {dtype: int64, data: [1, 2, 3, 4, 5, 6, 7, 8]}
  - &rising [[1, 2, 3, 4], [5, 6, 7, 8], [8, 7, 6, 5], [4, 3, 2, 1]]
  - &falling [[8, 7, 6, 5], [4, 3, 2, 1], [1, 2, 3, 4], [5, 6, 7, 8]]
  - &high [[5, 5, 5, 5], [6, 6, 6, 6], [7, 7, 7, 7], [8, 8, 8, 8]]
  - &low [[1, 1, 1, 1], [2, 2, 2, 2], [3, 3, 3, 3], [4, 4, 4, 4]]
cases:
  - name: shape_inference
    exhaustive_on: openvino
    matrix:
      shapes:
        - {x: [10, 40], indices: [3, 2], updates: [3]}
        - {x: [20, 30], indices: [2], updates: []}
        - {x: [20, 30, 5], indices: [2], updates: [5]}
        - {x: [10, 40, 50], indices: [7, 3, 2], updates: [7, 3, 50]}

  - name: fold_elements
    inputs:
      x: *eight
      indices: {dtype: int64, data: [[4], [3], [1], [7]]}
      updates: {dtype: int64, data: [9, 10, 11, 12]}
    expect: {result: [1, 11, 3, 10, 9, 6, 7, 12]}

  - name: fold_slices
    inputs:
      x: {dtype: int64, data: [*rising, *rising, *falling, *falling]}
      indices: {dtype: int64, data: [[0], [2]]}
      updates: {dtype: int64, data: [*high, *low]}
    expect: {result: [*high, *rising, *low, *falling]}

  - name: fold_scalar_update
    inputs:
      x: *eight
      indices: {dtype: int64, data: [4]}
      updates: {dtype: int64, data: 9}
    expect: {result: [1, 2, 3, 4, 9, 6, 7, 8]}
