"""Failures and conditions in plain words."""

import re

from ..judge.attempts import Company
from ..judge.verdict import Check, Judgement, Verdict
from ..query import FEATURE, Query, Term, spelled_values

# Each reads after "when". Those that are not here are spelled out from their names.
_FEATURES = {
    "all_written": "every element is written",
    "bool_index": "an index is boolean",
    "broadcast": "an argument is broadcast",
    "duplicate_index": "an index repeats",
    "empty": "a tensor is empty",
    "extra_leading_axes": "the values have extra leading axes",
    "heavy_collisions": "a hundred or more indices collide",
    "index_past_32_bits": "an index needs more than 32 bits",
    "index_too_large": "an index is past the end",
    "index_too_small": "an index is before the start",
    "infinite_values": "a value is infinite",
    "invalid": "the input is invalid",
    "large": "a tensor is large",
    "last_axis": "the axis is the last",
    "longer_index": "the index is longer than the axis",
    "mixed_index": "integer and boolean indices are mixed",
    "nan_compared": "a NaN is compared",
    "nan_values": "a value is NaN",
    "negative_axis": "the axis is negative",
    "negative_index": "an index is negative",
    "negative_zero": "a value is -0.0",
    "noncontiguous": "a tensor is not contiguous",
    "nothing_selected": "nothing is selected",
    "one_selected": "one element is selected",
    "out_of_range_index": "an index is out of range",
    "partial_index": "the indices leave axes over",
    "scalar": "a tensor has rank 0",
    "shared_memory": "two arguments share memory",
    "smaller_index": "the index is smaller than x off the axis",
    "special_values": "a value is special",
    "ties": "operands tie",
    "ties_with_excluded_self": "the excluded self equals the result",
    "unused_updates": "there are updates to spare",
    "view": "a tensor is a view",
    "wide_values": "values use the dtype's full width",
    "zero_factor": "a factor is zero",
    "zero_factors": "two factors are zero",
}
_OF_ARGUMENT = {
    "broadcast": "{} is broadcast",
    "empty": "{} is empty",
    "grad": "{} needs a gradient",
    "multidim": "{} has several axes",
    "noncontiguous": "{} is not contiguous",
    "scalar": "{} has rank 0",
    "view": "{} is a view",
}
_WRONG = {
    Check.VALUE: "wrong values",
    Check.SHAPE: "wrong shape",
    Check.DTYPE: "wrong dtype",
    Check.GRAD: "wrong gradient",
    Check.MUTATION: "changes an input",
    Check.BOUNDS: "writes outside a view",
}


def _what_goes_wrong(judgement: Judgement) -> str:
    signature = judgement.signature
    if signature.startswith(Company.GRAPH):
        own = judgement._replace(signature=signature.removeprefix(Company.GRAPH).removeprefix(": "))
        return f"{_what_goes_wrong(own)} {Company.GRAPH}"
    match judgement.verdict:
        case Verdict.WRONG if judgement.check in _WRONG and not re.match(
            "inferred|forward|second", signature
        ):
            return _WRONG[Check(judgement.check)]
        case Verdict.WRONG:
            return f"wrong {signature}" if judgement.check in _WRONG else signature
        case Verdict.ACCEPTS_INVALID:
            return f"accepts invalid input ({signature})"
        case Verdict.ERROR:
            return f"raises “{signature}”"
        case Verdict.CRASH:
            return f"crashes on invalid input ({signature})" if signature else "crashes"
        case Verdict.TIMEOUT:
            return "hangs"
    return f"{judgement.verdict} ({signature})"


def statement(judgement: Judgement, condition: Query) -> str:
    if judgement.signature.startswith(Company.GRAPH) and not condition.terms:
        return _what_goes_wrong(judgement)
    said = judgement.signature.replace(" ", "_")  # the reason why input is invalid is a feature too
    rest = Query(tuple(term for term in condition.terms if term.negated or term.values - {said, "invalid"}))
    return f"{_what_goes_wrong(judgement)} {_in_words(rest)}"


def _in_words(condition: Query) -> str:
    holding, excepted = [], []
    for term in condition.terms:
        if term.key == FEATURE and term.negated:
            if "invalid" not in term.values:  # it goes without saying
                excepted.append(_feature(term))
        else:
            holding.append(_feature(term) if term.key == FEATURE else _axis(term))
    words = f"when {' and '.join(holding)}" if holding else "in all cases"
    return words + (f", unless {' or '.join(excepted)}" if excepted else "")


def _listed(values: list[str]) -> str:
    return values[0] if len(values) == 1 else f"{', '.join(values[:-1])} or {values[-1]}"


def _feature(term: Term) -> str:
    names = spelled_values(term)
    if names[0].startswith("rank_"):
        return f"the rank is {_listed([name.removeprefix('rank_') for name in names])}"
    name = names[0]
    prefix, _, rest = name.partition("_")
    if name in _FEATURES:
        return _FEATURES[name]
    if name.endswith("_view"):
        return f"a tensor is {prefix}"
    if prefix in _OF_ARGUMENT and "_" not in rest and rest != "segment":
        return _OF_ARGUMENT[prefix].format(rest)
    return f"the input has {name.replace('_', ' ')}"


def _axis(term: Term) -> str:
    values = spelled_values(term)
    if term.key == "grad" and values == ["false"]:
        return "a derivative is taken" if term.negated else "no derivative is taken"
    if term.key == "sharing" and values == ["none"] and term.negated:
        return _FEATURES["shared_memory"]
    if len(values) > 5 or (term.key == "shapes" and len(values) > 2):
        return f"{term.key} is {'none' if term.negated else 'one'} of {len(values)} values"
    return f"{term.key} is {'not ' * term.negated}{_listed(values)}"
