op: matmul
use: [general]
without: [lone_values]
cases:
  - name: dtypes
    matrix:
      shapes:
        [{x: [5], y: [5]}, {x: [4, 5], y: [5]}, {x: [5], y: [5, 3]}, [4, 5], {x: [2, 1, 4, 5], y: [3, 5, 2]}]
      variant: each
  - {name: large, matrix: {shapes: [{x: [70001], y: [70001]}, {x: [181, 191], y: [191, 67]}]}}
  - {name: empty, matrix: {shapes: [[0], [0, 3], [3, 0], [2, 0, 4], {x: [3, 4], y: [4, 0]}]}}
  - {name: values, matrix: {value_kind: any}}
  - name: sampled
    matrix:
      shapes:
        - {x: [m, k], y: [k, n]}
        - {x: [b..., m, k], y: [b..., k, n]}
        - {x: [b..., m, k], y: ["b...?", k, n]}
        - {x: ["b...?", m, k], y: [b..., k, n]}
        - {x: [b..., k], y: [k]}
        - {x: [k], y: [b..., k, n]}
        - {x: [14..35, k=14..35], y: [k, 14..35]}
  - name: sampled_large
    sample: 40
    matrix: {shapes: [{x: [long, k], y: [k, n]}, {x: [m, k=long], y: [k, n]}, {x: [m, k], y: [k, long]}]}
  - {name: sampled_invalid, sample: 60}
