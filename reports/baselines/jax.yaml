# What jax is known to get wrong in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 2
record: jax.record
failures:
  - api: jax.Array.at
    target: jax
    where: index_dtype=int8,int16
    verdict: error
    signature: 'OverflowError: Python integer # out of bounds for #'
    versions: '>=0.10.2'
    reason: x.at adds the length of the axis to negative indices in the index's own dtype, and fails if that dtype cannot hold it.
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
