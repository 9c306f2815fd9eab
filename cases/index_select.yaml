op: index_select
use: [reads]
without: [index_ranks]
cases:

  - {name: sampled, matrix: {shapes: [[...], {x: [a..., m, b...], indices: [n]}]}}
