"""What MindSpore documents where it departs from the reference."""

from opconform import Contract, Rules

_BAD_MASK = "Unsupported data type|must be a type of|KernelMod Init Failed|mask should be in dtype"


def _docstring(name: str, part: str) -> str:
    return f"mindspore.{name}, docstring: {part}"


def _boolean_mask(op: str, name: str) -> Contract:
    cite = _docstring(name, "Args, where the mask is a Tensor[bool]")
    return Contract(f"op={op} mask_dtype=uint8", "the mask is bool", cite, raises=_BAD_MASK)


def _unchecked(where: str, name: str, part: str = "Note") -> Contract:
    says = "an index outside the range from 0 to the size may do anything"
    return Contract(where, says, _docstring(name, part), undefined=True)


def _index_put(where: str, says: str, raises: str) -> Contract:
    return Contract(f"op=index_put {where}", says, _docstring("Tensor.index_put", "Raises"), raises=raises)


CONTRACTS = (
    _boolean_mask("masked_scatter", "Tensor.masked_scatter"),
    _boolean_mask("masked_select", "ops.masked_select"),
    _boolean_mask("masked_fill", "ops.masked_fill"),
    _boolean_mask("where", "ops.where"),
    Contract(
        "op=masked_scatter feature=broadcast_x",
        "the mask broadcasts to x, and x never to the mask",
        _docstring("Tensor.masked_scatter", "Raises"),
        raises="can not be broadcast|dim of",
    ),
    Contract(
        "op=nonzero device=cpu,gpu feature=scalar_x",
        "the input has at least one axis, except on Ascend",
        _docstring("ops.nonzero", "note"),
        raises="Launch kernel failed",
    ),
    _index_put("feature=bool_index", "indices are int32 or int64", "must be a type of|type must be same"),
    _index_put(
        "feature=multidim_indices,scalar_indices", "indices are vectors", r"rank of indices\[\d\] must"
    ),
    _index_put(
        "feature=multidim_values,scalar_values", "values are a vector", "rank of x2 must be equal to 1"
    ),
    _index_put("feature=partial_index", "values have one element, or the last axis's length", "size of x2"),
    _unchecked("op=scatter_elements feature=negative_index,index_too_small", "ops.tensor_scatter_elements"),
    _unchecked("op=scatter_elements spelling=alias,method feature=index_too_large", "mint.scatter"),
    Contract(
        "op=scatter_elements feature=index_too_large",
        "an update whose index is too large is dropped",
        _docstring("ops.tensor_scatter_elements", "Note"),
        rules=Rules(out_of_range="drop"),
    ),
    Contract(
        "op=scatter_elements feature=scalar_x",
        "the input has at least one axis",
        _docstring("ops.tensor_scatter_elements", "Args"),
        raises=r"dims must be greater than|dim must be in \[0,0\)",
    ),
    Contract(
        "op=scatter_elements feature=unused_updates grad!=false",
        "gradients need updates of the shape of the indices",
        _docstring("ops.tensor_scatter_elements", "Note"),
        undefined=True,
    ),
    Contract(
        "op=scatter_nd feature!=multidim_indices",
        "indices have at least two axes",
        _docstring("ops.tensor_scatter_add", "Args, and those of its siblings"),
        raises="dimension of 'indices' (cannot be less than|must be greater than or equal to) 2",
    ),
    Contract(
        "op=scatter_nd reduce=mul variant=functional feature=out_of_range_index",
        "an update whose index is out of range is dropped",
        _docstring("ops.tensor_scatter_mul", "Note"),
        rules=Rules(out_of_range="drop"),
    ),
    Contract(
        "op=index_copy,index_reduce feature=scalar",
        "the shape of the updates is that of the indices, then that of a row",
        _docstring("ops.scatter_update", "note, and those of its siblings"),
        raises=r"updates_shape = indices_shape \+",
    ),
    Contract(
        "op=index_copy feature=mixed_dtypes",
        "updates of another dtype are converted",
        _docstring("ops.scatter_update", "note"),
        rules=Rules(accepts=("mixed_dtypes",)),
    ),
    Contract(
        "op=sum dtype=uint8",
        "every sum of integers is int64",
        "MindSpore's source, SumExtFuncImpl::InferType in ops_func_impl/sum_ext.cc",
        rules=Rules(result_dtype="int64"),
    ),
    Contract(
        "op=topk",
        "the indices are int32",
        _docstring("ops.topk", "Examples"),
        rules=Rules(index_dtype="int32"),
    ),
    Contract(
        "op=index_add feature=negative_index",
        "indices count from 0",
        _docstring("ops.index_add", "note"),
        raises="Launch kernel failed",
    ),
    Contract(
        "op=segment_reduce reduce=add feature=index_too_small",
        "a row with a negative label is ignored",
        _docstring("ops.unsorted_segment_sum", "the paragraph after Note"),
        rules=Rules(out_of_range="drop"),
    ),
    Contract(
        "op=diagonal_scatter feature=infinite_values",
        "infinite values are not supported",
        _docstring("ops.diagonal_scatter", "Note"),
        undefined=True,
    ),
    _unchecked("op=index_select feature=negative_index,out_of_range_index", "ops.index_select"),
    Contract(
        "op=index_select feature=scalar_indices",
        "the indices are a vector",
        _docstring("ops.index_select", "Args"),
        raises="dimension of `index` must be 1",
    ),
    Contract(
        "op=take spelling!=alias feature=negative_index,out_of_range_index",
        "indices are clipped to the range, negative ones to 0",
        _docstring("Tensor.take", "Args, mode"),
        rules=Rules(out_of_range="clamp", negative_wraps=False),
    ),
    _unchecked("op=embedding feature=negative_index,index_too_small", "ops.EmbeddingLookup", "Inputs"),
    Contract(
        "op=embedding spelling=positional feature=index_too_large",
        "an index that is too large reads zeros",
        _docstring("ops.EmbeddingLookup", "Inputs"),
        rules=Rules(out_of_range="drop"),
    ),
    Contract(
        "op=one_hot spelling!=alias feature=negative_index,out_of_range_index",
        "an index that is negative or too large gives a row of zeros",
        _docstring("ops.one_hot", "Examples"),
        rules=Rules(out_of_range="drop", negative_wraps=False),
    ),
    Contract(
        "op=bincount weighted=false",
        "counts are floats",
        _docstring("ops.bincount", "Examples"),
        rules=Rules(result_dtype="float32"),
    ),
    Contract(
        "op=bincount feature=empty_indices",
        "no indices give no bins, whatever the minimum length",
        _docstring("ops.bincount", "Returns"),
        undefined=True,
    ),
    _unchecked("op=bincount feature=index_too_small", "ops.bincount"),
    Contract(
        "op=repeat_interleave feature=zero_repeats feature=nothing_selected",
        "repeats are positive",
        _docstring("ops.repeat_interleave", "Args"),
        raises="elements size must be greater than 0|type of 'input_data' should be",
    ),
)
