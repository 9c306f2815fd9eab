op: topk
use: [general]
without: [lone_values]
matrix: {largest: each}
cases:
  - {name: dtypes, matrix: {k: [0, 1, 3]}}
  - {name: ranks, matrix: {k: [1, 2]}}
  - {name: sizes, matrix: {k: [1, 2, 15, 65]}}
  - {name: empty, matrix: {k: [0, 2]}}
  - {name: values, matrix: {shapes: [[6, 7], [131]], k: [1, 5], value_kind: any}}
  - {name: gradients, matrix: {value_kind: [distinct, ties]}}
  - name: sampled
    matrix: {k: [1, 1, 2, 3, 5, 16, 33, 129], value_kind: [distinct, ties, ties, any]}
  - {name: sampled_large, sample: 40, matrix: {k: [1, 3, 129]}}
  - {name: sampled_invalid, sample: 60}
  - name: equal_elements
    description: Either of the two may come, so the indices are not stated.
    inputs:
      x: {dtype: float32, data: [1, 3, 0, 3, 4]}
    expect: {result: {values: [4, 3]}}
