"""The default tier catches every planted fault, with the verdict that it is due."""

from collections import Counter
from contextlib import closing
from functools import lru_cache
from pathlib import Path

import pytest
from planted import FAULTS

from opconform.execution.backends import Backends, Request
from opconform.inputs.source import Source
from opconform.judge.examiner import Examiner
from opconform.judge.target import targets_of
from opconform.matrix.case import Tier
from opconform.matrix.expansion import expand
from opconform.matrix.files import BUILT_IN
from opconform.matrix.loading import load_cases
from opconform.matrix.selection import checked_query
from opconform.oracle.catalog import load_catalog
from opconform.query import FEATURE

ADAPTER = Path(__file__).parent / "planted" / "adapter.py"
CATALOG = load_catalog()
CORE = ("masked_scatter", "masked_select", "index_put", "scatter_elements", "scatter_nd")


@pytest.fixture(scope="module")
def targets():
    with closing(Backends(Request(adapter_files=[str(ADAPTER)]))) as backends:
        yield {target.mode.name: target for target in targets_of(backends.ready(), [], CATALOG)}


@pytest.fixture(scope="module")
def source():
    return Source(seed=0)


@lru_cache(maxsize=1)
def default_tier(op):
    cases, problems = load_cases(BUILT_IN / f"{op}.yaml", f"cases/{op}.yaml", CATALOG)
    assert not problems
    return [(cell, cell.facts) for case in cases if case.tier is Tier.PRECOMMIT for cell in expand(case)]


def test_every_op_has_faults():
    planted = Counter(fault.op for fault in FAULTS)
    assert min(planted[op] for op in CATALOG) >= 3
    assert sum(planted[op] for op in CORE) >= 50


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_the_fault_is_caught(fault, targets, source):
    where = checked_query(fault.where, [CATALOG[fault.op]])
    by_axes = where.without([FEATURE])
    cells = (
        cell
        for cell, facts in default_tier(fault.op)
        if by_axes.matches(facts) and where.matches(facts, source.trial(cell).features)
    )
    with (
        closing(Examiner(targets[fault.name], source, timeout=120)) as examiner,
        closing(examiner.examine(cells)) as examined,
    ):
        first = next((one.outcome for one in examined if one.outcome.verdict != "pass"), None)
    assert first, "no cell catches it"
    assert (first.verdict, first.check, first.intermittent) == (fault.verdict, fault.check, False), first


def test_a_run_fails_in_the_faulty_mode_alone_and_only_where_the_fault_is(workspace):
    name = "index_put.only_adjacent_duplicates_add_up"
    modes = ("--mode", name, "--mode", "take.position_has_16_bits")
    ran = workspace.run("cases/index_put.yaml::index_kinds", "--adapter", ADAPTER, *modes)
    failed = [row for row in ran.rows if row["verdict"] != "pass"]
    assert ran.status == 1
    assert {(row["mode"], row["verdict"], row["check"]) for row in failed} == {(name, "wrong", "value")}
    assert all(row["axes"]["accumulate"] and "duplicate_index" in row["features"] for row in failed)
