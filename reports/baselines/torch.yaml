# What torch is known to get wrong in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 2
record: torch.record
failures:
  - op: add
    target: torch:eager
    where: dtype=complex feature=nan_values,infinite_values,negative_zero
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: add multiplies y by alpha as a complex number, so a NaN or an infinity in one part of y makes the other part NaN, and -0.0 can lose its sign.
  - op: bincount
    target: ["torch:eager", "torch:export"]
    where: weighted=true feature=empty
    verdict: wrong
    check: dtype
    signature: dtype of the result
    versions: '>=2.13.0'
    reason: bincount does not keep the dtype of its weights, and returns float64 for any but float32.
  - op: bincount
    target: torch
    where: weighted=true dtype=complex
    verdict: [error, wrong]
    check: dtype
    signature:
      - dtype of the result
      - 'RuntimeError: For complex Tensors, both grad_output and output are required to have'
    versions: '>=2.13.0'
    reason: bincount casts complex weights to float64 and drops their imaginary parts, so a complex cotangent does not fit either.
  - op: diagonal_scatter
    target: torch:meta
    where: feature=same_axis_twice invalid=same_axis_twice
    verdict: accepts_invalid
    signature: same axis twice
    versions: '>=2.13.0'
    reason: The meta kernel does not check that the two axes differ.
  - op: diagonal_scatter
    target: torch:meta
    where: feature=shape_mismatch offset=0 invalid=updates_too_long
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: The meta kernel does not check that the updates have the shape of the diagonal.
  - op: [diagonal_scatter, select_scatter, slice_scatter]
    target: torch:meta
    where: feature=axis_out_of_range
    verdict: accepts_invalid
    signature: axis out of range
    versions: '>=2.13.0'
    reason: The meta kernels do not check that the axis exists.
  - op: embedding
    target: torch:eager
    where: grad=second feature=empty_indices
    verdict: error
    signature: 'RuntimeError: cannot reshape tensor of # elements into shape # because the'
    versions: '>=2.13.0'
    reason: With no indices, the second derivative reshapes an empty gradient to a length of -1.
  - op: embedding_bag
    target: torch:eager
    where: reduce=max feature=nan_compared
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: The maximum of a bag keeps a NaN only if it comes first.
  - op: embedding_bag
    target: torch:eager
    where: reduce=add feature=empty_x
    verdict: [pass, unsupported, error]
    signature:
      - 'RuntimeError: Expected i < index_size to be true, but got false. (Could'
      - embedding_bag has only a first gradient
    versions: '>=2.13.0'
    unstable: processor
    reason: For a table with no columns, the kernel that FBGEMM generates for the processor reports valid indices as bad.
  - op: gather_elements
    target: torch:eager
    where: index_dtype=int32 feature=expanded_last_view,expanded_middle_view,expanded_all_view,expanded_view feature=noncontiguous_indices
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    intermittent: true
    reason: The fast path for an expanded index widens int32 to a contiguous copy, and still reads it as if it were expanded, so it gathers other rows.
  - op: getitem
    target: ["torch:eager", "torch:meta"]
    where: key=(1|:|i),(1|:|m),(:|1|:|i)
    verdict: [error, wrong]
    check: shape
    signature:
      - 'RuntimeError: Mismatch in shape: grad_output# has a shape of torch.Size(#) and output#'
      - shape of the result
    versions: '>=2.13.0'
    reason: "x[1, :, i] applies the integer first, so the indexed axis is not moved to the front as in NumPy, and a cotangent of NumPy's shape does not fit."
  - api: torch.index_add
    target: torch:eager
    where: dtype=complex feature=nan_values,infinite_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: index_add multiplies the updates by alpha as a complex number, so a NaN or an infinity in one part makes the other part NaN.
  - api: [torch.index_add, torch.segment_reduce]
    target: torch:compile
    verdict: [pass, error]
    signature: 'InductorError: AssertionError: Set TORCHDYNAMO_VERBOSE=# for the internal stack trace (please do this'
    versions: '>=2.13.0'
    unstable: processor
    reason: Inductor's vectorised code generation asserts on some calls of index_add, such as one into a single element, and the vector width decides which loops it vectorises.
  - op: index_fill
    target: torch:eager
    where: feature=grad_value feature=negative_index
    verdict: error
    signature:
      - 'IndexError: index out of range in self'
      - 'RuntimeError: INDICES element is out of DATA bounds, id=# axis_dim=#'
    versions: '>=2.13.0'
    reason: index_fill takes negative indices, but the gradient of its value does not.
  - op: index_fill
    target: torch:compile
    where: grad=true dtype=float32
    verdict: error
    signature: 'InternalTorchDynamoError: PendingUnbackedSymbolNotFound: Pending unbacked symbols # not in returned outputs (FakeTensor('
    versions: '>=2.13.0'
    reason: Dynamo loses track of a data-dependent size in the backward pass of torch.func.vjp.
  - op: [index_fill, put, scatter_nd, setitem]
    target: torch:meta
    where: invalid=float_index
    verdict: accepts_invalid
    signature: index not integer
    versions: '>=2.13.0'
    reason: On meta tensors, floating-point indices pass unchecked.
  - op: index_put
    target: torch:meta
    where: feature=invalid
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: The meta kernel skips shape checks of the CPU kernel, and takes for example a mask longer than the axis.
  - op: index_put
    target: torch:eager
    where: feature=extra_leading_axes
    verdict: error
    signature: 'RuntimeError: shape mismatch: value tensor of shape # cannot be broadcast to'
    versions: '>=2.13.0'
    reason: index_put refuses values with extra leading axes of length 1, though the subscript that it is documented to equal takes them.
  - op: index_put
    target: torch:eager
    where: feature=scalar_x
    verdict: error
    signature: 'IndexError: too many indices for tensor of dimension # (got #)'
    versions: '>=2.13.0'
    reason: index_put refuses a 0-d mask on a 0-d tensor, though the subscript that it is documented to equal takes it.
  - op: index_put
    target: torch:meta
    where: dtype=bfloat16 grad=true variant=inplace
    verdict: error
    signature: 'RuntimeError: Function IndexPutBackward# returned an invalid gradient at index # - got'
    versions: '>=2.13.0'
    reason: On meta tensors, index_put takes values with an extra leading axis of length 1, but its backward pass returns their gradient without that axis.
  - op: index_put
    target: torch:compile
    where: dtype=float64 feature=nothing_selected grad=true
    verdict: error
    signature: 'InternalTorchDynamoError: PendingUnbackedSymbolNotFound: Pending unbacked symbols # not in returned outputs (FakeTensor('
    versions: '>=2.13.0'
    reason: Dynamo loses track of a data-dependent size in the backward pass of torch.func.vjp.
  - op: index_reduce
    target: torch:eager
    where: feature=ties_with_excluded_self feature=grad_updates
    verdict: wrong
    check: grad
    signature: [gradient of updates, second-order gradient of the cotangent]
    versions: '>=2.13.0'
    reason: With include_self=False, an element of x that equals the result still counts as a tie, so part of the gradient is lost.
  - op: index_reduce
    target: torch:eager
    where: reduce=mean feature=heavy_collisions dtype=bfloat16,float16,int8,uint8
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: index_reduce counts the terms of a mean in the data's dtype, so the count overflows in int8 and, on a vector, sticks at 256 in bfloat16 and 2048 in float16.
  - op: index_reduce
    target: torch:meta
    where: feature=shape_mismatch dtype=float32 reduce=mul index_kind=unique
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: The meta kernel does not check the shape of the updates against x and the indices.
  - op: index_reduce
    target: torch:eager
    where: index_dtype=int32 include_self=false
    verdict: error
    signature: 'IndexError: index_fill_#: Expected dtype # for index.'
    versions: '>=2.13.0'
    reason: index_reduce takes int32 indices, but with include_self=False its backward pass hands them to index_fill, which does not.
  - api: torch.index_reduce
    target: torch:eager
    where: reduce=mul dtype=bfloat16,float16
    verdict: error
    signature: 'RuntimeError: iter.ninputs# == traits::arity INTERNAL ASSERT FAILED at "#":#, please report a'
    versions: '>=2.13.0'
    reason: If a slice of the updates is one number, the half-precision product drops it from an iterator that index_reduce uses again, and the second index fails an assertion.
  - op: index_reduce
    target: ["torch:compile", "torch:export", "torch:meta"]
    where: variant=out feature=empty_indices
    verdict: error
    signature: 'IndexError: select#: index # out of range for tensor of size #'
    versions: '>=2.13.0'
    reason: With out, the meta kernel selects the first slice of the updates, even if there is none.
  - op: logsumexp
    target: ["torch:compile", "torch:eager"]
    where: grad=true case=far_from_zero
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=2.13.0'
    reason: The gradient is exp(x - result) with the result already rounded, so far from zero its shares do not add up to one.
  - op: logsumexp
    target: torch:eager
    where: dtype=float16 feature=large
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: The exponentials are summed in float16, so the result is infinite once more than 65,504 elements are near the largest.
  - op: logsumexp
    target: torch
    where: grad=true,second value_kind=wide
    verdict: [pass, wrong]
    check: grad
    signature:
      - gradient of x
      - second-order gradient of the cotangent
      - second-order gradient of x
    versions: '>=2.13.0'
    unstable: processor
    reason: The gradient is exp(x - result) with the result already rounded, and whether its error passes the bound can turn on the last bit of a vectorised exp or log.
  - op: masked_scatter
    target: ["torch:eager", "torch:export"]
    where: sharing!=none variant=inplace feature=unused_updates
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: masked_scatter_ has no overlap check, and reads source elements that it has already overwritten.
  - op: masked_scatter
    target: ["torch:eager", "torch:export"]
    where: sharing=shifted variant=inplace
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: masked_scatter_ has no overlap check, and reads source elements that it has already overwritten.
  - op: masked_scatter
    target: torch:meta
    where: feature=result_larger_than_target dtype=float16 mask_kind=larger variant=inplace grad=x
    verdict: accepts_invalid
    signature: result larger than target
    versions: '>=2.13.0'
    reason: On meta tensors, masked_scatter_ takes a mask that would broadcast x to a larger shape.
  - op: masked_scatter
    target: torch:meta
    where: variant=inplace feature=shape_mismatch
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: On meta tensors, masked_scatter_ takes a mask that does not broadcast with x.
  - op: masked_select
    target: torch:export
    where: feature=broadcast_x feature=broadcast_mask mask_kind=random
    verdict: error
    signature: "RuntimeError: Runtime assertion failed for expression # <= # on node 'le'"
    versions: '>=2.13.0'
    reason: Export bounds the result's size by the size of x before broadcasting, so its assertion fails on valid input.
  - op: masked_select
    target: torch:compile
    where: dtype=int32 mask_kind=random grad=false
    verdict: error
    signature: 'RuntimeError: # <= #'
    versions: '>=2.13.0'
    reason: The compiled program asserts that the result is no larger than x before broadcasting, which fails on valid input.
  - op: matmul
    target: torch:eager
    where: variant=out feature=noncontiguous_out feature=rank_1
    verdict: wrong
    check: bounds
    signature: memory outside the view out
    versions: '>=2.13.0'
    reason: For a vector times a matrix, matmul ignores the strides of out and writes between its elements.
  - op: matmul
    target: torch:eager
    where: variant=out feature=noncontiguous_out feature=broadcast
    verdict: error
    signature: 'RuntimeError: The size of tensor a # must match the size of'
    versions: '>=2.13.0'
    reason: For a stack of matrices and a vector, matmul copies its flat result into a non-contiguous out without reshaping it.
  - op: put
    target: torch:meta
    where: feature=invalid index_dtype=int32 index_kind=unique invalid=values_too_short variant=inplace
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: The meta kernel does not check that there are as many values as indices.
  - op: scatter_elements
    target: torch:eager
    where: feature=ties_with_excluded_self grad=second,true,updates
    verdict: wrong
    check: grad
    signature: [gradient of updates, second-order gradient of the cotangent]
    versions: '>=2.13.0'
    reason: With include_self=False, an element of x that equals the result still counts as a tie, so part of the gradient is lost.
  - op: scatter_elements
    target: torch:eager
    where: grad=forward reduce=mul feature!=empty_x
    verdict: [error, wrong]
    check: grad
    signature: ['RuntimeError: Expected a proper Tensor but got None (or an undefined Tensor', forward derivative]
    versions: '>=2.13.0'
    reason: scatter_reduce with prod has no forward derivative, but gives no tangent (read as zero) instead of saying so, and fails internally in place.
  - op: scatter_elements
    target: torch:eager
    where: feature=grad_updates feature=unused_updates
    verdict: wrong
    check: grad
    signature: [gradient of updates, second-order gradient of updates]
    versions: '>=2.13.0'
    reason: With an index of one element, scatter_reduce broadcasts the gradient to updates that took no part.
  - op: scatter_elements
    target: torch:eager
    where: dtype=int8 reduce=mean feature=heavy_collisions
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: The mean counts its terms in int8, which overflows past 127.
  - op: scatter_elements
    target: torch:eager
    where: index_dtype=int32 feature=expanded_last_view,expanded_middle_view,expanded_all_view,expanded_view feature=noncontiguous_indices
    verdict: error
    signature: 'RuntimeError: expected scalar type # but found #'
    versions: '>=2.13.0'
    reason: The scatters take int32 indices, but their fast path for an expanded index does not.
  - op: scatter_elements
    target: torch:eager
    where: feature=smaller_index reduce!=none feature=expanded_last_view,expanded_middle_view,expanded_all_view,expanded_view feature=noncontiguous_indices
    verdict: wrong
    check: [value, grad]
    signature: [result, second-order gradient of the cotangent]
    versions: '>=2.13.0'
    intermittent: true
    reason: The fast path for an expanded index takes the rows of x to be as long as those of the index, so it writes to other elements.
  - op: scatter_nd
    target: torch:eager
    where: reduce=mean index_dtype=int64 feature=heavy_collisions dtype=bfloat16,float16,int8
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: index_reduce counts the terms of a mean in the data's dtype, so the count overflows in int8 and, on a vector, sticks at 256 in bfloat16 and 2048 in float16.
  - op: scatter_nd
    target: torch:meta
    where: feature=invalid dtype=float32 reduce=add index_kind=unique
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: On meta tensors, updates of another shape than the indexed slices pass unchecked.
  - op: segment_reduce
    target: torch:eager
    where: feature=ties feature=grad_x
    verdict: wrong
    check: grad
    signature: [gradient of x, second-order gradient of the cotangent]
    versions: '>=2.13.0'
    reason: Among ties, segment_reduce gives a negative gradient to each in full, and index_reduce (used for unsorted ids) loses a share to the excluded start value.
  - op: segment_reduce
    target: torch:eager
    where: reduce=max,min value_kind=ties index_kind!=sorted,same
    verdict: wrong
    check: grad
    signature: [gradient of x, second-order gradient of the cotangent]
    versions: '>=2.13.0'
    reason: With include_self=False, index_reduce counts the excluded start value as a tie, so part of the gradient is lost.
  - op: segment_reduce
    target: torch:eager
    where: dtype=int8 reduce=mean feature=heavy_collisions
    verdict: wrong
    check: value
    signature: result
    versions: '>=2.13.0'
    reason: The mean counts its terms in int8, which overflows past 127.
  - op: segment_reduce
    target: torch:meta
    where: feature=invalid dtype=float32 reduce=mul index_dtype=int32 invalid=index_too_long
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: On meta tensors, more segment ids than x has rows raise no error.
  - op: segment_reduce
    target: torch:eager
    where: index_dtype=int32 grad=true,second reduce!=add index_kind!=sorted
    verdict: error
    signature: 'IndexError: index_fill_#: Expected dtype # for index.'
    versions: '>=2.13.0'
    reason: index_reduce takes int32 indices, but with include_self=False its backward pass hands them to index_fill, which does not.
  - op: segment_reduce
    target: torch:eager
    where: segments=0 dtype=float32 feature=empty_indices
    verdict: error
    signature: 'RuntimeError: min#: Expected reduction dim to be specified for input.numel# == #.'
    versions: '>=2.13.0'
    reason: segment_reduce takes the minimum of the lengths, which fails when there are no segments.
  - op: select_scatter
    target: torch:meta
    where: axis=0 feature=shape_mismatch index=0
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: The meta kernel does not check that the updates have the shape of the slice.
  - op: setitem
    target: torch:meta
    where: feature=invalid dtype=float32 index_kind=unique
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: On meta tensors, an indexed assignment takes values that do not broadcast to the selection.
  - op: setitem
    target: torch:eager
    where: key=(1|:|i),(1|:|m),(:|1|:|i)
    verdict: error
    signature: 'RuntimeError: shape mismatch: value tensor of shape # cannot be broadcast to'
    versions: '>=2.13.0'
    reason: "x[1, :, i] = v applies the integer first, so it expects the axes of v in another order than NumPy does."
  - op: slice_scatter
    target: torch:meta
    where: axis=0 feature=shape_mismatch start=0
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=2.13.0'
    reason: The meta kernel does not check that the updates have the shape of the slice.
  - op: slice_scatter
    target: torch:meta
    where: feature=zero_step
    verdict: accepts_invalid
    signature: zero step
    versions: '>=2.13.0'
    reason: The meta kernel does not check that the step is nonzero.
  - op: [slice_scatter, topk]
    target: torch:compile
    where: feature=negated_view view=input
    verdict: wrong
    check: [value, grad]
    signature:
      - gradient of x
      - result
    versions: '>=2.13.0'
    reason: Inductor reads the memory of a lazily negated input, and ignores the negation.
  - op: take_along_axis
    target: ["torch:compile", "torch:eager", "torch:export"]
    where: feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2.13.0'
    reason: take_along_dim takes indices modulo the axis length, so one out of range reads another element.
