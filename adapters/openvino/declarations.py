"""What OpenVINO documents where it departs from the reference, and what it has no op or kernel for."""

import re
from collections.abc import Iterable
from dataclasses import replace

from opconform import Contract, Rules, Unsupported

from ..onnx import declarations as onnx
from ..torch import declarations as torch

_OTHER_MODES = re.compile(r"mode!=\S+")
_NATIVE = "mode=shape,fold"
_GATHERS = "op=gather,index_select,embedding,take"
_SPEC = "OpenVINO operation specification"
_UNEQUAL_UPDATES = "Indices and updates input shapes are required to be equal"


def _kept_to[Declaration: (Contract, Unsupported)](
    mode: str, declarations: Iterable[Declaration]
) -> list[Declaration]:
    """Those of a source format, less any that is only about some of another backend's modes."""
    return [
        replace(one, where=f"mode={mode} {_OTHER_MODES.sub('', one.where)}")
        for one in declarations
        if "mode=" not in one.where
    ]


def _unconverted(aten: str, where: str) -> Unsupported:
    return Unsupported(
        f"mode=torch {where}",
        f"the torch front end does not convert aten::{aten}",
        rf"No conversion rule found for operations: .*aten::{aten}_?\b",
    )


_TORCH_FRONT_END = (
    # torch refuses these while the program is traced. It never sees the indices, so negative ones do run.
    *_kept_to("torch", (gap for gap in torch.UNSUPPORTED if "negative_index" not in gap.where)),
    *(
        _unconverted(op, f"op={op}")
        for op in ("diagonal_scatter", "slice_scatter", "select_scatter", "index_reduce", "put", "take")
    ),
    _unconverted("index", "op=gather,gather_nd variant=out"),
    *(
        _unconverted(aten, f"op={ops} {call}")
        for aten, ops in (("index_put", "index_put,scatter_nd"), ("index_fill", "index_fill"))
        for call in ("variant=out", "spelling!=positional")
    ),
    _unconverted("index_reduce", "op=scatter_nd,segment_reduce reduce=mul,max,min,mean"),
    _unconverted("segment_reduce", "op=segment_reduce index_kind=sorted,same dtype=floats"),
    _unconverted("argwhere", "op=nonzero spelling=alias"),
    *(
        Unsupported(f"mode=torch {where}", "the torch front end takes no out here", "Got more inputs than")
        for where in (
            "op=index_copy,masked_fill,masked_select,nonzero variant=out",
            "op=scatter_elements reduce=add include_self=true variant=out",
            "op=where variant=out,inplace",
            "op=add,matmul,logsumexp variant=out",
        )
    ),
    *(
        Unsupported(f"mode=torch op=embedding_bag {where}", "the torch front end has no such bags", words)
        for where, words in (
            ("reduce=max", "Only sum and mean mode supported"),
            ("include_last_offset=true", "Inclusion last offset is not supported"),
        )
    ),
    Unsupported(
        "mode=torch op=index_add,segment_reduce dtype=bool",
        "index_add is converted with a product, which takes no booleans",
        "does not support inputs with element type: boolean",
    ),
    # A conversion owes torch's result. Where that is not the reference's, torch's own targets report it.
    *(
        Unsupported(f"mode=torch {where}", f"torch itself {departs}, so a faithful conversion would too")
        for where, departs in (
            ("op=one_hot feature=negative_index", "gives no result for a negative label"),
            ("op=index_put feature=scalar_x", "cannot index a scalar with a mask"),
            (
                "op=getitem,setitem feature=integer_beside_tensor feature=separated_index",
                "orders these axes unlike NumPy",
            ),
        )
    ),
    Unsupported(
        "mode=torch op=bincount feature=large",
        "not run: it converts to a table of indices by bins, which would take tens of gigabytes",
    ),
)

_NATIVE_OPS = (
    Unsupported("mode=shape feature=out_of_range_index", "shape inference sees no values"),
    Unsupported(f"{_NATIVE} op=getitem feature=tensor_index", "StridedSlice takes no index tensors"),
    Unsupported(f"{_NATIVE} op=add y_dtype!=same", "Add does not promote dtypes"),
    Unsupported(f"{_NATIVE} op=sum dtype=bool", "ReduceSum takes numbers only"),
    Unsupported(
        f"{_NATIVE} op=segment_reduce index_dtype!=int32,int64", "labels are int32 or int64", "be i32 or i64"
    ),
    Unsupported(f"{_NATIVE} mask_dtype=uint8", "the condition of Select is boolean"),
    Unsupported(
        f"{_NATIVE} op=index_select,index_copy feature=index_not_vector,scalar_x,scalar_indices",
        "the nearest op takes indices of any rank, and no scalar x",
    ),
    *(
        Unsupported(f"mode=fold {where}", "constant folding has no kernel", "not folded to constants")
        for where in (
            "op=gather_elements,gather_nd,segment_reduce,slice_scatter,embedding_bag",
            "op=exp,add dtype=float64",
            "op=sum,matmul,topk dtype=int8,int16,uint8,float64",
            f"{_GATHERS} dtype=int16,float64",
            "op=scatter_elements dtype=int8,uint8,float64",
            "op=scatter_nd dtype=int8,int16,uint8,float64",
            f"{_GATHERS},one_hot index_dtype!=int32,int64",
        )
    ),
)

UNSUPPORTED = (
    Unsupported("dtype=complex", "OpenVINO has no complex element type"),
    *_kept_to("onnx", onnx.UNSUPPORTED),
    *_TORCH_FRONT_END,
    *_NATIVE_OPS,
)

CONTRACTS = (
    *_kept_to("onnx", onnx.CONTRACTS),
    *_kept_to(
        "onnx",
        onnx.refusals(
            scalar="rank must be >= 1|do not support scalar input", unused_updates=_UNEQUAL_UPDATES
        ),
    ),
    *_kept_to("torch", torch.CONTRACTS),
    *(
        Contract(
            f"{where} feature=out_of_range_index",
            "an index out of range reads zeros",
            f"{_SPEC} Gather-8, detailed description and example 7",
            rules=Rules(out_of_range="drop"),
        )
        for where in (_GATHERS, "mode=torch op=getitem,gather_nd")
    ),
    Contract(
        "mode=torch,fold op=one_hot feature=out_of_range_index",
        "a label outside the depth gives a row of zeros",
        f"{_SPEC} OneHot-16, detailed description and first example",
        rules=Rules(out_of_range="drop"),
    ),
    Contract(
        f"{_NATIVE} op=gather_elements feature=smaller_index,scalar_x",
        "the indices have the shape of the data off the axis, and at least one axis",
        f"{_SPEC} GatherElements-6, detailed description",
        raises="must have equal or intersecting dimensions|rank must be >= 1",
    ),
    Contract(
        f"{_NATIVE} op=scatter_elements feature=unused_updates",
        "the updates have the shape of the indices",
        f"{_SPEC} ScatterElementsUpdate-12, input 3",
        raises=_UNEQUAL_UPDATES,
    ),
    Contract(
        f"{_NATIVE} op=scatter_nd,gather_elements index_dtype!=int32,int64",
        "indices are int32 or int64",
        f"{_SPEC}s ScatterNDUpdate-15 and GatherElements-6, type T_IND",
        raises="must be i64 or i32|must be of int32 or int64",
    ),
    *(
        Contract(
            f"{_NATIVE} op=topk {where}",
            "k runs from 1 to the length of the axis, and any other may do anything",
            f"{_SPEC} TopK-11, input 2",
            undefined=True,
        )
        for where in ("k=0", "feature=count_out_of_range")
    ),
    Contract(
        "mode=onnx op=topk k=0",
        "k is positive",
        "ONNX operator TopK-11, input K",
        raises=r"K \(0\) must be greater or equal to 1",
    ),
    Contract(
        f"{_NATIVE} op=sum dtype=ints",
        "the sum has the dtype of its terms",
        f"{_SPEC} ReduceSum-1, output 1",
        rules=Rules(result_dtype="same"),
    ),
    Contract(
        "mode=fold op=index_copy feature=negative_index",
        "indices count from zero only",
        f"{_SPEC} ScatterUpdate-3, input 2",
        raises=r"indices value -\d+ is out of bounds",
    ),
)
