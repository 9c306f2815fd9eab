"""The kernels as an adapter, which others can extend."""

import numpy as np

from opconform import Adapter, Binding, Mode

from . import kernels, tape

ANY_SPELLING = "spelling=positional,keyword,alias,method"
OPS = (
    *("masked_scatter", "masked_select", "masked_fill", "where", "nonzero", "compress"),
    *("index_put", "scatter_elements", "scatter_nd", "index_add", "index_reduce", "index_copy", "index_fill"),
    *("put", "segment_reduce", "slice_scatter", "select_scatter", "diagonal_scatter", "setitem"),
    *("gather_elements", "take_along_axis", "gather", "gather_nd", "index_select", "take", "embedding"),
    *("one_hot", "bincount", "repeat_interleave", "getitem", "embedding_bag"),
    *("concat", "exp", "add", "sum", "logsumexp", "matmul", "topk"),
)
NUMBERS = {  # the arguments that can be Python numbers
    "where": "x,y",
    "masked_fill": "value",
    "index_fill": "value",
    "index_put": "values",
    "setitem": "values",
    "scatter_elements": "updates",
    "add": "y",
}


def to_tensor(array):
    return array.view(tape.Tensor)


def to_array(tensor):
    return np.asarray(tensor)


def copy(tensor):
    return tensor if tape.traced(tensor) else tensor.copy()


def transpose(tensor, order):
    return tensor.transpose(order)


def expand(tensor, shape):
    return np.broadcast_to(tensor, shape, subok=True)


def reshape(tensor, shape):
    return tensor.reshape(shape)


def conjugate(tensor):
    return tape.Flipped.of(tensor, np.conjugate)


def negate(tensor):
    return tape.Flipped.of(tensor, np.negative)


def strides(tensor):
    return [stride // tensor.itemsize for stride in tensor.strides]


def address(tensor):
    stored = tensor.stored if getattr(tensor, "flip", None) else tensor
    return stored.__array_interface__["data"][0]


def _bindings(op):
    kernel = getattr(kernels, op)
    calls = f"{ANY_SPELLING} number=none,{NUMBERS[op]}" if op in NUMBERS else ANY_SPELLING
    yield Binding(op, kernel, calls)
    if "out" in kernel.__code__.co_varnames:
        yield Binding(op, kernel, f"variant=out {calls}")
    if in_place := getattr(kernels, f"{op}_", None):
        yield Binding(op, in_place, f"variant=inplace {calls}")


EAGER = Mode(
    "eager",
    setup=kernels.setup,
    reverse=tape.reverse,
    forward=tape.forward,
    second=tape.second,
    views=("input", "traced"),
)
PLAIN = Adapter(
    "plain",
    to_tensor,
    to_array,
    [binding for op in OPS for binding in _bindings(op)],
    [EAGER],
    packages=("numpy",),
    options={"conventions": ""},  # any of arithmetic.CONVENTIONS, with commas between
    copy=copy,
    transpose=transpose,
    expand=expand,
    strides=strides,
    address=address,
    reshape=reshape,
    conjugate=conjugate,
    negate=negate,
    wide_unsigned=True,
)
