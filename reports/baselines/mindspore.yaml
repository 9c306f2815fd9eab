# What mindspore is known to get wrong in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 2
record: mindspore.record
failures:
  - op: [index_reduce, scatter_nd, segment_reduce]
    target: mindspore
    where: feature=nan_compared
    verdict: wrong
    check: value
    versions: '>=2.10.0'
    reason: max and min keep or drop a NaN according to which operand holds it.
  - op: bincount
    target: ["mindspore:graph", "mindspore:pynative"]
    where: dtype!=float32
    verdict: [error, wrong]
    check: dtype
    signature: ['TypeError: The dtype should be #, but got #, , sens gradient', dtype of the result]
    versions: '>=2.10.0'
    reason: The sums are cast to float32, whatever the dtype of the weights.
  - op: bincount
    target: mindspore:pynative
    where: feature=nan_values,infinite_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: The weights are multiplied by a matrix of zeros and ones, so one NaN or infinity spoils every bin.
  - op: bincount
    target: mindspore:pynative
    where: grad=second
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: The second-order gradient of the cotangent comes back as zero, with no error.
  - op: bincount
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=index_not_integer
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=2.10.0'
    reason: The dtype of the indices is never checked, so floats are accepted.
  - op: bincount
    target: mindspore:graph
    where: dtype=float64 grad=true
    verdict: error
    signature: 'TypeError: Type Join Failed: dtype# = #, dtype# = #. For more'
    versions: '>=2.10.0'
    reason: With float64 weights, the compiler fails on conflicting dtypes when it builds the gradient.
  - op: diagonal_scatter
    target: mindspore:pynative
    where: grad=second
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: Above rank 2, the second-order gradient of the cotangent keeps the tangent of x on the overwritten diagonal. If the cotangent is a view, it is zero off the diagonal.
  - op: diagonal_scatter
    target: mindspore:pynative
    where: feature=nothing_selected offset!=0
    verdict: error
    signature: 'ValueError: For MatrixSetDiagV#, the value of k must be in (-x.shape#, x.shape#),'
    versions: '>=2.10.0'
    reason: An offset past the edge, which selects an empty diagonal, is refused by MatrixSetDiagV3.
  - op: diagonal_scatter
    target: mindspore:pynative
    where: grad=true feature=empty feature=rank_3 offset=0
    verdict: error
    signature: "RuntimeError: For 'SliceGrad', memcpy failed. Error no: # - C++ Call Stack:"
    versions: '>=2.10.0'
    reason: The backward kernel SliceGrad fails in a memory copy on an empty tensor.
  - op: embedding
    target: mindspore:pynative
    where: feature=empty_x feature!=empty_indices index_kind=unique
    verdict: error
    signature: "RuntimeError: For 'EmbeddingLookup', memcpy failed. Error no: # - C++ Call Stack:"
    versions: '>=2.10.0'
    reason: EmbeddingLookup fails in a memory copy when the rows of the table have no elements.
  - op: gather
    target: mindspore:pynative
    where: grad!=false feature=negative_index
    verdict: wrong
    check: grad
    signature: [gradient of x, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: The forward pass wraps a negative index, but the backward pass drops it.
  - op: gather
    target: mindspore:pynative
    where: grad!=false feature=empty
    verdict: error
    signature:
      - "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
      - "ValueError: For primitive[UnsortedSegmentSum], the num_segments's value must be greater than #, but"
    versions: '>=2.10.0'
    reason: The backward kernel UnsortedSegmentSum refuses empty tensors that the forward pass takes.
  - op: gather_elements
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=negative_index
    verdict: wrong
    check: mutation
    signature: indices was changed
    versions: '>=2.10.0'
    reason: The kernel wraps negative indices by rewriting the caller's index tensor.
  - op: gather_elements
    target: mindspore:pynative
    where: grad=second
    verdict: error
    signature: 'RuntimeError: The pointer[value] is null. - Framework Unexpected Exception Raised: This exception'
    versions: '>=2.10.0'
    reason: Differentiating the backward pass fails on an internal null pointer.
  - op: [gather_nd, topk]
    target: mindspore
    where: grad!=false feature=empty_x
    verdict: error
    signature:
      - "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all"
      - 'ValueError: For primitive[ScatterNd], the rank(indices) must be greater than or equal to'
    versions: '>=2.10.0'
    reason: The backward kernel ScatterNd refuses an empty x, which the forward pass takes.
  - op: getitem
    target: mindspore:pynative
    where: feature=nothing_selected feature=bool_index key!=(m),(mm)
    verdict: [error, wrong]
    check: shape
    signature: ["ValueError: The shape should be [const vector]#, but got [const vector]#, ,", shape of the result]
    versions: '>=2.10.0'
    reason: A mask that selects nothing, among other subscripts, gives a result of shape [0] and loses the other axes.
  - op: getitem
    target: mindspore:pynative
    where: key=(i) grad!=false feature=negative_index
    verdict: wrong
    check: grad
    signature: [gradient of x, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: The forward pass wraps a negative index, but the backward pass drops it.
  - op: getitem
    target: mindspore:pynative
    where: key=(i) grad!=false feature=empty
    verdict: error
    signature:
      - "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
      - "ValueError: For primitive[UnsortedSegmentSum], the num_segments's value must be greater than #, but"
    versions: '>=2.10.0'
    reason: The backward kernel UnsortedSegmentSum refuses empty tensors that the forward pass takes.
  - op: getitem
    target: mindspore:pynative
    where: feature=negative_step feature=tensor_index
    verdict: [error, wrong]
    check: shape
    signature: ["ValueError: The shape should be [const vector]#, but got [const vector]#, ,", shape of the result]
    versions: '>=2.10.0'
    reason: Beside an index tensor, a reversed slice selects nothing, so the result has the wrong shape and a cotangent of the right one is refused.
  - op: getitem
    target: mindspore:graph
    where: feature=negative_index index_kind=negative
    verdict: error
    signature: "RuntimeError: For 'GatherNd', the indices#: [const vector]#, does not index into input_shape:"
    versions: '>=2.10.0'
    reason: The graph reads with GatherNd, which refuses the negative indices that PyNative mode wraps.
  - op: getitem
    target: mindspore:pynative
    where: grad=true feature=empty_x key!=(...|None) feature!=empty_indices
    verdict: error
    signature:
      - "RuntimeError: For 'StridedSliceGrad', memcpy failed. Error no: # - C++ Call Stack:"
      - "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all"
    versions: '>=2.10.0'
    reason: The backward kernels StridedSliceGrad and ScatterNd fail on an empty x that the forward pass takes.
  - op: getitem
    target: mindspore:pynative
    where: key=(1) grad=second
    verdict: error
    signature: 'TypeError: Only support integers, slices(`:`), ellipsis(`...`), None, #, tensor, int, list and'
    versions: '>=2.10.0'
    reason: Under a second derivative, a plain integer subscript is refused as an unsupported index type.
  - op: getitem
    target: mindspore:graph
    where: feature=empty_x key=(m)
    verdict: error
    signature: 'RuntimeError: Resize failed for kernel: # - The Traceback of Net Construct'
    versions: '>=2.10.0'
    reason: In a graph, the NonZero kernel fails to resize for an empty input.
  - op: index_add
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=empty
    verdict: error
    signature: "RuntimeError: For 'IndexAdd', 'x' shape# or 'y' shape # is invalid, which"
    versions: '>=2.10.0'
    reason: The IndexAdd kernel refuses an axis of length zero in x or the updates.
  - op: index_copy
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=grad_x feature!=empty
    verdict: wrong
    check: grad
    signature: [gradient of x, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: The gradient of scatter_update passes the cotangent through to elements of x that were overwritten.
  - op: index_copy
    target: mindspore:pynative
    where: grad=second dtype=float32 index_kind=unique
    verdict: error
    signature: "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
    versions: '>=2.10.0'
    reason: With empty indices, the second derivative calls UnsortedSegmentSum, which refuses empty tensors.
  - op: index_fill
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=grad_value index_kind!=empty
    verdict: wrong
    check: grad
    signature: [gradient of value, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: The gradient of the fill value is always zero.
  - op: index_fill
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=negative_index
    verdict: wrong
    check: mutation
    signature: indices was changed
    versions: '>=2.10.0'
    reason: The kernel wraps negative indices by rewriting the caller's index tensor.
  - op: index_put
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=negative_index
    verdict: wrong
    check: mutation
    signature: indices_0 was changed
    versions: '>=2.10.0'
    reason: The kernel wraps negative indices by rewriting the caller's index tensor.
  - op: index_put
    target: mindspore:pynative
    where: feature=empty_values
    verdict: crash
    versions: '>=2.10.0'
    reason: The IndexPut kernel segfaults on empty index vectors.
  - op: index_put
    target: mindspore
    where: feature=negative_index grad!=false
    verdict: error
    signature: "RuntimeError: For 'GatherNd', the indices#: [const vector]#, does not index into input_shape:"
    versions: '>=2.10.0'
    reason: The backward pass reads with GatherNd, which refuses negative indices.
  - op: index_reduce
    target: ["mindspore:graph", "mindspore:pynative"]
    where: grad!=false feature!=empty
    verdict: wrong
    check: grad
    signature: [gradient of updates, gradient of x, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: The gradients of scatter_max and scatter_min pass the cotangent through to elements that lost the comparison.
  - op: index_reduce
    target: mindspore:pynative
    where: grad=second dtype=float32 index_kind=unique
    verdict: error
    signature:
      - "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
      - "ValueError: For primitive[UnsortedSegmentSum], the num_segments's value must be greater than #, but"
    versions: '>=2.10.0'
    reason: With empty indices, the second derivative calls UnsortedSegmentSum, which refuses empty tensors.
  - op: index_select
    target: mindspore:pynative
    where: grad!=false feature=nothing_selected
    verdict: error
    signature: "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than #,please check all dims"
    versions: '>=2.10.0'
    reason: The backward kernel UnsortedSegmentSum refuses empty tensors that the forward pass takes.
  - op: index_select
    target: mindspore:pynative
    where: grad=true feature=empty_indices dtype=float32 index_kind=unique
    verdict: error
    signature: "ValueError: For primitive[UnsortedSegmentSum], the num_segments's value must be greater than #, but"
    versions: '>=2.10.0'
    reason: The backward kernel UnsortedSegmentSum refuses an axis of length zero, which the forward pass takes.
  - op: masked_scatter
    target: mindspore:pynative
    where: feature=mixed_dtypes
    verdict: accepts_invalid
    signature: mixed dtypes
    versions: '>=2.10.0'
    reason: A source of another dtype than x is accepted, although the docstring rules it out.
  - op: masked_scatter
    target: mindspore:pynative
    where: feature=broadcast_x mask_kind=larger
    verdict: crash
    versions: '>=2.10.0'
    reason: MaskedScatter segfaults on a 0-d x with a larger mask, which it should refuse.
  - op: masked_select
    target: mindspore:pynative
    where: grad=true feature=broadcast_x feature=rank_3
    verdict: error
    signature:
      - 'ValueError: For primitive[SumExt], the axis value must be in #, but got'
      - "ValueError: proposed_shape '[const vector]#' is invalid for input of size # -"
    versions: '>=2.10.0'
    reason: The backward pass reduces to the wrong shape when both x and the mask are broadcast.
  - op: masked_select
    target: mindspore:graph
    where: dtype=float32 feature=permuted_view mask_kind=random layout=x:permuted grad=true
    verdict: error
    signature: 'ValueError: For primitive[Reshape], the accumulate of x_shape must be equal to out_shape,'
    versions: '>=2.10.0'
    reason: The backward pass reduces to the wrong shape when both x and the mask are broadcast.
  - op: nonzero
    target: ["mindspore:graph", "mindspore:pynative"]
    where: dtype=float32,float64 value_kind=wide,special,subnormal
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=2.10.0'
    reason: Small floats, such as 1e-10, are counted as zero.
  - op: nonzero
    target: mindspore:graph
    where: feature=empty value_kind=distinct
    verdict: error
    signature: 'RuntimeError: Resize failed for kernel: # - The Traceback of Net Construct'
    versions: '>=2.10.0'
    reason: In a graph, the NonZero kernel fails to resize for an empty input.
  - op: one_hot
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: int64 indices are narrowed to 32 bits, so 2**32 sets class 0 where a row of zeros is documented.
  - op: one_hot
    target: mindspore:pynative
    where: spelling=alias
    verdict: error
    signature: 'RuntimeError: The kernel OneHotExt unregistered. - C++ Call Stack: (For framework developers)'
    versions: '>=2.10.0'
    reason: The mint version of one_hot lists the CPU as supported but has no kernel for it.
  - op: repeat_interleave
    target: mindspore:pynative
    where: grad=second
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: The second-order gradient of the cotangent comes back as zero, with no error.
  - op: repeat_interleave
    target: mindspore:graph
    verdict: error
    signature:
      - 'RuntimeError: Exceed function call depth limit #, (function call depth: #, simulate'
      - "ValueError: When handling script 'f\"For 'repeat_interleave', each element in {repeats} should be"
      - "TypeError: For 'Tensor', the type of 'input_data' should be one of '['TensorPy',"
      - "ValueError: 'For tensor_split, the value of 'indices_or_sections' must be more than zero"
      - "ValueError: When handling script 'f\"{prim_name} {arg_name} must be in range of {rel_str},"
    versions: '>=2.10.0'
    reason: With the repeats as a graph input, the function does not compile at the strict syntax level.
  - op: repeat_interleave
    target: mindspore:pynative
    where: feature=empty_repeats
    verdict: error
    signature: "ValueError: For tensor_split, the value of 'indices_or_sections' must be more than zero"
    versions: '>=2.10.0'
    reason: The input is split into one piece per repeat count, and tensor_split refuses to make zero pieces.
  - op: repeat_interleave
    target: mindspore:pynative
    where: axis=0 feature=empty
    verdict: error
    signature: "RuntimeError: For 'Tile', fast stride can not be equal to # -"
    versions: '>=2.10.0'
    reason: Slices are repeated with the Tile kernel, which fails on an empty tensor.
  - op: scatter_elements
    target: mindspore:pynative
    where: feature=index_too_large
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: An index that is too large also drops the valid updates after it, although the docstring says that only its own is dropped.
  - op: scatter_elements
    target: mindspore:pynative
    where: feature=unused_updates
    verdict: error
    signature: "RuntimeError: - Framework Unexpected Exception Raised: This exception is caused by framework's"
    versions: '>=2.10.0'
    reason: Updates larger than the indices make the kernel build fail with an internal error.
  - op: scatter_nd
    target: mindspore:pynative
    where: variant=inplace feature=view_x
    verdict: wrong
    check: [alias, grad, value]
    signature: [gradient of x, result, result is not x itself, x does not hold the result]
    versions: '>=2.10.0'
    reason: The op writes into a contiguous copy of a view, so the write is lost, and the gradient of x is wrong too.
  - op: scatter_nd
    target: mindspore:pynative
    where: variant=inplace feature=grad_x
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=2.10.0'
    reason: The gradient of scatter_nd_update passes the cotangent through to elements of x that were overwritten.
  - op: scatter_nd
    target: mindspore:pynative
    where: sharing!=none variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: The kernel does not refuse updates that share memory with x, and reads ones that it has already overwritten.
  - op: scatter_nd
    target: ["mindspore:graph", "mindspore:pynative"]
    where: reduce=mul feature=grad_updates feature=duplicate_index
    verdict: wrong
    check: grad
    signature: [gradient of updates, second-order gradient of x]
    versions: '>=2.10.0'
    reason: The gradient of an update leaves out the other updates multiplied into the same element.
  - op: scatter_nd
    target: mindspore:pynative
    where: index_dtype=int32 reduce=none feature=index_too_large
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Only the flat offset is checked, so a column index past the end writes into the next row.
  - op: scatter_nd
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=negative_index
    verdict: error
    signature: 'RuntimeError: The int value# is less than #. - Framework Unexpected Exception'
    versions: '>=2.10.0'
    reason: A negative index raises an internal error instead of being wrapped or refused as out of range.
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
    reason: The TensorScatter kernels fail in a memory copy when x is empty.
  - op: scatter_nd
    target: mindspore:pynative
    where: reduce=none feature=empty_x index_kind=unique variant=inplace
    verdict: error
    signature: "ValueError: For 'ScatterNdUpdate', indices out of range for input_x. Please check the"
    versions: '>=2.10.0'
    reason: When x is empty, ScatterNdUpdate reports valid indices as out of range.
  - op: segment_reduce
    target: mindspore:pynative
    where: grad=second feature=empty_segment reduce=max,min
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: For max and min, the second-order gradient of the cotangent is NaN at empty segments, where it should be zero.
  - op: segment_reduce
    target: ["mindspore:graph", "mindspore:pynative"]
    where: grad=second feature=zero_factor
    verdict: wrong
    check: grad
    signature: second-order gradient of x
    versions: '>=2.10.0'
    reason: The second-order gradient of a product is NaN where a factor is zero.
  - op: segment_reduce
    target: mindspore:pynative
    where: grad=second reduce=mul feature=strided_view dtype=float32 layout=strided
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: With strided inputs, the second-order gradient of a product's cotangent comes back as zero.
  - op: segment_reduce
    target: mindspore:pynative
    where: feature=index_too_small
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: The mul, max and min reductions silently ignore a negative label, which only the sum documents.
  - op: setitem
    target: mindspore:pynative
    where: variant=inplace grad=false feature=view_x
    verdict: wrong
    check: alias
    signature: [result is not x itself, x does not hold the result]
    versions: '>=2.10.0'
    reason: Assigning to a view leaves the memory that it views unchanged.
  - op: setitem
    target: mindspore:pynative
    where: variant=functional grad=false key=(...),(None)
    verdict: wrong
    check: alias
    signature: result shares memory with values
    versions: '>=2.10.0'
    reason: Assigning to the whole tensor makes it share memory with the values instead of copying them.
  - op: setitem
    target: mindspore:pynative
    where: feature=bool_index feature=special_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: Assignment through a mask does not keep special values exactly, so that -0.0, for one, becomes 0.0.
  - op: setitem
    target: mindspore:graph
    where: variant=inplace grad=false
    verdict: wrong
    check: alias
    signature: x does not hold the result
    versions: '>=2.10.0'
    reason: In a graph, the assignment rebinds x and leaves the caller's tensor as it was.
  - op: setitem
    target: mindspore:pynative
    where: feature=index_too_large feature=tensor_index key=(:|i),(i|:|i)
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: A tensor index that is past the end of an inner axis, or needs more than 32 bits, raises no error.
  - op: setitem
    target: mindspore:pynative
    where: feature=extra_leading_axes
    verdict: error
    signature:
      - "ValueError: For primitive [BroadcastTo]: input's rank should be less equal to the"
      - 'ValueError: Input array must have the same size across all dimensions. -'
    versions: '>=2.10.0'
    reason: Values with extra leading axes of length 1 are refused, although NumPy's assignment takes them.
  - op: setitem
    target: mindspore:pynative
    where: feature=empty_x
    verdict: error
    signature:
      - "RuntimeError: For 'TensorScatterUpdate', memcpy_s error. Error no: # - C++ Call Stack:"
      - 'RuntimeError: The memcpy_s error, errorno# - C++ Call Stack: (For framework developers)'
    versions: '>=2.10.0'
    reason: Assigning to an empty x fails in a memory copy.
  - op: setitem
    target: mindspore:graph
    where: feature=bool_index feature=rank_1,rank_3
    verdict: error
    signature: "ValueError: For 'BroadcastTo', in order to broadcast, each dimension pair must be"
    versions: '>=2.10.0'
    reason: In a graph, the values are broadcast to x instead of to the elements that the mask selects.
  - op: setitem
    target: mindspore
    where: feature=negative_step
    verdict: error
    signature: "ValueError: For 'TensorScatterUpdate', indices out of range for input_x. Please check the"
    versions: '>=2.10.0'
    reason: A slice with a negative step is turned into indices that run past the end.
  - op: setitem
    target: mindspore:pynative
    where: key=(i) feature=empty_indices
    verdict: error
    signature: 'ValueError: select with an empty condition list is not possible'
    versions: '>=2.10.0'
    reason: Assigning through an empty index tensor raises an internal error about an empty condition list.
  - op: setitem
    target: mindspore:pynative
    where: key=(m) feature=empty_x feature!=empty_indices
    verdict: error
    signature: "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all"
    versions: '>=2.10.0'
    reason: Assignment through a mask calls ScatterNd, which refuses the shape of an empty x.
  - op: slice_scatter
    target: mindspore:pynative
    where: start=-100,-3 stop!=-100
    verdict: error
    signature: 'ValueError: For slice_scatter, src shape should be equal to the slice size,but'
    versions: '>=2.10.0'
    reason: A start before the beginning is not clamped, so the slice comes out too long for the source.
  - op: slice_scatter
    target: mindspore:graph
    where: start=-100 stop=100 step=20
    verdict: error
    signature: "ValueError: 'For slice_scatter, src shape should be equal to the slice size,but"
    versions: '>=2.10.0'
    reason: A start before the beginning is not clamped, so the slice comes out too long for the source.
  - op: [take, take_along_axis]
    target: mindspore:pynative
    where: grad=second
    verdict: error
    signature: 'RuntimeError: The pointer[value] is null. - Framework Unexpected Exception Raised: This exception'
    versions: '>=2.10.0'
    reason: Differentiating the backward pass fails on an internal null pointer.
  - op: [gather_elements, take]
    target: mindspore:graph
    where: grad=second
    verdict: error
    signature: 'RuntimeError: Bprop "GatherDGradV#" encounter a problem: [The pointer[value] is null. - Framework'
    versions: '>=2.10.0'
    reason: Differentiating the backward pass fails on an internal null pointer.
  - op: take_along_axis
    target: mindspore:pynative
    where: grad=second feature!=empty
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: The second-order gradient of the cotangent comes back as zero, with no error.
  - op: take_along_axis
    target: mindspore:graph
    where: feature=negative_index
    verdict: wrong
    check: mutation
    signature: indices was changed
    versions: '>=2.10.0'
    reason: The kernel wraps negative indices by rewriting the caller's index tensor.
  - op: take_along_axis
    target: ["mindspore:graph", "mindspore:pynative"]
    where: feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: The function tiles x before it reads, so some indices past the end fall inside the tiled copy and are accepted.
  - op: take_along_axis
    target: mindspore:pynative
    where: invalid=index_wider_than_x
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.10.0'
    reason: The function tiles its arguments without checking that they broadcast, so indices wider than x are accepted.
  - op: take_along_axis
    target: mindspore:pynative
    where: shapes=x:3x0 axis=0 index_kind=unique
    verdict: error
    signature: "RuntimeError: For 'Tile', fast stride can not be equal to # -"
    versions: '>=2.10.0'
    reason: The function broadcasts with the Tile kernel, which fails on an empty tensor.
  - op: scatter_elements
    api: [mindspore.ops.tensor_scatter_elements, mindspore.Tensor.scatter_add]
    target: mindspore
    where: reduce=add feature=duplicate_index
    verdict: [pass, wrong]
    check: [value, grad]
    versions: '>=2.10.0'
    unstable: race
    reason: Threads race and lose updates, in about one small call in 10,000 and in most large ones.
  - op: take_along_axis
    api: mindspore.numpy.take_along_axis
    target: mindspore:pynative
    where: feature=empty_indices feature!=empty_x grad!=false
    verdict: [pass, wrong]
    check: grad
    versions: '>=2.10.0'
    unstable: unwritten
    reason: With no indices, the gradient comes from beyond an empty buffer.
  - op: index_fill
    target: mindspore:graph
    verdict: error
    signature: "in a shared graph: RuntimeError: For 'IndexFill', the input of 'dim' out of range (expected to"
    versions: '>=2.10.0'
    reason: Two calls with axis -1 in one graph share one constant, which the kernel overwrites with the first tensor's last axis.
  - op: setitem
    target: mindspore:pynative
    where: key=(1:|i|::-1) index_kind=unique index_dtype=int32 grad=true
    verdict: error
    signature: "RuntimeError: For 'GatherNd', the indices#: [const vector]#, does not index into input_shape:"
    versions: '>=2.10.0'
    intermittent: true
    reason: With a reversed slice in the key and a gradient taken, GatherNd is given indices that are out of range.
  - op: [add, exp, masked_fill, masked_scatter, scatter_elements, select_scatter, slice_scatter, where]
    target: mindspore:pynative
    where: grad=second feature=view
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: A cotangent that is a view is copied outside the autograd record, so its second-order gradient is lost.
  - op: [gather, gather_nd, getitem, index_copy, index_reduce, setitem]
    target: mindspore
    where: feature=index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: An int64 index is cut to 32 bits before its range is checked.
  - op: [index_add, index_copy, index_reduce]
    target: mindspore:pynative
    where: variant=inplace feature=view_x,shared_memory
    verdict: wrong
    check: [alias, value]
    signature: [result, result is not x itself, x does not hold the result]
    versions: '>=2.10.0'
    reason: A write to a view goes into a contiguous copy and is lost, and updates that share memory with x are read after they are overwritten.
  - op: gather_nd
    target: mindspore
    where: grad!=false feature!=multidim_indices
    verdict: error
    signature: "ValueError: For primitive[ScatterNd], the rank(indices) must be greater than or equal to"
    versions: '>=2.10.0'
    reason: The backward kernel ScatterNd refuses a single row of coordinates, which the forward pass takes.
  - op: [add, exp]
    target: mindspore
    where: variant=inplace
    verdict: wrong
    check: alias
    signature: [result is not x itself, x does not hold the result]
    versions: '>=2.10.0'
    reason: add_ and exp_ return a new tensor and leave x as it was.
  - op: add
    target: mindspore
    where: feature=result_larger_than_target
    verdict: accepts_invalid
    signature: result larger than target
    versions: '>=2.10.0'
    reason: add_ returns a new tensor, so it takes a y that makes the result larger than x.
  - op: add
    target: mindspore
    where: dtype=complex feature=special_values variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: add_ multiplies y by a complex 1, which turns the other part of an infinite or NaN number into NaN.
  - op: [add, masked_fill, setitem, where]
    target: mindspore
    where: number!=none dtype=float64
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: A Python float is rounded to float32, even beside a float64 tensor.
  - op: [add, index_fill, masked_fill, scatter_elements, setitem, where]
    target: mindspore
    where: number!=none dtype=complex
    verdict: error
    versions: '>=2.10.0'
    reason: A Python complex is refused, although the calls take any Number.
  - op: masked_fill
    target: mindspore
    where: number=value dtype=int8,int16,uint8
    verdict: error
    signature: "TypeError: Select CPU operator[MaskedFill] fail! Unsupported data type! The supported data types"
    versions: '>=2.10.0'
    reason: A Python integer is not converted to the dtype of x, so no kernel is found.
  - op: index_add
    api: [mindspore.mint.index_add, mindspore.Tensor.index_add]
    target: mindspore
    where: variant=functional
    verdict: wrong
    check: [alias, mutation]
    signature: [result shares memory with x, x was changed]
    versions: '>=2.10.0'
    reason: mint.index_add writes its result into x.
  - op: diagonal_scatter
    target: mindspore
    where: feature=negative_zero,nan_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: The old diagonal is subtracted and the new one added, which turns -0.0 into 0.0 and keeps a NaN that should be overwritten.
  - op: getitem
    target: mindspore
    where: feature=negative_step grad!=false
    verdict: error
    signature: "RuntimeError: The int value# is less than #. - Framework Unexpected Exception"
    versions: '>=2.10.0'
    reason: The backward pass of a slice with a step of -2 fails on an internal check of the step.
  - op: logsumexp
    target: mindspore
    where: feature=infinite_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: The maximum is subtracted even where it is infinite, which gives NaN.
  - op: logsumexp
    target: mindspore
    where: grad=second
    verdict: wrong
    check: grad
    signature: [second-order gradient of x, second-order gradient of the cotangent]
    versions: '>=2.10.0'
    reason: The second derivative is wrong, as 0.269 for 0.197 at [0, 1], and that by the cotangent is zero.
  - op: [logsumexp, sum]
    target: mindspore
    where: feature=empty grad!=false
    verdict: error
    signature: "RuntimeError: For 'Tile', fast stride can not be equal to # -"
    versions: '>=2.10.0'
    reason: The backward pass calls Tile, which fails on an empty tensor.
  - op: matmul
    target: mindspore:pynative
    where: grad=second
    verdict: wrong
    check: grad
    signature: second-order gradient of x
    versions: '>=2.10.0'
    reason: The second-order gradients of both factors come back as zero, with no error.
  - op: topk
    target: mindspore
    where: largest=false dtype=ints
    verdict: wrong
    check: value
    signature: result values
    versions: '>=2.10.0'
    reason: The smallest are found as the largest of -x, which wraps for unsigned integers and for the lowest signed one.
  - op: topk
    target: mindspore
    where: feature=nan_compared
    verdict: wrong
    check: value
    signature: result values
    versions: '>=2.10.0'
    reason: NaN has no place in the order, so it also puts the numbers around it out of order.
  - op: topk
    target: mindspore:pynative
    where: largest=false grad=second
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: With largest=False and two axes or more, the second-order gradient of the cotangent comes back as zero.
  - op: [exp, logsumexp]
    api: [mindspore.ops.exp, mindspore.ops.logsumexp]
    target: mindspore
    where: dtype=float32
    verdict: [pass, wrong]
    check: [value, grad, alias]
    versions: '>=2.10.0'
    unstable: processor
    reason: The float32 exp is off by up to 200 epsilons and has no subnormal results, and its vector body and its tail overflow at different points.
  - op: [logsumexp, sum]
    api: [mindspore.ops.logsumexp, mindspore.ops.sum]
    target: mindspore
    where: feature=empty_axis
    verdict: [pass, wrong]
    check: [value, grad]
    versions: '>=2.10.0'
    unstable: unwritten
    reason: A sum of no elements into one is never written.
  - op: matmul
    api: mindspore.ops.matmul
    target: mindspore
    where: feature=empty_axis
    verdict: [pass, wrong]
    check: value
    versions: '>=2.10.0'
    unstable: unwritten
    reason: A product over an inner length of zero is never written.
  - op: [add, masked_fill, masked_select, where]
    api: [mindspore.ops.add, mindspore.ops.masked_fill, mindspore.ops.masked_select, mindspore.ops.where]
    target: mindspore
    where: feature=empty feature=broadcast,scalar grad!=false
    verdict: [pass, wrong]
    check: grad
    versions: '>=2.10.0'
    unstable: unwritten
    reason: The gradient of one element that is broadcast to none is a sum of no elements, which is never written.
  - op: add
    api: mindspore.ops.add
    target: mindspore
    where: dtype=floats,complex value_kind=subnormal,special,wide variant=functional
    verdict: [pass, wrong]
    check: value
    versions: '>=2.10.0'
    unstable: race
    reason: The pool's threads flush subnormal numbers to zero and the calling thread does not, so the result depends on which takes a task.
  - op: diagonal_scatter
    api: mindspore.ops.diagonal_scatter
    target: mindspore
    where: dtype=floats value_kind=subnormal,special
    verdict: [pass, wrong]
    check: value
    versions: '>=2.10.0'
    unstable: race
    reason: The pool's threads flush subnormal numbers to zero and the calling thread does not, so the result depends on which takes a task.
  - op: [index_add, matmul, scatter_elements, scatter_nd, sum]
    api: [mindspore.ops.index_add, mindspore.ops.matmul, mindspore.ops.scatter_nd_add, mindspore.ops.scatter_nd_mul, mindspore.ops.scatter_nd_max, mindspore.ops.scatter_nd_min, mindspore.ops.sum, mindspore.ops.tensor_scatter_elements, mindspore.mint.index_add, mindspore.Tensor.index_add]
    target: mindspore
    where: dtype=floats,complex value_kind=subnormal reduce!=none
    verdict: [pass, wrong]
    check: [value, grad]
    versions: '>=2.10.0'
    unstable: race
    reason: The pool's threads flush subnormal numbers to zero and the calling thread does not, so the result depends on which takes a task.
  - op: index_fill
    target: mindspore:graph
    where: feature=negative_axis
    verdict: wrong
    check: value
    signature: "in a shared graph: result"
    versions: '>=2.10.0'
    reason: Two calls with one negative axis in a graph share a constant, which the kernel overwrites, so the second fills along another axis.
  - op: segment_reduce
    target: mindspore
    where: reduce=max,min feature=infinite_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: max and min start from the finite extremes, so a segment of infinities gives a finite number.
  - op: scatter_elements
    target: mindspore:pynative
    where: number=updates dtype=ints
    verdict: error
    signature: "TypeError: Select CPU operator[ScatterValue] fail! Unsupported data type! The supported data types"
    versions: '>=2.10.0'
    reason: mint.scatter does not convert a Python integer to a dtype that its kernel takes.
  - op: scatter_elements
    target: mindspore:pynative
    where: feature=scalar_x spelling=alias,method
    verdict: error
    signature: "RuntimeError: - Framework Unexpected Exception Raised: This exception is caused by framework's"
    versions: '>=2.10.0'
    reason: mint.scatter of scalars fails with an internal error.
  - op: setitem
    target: mindspore:graph
    where: feature=new_axis feature=integer_in_key
    verdict: error
    signature: "ValueError: For 'TensorScatterUpdate', the dimension of 'indices' cannot be less than #,"
    versions: '>=2.10.0'
    reason: In a graph, a key that selects one element and adds an axis becomes indices of too low a rank.
  - op: add
    api: mindspore.ops.add
    target: mindspore:graph
    where: dtype=floats,complex value_kind=subnormal,special
    verdict: [pass, wrong]
    check: value
    versions: '>=2.10.0'
    unstable: processor
    reason: A graph runs kernels on threads that flush subnormal numbers to zero, even with one kernel thread, and the number of cores decides how work is shared.
  - op: take
    target: mindspore
    where: feature=negative_index feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.10.0'
    reason: Tensor.take clips an index past the end but wraps a negative one, which its docstring says is clipped to 0.
  - op: bincount
    api: mindspore.ops.bincount
    target: mindspore:graph
    where: feature=view
    verdict: [pass, wrong, error, crash]
    versions: '>=2.10.0'
    unstable: memory
    reason: Two calls on views in one graph read memory that does not hold their inputs, and give zeros or ask for absurd sizes.
  - op: add
    api: mindspore.ops.add
    target: mindspore
    where: dtype=floats,complex value_kind=subnormal,special,wide variant=inplace
    verdict: [pass, wrong]
    check: [alias, value]
    versions: '>=2.10.0'
    unstable: processor
    reason: add_ leaves x as it was, and whether its result also loses subnormal numbers depends on how the cores share the work.
  - op: [exp, logsumexp]
    api: [mindspore.ops.exp, mindspore.ops.logsumexp]
    target: mindspore
    where: dtype=float64 value_kind=wide grad!=false
    verdict: [pass, wrong]
    check: grad
    versions: '>=2.10.0'
    unstable: race
    reason: The pool's threads flush subnormal numbers to zero and the calling thread does not, and a gradient may be that small.
  - op: [matmul, sum]
    api: [mindspore.ops.matmul, mindspore.ops.sum]
    target: mindspore:graph
    where: dtype=floats,complex value_kind=subnormal
    verdict: [pass, wrong]
    check: [value, grad]
    versions: '>=2.10.0'
    unstable: processor
    reason: A graph runs kernels on threads that flush subnormal numbers to zero, even with one kernel thread, and the number of cores decides how work is shared.
  - op: sum
    target: mindspore
    where: dtype=int64 feature=wide_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.10.0'
    reason: int64 is summed in float64, so the sum of 2**53 and 1 is 2**53.
  - op: sum
    target: mindspore:pynative
    where: grad=second
    verdict: wrong
    check: grad
    signature: second-order gradient of the cotangent
    versions: '>=2.10.0'
    reason: The second-order gradient of the cotangent comes back as zero, with no error.
  - op: slice_scatter
    target: mindspore:pynative
    where: step=-1,-2
    verdict: error
    signature: "ValueError: For slice_scatter, src shape should be equal to the slice size,but"
    versions: '>=2.10.0'
    reason: With a negative step, the start and the stop are not clamped as a slice clamps them, so the slice does not fit the source.
