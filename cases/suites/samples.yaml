description: Cells drawn from all axes at once, for the faults that take three conditions together.
anchors:
  - &valid
    dtype: [floats, all, all]
    axis: [0, 1, 2, 3, -1, -2]
    reduce: each
    include_self: each
    accumulate: each
    mask_dtype: [bool, bool, bool, bool, bool, uint8]
    mask_kind: [random, each]
    index_dtype: [int64, int64, int32, int32, any]
    index_kind: [duplicate, negative, many, any, any, any]
    value_kind:
      [distinct, distinct, distinct, wide, wide, each, each, any, any, any, any, nan, infinity, negative_zero]
    layout: [contiguous, any, any, any]
    view: [input, input, input, input, input, input, input, traced]
    variant: each
    spelling: [positional, positional, positional, positional, positional, each]
    grad: [false, false, true, each]
cases:
  - name: sampled
    sample: 2400
    matrix: {<<: *valid, shapes: [[...]]}
    exclude: {index_kind: out_of_range}

  - name: sampled_large
    description: Past threading thresholds, and past 65,535 along any axis.
    sample: 140
    matrix:
      <<: *valid
      shapes: [[a..., long, b...], [2, long], [long, 2], [a..., mid, mid]]
      mask_kind: [random, all, last, runs, rows, columns]
      index_dtype: [int64, int64, int32, int32, uint32]
      index_kind: [unique, duplicate, negative, boundary, sorted]
      spelling: positional

  - name: sampled_empty
    sample: 60
    matrix: {<<: *valid, shapes: [a..., 0, b...], value_kind: distinct, index_kind: unique}

  - name: sampled_invalid
    sample: 400
    matrix:
      <<: *valid
      shapes: [[3..150], [3..9, 3..70], [3..5, 3..9, 3..20], [3..4, 3..4, 3..4, 3..4]]
      mask_dtype: bool
      mask_kind: [random, all]
      index_dtype: [int64, int32]
      index_kind: [unique, duplicate, negative, many, sorted, one]
      value_kind: distinct
      invalid: any
      grad: false
