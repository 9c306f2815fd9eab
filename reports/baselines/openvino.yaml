# What openvino is known to get wrong in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 2
record: openvino.record
failures:
  - op: [index_reduce, scatter_elements, scatter_nd]
    target: openvino
    where: feature=nan_compared
    verdict: wrong
    check: value
    versions: '>=2026.5.1'
    reason: max and min keep or drop a NaN according to which operand holds it.
  - op: bincount
    target: openvino:torch
    where: dtype=int32 feature=wide_values value_kind=wide
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: The bins come out wrong for int32 weights that use the dtype's full range; the cause is not known.
  - op: compress
    target: openvino:onnx
    where: invalid=mask_rank
    verdict: accepts_invalid
    signature: rank mismatch
    versions: '>=2026.5.1'
    reason: Compress does not check the rank of its condition.
  - op: compress
    target: openvino:onnx
    where: feature=index_too_large dtype=int64 mask_kind=random invalid=mask_too_long
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2026.5.1'
    reason: Compress does not check the length of its condition, and reads zeros past the end of the data.
  - op: compress
    target: ["openvino:onnx", "openvino:torch"]
    where: feature=empty_mask
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling a Gather with no indices divides by zero (SIGFPE).
  - op: embedding
    target: ["openvino:onnx", "openvino:torch"]
    where: feature=empty_x
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling a Gather with no indices divides by zero (SIGFPE).
  - op: gather
    target: openvino:onnx
    where: feature=empty dtype=float32 index_kind=unique
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling a Gather with no indices divides by zero (SIGFPE).
  - op: gather_elements
    target: openvino:onnx
    where: feature=smaller_index
    verdict: error
    signature: "RuntimeError: Exception from #:#: Check 'false' failed at #:#: FrontEnd API failed"
    versions: '>=2026.5.1'
    reason: GatherElements refuses an index smaller than the data off the axis, which ONNX and torch allow.
  - op: gather_elements
    target: openvino:torch
    where: feature=smaller_index
    verdict: error
    signature: "RuntimeError: Check 'output_shape.merge_into(output_shape, indices_pshape)' failed at #:#: While validating node 'opset#"
    versions: '>=2026.5.1'
    reason: GatherElements refuses an index smaller than the data off the axis, which ONNX and torch allow.
  - op: gather_elements
    target: openvino:torch
    where: feature=scalar
    verdict: error
    signature: "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
    versions: '>=2026.5.1'
    reason: The torch front end hands a 0-d index to GatherElements, which needs at least one axis.
  - op: gather_nd
    target: openvino:torch
    where: dtype!=uint8 index_kind=negative
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: Several index tensors are combined into one offset before negative ones are wrapped, so another element is read.
  - op: gather_nd
    target: openvino:torch
    where: feature=invalid dtype=float32 index_dtype=int32 index_kind=out_of_range
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2026.5.1'
    intermittent: true
    reason: Several index tensors are combined into one offset, so one out of range passes unnoticed.
  - op: gather_nd
    target: openvino:torch
    where: feature=empty dtype=float32 index_kind=unique
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling a Gather with no indices divides by zero (SIGFPE).
  - op: getitem
    target: openvino:torch
    where: feature=negative_index feature=separated_index index_kind=negative
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: Several index tensors are combined into one offset before negative ones are wrapped, so another element is read.
  - op: getitem
    target: openvino:torch
    where: key=(i|...|i) feature=empty index_dtype=int32 index_kind=empty
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling a Gather with no indices divides by zero (SIGFPE).
  - op: index_add
    target: openvino:torch
    where: feature=empty dtype=float32 axis=-1 index_kind=unique variant=out
    verdict: error
    signature: "RuntimeError: Exception from #:#: Exception from #:#: Check 'indices_shape.compatible(updates_shape)' failed at #:#:"
    versions: '>=2026.5.1'
    reason: The torch front end broadcasts the index to length 1 where the data has length 0.
  - op: index_copy
    target: openvino:torch
    where: dtype=bool index_kind=unique
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling index_copy with no indices divides by zero (SIGFPE).
  - op: index_copy
    target: openvino:torch
    where: feature=scalar_x dtype=float32
    verdict: error
    signature: "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
    versions: '>=2026.5.1'
    reason: Converting index_copy of a 0-d tensor asks for a dimension that the tensor does not have.
  - op: index_fill
    target: openvino:torch
    where: dtype=bool index_kind=unique
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling index_fill_ with no indices divides by zero (SIGFPE).
  - op: index_fill
    target: openvino:torch
    where: dtype=float32,int64 feature=rank_0,rank_2 feature!=large
    verdict: error
    signature: "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
    versions: '>=2026.5.1'
    reason: The torch front end fails with an internal error on index_fill_ of a 0-d tensor or with a 0-d index.
  - op: index_put
    target: openvino:torch
    where: accumulate=true index_kind=bool
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: With a boolean mask, accumulate is ignored and the values overwrite.
  - op: index_put
    target: openvino:torch
    where: feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2026.5.1'
    reason: The torch front end takes indices modulo the length, so one out of range writes another element.
  - op: index_put
    target: openvino:torch
    where: feature=bool_index feature=mixed_index,broadcast_values,partial_index
    verdict: error
    signature: "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
    versions: '>=2026.5.1'
    reason: The torch front end fails to convert a mask beside an integer index, or a mask with values that need broadcasting.
  - op: index_put
    target: openvino:torch
    where: mask_kind=all,none
    verdict: error
    signature: 'RuntimeError: Exception from #:#: Exception from #:#: [CPU] ScatterNDUpdate node with name'
    versions: '>=2026.5.1'
    reason: Values are not broadcast to the elements that a mask selects, so ScatterNDUpdate refuses their shape.
  - op: index_select
    target: openvino:torch
    where: feature=scalar
    verdict: [error, wrong]
    check: shape
    signature:
      - "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
      - shape of the result
    versions: '>=2026.5.1'
    reason: A 0-d index drops the axis, which torch keeps, and a 0-d x fails to convert.
  - op: index_select
    target: ["openvino:onnx", "openvino:torch"]
    where: feature=nothing_selected dtype!=bool
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling a Gather with no indices divides by zero (SIGFPE).
  - op: masked_scatter
    target: openvino:torch
    where: feature=empty_x feature=broadcast dtype=int64 mask_kind=columns variant=inplace
    verdict: error
    signature: 'RuntimeError: Exception from #:#: Exception from #:#: [CPU] ScatterNDUpdate node with name'
    versions: '>=2026.5.1'
    reason: A mask's length of 1 is not broadcast to the data's length of 0, so ScatterNDUpdate refuses the shapes.
  - op: masked_select
    target: openvino:torch
    where: feature=broadcast
    verdict: [error, wrong]
    check: shape
    signature:
      - 'RuntimeError: Exception from #:#: Exception from #:#: Node aten::# of type GatherND'
      - shape of the result
    versions: '>=2026.5.1'
    reason: The torch front end does not broadcast the mask and the data together.
  - op: masked_select
    target: openvino:onnx
    where: feature=mask_not_boolean
    verdict: accepts_invalid
    signature: mask not boolean
    versions: '>=2026.5.1'
    reason: Compress takes a floating-point condition.
  - op: masked_select
    target: openvino:onnx
    where: feature=empty
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling a selection from an empty tensor or mask kills the process, as a Gather with no indices divides by zero (SIGFPE).
  - op: masked_select
    target: openvino:torch
    where: dtype=bfloat16,bool,int32 mask_kind!=single
    verdict: error
    signature: "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
    versions: '>=2026.5.1'
    reason: The torch front end hands 0-d data to GatherND, which needs at least one axis.
  - op: masked_select
    target: openvino:torch
    where: feature=scalar
    verdict: error
    signature: "RuntimeError: Exception from #:#: Exception from #:#: Check '!shape.rank#.is_dynamic#' failed at #:#:"
    versions: '>=2026.5.1'
    reason: A 0-d mask converts to a GatherND of dynamic rank, which the CPU plugin refuses.
  - op: nonzero
    target: ["openvino:fold", "openvino:onnx", "openvino:torch"]
    where: feature=scalar value_kind=distinct
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=2026.5.1'
    reason: NonZero gives a scalar one coordinate instead of none.
  - op: nonzero
    target: ["openvino:onnx", "openvino:torch"]
    where: feature=scalar value_kind=ties
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=2026.5.1'
    reason: NonZero gives a scalar one coordinate instead of none.
  - op: nonzero
    target: openvino:onnx
    where: feature=empty feature=rank_1 dtype=float32
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=2026.5.1'
    reason: The transposed NonZero of an empty vector has one row instead of none.
  - op: repeat_interleave
    target: openvino:torch
    where: feature=empty index_kind=unique
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling a Gather with no indices divides by zero (SIGFPE).
  - op: repeat_interleave
    target: openvino:torch
    where: feature!=broadcast
    verdict: error
    signature: "RuntimeError: Check 'input_order_shape#.compatible(input_rank.get_max_length#) || input_order_shape# == #' failed at #:#"
    versions: '>=2026.5.1'
    reason: Repeats given as a tensor input convert to an invalid graph, with a Transpose of two axes on data of three.
  - op: scatter_elements
    target: openvino:fold
    where: reduce=mean dtype=int64 feature=wide_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: Folding takes the integer mean through a double, which loses its low bits.
  - op: scatter_elements
    target: openvino:shape
    where: feature=index_wider_than_x dtype=float32 axis=-1 reduce=none index_kind=unique invalid=index_wider_than_x
    verdict: accepts_invalid
    signature: index wider than x
    versions: '>=2026.5.1'
    reason: Shape inference of ScatterElementsUpdate takes indices wider than the data off the axis.
  - op: scatter_elements
    target: openvino:fold
    where: feature=scalar
    verdict: crash
    versions: '>=2026.5.1'
    reason: Folding a ScatterElementsUpdate of scalars segfaults.
  - op: scatter_nd
    target: openvino:torch
    where: feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2026.5.1'
    reason: The torch front end takes indices modulo the length, so one out of range writes another element.
  - op: setitem
    target: openvino:torch
    where: feature=out_of_range_index
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2026.5.1'
    reason: The torch front end takes indices modulo the length, so one out of range writes another element.
  - op: setitem
    target: openvino:torch
    where: key=(:|i|i),(i|...|i),(i|:|i),(:|m)
    verdict: error
    signature: "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
    versions: '>=2026.5.1'
    reason: The torch front end fails to convert an assignment with several index tensors, or a mask, beside a slice.
  - op: setitem
    target: openvino:torch
    where: mask_kind=single key=(mm)
    verdict: error
    signature: "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
    versions: '>=2026.5.1'
    reason: Values are not broadcast to the elements that a mask selects, so conversion fails a check of their rank.
  - op: take
    target: openvino:onnx
    where: feature=empty
    verdict: crash
    versions: '>=2026.5.1'
    reason: Compiling a Gather with no indices divides by zero (SIGFPE).
  - op: take_along_axis
    target: openvino:torch
    where: feature=negative_axis
    verdict: error
    signature: "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
    versions: '>=2026.5.1'
    reason: The torch front end uses a negative dim as a ScatterUpdate index without wrapping it, so conversion fails.
  - op: take_along_axis
    target: openvino:torch
    where: feature=broadcast_x
    verdict: error
    signature: "RuntimeError: Check 'output_shape.merge_into(output_shape, indices_pshape)' failed at #:#: While validating node 'opset#"
    versions: '>=2026.5.1'
    reason: The torch front end does not broadcast the data to the indices, so GatherElements refuses the shapes.
  - op: [masked_fill, where]
    api: Select
    target: openvino:fold
    where: feature=empty feature=broadcast
    verdict: [pass, error, crash, timeout]
    versions: '>=2026.5.1'
    unstable: memory
    reason: Folding a Select that broadcasts to an empty shape still writes an element, which corrupts the heap.
  - op: scatter_elements
    api: ScatterElementsUpdate
    target: openvino:fold
    where: invalid=index_wider_than_x
    verdict: [pass, accepts_invalid, crash, timeout]
    versions: '>=2026.5.1'
    unstable: memory
    reason: Folding takes indices wider than the data, and writes past the result.
  - op: nonzero
    api: NonZero
    target: openvino:fold
    where: shapes=x:1x1
    verdict: [pass, wrong]
    check: value
    versions: '>=2026.5.1'
    unstable: unwritten
    reason: Folding NonZero of a one-element matrix leaves a coordinate unwritten.
  - op: [embedding, gather, index_select]
    api: [Gather, torch.index_select, torch.nn.functional.embedding]
    target: ["openvino:onnx", "openvino:torch"]
    where: feature=empty_indices
    verdict: [pass, crash]
    versions: '>=2026.5.1'
    unstable: processor
    reason: Compiling a Gather with no indices divides by zero (SIGFPE) if its rows are short, and with AVX-512 rows of up to 16 elements count as short.
  - op: [add, compress, concat, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_fill, index_put, index_reduce, index_select, masked_fill, masked_scatter, masked_select, put, scatter_elements, scatter_nd, sum, take, take_along_axis, topk, where]
    target: ["openvino:onnx", "openvino:torch"]
    where: dtype=float64,int64 feature=wide_values,infinite_values
    verdict: wrong
    check: value
    signature: [result, result values]
    versions: '>=2026.5.1'
    reason: The CPU plugin computes int64 and float64 in 32 bits while reporting 64, and turns an infinity into the largest float32.
  - op: [matmul, sum]
    target: ["openvino:onnx", "openvino:torch"]
    where: dtype=float64,int64 value_kind=wide
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: The CPU plugin multiplies and sums int64 and float64 in float32 while reporting 64 bits.
  - op: [exp, logsumexp]
    target: ["openvino:onnx", "openvino:torch"]
    where: dtype=float64
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: The CPU plugin computes float64 in 32 bits while reporting 64.
  - op: nonzero
    target: ["openvino:onnx", "openvino:torch"]
    where: dtype=float64,int64 feature=wide_values
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=2026.5.1'
    reason: The CPU plugin narrows 64-bit data to 32 bits, in which some values are zero.
  - op: [embedding, gather_elements, gather_nd, index_add, index_copy, one_hot, put, take]
    target: ["openvino:onnx", "openvino:torch"]
    where: feature=index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2026.5.1'
    reason: int64 indices are narrowed to 32 bits, so 2**32 reads as 0.
  - op: add
    target: openvino:fold
    where: dtype=bfloat16
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: Folding rounds to bfloat16 wrongly, so 1 + 0.0075 is 1 and not 1.0078.
  - op: bincount
    target: openvino:torch
    where: feature=infinite_values,nan_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: The weights are multiplied by a table of zeros and ones, so one NaN or infinity spoils every bin.
  - op: bincount
    target: openvino:torch
    where: feature=index_too_small
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=2026.5.1'
    reason: A negative index falls into no bin, and raises no error.
  - op: embedding_bag
    target: openvino:torch
    where: feature=padding_read
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: The torch front end ignores padding_idx, so the padding row is added in.
  - op: embedding_bag
    target: openvino:torch
    where: feature=empty_segment
    verdict: error
    signature:
      - "RuntimeError: Exception from #:#: Exception from #:#: Node aten::# of type EmbeddingBagOffsets"
      - "RuntimeError: Exception from #:#: Exception from #:#: Node aten::# of type EmbeddingBagOffsetsSum"
    versions: '>=2026.5.1'
    reason: The CPU plugin refuses an offset equal to the number of indices, which is how an empty last bag starts.
  - op: exp
    target: ["openvino:onnx", "openvino:torch"]
    where: feature=nan_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: Exp of NaN is infinity.
  - op: index_add
    target: openvino:torch
    where: feature=empty_indices
    verdict: error
    signature: "RuntimeError: Exception from #:#: Exception from #:#: Exception from #:#: [ConvertBroadcast#] END:"
    versions: '>=2026.5.1'
    reason: With no indices, the CPU plugin fails to rewrite the Broadcast that the front end made of them.
  - op: logsumexp
    target: openvino:torch
    where: feature=scalar
    verdict: error
    signature: "OpConversionFailure: Check 'false' failed at #:#: FrontEnd API failed with OpConversionFailure: Model"
    versions: '>=2026.5.1'
    reason: The torch front end fails to convert an empty list of axes.
  - op: [logsumexp, sum]
    target: openvino
    where: feature=same_axis_twice
    verdict: accepts_invalid
    signature: same axis twice
    versions: '>=2026.5.1'
    reason: The reductions take an axis that is named twice, although their specification asks for unique ones.
  - op: topk
    target: openvino:torch
    where: k=0
    verdict: error
    signature: "RuntimeError: Exception from #:#: Exception from #:#: Check 'top_k >= #' failed"
    versions: '>=2026.5.1'
    reason: The CPU plugin refuses a k of 0, which torch takes.
  - op: topk
    api: TopK
    target: openvino:fold
    where: feature=count_out_of_range
    verdict: [pass, differs]
    versions: '>=2026.5.1'
    unstable: memory
    reason: Folding takes any k, which the specification leaves undefined, and writes past the result.
  - op: exp
    api: [Exp, torch.exp]
    target: ["openvino:onnx", "openvino:torch"]
    where: dtype=float32
    verdict: [pass, wrong]
    check: value
    versions: '>=2026.5.1'
    unstable: processor
    reason: Exp is off by up to 3.2 epsilons, just past the bound, and rounds differently without FMA. It also overflows from 88.4 and has no subnormal results.
  - op: logsumexp
    api: [ReduceLogSumExp, torch.logsumexp]
    target: ["openvino:onnx", "openvino:torch"]
    where: feature=nan_values
    verdict: [pass, wrong]
    check: value
    versions: '>=2026.5.1'
    unstable: processor
    reason: Exp of NaN is infinity, so a NaN comes out only if ReduceMax keeps it, which depends on its place in a vector.
  - op: topk
    api: [TopK, torch.topk]
    target: ["openvino:onnx", "openvino:torch"]
    where: feature=nan_compared
    verdict: [pass, wrong]
    check: value
    versions: '>=2026.5.1'
    unstable: processor
    reason: NaN has no place in the order, so the two largest of [1, NaN, 3, 2] are 1 and NaN. The kernel depends on the vector width.
  - op: [add, embedding_bag, matmul, sum]
    api: [Add, MatMul, ReduceSum, torch.add, torch.matmul, torch.sum, torch.nn.functional.embedding_bag]
    target: ["openvino:onnx", "openvino:torch"]
    where: dtype=bfloat16 value_kind=subnormal
    verdict: [pass, wrong]
    check: value
    versions: '>=2026.5.1'
    unstable: processor
    reason: With AVX-512 the CPU plugin keeps bfloat16, whose own instructions take subnormal numbers for zero.
  - op: where
    api: [Where, torch.where]
    target: ["openvino:onnx", "openvino:torch"]
    where: dtype=bfloat16 value_kind=special,subnormal
    verdict: [pass, wrong]
    check: value
    versions: '>=2026.5.1'
    unstable: processor
    reason: With AVX-512 the CPU plugin keeps bfloat16, and Select stores it with an instruction that takes subnormal numbers for zero.
  - op: index_copy
    target: openvino:fold
    where: feature=rank_3,rank_4,rank_5,rank_6
    verdict: wrong
    check: value
    signature: result
    versions: '>=2026.5.1'
    reason: Folding ScatterUpdate miscounts the size of a slice that has an axis of length 1 after a longer one, and copies the wrong updates.
