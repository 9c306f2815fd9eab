"""What ONNX Runtime has no kernel for, and what it refuses as the ONNX specification tells it to."""

from opconform import Unsupported

from ..onnx import declarations as specified

_NO_KERNEL = "Could not find an implementation for"
_NO_REDUCTION = r"data type is not supported with Scatter\w+ opset \d+ when reduction is"
_HALVES = "dtype=float16,bfloat16"

UNSUPPORTED = (
    *specified.UNSUPPORTED,
    Unsupported("dtype=complex", "no complex tensors", "tensor type 1[45] is not supported"),
    Unsupported("op=where,masked_fill dtype=bool,int16,bfloat16", "no Where kernel", f"{_NO_KERNEL} Where"),
    Unsupported("op=nonzero dtype=int8,int16,bfloat16,float64", "no NonZero kernel", f"{_NO_KERNEL} NonZero"),
    Unsupported("op=masked_select dtype=bfloat16", "no Expand kernel", f"{_NO_KERNEL} Expand"),
    Unsupported("op=exp,add,sum,logsumexp,matmul dtype=bfloat16", "no arithmetic in bfloat16", _NO_KERNEL),
    Unsupported("op=one_hot index_dtype!=int64", "no OneHot kernel to int64", f"{_NO_KERNEL} OneHot"),
    Unsupported("op=one_hot feature=scalar_indices", "OneHot takes no scalar", "must have rank >= 1"),
    *(
        Unsupported(f"{where} feature!=nothing_selected", "no such reduction of this dtype", _NO_REDUCTION)
        for where in (
            f"op=scatter_nd,index_reduce reduce!=none {_HALVES}",
            f"op=scatter_elements reduce=add,mul {_HALVES}",
            "op=scatter_elements reduce=max,min dtype=bfloat16",
            f"op=index_add {_HALVES}",
            f"op=put accumulate=true {_HALVES}",
            "op=scatter_elements,scatter_nd,index_reduce reduce=max,min dtype=bool",
        )
    ),
)

CONTRACTS = (
    *specified.CONTRACTS,
    *specified.refusals(
        scalar="is not in valid range", unused_updates="Indices vs updates dimensions differs"
    ),
)
