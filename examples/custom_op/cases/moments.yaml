op: moments
cases:
  - name: literal
    inputs:
      x: {dtype: float32, data: [1, 2, 6, 7]}
    matrix: {grad: true, grad_of: variance}
    cotangent: 2
    expect:
      result: {mean: 4, variance: 6.5}
      grad: {x: [-3, -2, 2, 3]}

  - name: sampled
    sample: 400
    matrix:
      dtype: floats
      axis: [0, 1, -1]
      value_kind: [distinct, wide, ties, random]
      layout: [contiguous, any]
      grad: [false, true, second]
      grad_of: each

  - name: invalid
    matrix: {invalid: each}
