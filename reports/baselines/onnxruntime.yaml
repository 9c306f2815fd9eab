# What onnxruntime is known to get wrong, lack or document otherwise, in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 2
failures:
  - op: [index_reduce, scatter_elements, scatter_nd]
    target: onnxruntime
    where: feature=nan_compared
    verdict: wrong
    check: value
    versions: '>=1.32.0'
    intermittent: true
    reason: max and min keep or drop a NaN according to which operand holds it.
  - op: [masked_fill, where]
    target: onnxruntime
    where: feature=negative_zero
    verdict: wrong
    check: value
    versions: '>=1.32.0'
    intermittent: true
    reason: Where turns a selected -0.0 into 0.0.
  - op: compress
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=index_too_large
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=1.32.0'
    reason: Compress ignores true entries of the condition past the end of the axis.
  - op: compress
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: invalid=mask_rank
    verdict: accepts_invalid
    signature: rank mismatch
    versions: '>=1.32.0'
    reason: Compress takes a condition of rank 2, and reads it as flat.
  - op: nonzero
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=scalar
    verdict: wrong
    check: shape
    signature: shape of the result
    versions: '>=1.32.0'
    reason: NonZero gives a scalar one coordinate, where the ONNX specification says none.
  - op: [scatter_nd, index_add, index_reduce]
    api: ScatterND
    target: onnxruntime
    where: feature=duplicate_index reduce!=none
    verdict: [pass, wrong]
    check: value
    versions: '>=1.32.0'
    unstable: race
    reason: ScatterND with a reduction splits its updates among threads that do not synchronise, so colliding ones are lost.
gaps:
  - op: one_hot
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=invalid
    verdict: differs
    reason: a label outside the depth gives a row of zeros
  - op: one_hot
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=invalid
    verdict: differs
    reason: float labels are cast to int64
  - op: [gather_elements, scatter_elements]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=scalar
    verdict: differs
    reason: the data has at least one axis
  - op: scatter_elements
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=unused_updates
    verdict: differs
    reason: the updates have the shape of the indices
  - op: index_select
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=scalar
    verdict: unsupported
    reason: Gather drops the axis for a scalar index
  - op: [masked_fill, masked_scatter, masked_select, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: mask_dtype=uint8
    verdict: unsupported
    reason: ONNX conditions are bool
  - op: [compress, masked_select]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16
    verdict: unsupported
    reason: ONNX has Compress of bfloat16 from opset 28
  - op: [gather_nd, index_add, index_copy, index_reduce, scatter_nd]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: index_dtype=int32
    verdict: unsupported
    reason: ONNX has int32 coordinates from opset 29
  - op: [index_reduce, scatter_elements, scatter_nd]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: reduce=mean
    verdict: unsupported
    reason: ONNX has the reduction mean from opset 29
  - op: bincount
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: ONNX indices are int32 or int64
  - op: one_hot
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=scalar
    verdict: unsupported
    reason: OneHot takes no scalar
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=axis_out_of_range
    verdict: unsupported
    reason: ScatterND has no axis to give
  - op: getitem
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: key!=(-100:100),(-2:|:-1),(1:),(1::2),(1::3|::2),(3:1),(:),(::-1),(::2),(::2|1:) invalid!=zero_step
    verdict: unsupported
    reason: Slice takes only slices
  - op: getitem
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: key=(...),(...|-1:-4:-1),(...|::2),(...|None),(None),(i)
    verdict: unsupported
    reason: Slice takes only slices
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: alpha=-1
    verdict: unsupported
    reason: no API for alpha=-1
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=complex128
    verdict: unsupported
    reason: no API for alpha=0
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for alpha=2
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for axis=-1
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for axis=-1 alpha=-1
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=complex128
    verdict: unsupported
    reason: no API for axis=-1 alpha=0
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for axis=-1 alpha=2
  - op: index_reduce
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for axis=-1 include_self=false
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-2
    verdict: unsupported
    reason: no API for axis=-2
  - op: index_reduce
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-2
    verdict: unsupported
    reason: no API for axis=-2 include_self=false
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=1
    verdict: unsupported
    reason: no API for axis=1
  - op: index_reduce
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=1
    verdict: unsupported
    reason: no API for axis=1 include_self=false
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=2
    verdict: unsupported
    reason: no API for axis=2
  - op: index_reduce
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=2
    verdict: unsupported
    reason: no API for axis=2 include_self=false
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=5
    verdict: unsupported
    reason: no API for axis=5
  - op: bincount
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for bincount
  - op: diagonal_scatter
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for diagonal_scatter
  - op: [index_reduce, scatter_elements]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: include_self=false
    verdict: unsupported
    reason: no API for include_self=false
  - op: index_fill
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for index_fill
  - op: index_put
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for index_put
  - op: masked_scatter
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for masked_scatter
  - op: scatter_elements
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: spelling=alias reduce=add
    verdict: unsupported
    reason: no API for reduce=add
  - op: scatter_elements
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: spelling=alias reduce=max
    verdict: unsupported
    reason: no API for reduce=max
  - op: scatter_elements
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: spelling=alias reduce=mul
    verdict: unsupported
    reason: no API for reduce=mul
  - op: repeat_interleave
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for repeat_interleave
  - op: segment_reduce
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for segment_reduce
  - op: select_scatter
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for select_scatter
  - op: setitem
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for setitem
  - op: slice_scatter
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for slice_scatter
  - op: [embedding, gather, gather_elements, gather_nd, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, nonzero, one_hot, put, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: spelling=alias
    verdict: unsupported
    reason: no API for spelling=alias
  - op: [embedding, gather, gather_elements, gather_nd, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, nonzero, one_hot, put, scatter_elements, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: spelling=keyword
    verdict: unsupported
    reason: no API for spelling=keyword
  - op: [embedding, gather, gather_elements, gather_nd, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, nonzero, one_hot, put, scatter_elements, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: spelling=method
    verdict: unsupported
    reason: no API for spelling=method
  - op: take_along_axis
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    verdict: unsupported
    reason: no API for take_along_axis
  - op: [index_add, index_copy, index_reduce, masked_fill, put, scatter_elements, scatter_nd, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: variant=inplace
    verdict: unsupported
    reason: no API for variant=inplace
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: variant=inplace
    verdict: unsupported
    reason: no API for variant=inplace alpha=-1
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=complex64
    verdict: unsupported
    reason: no API for variant=inplace alpha=0
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=complex64
    verdict: unsupported
    reason: no API for variant=inplace alpha=2
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=inplace axis=-1
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=inplace axis=-1 alpha=-1
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=inplace axis=-1 alpha=0
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=inplace axis=-1 alpha=2
  - op: index_reduce
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=inplace axis=-1 include_self=false
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=1
    verdict: unsupported
    reason: no API for variant=inplace axis=1
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=2
    verdict: unsupported
    reason: no API for variant=inplace axis=2
  - op: [index_reduce, scatter_elements]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: variant=inplace
    verdict: unsupported
    reason: no API for variant=inplace include_self=false
  - op: [compress, gather, gather_elements, gather_nd, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, nonzero, put, scatter_elements, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: variant=out
    verdict: unsupported
    reason: no API for variant=out
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for variant=out alpha=-1
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=complex128
    verdict: unsupported
    reason: no API for variant=out alpha=0
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=complex64
    verdict: unsupported
    reason: no API for variant=out alpha=2
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=out axis=-1
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=out axis=-1 alpha=-1
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for variant=out axis=-1 alpha=0
  - op: index_add
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=out axis=-1 alpha=2
  - op: index_reduce
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for variant=out axis=-1 include_self=false
  - op: [index_add, index_copy, index_reduce]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: axis=2
    verdict: unsupported
    reason: no API for variant=out axis=2
  - op: [index_reduce, scatter_elements]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: variant=out
    verdict: unsupported
    reason: no API for variant=out include_self=false
  - op: nonzero
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16,float64,int16,int8
    verdict: unsupported
    reason: no NonZero kernel
  - op: one_hot
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: index_dtype!=int64
    verdict: unsupported
    reason: no OneHot kernel to int64
  - op: [masked_fill, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16,bool,int16
    verdict: unsupported
    reason: no Where kernel
  - op: [compress, embedding, gather, gather_elements, gather_nd, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, nonzero, put, scatter_elements, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=complex
    verdict: unsupported
    reason: no complex tensors
  - op: [compress, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, put, scatter_elements, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: grad=forward
    verdict: unsupported
    reason: no forward derivatives in this mode
  - op: [compress, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, put, scatter_elements, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: grad!=false
    verdict: unsupported
    reason: no reverse derivatives in this mode
  - op: [compress, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, put, scatter_elements, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: grad=second
    verdict: unsupported
    reason: no second derivatives in this mode
  - op: [index_add, put, scatter_elements]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: accumulate!=false dtype=bfloat16,float16 reduce!=max,min,none feature!=empty
    verdict: unsupported
    reason: no such reduction of this dtype
  - op: [index_reduce, scatter_nd]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16,bool,float16 reduce!=add,none feature!=empty
    verdict: unsupported
    reason: no such reduction of this dtype
  - op: scatter_elements
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16 reduce!=none
    verdict: unsupported
    reason: no such reduction of this dtype
  - op: scatter_elements
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bool reduce=max,min feature!=empty
    verdict: unsupported
    reason: no such reduction of this dtype
  - op: scatter_nd
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: dtype=bfloat16,float16 reduce!=none feature!=empty
    verdict: unsupported
    reason: no such reduction of this dtype
  - op: [compress, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, nonzero, one_hot, put, scatter_elements, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=view
    verdict: unsupported
    reason: no views as inputs in this mode
  - op: [compress, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_reduce, index_select, masked_fill, masked_select, nonzero, one_hot, put, scatter_elements, scatter_nd, take, where]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: view=traced
    verdict: unsupported
    reason: no views as steps of a program in this mode
  - op: [index_add, index_copy, index_reduce, index_select]
    target: ["onnxruntime:dynamic", "onnxruntime:graph"]
    where: feature=scalar_x
    verdict: unsupported
    reason: the nearest ONNX op takes indices of any rank, and no scalar x
  - op: index_select
    target: onnxruntime:graph
    where: feature=index_not_vector
    verdict: unsupported
    reason: the nearest ONNX op takes indices of any rank, and no scalar x
watched:
  targets: ["onnxruntime:dynamic", "onnxruntime:graph"]
  files: [cases/*]
