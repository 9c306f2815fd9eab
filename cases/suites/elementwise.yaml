description: For ops that work on each element by itself.
use: [general]
without: [lone_values]
matrix: {variant: each}
cases:
  - {name: ranks, matrix: {dtype: float32}}
  - {name: values, matrix: {shapes: [[6, 7], [131]], value_kind: any}}
  - {name: sampled, sample: 1200}
  - {name: sampled_large, sample: 40}
