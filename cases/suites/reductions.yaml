description: For ops that reduce over one axis, several or all.
use: [general]
without: [lone_values]
matrix: {axis: [none, 0, -1]}
cases:
  - {name: dtypes, matrix: {axis: [none, 0, -1, [0, 1], [-1, 0]], keepdims: each, variant: each}}
  - {name: ranks, matrix: {axis: [none, 0, 2, -1, [0, 2], [1, -1], [3, 0, 1]], keepdims: each}}
  - {name: values, matrix: {shapes: [[6, 7], [3, 67]], value_kind: any}}
  - name: sampled
    matrix: {axis: &axes [none, 0, 1, 2, -1, -1, -2, [0, 1], [0, -1], [2, 1], [0, 2, 3]], keepdims: each}
  - {name: sampled_large, matrix: {axis: *axes}}
  - {name: sampled_invalid, sample: 60}
