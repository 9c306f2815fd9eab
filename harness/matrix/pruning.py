"""The one place that says which combinations of axes have no meaning, and why."""

from functools import lru_cache

from ..dtypes import COMPLEX, FLOATS, SAME, Shape
from ..oracle.axis import why_no_derivative, why_no_result, why_no_such_axis
from ..oracle.plan import COTANGENT, Derivative
from ..query import Facts
from .axes import DEFAULT_SHAPE, OUT, parse_grad, parse_layout, parse_shapes, written_by
from .case import Case

_LEAST_RANK = {
    **dict.fromkeys(("expanded", "expanded_last", "expanded_all"), 1),
    **dict.fromkeys(("transposed", "narrowed"), 2),
    **dict.fromkeys(("permuted", "channels_last", "shuffled", "expanded_middle"), 3),
}
_INEXACT = frozenset(FLOATS + COMPLEX)
_OF_INTEGERS = ("distinct", "special", "wide", "ties", "largest", "lowest")  # kinds of values


def why_pruned(case: Case, axes: Facts) -> str | None:
    return why_no_inputs(case, axes) or why_no_call(case, axes, first_rank(case, axes))


def why_no_inputs(case: Case, axes: Facts) -> str | None:
    """The reasons that hold however the call is made."""
    op = case.op
    if op.data and axes["dtype"] not in op.dtypes:
        return f"{op.name} is not defined for {axes['dtype']}"
    for name in op.typed:
        if axes[f"{name}_dtype"] == axes["dtype"]:
            return f"a {name}_dtype that equals dtype is written {SAME}"
        if axes[f"{name}_dtype"] != SAME and (axes["sharing"] != "none" or axes.get("number") == name):
            return f"{name} has no dtype of its own if it is a number or shares memory"
    if (number := str(axes.get("number", "none"))) != "none":
        given = case.inputs is not None or number in parse_shapes(axes["shapes"])
        if axes["sharing"] != "none" or axes["invalid"] != "none" or (given and _shape(case, axes, number)):
            return "a number has no shape or memory, and is not spoiled"
    return why_no_result(axes) or (_generated(case, axes) if case.inputs is None else None)


def why_no_call(case: Case, axes: Facts, rank: int) -> str | None:
    op = case.op
    if axes["variant"] not in op.variants:
        return f"{op.name} has no {axes['variant']} variant"
    if axes["variant"] == "inplace" and axes.get("number") == op.first:
        return "a number cannot be written to"
    if axes["grad"] and (reason := _gradient(case, axes)):
        return reason
    if not axes["grad"] and axes.get("grad_of") != case.defaults.get("grad_of"):
        return "grad_of applies only to a derivative"
    if (axes["layout"] != "contiguous" or axes["view"] != "input") and (reason := _layouts(case, axes)):
        return reason
    if axes["sharing"] != "none" and (axes["grad"] or axes["layout"] != "contiguous" or len(op.data) < 2):
        return "sharing takes two contiguous data arguments and no gradient"
    return why_meaningless(case, axes, rank)


def why_meaningless(case: Case, axes: Facts, rank: int) -> str | None:
    """The op's own say."""
    op = case.op
    if op.meaningless and case.inputs is None:
        tuples = any(axis.takes_tuples for axis in op.axes)
        if op.meaningless({**axes, **op.own(axes)} if tuples else axes, rank):
            return f"{op.name} has no such inputs at rank {rank}"
    return None


def first_rank(case: Case, axes: Facts) -> int:
    return len(_shape(case, axes, case.op.first))


def _shape(case: Case, axes: Facts, name: str) -> Shape:
    """As far as the case says it: that of the first argument stands for any that it leaves out."""
    if case.inputs is None:
        return _given_shape(axes["shapes"], name, case.op.first)
    given = case.inputs.get(name)
    return tuple(
        getattr(
            given[0] if name in case.op.data and isinstance(given, list) and given else given, "shape", (1, 1)
        )
    )


@lru_cache(maxsize=1024)
def _given_shape(text: str, name: str, first: str) -> Shape:
    shapes = parse_shapes(text)
    return max(shapes.get(name) or shapes.get(first) or [DEFAULT_SHAPE], key=len)


def _gradient(case: Case, axes: Facts) -> str | None:
    op = case.op
    if not op.differentiable:
        return f"{op.name} has no derivative"
    if axes["variant"] == "out":
        return "a call with `out` has no gradient"
    if axes["dtype"] not in _INEXACT and (case.inputs is None or axes["dtype"] == "bool"):
        return f"{axes['dtype']} has no gradient"
    for name in op.typed:
        if axes[f"{name}_dtype"] not in (SAME, *_INEXACT):
            return f"{axes[f'{name}_dtype']} has no gradient"
    if axes["invalid"] != "none" or axes.get("index_kind") == "out_of_range":
        return "an invalid call has no gradient"
    if (number := axes.get("number")) in op.data:
        wrt = parse_grad(op, axes["grad"])[1]
        if number in wrt and (len(wrt) < len(op.data) or len(wrt) == 1):
            return "a number has no gradient"
    return why_no_derivative(axes, op.nonlinear)


def _layouts(case: Case, axes: Facts) -> str | None:
    if (layout := str(axes["layout"])) == "contiguous":
        return "there is no view to trace"
    if ":" not in layout:  # all tensors that can have it do, and the first must be among them
        return _misfit(case, axes, case.op.first, layout)
    for name, kind in parse_layout(case.op, layout, axes["variant"]).items():
        if reason := why_no_layout(case, axes, name, kind):
            return reason
    return None


def why_no_layout(case: Case, axes: Facts, name: str, kind: str) -> str | None:
    """Of one tensor."""
    if name == OUT and axes["variant"] != "out":
        return "only the out variant has `out`"
    if name == COTANGENT and axes["grad"] in (False, Derivative.FORWARD):
        return "only a gradient has a cotangent"
    if name == axes.get("number"):
        return "a number has no layout"
    if kind.startswith("expanded") and name == written_by(case.op, axes["variant"]):
        return "an expanded tensor cannot be written to"
    return _misfit(case, axes, name, kind)


def _misfit(case: Case, axes: Facts, name: str, kind: str) -> str | None:
    shape = _shape(case, axes, name)
    if len(shape) < _LEAST_RANK.get(kind, 0):
        return f"{name} has too few axes to be {kind}"
    if kind == "odd_strides" and 1 not in shape:
        return f"{name} has no axis of length 1"
    if kind in ("conjugated", "negated"):
        is_data = name in case.op.data or name not in case.op.arguments
        if not is_data or axes["dtype"] not in (COMPLEX if kind == "conjugated" else FLOATS):
            return f"{name} has no dtype that can be {kind}"
    return None


def _generated(case: Case, axes: Facts) -> str | None:
    dtype, kind = axes["dtype"], axes["value_kind"]
    if kind != "distinct" and (dtype == "bool" or (kind not in _OF_INTEGERS and dtype not in _INEXACT)):
        return f"{dtype} has no {kind} values"
    if not case.expect.invalid and (reason := why_no_such_axis(axes, first_rank(case, axes))):
        return reason
    if "index_kind" in axes:
        if axes["invalid"] == "index_past_32_bits" and axes["index_dtype"] != "int64":
            return "only int64 holds an index past 32 bits"
        if str(axes["index_dtype"]).startswith("u") and "negative" in str(axes["index_kind"]):
            return f"{axes['index_dtype']} has no negative index"
        if axes["index_kind"] == "out_of_range" and "index_past_end" not in case.op.spoilers:
            return f"no index of {case.op.name} is too large"
        if axes["index_kind"] == "out_of_range" and axes["invalid"] != "none":
            return "a cell is invalid in one way only"
        if axes["index_kind"] == "bool" and axes["index_dtype"] != "int64":
            return "a boolean index has no index dtype"
        if "bool" in case.op.index_kinds and axes["index_kind"] != "bool" and axes["mask_kind"] != "random":
            return "mask_kind applies only to a boolean index"
    return None
