description: For ops that index several axes at once. Those with other arguments give their own `inputs`.
cases:
  - name: first_coordinate_past_end
    description: The first coordinate is out of range, though it would fit the second axis.
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: [{dtype: int64, data: [0, 2, 1]}, {dtype: int64, data: [1, 0, 3]}]
      values: {dtype: float32, data: [9, 10, 11]}
    expect: {invalid: true}

  - name: first_coordinate_before_start
    inputs:
      x: {dtype: float32, data: [[1, 2, 3, 4], [5, 6, 7, 8]]}
      indices: [{dtype: int64, data: [0, -3, 1]}, {dtype: int64, data: [1, 0, 3]}]
      values: {dtype: float32, data: [9, 10, 11]}
    expect: {invalid: true}
