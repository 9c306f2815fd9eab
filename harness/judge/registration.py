"""Validates an adapter's bindings and declarations against the ops, and names each offender."""

import re
from collections.abc import Iterator

from ..catalog import load_catalog
from ..errors import InputError, unknown
from ..matrix.axes import OUT
from ..matrix.selection import checked_query
from ..oracle.op import Catalog, Op
from ..query import FEATURE, Facts, Query
from ..worker.adapter import Contract, Unsupported
from ..worker.description import BindingInfo, Description


def validate(description: Description, settings: Facts, catalog: Catalog) -> dict[str, Query]:
    """Returns each `where` as a query, with its values spelled as cells have them."""
    problems = list[str]()
    modes = [mode.name for mode in description.modes]
    for name in (description.name, *modes):
        if not re.fullmatch(r"[a-z][a-z0-9_.-]*", name):
            problems.append(f"{name!r} cannot name a backend or mode: use lower-case letters, digits and _")
    if not modes or len(set(modes)) < len(modes):
        problems.append("it needs at least one mode, each with a name of its own")
    for binding in description.bindings:
        problems += (f"binding {binding.name}: {cause}" for cause in _of_binding(binding, settings, catalog))
    declarations: list[Contract | Unsupported] = [*description.contracts, *description.unsupported]
    for declared in declarations:
        what = f"{type(declared).__name__}({declared.where!r})"
        problems += (f"{what}: {cause}" for cause in _of_declaration(declared, settings, catalog))
    if problems:
        raise InputError("\n".join(f"adapter {description.name}: {problem}" for problem in problems))
    texts = {binding.where for binding in description.bindings} | {
        declared.where for declared in declarations
    }
    return {text: checked_query(text, _all(catalog), settings) for text in texts}


def _all(catalog: Catalog) -> list[Op]:
    """With the built-in ops whose place a user's have taken, as declarations may still name their axes."""
    return list(dict.fromkeys([*catalog.values(), *load_catalog().values()]))


def _of_binding(binding: BindingInfo, settings: Facts, catalog: Catalog) -> Iterator[str]:
    if not (op := catalog.get(binding.op)):
        yield unknown("op", binding.op, catalog)
        return
    try:
        where = checked_query(binding.where, [op], settings)
    except ValueError as error:
        yield str(error)
        return
    if FEATURE in where.keys:
        yield "a binding is chosen by axes, not by features"
    takes = {*binding.parameters, *binding.optional}
    tensors = list(op.spelled or op.arguments)
    if where.only(["variant"]).terms and where.only(["variant"]).matches({"variant": "out"}):
        tensors.append(OUT)
    known = [*tensors, *op.arguments, *(axis.name for axis in op.axes), *settings]
    yield from (
        unknown(f"parameter of {op.name}", name, known) for name in binding.parameters if name not in known
    )
    yield from (f"it lacks the parameter {name}" for name in tensors if name not in (*takes, *op.optional))


def _of_declaration(declared: Contract | Unsupported, settings: Facts, catalog: Catalog) -> Iterator[str]:
    where = Query()
    try:
        where = checked_query(declared.where, _all(catalog), settings)
        re.compile((declared.raises if isinstance(declared, Contract) else declared.error) or "")
    except (ValueError, re.error) as error:
        yield str(error)
    else:
        if not where.terms:
            yield "`where` must say which cells it is about"
    if isinstance(declared, Unsupported):
        if not declared.reason.strip():
            yield "it needs a reason"
    elif not (declared.cite.strip() and declared.says.strip()):
        yield "it must say what is documented, and cite where"
    elif (declared.raises is not None) + (declared.rules is not None) + declared.undefined != 1:
        yield "give exactly one of raises, rules and undefined"
