op: getitem
use: [subscripts]
cases:
  - {name: dtypes, matrix: {variant: functional}}
  - {name: sizes, matrix: {index_kind: unique, grad: false}}
  - {name: large, matrix: {index_kind: unique}}
  - {name: empty, matrix: {variant: functional}}
  - {name: values, matrix: {index_kind: unique}}
  - {name: layouts, matrix: {index_kind: unique, variant: functional}}
  - {name: invalid, matrix: {variant: functional}}
  - {name: one_slot, matrix: {shapes: {x: [2], indices: [[70001]]}, grad: true}}
  - {name: both_spellings, matrix: {dtype: [float16, float32]}}
  - name: first_coordinate_past_end
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: [{dtype: int64, data: [0, 2, 1]}, {dtype: int64, data: [1, 0, 3]}]
  - name: first_coordinate_before_start
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: [{dtype: int64, data: [0, -3, 1]}, {dtype: int64, data: [1, 0, 3]}]
