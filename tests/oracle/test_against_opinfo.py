"""The oracle agrees with torch on the samples of torch's own OpInfo database.

Run as a script, this file writes the samples and torch's results to a file. The tests translate each call
into an op's arguments. gather, gather_nd, scatter_nd, compress and setitem have no OpInfo.
"""

import pickle
import sys
from collections import Counter

import numpy as np
import pytest

from opconform.catalog import load_catalog
from opconform.inputs.problem import pose

pytestmark = pytest.mark.needs("torch")

DTYPES = ("float32", "float16", "complex64", "int64", "uint8", "bool")
REDUCE = {"sum": "add", "prod": "mul", "amax": "max", "amin": "min", "multiply": "mul"}


class Untranslatable(Exception):
    """The sample uses something of torch's that the op does not have."""


def require(holds, reason):
    if not holds:
        raise Untranslatable(reason)


def like(x, value):
    """torch converts a number, or a tensor of rank 0, to the dtype of `x`."""
    return np.asarray(value).astype(x.dtype)


def masked_fill(x, mask, value):
    return {"x": x, "mask": mask, "value": like(x, value)}


def nonzero(x, as_tuple=False):
    require(not as_tuple, "nonzero as a tuple of vectors")
    return {"x": x}


def index_put(x, indices, values, accumulate):
    return {"x": x, "indices": list(indices), "values": values, "accumulate": accumulate}


def lanes(x, axis, indices):
    require(indices.size or indices.ndim == x.ndim, "an empty index of another rank")
    require(indices.ndim == x.ndim, "a scalar in place of a vector of one")
    return {"x": x, "indices": indices, "axis": axis}


def scatter(x, axis, indices, updates, reduce="none", include_self=True):
    updates = updates if isinstance(updates, np.ndarray) else np.full(indices.shape, like(x, updates))
    own = {"reduce": REDUCE.get(reduce, reduce), "include_self": include_self}
    return lanes(x, axis, indices) | {"updates": updates} | own


def take_along_dim(x, indices, axis=None):
    if axis is None:
        x, indices, axis = x.reshape(-1), indices.reshape(-1), 0
    return {"x": x, "indices": indices, "axis": axis}


def slices(x, axis, indices, updates):
    return {"x": x, "indices": indices, "updates": updates, "axis": axis}


def index_reduce(x, axis, indices, updates, reduce, include_self=True):
    own = {"reduce": REDUCE.get(reduce, reduce), "include_self": include_self}
    return slices(x, axis, indices, updates) | own


def index_fill(x, axis, indices, value):
    return {"x": x, "indices": indices, "value": like(x, value), "axis": axis}


def put(x, indices, values, accumulate):
    return {"x": x, "indices": indices, "values": values, "accumulate": accumulate}


def slice_scatter(x, updates, axis, start, stop, step):
    return {"x": x, "updates": updates, "axis": axis, "start": start, "stop": stop, "step": step}


def select_scatter(x, updates, axis, index):
    return {"x": x, "updates": updates, "axis": axis, "index": index}


def diagonal_scatter(x, updates, offset=0, dim1=0, dim2=1):
    return {"x": x, "updates": updates, "offset": offset, "axis1": dim1, "axis2": dim2}


def embedding(x, indices, padding_idx=None, scale_grad_by_freq=False, max_norm=None, **others):
    require(max_norm is None, "max_norm rescales the table")
    return {"x": x, "indices": indices, "padding_idx": padding_idx, "scale_grad_by_freq": scale_grad_by_freq}


def embedding_bag(x, indices, offsets=None, mode="mean", per_sample_weights=None, max_norm=None, **others):
    require(max_norm is None, "max_norm rescales the table")
    last = others.get("include_last_offset", False) and offsets is not None
    require(not last or offsets[-1] == indices.size, "the last offset is not the end")
    tensors = {"x": x, "indices": indices, "offsets": offsets, "weights": per_sample_weights}
    axes = {"reduce": REDUCE.get(mode, mode), "weighted": per_sample_weights is not None}
    return tensors | axes | {"padding_idx": others.get("padding_idx"), "include_last_offset": last}


def exp(x):
    require(x.dtype.kind in "fc", "torch promotes integers")
    return {"x": x}


def add(x, y, alpha=1):
    require(alpha == 1 and getattr(y, "dtype", None) == x.dtype != bool, "a factor, a number or booleans")
    return {"x": x, "y": y}


def reduction(x, dim=None, keepdim=False, dtype=None):
    require(dtype is None and dim != () and x.dtype != np.uint8, "torch has its own dtype or its own axes")
    return {"x": x, "axis": tuple(dim) if isinstance(dim, list) else dim, "keepdims": keepdim}


def logsumexp(x, *arguments):
    require(x.dtype.kind == "f", "it is defined for real numbers")
    return reduction(x, *arguments)


def topk(x, k, dim=-1, largest=True, is_sorted=True):
    require(x.ndim and is_sorted, "a scalar, or no order")
    return {"x": x, "k": k, "axis": dim, "largest": largest}


def cat(xs, dim=0):
    require(len({x.ndim for x in xs}) == 1, "torch skips an empty vector")
    return {"xs": list(xs), "axis": dim}


def one_hot(indices, num_classes):
    return {"indices": indices, "classes": num_classes if num_classes > 0 else int(indices.max()) + 1}


def bincount(indices, weights, minlength):
    # OpInfo's weights are integers, which torch sums as float64 where the oracle keeps their dtype.
    given = np.zeros(indices.shape) if weights is None else weights.astype(np.float64)
    return {"indices": indices, "weights": given, "weighted": weights is not None, "minlength": minlength}


def repeat_interleave(x, repeats, dim=None, output_size=None):
    return {"x": x.reshape(-1) if dim is None else x, "repeats": np.asarray(repeats), "axis": dim or 0}


def getitem(x, key):
    parts, indices = [], []
    for part in key if isinstance(key, tuple) else (key,):
        if isinstance(part, list | np.ndarray):
            indices.append(np.asarray(part))
            parts.append("m" * indices[-1].ndim if indices[-1].dtype == bool else "i")
        elif isinstance(part, slice):
            parts.append(":".join("" if n is None else str(n) for n in (part.start, part.stop, part.step)))
        else:
            parts.append("..." if part is ... else str(part))
    return {"x": x, "indices": indices, "key": f"({'|'.join(parts)})"}


def segment_reduce(x, reduce, *, axis, initial, unsafe, lengths=None, offsets=None):
    """torch reduces `initial` into every segment, so each gets it as a first row."""
    lengths = np.diff(offsets) if lengths is None else lengths
    require(axis == 0, "segments along another axis than the first")
    require(reduce != "mean", "a mean whose sum, but not whose count, starts from `initial`")
    labels = np.arange(lengths.size)
    rows = np.concatenate([np.full((lengths.size, *x.shape[1:]), initial, x.dtype), x[: lengths.sum()]])
    indices = np.concatenate([labels, labels.repeat(lengths)])
    return {"x": rows, "indices": indices, "reduce": REDUCE.get(reduce, reduce), "segments": lengths.size}


# Each OpInfo by name, with its op and its translation.
OPINFOS = {
    "masked_scatter": ("masked_scatter", lambda x, mask, source: {"x": x, "mask": mask, "source": source}),
    "masked_select": ("masked_select", lambda x, mask: {"x": x, "mask": mask}),
    "masked_fill": ("masked_fill", masked_fill),
    "where": ("where", lambda x, mask, y: {"mask": mask, "x": x, "y": y}),
    "nonzero": ("nonzero", nonzero),
    "argwhere": ("nonzero", nonzero),
    "index_put": ("index_put", index_put),
    "scatter": ("scatter_elements", scatter),
    "scatter_add": ("scatter_elements", lambda *arguments: scatter(*arguments, "add")),
    "scatter_reduce": ("scatter_elements", scatter),
    "gather": ("gather_elements", lanes),
    "take_along_dim": ("take_along_axis", take_along_dim),
    "index_select": ("index_select", lambda x, axis, indices: {"x": x, "indices": indices, "axis": axis}),
    "index_add": ("index_add", lambda *arguments, alpha=1: slices(*arguments) | {"alpha": alpha}),
    "index_copy": ("index_copy", slices),
    "index_reduce": ("index_reduce", index_reduce),
    "index_fill": ("index_fill", index_fill),
    "put": ("put", put),
    "take": ("take", lambda x, indices: {"x": x, "indices": indices}),
    "slice_scatter": ("slice_scatter", slice_scatter),
    "select_scatter": ("select_scatter", select_scatter),
    "diagonal_scatter": ("diagonal_scatter", diagonal_scatter),
    "nn.functional.embedding": ("embedding", embedding),
    "nn.functional.one_hot": ("one_hot", one_hot),
    "bincount": ("bincount", bincount),
    "repeat_interleave": ("repeat_interleave", repeat_interleave),
    "__getitem__": ("getitem", getitem),
    "_segment_reduce": ("segment_reduce", segment_reduce),
    "nn.functional.embedding_bag": ("embedding_bag", embedding_bag),
    "exp": ("exp", exp),
    "add": ("add", add),
    "sum": ("sum", reduction),
    "logsumexp": ("logsumexp", logsumexp),
    "matmul": ("matmul", lambda x, y: {"x": x, "y": y}),
    "topk": ("topk", topk),
    "cat": ("concat", cat),
}
PARTLY_TRANSLATED = {"nonzero", "gather", "nn.functional.embedding", "_segment_reduce"}  # see each `require`
PARTLY_TRANSLATED |= {"nn.functional.embedding_bag", "exp", "add", "sum", "logsumexp", "topk", "cat"}
WITHOUT_OPINFO = {"gather", "gather_nd", "scatter_nd", "compress", "setitem"}


def write_samples(path):
    import torch  # only the subprocess may load it
    from torch.testing._internal.common_methods_invocations import op_db

    def plain(value):
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return (list if isinstance(value, list) else tuple)(map(plain, value))
        return value.numpy(force=True).copy() if isinstance(value, torch.Tensor) else value

    samples = {name: [] for name in OPINFOS}
    for info in (info for info in op_db if info.name in OPINFOS):
        for dtype in (getattr(torch, name) for name in DTYPES):
            for sample in info.sample_inputs("cpu", dtype) if info.supports_dtype(dtype, "cpu") else ():
                arguments, keywords = (sample.input, *sample.args), sample.kwargs
                before = plain(arguments), plain(keywords)
                samples[info.name].append((*before, plain(info(*arguments, **keywords))))
    with open(path, "wb") as file:
        pickle.dump(samples, file)


@pytest.fixture(scope="module")
def samples(module_workspace):
    ran = module_workspace.python(__file__, "samples.pickle")
    assert ran.status == 0, ran.output
    return pickle.loads((module_workspace.folder / "samples.pickle").read_bytes())


def disagreement(problem, result):
    if problem.invalid:
        return f"the oracle rejects it: {problem.invalid}"
    for allowed, one in zip(problem.outputs, result if isinstance(result, tuple) else [result], strict=True):
        values = allowed.values
        if (values.dtype, values.shape) != (one.dtype, one.shape):
            return f"{values.dtype}{values.shape} against torch's {one.dtype}{one.shape}"
        if allowed.mismatches(one).size:
            return f"{values} against torch's {one}"
    return None


def test_every_op_has_an_opinfo_or_is_known_to_have_none():
    assert {op for op, _ in OPINFOS.values()} == set(load_catalog()) - WITHOUT_OPINFO


@pytest.mark.parametrize("name", OPINFOS)
def test_the_oracle_allows_what_torch_returns(samples, name):
    op, translate = OPINFOS[name]
    op, compared, left_out, disagreements = load_catalog()[op], 0, Counter(), []
    for arguments, keywords, result in samples[name]:
        try:
            problem = pose(op, translate(*arguments, **keywords))
        except Untranslatable as reason:
            left_out[str(reason)] += 1
            continue
        compared += 1
        if found := disagreement(problem, result):
            disagreements.append((found, problem.arguments))
    assert not disagreements
    assert compared > 0, left_out
    assert not left_out or name in PARTLY_TRANSLATED, left_out


def test_the_comparison_tells_a_wrong_result(samples):
    arguments, keywords, result = samples["index_put"][0]
    problem = pose(load_catalog()["index_put"], index_put(*arguments, **keywords))
    assert disagreement(problem, result + 1)


if __name__ == "__main__":
    write_samples(sys.argv[1])
