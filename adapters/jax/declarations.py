"""What JAX documents where it departs from the reference, and what it has no API or kernel for."""

from opconform import Contract, Rules, Unsupported

_AT = "the docstring of jax.Array.at"
_OUTSIDE = "feature=out_of_range_index"
_AXIS_WRITES = "index_add,index_reduce,index_copy"
_SCATTERS = "scatter_elements,scatter_nd,slice_scatter,select_scatter"
_WRITES = f"{_AXIS_WRITES},{_SCATTERS},index_fill,index_put,setitem"
_FILLS = Rules(out_of_range="drop", fill="nan_or_extreme")
_DROPS = Rules(out_of_range="drop")
_CLAMPS = Rules(out_of_range="clamp")

_OUT_OF_RANGE = (
    *(
        Contract(
            f"{where} {_OUTSIDE}",
            "x[key] clamps an index that is out of range",
            f"{_AT}, `mode`",
            rules=_CLAMPS,
        )
        for where in ("op=getitem,gather_nd", "op=gather,index_select,embedding spelling=alias")
    ),
    Contract(
        f"op=take,gather,index_select,embedding spelling!=alias {_OUTSIDE}",
        "a read out of range gives NaN, True or the dtype's extreme",
        "the docstring of jax.numpy.take, `mode` and `fill_value`",
        rules=_FILLS,
    ),
    Contract(
        f"op=take_along_axis,gather_elements {_OUTSIDE}",
        "a read out of range gives NaN, True or the dtype's extreme",
        f"the docstring of jax.numpy.take_along_axis, `mode`, and {_AT}, `fill_value`",
        rules=_FILLS,
    ),
    Contract(
        f"op=put accumulate=false {_OUTSIDE}",
        "an index out of range is clipped by default",
        "the docstring of jax.numpy.put, `mode`",
        rules=_CLAMPS,
    ),
    *(
        Contract(f"{where} {_OUTSIDE}", "a write out of range is dropped", f"{_AT}, `mode`", rules=_DROPS)
        for where in (f"op={_WRITES} spelling!=alias", "op=put accumulate=true")
    ),
    Contract(
        f"op=segment_reduce {_OUTSIDE}",
        "a row whose label is negative or past the last segment is dropped",
        "the docstrings of jax.ops.segment_sum, _prod, _max and _min, `mode`",
        rules=_DROPS,
    ),
    Contract(
        f"op=bincount {_OUTSIDE}",
        "a negative number is counted as zero",
        "the docstring of jax.numpy.bincount",
        rules=_CLAMPS,
    ),
    Contract(
        "op=one_hot feature=out_of_range_index,negative_index",
        "an index that is negative or too large gives a row of zeros",
        "the docstring of jax.nn.one_hot",
        rules=Rules(out_of_range="drop", negative_wraps=False),
    ),
)

_ARGUMENTS = (
    Contract(
        f"op={_WRITES},put feature=mixed_dtypes spelling!=alias",
        "values are cast to the dtype of x, as in NumPy's x[key] = values",
        f"{_AT}, the table of equivalents",
        rules=Rules(accepts=("mixed_dtypes",)),
    ),
    Contract(
        f"op={_WRITES} feature=shape_mismatch,updates_too_small spelling!=alias",
        "updates are broadcast, as in NumPy's x[key] = updates",
        f"{_AT}, the table of equivalents",
        rules=Rules(misfit="broadcast"),
    ),
    Contract(
        "op=masked_scatter feature=source_too_short",
        "a source that is too short is repeated",
        "the docstring of jax.numpy.place, `vals`",
        rules=Rules(misfit="cycle"),
    ),
    Contract(
        "op=masked_scatter feature=broadcast",
        "the mask must have as many elements as x",
        "the docstring of jax.numpy.place, `mask`",
        raises="arr and mask must be the same size",
    ),
    Contract(
        "op=masked_scatter feature=broadcast,shape_mismatch",
        "a mask with as many elements as x may have any shape",
        "the docstring of jax.numpy.place, `mask`",
        rules=Rules(flat_mask=True),
    ),
    Contract(
        "op=diagonal_scatter feature=shape_mismatch",
        "the values are repeated or cut short to fit the diagonal",
        "the docstring of jax.numpy.fill_diagonal, `val` and the examples",
        rules=Rules(misfit="cycle"),
    ),
    Contract(
        "op=put accumulate=false invalid=values_too_short",
        "values that are too few are repeated",
        "the docstring of numpy.put, `v`, which that of jax.numpy.put says it implements",
        rules=Rules(misfit="cycle"),
    ),
    Contract(
        "op=masked_select,compress feature=mask_not_boolean",
        "a mask of any dtype is converted to bool",
        "the docstrings of jax.numpy.extract and jax.numpy.compress, `condition`",
        rules=Rules(accepts=("mask_not_boolean",)),
    ),
    Contract(
        "op=where,masked_fill feature=mask_not_boolean spelling!=alias",
        "a condition of any dtype counts as true where it is not zero",
        "the notes in the docstring of numpy.where, which that of jax.numpy.where says it implements",
        rules=Rules(accepts=("mask_not_boolean",)),
    ),
    Contract(
        "op=where spelling=alias feature=broadcast",
        "lax.select does not broadcast",
        "the docstring of jax.lax.select",
        raises="must have the same shape",
    ),
    Contract(
        "op=nonzero,exp,add,sum,logsumexp,matmul dtype=floats,complex",
        "subnormal numbers are flushed to zero",
        "JAX - The Sharp Bits, Miscellaneous divergences from NumPy",
        rules=Rules(subnormal_is_zero=True),
    ),
    Contract(
        "op=topk",
        "the indices are int32",
        "the docstring of jax.lax.top_k, the example",
        rules=Rules(index_dtype="int32"),
    ),
)

CONTRACTS = (*_OUT_OF_RANGE, *_ARGUMENTS)

UNSUPPORTED = (
    Unsupported(
        "op=scatter_elements,gather_elements feature=smaller_index",
        "no API takes an index smaller than x: put_along_axis and take_along_axis broadcast it",
    ),
    Unsupported(
        f"op=index_select,{_AXIS_WRITES} feature=scalar_indices,index_not_vector",
        "no API takes only a vector: the axes of an index of any rank replace the one indexed",
    ),
    Unsupported(
        "dtype=ints grad!=false", "no API for the derivative of an integer: its tangent is an empty float0"
    ),
    Unsupported(
        "op=scatter_elements feature=unused_updates",
        "updates cannot be larger than the index",
        error="must be broadcastable to 'indices'|Incompatible (types|shapes) for broadcasting",
    ),
    Unsupported(
        "op=masked_scatter feature=empty_source",
        "jnp.place refuses an empty source, even if nothing is selected",
        error="Cannot place values from an empty array",
    ),
    Unsupported(
        "op=scatter_elements reduce!=none feature=rank_0,rank_mismatch,axis_out_of_range",
        "no API reduces along an axis, so none checks the axis or the rank of the index",
    ),
    Unsupported(
        f"op={_AXIS_WRITES},index_fill,index_select,take_along_axis,gather_elements feature=rank_0",
        "a scalar has no axis to index",
        error="array is 0-dimensional, but 1 were indexed|out of bounds for array of dimension 0",
    ),
    Unsupported(
        "op=diagonal_scatter feature=same_axis_twice,axis_out_of_range", "no API takes the axes of a diagonal"
    ),
    Unsupported("op=diagonal_scatter feature!=rank_2", "no API for the diagonals of a stack of matrices"),
    Unsupported(
        "mode=jit op=masked_select,compress,nonzero,bincount,repeat_interleave",
        "under jit the shape of a result cannot depend on values",
        error="ConcretizationTypeError|TracerBoolConversionError",
    ),
    Unsupported(
        "mode=jit op=index_put,getitem,setitem feature=bool_index",
        "under jit a mask cannot be an index",
        error="NonConcreteBooleanIndexError",
    ),
    *(
        Unsupported(
            f"{where} reduce=mul feature!=nothing_selected",
            "a scattered product has a derivative only if the caller promises unique indices",
            error="scatter_mul gradients are only implemented if `unique_indices=True`",
        )
        for where in (
            "op=scatter_elements,scatter_nd,index_reduce feature=grad_updates",
            "op=segment_reduce grad!=false",
        )
    ),
    *(
        Unsupported(
            f"{where} dtype=bool feature!=nothing_selected",
            "booleans are not added or multiplied",
            error="(add|mul) does not accept dtype bool",
        )
        for where in ("op=index_add", "accumulate=true", "reduce=add,mul", "op=bincount weighted=true")
    ),
)
