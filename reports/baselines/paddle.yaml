# What paddle is known to get wrong in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 2
record: paddle.record
failures:
  - op: [scatter_elements, segment_reduce]
    target: paddle
    where: feature=nan_compared
    verdict: wrong
    check: value
    versions: '>=3.3.1'
    reason: max and min keep or drop a NaN according to which operand holds it.
  - op: where
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=broadcast feature=negative_zero
    verdict: wrong
    check: value
    versions: '>=3.3.1'
    reason: A graph broadcasts by adding zeros, which turns -0.0 into 0.0.
  - op: setitem
    target: paddle:eager
    where: variant=inplace grad=false feature=tensor_index feature=noncontiguous_x
    verdict: wrong
    versions: '>=3.3.1'
    reason: An index tensor on a transposed x uses the wrong strides.
  - op: setitem
    target: paddle:eager
    where: variant=inplace key=(i) sharing!=none
    verdict: wrong
    check: value
    versions: '>=3.3.1'
    reason: It reads values that it has already overwritten, where they share memory with x.
  - op: [getitem, setitem]
    target: paddle:eager
    where: feature=new_axis feature=tensor_index feature!=invalid
    verdict: [wrong, error]
    versions: '>=3.3.1'
    reason: None before an index tensor shifts the axis that it indexes.
  - op: take_along_axis
    target: paddle:to_static_dynamic
    where: feature=broadcast
    verdict: wrong
    versions: '>=3.3.1'
    reason: With unknown sizes, the indices are not broadcast.
  - op: bincount
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: dtype=int32,int64
    verdict: wrong
    check: dtype
    signature: inferred dtype
    versions: '>=3.3.1'
    reason: With integer inputs, a graph declares one dtype for the result and returns another.
  - op: bincount
    target: ["paddle:eager", "paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: weighted=true feature=empty
    verdict: wrong
    check: dtype
    signature: dtype of the result
    versions: '>=3.3.1'
    reason: A weighted count of an empty input has another dtype than that of a nonempty one.
  - op: compress
    target: paddle:prim
    where: axis=-1 feature=empty
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: index_select decomposes to gather, which resizes the wrong axis of an empty x when the axis is negative.
  - op: diagonal_scatter
    target: ["paddle:eager", "paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=grad_updates feature!=empty
    verdict: wrong
    check: grad
    signature: gradient of updates
    versions: '>=3.3.1'
    reason: The backward pass silently gives the updates no gradient.
  - op: diagonal_scatter
    target: paddle
    where: offset!=0 feature=empty_updates
    verdict: error
    signature: 'AssertionError: the y shape should be #'
    versions: '>=3.3.1'
    reason: An offset past the edge gives the diagonal a negative length, which no updates can match.
  - op: diagonal_scatter
    target: paddle:to_static_dynamic
    verdict: error
    signature: 'AssertionError: the y shape should be #'
    versions: '>=3.3.1'
    reason: The diagonal's length is computed in Python, where each unknown size is -1.
  - op: embedding
    target: paddle:to_static_dynamic
    verdict: error
    signature: 'ValueError: padding_idx must be within #'
    versions: '>=3.3.1'
    reason: padding_idx is checked against the row count, which is -1 when unknown.
  - op: gather
    target: ["paddle:eager", "paddle:to_static", "paddle:to_static_dynamic"]
    where: variant=out feature!=empty
    verdict: wrong
    check: alias
    signature: result is not out itself
    versions: '>=3.3.1'
    reason: paddle.gather fills out but returns another tensor.
  - op: gather
    target: paddle:eager
    where: axis!=0 grad=true feature=scalar_indices
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=3.3.1'
    reason: With a 0-d index, the backward pass scatters along the wrong axis.
  - op: gather
    target: paddle:to_static_dynamic
    where: variant=out feature=rank_2,rank_3 axis=-1 index_kind=unique
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: On an empty x, a negative axis makes gather resize the wrong axis.
  - op: gather
    target: paddle
    where: feature=index_not_integer axis!=0
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=3.3.1'
    reason: A float index matches no branch of the kernel, and the output is returned unwritten.
  - op: gather
    target: paddle:prim
    where: feature=scalar
    verdict: error
    signature: "ValueError: (InvalidArgument) The input tensor's dimension should be equal to or greater"
    versions: '>=3.3.1'
    reason: With a 0-d index, the decomposed backward pass transposes a tensor that has one axis too few.
  - op: gather
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=empty feature=rank_2
    verdict: error
    signature: 'RuntimeError: In user code: PreconditionNotMetError: Tensor not initialized yet when DenseTensor::place# is'
    versions: '>=3.3.1'
    reason: On an empty x with a negative axis, the graph stops at a tensor that was never allocated.
  - op: gather_elements
    target: paddle:eager
    where: feature=index_not_integer
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=3.3.1'
    reason: A float index matches no branch of the kernel, and the output is returned unwritten.
  - op: getitem
    target: paddle:eager
    where: key=(i|mm)
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: An index tensor followed by a 2-D mask gives a result in another shape than NumPy's.
  - op: getitem
    target: paddle:eager
    where: feature=empty_indices key=(...|i),(1|:|i),(:|1|i),(:|i),(:|i|i)
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: An empty index tensor after a slice or an Ellipsis leaves the wrong axes in the result.
  - op: getitem
    target: paddle:eager
    where: feature=view_x key=(...|i),(:|i),(:|i|i),(:|m) grad=false
    verdict: wrong
    check: [shape, value]
    versions: '>=3.3.1'
    reason: On a view, an index tensor or mask after a slice is applied to the first axis.
  - op: getitem
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: key=(i|...|i)
    verdict: error
    signature: 'TypeError: (InvalidType) full#: argument (position #) must be #, but got ellipsis'
    versions: '>=3.3.1'
    reason: An Ellipsis between two index tensors is passed to paddle.full as if it were a number.
  - op: getitem
    target: paddle:eager
    where: feature=view_x key=(...|i),(:|i),(:|i|i),(:|m) grad=false
    verdict: error
    signature:
      - 'IndexError: (OutOfRange) The element of Index must be less than the size'
      - 'ValueError: (InvalidArgument) Input(index#] has wrong value, it is # [Hint: Expected index_value'
      - 'ValueError: (InvalidArgument) The dimensions of the source tensor and target tensor should'
      - 'ValueError: (InvalidArgument) The value of Input(index) must be no less than #'
    versions: '>=3.3.1'
    reason: On a view, index tensors after a slice are applied to the wrong axes, so valid indices fail the range check.
  - op: getitem
    target: ["paddle:prim", "paddle:static", "paddle:to_static"]
    where: key=(:|i|None|i)
    verdict: error
    signature: 'ValueError: The shape of grad_output# paddle.Size(#) should be the same as the'
    versions: '>=3.3.1'
    reason: None between two index tensors misplaces the indexed axes, so the cotangent does not fit the result.
  - op: getitem
    target: paddle:to_static_dynamic
    where: key=(:|i|None|i) grad=true
    verdict: error
    signature:
      - 'ValueError: In user code: InvalidArgumentError: Input(index#] has wrong value, it is #'
      - 'ValueError: In user code: InvalidArgumentError: The value of Input(index) must be no'
    versions: '>=3.3.1'
    reason: None between two index tensors misplaces the indexed axes, so valid indices fail the range check.
  - op: index_add
    target: paddle:eager
    where: sharing!=none variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Where the updates share memory with x, the in-place call reads some after overwriting them.
  - op: index_add
    target: paddle:eager
    where: invalid=updates_too_long,updates_too_short feature=last_axis
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=3.3.1'
    reason: Only the memory behind the updates is compared with the index, so longer ones pass, and so do shorter ones that are a view.
  - op: index_copy
    target: ["paddle:eager", "paddle:to_static_dynamic"]
    where: variant=out feature!=empty_x
    verdict: wrong
    check: alias
    signature: result is not out itself
    versions: '>=3.3.1'
    reason: paddle.scatter fills out but returns another tensor.
  - op: index_copy
    target: paddle:eager
    where: sharing!=none variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Where the updates share memory with x, the in-place call reads some after overwriting them.
  - op: index_copy
    target: ["paddle:eager", "paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: invalid=updates_too_long feature=rank_1
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=3.3.1'
    reason: Nothing checks that the updates are no longer than the index.
  - op: index_fill
    target: ["paddle:eager", "paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=duplicate_index grad=true,value
    verdict: wrong
    check: grad
    signature: gradient of value
    versions: '>=3.3.1'
    reason: A slot named twice counts twice in the value's gradient in eager mode, and a graph drops that gradient.
  - op: index_fill
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: grad=true
    verdict: wrong
    check: grad
    signature: gradient of value
    versions: '>=3.3.1'
    reason: A graph copies the value with to_tensor, which drops its gradient.
  - op: index_put
    target: paddle:prim
    where: feature=broadcast_values feature=grad_values
    verdict: wrong
    check: grad
    signature: shape of the gradient of values
    versions: '>=3.3.1'
    reason: The decomposed backward pass does not sum the gradient of broadcast values back to their shape.
  - op: [index_put, scatter_nd, setitem]
    target: ["paddle:to_static", "paddle:to_static_dynamic"]
    where: variant=inplace feature=noncontiguous_x
    verdict: wrong
    check: alias
    signature: x does not hold the result
    versions: '>=3.3.1'
    reason: The write goes to a contiguous copy of the strided input, which stays unchanged.
  - op: index_put
    target: paddle:eager
    where: feature=too_many_indices
    verdict: accepts_invalid
    signature: too many indices
    versions: '>=3.3.1'
    reason: Index tensors beyond the rank of x are ignored.
  - op: index_put
    target: ["paddle:eager", "paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=shape_mismatch feature=bool_index invalid=index_shape,none
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=3.3.1'
    reason: Neither the length of a mask nor the shape of the values under an all-false mask is checked.
  - op: index_put
    target: paddle:eager
    where: feature=scalar_indices
    verdict: error
    signature: 'ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank'
    versions: '>=3.3.1'
    reason: When every index is 0-d, an internal broadcast fails because it needs a tensor with an axis.
  - op: index_put
    target: paddle:eager
    where: feature=extra_leading_axes
    verdict: error
    signature: "ValueError: (InvalidArgument) The number # of elements of 'shape' for expand_v# op"
    versions: '>=3.3.1'
    reason: Values with extra leading axes of length 1 are passed to expand, which cannot drop axes.
  - op: index_put
    target: paddle:prim
    where: grad=true feature=bool_index
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: Index holds the wrong type, it holds'
    versions: '>=3.3.1'
    reason: The decomposed backward pass treats a mask as integer indices.
  - op: index_put
    target: paddle:static
    where: dtype=bfloat16 grad=true variant=inplace
    verdict: error
    signature: "ValueError: In user code: InvalidArgumentError: The number # of elements of 'shape'"
    versions: '>=3.3.1'
    reason: Values with extra leading axes of length 1 are passed to expand, which cannot drop axes.
  - op: index_put
    target: paddle:eager
    where: feature=grad_values feature=empty_x
    verdict: error
    signature: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr. [Hint:'
    versions: '>=3.3.1'
    reason: The backward pass on an empty x fails on a null tensor.
  - op: index_put
    target: ["paddle:prim", "paddle:static"]
    where: feature=scalar_indices dtype=float16 index_kind=unique variant=inplace
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: BroadCastTensorsDims requires at least one input tensor'
    versions: '>=3.3.1'
    reason: When every index is 0-d, an internal broadcast fails because it needs a tensor with an axis.
  - op: index_put
    target: paddle:prim
    where: dtype=float32 feature=mixed_index accumulate=true index_kind=mixed variant=inplace grad=true
    verdict: error
    signature: 'TypeError: (InvalidType) All the Values in the input must have the same'
    versions: '>=3.3.1'
    reason: The decomposed backward pass joins a mask and integer indices in an op that needs a single dtype.
  - op: index_put
    target: paddle:to_static_dynamic
    where: feature=extra_leading_axes dtype=bfloat16 index_kind=unique variant=inplace grad=values
    verdict: error
    signature: "ValueError: In user code: InvalidArgumentError: The number # of elements of 'shape'"
    versions: '>=3.3.1'
    reason: Values with extra leading axes of length 1 are passed to expand, which cannot drop axes.
  - op: index_select
    target: paddle:prim
    where: feature=empty_x axis=-1 index_kind=unique
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: index_select decomposes to gather, which resizes the wrong axis of an empty x when the axis is negative.
  - op: index_select
    target: paddle:eager
    where: invalid=empty_x
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=3.3.1'
    reason: An empty x returns early, before the indices are checked.
  - op: masked_fill
    target: paddle:eager
    where: grad=true feature!=nothing_selected
    verdict: wrong
    check: grad
    signature: gradient of value
    versions: '>=3.3.1'
    reason: The gradient of a one-element value is zero or misses some of the filled elements.
  - op: masked_fill
    target: paddle:static
    where: view=traced grad=true dtype=float32 mask_kind=random layout=expanded
    verdict: wrong
    check: grad
    signature: gradient of value
    versions: '>=3.3.1'
    reason: The one-element value gets a zero gradient although elements are filled with it.
  - op: masked_fill
    target: paddle:eager
    where: feature=result_larger_than_target
    verdict: accepts_invalid
    signature: result larger than target
    versions: '>=3.3.1'
    reason: An in-place call whose result is larger than x resizes x or writes to a temporary, and does not raise.
  - op: masked_fill
    target: ["paddle:eager", "paddle:prim", "paddle:static"]
    where: feature=mask_not_boolean
    verdict: accepts_invalid
    signature: mask not boolean
    versions: '>=3.3.1'
    reason: A float mask is cast to bool, although the docstring requires bool.
  - op: masked_scatter
    target: paddle:eager
    where: feature=result_larger_than_target feature!=empty
    verdict: accepts_invalid
    signature: result larger than target
    versions: '>=3.3.1'
    reason: An in-place call whose result is larger than x resizes x or writes to a temporary, and does not raise.
  - op: masked_scatter
    target: paddle:eager
    where: feature=empty_source feature=nothing_selected feature!=empty_x
    verdict: crash
    versions: '>=3.3.1'
    reason: With nothing selected, it still reads element 0 of an empty source.
  - op: masked_scatter
    target: paddle:eager
    where: variant=inplace feature=empty_x
    verdict: error
    signature: 'IndexError: (OutOfRange) The starting index # of slice is out of bounds'
    versions: '>=3.3.1'
    reason: masked_scatter_ indexes the last element of an empty prefix sum.
  - op: masked_scatter
    target: paddle:to_static_dynamic
    where: feature=multidim_mask
    verdict: error
    signature: "AssertionError: Only one dimension value of 'shape' in reshape can be #."
    versions: '>=3.3.1'
    reason: It reshapes to a shape read in Python, which holds a -1 for each unknown size, and reshape allows only one.
  - op: masked_scatter
    target: paddle:to_static_dynamic
    where: grad=false
    verdict: error
    signature: "AssertionError: Only one dimension value of 'shape' in reshape can be #."
    versions: '>=3.3.1'
    reason: It reshapes to a shape read in Python, which holds a -1 for each unknown size, and reshape allows only one.
  - op: [getitem, masked_select]
    target: paddle:prim
    where: grad=true feature!=nothing_selected
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: The first dimension size of Input(Index) should'
    versions: '>=3.3.1'
    reason: The decomposed backward pass scatters with a full-size index and fewer updates.
  - op: one_hot
    target: paddle:prim
    verdict: wrong
    check: dtype
    signature: dtype of the result
    versions: '>=3.3.1'
    reason: The decomposition drops the range check, so a negative label gives a float32 row where the other modes raise.
  - op: one_hot
    target: paddle:prim
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=3.3.1'
    reason: The decomposition drops the kernel's range check on the labels.
  - op: repeat_interleave
    target: paddle:eager
    where: feature=broadcast
    verdict: error
    signature: 'ValueError: (InvalidArgument) The length of Input(RepeatsTensor) must be the same as length'
    versions: '>=3.3.1'
    reason: A tensor with one repeat count is not broadcast along the axis, although the docstring says that it is.
  - op: repeat_interleave
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=broadcast
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: The length of Input(RepeatsTensor) must be the'
    versions: '>=3.3.1'
    reason: A tensor with one repeat count is not broadcast along the axis, although the docstring says that it is.
  - op: scatter_elements
    target: ["paddle:eager", "paddle:to_static"]
    where: variant=out feature!=empty_x
    verdict: wrong
    check: alias
    signature: [out does not hold the result, result is not out itself]
    versions: '>=3.3.1'
    reason: paddle.scatter returns another tensor than out, and in some cases out does not get the result.
  - op: scatter_elements
    target: ["paddle:eager", "paddle:prim", "paddle:static"]
    where: feature=unused_updates feature=grad_updates
    verdict: wrong
    check: grad
    signature: [gradient of updates, gradient of x, shape of the gradient of updates]
    versions: '>=3.3.1'
    reason: Updates larger than the index get a gradient in the index's shape, and in prim unused updates that tie get a share.
  - op: scatter_elements
    target: paddle:eager
    where: feature=zero_factor feature=grad_updates
    verdict: wrong
    check: grad
    signature: [gradient of updates, gradient of x]
    versions: '>=3.3.1'
    reason: The backward pass of mul divides by each factor, so a zero gives NaN or a wrong zero.
  - op: scatter_elements
    target: paddle:eager
    where: feature=ties_with_excluded_self feature=grad_updates
    verdict: wrong
    check: grad
    signature: gradient of updates
    versions: '>=3.3.1'
    reason: The updates get a wrong gradient when x equals their max or min, although include_self=False excludes x.
  - op: scatter_elements
    target: paddle:eager
    where: feature=grad_x include_self=true feature=zero_factor
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=3.3.1'
    reason: The backward pass of mul divides by each factor, so a zero gives NaN or a wrong zero.
  - op: scatter_elements
    target: paddle:eager
    where: sharing!=none variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Where the updates share memory with x, the in-place call reads some after overwriting them.
  - op: scatter_elements
    target: paddle:prim
    where: grad=true reduce=none dtype=float32 index_kind=unique
    verdict: wrong
    check: grad
    signature: gradient of updates
    versions: '>=3.3.1'
    reason: The decomposed backward pass of a plain assignment gives some updates a wrong gradient, such as 9 for a cotangent of 3.
  - op: scatter_elements
    target: paddle:eager
    where: variant=inplace feature=index_not_integer
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=3.3.1'
    reason: A float index matches no branch of the kernel, so the in-place call writes nothing and does not raise.
  - op: scatter_nd
    target: paddle:eager
    where: reduce=none feature=too_many_indices
    verdict: accepts_invalid
    signature: too many indices
    versions: '>=3.3.1'
    reason: It calls index_put, which ignores index tensors beyond the rank of x.
  - op: scatter_nd
    target: paddle:eager
    where: variant=inplace feature=too_many_indices
    verdict: accepts_invalid
    signature: too many indices
    versions: '>=3.3.1'
    reason: It calls index_put, which ignores index tensors beyond the rank of x.
  - op: scatter_nd
    target: paddle:eager
    where: reduce=none feature!=multidim_indices
    verdict: error
    signature: 'ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank'
    versions: '>=3.3.1'
    reason: A 1-D index reaches index_put as 0-d indices, which fail its internal broadcast.
  - op: scatter_nd
    target: paddle:to_static_dynamic
    verdict: error
    signature:
      - 'ValueError: (InvalidArgument) Updates has wrong shape. The shape of Updates and Input(Updates)'
      - 'ValueError: (InvalidArgument) When the update is a #d tensor, The last dimension'
    versions: '>=3.3.1'
    reason: The shape inference of scatter_nd_add takes an unknown number of coordinates for -1.
  - op: scatter_nd
    target: paddle:eager
    where: reduce=add variant=functional feature=empty
    verdict: error
    signature: 'ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with'
    versions: '>=3.3.1'
    reason: With no indices, scatter_nd_add adds x to the empty updates, and the two do not broadcast.
  - op: scatter_nd
    target: paddle:eager
    where: variant=inplace feature!=multidim_indices
    verdict: error
    signature: 'ValueError: (InvalidArgument) BroadCastTensorsDims requires at least one input tensor to have rank'
    versions: '>=3.3.1'
    reason: A 1-D index reaches index_put as 0-d indices, which fail its internal broadcast.
  - op: scatter_nd
    target: ["paddle:prim", "paddle:static", "paddle:to_static"]
    where: feature!=multidim_indices
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: BroadCastTensorsDims requires at least one input tensor'
    versions: '>=3.3.1'
    reason: A 1-D index reaches index_put as 0-d indices, which fail its internal broadcast.
  - op: scatter_nd
    target: paddle:eager
    where: feature=grad_updates feature=empty_x
    verdict: error
    signature: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr. [Hint:'
    versions: '>=3.3.1'
    reason: It calls index_put, whose backward pass on an empty x fails on a null tensor.
  - op: segment_reduce
    target: ["paddle:eager", "paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=empty_x feature!=rank_1
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: On an empty x, send_u_recv drops every axis but the first.
  - op: segment_reduce
    target: ["paddle:eager", "paddle:static"]
    where: grad=true feature=ties
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=3.3.1'
    reason: Every element that ties for the max or min gets the whole gradient.
  - op: segment_reduce
    target: paddle:eager
    where: segments=0 feature=empty_indices
    verdict: crash
    versions: '>=3.3.1'
    reason: segment_sum and its kin read the last segment id even when there is none.
  - op: select_scatter
    target: paddle:to_static_dynamic
    where: feature=negative_index
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Python adds the unknown size, -1, to a negative index, and the write misses its slice.
  - op: select_scatter
    target: paddle
    where: feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=3.3.1'
    reason: An index out of range becomes an empty slice, and nothing is written.
  - op: setitem
    target: ["paddle:eager", "paddle:prim"]
    where: feature=grad_values feature=tensor_index
    verdict: wrong
    check: grad
    signature:
      - gradient of values
      - gradient of x
      - shape of the gradient of values
    versions: '>=3.3.1'
    reason: Among duplicates the first writer gets the gradient while the last wins, a one-element value under a mask gets zero, and an empty selection after a slice transposes the gradient of x.
  - op: setitem
    target: ["paddle:prim", "paddle:static"]
    where: feature=scalar_indices feature=negative_index key=(:|i) index_kind=negative grad=true
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: 'A 0-d index of -1 becomes the empty slice -1:0, and nothing is written.'
  - op: setitem
    target: paddle:eager
    where: grad=true feature=empty key=(1:|i|::-1),(1|:|i),(1|:|m),(:|1|i)
    verdict: error
    signature: 'ValueError: (InvalidArgument) An error occurred while calculating ValueTensor@GRAD: # can not be'
    versions: '>=3.3.1'
    reason: An empty index after a slice leaves the gradient of the values transposed, and it fails a shape check.
  - op: setitem
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: key=(i|...|i)
    verdict: error
    signature: 'TypeError: (InvalidType) full#: argument (position #) must be #, but got ellipsis'
    versions: '>=3.3.1'
    reason: An Ellipsis between two index tensors is passed to paddle.full as if it were a number.
  - op: setitem
    target: paddle:eager
    where: feature=scalar_x
    verdict: error
    signature: 'ValueError: (InvalidArgument) The rank of input should be less than #, but'
    versions: '>=3.3.1'
    reason: set_value has no case for a 0-d x, and refuses it as having too high a rank.
  - op: setitem
    target: paddle:prim
    where: key=(m|1)
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: Index holds the wrong type, it holds'
    versions: '>=3.3.1'
    reason: The decomposed backward pass treats a mask as integer indices.
  - op: setitem
    target: ["paddle:prim", "paddle:static", "paddle:to_static"]
    where: key=(:|i|i)
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: Input dimension size should be equal to'
    versions: '>=3.3.1'
    reason: Index tensors that broadcast after a slice fail an internal rank check.
  - op: slice_scatter
    target: paddle:eager
    where: feature=empty_updates
    verdict: error
    signature:
      - 'ValueError: (InvalidArgument) Right now Resize is only supported for contiguous Tensor. Tensor'
      - 'ValueError: (InvalidArgument) The value # of the non-singleton dimension does not match'
    versions: '>=3.3.1'
    reason: Empty updates for an empty slice are reshaped and expanded, which fails a check.
  - op: take
    target: ["paddle:eager", "paddle:static"]
    where: feature=index_too_small
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=3.3.1'
    reason: A negative index is wrapped twice, so some indices before the start land in range.
  - op: [masked_scatter, take]
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: dtype=complex
    verdict: error
    signature: 'RuntimeError: (PreconditionNotMet) op [pd_op.flatten] kernel output args # defs should equal op'
    versions: '>=3.3.1'
    reason: It calls flatten, which has no complex kernel in a graph and fails an internal check.
  - op: take
    target: paddle:to_static_dynamic
    where: feature=multidim_indices
    verdict: error
    signature: "AssertionError: Only one dimension value of 'shape' in reshape can be #."
    versions: '>=3.3.1'
    reason: It reshapes to a shape read in Python, which holds a -1 for each unknown size, and reshape allows only one.
  - op: take
    target: paddle:to_static_dynamic
    where: feature=negative_index dtype=int64 index_kind=negative
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: Variable value (index) of OP(index_select) expected >='
    versions: '>=3.3.1'
    reason: Python adds the unknown size, -1, to a negative index, which can push it out of range.
  - op: take_along_axis
    target: paddle:eager
    where: feature=index_not_integer
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=3.3.1'
    reason: A float index matches no branch of the kernel, and the output is returned unwritten.
  - op: where
    target: paddle:eager
    where: sharing=shifted variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Where y overlaps x, the in-place call reads elements of y after overwriting them.
  - op: where
    target: paddle:eager
    where: feature=result_larger_than_target
    verdict: accepts_invalid
    signature: result larger than target
    versions: '>=3.3.1'
    reason: An in-place call whose result is larger than x resizes x or writes to a temporary, and does not raise.
  - op: where
    target: paddle:to_static_dynamic
    where: feature=broadcast_mask mask_kind!=lower_rank
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: The # th of Inputs(Condition) and Inputs(X)'
    versions: '>=3.3.1'
    reason: Shapes whose sizes are all unknown compare equal, so broadcasting is skipped.
  - op: [add, concat, exp, gather_elements, index_add, index_select, logsumexp, masked_select, matmul, nonzero, sum, take_along_axis, where]
    target: paddle:eager
    where: feature=noncontiguous_out
    verdict: wrong
    check: [alias, bounds]
    signature:
      - memory outside the view out
      - out does not hold the result
    versions: '>=3.3.1'
    reason: A strided out is written as if it were contiguous, over its neighbours' memory.
  - op: getitem
    target: paddle:eager
    where: feature=mixed_index feature=view_x index_dtype=int32
    verdict: error
    signature: 'ValueError: (InvalidArgument) The type of data we are trying to retrieve (#)'
    versions: '>=3.3.1'
    reason: On a view, an int32 index is stacked with the int64 coordinates of a mask without a cast.
  - op: index_select
    target: paddle
    where: invalid=index_rank index_kind=one
    verdict: accepts_invalid
    signature: index not vector
    versions: '>=3.3.1'
    reason: An index of shape [n, 1] passes for a vector, although the docstring requires one axis.
  - op: index_add
    target: paddle:eager
    where: index_dtype=int8,int16,uint8 feature=empty_indices
    verdict: wrong
    check: [shape, value]
    versions: '>=3.3.1'
    reason: An empty index of a narrow dtype is not refused, and the output is never written.
  - op: gather
    target: paddle:eager
    where: index_dtype=int8,int16,uint8 axis!=0
    verdict: [wrong, error]
    check: shape
    signature:
      - shape of the result
      - 'RuntimeError: (PreconditionNotMet) Tensor not initialized yet when DenseTensor::place# is called. [Hint: holder_'
      - 'ValueError: not enough values to unpack (expected #, got #)'
    versions: '>=3.3.1'
    reason: Off axis 0, a narrow index matches no branch of the kernel, and the result has no memory.
  - op: [gather_elements, take_along_axis]
    target: paddle
    where: index_dtype=int8,int16,uint8 feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=3.3.1'
    reason: A narrow index matches no branch of the kernel, so nothing checks its range.
  - op: scatter_elements
    target: paddle:eager
    where: index_dtype=int8,int16,uint8 variant=inplace
    verdict: wrong
    check: [value, grad]
    versions: '>=3.3.1'
    reason: A narrow index matches no branch of the kernel, so the in-place call writes nothing and does not raise.
  - op: scatter_elements
    target: paddle
    where: number=updates dtype=float64 feature=wide_values
    verdict: wrong
    check: [value, grad]
    versions: '>=3.3.1'
    reason: A Python number becomes a float32 tensor first, which rounds it.
  - op: [index_put, scatter_nd]
    api: paddle.index_put
    target: paddle:eager
    where: invalid=mixed_dtypes dtype=complex
    verdict: accepts_invalid
    signature: mixed dtypes
    versions: '>=3.3.1'
    reason: Beside a complex x, index_put casts values of another dtype, which it refuses otherwise.
  - op: setitem
    target: paddle:eager
    where: number=values feature=empty_indices
    verdict: error
    signature: 'ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index'
    versions: '>=3.3.1'
    reason: A Python number cannot be assigned through an empty index tensor, although a tensor can.
  - op: setitem
    target: paddle
    where: number=values feature=wide_values dtype=int32,int64
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: A Python integer goes through a float on its way in, and loses its low bits.
  - op: where
    target: paddle
    where: number!=none dtype=float64,complex128 feature=wide_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: A Python number becomes a float32, complex64 or int64 tensor, whatever the other dtype, so it is rounded.
  - op: where
    target: paddle
    where: number!=none dtype=float16,bfloat16
    verdict: wrong
    check: dtype
    signature: dtype of the result
    versions: '>=3.3.1'
    reason: A Python number becomes a float32, complex64 or int64 tensor, whatever the other dtype, so a narrower result is widened.
  - op: where
    target: paddle
    where: number!=none dtype=int8,int16,int32,uint8
    verdict: error
    signature: 'TypeError: (InvalidType) Type promotion only support calculations between floating-point numbers and between'
    versions: '>=3.3.1'
    reason: A Python number becomes a float32, complex64 or int64 tensor, whatever the other dtype, and integers are not promoted.
  - op: add
    target: paddle
    where: number=y dtype=int64 feature=wide_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: A Python integer is added through a double, and loses its low bits.
  - op: exp
    target: ["paddle:eager", "paddle:static"]
    where: dtype=float32,float64 value_kind=lowest,negative_infinity,special,wide
    verdict: wrong
    check: [value, grad]
    versions: '>=3.3.1'
    reason: The vector kernel clamps its argument, so exp(-inf) is 2.9e-39 in float32 and 5.6e-309 in float64.
  - op: exp
    target: paddle:eager
    where: dtype=float16 value_kind=wide
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: The conversion to float16 turns some results that should underflow into subnormals, so exp(-53.4) is 1.2e-4.
  - op: exp
    target: paddle
    where: dtype=complex128
    verdict: wrong
    check: [value, grad]
    versions: '>=3.3.1'
    reason: complex128 is computed in single precision.
  - op: logsumexp
    target: paddle
    where: feature=infinite_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: It subtracts an infinite maximum from itself, which gives NaN.
  - op: logsumexp
    target: paddle
    where: feature=grad_x feature=wide_values
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=3.3.1'
    reason: The backward pass takes exp(x - result), so shares do not sum to 1 once the result has rounded, and the clamped exp never gives 0.
  - op: matmul
    target: paddle
    where: dtype=int32,int64 value_kind=wide
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: Integers are multiplied in float32, and lose their low bits.
  - op: matmul
    target: paddle:eager
    where: feature=rank_1 grad=forward,second
    verdict: [wrong, error]
    check: grad
    signature:
      - shape of the forward derivative
      - shape of the second-order gradient of the cotangent
      - "ValueError: (InvalidArgument) Input(X) and Input(Y) has error dim. X_broadcast's shape# must be"
      - 'ValueError: (InvalidArgument) In operator matmul, the # dimension of Input(X) must be'
    versions: '>=3.3.1'
    reason: The second backward pass keeps the axis that it has added to a vector x.
  - op: add
    target: ["paddle:prim", "paddle:static"]
    where: number=y dtype=complex128
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: A graph rounds a Python complex number to complex64.
  - op: concat
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: dtype=uint8
    verdict: error
    signature: "TypeError: The data type of 'input#' in concat must be ['#', '#',"
    versions: '>=3.3.1'
    reason: A graph refuses uint8, which its list of dtypes spells 'unit8'.
  - op: getitem
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: key=(None|i|-1) feature!=invalid
    verdict: [wrong, error]
    versions: '>=3.3.1'
    reason: None before an index tensor and an integer shifts the axis that the tensor indexes.
  - op: getitem
    target: paddle:prim
    where: key=(None|-1|...) grad=true
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=3.3.1'
    reason: The decomposed backward pass gives the selected element a gradient of 1, whatever the cotangent.
  - op: index_fill
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: number=value dtype=float64,complex128 feature=wide_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: A graph rounds a Python number to single precision.
  - op: slice_scatter
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=empty_updates
    verdict: error
    signature: 'ValueError: In user code: InvalidArgumentError: The value # of the non-singleton dimension'
    versions: '>=3.3.1'
    reason: Empty updates for an empty slice are reshaped and expanded, which fails a check.
  - op: topk
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=empty_x
    verdict: error
    signature: 'ValueError: negative dimensions are not allowed'
    versions: '>=3.3.1'
    reason: On an empty x, a graph leaves a size of -1 in the shape of the result.
  - op: [add, index_fill, masked_fill, setitem, where]
    target: ["paddle:to_static", "paddle:to_static_dynamic"]
    where: number!=none dtype=complex
    verdict: wrong
    check: value
    signature: result
    versions: '>=3.3.1'
    reason: to_static takes the call complex(a, b) for a cast of a, and drops the imaginary part.
  - op: index_add
    target: paddle:eager
    where: grad=updates feature=empty_x
    verdict: error
    signature: 'ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr. [Hint:'
    versions: '>=3.3.1'
    reason: The backward pass on an empty x fails on a null tensor.
  - op: setitem
    target: paddle:eager
    where: feature=empty_values feature=view_values
    verdict: error
    signature:
      - 'ValueError: (InvalidArgument) The pointer p_index is nullptr, please check whether the index'
      - 'ValueError: (InvalidArgument) The value # of the non-singleton dimension does not match'
    versions: '>=3.3.1'
    reason: Empty values that are a view miss the early return for an empty selection, and fail a later check.
  - op: setitem
    target: paddle:eager
    where: feature=grad_values feature=broadcast_values feature=integer_in_key feature!=tensor_index
    verdict: error
    signature: 'ValueError: (InvalidArgument) Input dimension size should be equal to #, but received'
    versions: '>=3.3.1'
    reason: Under an integer key, the backward pass sums broadcast values into a tensor of the wrong rank.
  - op: [index_put, scatter_nd]
    api: paddle.index_put
    target: paddle
    where: feature=duplicate_index accumulate!=false reduce!=none
    verdict: [pass, wrong]
    check: [value, grad]
    versions: '>=3.3.1'
    unstable: race
    reason: Threads add into one element without atomics, and lose updates.
  - op: [index_put, index_fill, scatter_nd]
    api: [paddle.index_put, paddle.index_fill]
    target: paddle
    where: feature=out_of_range_index
    verdict: [pass, accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: index_put, which index_fill calls, has no bounds check and writes outside x.
  - op: setitem
    api: [paddle.Tensor.__setitem__, paddle.static.setitem]
    target: paddle
    where: feature=out_of_range_index feature=tensor_index
    verdict: [pass, accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: Index tensors in an assignment are not checked, so it writes outside x.
  - op: getitem
    api: paddle.Tensor.__getitem__
    target: paddle:eager
    where: feature=out_of_range_index feature=tensor_index
    verdict: [pass, accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: Index tensors in a subscript are not checked, so it reads outside x.
  - op: getitem
    api: paddle.Tensor.__getitem__
    target: paddle:eager
    where: feature=new_axis feature=tensor_index key!=(None|m),(m|...|None) feature!=nothing_selected
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: None before an index tensor makes it step with another axis's stride. It reads outside x, and its backward pass writes there.
  - op: setitem
    api: paddle.Tensor.__setitem__
    target: paddle:eager
    where: feature=new_axis feature=tensor_index key!=(None|i),(m|...|None) feature!=nothing_selected
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: None before an index tensor makes it step with another axis's stride, and write outside x.
  - op: setitem
    api: [paddle.Tensor.__setitem__, paddle.static.setitem]
    target: ["paddle:static", "paddle:to_static", "paddle:to_static_dynamic", "paddle:prim"]
    where: feature=new_axis feature=separated_index feature!=nothing_selected
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: With None between two index tensors, a graph hands index_put indices for the wrong axes, and it writes outside x.
  - op: [getitem, setitem]
    api: [paddle.Tensor.__getitem__, paddle.Tensor.__setitem__]
    target: paddle:eager
    where: feature=negative_step feature=tensor_index feature!=nothing_selected
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: Beside an index tensor, a reversed slice is walked outside the buffer.
  - op: setitem
    api: paddle.Tensor.__setitem__
    target: paddle:eager
    where: feature=extra_leading_axes feature=tensor_index
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: Values with extra leading axes of length 1 overrun the kernel's own shape vectors, which corrupts the heap.
  - op: setitem
    api: paddle.Tensor.__setitem__
    target: paddle:eager
    where: variant=inplace grad=false feature=tensor_index feature=noncontiguous_x layout!=permuted,transposed,x:permuted,x:transposed feature!=invalid
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: On a view with gaps, an index tensor follows the view's strides through a smaller buffer, and writes past it.
  - op: setitem
    api: paddle.Tensor.__setitem__
    target: paddle:eager
    where: feature=grad_values feature=tensor_index dtype=float16,bfloat16,complex128
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: In these dtypes, the gradient of values written through an index tensor goes outside its buffer.
  - op: setitem
    api: paddle.Tensor.__setitem__
    target: paddle:eager
    where: feature=grad_values feature=tensor_index dtype=float64,complex64 grad!=forward,second
    verdict: [pass, wrong]
    check: grad
    versions: '>=3.3.1'
    unstable: unwritten
    reason: With elements of 8 bytes, part of the gradient of the values is never written.
  - op: scatter_elements
    api: paddle.put_along_axis
    target: ["paddle:eager", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=negative_index grad!=false dtype!=float16,bfloat16,complex
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: The backward kernel does not wrap negative indices, and reads and writes before its buffers.
  - op: scatter_elements
    api: paddle.put_along_axis
    target: ["paddle:eager", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=negative_index grad=forward,second reduce!=add dtype!=float16,bfloat16,complex
    verdict: [pass, unsupported]
    versions: '>=3.3.1'
    unstable: memory
    reason: The first backward pass writes before its buffers, so the process may not live to refuse the second.
  - op: index_select
    api: paddle.index_select
    target: ["paddle:eager", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=negative_index grad!=false dtype!=float16 feature!=scalar_indices
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: The backward kernel does not wrap negative indices, and writes before its buffer.
  - op: take
    api: paddle.take
    target: paddle:to_static_dynamic
    where: feature=negative_index grad!=false
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: With unknown sizes, a negative index reaches the backward kernel of index_select, which writes before its buffer.
  - op: slice_scatter
    api: paddle.slice_scatter
    target: paddle
    where: feature=negative_axis feature!=invalid
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: A negative axis is used as an offset into shapes, so it reads and writes before them.
  - op: slice_scatter
    api: paddle.slice_scatter
    target: paddle
    where: axis=-1,-2,-3,-4 invalid=zero_step,updates_too_long
    verdict: [pass, unsupported, accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: A negative axis is used as an offset into shapes before the other arguments are checked.
  - op: [select_scatter, slice_scatter]
    api: [paddle.select_scatter, paddle.slice_scatter]
    target: paddle
    where: invalid=axis_too_small
    verdict: [pass, unsupported, accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: An axis below -rank is used as an offset into shapes, so it reads and writes before them.
  - op: gather
    api: paddle.gather
    target: paddle
    where: invalid=axis_too_small
    verdict: [pass, unsupported, accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: An axis below -rank is not refused, and the kernel copies from beyond x.
  - op: embedding
    api: paddle.nn.functional.embedding
    target: paddle
    where: feature=negative_index padding_idx=none
    verdict: [pass, differs, wrong, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: An id of -1 is taken for the absent padding id, so it skips the range check and reads the row before the table.
  - op: masked_fill
    api: paddle.masked_fill
    target: ["paddle:eager", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: feature=grad_value feature!=scalar_value
    verdict: [pass, wrong]
    check: grad
    versions: '>=3.3.1'
    unstable: unwritten
    reason: The gradient of a value of several elements is left partly unwritten.
  - op: take_along_axis
    api: paddle.take_along_axis
    target: paddle:to_static_dynamic
    where: feature=broadcast_x
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: With unknown sizes x is not broadcast, so the kernel reads past it, and its backward pass writes there.
  - op: [gather_elements, take_along_axis, scatter_elements]
    api: [paddle.take_along_axis, paddle.put_along_axis]
    target: paddle:to_static_dynamic
    where: invalid=index_wider_than_x,updates_too_small
    verdict: [pass, accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: Only Python compares the shapes, which it cannot do for unknown sizes, so the kernels run past their buffers.
  - op: getitem
    api: paddle.Tensor.__getitem__
    target: paddle:eager
    where: feature=negative_step feature=tensor_index feature=nothing_selected
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=3.3.1'
    reason: Beside an empty index tensor and a reversed slice, the other slices are ignored.
  - op: [index_copy, scatter_elements]
    api: [paddle.put_along_axis, paddle.scatter]
    target: ["paddle:static", "paddle:to_static"]
    verdict: error
    signature:
      - "in a shared graph: ValueError: op 'pd_op.put_along_axis_grad' has no grad op, consider enable prim to decompose"
      - "in a shared graph: ValueError: op 'pd_op.scatter_grad' has no grad op, consider enable prim to decompose"
    versions: '>=3.3.1'
    reason: In a graph that writes to an `out`, a second call of static.gradients differentiates the backward ops of the first.
  - op: getitem
    api: paddle.Tensor.__getitem__
    target: paddle:eager
    where: feature=view_x feature=tensor_index key=(...|i),(:|i),(:|i|i),(:|m),(1:|i|None),(None|i|-1) grad!=false
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: On a view, an index tensor after a slice is applied to the first axis, and the backward pass then reads past the cotangent.
  - op: [getitem, setitem]
    api: [paddle.Tensor.__getitem__, paddle.Tensor.__setitem__]
    target: paddle:eager
    where: feature=too_many_indices feature=ellipsis
    verdict: [pass, unsupported, accepts_invalid, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: After an Ellipsis, surplus integers index past the shape vectors, which corrupts the heap.
  - op: masked_scatter
    api: paddle.masked_scatter
    target: paddle
    where: feature=source_too_short invalid!=source_empty
    verdict: [pass, accepts_invalid, crash]
    versions: '>=3.3.1'
    unstable: memory
    reason: The length check is off by one, and the last value is read past the end of the source.
  - op: diagonal_scatter
    api: paddle.diagonal_scatter
    target: paddle
    where: feature=empty_x
    verdict: [pass, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: On an x that is empty off the diagonal, the kernel has no check for that, and touches memory that it does not own.
  - op: embedding
    api: paddle.nn.functional.embedding
    target: paddle
    where: feature=negative_index,out_of_range_index padding_idx!=none
    verdict: [pass, differs, unsupported, wrong, accepts_invalid, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: With a padding_idx, the ids are not checked at all, so it reads outside the table.
  - op: [gather_elements, take_along_axis]
    api: paddle.take_along_axis
    target: paddle
    where: index_dtype=int8,int16,uint8 feature!=invalid
    verdict: [pass, wrong]
    versions: '>=3.3.1'
    unstable: unwritten
    reason: A narrow index matches no branch of the kernel, and the output is returned unwritten.
  - op: add
    api: paddle.add
    target: paddle:eager
    where: sharing=shifted variant=inplace
    verdict: [pass, wrong]
    check: value
    versions: '>=3.3.1'
    unstable: processor
    reason: Where y overlaps x, the in-place call reads elements after overwriting them, at each boundary between vectors.
  - op: matmul
    api: paddle.matmul
    target: paddle
    where: dtype=int32,int64 feature=broadcast_x feature=broadcast_y
    verdict: [pass, wrong, error, crash, timeout]
    versions: '>=3.3.1'
    unstable: memory
    reason: Where the ranks differ, the inferred shape does not broadcast the stacks, and an integer product is written past it.
  - op: [add, exp, matmul]
    api: [paddle.add, paddle.Tensor.__add__, paddle.exp, paddle.matmul]
    target: ["paddle:prim", "paddle:static", "paddle:to_static", "paddle:to_static_dynamic"]
    where: dtype=bfloat16
    verdict: [pass, unsupported, wrong, error, crash]
    versions: '>=3.3.1'
    unstable: processor
    reason: With no CPU kernel for bfloat16, a graph falls back on oneDNN, which throws or aborts on a processor without AVX-512.
  - op: setitem
    api: paddle.static.setitem
    target: paddle:prim
    where: dtype=bfloat16 grad!=false
    verdict: [pass, unsupported, wrong, error, crash]
    versions: '>=3.3.1'
    unstable: processor
    reason: The decomposed backward pass falls back on oneDNN for bfloat16, which throws on a processor without AVX-512.
  - op: slice_scatter
    api: paddle.slice_scatter
    target: paddle:eager
    where: feature=negative_axis grad=forward,second
    verdict: [pass, unsupported]
    versions: '>=3.3.1'
    unstable: memory
    reason: A negative axis makes the call write before its shapes, so the process may not live to refuse the second derivative.
  - op: diagonal_scatter
    api: paddle.diagonal_scatter
    target: paddle:eager
    where: feature=empty_x grad=forward,second
    verdict: [pass, unsupported]
    versions: '>=3.3.1'
    unstable: memory
    reason: On an empty x the call touches memory that it does not own, so the process may not live to refuse the second derivative.
  - op: setitem
    api: paddle.Tensor.__setitem__
    target: paddle:eager
    where: feature=tensor_index grad=forward,second dtype=float16,bfloat16,complex128 feature=grad_values
    verdict: [pass, unsupported]
    versions: '>=3.3.1'
    unstable: memory
    reason: The gradient of the values goes outside its buffer, so the process may not live to refuse the second derivative.
  - op: embedding
    api: paddle.nn.functional.embedding
    target: paddle:eager
    where: feature=negative_index padding_idx=none grad=forward,second
    verdict: [pass, unsupported]
    versions: '>=3.3.1'
    unstable: memory
    reason: An id of -1 reads the row before the table, so the process may not live to refuse the second derivative.
