# What paddle is known to get wrong, lack or document otherwise, in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 1
failures:
  - op: index_put
    target: paddle
    where: accumulate=true feature=duplicate_index
    verdict: wrong
    check: [value, grad]
    versions: '>=3.3.1'
    intermittent: only
    reason: Threads add into one element without atomics, and now and then lose an update.
  - op: scatter_nd
    target: paddle
    where: reduce=add variant=inplace feature=duplicate_index
    verdict: wrong
    check: [value, grad]
    versions: '>=3.3.1'
    intermittent: only
    reason: It calls index_put, whose threads now and then lose an update.
  - op: index_put
    target: paddle
    where: accumulate=true feature=duplicate_index feature=large,heavy_collisions
    verdict: wrong
    check: [value, grad]
    versions: '>=3.3.1'
    intermittent: true
    reason: With many collisions, the threads of index_put lose updates often.
  - op: scatter_nd
    target: paddle
    where: reduce=add variant=inplace feature=duplicate_index feature=large,heavy_collisions
    verdict: wrong
    check: [value, grad]
    versions: '>=3.3.1'
    intermittent: true
    reason: With many collisions, the threads of index_put lose updates often.
  - op: scatter_elements
    target: paddle
    where: feature=negative_index grad!=false
    verdict: [wrong, crash, timeout]
    check: grad
    versions: '>=3.3.1'
    intermittent: true
    reason: The backward kernel does not wrap negative indices, and touches stray memory.
  - op: index_select
    target: paddle
    where: feature=negative_index grad!=false
    verdict: [wrong, crash, timeout]
    check: grad
    versions: '>=3.3.1'
    intermittent: true
    reason: The backward kernel does not wrap negative indices, and writes before its buffer.
  - op: [index_put, index_fill, scatter_nd]
    target: paddle
    where: feature=out_of_range_index
    verdict: [accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    intermittent: true
    reason: index_put, which the other two call, has no bounds check. Whether the stray write crashes is chance.
  - op: [getitem, setitem]
    target: paddle
    where: feature=out_of_range_index feature=tensor_index
    verdict: [accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    intermittent: true
    reason: Index tensors in a subscript are not checked. Whether the stray access crashes is chance.
  - op: [select_scatter, slice_scatter]
    target: paddle
    where: invalid=axis_too_small
    verdict: [accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    intermittent: true
    reason: An axis below -rank is used as an offset into the shape.
  - op: slice_scatter
    target: paddle
    where: feature=negative_axis feature!=invalid
    verdict: [wrong, error, crash, timeout]
    versions: '>=3.3.1'
    intermittent: true
    reason: A negative axis is used as an offset into the shape, which reads stray memory.
  - op: embedding
    target: paddle
    where: feature=negative_index
    verdict: wrong
    versions: '>=3.3.1'
    intermittent: true
    reason: An id of -1 is taken for the absent padding id, and its row is left zero or unwritten.
  - op: [getitem, setitem]
    target: paddle:eager
    where: feature=new_axis feature=tensor_index feature!=invalid
    verdict: [wrong, error, crash, timeout]
    versions: '>=3.3.1'
    intermittent: true
    reason: None before an index tensor shifts the axis that it indexes, which can reach stray memory.
  - op: [getitem, setitem]
    target: paddle:eager
    where: feature=negative_step feature=tensor_index
    verdict: [wrong, crash, timeout]
    versions: '>=3.3.1'
    intermittent: true
    reason: A reversed slice beside an index tensor reads and writes out of bounds.
  - op: setitem
    target: paddle:eager
    where: feature=extra_leading_axes feature=tensor_index
    verdict: [wrong, error, crash, timeout]
    versions: '>=3.3.1'
    intermittent: true
    reason: Values with extra leading axes of length 1 corrupt the heap.
  - op: take_along_axis
    target: paddle:to_static_dynamic
    where: feature=broadcast
    verdict: [wrong, crash]
    versions: '>=3.3.1'
    intermittent: true
    reason: With unknown sizes nothing is broadcast, and stray memory is read.
  - op: bincount
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype=int32,int64
    verdict: wrong
    check: dtype
    signature: inferred dtype
    versions: '>=3.3.1'
    reason: Wrong inferred dtype when dtype is int32 or int64.
  - op: bincount
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: weighted=true feature=empty
    verdict: wrong
    check: dtype
    signature: dtype of the result
    versions: '>=3.3.1'
    reason: Wrong dtype when weighted is true and a tensor is empty.
  - op: compress
    target: paddle:prim
    where: axis=-1 feature=empty
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: Wrong shape when axis is -1 and a tensor is empty.
  - op: diagonal_scatter
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=grad_updates feature!=empty
    verdict: wrong
    check: grad
    signature: gradient of updates
    versions: '>=3.3.1'
    reason: Wrong gradient when updates needs a gradient, unless a tensor is empty.
  - op: diagonal_scatter
    target: paddle:eager
    where: offset=-7,7
    verdict: error
    signature: 'AssertionError: the y shape should be #'
    versions: '>=3.3.1'
    reason: 'Raises “AssertionError: the y shape should be #” when offset is -7 or 7.'
  - op: diagonal_scatter
    target: paddle:to_static_dynamic
    where: offset!=0
    verdict: error
    signature: 'AssertionError: the y shape should be #'
    versions: '>=3.3.1'
    reason: 'Raises “AssertionError: the y shape should be #” when offset is not 0.'
  - op: embedding
    target: paddle:to_static_dynamic
    verdict: error
    signature: 'ValueError: padding_idx must be within #'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: padding_idx must be within #” in all cases.'
  - op: gather
    target: [paddle:eager, paddle:to_static, paddle:to_static_dynamic]
    where: variant=out feature!=empty
    verdict: wrong
    check: alias
    signature: result is not out itself
    versions: '>=3.3.1'
    reason: Result is not out itself when variant is out, unless a tensor is empty.
  - op: gather
    target: paddle:eager
    where: axis=1 grad=true feature=scalar
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=3.3.1'
    reason: Wrong gradient when axis is 1 and grad is true and a tensor has rank 0.
  - op: gather
    target: paddle:to_static_dynamic
    where: variant=out feature=rank_2,rank_3 axis=-1 index_kind=unique
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: Wrong shape when variant is out and the rank is 2 or 3.
  - op: gather
    target: paddle:eager
    where: invalid=axis_too_small
    verdict: accepts_invalid
    signature: axis out of range
    versions: '>=3.3.1'
    reason: Accepts invalid input (axis out of range) when invalid is axis_too_small.
  - op: gather
    target: paddle:eager
    where: axis=-1 feature=index_not_integer feature=rank_2,rank_3
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=3.3.1'
    reason: Accepts invalid input (index not integer) when axis is -1 and the rank is 2 or 3.
  - op: gather
    target: paddle:prim
    where: feature=scalar
    verdict: error
    signature: "ValueError: (InvalidArgument) The input tensor's dimension should be equal to or greater"
    versions: '>=3.3.1'
    reason: "Raises “ValueError: (InvalidArgument) The input tensor's dimension should be equal to or greater” when a tensor has rank 0."
  - op: gather
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=empty feature=rank_2
    verdict: error
    signature: 'RuntimeError: In user code: PreconditionNotMetError: Tensor not initialized yet when DenseTensor::place# is'
    versions: '>=3.3.1'
    reason: 'Raises “RuntimeError: In user code: PreconditionNotMetError: Tensor not initialized yet when DenseTensor::place# is” when dtype is float32 and a tensor is empty.'
  - op: gather_elements
    target: paddle:eager
    where: feature=noncontiguous_out
    verdict: wrong
    check: [alias, bounds]
    signature: [memory outside the view out, out does not hold the result]
    versions: '>=3.3.1'
    reason: Writes outside a view when out is not contiguous.
  - op: gather_elements
    target: paddle:eager
    where: feature=index_not_integer
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=3.3.1'
    reason: Accepts invalid input (index not integer) in all cases.
  - op: getitem
    target: paddle:eager
    where: key=(i|mm)
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: Wrong shape when key is (i|mm).
  - op: getitem
    target: paddle:eager
    where: feature=empty_indices key=(...|i),(1|:|i),(:|1|i),(:|i),(:|i|i)
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: Wrong shape when indices is empty and key is (...|i), (1|:|i), (:|1|i), (:|i) or (:|i|i).
  - op: getitem
    target: paddle:eager
    where: feature=noncontiguous_x key=(:|i|i),(:|m)
    verdict: [error, wrong]
    check: shape
    signature:
      - 'ValueError: (InvalidArgument) The dimensions of the source tensor and target tensor should'
      - shape of the result
    versions: '>=3.3.1'
    reason: Wrong shape when x is not contiguous and key is (:|i|i) or (:|m).
  - op: getitem
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: key=(i|...|i)
    verdict: error
    signature: 'TypeError: (InvalidType) full#: argument (position #) must be #, but got ellipsis'
    versions: '>=3.3.1'
    reason: 'Raises “TypeError: (InvalidType) full#: argument (position #) must be #, but got ellipsis” when key is (i|...|i).'
  - op: getitem
    target: paddle:eager
    where: key=(:|i|i) feature=view_x
    verdict: error
    signature:
      - 'ValueError: (InvalidArgument) Input(index#] has wrong value, it is # [Hint: Expected index_value'
      - 'ValueError: (InvalidArgument) The value of Input(index) must be no less than #'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) Input(index#] has wrong value, it is # [Hint: Expected index_value” when key is (:|i|i) and x is a view.'
  - op: getitem
    target: [paddle:prim, paddle:static, paddle:to_static]
    where: key=(:|i|None|i)
    verdict: error
    signature: 'ValueError: The shape of grad_output# paddle.Size(#) should be the same as the'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: The shape of grad_output# paddle.Size(#) should be the same as the” when key is (:|i|None|i).'
  - op: getitem
    target: paddle:to_static_dynamic
    where: key=(:|i|None|i) grad=true
    verdict: error
    signature:
      - 'ValueError: In user code: InvalidArgumentError: Input(index#] has wrong value, it is #'
      - 'ValueError: In user code: InvalidArgumentError: The value of Input(index) must be no'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: Input(index#] has wrong value, it is #” when key is (:|i|None|i).'
  - op: index_add
    target: paddle:eager
    where: feature=noncontiguous_out
    verdict: wrong
    check: [alias, bounds]
    signature: [memory outside the view out, out does not hold the result]
    versions: '>=3.3.1'
    reason: Writes outside a view when out is not contiguous.
  - op: index_add
    target: paddle:eager
    where: sharing!=none variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Wrong values when two arguments share memory and variant is inplace.
  - op: index_add
    target: paddle:eager
    where: invalid=updates_too_long feature=last_axis
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=3.3.1'
    reason: Accepts invalid input (shape mismatch) when invalid is updates_too_long and the axis is the last.
  - op: index_copy
    target: paddle:eager
    where: variant=out feature!=empty
    verdict: wrong
    check: alias
    signature: result is not out itself
    versions: '>=3.3.1'
    reason: Result is not out itself when variant is out, unless a tensor is empty.
  - op: index_copy
    target: paddle:eager
    where: sharing!=none variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Wrong values when two arguments share memory and variant is inplace.
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: invalid=updates_too_long feature=rank_1
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=3.3.1'
    reason: Accepts invalid input (shape mismatch) when invalid is updates_too_long and the rank is 1.
  - op: index_fill
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=duplicate_index grad=true,value
    verdict: wrong
    check: grad
    signature: gradient of value
    versions: '>=3.3.1'
    reason: Wrong gradient when an index repeats and grad is true or value.
  - op: index_fill
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: grad=true
    verdict: wrong
    check: grad
    signature: gradient of value
    versions: '>=3.3.1'
    reason: Wrong gradient when grad is true.
  - op: index_put
    target: paddle:prim
    where: feature=broadcast_values feature=grad_values
    verdict: wrong
    check: grad
    signature: shape of the gradient of values
    versions: '>=3.3.1'
    reason: Wrong gradient when values is broadcast and values needs a gradient.
  - op: index_put
    target: [paddle:to_static, paddle:to_static_dynamic]
    where: dtype=int64 feature=transposed_view
    verdict: wrong
    check: alias
    signature: x does not hold the result
    versions: '>=3.3.1'
    reason: X does not hold the result when dtype is int64 and a tensor is transposed.
  - op: index_put
    target: paddle:eager
    where: dtype=float16 grad=false accumulate=true variant=functional feature=duplicate_index index_kind=duplicate feature=rank_1
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    intermittent: true
    reason: Wrong values when dtype is float16 and no derivative is taken and accumulate is true and variant is functional and an index repeats and index_kind is duplicate and the rank is 1.
  - op: index_put
    target: paddle:eager
    where: feature=too_many_indices feature=rank_1,rank_2
    verdict: accepts_invalid
    signature: too many indices
    versions: '>=3.3.1'
    reason: Accepts invalid input (too many indices) when the rank is 1 or 2.
  - op: index_put
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=shape_mismatch feature=bool_index invalid=index_shape,none
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=3.3.1'
    intermittent: true
    reason: Accepts invalid input (shape mismatch) when an index is boolean and invalid is index_shape or none.
  - op: index_put
    target: paddle:eager
    where: feature=scalar_indices feature=scalar_values
    verdict: error
    signature: 'ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank” when indices has rank 0 and values has rank 0.'
  - op: index_put
    target: paddle:eager
    where: feature=extra_leading_axes
    verdict: error
    signature: "ValueError: (InvalidArgument) The number # of elements of 'shape' for expand_v# op"
    versions: '>=3.3.1'
    reason: "Raises “ValueError: (InvalidArgument) The number # of elements of 'shape' for expand_v# op” when the values have extra leading axes."
  - op: index_put
    target: paddle:prim
    where: grad=true feature=bool_index
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: Index holds the wrong type, it holds'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: Index holds the wrong type, it holds” when grad is true and an index is boolean.'
  - op: index_put
    target: paddle:static
    where: dtype=bfloat16 grad=true variant=inplace
    verdict: error
    signature: "ValueError: In user code: InvalidArgumentError: The number # of elements of 'shape'"
    versions: '>=3.3.1'
    reason: "Raises “ValueError: In user code: InvalidArgumentError: The number # of elements of 'shape'” when dtype is bfloat16 and grad is true."
  - op: index_put
    target: paddle:eager
    where: grad=values feature=empty_x dtype=float32 index_kind=unique
    verdict: error
    signature: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr. [Hint:'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr. [Hint:” when grad is values and x is empty.'
  - op: index_put
    target: [paddle:prim, paddle:static]
    where: feature=scalar_indices dtype=float16 index_kind=unique variant=inplace
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: BroadCastTensorsDims requires at least one input tensor'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: BroadCastTensorsDims requires at least one input tensor” when indices has rank 0.'
  - op: index_put
    target: paddle:prim
    where: dtype=float32 feature=mixed_index accumulate=true index_kind=mixed variant=inplace grad=true
    verdict: error
    signature: 'TypeError: (InvalidType) All the Values in the input must have the same'
    versions: '>=3.3.1'
    reason: 'Raises “TypeError: (InvalidType) All the Values in the input must have the same” when dtype is float32 and integer and boolean indices are mixed.'
  - op: index_put
    target: paddle:to_static_dynamic
    where: feature=extra_leading_axes dtype=bfloat16 index_kind=unique variant=inplace grad=values
    verdict: error
    signature: "ValueError: In user code: InvalidArgumentError: The number # of elements of 'shape'"
    versions: '>=3.3.1'
    reason: "Raises “ValueError: In user code: InvalidArgumentError: The number # of elements of 'shape'” when the values have extra leading axes."
  - op: index_select
    target: paddle:eager
    where: feature=noncontiguous_out
    verdict: wrong
    check: [alias, bounds]
    signature: [memory outside the view out, out does not hold the result]
    versions: '>=3.3.1'
    reason: Writes outside a view when out is not contiguous.
  - op: index_select
    target: paddle:prim
    where: feature=empty_x axis=-1 index_kind=unique
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: Wrong shape when x is empty.
  - op: index_select
    target: paddle:eager
    where: invalid=empty_x feature=rank_2,rank_3
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=3.3.1'
    reason: Accepts invalid input (out of range index) when invalid is empty_x and the rank is 2 or 3.
  - op: masked_fill
    target: paddle:eager
    where: grad=true feature!=nothing_selected
    verdict: wrong
    check: grad
    signature: gradient of value
    versions: '>=3.3.1'
    intermittent: true
    reason: Wrong gradient when grad is true, unless nothing is selected.
  - op: masked_fill
    target: paddle:static
    where: view=traced grad=true dtype=float32 mask_kind=random layout=expanded
    verdict: wrong
    check: grad
    signature: gradient of value
    versions: '>=3.3.1'
    reason: Wrong gradient when view is traced and grad is true.
  - op: masked_fill
    target: paddle:eager
    where: feature=result_larger_than_target
    verdict: accepts_invalid
    signature: result larger than target
    versions: '>=3.3.1'
    reason: Accepts invalid input (result larger than target) in all cases.
  - op: masked_fill
    target: [paddle:eager, paddle:prim, paddle:static]
    where: feature=mask_not_boolean
    verdict: accepts_invalid
    signature: mask not boolean
    versions: '>=3.3.1'
    reason: Accepts invalid input (mask not boolean) in all cases.
  - op: masked_scatter
    target: paddle:eager
    where: feature=result_larger_than_target feature!=empty
    verdict: accepts_invalid
    signature: result larger than target
    versions: '>=3.3.1'
    reason: Accepts invalid input (result larger than target) in all cases, unless a tensor is empty.
  - op: masked_scatter
    target: paddle:eager
    where: invalid=source_one_short
    verdict: accepts_invalid
    signature: source too short
    versions: '>=3.3.1'
    reason: Accepts invalid input (source too short) when invalid is source_one_short.
  - op: masked_scatter
    target: paddle:eager
    where: feature=empty_source mask_kind=none,runs feature!=empty_x
    verdict: crash
    versions: '>=3.3.1'
    reason: Crashes when source is empty and mask_kind is none or runs, unless x is empty.
  - op: masked_scatter
    target: paddle:eager
    where: variant=inplace feature=empty_x
    verdict: error
    signature: 'IndexError: (OutOfRange) The starting index # of slice is out of bounds'
    versions: '>=3.3.1'
    reason: 'Raises “IndexError: (OutOfRange) The starting index # of slice is out of bounds” when variant is inplace and x is empty.'
  - op: masked_scatter
    target: paddle:to_static_dynamic
    where: feature=multidim_mask
    verdict: error
    signature: "AssertionError: Only one dimension value of 'shape' in reshape can be #."
    versions: '>=3.3.1'
    reason: "Raises “AssertionError: Only one dimension value of 'shape' in reshape can be #.” when mask has several axes."
  - op: masked_scatter
    target: paddle:to_static_dynamic
    where: grad=false
    verdict: error
    signature: "AssertionError: Only one dimension value of 'shape' in reshape can be #."
    versions: '>=3.3.1'
    reason: "Raises “AssertionError: Only one dimension value of 'shape' in reshape can be #.” when no derivative is taken."
  - op: masked_select
    target: paddle:eager
    where: feature=noncontiguous_out
    verdict: wrong
    check: bounds
    signature: memory outside the view out
    versions: '>=3.3.1'
    reason: Writes outside a view when out is not contiguous.
  - op: masked_select
    target: paddle:prim
    where: grad=true feature!=nothing_selected
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: The first dimension size of Input(Index) should'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: The first dimension size of Input(Index) should” when grad is true, unless nothing is selected.'
  - op: nonzero
    target: paddle:eager
    where: feature=noncontiguous_out
    verdict: wrong
    check: [alias, bounds]
    signature: [memory outside the view out, out does not hold the result]
    versions: '>=3.3.1'
    reason: Writes outside a view when out is not contiguous.
  - op: one_hot
    target: paddle:prim
    verdict: wrong
    check: dtype
    signature: dtype of the result
    versions: '>=3.3.1'
    reason: Wrong dtype in all cases.
  - op: one_hot
    target: paddle:prim
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=3.3.1'
    reason: Accepts invalid input (out of range index) in all cases.
  - op: repeat_interleave
    target: paddle:eager
    where: feature=broadcast
    verdict: error
    signature: 'ValueError: (InvalidArgument) The length of Input(RepeatsTensor) must be the same as length'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) The length of Input(RepeatsTensor) must be the same as length” when an argument is broadcast.'
  - op: repeat_interleave
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=broadcast
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: The length of Input(RepeatsTensor) must be the'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: The length of Input(RepeatsTensor) must be the” when an argument is broadcast.'
  - op: scatter_elements
    target: [paddle:eager, paddle:to_static]
    where: variant=out feature!=empty_x
    verdict: wrong
    check: alias
    signature: [out does not hold the result, result is not out itself]
    versions: '>=3.3.1'
    reason: Result is not out itself when variant is out, unless x is empty.
  - op: scatter_elements
    target: [paddle:eager, paddle:prim, paddle:static]
    where: feature=unused_updates feature=grad_updates
    verdict: wrong
    check: grad
    signature: [gradient of updates, gradient of x, shape of the gradient of updates]
    versions: '>=3.3.1'
    intermittent: true
    reason: Wrong gradient when there are updates to spare and updates needs a gradient.
  - op: scatter_elements
    target: paddle:eager
    where: feature=zero_factor feature=grad_updates
    verdict: wrong
    check: grad
    signature: [gradient of updates, gradient of x]
    versions: '>=3.3.1'
    reason: Wrong gradient when a derivative is taken and reduce is max, min or mul and value_kind is ties or wide.
  - op: scatter_elements
    target: paddle:eager
    where: feature=ties_with_excluded_self feature=grad_updates
    verdict: wrong
    check: grad
    signature: gradient of updates
    versions: '>=3.3.1'
    reason: Wrong gradient when a derivative is taken and reduce is max, min or mul and value_kind is ties or wide.
  - op: scatter_elements
    target: paddle:eager
    where: grad=x include_self=true feature=zero_factor
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=3.3.1'
    intermittent: true
    reason: Wrong gradient when a derivative is taken and reduce is max, min or mul and value_kind is ties or wide.
  - op: scatter_elements
    target: paddle:eager
    where: include_self=true feature=nan_compared
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Wrong values when include_self is true and a NaN is compared.
  - op: scatter_elements
    target: paddle:eager
    where: sharing!=none variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Wrong values when two arguments share memory and variant is inplace.
  - op: scatter_elements
    target: paddle:eager
    where: feature=nan_compared
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    intermittent: true
    reason: Wrong values when a NaN is compared.
  - op: scatter_elements
    target: paddle:prim
    where: grad=true reduce=none dtype=float32 index_kind=unique
    verdict: wrong
    check: grad
    signature: gradient of updates
    versions: '>=3.3.1'
    reason: Wrong gradient when grad is true and reduce is none.
  - op: scatter_elements
    target: paddle:eager
    where: variant=inplace feature=index_not_integer
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=3.3.1'
    reason: Accepts invalid input (index not integer) when variant is inplace.
  - op: scatter_nd
    target: paddle:eager
    where: reduce=none feature=too_many_indices feature=rank_1,rank_2
    verdict: accepts_invalid
    signature: too many indices
    versions: '>=3.3.1'
    reason: Accepts invalid input (too many indices) when the rank is 1 or 2.
  - op: scatter_nd
    target: paddle:eager
    where: variant=inplace feature=too_many_indices feature=rank_1,rank_2
    verdict: accepts_invalid
    signature: too many indices
    versions: '>=3.3.1'
    reason: Accepts invalid input (too many indices) when the rank is 1 or 2.
  - op: scatter_nd
    target: paddle:eager
    where: reduce=none feature!=multidim_indices
    verdict: error
    signature: 'ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank” when reduce is none, unless indices has several axes.'
  - op: scatter_nd
    target: paddle:to_static_dynamic
    verdict: error
    signature:
      - 'ValueError: (InvalidArgument) Updates has wrong shape. The shape of Updates and Input(Updates)'
      - 'ValueError: (InvalidArgument) When the update is a #d tensor, The last dimension'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) Updates has wrong shape. The shape of Updates and Input(Updates)” in all cases.'
  - op: scatter_nd
    target: paddle:eager
    where: reduce=add variant=functional feature=empty shapes=x:0x3,x:13,x:4x3x2,x:4x5+indices:0x1,x:4x5+indices:0x2,x:4x5+indices:2x0x2,x:5x6
    verdict: error
    signature: 'ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with” when reduce is add and variant is functional and a tensor is empty and shapes is one of 7 values.'
  - op: scatter_nd
    target: paddle:eager
    where: variant=inplace feature!=multidim_indices
    verdict: error
    signature: 'ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank” when variant is inplace, unless indices has several axes.'
  - op: scatter_nd
    target: [paddle:prim, paddle:static, paddle:to_static]
    where: feature!=multidim_indices
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: BroadCastTensorsDims requires at least one input tensor'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: BroadCastTensorsDims requires at least one input tensor” in all cases, unless indices has several axes.'
  - op: scatter_nd
    target: paddle:eager
    where: grad=updates reduce=none feature=empty_x index_kind=unique
    verdict: error
    signature: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr. [Hint:'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr. [Hint:” when grad is updates and reduce is none and x is empty.'
  - op: segment_reduce
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: segments=3 feature=rank_2,rank_3
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: Wrong shape when segments is 3 and the rank is 2 or 3.
  - op: segment_reduce
    target: [paddle:eager, paddle:static]
    where: grad=true feature=ties
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=3.3.1'
    reason: Wrong gradient when grad is true and operands tie.
  - op: segment_reduce
    target: paddle:eager
    where: feature=nan_compared
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Wrong values when a NaN is compared.
  - op: segment_reduce
    target: paddle:eager
    where: segments=0 feature=empty_indices
    verdict: crash
    versions: '>=3.3.1'
    reason: Crashes when segments is 0 and indices is empty.
  - op: select_scatter
    target: paddle:to_static_dynamic
    where: feature=negative_index
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Wrong values when an index is negative.
  - op: select_scatter
    target: [paddle:eager, paddle:static]
    where: feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=3.3.1'
    reason: Accepts invalid input (out of range index) in all cases.
  - op: setitem
    target: [paddle:eager, paddle:prim]
    where: grad=true,values key=(...|i),(...|m),(1|i),(:|1|i),(:|i),(:|i|i),(:|m),(:|mm),(i),(i|-1),(i|...|i),(i|::2),(i|:|2),(i|:|i),(i|i),(i|i|i),(m),(mm),(mmm) layout=contiguous,cotangent:expanded,indices:expanded,strided,transposed
    verdict: wrong
    check: grad
    signature: [gradient of values, gradient of x, shape of the gradient of values]
    versions: '>=3.3.1'
    intermittent: true
    reason: Wrong gradient when grad is true or values and key is one of 19 values and layout is contiguous, cotangent:expanded, indices:expanded, strided or transposed.
  - op: setitem
    target: paddle:eager
    where: grad=false variant=inplace feature=tensor_index shapes=default,x:181x191,x:37,x:3x4x4x3,x:4x3x5,x:6x5 value_kind=distinct layout=contiguous,narrowed,permuted,strided,transposed,x:narrowed,x:permuted,x:strided,x:transposed
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Wrong values when no derivative is taken and variant is inplace and the input has tensor index and shapes is one of 6 values and value_kind is distinct and layout is one of 9 values.
  - op: setitem
    target: [paddle:prim, paddle:static]
    where: feature=scalar_indices feature=negative_index key=(:|i) index_kind=negative grad=true
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Wrong values when indices has rank 0 and an index is negative.
  - op: setitem
    target: paddle:to_static
    where: dtype=complex128 key=(i) index_dtype=int32 index_kind=duplicate layout=transposed variant=inplace
    verdict: wrong
    check: alias
    signature: x does not hold the result
    versions: '>=3.3.1'
    reason: X does not hold the result when dtype is complex128.
  - op: setitem
    target: paddle:eager
    where: feature=grad_values feature=tensor_index dtype=bfloat16,complex128,float16
    verdict: crash
    versions: '>=3.3.1'
    reason: Crashes when dtype is bfloat16, bool, complex128, float16 or float32 and key is one of 6 values and layout is contiguous, narrowed, strided, x:narrowed or x:strided.
  - op: setitem
    target: paddle:eager
    where: variant=inplace grad=false feature=noncontiguous_x feature=tensor_index
    verdict: crash
    versions: '>=3.3.1'
    reason: Crashes when dtype is bfloat16, bool, complex128, float16 or float32 and key is one of 6 values and layout is contiguous, narrowed, strided, x:narrowed or x:strided.
  - op: setitem
    target: paddle:eager
    where: grad=true feature=empty key=(1:|i|::-1),(1|:|i),(1|:|m),(:|1|i)
    verdict: error
    signature: 'ValueError: (InvalidArgument) An error occurred while calculating ValueTensor@GRAD: # can not be'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) An error occurred while calculating ValueTensor@GRAD: # can not be” when grad is true and a tensor is empty and key is (1:|i|::-1), (1|:|i), (1|:|m) or (:|1|i).'
  - op: setitem
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: key=(i|...|i)
    verdict: error
    signature: 'TypeError: (InvalidType) full#: argument (position #) must be #, but got ellipsis'
    versions: '>=3.3.1'
    reason: 'Raises “TypeError: (InvalidType) full#: argument (position #) must be #, but got ellipsis” when key is (i|...|i).'
  - op: setitem
    target: paddle:eager
    where: feature=scalar_x
    verdict: error
    signature: 'ValueError: (InvalidArgument) The rank of input should be less than #, but'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) The rank of input should be less than #, but” when x has rank 0.'
  - op: setitem
    target: [paddle:prim, paddle:static, paddle:to_static]
    where: key=(:|i|None|i)
    verdict: error
    signature: "ValueError: (InvalidArgument) The input tensor's dimension should be equal to or greater"
    versions: '>=3.3.1'
    reason: "Raises “ValueError: (InvalidArgument) The input tensor's dimension should be equal to or greater” when key is (:|i|None|i)."
  - op: setitem
    target: paddle:prim
    where: key=(m|1)
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: Index holds the wrong type, it holds'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: Index holds the wrong type, it holds” when key is (m|1).'
  - op: setitem
    target: [paddle:prim, paddle:static, paddle:to_static]
    where: key=(:|i|i)
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: Input dimension size should be equal to'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: Input dimension size should be equal to” when key is (:|i|i).'
  - op: slice_scatter
    target: paddle:eager
    where: dtype=float32 axis=0 grad=false feature=rank_6
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    intermittent: true
    reason: Wrong values when dtype is float32 and axis is 0 and no derivative is taken and the rank is 6.
  - op: slice_scatter
    target: paddle:eager
    where: stop!=2147483647 feature=empty
    verdict: error
    signature: 'ValueError: (InvalidArgument) The value # of the non-singleton dimension does not match'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: (InvalidArgument) The value # of the non-singleton dimension does not match” when stop is not 2147483647 and a tensor is empty.'
  - op: take
    target: [paddle:eager, paddle:static]
    where: feature=index_too_small
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=3.3.1'
    reason: Accepts invalid input (out of range index) when an index is before the start.
  - op: take
    target: [paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype=complex64
    verdict: error
    signature: 'RuntimeError: (PreconditionNotMet) op [pd_op.flatten] kernel output args # defs should equal op'
    versions: '>=3.3.1'
    reason: 'Raises “RuntimeError: (PreconditionNotMet) op [pd_op.flatten] kernel output args # defs should equal op” when dtype is complex64.'
  - op: take
    target: paddle:to_static_dynamic
    where: feature=multidim_indices
    verdict: error
    signature: "AssertionError: Only one dimension value of 'shape' in reshape can be #."
    versions: '>=3.3.1'
    reason: "Raises “AssertionError: Only one dimension value of 'shape' in reshape can be #.” when indices has several axes."
  - op: take
    target: paddle:to_static_dynamic
    where: feature=negative_index dtype=int64 index_kind=negative
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: Variable value (index) of OP(index_select) expected >='
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: Variable value (index) of OP(index_select) expected >=” when an index is negative.'
  - op: take_along_axis
    target: paddle:eager
    where: feature=noncontiguous_out
    verdict: wrong
    check: [alias, bounds]
    signature: [memory outside the view out, out does not hold the result]
    versions: '>=3.3.1'
    reason: Writes outside a view when out is not contiguous.
  - op: take_along_axis
    target: paddle:eager
    where: feature=index_not_integer
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=3.3.1'
    reason: Accepts invalid input (index not integer) in all cases.
  - op: where
    target: paddle:eager
    where: feature=noncontiguous_out
    verdict: wrong
    check: [alias, bounds]
    signature: [memory outside the view out, out does not hold the result]
    versions: '>=3.3.1'
    reason: Writes outside a view when out is not contiguous.
  - op: where
    target: paddle:eager
    where: sharing=shifted variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Wrong values when sharing is shifted and variant is inplace.
  - op: where
    target: [paddle:prim, paddle:static]
    where: feature=scalar_x feature=negative_zero
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    intermittent: true
    reason: Wrong values when x has rank 0 and a value is -0.0.
  - op: where
    target: paddle:eager
    where: feature=result_larger_than_target
    verdict: accepts_invalid
    signature: result larger than target
    versions: '>=3.3.1'
    reason: Accepts invalid input (result larger than target) in all cases.
  - op: where
    target: paddle:to_static_dynamic
    where: feature=broadcast_mask mask_kind!=lower_rank
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: The # th of Inputs(Condition) and Inputs(X)'
    versions: '>=3.3.1'
    reason: 'Raises “ValueError: In user code: InvalidArgumentError: The # th of Inputs(Condition) and Inputs(X)” when mask is broadcast and mask_kind is not lower_rank.'
gaps:
  - op: embedding
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static]
    where: feature=negative_index
    verdict: differs
    reason: a negative id raises
  - op: where
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: mask_dtype=uint8 mask_kind!=rows
    verdict: differs
    reason: the condition must be bool
  - op: where
    target: paddle:eager
    where: mask_dtype=uint8
    verdict: differs
    reason: the condition must be bool
  - op: [index_add, index_fill, index_select]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=scalar_indices
    verdict: differs
    reason: the index must be a vector
  - op: getitem
    target: [paddle:eager, paddle:static]
    where: key=(1|:|i),(1|:|m),(:|1|:|i)
    verdict: differs
    reason: the integers in a subscript apply before its index tensors
  - op: setitem
    target: [paddle:eager, paddle:static]
    where: key=(1|:|i),(1|:|m),(:|1|:|i) feature!=empty
    verdict: differs
    reason: the integers in a subscript apply before its index tensors, so the values need another shape
  - op: [masked_scatter, masked_select]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: mask_dtype=uint8
    verdict: differs
    reason: the mask must be bool
  - op: one_hot
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: invalid=none index_kind!=out_of_range
    verdict: differs
    reason: the result is float32
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=scalar
    verdict: differs
    reason: under a 0-d index, the updates have one axis fewer than x
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=scalar
    verdict: differs
    reason: x must have an axis
  - op: [gather_elements, index_add, index_fill, index_select, scatter_elements, take_along_axis]
    target: [paddle:eager, paddle:prim, paddle:static]
    where: feature=scalar_x
    verdict: unsupported
    reason: a 0-d tensor has no axis
  - op: [index_put, nonzero]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=scalar_x
    verdict: unsupported
    reason: a 0-d tensor is refused
  - op: [gather_elements, index_add, index_select, masked_select, nonzero, take_along_axis, where]
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: variant=out
    verdict: unsupported
    reason: 'a graph has no out=: Paddle logs that, and drops the argument'
  - op: getitem
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=tensor_index dtype=bfloat16,float16
    verdict: unsupported
    reason: a graph reads through gather_nd, which has no CPU kernel for this dtype
  - op: masked_select
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype=bool,complex128,int8,uint8
    verdict: unsupported
    reason: a graph refuses this dtype
  - op: setitem
    target: [paddle:prim, paddle:static]
    where: variant=inplace
    verdict: unsupported
    reason: a static graph has only paddle.static.setitem
  - op: getitem
    target: paddle:eager
    where: feature=noncontiguous_x dtype=bfloat16,float16
    verdict: unsupported
    reason: a view is read through gather_nd, which has no CPU kernel for this dtype
  - op: bincount
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=grad_weights
    verdict: unsupported
    reason: bincount has no backward op, and its result stops gradients
  - op: [bincount, one_hot]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: index_dtype!=int32,int64
    verdict: unsupported
    reason: indices must be int32 or int64
  - op: getitem
    target: paddle:eager
    where: grad=true feature=integer_beside_tensor feature=separated_index
    verdict: unsupported
    reason: integers apply before index tensors, so a cotangent in NumPy's shape may not fit the result
  - op: [diagonal_scatter, index_copy, masked_scatter, scatter_nd, select_scatter, slice_scatter]
    target: paddle:eager
    where: reduce!=none index_dtype!=int64 grad=forward,second
    verdict: unsupported
    reason: its backward op has no derivative
  - op: [embedding, getitem, index_copy, segment_reduce, setitem, take]
    target: paddle:eager
    where: key!=(1),(:|i|i),(:|m),(i),(i|:|i),(mm) grad=forward,second
    verdict: unsupported
    reason: its backward op has no derivative
  - op: scatter_nd
    target: paddle:eager
    where: reduce=add variant=functional grad=forward,second
    verdict: unsupported
    reason: its backward op has no derivative
  - op: setitem
    target: paddle:eager
    where: key=(1) grad=forward,second
    verdict: unsupported
    reason: its backward op has no derivative
  - op: one_hot
    target: [paddle:eager, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=negative_index
    verdict: unsupported
    reason: labels cannot be negative
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: axis=-1
    verdict: unsupported
    reason: no API for axis=-1
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: axis=-2
    verdict: unsupported
    reason: no API for axis=-2
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: axis=1
    verdict: unsupported
    reason: no API for axis=1
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: axis=2
    verdict: unsupported
    reason: no API for axis=2
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: axis=5
    verdict: unsupported
    reason: no API for axis=5
  - op: gather_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static]
    where: batch_dims=1
    verdict: unsupported
    reason: no API for batch_dims=1
  - op: gather_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static]
    where: batch_dims=2
    verdict: unsupported
    reason: no API for batch_dims=2
  - op: index_reduce
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    verdict: unsupported
    reason: no API for index_reduce
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=axis_out_of_range
    verdict: unsupported
    reason: no API for invalid=axis_too_large
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: axis=-1
    verdict: unsupported
    reason: no API for invalid=axis_too_large axis=-1
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=axis_out_of_range
    verdict: unsupported
    reason: no API for invalid=axis_too_small
  - op: index_copy
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: axis=-1
    verdict: unsupported
    reason: no API for invalid=axis_too_small axis=-1
  - op: put
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    verdict: unsupported
    reason: no API for put
  - op: scatter_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: reduce=max
    verdict: unsupported
    reason: no API for reduce=max
  - op: scatter_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=max variant=out
  - op: scatter_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: reduce=mean
    verdict: unsupported
    reason: no API for reduce=mean
  - op: scatter_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=mean variant=out
  - op: scatter_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: reduce=min
    verdict: unsupported
    reason: no API for reduce=min
  - op: scatter_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=min variant=out
  - op: [scatter_nd, segment_reduce]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: reduce=mul
    verdict: unsupported
    reason: no API for reduce=mul
  - op: scatter_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=mul variant=out
  - op: scatter_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static]
    where: reduce=none spelling!=positional
    verdict: unsupported
    reason: no API for reduce=none
  - op: [bincount, gather, gather_nd, index_copy, index_fill, index_put, masked_fill, masked_scatter, scatter_nd, select_scatter, slice_scatter, take]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: spelling=alias
    verdict: unsupported
    reason: no API for spelling=alias
  - op: [embedding, one_hot]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: spelling=method
    verdict: unsupported
    reason: no API for spelling=method
  - op: [compress, diagonal_scatter, gather_nd, index_fill, index_put, masked_fill, masked_scatter, scatter_elements, scatter_nd, select_scatter, slice_scatter, take]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: variant=out include_self!=true
    verdict: unsupported
    reason: no API for variant=out
  - op: [gather_elements, scatter_elements, take_along_axis]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype=bfloat16,bool,complex,float16,int8
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: gather_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static]
    where: dtype=bfloat16,float16
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: [compress, index_select, take]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype=float16,int16,int8,uint8
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: diagonal_scatter
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: embedding
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static]
    where: dtype=bool,int16,int32,int64,uint8
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: gather
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype=float16
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: [bincount, index_copy]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype!=float32,float64,int32,int64
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: index_add
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype!=float16,float32,float64,int32,int64
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: [masked_scatter, where]
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype=bfloat16,float16,int16,int8,uint8
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: repeat_interleave
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype!=bfloat16,float32,float64,int32,int64
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: nonzero
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype=float16,int8,uint8
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: scatter_nd
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: reduce=add variant=functional dtype!=float32,float64,int32,int64,uint8
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: scatter_nd
    target: paddle:prim
    where: dtype=bfloat16
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: segment_reduce
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: dtype!=float32,float64,int32,int64
    verdict: unsupported
    reason: no CPU kernel for this dtype
  - op: [compress, diagonal_scatter, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_fill, index_put, index_select, masked_fill, masked_scatter, masked_select, repeat_interleave, scatter_elements, scatter_nd, segment_reduce, select_scatter, setitem, slice_scatter, take, take_along_axis, where]
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: grad=forward
    verdict: unsupported
    reason: no forward derivatives in this mode
  - op: [compress, diagonal_scatter, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_fill, index_put, index_select, masked_fill, masked_scatter, masked_select, repeat_interleave, scatter_elements, scatter_nd, segment_reduce, select_scatter, setitem, slice_scatter, take, take_along_axis, where]
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: grad=second
    verdict: unsupported
    reason: no second derivatives in this mode
  - op: [bincount, compress, diagonal_scatter, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_fill, index_put, index_select, masked_fill, masked_scatter, masked_select, nonzero, one_hot, repeat_interleave, scatter_elements, segment_reduce, select_scatter, slice_scatter, take, take_along_axis, where]
    target: [paddle:prim, paddle:static]
    where: view=input layout!=contiguous
    verdict: unsupported
    reason: no views as inputs in this mode
  - op: [scatter_nd, setitem]
    target: [paddle:prim, paddle:static]
    where: sharing!=none
    verdict: unsupported
    reason: no views as inputs in this mode
  - op: scatter_elements
    target: paddle:prim
    where: grad=true feature=over_64_along_axis
    verdict: unsupported
    reason: 'not run: the decomposed backward pass grows with each index, and takes minutes to build'
  - op: scatter_elements
    target: paddle:eager
    where: reduce!=add grad=forward,second
    verdict: unsupported
    reason: only the backward op of reduce=add has a derivative
  - op: gather
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=multidim_indices
    verdict: unsupported
    reason: paddle.gather takes only a scalar or a vector of indices
  - op: repeat_interleave
    target: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: feature=empty_repeats feature=rank_2
    verdict: unsupported
    reason: repeats cannot be empty
  - op: [gather_nd, scatter_nd]
    target: paddle:to_static_dynamic
    verdict: unsupported
    reason: the call needs to know the number of coordinates
  - op: [gather, gather_nd, index_add, index_put, index_select, setitem, take]
    target: paddle:prim
    where: accumulate!=true grad=true,values dtype!=float32,float64
    verdict: unsupported
    reason: the decomposed backward pass needs a CPU kernel that this dtype lacks
  - op: [index_add, index_copy, index_fill, masked_fill, masked_scatter, scatter_elements, where]
    target: [paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
    where: variant=inplace
    verdict: unsupported
    reason: this API is in place only in eager mode
watched:
  targets: [paddle:eager, paddle:prim, paddle:static, paddle:to_static, paddle:to_static_dynamic]
  files: [cases/*]
