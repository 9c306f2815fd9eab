description: For ops that replace elements of x. Those with other arguments give their own `inputs`.
cases:
  - name: infinite_cotangent
    description: An overwritten element gets a gradient of zero, not zero times infinity.
    inputs:
      x: {dtype: float32, data: [1, 2, 3, 4, 5]}
      indices: {dtype: int64, data: [2, 0]}
      updates: {dtype: float32, data: [6, 7]}
    matrix: {grad: true}
    cotangent: [.inf, -.inf, 2, 3, .nan]
