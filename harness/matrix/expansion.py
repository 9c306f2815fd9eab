"""A case to its cells. This is the one place where combinations without meaning are pruned."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from itertools import product

from ..dtypes import COMPLEX, FLOATS
from ..oracle.plan import COTANGENT, Derivative
from ..query import Facts, Scalar
from .axes import CALL_AXES, DEFAULT_SHAPE, OUT, parse_layout, parse_shapes
from .case import Case, Cell

_LEAST_RANK = {"transposed": 2, "permuted": 3, "narrowed": 2, "expanded": 1}
_INEXACT = frozenset(FLOATS + COMPLEX)


def expand(
    case: Case, one_for_each: Callable[[tuple[Scalar, ...]], Hashable] | None = None
) -> Iterator[Cell]:
    """The case's cells, or only the first for each key that the values of its inputs' axes give."""
    names, choices = list(case.defaults), _choices(case)
    split, seen = -len(CALL_AXES), set()
    calls = [(values, dict(zip(CALL_AXES, values, strict=True))) for values in product(*choices[split:])]
    for inputs in product(*choices[:split]):
        axes = dict(zip(names, inputs, strict=False))
        if (one_for_each and one_for_each(inputs) in seen) or _of_inputs(case, axes):
            continue
        rank = _rank(case, axes, case.op.first)
        for values, call in calls:
            axes.update(call)
            if _of_call(case, axes, rank) or (
                case.exclude and any(query.matches(axes) for query in case.exclude)
            ):
                continue
            yield Cell(case, inputs + values)
            if one_for_each:
                seen.add(one_for_each(inputs))
                break


def why_empty(case: Case) -> str:
    """Why a case has no cell."""
    first = Cell(case, tuple(values[0] for values in _choices(case)))
    return why_pruned(case, first.axes) or "`exclude` removes them"


def _choices(case: Case) -> list[tuple[Scalar, ...]]:
    return [case.matrix.get(name, (default,)) for name, default in case.defaults.items()]


def why_pruned(case: Case, axes: Facts) -> str | None:
    return _of_inputs(case, axes) or _of_call(case, axes, _rank(case, axes, case.op.first))


def _of_inputs(case: Case, axes: Facts) -> str | None:
    """The reasons that hold however the call is made."""
    reduce = axes.get("reduce", "none")
    if reduce in ("max", "min") and axes["dtype"] in COMPLEX:
        return "complex numbers have no order"
    if reduce == "mean" and axes["dtype"] == "bool":
        return "booleans have no mean"
    if reduce == "none" and not axes.get("include_self", True):
        return "include_self applies only to a reduction"
    return _generated(case, axes) if case.inputs is None else None


def _of_call(case: Case, axes: Facts, rank: int) -> str | None:
    op = case.op
    if axes["variant"] not in op.variants:
        return f"{op.name} has no {axes['variant']} variant"
    if axes["grad"] and (reason := _gradient(case, axes)):
        return reason
    if (axes["layout"] != "contiguous" or axes["view"] != "input") and (reason := _layout(case, axes)):
        return reason
    if axes["sharing"] != "none" and (axes["grad"] or axes["layout"] != "contiguous" or len(op.data) < 2):
        return "sharing takes two contiguous data arguments and no gradient"
    if op.meaningless and case.inputs is None and op.meaningless(axes, rank):
        return f"{op.name} has no such inputs at rank {rank}"
    return None


def _rank(case: Case, axes: Facts, name: str) -> int:
    if case.inputs is not None:
        return int(getattr(case.inputs.get(name), "ndim", 2))
    return _given_rank(axes["shapes"], name, case.op.first)


@lru_cache(maxsize=1024)
def _given_rank(text: str, name: str, first: str) -> int:
    shapes = parse_shapes(text)
    return max(map(len, shapes.get(name) or shapes.get(first) or [DEFAULT_SHAPE]))


def _gradient(case: Case, axes: Facts) -> str | None:
    if not case.op.differentiable:
        return f"{case.op.name} has no derivative"
    if axes["variant"] == "out":
        return "a call with `out` has no gradient"
    if axes["dtype"] not in _INEXACT and (case.inputs is None or axes["dtype"] == "bool"):
        return f"{axes['dtype']} has no gradient"
    if axes["invalid"] != "none" or axes.get("index_kind") == "out_of_range":
        return "an invalid call has no gradient"
    reduce = axes.get("reduce")
    if reduce == "mul" and axes["dtype"] in COMPLEX:
        return "frameworks conjugate the gradient of a complex product differently"
    if reduce in ("mul", "max", "min") and axes["value_kind"] == "special":
        return "a derivative at NaN or infinity is not defined"
    return None


def _layout(case: Case, axes: Facts) -> str | None:
    layout, variant = str(axes["layout"]), axes["variant"]
    if layout == "contiguous":
        return "there is no view to trace"
    layouts = parse_layout(case.op, layout, variant)
    if ":" not in layout:
        layouts = {case.op.first: layout}
    elif OUT in layouts and variant != "out":
        return "only the out variant has `out`"
    elif COTANGENT in layouts and axes["grad"] in (False, Derivative.FORWARD):
        return "only a gradient has a cotangent"
    elif layouts.get({"inplace": case.op.first, "out": OUT}.get(str(variant), "")) == "expanded":
        return "an expanded tensor cannot be written to"
    for name, kind in layouts.items():
        if _rank(case, axes, name) < _LEAST_RANK.get(kind, 0):
            return f"{name} has too few axes to be {kind}"
    return None


def _generated(case: Case, axes: Facts) -> str | None:
    dtype, kind, rank = axes["dtype"], axes["value_kind"], _rank(case, axes, case.op.first)
    if kind != "distinct":
        if dtype == "bool" or (kind == "random" and dtype not in _INEXACT):
            return f"{dtype} has no {kind} values"
        if kind == "special" and dtype in COMPLEX and axes.get("reduce") in ("mul", "mean"):
            return "complex products of infinities are not defined"
    axis = axes.get("axis", 0)
    if isinstance(axis, int) and not -max(rank, 1) <= axis < max(rank, 1) and not case.expect.invalid:
        return f"rank {rank} has no axis {axis}"
    if "index_kind" in axes:
        if axes["invalid"] == "index_past_32_bits" and axes["index_dtype"] != "int64":
            return "only int64 holds an index past 32 bits"
        if axes["index_dtype"] == "uint8" and "negative" in str(axes["index_kind"]):
            return "uint8 has no negative index"
        if axes["index_kind"] == "out_of_range" and "index_past_end" not in case.op.spoilers:
            return f"no index of {case.op.name} is too large"
        if axes["index_kind"] == "out_of_range" and axes["invalid"] != "none":
            return "a cell is invalid in one way only"
        if axes["index_kind"] == "bool" and axes["index_dtype"] != "int64":
            return "a boolean index has no index dtype"
        if "bool" in case.op.index_kinds and axes["index_kind"] != "bool" and axes["mask_kind"] != "random":
            return "mask_kind applies only to a boolean index"
    return None
