"""The ops that write or reduce, through Paddle's own API."""

from typing import Any

import paddle
from paddle import Tensor

from opconform import Binding, spellings

REDUCTIONS = {"none": "assign", "add": "add", "mul": "mul", "max": "amax", "min": "amin", "mean": "mean"}
TORCH_REDUCTIONS = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}
POOLS = {"add": "sum", "max": "max", "min": "min", "mean": "mean"}

_PUT_ALONG_AXIS = "paddle.put_along_axis"  # the torch-like scatters all call it
_FIRST_AXIS = "invalid!=axis_too_large,axis_too_small"  # the call has no axis argument to spoil


def static_setitem(x: Tensor, values: Tensor, key: Any) -> Tensor:
    return paddle.static.setitem(x, key, values)


def setitem(x: Tensor, values: Tensor, key: Any) -> Tensor:
    result = x.clone()
    result[key] = values
    return result


def setitem_(x: Tensor, values: Tensor, key: Any) -> Tensor:
    x[key] = values
    return x


BINDINGS = (
    *spellings(
        "masked_scatter",
        "paddle.masked_scatter(x, mask, source)",
        keyword="paddle.masked_scatter(x=x, mask=mask, value=source)",
        method="x.masked_scatter(mask, source)",
        inplace="paddle.masked_scatter_(x, mask, source)",
    ),
    *spellings(
        "masked_fill",
        "paddle.masked_fill(x, mask, value)",
        "number=none,value",
        keyword="paddle.masked_fill(x=x, mask=mask, value=value)",
        method="x.masked_fill(mask, value)",
        inplace="paddle.masked_fill_(x, mask, value)",
    ),
    *spellings(
        "index_put",
        "paddle.index_put(x, indices, values, accumulate)",
        keyword="paddle.index_put(x=x, indices=indices, value=values, accumulate=accumulate)",
        method="x.index_put(indices, values, accumulate)",
        inplace="paddle.index_put_(x, indices, values, accumulate)",
    ),
    *spellings(
        "scatter_elements",
        "paddle.put_along_axis(x, indices, updates, axis, REDUCTIONS[reduce], include_self, broadcast=False)",
        "number=none,updates",
        keyword="paddle.put_along_axis(arr=x, indices=indices, values=updates, axis=axis,"
        " reduce=REDUCTIONS[reduce], include_self=include_self, broadcast=False)",
        method="x.put_along_axis(indices, updates, axis, REDUCTIONS[reduce], include_self, broadcast=False)",
        inplace="x.put_along_axis_(indices, updates, axis, REDUCTIONS[reduce],"
        " include_self, broadcast=False)",
    ),
    *(
        Binding("scatter_elements", call, where, api=_PUT_ALONG_AXIS)
        for where, call in {
            "spelling=alias": "paddle.scatter(x, axis, indices, updates)",
            "spelling=alias reduce=add": "paddle.scatter_add(x, axis, indices, updates)",
            "spelling=alias reduce!=none": "paddle.scatter_reduce(x, axis, indices, updates,"
            " TORCH_REDUCTIONS[reduce], include_self=include_self)",
            "spelling=alias variant=inplace": "x.scatter_(axis, indices, updates, REDUCTIONS[reduce])",
            "variant=out": "paddle.scatter(x, axis, indices, updates, REDUCTIONS[reduce], out=out)",
        }.items()
    ),
    *spellings(
        "scatter_nd",
        "paddle.scatter_nd_add(x, indices, updates)",
        "reduce=add",
        keyword="paddle.scatter_nd_add(x=x, index=indices, updates=updates)",
        method="x.scatter_nd_add(indices, updates)",
    ),
    Binding("scatter_nd", "paddle.index_put(x, indices.unbind(-1), updates)", "reduce=none", composed=True),
    Binding(
        "scatter_nd",
        "paddle.index_put_(x, indices.unbind(-1), updates, reduce == 'add')",
        "reduce=none,add variant=inplace",
        composed=True,
        api="paddle.index_put",
    ),
    # Older releases have no `alpha`, so a call that needs none gives none.
    Binding("index_add", "paddle.index_add(x, indices, axis, updates)"),
    *spellings(
        "index_add",
        "paddle.index_add(x, indices, axis, updates, alpha=alpha)",
        keyword="paddle.index_add(x=x, index=indices, axis=axis, value=updates)",
        alias="paddle.index_add(input=x, dim=axis, index=indices, source=updates, alpha=alpha)",
        method="x.index_add(indices, axis, updates)",
        inplace="paddle.index_add_(x, indices, axis, updates)",
    ),
    *spellings(
        "index_add",
        inplace="paddle.index_add_(x, indices, axis, updates, alpha=alpha)",
        out="paddle.index_add(x, indices, axis, updates, alpha=alpha, out=out)",
        api="paddle.index_add",
    ),
    Binding("index_copy", "paddle.scatter(x, indices, updates)", _FIRST_AXIS),
    *spellings(
        "index_copy",
        keyword="paddle.scatter(x=x, index=indices, updates=updates, overwrite=True)",
        method="x.scatter(indices, updates)",
    ),
    Binding(
        "index_copy",
        "paddle.scatter_(x, indices, updates)",
        f"variant=inplace {_FIRST_AXIS}",
        api="paddle.scatter",
    ),
    Binding("index_copy", "paddle.scatter(x, indices, updates, out=out)", f"variant=out {_FIRST_AXIS}"),
    *spellings(
        "index_fill",
        "paddle.index_fill(x, indices, axis, value)",
        "number=none,value",
        keyword="paddle.index_fill(x=x, index=indices, axis=axis, value=value)",
        method="x.index_fill(indices, axis, value)",
        inplace="paddle.index_fill_(x, indices, axis, value)",
    ),
    *(
        Binding(
            "segment_reduce",
            f"paddle.geometric.segment_{name}(x, indices)",
            f"reduce={reduce} segments=0 index_kind=sorted,same,consecutive invalid!=index_past_end",
        )
        for reduce, name in POOLS.items()
    ),
    Binding(
        "segment_reduce",
        "paddle.geometric.send_u_recv("
        "x, paddle.arange(x.shape[0], dtype=indices.dtype), indices, POOLS[reduce], segments)",
        "reduce!=mul",
        composed=True,
    ),
    *spellings(
        "slice_scatter",
        "paddle.slice_scatter(x, updates, [axis], [start], [stop], [step])",
        keyword="paddle.slice_scatter(x=x, value=updates,"
        " axes=[axis], starts=[start], ends=[stop], strides=[step])",
        method="x.slice_scatter(updates, [axis], [start], [stop], [step])",
    ),
    *spellings(
        "select_scatter",
        "paddle.select_scatter(x, updates, axis, index)",
        keyword="paddle.select_scatter(x=x, values=updates, axis=axis, index=index)",
        method="x.select_scatter(updates, axis, index)",
    ),
    *spellings(
        "diagonal_scatter",
        "paddle.diagonal_scatter(x, updates, offset, axis1, axis2)",
        keyword="paddle.diagonal_scatter(x=x, y=updates, offset=offset, axis1=axis1, axis2=axis2)",
        method="x.diagonal_scatter(updates, offset, axis1, axis2)",
    ),
    Binding(
        "diagonal_scatter",
        "x.fill_diagonal_tensor(updates, offset, axis1, axis2)",
        "spelling=alias mode=eager",  # a graph's values lack this method
        api="paddle.diagonal_scatter",
    ),
    Binding("setitem", static_setitem, "mode=static,prim number=none,values", api="paddle.static.setitem"),
    Binding("setitem", setitem, "number=none,values", composed=True, api="paddle.Tensor.__setitem__"),
    Binding("setitem", setitem_, "variant=inplace number=none,values", api="paddle.Tensor.__setitem__"),
)
