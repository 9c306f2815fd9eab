"""What torch documents where it departs from the reference, and what it has no kernel for."""

from opconform import Contract, Unsupported

_OUT_OF_BOUNDS = "out of bounds|out of range in self|out of DATA bounds"
_NEGATIVE = f"{_OUT_OF_BOUNDS}|must be non-negative"
_NEEDS_VALUES = r"operator with Meta tensors|torch.nonzero\(\) raises|on meta tensors|a meta tensor without"
_NOT_LONG = "long tensor|dtype int64 for index|should be Long|LongTensor"


def _long_indices(op: str, docstring: str) -> Contract:
    return Contract(
        f"op={op} index_dtype!=int64",
        "indices are int64",
        f"{docstring}, docstring: the indices are a LongTensor",
        raises=_NOT_LONG,
    )


def _boolean_mask(op: str, docstring: str) -> Contract:
    return Contract(
        f"op={op} mask_dtype=uint8",
        "the mask is bool",
        f"{docstring}, docstring: the mask is a BoolTensor",
        raises="boolean mask|BoolTensor|be bool",
    )


CONTRACTS = (
    _long_indices("index_copy", "torch.Tensor.index_copy_"),
    _long_indices("index_fill", "torch.Tensor.index_fill_"),
    _long_indices("put", "torch.Tensor.put_"),
    _long_indices("take", "torch.take"),
    _long_indices("take_along_axis", "torch.take_along_dim"),
    _long_indices("one_hot", "torch.nn.functional.one_hot"),
    _boolean_mask("masked_fill", "torch.Tensor.masked_fill_"),
    _boolean_mask("masked_scatter", "torch.Tensor.masked_scatter_"),
    _boolean_mask("masked_select", "torch.masked_select"),
    _boolean_mask("where", "torch.where"),
    Contract(
        "op=scatter_elements,gather_elements feature=negative_index",
        "indices count from zero only",
        "torch.Tensor.scatter_, docstring: the range of index, which it also gives for gather",
        raises=_OUT_OF_BOUNDS,
    ),
    Contract(
        "op=scatter_elements feature=unused_updates feature=grad_updates",
        "updates larger than the index have no gradient",
        "torch.Tensor.scatter_, scatter_add_ and scatter_reduce_, docstrings: the note on the backward pass",
        raises="returned an invalid gradient|must match the size of tensor",
    ),
    Contract(
        "op=masked_fill feature!=scalar_value",
        "the value is one number",
        "torch.Tensor.masked_fill_, docstring: value is a float",
        raises="0-dimensional value tensor",
    ),
    Contract(
        "op=index_reduce dtype=bool,complex",
        "index_reduce is for floating point only",
        "torch.Tensor.index_reduce_, docstring: the note on dtypes",
        raises="not implemented for '|outputs with complex dtype",
    ),
)

UNSUPPORTED = (
    *(
        Unsupported(f"{where} index_dtype=uint8", "no API takes uint8 positions: such a tensor is a mask")
        for where in (
            "op=getitem,setitem,index_put,gather_nd,scatter_nd",
            "op=gather variant=out",
        )
    ),
    *(
        Unsupported(f"{where} feature=negative_index", "takes no negative indices", _NEGATIVE)
        for where in (
            "mode!=meta op=embedding,index_add,index_reduce,one_hot",
            "mode=eager,export op=index_select,gather,index_copy",  # Inductor wraps them
        )
    ),
    Unsupported("op=getitem,setitem feature=negative_step", "no negative steps", "step must be greater than"),
    Unsupported("op=take_along_axis feature=rank_0", "no 0-d input", "tensor has no dimensions"),
    Unsupported(
        "op=segment_reduce,scatter_nd dtype=bool,complex reduce=mul,max,min,mean",
        "index_reduce has no kernel for bool or complex",
        "not implemented for '(Bool|Complex)|outputs with complex dtype",
    ),
    Unsupported("dtype=ints,bool grad!=false", "integers have no gradient", "can require gradients"),
    Unsupported(
        "op=embedding,select_scatter,slice_scatter dtype=complex grad=true,x,updates,second",
        "no complex gradients",
        "automatic differentiation for outputs with complex dtype",
    ),
    Unsupported(
        "op=scatter_elements dtype=complex reduce=mul,mean grad!=false,forward",
        "no complex gradients",
        "automatic differentiation for outputs with complex dtype",
    ),
    Unsupported(
        "op=scatter_elements dtype=complex reduce=add include_self=false grad!=false,forward",
        "no complex gradients",
        "automatic differentiation for outputs with complex dtype",
    ),
    Unsupported(
        "op=bincount grad!=false",
        "bincount has no derivative",
        "derivative for aten::bincount is not implemented|forward AD with aten::bincount",
    ),
    Unsupported(
        "op=scatter_elements reduce=mul spelling=alias grad!=false",
        "scatter with reduce has no derivative",
        "derivative for aten::scatter is not implemented",
    ),
    Unsupported(
        "op=index_reduce,segment_reduce,scatter_nd reduce=mul,max,min,mean grad=forward",
        "index_reduce has no forward derivative",
        "forward AD with index_reduce",
    ),
    Unsupported(
        "op=segment_reduce index_kind=sorted,same grad=forward,second",
        "segment_reduce has only a first gradient",
        "forward AD with segment_reduce|aten::_segment_reduce_backward is not implemented",
    ),
    Unsupported(
        "reduce=mul grad=second feature=zero_factors",
        "no second derivative of a product with several zeros",
        "Double backward is unsupported",
    ),
    Unsupported(
        "op=where variant=inplace feature=result_larger_than_target",
        "where has no in-place call that keeps the target's shape: out is resized",
    ),
    Unsupported(
        "mode=compile,export op=masked_select,nonzero,compress variant=out",
        "cannot trace a write to out whose size depends on the data",
        r"Dynamic shape operator|DynamicOutputShapeException|Could not guard on data-dependent",
    ),
    Unsupported(
        "mode=compile op=masked_select grad!=false",
        "a cotangent of fixed length cannot be traced against a result whose length depends on the data",
        r"Mismatch in shape: grad_output",
    ),
    *(
        Unsupported(f"mode=compile {where}", "the derivative branches on data", "guard on data-dependent")
        for where in ("op=masked_select grad=forward", "reduce=mul grad=second")
    ),
    *(
        Unsupported(f"mode=meta {where}", "needs values, and meta tensors have none", _NEEDS_VALUES)
        for where in (
            "op=masked_select,nonzero,compress,bincount,repeat_interleave",
            "op=getitem feature=bool_index",
            "op=getitem,setitem feature=scalar_indices",
            "op=index_put,setitem feature=bool_index feature=grad_values",
            "op=index_fill feature=grad_value",
            "reduce=mul grad=second",
        )
    ),
    Unsupported(
        "mode=meta feature=out_of_range_index,source_too_short,negative_repeats",
        "only values show that this input is invalid, and meta tensors have none",
    ),
)
