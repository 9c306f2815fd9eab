op: concat
use: [general]
matrix: {variant: each}
cases:
  - name: sampled
    matrix: {shapes: [[...], [...], [[...], [...]], [[...], [...], [...], [...], [...], [...]]]}
  - {name: sampled_large, sample: 40}
  - {name: sampled_invalid, sample: 60}
  - name: lengths_of_the_list
    matrix:
      shapes: [[[0], [0]], [[0], [3]], [[2], [0], [67], [1], [16], [1], [1], [1], [1], [9]]]
      dtype: [float32, int8]
      grad: [false, true]
