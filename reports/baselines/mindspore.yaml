# What mindspore is known to get wrong, lack or document otherwise, in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 1
failures:
  - op: scatter_elements
    target: mindspore
    where: reduce=add feature=duplicate_index feature=large
    verdict: wrong
    check: value
    versions: '>=2.10.0'
    intermittent: true
    reason: Threads race and lose updates.
  - op: [masked_select, masked_fill]
    target: mindspore:pynative
    where: feature=empty grad!=false
    verdict: wrong
    check: grad
    versions: '>=2.10.0'
    intermittent: true
    reason: The gradient of a scalar that nothing reads is uninitialised memory.
  - op: take_along_axis
    target: mindspore:pynative
    where: feature=empty_indices grad!=false
    verdict: wrong
    check: grad
    versions: '>=2.10.0'
    intermittent: true
    reason: With no indices, the gradient is uninitialised memory.
  - op: bincount
    target: [mindspore:graph, mindspore:pynative]
    where: dtype!=float32
    verdict: [error, wrong]
    check: dtype
    signature: ['TypeError: The dtype should be #, but got #, , sens gradient', dtype of the result]
    versions: '>=2.10.0'
    reason: Wrong dtype when dtype is not float32.
  - op: bincount
    target: mindspore:pynative
    where: feature=nan_values value_kind=special
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: Wrong values when a value is NaN.
  - op: bincount
    target: mindspore:pynative
    where: grad=second
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second.
  - op: bincount
    target: [mindspore:graph, mindspore:pynative]
    where: feature=index_not_integer
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=2.10.0'
    reason: Accepts invalid input (index not integer) in all cases.
  - op: bincount
    target: mindspore:graph
    where: dtype=float64 grad=true
    verdict: error
    signature: 'TypeError: Type Join Failed: dtype# = #, dtype# = #. For more'
    versions: '>=2.10.0'
    reason: 'Raises “TypeError: Type Join Failed: dtype# = #, dtype# = #. For more” when dtype is float64.'
  - op: diagonal_scatter
    target: mindspore:pynative
    where: grad=second
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second.
  - op: diagonal_scatter
    target: mindspore:pynative
    where: offset=-7,7
    verdict: error
    signature: 'ValueError: For MatrixSetDiagV#, the value of k must be in (-x.shape#, x.shape#),'
    versions: '>=2.10.0'
    reason: 'Raises “ValueError: For MatrixSetDiagV#, the value of k must be in (-x.shape#, x.shape#),” when offset is -7 or 7.'
  - op: diagonal_scatter
    target: mindspore:pynative
    where: grad=true feature=empty feature=rank_3 offset=0
    verdict: error
    signature: "RuntimeError: For 'SliceGrad', memcpy failed. Error no: # - C++ Call Stack:"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'SliceGrad', memcpy failed. Error no: # - C++ Call Stack:” when grad is true and a tensor is empty and the rank is 3."
  - op: embedding
    target: mindspore:pynative
    where: feature=empty_x feature!=empty_indices index_kind=unique
    verdict: error
    signature: "RuntimeError: For 'EmbeddingLookup', memcpy failed. Error no: # - C++ Call Stack:"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'EmbeddingLookup', memcpy failed. Error no: # - C++ Call Stack:” when x is empty, unless indices is empty."
  - op: gather
    target: mindspore:pynative
    where: grad!=false feature=negative_index
    verdict: wrong
    check: grad
    signature: [gradient of x, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: Wrong gradient when a derivative is taken and an index is negative.
  - op: gather
    target: mindspore:pynative
    where: feature=index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when an index needs more than 32 bits.
  - op: gather
    target: mindspore:pynative
    where: grad=true feature=empty
    verdict: error
    signature:
      - "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
      - "ValueError: For primitive[UnsortedSegmentSum], the num_segments's value must be greater than #, but"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims” when grad is true and a tensor is empty."
  - op: gather_elements
    target: [mindspore:graph, mindspore:pynative]
    where: feature=negative_index layout=contiguous
    verdict: wrong
    check: mutation
    signature: indices was changed
    versions: '>=2.10.0'
    reason: Changes an input when an index is negative and layout is contiguous.
  - op: gather_elements
    target: mindspore:pynative
    where: grad=second
    verdict: error
    signature: 'RuntimeError: The pointer[value] is null. - Framework Unexpected Exception Raised: This exception'
    versions: '>=2.10.0'
    reason: 'Raises “RuntimeError: The pointer[value] is null. - Framework Unexpected Exception Raised: This exception” when grad is second.'
  - op: gather_nd
    target: [mindspore:graph, mindspore:pynative]
    where: feature=index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when an index needs more than 32 bits.
  - op: gather_nd
    target: mindspore:pynative
    where: grad=true shapes=x:0,x:0x3,x:2x0x4,x:3x0,x:4x5+indices:1,x:4x5+indices:2
    verdict: error
    signature:
      - "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all"
      - 'ValueError: For primitive[ScatterNd], the rank(indices) must be greater than or equal to'
    versions: '>=2.10.0'
    reason: 'Raises “ValueError: For primitive[ScatterNd], the rank(indices) must be greater than or equal to” when grad is true and shapes is one of 6 values.'
  - op: getitem
    target: mindspore:pynative
    where: feature=nothing_selected key=(:|m),(None|m),(i|m),(i|mm),(m|1),(m|::2)
    verdict: [error, wrong]
    check: shape
    signature: ['ValueError: The shape should be [const vector]#, but got [const vector]#, ,', shape of the result]
    versions: '>=2.10.0'
    intermittent: true
    reason: Wrong shape when nothing is selected and key is one of 6 values.
  - op: getitem
    target: mindspore:pynative
    where: key=(i) grad!=false feature=negative_index
    verdict: wrong
    check: grad
    signature: [gradient of x, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: Wrong gradient when key is (i) and a derivative is taken and dtype is not complex64 and value_kind is distinct and index_kind is not broadcast, duplicate or same and layout is contiguous or strided.
  - op: getitem
    target: mindspore:pynative
    where: key=(i) grad=true feature=empty_indices
    verdict: error
    signature:
      - "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
      - "ValueError: For primitive[UnsortedSegmentSum], the num_segments's value must be greater than #, but"
    versions: '>=2.10.0'
    reason: Wrong gradient when key is (i) and a derivative is taken and dtype is not complex64 and value_kind is distinct and index_kind is not broadcast, duplicate or same and layout is contiguous or strided.
  - op: getitem
    target: mindspore:pynative
    where: feature=index_past_32_bits key=(i) invalid=index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when an index needs more than 32 bits.
  - op: getitem
    target: mindspore:pynative
    where: key=(1:|i|::-1)
    verdict: error
    signature: 'ValueError: The shape should be [const vector]#, but got [const vector]#, ,'
    versions: '>=2.10.0'
    reason: 'Raises “ValueError: The shape should be [const vector]#, but got [const vector]#, ,” when key is (1:|i|::-1).'
  - op: getitem
    target: mindspore:graph
    where: feature=negative_index index_kind=negative
    verdict: error
    signature: "RuntimeError: For 'GatherNd', the indices#: [const vector]#, does not index into input_shape:"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'GatherNd', the indices#: [const vector]#, does not index into input_shape:” when an index is negative."
  - op: getitem
    target: mindspore:pynative
    where: grad=true feature=empty_x key!=(...|None) feature!=empty_indices
    verdict: error
    signature:
      - "RuntimeError: For 'StridedSliceGrad', memcpy failed. Error no: # - C++ Call Stack:"
      - "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'StridedSliceGrad', memcpy failed. Error no: # - C++ Call Stack:” when grad is true and x is empty and key is not (...|None), unless indices is empty."
  - op: getitem
    target: mindspore:pynative
    where: key=(1) grad=second
    verdict: error
    signature: 'TypeError: Only support integers, slices(`:`), ellipsis(`...`), None, #, tensor, int, list and'
    versions: '>=2.10.0'
    reason: 'Raises “TypeError: Only support integers, slices(`:`), ellipsis(`...`), None, #, tensor, int, list and” when key is (1) and grad is second.'
  - op: getitem
    target: mindspore:graph
    where: feature=empty_x key=(m)
    verdict: error
    signature: 'RuntimeError: Resize failed for kernel: # - The Traceback of Net Construct'
    versions: '>=2.10.0'
    reason: 'Raises “RuntimeError: Resize failed for kernel: # - The Traceback of Net Construct” when x is empty.'
  - op: index_add
    target: [mindspore:graph, mindspore:pynative]
    where: feature=empty
    verdict: error
    signature: "RuntimeError: For 'IndexAdd', 'x' shape# or 'y' shape # is invalid, which"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'IndexAdd', 'x' shape# or 'y' shape # is invalid, which” when a tensor is empty."
  - op: index_copy
    target: [mindspore:graph, mindspore:pynative]
    where: feature=grad_x feature!=empty
    verdict: wrong
    check: grad
    signature: [gradient of x, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: Wrong gradient when x needs a gradient, unless a tensor is empty.
  - op: index_copy
    target: mindspore:pynative
    where: variant=inplace shapes=x:181x191,x:37,x:3x2x4x3,x:4x3x5,x:6x5 layout!=indices:narrowed,indices:permuted,updates:narrowed,updates:transposed
    verdict: wrong
    check: [alias, value]
    signature: [result, x does not hold the result]
    versions: '>=2.10.0'
    reason: X does not hold the result when variant is inplace and shapes is one of 5 values and layout is not indices:narrowed, indices:permuted, updates:narrowed or updates:transposed.
  - op: index_copy
    target: mindspore:pynative
    where: feature=index_past_32_bits dtype=float32 index_kind=unique invalid=index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when an index needs more than 32 bits.
  - op: index_copy
    target: mindspore:pynative
    where: grad=second dtype=float32 index_kind=unique
    verdict: error
    signature: "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims” when grad is second."
  - op: index_fill
    target: [mindspore:graph, mindspore:pynative]
    where: feature=grad_value index_kind!=empty
    verdict: wrong
    check: grad
    signature: [gradient of value, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: Wrong gradient when value needs a gradient and index_kind is not empty.
  - op: index_fill
    target: [mindspore:graph, mindspore:pynative]
    where: feature=negative_index
    verdict: wrong
    check: mutation
    signature: indices was changed
    versions: '>=2.10.0'
    reason: Changes an input when an index is negative.
  - op: index_put
    target: [mindspore:graph, mindspore:pynative]
    where: feature=negative_index
    verdict: wrong
    check: mutation
    signature: indices_0 was changed
    versions: '>=2.10.0'
    reason: Changes an input when an index is negative.
  - op: index_put
    target: mindspore:pynative
    where: feature=empty_values
    verdict: crash
    versions: '>=2.10.0'
    reason: Crashes when values is empty.
  - op: index_put
    target: mindspore:graph
    where: feature=negative_index dtype=float32 grad=true
    verdict: error
    signature: "RuntimeError: For 'GatherNd', the indices#: [const vector]#, does not index into input_shape:"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'GatherNd', the indices#: [const vector]#, does not index into input_shape:” when an index is negative."
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: grad!=false feature!=empty
    verdict: wrong
    check: grad
    signature: [gradient of updates, gradient of x, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: Wrong gradient when a derivative is taken, unless a tensor is empty.
  - op: index_reduce
    target: mindspore:pynative
    where: variant=inplace shapes=x:181x191,x:37,x:3x2x4x3,x:4+indices:300,x:4x3x5,x:6x5 layout!=indices:narrowed,indices:permuted,updates:narrowed,updates:transposed
    verdict: wrong
    check: [alias, value]
    signature: [result, x does not hold the result]
    versions: '>=2.10.0'
    reason: X does not hold the result when variant is inplace and shapes is one of 6 values and layout is not indices:narrowed, indices:permuted, updates:narrowed or updates:transposed.
  - op: index_reduce
    target: mindspore:pynative
    where: feature=nan_compared
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: Wrong values when a NaN is compared.
  - op: index_reduce
    target: mindspore:pynative
    where: feature=index_past_32_bits dtype=float32 index_kind=unique invalid=index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when an index needs more than 32 bits.
  - op: index_reduce
    target: mindspore:pynative
    where: grad=second dtype=float32 index_kind=unique
    verdict: error
    signature:
      - "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
      - "ValueError: For primitive[UnsortedSegmentSum], the num_segments's value must be greater than #, but"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims” when grad is second."
  - op: index_select
    target: mindspore:pynative
    where: grad!=false feature=nothing_selected
    verdict: error
    signature: "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims” when a derivative is taken and nothing is selected."
  - op: index_select
    target: mindspore:pynative
    where: grad=true feature=empty_indices dtype=float32 index_kind=unique
    verdict: error
    signature: "ValueError: For primitive[UnsortedSegmentSum], the num_segments's value must be greater than #, but"
    versions: '>=2.10.0'
    reason: "Raises “ValueError: For primitive[UnsortedSegmentSum], the num_segments's value must be greater than #, but” when grad is true and indices is empty."
  - op: masked_fill
    target: mindspore:pynative
    where: grad=second feature=view dtype=float32 mask_kind=random
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second and a tensor is a view.
  - op: masked_scatter
    target: mindspore:pynative
    where: grad=second feature=view
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second and a tensor is a view.
  - op: masked_scatter
    target: mindspore:pynative
    where: dtype=float32 feature=mixed_dtypes invalid=mixed_dtypes
    verdict: accepts_invalid
    signature: mixed dtypes
    versions: '>=2.10.0'
    reason: Accepts invalid input (mixed dtypes) when dtype is float32.
  - op: masked_scatter
    target: mindspore:pynative
    where: feature=broadcast_x mask_kind=larger
    verdict: crash
    versions: '>=2.10.0'
    reason: Crashes when x is broadcast.
  - op: masked_select
    target: mindspore:pynative
    where: grad=true feature=broadcast_x feature=rank_3
    verdict: error
    signature:
      - 'ValueError: For primitive[SumExt], the axis value must be in #, but got'
      - "ValueError: proposed_shape '[const vector]#' is invalid for input of size # -"
    versions: '>=2.10.0'
    reason: "Raises “ValueError: proposed_shape '[const vector]#' is invalid for input of size # -” when grad is true and x is broadcast and the rank is 3."
  - op: masked_select
    target: mindspore:graph
    where: dtype=float32 feature=permuted_view mask_kind=random layout=x:permuted grad=true
    verdict: error
    signature: 'ValueError: For primitive[Reshape], the accumulate of x_shape must be equal to out_shape,'
    versions: '>=2.10.0'
    reason: 'Raises “ValueError: For primitive[Reshape], the accumulate of x_shape must be equal to out_shape,” when dtype is float32 and a tensor is permuted.'
  - op: nonzero
    target: [mindspore:graph, mindspore:pynative]
    where: feature=wide_values dtype=float32,float64
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=2.10.0'
    intermittent: true
    reason: Wrong shape when values use the dtype's full width and dtype is float32 or float64.
  - op: nonzero
    target: mindspore:graph
    where: feature=empty value_kind=distinct
    verdict: error
    signature: 'RuntimeError: Resize failed for kernel: # - The Traceback of Net Construct'
    versions: '>=2.10.0'
    reason: 'Raises “RuntimeError: Resize failed for kernel: # - The Traceback of Net Construct” when a tensor is empty.'
  - op: one_hot
    target: [mindspore:graph, mindspore:pynative]
    where: feature=negative_index
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: Wrong values when an index is negative.
  - op: one_hot
    target: [mindspore:graph, mindspore:pynative]
    where: feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) in all cases.
  - op: one_hot
    target: mindspore:pynative
    where: spelling=alias classes=5 index_kind=unique
    verdict: error
    signature: 'RuntimeError: The kernel OneHotExt unregistered. - C++ Call Stack: (For framework developers)'
    versions: '>=2.10.0'
    reason: 'Raises “RuntimeError: The kernel OneHotExt unregistered. - C++ Call Stack: (For framework developers)” when spelling is alias.'
  - op: repeat_interleave
    target: mindspore:pynative
    where: grad=second
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second.
  - op: repeat_interleave
    target: mindspore:graph
    verdict: error
    signature:
      - 'RuntimeError: Exceed function call depth limit #, (function call depth: #, simulate'
      - "TypeError: For 'Tensor', the type of 'input_data' should be one of '['TensorPy',"
      - "ValueError: 'For tensor_split, the value of 'indices_or_sections' must be more than zero"
      - "ValueError: When handling script 'f\"{prim_name} {arg_name} must be in range of {rel_str},"
    versions: '>=2.10.0'
    reason: "Raises “ValueError: When handling script 'f\"{prim_name} {arg_name} must be in range of {rel_str},” in all cases."
  - op: repeat_interleave
    target: mindspore:pynative
    where: feature=empty_repeats
    verdict: error
    signature: "ValueError: For tensor_split, the value of 'indices_or_sections' must be more than zero"
    versions: '>=2.10.0'
    reason: "Raises “ValueError: For tensor_split, the value of 'indices_or_sections' must be more than zero” when repeats is empty."
  - op: repeat_interleave
    target: mindspore:pynative
    where: axis=0 feature=empty
    verdict: error
    signature: "RuntimeError: For 'Tile', fast stride can not be equal to # -"
    versions: '>=2.10.0'
    intermittent: true
    reason: "Raises “RuntimeError: For 'Tile', fast stride can not be equal to # -” when axis is 0 and a tensor is empty."
  - op: scatter_elements
    target: mindspore:pynative
    where: grad=second feature=view
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second and a tensor is a view.
  - op: scatter_elements
    target: mindspore:pynative
    where: feature=index_too_large
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when an index is past the end.
  - op: scatter_elements
    target: mindspore:pynative
    where: feature=unused_updates
    verdict: error
    signature: "RuntimeError: - Framework Unexpected Exception Raised: This exception is caused by framework's"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: - Framework Unexpected Exception Raised: This exception is caused by framework's” when there are updates to spare."
  - op: scatter_nd
    target: mindspore:pynative
    where: variant=inplace feature=view_x
    verdict: wrong
    check: [alias, grad, value]
    signature: [gradient of x, result, x does not hold the result]
    versions: '>=2.10.0'
    reason: Wrong gradient when variant is inplace.
  - op: scatter_nd
    target: mindspore:pynative
    where: variant=inplace feature=grad_x
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=2.10.0'
    reason: Wrong gradient when variant is inplace.
  - op: scatter_nd
    target: mindspore:pynative
    where: sharing!=none variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: Wrong gradient when variant is inplace.
  - op: scatter_nd
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=mul feature=grad_updates feature=duplicate_index
    verdict: wrong
    check: grad
    signature: [gradient of updates, second-order gradient of x]
    versions: '>=2.10.0'
    reason: Wrong gradient when reduce is mul and updates needs a gradient and an index repeats.
  - op: scatter_nd
    target: mindspore:pynative
    where: feature=nan_compared
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: Wrong values when a NaN is compared.
  - op: scatter_nd
    target: mindspore:pynative
    where: index_dtype=int32 reduce=none feature=index_too_large
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when index_dtype is int32 and reduce is none and an index is past the end.
  - op: scatter_nd
    target: [mindspore:graph, mindspore:pynative]
    where: feature=negative_index
    verdict: error
    signature: 'RuntimeError: The int value# is less than #. - Framework Unexpected Exception'
    versions: '>=2.10.0'
    reason: 'Raises “RuntimeError: The int value# is less than #. - Framework Unexpected Exception” when an index is negative.'
  - op: scatter_nd
    target: mindspore:pynative
    where: variant=functional feature=empty_x
    verdict: error
    signature:
      - "RuntimeError: For 'TensorScatterAdd', it's memcpy_s function run error. Error no: # -"
      - "RuntimeError: For 'TensorScatterMax', it's memcpy_s function run error. Error no: # -"
      - "RuntimeError: For 'TensorScatterMin', it's memcpy_s function run error. Error no: # -"
      - "RuntimeError: For 'TensorScatterMul', it's memcpy_s function run error. Error no: # -"
      - "RuntimeError: For 'TensorScatterUpdate', memcpy_s error. Error no: # - C++ Call Stack:"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'TensorScatterMax', it's memcpy_s function run error. Error no: # -” when x is empty."
  - op: scatter_nd
    target: mindspore:pynative
    where: reduce=none feature=empty_x index_kind=unique variant=inplace
    verdict: error
    signature: "ValueError: For 'ScatterNdUpdate', indices out of range for input_x. Please check the"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'TensorScatterMax', it's memcpy_s function run error. Error no: # -” when x is empty."
  - op: segment_reduce
    target: mindspore:pynative
    where: grad=second feature=empty_segment reduce=max,min
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second and the input has empty segment and reduce is max or min.
  - op: segment_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: grad=second feature=zero_factor
    verdict: wrong
    check: grad
    signature: second-order gradient of x
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of x when grad is second and a factor is zero.
  - op: segment_reduce
    target: mindspore:pynative
    where: feature=nan_compared
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: Wrong values when a NaN is compared.
  - op: segment_reduce
    target: mindspore:pynative
    where: grad=second reduce=mul feature=strided_view dtype=float32 layout=strided
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second and reduce is mul and a tensor is strided.
  - op: segment_reduce
    target: mindspore:pynative
    where: feature=negative_index dtype=float32 invalid=index_before_start
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when an index is negative.
  - op: select_scatter
    target: mindspore:pynative
    where: grad=second feature=view
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second and a tensor is a view.
  - op: setitem
    target: mindspore:pynative
    where: variant=inplace grad=false layout=offset,permuted,transposed
    verdict: wrong
    check: alias
    signature: [result is not x itself, x does not hold the result]
    versions: '>=2.10.0'
    reason: X does not hold the result when variant is inplace and no derivative is taken and layout is offset, permuted or transposed.
  - op: setitem
    target: mindspore:pynative
    where: variant=functional grad=false key=(...),(None)
    verdict: wrong
    check: alias
    signature: result shares memory with values
    versions: '>=2.10.0'
    reason: Result shares memory with values when variant is functional and no derivative is taken and key is (...) or (None).
  - op: setitem
    target: mindspore:pynative
    where: key=(mm) feature=nan_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    intermittent: true
    reason: Wrong values when key is (mm) and a value is NaN.
  - op: setitem
    target: mindspore:graph
    where: variant=inplace grad=false
    verdict: wrong
    check: alias
    signature: x does not hold the result
    versions: '>=2.10.0'
    reason: X does not hold the result when variant is inplace and no derivative is taken.
  - op: setitem
    target: mindspore:pynative
    where: feature=index_too_large feature=tensor_index key=(:|i),(i|:|i)
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when an index is past the end and the input has tensor index and key is (:|i) or (i|:|i).
  - op: setitem
    target: mindspore:pynative
    where: feature=extra_leading_axes
    verdict: error
    signature:
      - "ValueError: For primitive [BroadcastTo]: input's rank should be less equal to the"
      - 'ValueError: Input array must have the same size across all dimensions. -'
    versions: '>=2.10.0'
    reason: "Raises “ValueError: For primitive [BroadcastTo]: input's rank should be less equal to the” when the values have extra leading axes."
  - op: setitem
    target: mindspore:pynative
    where: shapes=x:0,x:2x0x4,x:3x0 feature=multidim_values
    verdict: error
    signature:
      - "RuntimeError: For 'TensorScatterUpdate', memcpy_s error. Error no: # - C++ Call Stack:"
      - 'RuntimeError: The memcpy_s error, errorno# - C++ Call Stack: (For framework developers)'
    versions: '>=2.10.0'
    reason: 'Raises “RuntimeError: The memcpy_s error, errorno# - C++ Call Stack: (For framework developers)” when shapes is one of 3 values and values has several axes.'
  - op: setitem
    target: mindspore:graph
    where: feature=bool_index feature=rank_1,rank_3
    verdict: error
    signature: "ValueError: For 'BroadcastTo', in order to broadcast, each dimension pair must be"
    versions: '>=2.10.0'
    reason: "Raises “ValueError: For 'BroadcastTo', in order to broadcast, each dimension pair must be” when an index is boolean and the rank is 1 or 3."
  - op: setitem
    target: mindspore:pynative
    where: key=(1:|i|::-1),(::-1) index_kind!=empty
    verdict: error
    signature: "ValueError: For 'TensorScatterUpdate', indices out of range for input_x. Please check the"
    versions: '>=2.10.0'
    reason: "Raises “ValueError: For 'TensorScatterUpdate', indices out of range for input_x. Please check the” when key is (1:|i|::-1) or (::-1) and index_kind is not empty."
  - op: setitem
    target: mindspore:pynative
    where: key=(i) feature=empty_indices
    verdict: error
    signature: 'ValueError: select with an empty condition list is not possible'
    versions: '>=2.10.0'
    reason: 'Raises “ValueError: select with an empty condition list is not possible” when key is (i) and indices is empty.'
  - op: setitem
    target: mindspore:pynative
    where: key=(m) feature=empty_x feature!=empty_indices
    verdict: error
    signature: "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all"
    versions: '>=2.10.0'
    reason: "Raises “ValueError: For 'ScatterNd', the input [shape] should be a tuple with all” when key is (m) and x is empty, unless indices is empty."
  - op: setitem
    target: mindspore:pynative
    where: key=(1:|i|::-1) index_kind=unique index_dtype=int32 grad=true
    verdict: error
    signature: "RuntimeError: For 'GatherNd', the indices#: [const vector]#, does not index into input_shape:"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'GatherNd', the indices#: [const vector]#, does not index into input_shape:” when key is (1:|i|::-1) and index_kind is unique."
  - op: slice_scatter
    target: mindspore:pynative
    where: grad=second feature=view step=2
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second and a tensor is a view.
  - op: slice_scatter
    target: mindspore:pynative
    where: start=-100 stop!=-100
    verdict: error
    signature: 'ValueError: For slice_scatter, src shape should be equal to the slice size,but'
    versions: '>=2.10.0'
    reason: 'Raises “ValueError: For slice_scatter, src shape should be equal to the slice size,but” when start is -100 and stop is not -100.'
  - op: slice_scatter
    target: mindspore:graph
    where: start=-100 stop=100 step=20
    verdict: error
    signature: "ValueError: 'For slice_scatter, src shape should be equal to the slice size,but"
    versions: '>=2.10.0'
    reason: "Raises “ValueError: 'For slice_scatter, src shape should be equal to the slice size,but” when start is -100."
  - op: take
    target: mindspore:pynative
    where: grad=second
    verdict: error
    signature: 'RuntimeError: The pointer[value] is null. - Framework Unexpected Exception Raised: This exception'
    versions: '>=2.10.0'
    reason: 'Raises “RuntimeError: The pointer[value] is null. - Framework Unexpected Exception Raised: This exception” when grad is second.'
  - op: take
    target: mindspore:graph
    where: index_dtype=int32 dtype=float32 index_kind=duplicate grad=second
    verdict: error
    signature: 'RuntimeError: Bprop "GatherDGradV#" encounter a problem: [The pointer[value] is null. - Framework'
    versions: '>=2.10.0'
    reason: 'Raises “RuntimeError: Bprop "GatherDGradV#" encounter a problem: [The pointer[value] is null. - Framework” when index_dtype is int32.'
  - op: take_along_axis
    target: mindspore:pynative
    where: grad=second feature!=empty
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second, unless a tensor is empty.
  - op: take_along_axis
    target: mindspore:graph
    where: feature=negative_index index_kind=negative
    verdict: wrong
    check: mutation
    signature: indices was changed
    versions: '>=2.10.0'
    reason: Changes an input when an index is negative.
  - op: take_along_axis
    target: [mindspore:graph, mindspore:pynative]
    where: feature=out_of_range_index invalid!=index_far_out,index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Accepts invalid input (out of range index) when invalid is not index_far_out or index_past_32_bits.
  - op: take_along_axis
    target: mindspore:pynative
    where: feature=shape_mismatch dtype=float32 index_kind=unique invalid=index_wider_than_x
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.10.0'
    reason: Accepts invalid input (shape mismatch) in all cases.
  - op: take_along_axis
    target: mindspore:pynative
    where: shapes=x:3x0 axis=0 index_kind=unique
    verdict: error
    signature: "RuntimeError: For 'Tile', fast stride can not be equal to # -"
    versions: '>=2.10.0'
    reason: "Raises “RuntimeError: For 'Tile', fast stride can not be equal to # -” when shapes is x:3x0 and axis is 0."
  - op: where
    target: mindspore:pynative
    where: grad=second feature=view dtype=float32 mask_kind=random
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Wrong second-order gradient of the cotangent when grad is second and a tensor is a view.
gaps:
  - op: segment_reduce
    target: mindspore:pynative
    where: feature=negative_index
    verdict: differs
    reason: a row with a negative label is ignored
  - op: [bincount, embedding, scatter_elements]
    target: [mindspore:graph, mindspore:pynative]
    where: feature=negative_index feature=rank_1,rank_2 feature!=last_axis
    verdict: differs
    reason: an index outside the range from 0 to the size may do anything
  - op: [index_select, scatter_elements]
    target: mindspore:pynative
    where: feature=negative_index grad!=false,x layout!=transposed
    verdict: differs
    reason: an index outside the range from 0 to the size may do anything
  - op: [embedding, scatter_elements]
    target: [mindspore:graph, mindspore:pynative]
    where: feature=index_too_small
    verdict: differs
    reason: an index outside the range from 0 to the size may do anything
  - op: index_select
    target: mindspore:pynative
    where: feature=index_past_32_bits
    verdict: differs
    reason: an index outside the range from 0 to the size may do anything
  - op: index_select
    target: mindspore:pynative
    where: index_dtype=int32 invalid=empty_x
    verdict: differs
    reason: an index outside the range from 0 to the size may do anything
  - op: embedding
    target: [mindspore:graph, mindspore:pynative]
    where: feature=index_too_large
    verdict: differs
    reason: an index that is too large reads zeros
  - op: scatter_elements
    target: mindspore:pynative
    where: feature=index_too_large
    verdict: differs
    reason: an update whose index is too large is dropped
  - op: bincount
    target: [mindspore:graph, mindspore:pynative]
    where: weighted=false
    verdict: differs
    reason: counts are floats
  - op: scatter_elements
    target: mindspore:pynative
    where: feature=unused_updates
    verdict: differs
    reason: gradients need updates of the shape of the indices
  - op: take
    target: [mindspore:graph, mindspore:pynative]
    where: feature=out_of_range_index invalid!=empty_x
    verdict: differs
    reason: indices are clipped to the range, negative ones to 0
  - op: index_put
    target: [mindspore:graph, mindspore:pynative]
    where: feature=bool_index feature!=invalid
    verdict: differs
    reason: indices are int32 or int64
  - op: index_put
    target: [mindspore:graph, mindspore:pynative]
    where: feature=broadcast_indices
    verdict: differs
    reason: indices are vectors
  - op: index_put
    target: [mindspore:graph, mindspore:pynative]
    where: grad=true feature=multidim_indices
    verdict: differs
    reason: indices are vectors
  - op: index_add
    target: mindspore:pynative
    where: feature=negative_index
    verdict: differs
    reason: indices count from 0
  - op: scatter_nd
    target: [mindspore:graph, mindspore:pynative]
    where: feature!=multidim_indices
    verdict: differs
    reason: indices have at least two axes
  - op: diagonal_scatter
    target: mindspore:pynative
    where: feature=nan_values
    verdict: differs
    reason: infinite values are not supported
  - op: bincount
    target: [mindspore:graph, mindspore:pynative]
    where: minlength=3
    verdict: differs
    reason: no indices give no bins, whatever the minimum length
  - op: bincount
    target: mindspore:pynative
    where: weighted=false
    verdict: differs
    reason: no indices give no bins, whatever the minimum length
  - op: repeat_interleave
    target: [mindspore:graph, mindspore:pynative]
    where: feature=nothing_selected feature!=empty
    verdict: differs
    reason: repeats are positive
  - op: index_select
    target: [mindspore:graph, mindspore:pynative]
    where: feature=scalar
    verdict: differs
    reason: the indices are a vector
  - op: scatter_elements
    target: mindspore:pynative
    where: feature=scalar
    verdict: differs
    reason: the input has at least one axis
  - op: nonzero
    target: [mindspore:graph, mindspore:pynative]
    where: feature=scalar
    verdict: differs
    reason: the input has at least one axis, except on Ascend
  - op: masked_scatter
    target: [mindspore:graph, mindspore:pynative]
    where: feature=broadcast_x
    verdict: differs
    reason: the mask broadcasts to x, and x never to the mask
  - op: [masked_fill, masked_scatter, masked_select, where]
    target: [mindspore:graph, mindspore:pynative]
    where: mask_dtype=uint8
    verdict: differs
    reason: the mask is bool
  - op: [index_copy, index_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: feature=scalar
    verdict: differs
    reason: the shape of the updates is that of the indices, then that of a row
  - op: index_put
    target: [mindspore:graph, mindspore:pynative]
    where: feature!=invalid feature=multidim_values
    verdict: differs
    reason: values are a vector
  - op: index_put
    target: mindspore:pynative
    where: feature=scalar
    verdict: differs
    reason: values are a vector
  - op: diagonal_scatter
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=bfloat16,bool,complex
    verdict: unsupported
    reason: diag_embed takes integers and NumPy's floats only
  - op: [index_reduce, scatter_nd]
    target: mindspore:graph
    where: variant=inplace feature=view
    verdict: unsupported
    reason: in a graph, this op refuses to write into a view
  - op: [index_add, index_fill]
    target: [mindspore:graph, mindspore:pynative]
    where: index_dtype=int64
    verdict: unsupported
    reason: indices must be int32
  - op: one_hot
    target: [mindspore:graph, mindspore:pynative]
    where: index_dtype!=int32,int64
    verdict: unsupported
    reason: indices must be int32 or int64
  - op: embedding
    target: [mindspore:graph, mindspore:pynative]
    where: grad=true
    verdict: unsupported
    reason: its gradient is sparse, and not a tensor
  - op: embedding
    target: mindspore:pynative
    where: feature=scalar
    verdict: unsupported
    reason: no 0-d indices
  - op: [index_select, take_along_axis]
    target: mindspore:pynative
    where: feature=scalar
    verdict: unsupported
    reason: no 0-d input
  - op: [index_copy, index_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-1
    verdict: unsupported
    reason: no API for axis=-1
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for axis=-1 include_self=false
  - op: [index_copy, index_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-2
    verdict: unsupported
    reason: no API for axis=-2
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-2
    verdict: unsupported
    reason: no API for axis=-2 include_self=false
  - op: [index_copy, index_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: axis=1
    verdict: unsupported
    reason: no API for axis=1
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=1
    verdict: unsupported
    reason: no API for axis=1 include_self=false
  - op: [index_copy, index_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: axis=2
    verdict: unsupported
    reason: no API for axis=2
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=2
    verdict: unsupported
    reason: no API for axis=2 include_self=false
  - op: [index_copy, index_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: axis=5
    verdict: unsupported
    reason: no API for axis=5
  - op: gather_nd
    target: [mindspore:graph, mindspore:pynative]
    where: batch_dims=1
    verdict: unsupported
    reason: no API for batch_dims=1
  - op: gather_nd
    target: [mindspore:graph, mindspore:pynative]
    where: batch_dims=2
    verdict: unsupported
    reason: no API for batch_dims=2
  - op: compress
    target: [mindspore:graph, mindspore:pynative]
    verdict: unsupported
    reason: no API for compress
  - op: [index_reduce, scatter_elements]
    target: [mindspore:graph, mindspore:pynative]
    where: include_self=false
    verdict: unsupported
    reason: no API for include_self=false
  - op: [index_copy, index_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: variant=functional feature=axis_out_of_range
    verdict: unsupported
    reason: no API for invalid=axis_too_large
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-1
    verdict: unsupported
    reason: no API for invalid=axis_too_large axis=-1
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for invalid=axis_too_large variant=out
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-1
    verdict: unsupported
    reason: no API for invalid=axis_too_large variant=out axis=-1
  - op: [index_copy, index_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: variant=functional feature=axis_out_of_range
    verdict: unsupported
    reason: no API for invalid=axis_too_small
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-1
    verdict: unsupported
    reason: no API for invalid=axis_too_small axis=-1
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for invalid=axis_too_small variant=out
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-1
    verdict: unsupported
    reason: no API for invalid=axis_too_small variant=out axis=-1
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=max
    verdict: unsupported
    reason: no API for reduce=max
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=max
    verdict: unsupported
    reason: no API for reduce=max include_self=false
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=max variant=out
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=max variant=out include_self=false
  - op: [index_reduce, scatter_elements, scatter_nd, segment_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=mean
    verdict: unsupported
    reason: no API for reduce=mean
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-1
    verdict: unsupported
    reason: no API for reduce=mean axis=-1
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-1
    verdict: unsupported
    reason: no API for reduce=mean axis=-1 include_self=false
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-2
    verdict: unsupported
    reason: no API for reduce=mean axis=-2
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-2
    verdict: unsupported
    reason: no API for reduce=mean axis=-2 include_self=false
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=1
    verdict: unsupported
    reason: no API for reduce=mean axis=1
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=1
    verdict: unsupported
    reason: no API for reduce=mean axis=1 include_self=false
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=2
    verdict: unsupported
    reason: no API for reduce=mean axis=2
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=2
    verdict: unsupported
    reason: no API for reduce=mean axis=2 include_self=false
  - op: [index_reduce, scatter_elements]
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=mean
    verdict: unsupported
    reason: no API for reduce=mean include_self=false
  - op: [index_reduce, scatter_elements]
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=mean variant=out
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for reduce=mean variant=out axis=-1
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-1
    verdict: unsupported
    reason: no API for reduce=mean variant=out axis=-1 include_self=false
  - op: [index_reduce, scatter_elements]
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=mean variant=out include_self=false
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=min
    verdict: unsupported
    reason: no API for reduce=min
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=min
    verdict: unsupported
    reason: no API for reduce=min include_self=false
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=min variant=out
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=min variant=out include_self=false
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=mul
    verdict: unsupported
    reason: no API for reduce=mul
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=mul
    verdict: unsupported
    reason: no API for reduce=mul include_self=false
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=mul variant=out
  - op: scatter_elements
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=mul variant=out include_self=false
  - op: [diagonal_scatter, gather, gather_nd, index_copy, index_fill, index_put, index_reduce, masked_fill, masked_scatter, scatter_nd, select_scatter, slice_scatter, take_along_axis]
    target: [mindspore:graph, mindspore:pynative]
    where: spelling=alias
    verdict: unsupported
    reason: no API for spelling=alias
  - op: [embedding, index_add, index_copy, index_reduce, scatter_nd]
    target: [mindspore:graph, mindspore:pynative]
    where: spelling=keyword reduce!=add
    verdict: unsupported
    reason: no API for spelling=keyword
  - op: [embedding, index_copy, index_reduce, one_hot, scatter_nd, take_along_axis]
    target: [mindspore:graph, mindspore:pynative]
    where: spelling=method reduce!=add
    verdict: unsupported
    reason: no API for spelling=method
  - op: [index_copy, put]
    target: [mindspore:graph, mindspore:pynative]
    where: axis!=0
    verdict: unsupported
    reason: no API for variant=functional
  - op: put
    target: [mindspore:graph, mindspore:pynative]
    verdict: unsupported
    reason: no API for variant=functional spelling=alias
  - op: put
    target: [mindspore:graph, mindspore:pynative]
    verdict: unsupported
    reason: no API for variant=functional spelling=keyword
  - op: put
    target: [mindspore:graph, mindspore:pynative]
    verdict: unsupported
    reason: no API for variant=functional spelling=method
  - op: where
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for variant=inplace
  - op: [diagonal_scatter, gather, gather_elements, gather_nd, index_add, index_copy, index_fill, index_put, index_reduce, index_select, masked_fill, masked_scatter, masked_select, nonzero, put, scatter_elements, scatter_nd, select_scatter, slice_scatter, take, take_along_axis, where]
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for variant=out
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=out axis=-1
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for variant=out axis=-1 include_self=false
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: axis=2
    verdict: unsupported
    reason: no API for variant=out axis=2
  - op: [index_reduce, scatter_elements]
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for variant=out include_self=false
  - op: scatter_nd
    target: [mindspore:graph, mindspore:pynative]
    where: variant=out
    verdict: unsupported
    reason: no API for variant=out reduce=mean
  - op: [embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_fill, index_put, index_reduce, index_select, masked_fill, masked_scatter, masked_select, nonzero, put, repeat_interleave, scatter_elements, scatter_nd, segment_reduce, select_scatter, setitem, slice_scatter, take, take_along_axis, where]
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=bfloat16 key!=(::2|1:)
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: [embedding, index_add, index_copy, index_fill, index_reduce, masked_scatter, scatter_elements, select_scatter, slice_scatter]
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=complex
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: index_add
    target: [mindspore:graph, mindspore:pynative]
    where: dtype!=float32,float64
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: [index_copy, index_fill, index_reduce, scatter_nd, segment_reduce]
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=bool invalid=none feature!=large
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: [embedding, index_copy, index_fill, masked_scatter, scatter_nd, select_scatter, slice_scatter]
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=complex reduce!=none
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: [index_put, scatter_nd]
    target: [mindspore:graph, mindspore:pynative]
    where: dtype=bool reduce!=none
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: [getitem, setitem]
    target: mindspore:pynative
    where: dtype=bfloat16 feature=grad_x
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: one_hot
    target: [mindspore:graph, mindspore:pynative]
    where: feature=empty
    verdict: unsupported
    reason: no empty indices
  - op: segment_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: feature=empty
    verdict: unsupported
    reason: no empty input
  - op: [bincount, diagonal_scatter, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_fill, index_put, index_reduce, index_select, masked_fill, masked_scatter, masked_select, put, repeat_interleave, scatter_elements, scatter_nd, segment_reduce, select_scatter, setitem, slice_scatter, take, take_along_axis, where]
    target: [mindspore:graph, mindspore:pynative]
    where: grad=forward
    verdict: unsupported
    reason: no forward derivatives in this mode
  - op: index_reduce
    target: [mindspore:graph, mindspore:pynative]
    where: reduce=mul grad!=false
    verdict: unsupported
    reason: no gradient
  - op: scatter_nd
    target: [mindspore:graph, mindspore:pynative]
    where: variant=inplace feature=grad_updates reduce!=none
    verdict: unsupported
    reason: no gradient
  - op: scatter_nd
    target: mindspore:pynative
    where: grad=x variant=inplace
    verdict: unsupported
    reason: no gradient
  - op: [gather_nd, index_copy, index_reduce, scatter_nd]
    target: [mindspore:graph, mindspore:pynative]
    where: feature=negative_index
    verdict: unsupported
    reason: no negative indices
  - op: repeat_interleave
    target: mindspore:pynative
    where: dtype=bool
    verdict: unsupported
    reason: no repeats of bool
  - op: [diagonal_scatter, masked_select, scatter_nd]
    target: mindspore:pynative
    where: grad=second reduce!=max,min,mul,none
    verdict: unsupported
    reason: no second derivative
  - op: masked_scatter
    target: mindspore:graph
    where: grad=second
    verdict: unsupported
    reason: no second derivative
  - op: scatter_nd
    target: mindspore:pynative
    where: dtype=bool reduce=add
    verdict: unsupported
    reason: no sum of bool
  - op: bincount
    target: [mindspore:graph, mindspore:pynative]
    where: feature=large
    verdict: unsupported
    reason: 'not run: it builds a matrix of bins by indices, which takes gigabytes'
  - op: repeat_interleave
    target: mindspore:pynative
    where: feature=large feature=rank_1
    verdict: unsupported
    reason: 'not run: it launches several kernels for each slice'
  - op: take_along_axis
    target: mindspore:pynative
    where: feature=large feature=rank_1
    verdict: unsupported
    reason: 'not run: it tiles a vector into a square matrix, which takes gigabytes'
  - op: getitem
    target: mindspore:graph
    where: key=(m|1)
    verdict: unsupported
    reason: the compiler cannot differentiate a closure that branches on a graph input
  - op: masked_fill
    target: [mindspore:graph, mindspore:pynative]
    where: invalid=none feature!=scalar
    verdict: unsupported
    reason: the value must be 0-d
  - op: [index_add, index_copy, index_fill, index_put, masked_fill, masked_scatter, put, scatter_elements]
    target: [mindspore:graph, mindspore:pynative]
    where: variant=inplace alpha!=1 axis!=0
    verdict: unsupported
    reason: this API has a kernel on Ascend only
  - op: [index_add, index_fill, scatter_elements]
    target: [mindspore:graph, mindspore:pynative]
    where: variant=inplace alpha!=1
    verdict: unsupported
    reason: this API has a kernel on Ascend only
  - op: [bincount, embedding, index_select, repeat_interleave, scatter_elements, take]
    target: [mindspore:graph, mindspore:pynative]
    where: spelling=alias reduce!=none
    verdict: unsupported
    reason: this API has a kernel on Ascend only
  - op: scatter_elements
    target: mindspore:pynative
    where: spelling=method dtype=float32
    verdict: unsupported
    reason: this API has a kernel on Ascend only
  - op: index_copy
    target: mindspore:pynative
    where: axis=-1
    verdict: unsupported
    reason: this API has a kernel on Ascend only
watched:
  targets: [mindspore:graph, mindspore:pynative]
  files: [cases/*]
