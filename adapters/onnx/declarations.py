"""What the ONNX specification leaves out, and where it departs from the reference, whatever the runtime."""

from opconform import Contract, Rules, Unsupported

_BY_ROWS = "op=index_copy,index_add,index_reduce"
_REDUCING = "op=scatter_elements,scatter_nd,index_reduce"


def _before(opset: int) -> str:
    return "opset=" + ",".join(map(str, range(1, opset)))


def _since(opset: int, where: str, what: str) -> Unsupported:
    return Unsupported(f"{where} {_before(opset)}", f"ONNX has {what} from opset {opset}")


UNSUPPORTED = (
    _since(9, "op=scatter_elements,one_hot,compress,masked_select,where,masked_fill,nonzero", "this op"),
    _since(10, "op=getitem", "Slice with steps"),
    _since(11, "op=scatter_nd,index_copy,gather_elements,gather_nd", "this op"),
    _since(12, "op=gather_nd batch_dims!=0", "batch_dims"),
    _since(14, "op=put", "Reshape with allowzero"),
    _since(16, f"{_REDUCING} reduce=add,mul", "the reductions add and mul"),
    _since(16, "op=index_add", "the reductions add and mul"),
    _since(16, "op=put accumulate=true", "the reductions add and mul"),
    _since(18, f"{_REDUCING} reduce=max,min", "the reductions max and min"),
    _since(29, f"{_REDUCING} reduce=mean", "the reduction mean"),
    _since(29, f"{_BY_ROWS},scatter_nd,gather_nd index_dtype=int32", "int32 coordinates"),
    _since(28, "op=compress,masked_select dtype=bfloat16", "Compress of bfloat16"),
    _since(16, "op=where,masked_fill dtype=bfloat16", "Where of bfloat16"),
    _since(11, "op=topk", "TopK with a direction"),
    _since(14, "op=add dtype=int8,int16,uint8", "Add of narrow integers"),
    _since(24, "op=topk dtype=bfloat16", "TopK of bfloat16"),
    _since(13, "dtype=bfloat16", "these ops on bfloat16"),
    Unsupported("op=scatter_elements spelling=alias dtype=bfloat16", "Scatter does not take bfloat16"),
    Unsupported(
        "op!=one_hot index_dtype=int8,int16,uint8,uint16,uint32,uint64", "ONNX indices are int32 or int64"
    ),
    Unsupported("op=sum,matmul dtype=bool,int8,int16,uint8", "this ONNX op takes no integers under 32 bits"),
    Unsupported("op=exp,add,sum,matmul dtype=complex", "ONNX has no complex arithmetic"),
    Unsupported("op=add y_dtype!=same", "ONNX does not promote dtypes"),
    Unsupported("mask_dtype=uint8", "ONNX conditions are bool"),
    Unsupported(f"{_BY_ROWS} feature=axis_out_of_range", "ScatterND has no axis to give"),
    Unsupported(
        f"{_BY_ROWS},index_select feature=index_not_vector,scalar_x",
        "the nearest ONNX op takes indices of any rank, and no scalar x",
    ),
    Unsupported("op=index_select feature=scalar_indices", "Gather drops the axis for a scalar index"),
    Unsupported(
        "op=getitem feature=tensor_index,integer_in_key,new_axis,ellipsis", "Slice takes only slices"
    ),
)

CONTRACTS = (
    Contract(
        "op=sum dtype=int32",
        "the sum has the dtype of its terms",
        "ONNX operator ReduceSum-13, type T",
        rules=Rules(result_dtype="same"),
    ),
    Contract(
        "op=one_hot feature=out_of_range_index",
        "a label outside the depth gives a row of zeros",
        "ONNX operator OneHot-11, input indices",
        rules=Rules(out_of_range="drop"),
    ),
    Contract(
        "op=one_hot opset=9,10 feature=negative_index",
        "a negative label gives a row of zeros",
        "ONNX operator OneHot-9, input indices",
        rules=Rules(out_of_range="drop", negative_wraps=False),
    ),
    Contract(
        "op=one_hot feature=index_not_integer",
        "float labels are cast to int64",
        "ONNX operator OneHot-11, input indices",
        rules=Rules(accepts=("index_not_integer",)),
    ),
)


def refusals(scalar: str, unused_updates: str) -> tuple[Contract, ...]:
    """What the specification forbids and the reference allows, given a runtime's words for each."""
    return (
        Contract(
            "op=scatter_elements,gather_elements feature=scalar_x",
            "the data has at least one axis",
            "ONNX operators ScatterElements and GatherElements, input data",
            raises=scalar,
        ),
        Contract(
            "op=scatter_elements feature=unused_updates",
            "the updates have the shape of the indices",
            "ONNX operator ScatterElements, input updates",
            raises=unused_updates,
        ),
    )
