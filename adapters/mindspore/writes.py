"""The ops that write or reduce, through MindSpore's own API."""

from typing import Any

from mindspore import Tensor, mint, ops  # noqa: F401 (expressions use mint)

from opconform import Binding, spellings

_REDUCTIONS = {"add": "sum", "mul": "prod", "max": "max", "min": "min"}  # as the segment ops name them
_METHOD = "spelling=positional,method"  # there is no function, so the method is the plain call
_FIRST_AXIS = "invalid!=axis_too_large,axis_too_small"  # the call has no axis argument to spoil


def scatter_nd_update_target(x: Tensor, indices: Tensor, updates: Tensor) -> Tensor:
    ops.scatter_nd_update(x, indices, updates)  # it returns a copy, which only gradients need
    return x


def setitem(x: Tensor, values: Tensor, key: Any) -> Tensor:
    result = ops.deepcopy(x)
    result[key] = values
    return result


def setitem_in_place(x: Tensor, values: Tensor, key: Any) -> Tensor:
    x[key] = values
    return x


BINDINGS = (
    Binding(
        "masked_scatter", "x.masked_scatter(mask, source)", _METHOD, api="mindspore.Tensor.masked_scatter"
    ),
    *spellings(
        "masked_scatter",
        keyword="x.masked_scatter(mask=mask, source=source)",
        inplace="x.masked_scatter_(mask, source)",
        api="mindspore.Tensor.masked_scatter",
    ),
    *spellings(
        "masked_fill",
        "ops.masked_fill(x, mask, value)",
        "number=none,value",
        keyword="ops.masked_fill(input_x=x, mask=mask, value=value)",
        method="x.masked_fill(mask, value)",
        inplace="x.masked_fill_(mask, value)",
    ),
    Binding(
        "index_put", "x.index_put(indices, values, accumulate)", _METHOD, api="mindspore.Tensor.index_put"
    ),
    *spellings(
        "index_put",
        keyword="x.index_put(indices=indices, values=values, accumulate=accumulate)",
        inplace="x.index_put_(indices, values, accumulate)",
        api="mindspore.Tensor.index_put",
    ),
    *spellings(
        "scatter_elements",
        "ops.tensor_scatter_elements(x, indices, updates, axis, reduce)",
        "reduce=none,add",
        keyword="ops.tensor_scatter_elements("
        "input_x=x, indices=indices, updates=updates, axis=axis, reduction=reduce)",
    ),
    *spellings(
        "scatter_elements",
        where="number=none,updates",
        alias="mint.scatter(x, axis, indices, updates)",
        method="x.scatter(axis, indices, updates)",
        inplace="x.scatter_(axis, indices, updates)",
        api="mindspore.Tensor.scatter",
    ),
    *spellings(
        "scatter_elements",
        where="reduce=add",
        alias="mint.scatter_add(x, axis, indices, updates)",
        method="x.scatter_add(axis, indices, updates)",
        inplace="x.scatter_add_(axis, indices, updates)",
        api="mindspore.Tensor.scatter_add",
    ),
    Binding("scatter_nd", "ops.tensor_scatter_update(x, indices, updates)"),
    *(
        binding
        for reduce in _REDUCTIONS
        for binding in spellings(
            "scatter_nd",
            f"ops.tensor_scatter_{reduce}(x, indices, updates)",
            f"reduce={reduce}",
            keyword=f"ops.tensor_scatter_{reduce}(input_x=x, indices=indices, updates=updates)",
            method=f"x.scatter_{reduce}(indices, updates)",
        )
    ),
    Binding(
        "scatter_nd",
        scatter_nd_update_target,
        "variant=inplace grad=false",
        api="mindspore.ops.scatter_nd_update",
    ),
    Binding("scatter_nd", "ops.scatter_nd_update(x, indices, updates)", "variant=inplace"),
    *(
        Binding(
            "scatter_nd", f"ops.scatter_nd_{reduce}(x, indices, updates)", f"reduce={reduce} variant=inplace"
        )
        for reduce in _REDUCTIONS
    ),
    Binding("index_add", "ops.index_add(ops.deepcopy(x), indices, updates, axis)", composed=True),
    Binding("index_add", "ops.index_add(x, indices, updates, axis)", "variant=inplace"),
    Binding(
        "index_add", "mint.index_add(x, axis, indices, updates, alpha=alpha)", "spelling=positional,alias"
    ),
    *spellings(
        "index_add",
        method="x.index_add(axis, indices, updates, alpha=alpha)",
        inplace="x.index_add_(axis, indices, updates, alpha=alpha)",
        api="mindspore.Tensor.index_add",
    ),
    Binding(
        "index_copy", "ops.scatter_update(ops.deepcopy(x), indices, updates)", _FIRST_AXIS, composed=True
    ),
    Binding("index_copy", "ops.scatter_update(x, indices, updates)", f"variant=inplace {_FIRST_AXIS}"),
    *spellings(
        "index_copy", inplace="x.index_copy_(axis, indices, updates)", api="mindspore.Tensor.index_copy_"
    ),
    *(
        Binding(
            "index_reduce",
            f"ops.scatter_{reduce}({target}, indices, updates)",
            f"reduce={reduce} {variant} {_FIRST_AXIS}",
            composed=not variant,
        )
        for target, variant in (("ops.deepcopy(x)", ""), ("x", "variant=inplace"))
        for reduce in ("mul", "max", "min")
    ),
    *spellings(
        "index_fill",
        "ops.index_fill(x, axis, indices, value)",
        "number=none,value",
        keyword="ops.index_fill(x=x, axis=axis, index=indices, value=value)",
        method="x.index_fill(axis, indices, value)",
        inplace="x.index_fill_(axis, indices, value)",
    ),
    Binding("put", "x.put_(indices, values, accumulate)", "variant=inplace", api="mindspore.Tensor.put_"),
    *(
        Binding("segment_reduce", f"ops.unsorted_segment_{name}(x, indices, segments)", f"reduce={reduce}")
        for reduce, name in _REDUCTIONS.items()
    ),
    *spellings(
        "slice_scatter",
        "ops.slice_scatter(x, updates, axis, start, stop, step)",
        keyword="ops.slice_scatter(input=x, src=updates, axis=axis, start=start, end=stop, step=step)",
        method="x.slice_scatter(updates, axis, start, stop, step)",
    ),
    *spellings(
        "select_scatter",
        "ops.select_scatter(x, updates, axis, index)",
        keyword="ops.select_scatter(input=x, src=updates, axis=axis, index=index)",
        method="x.select_scatter(updates, axis, index)",
    ),
    *spellings(
        "diagonal_scatter",
        "ops.diagonal_scatter(x, updates, offset, axis1, axis2)",
        keyword="ops.diagonal_scatter(input=x, src=updates, offset=offset, dim1=axis1, dim2=axis2)",
        method="x.diagonal_scatter(updates, offset, axis1, axis2)",
    ),
    Binding("setitem", setitem, "number=none,values", composed=True, api="mindspore.Tensor.__setitem__"),
    Binding(
        "setitem", setitem_in_place, "variant=inplace number=none,values", api="mindspore.Tensor.__setitem__"
    ),
)
