"""Selects cells by a query, which is first checked so that a misspelling is an error and not a mismatch."""

from collections.abc import Callable, Collection, Iterable, Sequence

from ..errors import InputError, unknown
from ..oracle.op import Catalog, Op
from ..query import FEATURE, PLACES, Query, Scalar, Term, to_text
from .axes import axes_of
from .case import Case, Cell
from .expansion import expand


def checked_query(text: str, ops: Iterable[Op], other_keys: Collection[str] = ()) -> Query:
    """The query, with each value spelled as cells have it. Raises ValueError."""
    ops = list(ops)
    return Query(tuple(_checked(term, ops, other_keys) for term in Query.parse(text).terms))


def _checked(term: Term, ops: list[Op], other_keys: Collection[str]) -> Term:
    if term.key == "op":
        names = [op.name for op in ops]
        if strangers := term.values.difference(names):
            raise ValueError(unknown("op", min(map(str, strangers)), names))
    if term.key in (FEATURE, *PLACES, *other_keys):
        return term
    if not (owners := [op for op in ops if term.key in axes_of(op)]):
        keys = dict.fromkeys(key for op in ops for key in axes_of(op))
        raise ValueError(unknown("axis", term.key, [*keys, FEATURE, *PLACES, *other_keys]))
    return Term(term.key, frozenset(_value(term.key, value, owners) for value in term.values), term.negated)


def _value(key: str, value: Scalar, ops: list[Op]) -> Scalar:
    if key == "shapes":
        if value != "default" and ":" not in str(value):
            raise ValueError(f"write shapes as ids have them, such as x:4x5, not {value!r}")
        return value
    axes = [axes_of(op)[key] for op in ops]
    problem = None
    for axis in axes:
        try:
            read = axis.value_of(value)
        except ValueError as error:
            problem = problem or error
        else:  # one op's `grad=x` is its `grad=true`, but another's is not
            return value if key == "grad" else read
    if choices := dict.fromkeys(to_text(choice) for axis in axes for choice in axis.choices):
        raise ValueError(unknown(key, value, choices))
    raise ValueError(str(problem))


def names(values: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(name.strip().lower() for value in values for name in value.split(",")))


def selection(ops: Sequence[str], where: Sequence[str], catalog: Catalog) -> Query:
    for name in names(ops):
        if name not in catalog:
            raise InputError(f"--op: {unknown('op', name, catalog)}")
    try:
        chosen = Query.parse(" ".join(f"op={name}" for name in names(ops)))
        return Query((*chosen.terms, *checked_query(" ".join(where), catalog.values()).terms))
    except ValueError as error:
        raise InputError(f"--where: {error}") from None


def selected(case: Case, where: Query, features_of: Callable[[Cell], Collection[str]]) -> list[Cell]:
    """The case's cells that match the query, which must not ask about the target."""
    whole = {"op": case.op.name, "case": case.name}
    if not where.only(whole).matches(whole):
        return []
    axes, features = where.without([*whole, FEATURE]), where.only([FEATURE])
    cells = [cell for cell in expand(case) if not axes.terms or axes.matches(cell.axes)]
    return [cell for cell in cells if not features.terms or features.matches({}, features_of(cell))]
