op: logsumexp
use: [reductions]
cases:
  - name: far_from_zero
    description: The result rounds to the elements, and the gradient must still share out.
    inputs:
      x: {dtype: float32, data: [1.0e+8, 1.0e+8]}
    matrix: {grad: [false, true]}
    cotangent: 1
    expect: {result: 1.0e+8, grad: {x: [0.5, 0.5]}}
