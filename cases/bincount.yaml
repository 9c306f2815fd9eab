op: bincount
use: [general, collisions]
without:
  [sampled_empty, ranks, wide_derivatives, dtype_layouts, derivative_layouts, large_layouts,
   traced_views,
          collisions_in_derivatives, collisions_in_each_variant, one_slot]
matrix: {weighted: each}
cases:
  - name: dtypes
    matrix:
      shapes: [[1], [13], [40]]
      dtype: [floats, ints]
      minlength: [0, 3, 50]
      index_dtype: [int32, int64]
      index_kind: [unique, duplicate, same, sorted]
  - name: sizes
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099]]
      dtype: [float32, float64]
      index_kind: [boundary, duplicate]
      grad: false
  - {name: whole_blocks, matrix: {index_kind: duplicate, grad: false}}
  - {name: large, matrix: {shapes: [70001], index_kind: [unique, duplicate, same, sorted], grad: false}}
  - name: empty
    matrix: {shapes: [0], dtype: float32, minlength: [0, 3], index_dtype: [int32, int64], grad: false}
  - name: values
    matrix:
      shapes: [42]
      dtype: [floats, ints]
      weighted: true
      index_kind: [unique, duplicate]
      value_kind: [special, wide, ties, random]
      grad: false
  - {name: gradients, matrix: {shapes: [13], dtype: floats, weighted: true}}
  - {name: layouts, matrix: {shapes: [19], index_kind: [unique, duplicate], grad: false}}
  - {name: spellings, matrix: {shapes: [13], dtype: float32, grad: false}}
  - {name: invalid, matrix: {shapes: [[7], [300]]}}
  - name: heavy_collisions
    matrix: {shapes: [[200], [2500]], dtype: [floats, int64], index_kind: same, grad: false}
  - {name: contention, matrix: {shapes: [400000], index_kind: same}}

  # Cases that no suite has
  - name: index_dtypes
    matrix:
      shapes: [[13], [900]]
      weighted: each
      index_dtype: ints
      index_kind: [unique, duplicate, same, sorted, boundary]

  - name: sampled
    sample: 1200
    matrix: {shapes: [n], weighted: [false, true, true], minlength: [0, 0, 3, 50]}
  - {name: sampled_large, matrix: {shapes: [long], weighted: each}}
  - {name: sampled_invalid, matrix: {shapes: [3..150], weighted: each}}
  - {name: any_layout, matrix: {shapes: [19], weighted: each}}
  - {name: lone_values, matrix: {shapes: [19], weighted: true}}
