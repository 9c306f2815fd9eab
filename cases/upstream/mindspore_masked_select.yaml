description: The inputs and results of MindSpore's CPU tests of MaskedSelect.
op: masked_select
cases:
  - name: both_broadcast
    inputs:
      x: {dtype: int32, data: [1, 2, 3, 4]}
      mask: {dtype: bool, data: [[[0], [1], [0], [1]], [[0], [1], [0], [1]]]}
    expect: {result: [1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4]}

  - name: integer_cotangent
    inputs:
      x: {dtype: int32, data: [1, 2, 3, 4]}
      mask: {dtype: bool, data: [[0], [1], [0], [1]]}
    matrix: {grad: true}
    cotangent: [0, 1, 2, 3, 4, 5, 6, 7]
    expect:
      grad: {x: [4, 6, 8, 10]}
