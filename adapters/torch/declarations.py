"""What torch documents where it departs from the reference, and what it has no kernel for."""

from opconform import Contract, Rules, Unsupported

_OUT_OF_BOUNDS = "out of bounds|out of range in self|out of DATA bounds"
_NEGATIVE = f"{_OUT_OF_BOUNDS}|must be non-negative"
_NEEDS_VALUES = r"operator with Meta tensors|torch.nonzero\(\) raises|on meta tensors|a meta tensor without"
_NOT_LONG = "long tensor|dtype int64 for index|should be Long|LongTensor"
_SUBSCRIPTS = ("op=getitem,setitem,gather_nd,scatter_nd", "op=gather variant=out")
_NARROW = "index_dtype!=int32,int64"
_EXPANDED = "feature=expanded_view,expanded_last_view,expanded_middle_view,expanded_all_view"
_DATA_WITH_GAPS = "feature=" + ",".join(
    f"noncontiguous_{name}" for name in ("x", "xs", "y", "source", "updates", "values", "weights")
)


def _long_indices(op: str, docstring: str) -> Contract:
    return Contract(
        f"op={op} index_dtype!=int64",
        "indices are int64",
        f"{docstring}, docstring: the indices are a LongTensor",
        raises=_NOT_LONG,
    )


def _int_or_long_indices(where: str, docstring: str) -> Contract:
    return Contract(
        f"{where} {_NARROW}",
        "indices are int32 or int64",
        f"{docstring}, docstring: the type of the indices",
        raises="Expected dtype int32(/| or )int64 for index|scalar types: Long, Int;",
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
    Contract(
        "mode=compile op=index_copy,index_fill index_dtype!=int32,int64",
        "indices are int64",
        "torch.Tensor.index_copy_ and index_fill_, docstrings: the indices are a LongTensor",
        raises="indices must be int64|tensors used as indices must be|The shape of the mask",
    ),
    _int_or_long_indices("op=index_select,gather", "torch.index_select"),
    _int_or_long_indices("op=gather_elements", "torch.gather"),
    _int_or_long_indices("op=scatter_elements", "torch.Tensor.scatter_"),
    _int_or_long_indices(
        "op=index_add,index_reduce,segment_reduce", "torch.Tensor.index_add_ and index_reduce_"
    ),
    _int_or_long_indices("op=embedding", "torch.nn.functional.embedding"),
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
        "op=scatter_elements reduce=mul,max,min feature=unused_updates grad=x",
        "with updates larger than the index, x has no gradient either",
        "torch.Tensor.scatter_reduce_, docstring: the note on the backward pass",
        raises="must match the size of tensor",
    ),
    Contract(
        "op=scatter_nd reduce=none,add feature=shape_mismatch",
        "updates are broadcast, as in x[indices] = updates",
        "torch.Tensor.index_put_, docstring: the subscript that it equals",
        rules=Rules(misfit="broadcast"),
    ),
    Contract(
        "op=sum dtype=uint8",
        "every sum of integers is int64",
        "torch.sum, docstring: the note on the result's type",
        rules=Rules(result_dtype="int64"),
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
        for where in (*_SUBSCRIPTS, "op=index_put")
    ),
    *(
        Unsupported(f"{where} feature=negative_index", "takes no negative indices", _NEGATIVE)
        for where in (
            "mode!=meta op=embedding,index_add,index_reduce,one_hot",
            "mode=eager,export op=index_select,gather,index_copy",  # Inductor wraps them
        )
    ),
    Unsupported("op=getitem,setitem feature=negative_step", "no negative steps", "step must be greater than"),
    Unsupported("op=slice_scatter step=-1,-2", "no negative steps", "step must be (positive|greater than)"),
    *(
        Unsupported(
            f"{where} {_NARROW}", "a subscript takes only int32 or int64", "tensors used as indices must be"
        )
        for where in (*_SUBSCRIPTS, "mode!=meta op=index_put")
    ),
    Unsupported(
        "mode=meta op=getitem,gather_nd index_dtype=int8",  # the meta kernel takes it for a mask
        "a subscript takes only int32 or int64",
        _NEEDS_VALUES,
    ),
    Unsupported("mode=meta op=slice_scatter step=-1,-2", "no negative steps", "expanded size of the tensor"),
    Unsupported(
        f"mode=compile op=repeat_interleave {_NARROW}",
        "repeats are int32 or int64",
        "tensors used as indices must be",
    ),
    Unsupported(
        f"op=repeat_interleave {_NARROW}",
        "repeats are int32 or int64",
        "repeat_interleave_cpu. not implemented for",
    ),
    Unsupported(
        "op=bincount index_dtype=uint16,uint32,uint64",
        "no kernel for unsigned integers wider than uint8",
        "not implemented for 'UInt",
    ),
    Unsupported("op=sum dtype=uint8 variant=out", "no sum into uint64", "not implemented for 'UInt64'"),
    Unsupported(
        f"mode!=meta grad=forward {_EXPANDED} {_DATA_WITH_GAPS}",
        "forward AD stores a tangent with its primal's strides, so it takes no expanded primal",
        "more than one element of the written-to tensor refers to a single memory location",
    ),
    Unsupported(
        "op=embedding_bag grad=forward,second",
        "embedding_bag has only a first gradient",
        r"forward AD with _embedding_bag|derivative for \S*_embedding_bag\w*_backward'? is not implemented",
    ),
    Unsupported("op=take_along_axis feature=rank_0", "no 0-d input", "tensor has no dimensions"),
    *(
        Unsupported(
            f"op=segment_reduce,scatter_nd {where} reduce=mul,max,min,mean",
            "index_reduce has no kernel for bool or complex",
            "not implemented for '(Bool|Complex)|outputs with complex dtype",
        )
        for where in ("mode!=meta dtype=bool,complex", "mode=meta dtype=complex grad!=false")
    ),
    Unsupported("dtype=ints,bool grad!=false", "integers have no gradient", "can require gradients"),
    Unsupported(
        "op=embedding,select_scatter,slice_scatter dtype=complex grad=true,x,updates,second",
        "no complex gradients",
        "automatic differentiation for outputs with complex dtype",
    ),
    *(
        Unsupported(
            f"op=scatter_elements dtype=complex {where} grad!=false,forward",
            "no complex gradients",
            "automatic differentiation for outputs with complex dtype",
        )
        for where in ("reduce=mul,mean", "reduce=add include_self=false", "reduce=add spelling=alias")
    ),
    Unsupported(
        "op=bincount grad!=false",
        "bincount has no derivative",
        "derivative for aten::bincount is not implemented|forward AD with aten::bincount",
    ),
    *(
        Unsupported(
            f"op=scatter_elements {where} grad!=false",
            "scatter with reduce has no derivative",
            "derivative for aten::scatter_? is not implemented|forward AD with aten::scatter_? that",
        )
        for where in ("reduce=mul spelling=alias", "reduce=add,mul number=updates")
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
        "mode=meta feature=out_of_range_index,source_too_short,negative_repeats,offsets_out_of_order",
        "only values show that this input is invalid, and meta tensors have none",
    ),
)
