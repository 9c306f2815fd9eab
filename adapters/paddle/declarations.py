"""What Paddle documents where it departs from the reference, and what it has no kernel or API for."""

import inspect
from typing import Any

import paddle

from opconform import Contract, Rules, Unsupported

_INDEXING_GUIDE = "Paddle's guide to tensor indexing (docs/guides/beginner/tensor_index_cn.md), section 4.1"

CONTRACTS = (
    Contract(
        "op=getitem,setitem feature=integer_beside_tensor feature=separated_index",
        "the integers in a subscript apply before its index tensors",
        _INDEXING_GUIDE,
        rules=Rules(integers_first=True),
    ),
    Contract(
        "op=setitem feature=integer_beside_tensor feature=separated_index",
        "the integers in a subscript apply before its index tensors, so the values need another shape",
        _INDEXING_GUIDE,
        raises="shape mismatch: value tensor|non-singleton dimension does not match",
    ),
    Contract(
        "op=masked_scatter mask_dtype=uint8",
        "the mask must be bool",
        "paddle.masked_scatter docstring, argument mask",
        raises="^AssertionError:$",
    ),
    Contract(
        "op=masked_select mask_dtype=uint8",
        "the mask must be bool",
        "paddle.masked_select docstring, argument mask",
        raises=r"retrieve \(bool\) does not match the type of data \(uint8\)|data type of 'mask'",
    ),
    Contract(
        "op=where mask_dtype=uint8",
        "the condition must be bool",
        "paddle.where docstring, argument condition",
        raises=r"expected to be a boolean Tensor|retrieve \(bool\) does not match",
    ),
    Contract(
        "op=index_add,index_select feature=scalar_indices",
        "the index must be a vector",
        "paddle.index_add and paddle.index_select docstrings, argument index",
        raises=r"Input\(Index\) must be 1-D",
    ),
    Contract(
        "op=index_fill feature=scalar_indices",
        "the index must be a vector",
        "paddle.index_fill docstring, argument index",
        raises="at least one input tensor to have rank greater than zero",
    ),
    Contract(
        "op=index_copy feature=scalar_indices",
        "under a 0-d index, the updates have one axis fewer than x",
        "paddle.scatter docstring, argument updates",
        raises=r"When the Input\(Index\) is a 0D tensor",
    ),
    Contract(
        "op=index_copy feature=scalar_x",
        "x must have an axis",
        "paddle.scatter docstring, argument x",
        raises=r"first dimension size of Input\(Index\)|When the Input\(Index\) is a 0D tensor",
    ),
    Contract(
        "op=embedding feature=negative_index",
        "a negative id raises",
        "paddle.nn.functional.embedding docstring, first note",
        raises="expected >= 0 and <",
    ),
    Contract(
        "op=one_hot",
        "the result is float32",
        "paddle.nn.functional.one_hot docstring, Returns",
        rules=Rules(result_dtype="float32"),
    ),
    Contract(
        "op=embedding feature=padding_read",
        "the padding row reads as zeros",
        "paddle.nn.functional.embedding docstring, argument padding_idx",
        rules=Rules(padding_reads_zero=True),
    ),
    Contract(
        "op=sum dtype=int8,int16,uint8",
        "only the sums of bool and int32 are int64, and any other has the dtype of x",
        "paddle.sum docstring, Returns",
        rules=Rules(result_dtype="same"),
    ),
    Contract(
        "op=logsumexp feature!=rank_0,rank_1,rank_2,rank_3,rank_4",
        "x has no more than 4 axes",
        "paddle.logsumexp docstring, argument x",
        raises="dimensions of logsumexp should be less or equal than 4",
    ),
)

# The dtypes for which the CPU build registers no kernel, by the ops that need that kernel.
_NO_KERNEL = {
    "add,exp,logsumexp": "float16,bfloat16",
    "bincount": "float16,bfloat16,int8,int16,uint8,bool,complex",
    "compress,index_select,take": "float16,int8,int16,uint8",
    "concat,diagonal_scatter": "bfloat16",
    "embedding": "bool,int16,int32,int64,uint8",
    "gather": "float16",
    "gather_elements,scatter_elements,take_along_axis": "float16,bfloat16,bool,int8,complex",
    "gather_nd": "float16,bfloat16",
    "index_add": "bfloat16,bool,int8,int16,uint8,complex",
    "index_copy,segment_reduce": "float16,bfloat16,bool,int8,int16,uint8,complex",
    "masked_scatter,matmul,topk,where": "float16,bfloat16,int8,int16,uint8",
    "nonzero": "float16,int8,uint8",
    "repeat_interleave": "float16,bool,int8,int16,uint8,complex",
    "scatter_nd": "float16,bfloat16,bool,int8,int16,complex",
}
_NOT_REGISTERED = r"kernel with key .* is not registered|Check data type error for op"
_NO_GRAD_OP = r"The Op \w+_grad doesn't have any grad op"
_NARROW_INDEX = "|".join(
    (
        "holds the wrong type",
        "only support int32 and int64",
        r"(must|should) be (one of \[')?int32'?(,| or) '?int64",
        r"'index' in gather_nd must be \['int32', 'int64'\]",
        r"retrieve \(int64\) does not match the type of data",
        r"Data type \(int8\) is not supported when casting",  # it is cast to match complex data
        "Unsupported index type",
        "kernel `arange_tensor` is not registered",
    )
)

# Releases before 3.3 have fewer kernels, so there the refusal alone has to say which.
_IS_OLDER = (int(paddle.version.major), int(paddle.version.minor)) < (3, 3)
_OLDER_GAPS = (
    Unsupported("device=cpu", "this release has no CPU kernel for this dtype", _NOT_REGISTERED),
    Unsupported("grad=forward,second", "in this release its backward op has no derivative", _NO_GRAD_OP),
    Unsupported("mode!=eager variant=inplace", "this release is not in place in a graph", "perform inplace"),
)

# What releases after 3.0 have added: the function, its parameter or an alias for one, and the cells.
_ADDITIONS = (
    (paddle.masked_select, "out", "op=masked_select variant=out"),
    (paddle.masked_select, "input", "op=masked_select spelling=alias"),
    (paddle.where, "out", "op=where variant=out"),
    (paddle.where, "other", "op=where spelling=alias"),
    (paddle.nonzero, "out", "op=nonzero variant=out"),
    (getattr(paddle, "argwhere", None), "input", "op=nonzero spelling=alias"),
    (paddle.scatter, "out", "op=scatter_elements,index_copy variant=out"),
    (getattr(paddle, "scatter_reduce", None), "src", "op=scatter_elements spelling=alias"),
    (paddle.index_add, "alpha", "op=index_add alpha!=1"),
    (paddle.index_add, "out", "op=index_add variant=out"),
    (paddle.index_add, "source", "op=index_add spelling=alias"),
    (paddle.take_along_axis, "out", "op=gather_elements,take_along_axis variant=out"),
    (getattr(paddle, "take_along_dim", None), "dim", "op=take_along_axis spelling=alias"),
    (paddle.gather, "out", "op=gather variant=out"),
    (paddle.gather, "out", "op=gather_elements spelling=alias"),  # came with torch's order of arguments
    (paddle.index_select, "out", "op=index_select variant=out"),
    (paddle.index_select, "dim", "op=index_select spelling=alias"),
    (paddle.nn.functional.embedding, "input", "op=embedding spelling=alias"),
    (paddle.nn.functional.one_hot, "input", "op=one_hot spelling=alias"),
    (paddle.repeat_interleave, "dim", "op=repeat_interleave spelling=alias"),
)


def _takes(function: Any, keyword: str) -> bool:
    """A decorator adds each alias, so only the docstring shows it."""
    return bool(function) and (
        keyword in inspect.signature(function).parameters
        or f"alias: ``{keyword}``" in (function.__doc__ or "")
    )


UNSUPPORTED = (
    *(
        Unsupported(where, "this release of Paddle has no such call")
        for function, keyword, where in _ADDITIONS
        if not _takes(function, keyword)
    ),
    *(
        Unsupported(f"device=cpu op={ops} dtype={dtypes}", "no CPU kernel for this dtype", _NOT_REGISTERED)
        for ops, dtypes in _NO_KERNEL.items()
    ),
    Unsupported(
        "op=bincount,one_hot index_dtype=int8,int16,uint8",
        "indices must be int32 or int64",
        f"should all be integers|{_NOT_REGISTERED}",
    ),
    Unsupported("index_dtype=int8,int16,uint8", "indices must be int32 or int64", _NARROW_INDEX),
    Unsupported(
        "op=scatter_elements index_dtype=int8,int16,uint8",
        "indices must be int32 or int64, and in place a narrower one first fails the range check",
        "one of element of indices is out of bounds",
    ),
    Unsupported(
        "device=cpu op=compress mask_dtype=uint8", "nonzero has no kernel for uint8", _NOT_REGISTERED
    ),
    Unsupported(
        "op=segment_reduce feature=unsorted_index",
        "segment_sum and its kin need sorted ids",
        "segment ids should be sorted",
    ),
    Unsupported(
        "op=gather feature=multidim_indices", "paddle.gather takes only a scalar or a vector of indices"
    ),
    Unsupported(
        "op=getitem grad!=false feature=integer_beside_tensor feature=separated_index",
        "integers apply before index tensors, so a cotangent in NumPy's shape may not fit the result",
    ),
    Unsupported("op=bincount grad!=false", "bincount has no backward op, and its result stops gradients"),
    Unsupported(
        "op=add dtype=ints y_dtype!=same", "integers are not promoted", "Type promotion only support"
    ),
    Unsupported("op=sum dtype=uint8 variant=out", "no tensors of uint64"),
    Unsupported(
        "mode=eager op=sum dtype=int8,int16 variant=out",
        "not run: the cell's out is int64, and Paddle's sum has the dtype of x",
    ),
    Unsupported("op=topk k=0", "k must be at least 1", "k in the topk must >= 1"),
    Unsupported("op=one_hot feature=negative_index", "labels cannot be negative", "should be at least 0"),
    Unsupported("op=repeat_interleave feature=empty_repeats", "repeats cannot be empty", "can't be 0"),
    Unsupported(
        "op=gather_elements,scatter_elements,take_along_axis,index_add,index_fill,index_select "
        "feature=scalar_x",
        "a 0-d tensor has no axis",
        r"range of \[-0, (0\)|-1\])|axis should be int, and in range",
    ),
    Unsupported(
        "op=nonzero,index_put feature=scalar_x", "a 0-d tensor is refused", "number of dimension at least 1"
    ),
    Unsupported(
        "grad=forward,second op=diagonal_scatter,embedding,getitem,index_copy,masked_scatter,scatter_nd,"
        "logsumexp,segment_reduce,select_scatter,setitem,slice_scatter,take,topk",
        "its backward op has no derivative",
        _NO_GRAD_OP,
    ),
    Unsupported(
        "grad=forward,second op=scatter_elements reduce!=add",
        "only the backward op of reduce=add has a derivative",
        "double_grad only support reduce = 'add'",
    ),
    Unsupported(
        "mode!=eager variant=out op=gather_elements,index_add,index_select,masked_select,nonzero,"
        "take_along_axis,where,add,concat,exp,logsumexp,matmul,sum",
        "a graph has no out=: Paddle logs that, and drops the argument",
    ),
    Unsupported(
        "mode!=eager variant=inplace op=index_add,index_copy,index_fill,masked_fill,masked_scatter,"
        "scatter_elements,where,add,exp",
        "this API is in place only in eager mode",
        "does not perform inplace operation",
    ),
    Unsupported(
        "mode=to_static,to_static_dynamic variant=inplace view=traced",
        "to_static refuses to write into a view",
        "output variable is a viewed Tensor in dygraph",
    ),
    Unsupported(
        "mode=static,prim op=setitem variant=inplace", "a static graph has only paddle.static.setitem"
    ),
    Unsupported(
        "mode!=eager device=cpu op=getitem dtype=float16,bfloat16 feature=tensor_index",
        "a graph reads through gather_nd, which has no CPU kernel for this dtype",
        _NOT_REGISTERED,
    ),
    Unsupported(
        "device=cpu op=getitem dtype=float16,bfloat16 feature=tensor_index feature=view",
        "a view is read through gather_nd, which has no CPU kernel for this dtype",
        _NOT_REGISTERED,
    ),
    Unsupported(
        "device=cpu op=getitem dtype=float16,bfloat16 feature=tensor_index feature=empty",
        "an empty result is read through gather_nd, which has no CPU kernel for this dtype",
        _NOT_REGISTERED,
    ),
    Unsupported(
        "mode=prim device=cpu grad!=false dtype=float16,bfloat16,complex "
        "op=gather,gather_nd,index_add,index_fill,index_put,index_select,"
        "masked_select,scatter_nd,setitem,take",
        "the decomposed backward pass needs a CPU kernel that this dtype lacks",
        _NOT_REGISTERED,
    ),
    Unsupported(
        "mode=prim op=scatter_elements reduce=max,min,mean grad!=false feature=over_64_along_axis",
        "not run: the decomposed backward pass grows with each index, and takes minutes to build",
    ),
    Unsupported(
        "mode=prim op=index_select index_dtype=int8,int16,uint8 axis!=0",
        "not run: it decomposes to gather, which takes a narrow index off axis 0 and then returns no tensor",
    ),
    Unsupported(
        "mode=to_static,to_static_dynamic op=topk dtype=float16 k=1 feature=rank_1 feature=infinite_values",
        "not run: to_static drops an output that is one float16 infinity, and a missing one has no verdict",
    ),
    Unsupported(
        "mode!=eager device=cpu op=matmul dtype=int8,uint8",
        "no CPU kernel for this dtype",
        r"pd_op.matmul\] kernel output args",
    ),
    *(
        Unsupported(f"mode=to_static_dynamic {where}", "the call needs to know the number of coordinates")
        for where in ("op=gather_nd", "op=scatter_nd reduce=none", "op=scatter_nd variant=inplace")
    ),
    Unsupported(
        "mode!=eager op=masked_select dtype=bool,int8,int16,uint8,complex",
        "a graph refuses this dtype",
        "data type of 'x' in paddle.tensor.search.mask_select",
    ),
    *(_OLDER_GAPS if _IS_OLDER else ()),
)
