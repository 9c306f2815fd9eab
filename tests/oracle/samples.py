"""Small valid problems of each op, drawn from its built-in cases."""

import re
from functools import cache
from random import Random

from opconform.catalog import load_catalog
from opconform.inputs.source import Source
from opconform.matrix.case import Cell, Tier
from opconform.matrix.expansion import why_pruned
from opconform.matrix.files import BUILT_IN
from opconform.matrix.loading import load_cases

CATALOG = load_catalog()

# The cases vary how a call is made too, which is nothing to the oracle.
_FIXED = {"dtype": "float64", "invalid": "none", "sharing": "none", "layout": "contiguous", "view": "input"}
_FIXED |= {"value_kind": "ties", "variant": "functional", "grad": False}
_DRAWS = 6  # of each case
_ELEMENTS = 200


@cache
def samples(name):
    """Pairs of a cell's name and its problem."""
    cases, _ = load_cases(BUILT_IN / f"{name}.yaml", name, CATALOG)
    random, source, found = Random(0), Source(seed=0), {}
    for case in cases:
        if case.inputs is not None or case.expect.invalid or case.tier is not Tier.PRECOMMIT:
            continue
        for _ in range(_DRAWS):
            axes = case.defaults | {axis: random.choice(values) for axis, values in case.matrix.items()}
            excluded = any(query.matches(axes) for query in case.exclude)
            cell = Cell(case, tuple((axes | _FIXED).values()))
            if excluded or re.search(r"\d{3}", axes["shapes"]) or why_pruned(case, cell.axes):
                continue
            problem = source.trial(cell).problem
            if not problem.invalid and problem.size <= _ELEMENTS:
                found[f"{case.name} {cell.axes}"] = problem
    return tuple(found.items())
