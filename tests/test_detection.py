"""The default tier catches every planted fault, with the verdict that it is due, and so does the gate."""

import math
from collections import Counter
from contextlib import closing
from functools import cache, lru_cache
from pathlib import Path

import pytest
from engines import examiner
from planted import FAULTS, crossed
from planted.slips import is_unlucky

from opconform.blobs import unpack
from opconform.catalog import load_catalog
from opconform.engine.planning import items_of
from opconform.inputs.features import LARGE
from opconform.inputs.source import Source
from opconform.matrix.axes import parse_shapes
from opconform.matrix.case import Tier
from opconform.matrix.expansion import expand
from opconform.matrix.files import BUILT_IN
from opconform.matrix.loading import load_cases
from opconform.matrix.selection import checked_query
from opconform.query import FEATURE
from opconform.results.run import Run

ADAPTER = Path(__file__).parent / "planted" / "adapter.py"
CATALOG = load_catalog()
CORE = ("masked_scatter", "masked_select", "index_put", "scatter_elements", "scatter_nd")


@pytest.fixture(scope="module")
def first_catch():
    """A function from a fault to the first cell of the default tier that fails, with its verdict.

    It skips those on which the backend `flawed` is wrong anyway, and so could not get worse.
    """

    @cache
    def find(fault):
        tier = default_tier(fault.op)
        cells = tier.matching(checked_query(fault.where, [CATALOG[fault.op]]))
        with closing(examine(fault.name, tier.source, cells)) as examined:
            caught = (one for one in examined if one.verdict.failing and not one.subject)
            visible = (one for one in caught if one.trial.invalid or not is_unlucky(given(one.job)))
            return next(((one.cell, one.verdict) for one in visible), None)

    with examiner(ADAPTER) as examine:
        yield find


def given(job):
    return [view.of(unpack(job.buffers[at])) if view else unpack(job.buffers[at]) for at, view in job.views]


class DefaultTier:
    """The cells of one op. Large and sampled ones come last, so that most faults are caught without them."""

    def __init__(self, op, samples=True):
        cases, problems = load_cases(BUILT_IN / f"{op}.yaml", f"cases/{op}.yaml", CATALOG)
        assert not problems
        cases = [case for case in cases if samples or not case.sample]
        cells = [(cell, cell.facts) for case in cases if case.tier is Tier.PRECOMMIT for cell in expand(case)]
        self.cells = sorted(cells, key=lambda pair: (bool(pair[0].case.sample), is_large(pair[1]["shapes"])))
        self.source = Source(seed=0)
        self.features = cache(lambda cell: self.source.trial(cell).features)

    def matching(self, where):
        by_axes, by_features = where.without([FEATURE]), where.only([FEATURE])
        for cell, facts in self.cells:
            if by_axes.matches(facts) and (
                not by_features.terms or where.matches(facts, self.features(cell))
            ):
                yield cell


default_tier = lru_cache(maxsize=1)(DefaultTier)


def is_large(shapes):
    return any(math.prod(shape) >= LARGE for listed in parse_shapes(shapes).values() for shape in listed)


def test_every_op_has_faults():
    planted = Counter(fault.op for fault in FAULTS)
    assert min(planted[op] for op in CATALOG) >= 3
    assert sum(planted[op] for op in CORE) >= 50


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_the_fault_is_caught(fault, first_catch):
    assert first_catch(fault), "no cell catches it"
    _, verdict = first_catch(fault)
    assert (verdict.verdict, verdict.check) == (fault.verdict, fault.check), verdict


def test_every_fault_turns_the_gate_red_among_known_failures(workspace, first_catch):
    """The known failures depend on data, so their entries cover passing cells, and most faults fail alike."""
    # The crossed ones test the samples, which would take this test several times as long to draw.
    items, faults = [], [fault for fault in FAULTS if fault not in crossed.FAULTS]
    for fault in faults:
        cell, _ = first_catch(fault)
        named = items_of(cell.case, list(expand(cell.case)), f"flawed:{fault.name}")
        items += [f"{cell.case.file}::{name}" for name, cells in named if cell in cells]
    options = [*items, "--adapter", ADAPTER.with_name("flawed.py"), "--tb=no"]
    known = workspace.run(*options)
    assert len({row["op"] for row in known.rows if row["verdict"] == "wrong"}) >= 25
    assert workspace.opconform("baseline", known.folder).status == 0
    assert workspace.run(*options, "--baseline=baseline.yaml").status == 0
    planted = workspace.run(*options, "--baseline=baseline.yaml", PLANTED="1")
    red = {result.place.mode for result in Run(planted.folder).results() if result.fails_gate}
    assert (planted.status, {fault.name for fault in faults} - red) == (1, set())


def test_a_run_fails_in_the_faulty_mode_alone_and_only_where_the_fault_is(workspace):
    name = "index_put.only_adjacent_duplicates_add_up"
    modes = ("--mode", name, "--mode", "take.position_has_16_bits")
    ran = workspace.run("cases/index_put.yaml::spellings", "--adapter", ADAPTER, *modes)
    failed = [row for row in ran.rows if row["verdict"] != "pass"]
    assert ran.status == 1
    assert {(row["mode"], row["verdict"], row["check"]) for row in failed} == {(name, "wrong", "value")}
    assert all(row["axes"]["accumulate"] and "duplicate_index" in row["features"] for row in failed)
