op: embedding_bag
use: [samples]
cases:
  - name: bags
    matrix:
      shapes: [[4, 5], {x: [9, 33], indices: [67]}, {x: [7, 16], indices: [3, 4]}]
      dtype: floats
      reduce: each
      weighted: each
      padding_idx: [none, 1]
      include_last_offset: each
      index_kind: [duplicate, empty]
      grad: [false, true]
  - name: an_empty_bag
    inputs:
      x: {dtype: float32, data: [[1, 2], [10, 20], [100, 200]]}
      indices: {dtype: int64, data: [2, 0, 2]}
      offsets: {dtype: int64, data: [0, 2, 2]}
    matrix: {grad: true}
    cotangent: [[1, 1], [5, 5], [2, 3]]
    expect: {result: [[101, 202], [0, 0], [100, 200]], grad: {x: [[1, 1], [0, 0], [3, 4]]}}
  - name: sampled
    matrix:
      shapes: [[n, m], {x: [n, m], indices: [i], offsets: [b]}, {x: [n, m], indices: [b, i]}]
      weighted: [false, true]
      padding_idx: [none, none, 0, -1]
      include_last_offset: each
  - name: sampled_large
    sample: 40
    matrix: {shapes: [[long, m], [n, long], {x: [n, m], indices: [long]}], weighted: each}
  - {name: sampled_invalid, matrix: {shapes: [3..70, 1..9], weighted: each, include_last_offset: each}}
