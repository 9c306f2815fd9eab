# What onnxruntime is known to get wrong in the default tier on the CPU.
# The reasons are model-labelled. `opconform repro` gives a script for each failure.
version: 2
record: onnxruntime.record
failures:
  - op: [index_reduce, scatter_elements, scatter_nd]
    target: onnxruntime
    where: feature=nan_compared
    verdict: wrong
    check: value
    versions: '>=1.32.0'
    reason: max and min keep or drop a NaN according to which operand holds it.
  - op: [masked_fill, where]
    target: onnxruntime
    where: feature=negative_zero
    verdict: wrong
    check: value
    versions: '>=1.32.0'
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
  - op: sum
    target: onnxruntime
    where: dtype=int64 feature=wide_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=1.32.0'
    reason: ReduceSum adds int64 in float64, so the sum of 2**53 and 1 is 2**53.
  - op: logsumexp
    target: onnxruntime
    where: feature=nan_values feature=infinite_values
    verdict: wrong
    check: value
    signature: result
    versions: '>=1.32.0'
    reason: Over all axes, ReduceLogSumExp returns an infinite maximum without looking for NaN, so [inf, NaN] gives inf and [NaN, inf] gives NaN.
  - op: [logsumexp, sum]
    target: onnxruntime
    where: feature=same_axis_twice
    verdict: accepts_invalid
    signature: same axis twice
    versions: '>=1.32.0'
    reason: The reductions take an axis that is named twice, which NumPy, their stated model, refuses.
