description: The shapes and dtypes of OpenVINO's tests of masked_scatter through its torch front end.
op: masked_scatter
cases:
  - name: front_end
    exhaustive_on: openvino:torch
    matrix:
      shapes:
        - {x: [2, 5], source: [2, 5]}
        - {x: [10, 10], source: [10, 10]}
        - {x: [2, 3, 4], source: [2, 3, 4]}
        - {x: [10, 5, 10, 3], source: [10, 5, 10, 3]}
        - {x: [2, 6, 4, 1], source: [2, 6, 4, 1]}
      dtype: [float32, int32, float64, int64, uint8]
      mask_dtype: [bool, uint8]
      variant: each
