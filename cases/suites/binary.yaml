description: For elementwise ops of two tensors, which broadcast and may differ in dtype.
use: [elementwise]
cases:
  - name: sampled
    sample: 2400
    matrix:
      shapes: [[...], [...], {x: [...], y: ["...?"]}, {x: [a..., "n?", "m?"], y: [a..., "n?", "m?"]}]
      y_dtype: [same, same, same, all]
      number: [none, none, none, y]
  - {name: promotion, matrix: {dtype: all, y_dtype: all, value_kind: [distinct, wide], grad: [false, true]}}
  - {name: numbers, matrix: {shapes: [67], dtype: all, number: y, value_kind: any, variant: each}}
  - {name: shared_memory, matrix: {shapes: [[37], [6, 5]], sharing: [same, shifted], variant: each}}
  - name: broadcasting
    matrix:
      shapes: [{x: [3, 1], y: [4]}, {x: [2, 3, 67], y: [3, 1]}, {x: [4, 5], y: []}, {x: [0, 1], y: [5]}]
      dtype: [floats, int32]
      variant: each
      grad: [false, each]
