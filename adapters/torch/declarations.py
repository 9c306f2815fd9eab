"""What torch documents where it departs from the reference, and what it has no kernel for."""

from opconform import Contract, Unsupported

_OUT_OF_BOUNDS = "out of bounds|out of range in self|out of DATA bounds"
_NOT_LONG = "long tensor|dtype int64 for index|should be Long|LongTensor"
_ON_INDEX_REDUCE = "op=index_reduce,segment_reduce,scatter_nd reduce=mul,max,min,mean"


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
        f"{docstring}, docstring: mask is a BoolTensor",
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
    Unsupported(
        "op=index_select,gather,embedding,index_add,index_copy,index_reduce,one_hot feature=negative_index",
        "takes no negative indices",
        f"{_OUT_OF_BOUNDS}|must be non-negative",
    ),
    Unsupported("op=getitem,setitem feature=negative_step", "no negative steps", "step must be greater than"),
    Unsupported("op=take_along_axis feature=rank_0", "no 0-d input", "tensor has no dimensions"),
    Unsupported(
        "op=segment_reduce,scatter_nd dtype=bool reduce=mul,max,min,mean",
        "index_reduce has no kernel for bool",
        "not implemented for 'Bool'",
    ),
    Unsupported(
        "op=segment_reduce dtype=complex reduce=mul,mean",
        "index_reduce cannot leave out a complex start",
        "not implemented for 'Complex",
    ),
    Unsupported("dtype=ints,bool grad!=false", "integers have no gradient", "can require gradients"),
    Unsupported(
        "op=embedding,select_scatter,slice_scatter dtype=complex grad=true,x,updates,second",
        "no complex gradients",
        "automatic differentiation for outputs with complex dtype",
    ),
    Unsupported(
        "op=scatter_elements,scatter_nd dtype=complex reduce=mul,mean grad!=false,forward",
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
    Unsupported(f"{_ON_INDEX_REDUCE} grad=forward", "no forward derivative", r"forward AD with \w+_reduce"),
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
        "mode=meta feature=out_of_range_index,source_too_short,negative_repeats",
        "only values show that this input is invalid, and meta tensors have none",
    ),
)
