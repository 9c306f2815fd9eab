# What jax is known to get wrong, lack or document otherwise, in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 1
failures:
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: feature=nan_values dtype=complex64 value_kind=special
    verdict: wrong
    check: value
    signature: result
    versions: '>=0.10.2'
    reason: Under differentiation, an indexed write is computed by masking and adding, which turns a written -0.0 or subnormal into 0.0.
  - op: index_copy
    target: jax:jit
    where: feature=nan_values dtype=complex64 value_kind=special grad=true
    verdict: wrong
    check: value
    signature: result
    versions: '>=0.10.2'
    reason: Under differentiation, an indexed write is computed by masking and adding, which turns a written -0.0 or subnormal into 0.0.
  - op: index_put
    target: jax:eager
    where: feature=invalid grad=false
    verdict: accepts_invalid
    signature: shape mismatch
    versions: '>=0.10.2'
    reason: When the key selects nothing, x.at returns x without checking the shape of the values.
  - op: index_reduce
    target: jax:jit
    where: feature=duplicate_index grad!=false
    verdict: wrong
    check: grad
    signature: [gradient of x, second-order gradient of the cotangent]
    versions: '>=0.10.2'
    intermittent: true
    reason: The derivative of a scattered max or min subtracts an n-th of the cotangent n times, so an element that lost keeps a rounding residue instead of zero.
  - op: index_reduce
    target: jax:eager
    where: feature=ties feature=duplicate_index
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=0.10.2'
    intermittent: true
    reason: The derivative of a scattered max or min subtracts an n-th of the cotangent n times, so an element that lost keeps a rounding residue instead of zero.
  - op: put
    target: jax:jit
    where: feature=invalid dtype=float32 index_kind=unique invalid=index_past_32_bits grad=false
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=0.10.2'
    reason: An int64 index is cut to 32 bits before its range is checked, so 2**32 writes to element 0.
  - op: put
    target: jax:jit
    where: feature=scalar dtype=float32 grad=false
    verdict: error
    signature: 'ValueError: Cannot broadcast to shape with fewer dimensions: arr_shape=# shape=#'
    versions: '>=0.10.2'
    reason: On a 0-d array, jnp.put fails with an internal broadcasting error.
  - op: scatter_elements
    target: jax:jit
    where: grad=true reduce=max feature=duplicate_index
    verdict: wrong
    check: grad
    signature: gradient of x
    versions: '>=0.10.2'
    intermittent: true
    reason: The derivative of a scattered max or min subtracts an n-th of the cotangent n times, so an element that lost keeps a rounding residue instead of zero.
  - op: take
    target: jax:jit
    where: feature=invalid dtype=float32 index_kind=unique invalid=index_past_32_bits
    verdict: accepts_invalid
    signature: out of range index
    versions: '>=0.10.2'
    reason: An int64 index is cut to 32 bits before its range is checked, so 2**32 reads element 0 instead of the fill value.
gaps:
  - op: where
    target: jax:jit
    where: feature=invalid
    verdict: differs
    reason: a condition of any dtype counts as true where it is not zero
  - op: masked_scatter
    target: ["jax:eager", "jax:jit"]
    where: feature=invalid
    verdict: differs
    reason: a mask with as many elements as x may have any shape
  - op: [embedding, gather, gather_elements, index_select, take_along_axis]
    target: ["jax:eager", "jax:jit"]
    where: feature=invalid
    verdict: differs
    reason: a read out of range gives NaN, True or the dtype's extreme
  - op: segment_reduce
    target: jax:jit
    where: feature=invalid
    verdict: differs
    reason: a row whose label is negative or past the last segment is dropped
  - op: masked_scatter
    target: jax:jit
    where: feature=invalid
    verdict: differs
    reason: a source that is too short is repeated
  - op: [index_add, index_copy, index_fill, index_put, index_reduce, scatter_nd, setitem]
    target: ["jax:eager", "jax:jit"]
    where: feature=out_of_range_index
    verdict: differs
    reason: a write out of range is dropped
  - op: one_hot
    target: ["jax:eager", "jax:jit"]
    where: feature=invalid
    verdict: differs
    reason: an index that is negative or too large gives a row of zeros
  - op: one_hot
    target: ["jax:eager", "jax:jit"]
    where: feature=negative_index
    verdict: differs
    reason: an index that is negative or too large gives a row of zeros
  - op: nonzero
    target: jax:eager
    where: feature=nan_values
    verdict: differs
    reason: subnormal numbers are flushed to zero
  - op: masked_scatter
    target: ["jax:eager", "jax:jit"]
    where: feature=broadcast
    verdict: differs
    reason: the mask must have as many elements as x
  - op: [gather_nd, getitem]
    target: ["jax:eager", "jax:jit"]
    where: feature=invalid
    verdict: differs
    reason: x[key] clamps an index that is out of range
  - op: [index_reduce, scatter_nd, segment_reduce]
    target: ["jax:eager", "jax:jit"]
    where: reduce=mul feature=grad_x
    verdict: unsupported
    reason: a scattered product has a derivative only if the caller promises unique indices
  - op: masked_scatter
    target: ["jax:eager", "jax:jit"]
    where: feature=empty
    verdict: unsupported
    reason: jnp.place refuses an empty source, even if nothing is selected
  - op: put
    target: ["jax:eager", "jax:jit"]
    where: spelling=keyword
    verdict: unsupported
    reason: no API for accumulate=true
  - op: index_add
    target: ["jax:eager", "jax:jit"]
    where: alpha=0
    verdict: unsupported
    reason: no API for alpha=0
  - op: index_add
    target: ["jax:eager", "jax:jit"]
    where: axis=-1
    verdict: unsupported
    reason: no API for alpha=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: axis1=-1
    verdict: unsupported
    reason: no API for axis1=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: axis1=-1
    verdict: unsupported
    reason: no API for axis1=-1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: axis1=1
    verdict: unsupported
    reason: no API for axis1=1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: axis1=1
    verdict: unsupported
    reason: no API for axis1=1 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for axis1=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: axis1=2
    verdict: unsupported
    reason: no API for axis1=2 axis2=5
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int32
    verdict: unsupported
    reason: no API for axis2=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: axis2=2
    verdict: unsupported
    reason: no API for axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for axis2=5
  - op: [index_reduce, scatter_elements]
    target: ["jax:eager", "jax:jit"]
    where: include_self=false
    verdict: unsupported
    reason: no API for include_self=false
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=uint8
    verdict: unsupported
    reason: no API for offset=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=-1 axis1=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=-1 axis1=-1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-1
    verdict: unsupported
    reason: no API for offset=-1 axis1=1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-1
    verdict: unsupported
    reason: no API for offset=-1 axis1=1 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for offset=-1 axis2=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-1
    verdict: unsupported
    reason: no API for offset=-1 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-2
    verdict: unsupported
    reason: no API for offset=-2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-2
    verdict: unsupported
    reason: no API for offset=-2 axis1=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-2
    verdict: unsupported
    reason: no API for offset=-2 axis1=-1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-2
    verdict: unsupported
    reason: no API for offset=-2 axis1=1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=-2 axis1=1 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-2
    verdict: unsupported
    reason: no API for offset=-2 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-7
    verdict: unsupported
    reason: no API for offset=-7
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=-7 axis1=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-7
    verdict: unsupported
    reason: no API for offset=-7 axis1=-1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-7
    verdict: unsupported
    reason: no API for offset=-7 axis1=1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=-7
    verdict: unsupported
    reason: no API for offset=-7 axis1=1 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=-7 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=1
    verdict: unsupported
    reason: no API for offset=1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=1 axis1=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=1
    verdict: unsupported
    reason: no API for offset=1 axis1=-1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=1
    verdict: unsupported
    reason: no API for offset=1 axis1=1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=1
    verdict: unsupported
    reason: no API for offset=1 axis1=1 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=1
    verdict: unsupported
    reason: no API for offset=1 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int16
    verdict: unsupported
    reason: no API for offset=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=2
    verdict: unsupported
    reason: no API for offset=2 axis1=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=2 axis1=-1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=2
    verdict: unsupported
    reason: no API for offset=2 axis1=1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=2 axis1=1 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=float16
    verdict: unsupported
    reason: no API for offset=2 axis2=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=2
    verdict: unsupported
    reason: no API for offset=2 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=7
    verdict: unsupported
    reason: no API for offset=7
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=7 axis1=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=7
    verdict: unsupported
    reason: no API for offset=7 axis1=-1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=7
    verdict: unsupported
    reason: no API for offset=7 axis1=1 axis2=0
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: offset=7
    verdict: unsupported
    reason: no API for offset=7 axis1=1 axis2=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int64
    verdict: unsupported
    reason: no API for offset=7 axis2=2
  - op: scatter_elements
    target: ["jax:eager", "jax:jit"]
    where: spelling=keyword
    verdict: unsupported
    reason: no API for reduce=add
  - op: scatter_elements
    target: ["jax:eager", "jax:jit"]
    where: spelling=keyword
    verdict: unsupported
    reason: no API for reduce=max
  - op: [index_reduce, scatter_elements, scatter_nd, segment_reduce]
    target: ["jax:eager", "jax:jit"]
    where: reduce=mean
    verdict: unsupported
    reason: no API for reduce=mean
  - op: [index_reduce, scatter_elements]
    target: ["jax:eager", "jax:jit"]
    where: reduce=mean
    verdict: unsupported
    reason: no API for reduce=mean include_self=false
  - op: [index_reduce, scatter_nd]
    target: ["jax:eager", "jax:jit"]
    where: variant=inplace
    verdict: unsupported
    reason: no API for reduce=mean variant=inplace
  - op: index_reduce
    target: ["jax:eager", "jax:jit"]
    where: dtype=bfloat16
    verdict: unsupported
    reason: no API for reduce=mean variant=inplace include_self=false
  - op: [index_reduce, scatter_nd]
    target: ["jax:eager", "jax:jit"]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=mean variant=out
  - op: index_reduce
    target: ["jax:eager", "jax:jit"]
    where: variant=out
    verdict: unsupported
    reason: no API for reduce=mean variant=out include_self=false
  - op: scatter_elements
    target: ["jax:eager", "jax:jit"]
    where: spelling=keyword
    verdict: unsupported
    reason: no API for reduce=mul
  - op: [bincount, diagonal_scatter, gather_elements, gather_nd, index_add, index_copy, index_fill, index_put, index_reduce, masked_fill, masked_scatter, masked_select, one_hot, put, repeat_interleave, scatter_elements, scatter_nd, slice_scatter, take, take_along_axis]
    target: ["jax:eager", "jax:jit"]
    where: spelling=alias
    verdict: unsupported
    reason: no API for spelling=alias
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: spelling=alias
    verdict: unsupported
    reason: no API for spelling=alias offset=1
  - op: [diagonal_scatter, embedding, gather_nd, index_add, index_copy, index_fill, index_put, index_reduce, masked_fill, masked_select, scatter_nd, select_scatter, slice_scatter, where]
    target: ["jax:eager", "jax:jit"]
    where: spelling=keyword
    verdict: unsupported
    reason: no API for spelling=keyword
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: spelling=keyword
    verdict: unsupported
    reason: no API for spelling=keyword offset=1
  - op: [bincount, diagonal_scatter, embedding, gather_elements, gather_nd, index_add, index_copy, index_fill, index_put, index_reduce, masked_fill, masked_scatter, masked_select, one_hot, put, scatter_elements, scatter_nd, select_scatter, slice_scatter, take_along_axis, where]
    target: ["jax:eager", "jax:jit"]
    where: spelling=method
    verdict: unsupported
    reason: no API for spelling=method
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: spelling=method
    verdict: unsupported
    reason: no API for spelling=method offset=1
  - op: masked_select
    target: ["jax:eager", "jax:jit"]
    where: dtype=int32 grad=true
    verdict: unsupported
    reason: 'no API for the derivative of an integer: its tangent is an empty float0'
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: feature=rank_3
    verdict: unsupported
    reason: no API for the diagonals of a stack of matrices
  - op: [index_add, index_copy, index_fill, index_put, index_reduce, masked_fill, masked_scatter, put, scatter_elements, scatter_nd, setitem, where]
    target: ["jax:eager", "jax:jit"]
    where: variant=inplace
    verdict: unsupported
    reason: no API for variant=inplace
  - op: index_add
    target: ["jax:eager", "jax:jit"]
    where: dtype=int8
    verdict: unsupported
    reason: no API for variant=inplace alpha=0
  - op: index_add
    target: ["jax:eager", "jax:jit"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=inplace alpha=2
  - op: [index_reduce, scatter_elements]
    target: ["jax:eager", "jax:jit"]
    where: variant=inplace
    verdict: unsupported
    reason: no API for variant=inplace include_self=false
  - op: scatter_elements
    target: ["jax:eager", "jax:jit"]
    where: variant=inplace
    verdict: unsupported
    reason: no API for variant=inplace reduce=mean
  - op: scatter_elements
    target: ["jax:eager", "jax:jit"]
    where: variant=inplace
    verdict: unsupported
    reason: no API for variant=inplace reduce=mean include_self=false
  - op: [compress, diagonal_scatter, gather, gather_elements, gather_nd, index_add, index_copy, index_fill, index_put, index_reduce, index_select, masked_fill, masked_scatter, masked_select, nonzero, put, scatter_elements, scatter_nd, select_scatter, slice_scatter, take, take_along_axis, where]
    target: ["jax:eager", "jax:jit"]
    where: variant=out
    verdict: unsupported
    reason: no API for variant=out
  - op: index_add
    target: ["jax:eager", "jax:jit"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=out alpha=0
  - op: index_add
    target: ["jax:eager", "jax:jit"]
    where: axis=-1
    verdict: unsupported
    reason: no API for variant=out alpha=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=uint8
    verdict: unsupported
    reason: no API for variant=out axis2=-1
  - op: [index_reduce, scatter_elements]
    target: ["jax:eager", "jax:jit"]
    where: variant=out
    verdict: unsupported
    reason: no API for variant=out include_self=false
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int8
    verdict: unsupported
    reason: no API for variant=out offset=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=int8
    verdict: unsupported
    reason: no API for variant=out offset=-1 axis2=-1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: variant=out
    verdict: unsupported
    reason: no API for variant=out offset=1
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: variant=out
    verdict: unsupported
    reason: no API for variant=out offset=2
  - op: diagonal_scatter
    target: ["jax:eager", "jax:jit"]
    where: dtype=complex128
    verdict: unsupported
    reason: no API for variant=out offset=2 axis2=-1
  - op: scatter_elements
    target: ["jax:eager", "jax:jit"]
    where: dtype=int8
    verdict: unsupported
    reason: no API for variant=out reduce=mean
  - op: scatter_elements
    target: ["jax:eager", "jax:jit"]
    where: dtype=complex64
    verdict: unsupported
    reason: no API for variant=out reduce=mean include_self=false
  - op: [gather_elements, scatter_elements]
    target: ["jax:eager", "jax:jit"]
    where: feature=smaller_index
    verdict: unsupported
    reason: 'no API takes an index smaller than x: put_along_axis and take_along_axis broadcast it'
  - op: [index_add, index_copy, index_select]
    target: ["jax:eager", "jax:jit"]
    where: feature=scalar
    verdict: unsupported
    reason: 'no API takes only a vector: the axes of an index of any rank replace the one indexed'
  - op: [bincount, compress, diagonal_scatter, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_fill, index_put, index_reduce, index_select, masked_fill, masked_scatter, masked_select, nonzero, one_hot, put, repeat_interleave, scatter_elements, segment_reduce, select_scatter, slice_scatter, take, take_along_axis, where]
    target: ["jax:eager", "jax:jit"]
    where: view=input layout!=contiguous
    verdict: unsupported
    reason: no views as inputs in this mode
  - op: [scatter_nd, setitem]
    target: ["jax:eager", "jax:jit"]
    where: sharing=shifted
    verdict: unsupported
    reason: no views as inputs in this mode
  - op: [compress, diagonal_scatter, embedding, gather, gather_elements, gather_nd, getitem, index_add, index_copy, index_fill, index_put, index_reduce, index_select, masked_fill, masked_scatter, masked_select, nonzero, one_hot, put, repeat_interleave, scatter_elements, scatter_nd, segment_reduce, select_scatter, setitem, slice_scatter, take, take_along_axis, where]
    target: jax:eager
    where: view=traced
    verdict: unsupported
    reason: no views as steps of a program in this mode
  - op: [getitem, index_put, setitem]
    target: jax:jit
    where: feature=bool_index feature!=invalid
    verdict: unsupported
    reason: under jit a mask cannot be an index
  - op: [bincount, compress, masked_select, nonzero, repeat_interleave]
    target: jax:jit
    verdict: unsupported
    reason: under jit the shape of a result cannot depend on values
watched:
  targets: ["jax:eager", "jax:jit"]
  files: [cases/*]
