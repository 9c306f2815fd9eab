"""Small valid problems of each op, drawn from its built-in cases."""

import re
from functools import cache
from itertools import islice
from random import Random

from opconform.catalog import load_catalog
from opconform.inputs.source import Source
from opconform.matrix.case import Cell, Tier
from opconform.matrix.expansion import expand
from opconform.matrix.files import BUILT_IN
from opconform.matrix.loading import load_cases
from opconform.matrix.pruning import why_pruned

CATALOG = load_catalog()

# The cases vary how a call is made too, which is nothing to the oracle.
_FIXED = {"dtype": "float64", "invalid": "none", "sharing": "none", "layout": "contiguous", "view": "input"}
_FIXED |= {"value_kind": "ties", "variant": "functional", "grad": False, "y_dtype": "same", "number": "none"}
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
        drawn = (case.defaults | {k: random.choice(v) for k, v in case.matrix.items()} for _ in range(_DRAWS))
        for axes in (cell.axes for cell in islice(expand(case), 4 * _DRAWS)) if case.sample else drawn:
            excluded = any(query.matches(axes) for query in case.exclude)
            cell = Cell(case, tuple(_FIXED.get(axis, value) for axis, value in axes.items()))
            if excluded or re.search(r"\d{3}", axes["shapes"]) or why_pruned(case, cell.axes):
                continue
            problem = source.trial(cell).problem
            if not problem.invalid and problem.size <= _ELEMENTS:
                found[f"{case.name} {cell.axes}"] = problem
    return tuple(found.items())
