"""A case to its cells."""

from collections.abc import Callable, Hashable, Iterator
from itertools import product

from ..query import Scalar
from .axes import CALL_AXES
from .case import Case, Cell
from .pruning import first_rank, why_no_call, why_no_inputs, why_pruned
from .sampling import sampled


def expand(
    case: Case, one_for_each: Callable[[tuple[Scalar, ...]], Hashable] | None = None
) -> Iterator[Cell]:
    """The case's cells. Of a grid, it can be only the first for each key that its inputs' axes give."""
    if case.sample:
        yield from sampled(case)
        return
    names, choices = list(case.defaults), _choices(case)
    split, seen = -len(CALL_AXES), set()
    calls = [(values, dict(zip(CALL_AXES, values, strict=True))) for values in product(*choices[split:])]
    for inputs in product(*choices[:split]):
        axes = dict(zip(names, inputs, strict=False))
        if (one_for_each and one_for_each(inputs) in seen) or why_no_inputs(case, axes):
            continue
        rank = first_rank(case, axes)
        for values, call in calls:
            axes.update(call)
            if why_no_call(case, axes, rank) or (
                case.exclude and any(query.matches(axes) for query in case.exclude)
            ):
                continue
            yield Cell(case, inputs + values)
            if one_for_each:
                seen.add(one_for_each(inputs))
                break


def why_empty(case: Case) -> str:
    """Why a case has no cell."""
    if case.sample:
        return "each that was drawn has no meaning, does not fit together or is excluded"
    first = Cell(case, tuple(values[0] for values in _choices(case)))
    return why_pruned(case, first.axes) or "`exclude` removes them"


def _choices(case: Case) -> list[tuple[Scalar, ...]]:
    return [case.matrix.get(name, (default,)) for name, default in case.defaults.items()]
