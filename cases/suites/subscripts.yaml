description: For x[key], read or assigned to. In a key, i is an integer tensor and mm a mask of two axes.
use: [indices, coordinates]
without: [spellings, collisions_in_each_variant, contention, index_kinds]
cases:
  - {name: dtypes, matrix: {shapes: [4, 5, 6], key: &each_form ["1", "::2, 1:", i, "i, :, i", mm, ":, m"]}}
  - {name: ranks, matrix: {key: ["...", "None", "-1", "..., i", "i, ..., i", "..., ::2", m]}}
  - name: sizes
    matrix:
      shapes: [[2], [8], [15], [16], [17], [33], [64], [65], [129], [257], [1025], [4099], [3, 67]]
      key: ["::2", "1:", i, m]
  - name: whole_blocks
    matrix:
      shapes:
        - {x: [128], indices: [[128]]}
        - {x: [256], indices: [[256]]}
        - {x: [1024], indices: [[1024]]}
        - {x: [4096], indices: [[4096]]}
  - {name: large, matrix: {key: ["1::2", "..., i", m]}}
  - {name: empty, matrix: {key: [":", "..., None", i, m]}}
  - {name: values, matrix: {shapes: [4, 3, 5], key: ["::2, 1:", i, mm], value_kind: [special, wide, ties]}}
  - {name: gradients, matrix: {shapes: [4, 3, 5], key: *each_form}}
  - {name: layouts, matrix: {shapes: [4, 3, 5], key: *each_form}}
  - {name: dtype_layouts, matrix: {shapes: [3, 4, 4, 3], key: [i, ":, i, i"]}}
  - {name: derivative_layouts, matrix: {shapes: [3, 4, 4, 3], key: [i, ":, i, i"]}}
  - {name: traced_views, matrix: {key: ["::2", i]}}
  - {name: invalid, matrix: {shapes: [4, 5, 6], key: [i, ":, i", "i, :, i", m, "1:, :"]}}
  - {name: heavy_collisions, matrix: {shapes: {x: [3, 2], indices: [[700]]}, dtype: floats, key: [i, ":, i"]}}
  - {name: collisions_in_derivatives, matrix: {shapes: {x: [4], indices: [[300]]}}}
  - {name: both_spellings, matrix: {shapes: [{x: [5], indices: [[2]]}, {x: [5], indices: [[37]]}]}}
  - {name: negative_layouts, matrix: {shapes: [3, 4, 4, 3], key: [i, ":, i, i"]}}
  - {name: negative_derivatives, matrix: {shapes: [3, 4, 4, 3], key: [i, ":, i, i"]}}
  - {name: invalid_in_each_kernel, matrix: {shapes: {x: [9], indices: [[37]]}}}
  - {name: invalid_among_many, matrix: {shapes: {x: [50], indices: [[33001]]}}}
  - {name: first_coordinate_past_end, matrix: {key: "i, i"}}
  - {name: first_coordinate_before_start, matrix: {key: "i, i"}}

  # Further cases
  - name: integers_and_slices
    matrix:
      shapes: [[4, 5, 6], [5, 4, 3, 4]]
      dtype: [float32, int64]
      key: ["1", "-1", "1, 2", "-3, -1, 0", ":", "1:3", "::2", "1::3, ::2", "::-1", "3:0:-2, 1", "-100:100",
            "3:1", "-2:, :-1", "None", ":, None, 1", "...", "..., 1", "1, ..., ::2", "None, ..., None",
            "..., -1:-4:-1"]
      grad: [false, true]

  - name: integer_tensors
    matrix:
      shapes: [[4, 5, 6], [3, 4, 5, 2]]
      key: [i, ":, i", "..., i", "i, i", "i, i, i", "i, :, i", ":, i, i", "i, ..., i", "i, None, i",
            "None, i", "i, ::2", "1:, i, ::-1", "1, i", "i, -1", "1, :, i", "i, :, 2", ":, 1, i", "i, m",
            "m, i", "m, :, i", "m, m", "i, mm"]
      index_dtype: [int32, int64]
      index_kind: [unique, duplicate, negative, negative_duplicate, empty]
      grad: [false, true]

  - name: broadcast_tensors
    matrix:
      shapes: [4, 5, 6]
      dtype: [float32, int64]
      key: [i, "i, i", "i, :, i", ":, i, i", "i, i, i", "1, :, i"]
      index_kind: broadcast
      grad: [false, true]

  - name: scalar_tensors
    matrix:
      shapes: {x: [4, 5, 6], indices: [[]]}
      key: [i, ":, i", "i, ::2"]
      index_kind: [unique, negative]
      grad: [false, true]

  - name: masks
    matrix:
      shapes: [4, 5, 6]
      dtype: [float32, int64]
      key: [m, mm, mmm, ":, m", "..., m", ":, mm", "m, 1", "m, ::2", "None, m", "1, :, m", "m, ..., None"]
      mask_kind: [random, all, none, single]
      grad: [false, true]

  - name: separated_after_a_slice
    description: The indexed axes move to the front, past the slice before them.
    matrix:
      shapes: [2, 4, 3, 5]
      key: [":, i, :, i", ":, i, None, i", ":, 1, :, i", "1:, m, :, i"]
      index_kind: [unique, negative]
      grad: [false, true]

  - name: sampled
    matrix:
      shapes: [[n, m, a...], [n, m, k, a...], [n]]
      mask_kind: [random, all, none, single, last, alternate, runs, sparse]
      key:
        ["i", "i", "i, i", ":, i", "..., i", "i, :, i", "i, ::2", "1:, i, None", "None, i, -1", "i, ::-1",
         "m", "mm", ":, m", "m, i", "m, -1", "-1, m", "m, 1:", "..., None, m",
         "::2, 1:", "0", "None, -1, ...", "..., 1::3", "::-2, -3:", ":-1, 0"]
  - name: sampled_large
    matrix: {mask_kind: [random, runs], key: ["i", ":, i", "..., i", "m", ":, m", "..., 1::3"]}
  - name: sampled_invalid
    matrix: {key: ["i", ":, i", "i, i", "..., i", "m, i"]}
    exclude: {index_kind: one, invalid: index_shape}
  - {name: sampled_narrow, matrix: {key: ["i", ":, i", "..., i"]}}
