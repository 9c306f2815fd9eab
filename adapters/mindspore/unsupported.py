"""What MindSpore has no kernel or no support for, and says so."""

from opconform import Unsupported

_NO_DTYPE = "Unsupported data type|must be a type of|KernelMod Init Failed|element of 'x' must be one of"
_NO_KERNEL = r"The kernel \w+ unregistered|Unsupported op \[\w+\] on CPU|no branch to go function"
_NO_DERIVATIVE = "bprop not defined"
_NOT_INT32 = "device=cpu op=index_add,index_fill index_dtype!=int32"
_NARROW = (
    "index_dtype!=int32,int64 op=embedding,gather,gather_elements,gather_nd,getitem,index_copy,index_put,"
    "index_reduce,index_select,scatter_elements,scatter_nd,segment_reduce,setitem,take,take_along_axis"
)
_NO_INDEX_DTYPE = (
    r"must be a type of|Select CPU operator\[Gather(Nd)?\] fail|index must be int or bool"
    "|index tensor data type.* is not supported|supports types: Int32, Int64"
)
_ASCEND_ONLY = "this API has a kernel on Ascend only"

# Calls whose docstrings list Ascend alone under Supported Platforms.
_ASCEND_CALLS = (
    "op=masked_scatter,masked_fill,index_put,scatter_elements,index_fill,put variant=inplace",
    "op=index_copy variant=inplace axis!=0",
    "op=index_copy variant=inplace invalid=axis_too_large,axis_too_small",
    "op=index_add variant=inplace alpha!=1",
    "op=scatter_elements reduce=add spelling=alias,method",
    "op=index_select,take,embedding,bincount,repeat_interleave,logsumexp,topk spelling=alias",
)

# Few of these ops take bfloat16 on the CPU.
_CPU_DTYPES = (
    "dtype=bfloat16",
    "dtype=complex op=masked_scatter,scatter_elements,scatter_nd,index_add,index_copy,index_reduce,embedding",
    "dtype=complex op=index_fill,select_scatter,slice_scatter,bincount",
    "dtype=bool op=index_put,scatter_nd,index_add,index_copy,index_reduce,index_fill,segment_reduce",
    "dtype=int64 op=index_add",
)

UNSUPPORTED = (
    # One mode shows that they are still missing. In the other, each would cost a compile.
    *(Unsupported(f"mode=pynative device=cpu {calls}", _ASCEND_ONLY, _NO_KERNEL) for calls in _ASCEND_CALLS),
    *(Unsupported(f"mode=graph device=cpu {calls}", _ASCEND_ONLY) for calls in _ASCEND_CALLS),
    Unsupported("mode=graph device=cpu op=index_add alpha!=1", _ASCEND_ONLY, _NO_KERNEL),
    Unsupported("mode=graph device=cpu op=index_add spelling=alias,method", _ASCEND_ONLY, _NO_KERNEL),
    *(Unsupported(f"device=cpu {ops}", "no CPU kernel for this dtype", _NO_DTYPE) for ops in _CPU_DTYPES),
    *(
        Unsupported(
            f"device=cpu {calls} dtype=bfloat16",
            "no CPU kernel sums bfloat16",
            "Reduce does not support this kernel data type",
        )
        for calls in ("op=sum", "op=add feature=broadcast grad!=false")
    ),
    *(
        Unsupported(f"mode=graph device=cpu {calls}", "no CPU kernel in a graph", _NO_KERNEL)
        for calls in ("op=exp variant=inplace", "op=matmul,sum dtype=bfloat16")
    ),
    Unsupported(
        "op=logsumexp spelling=alias dtype=float64", "mint.logsumexp takes no float64", "But got Float64"
    ),
    Unsupported(
        "device=cpu op=getitem,setitem,where dtype=bfloat16",
        "some subscripts and numbers do not take bfloat16",
        "Numpy bfloat16 data type is not supported|type_id:45 is invalid",
    ),
    Unsupported("op=scatter_nd reduce=add dtype=bool", "no sum of bool", "input_x_type cannot be bool"),
    Unsupported("op=repeat_interleave dtype=bool", "no repeats of bool", "doesn't support 'Bool'"),
    Unsupported(
        "op=diagonal_scatter dtype=bool,bfloat16,complex",
        "diag_embed takes integers and NumPy's floats only",
        "For 'diag_embed', the dtype",
    ),
    Unsupported(f"mode=pynative {_NOT_INT32}", "indices must be int32", "must be a type of"),
    Unsupported(f"mode=graph {_NOT_INT32}", "indices must be int32"),  # or they would fill its whole cover
    Unsupported(f"mode=pynative {_NARROW}", "indices must be int32 or int64", _NO_INDEX_DTYPE),
    Unsupported(f"mode=graph {_NARROW}", "indices must be int32 or int64"),
    Unsupported(
        "mode=pynative op=repeat_interleave spelling=alias index_dtype!=int32,int64",
        "repeats must be int32 or int64",
        "'repeats' must be int32 or int64",
    ),
    Unsupported("op=topk k=0", "k must be positive", r"k must be in \(0,|check range left must be smaller"),
    Unsupported("op=one_hot index_dtype!=int32,int64", "indices must be int32 or int64", "must be a type of"),
    Unsupported("op=index_select feature=scalar_x", "no 0-d input", "'axis' must be in the range"),
    Unsupported("op=embedding feature=scalar_indices", "no 0-d indices", "the dimension of indices"),
    Unsupported("op=one_hot feature=empty", "no empty indices", "should not contain 0"),
    Unsupported("op=masked_fill feature!=scalar_value", "the value must be 0-d", "supports a 0-dimensional"),
    Unsupported("op=segment_reduce feature=empty", "no empty input", "(should|must) be greater than 0"),
    # None of these documents negative indices, and each refuses them as it does any index out of range.
    Unsupported(
        "op=scatter_nd,gather_nd,index_copy,index_reduce feature=negative_index",
        "no negative indices",
        "is out of range|does not index into|value of indices should be in",
    ),
    Unsupported(
        "op=scatter_nd variant=inplace reduce!=none feature=negative_index",
        "no negative indices",
        "Launch kernel failed",
    ),
    Unsupported("op=scatter_nd reduce=add grad=second", "no second derivative", _NO_DERIVATIVE),
    Unsupported("mode=graph op=masked_scatter grad=second", "no second derivative", _NO_DERIVATIVE),
    Unsupported(
        "op=scatter_nd variant=inplace reduce!=none grad!=false",
        "no gradient",
        _NO_DERIVATIVE,
    ),
    Unsupported("op=index_reduce reduce=mul grad!=false", "no gradient", _NO_DERIVATIVE),
    Unsupported("op=masked_select grad=second", "no second derivative", _NO_DERIVATIVE),
    Unsupported("mode=pynative op=diagonal_scatter grad=second", "no second derivative", _NO_DERIVATIVE),
    Unsupported("op=embedding spelling=positional grad!=false", "its gradient is sparse, and not a tensor"),
    Unsupported(
        "op=bincount feature=large", "not run: it builds a matrix of bins by indices, which takes gigabytes"
    ),
    Unsupported(
        "op=repeat_interleave feature=large",
        "not run: it launches several kernels for each slice",
    ),
    Unsupported(
        "op=take_along_axis feature=large feature=rank_1",
        "not run: it tiles a vector into a square matrix, which takes gigabytes",
    ),
    Unsupported(
        "op=slice_scatter stop=-2147483647 step=-1,-2",
        "not run: it lists every position down to a stop that it does not clamp, which takes gigabytes",
    ),
    Unsupported(
        "op=diagonal_scatter feature=large",
        "not run: it pads a long matrix to a square one, which takes gigabytes",
    ),
    Unsupported(
        "op=take_along_axis feature=scalar_x", "no 0-d input", "out of bounds for array of dimension 0"
    ),
    Unsupported(
        "mode=graph op=scatter_nd,index_add,index_copy,index_reduce variant=inplace feature=view_x",
        "in a graph, this op refuses to write into a view",
        "is an inplace op and does not support view input",
    ),
    Unsupported(
        "mode=graph op=getitem,setitem feature=bool_index grad!=false",
        "the compiler cannot differentiate a closure that branches on a graph input",
        "Illegal AnfNode for evaluating",
    ),
)
