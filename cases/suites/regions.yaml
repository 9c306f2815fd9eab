description: For ops that write to a region of x that numbers describe, with no tensor of indices.
use: [general, writes]
without: [values_in_long_rows, shared_memory]
cases:
  - {name: dtypes, matrix: {variant: each}}
  - name: ranks
    matrix:
      shapes: [[1], [1, 1], [3, 1], [2, 4, 3, 2], [2, 3, 3, 2, 2], [2, 2, 3, 2, 2, 3]]
      axis: [0, 2, 5, -2]
  - {name: gradients, matrix: {shapes: [[5, 4], [3, 4, 5]]}}
  - {name: layouts, matrix: {shapes: [[4, 5], [4, 3, 5]], variant: each}}
  - {name: invalid, matrix: {shapes: [[4, 5], [3, 9, 33]], dtype: [float32, int64], variant: each}}

  # Further cases
  - name: positions
    matrix: {shapes: [[9], [5, 7]], dtype: [float32, int64], grad: [false, true]}
