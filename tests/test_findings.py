"""One planted fault gives one finding, whose script fails with the fault and passes without it."""

import subprocess
import sys
from collections import Counter
from functools import lru_cache

import pytest
from engines import examiner
from planted import FAULTS, crossed
from test_detection import ADAPTER, CATALOG, CORE, default_tier

from opconform.judge.verdict import PASSED
from opconform.matrix.loading import load_cases
from opconform.query import Query
from opconform.results.result import Place, Result
from opconform.triage.findings import failure_findings


@lru_cache(maxsize=1)
def passing(op):
    """The plain backend passes every cell, which another test shows, so only the fault's cells need a run."""
    tier, places = default_tier(op, samples=False), {}
    for cell, _ in tier.cells:
        places.setdefault(cell.case, Place("", cell.case.name, op, "planted:eager", cell.case.defaults))
    return {
        cell: Result(places[cell.case], cell.label, tier.features(cell), 0, PASSED) for cell, _ in tier.cells
    }


def results_with(fault, examine):
    tier, results = default_tier(fault.op, samples=False), dict(passing(fault.op))
    for one in examine(fault.name, tier.source, tier.matching(Query.parse(fault.where))):
        if one.cell in results:  # and no twin
            results[one.cell] = results[one.cell]._replace(judgement=one.verdict)
    return list(results.values())


def is_right(finding, fault, results):
    """The condition holds of every failing cell, and is about as tight as the fault's own."""

    def matching(query):
        return sum(query.matches(result.facts, result.features) for result in results)

    assert all(finding.condition.matches(result.facts, result.features) for result in finding.results)
    return matching(finding.condition) <= 1.25 * matching(Query.parse(fault.where))


def test_one_fault_gives_one_finding_with_its_condition():
    outcomes = Counter()
    with examiner(ADAPTER) as examine:
        for fault in (fault for fault in FAULTS if fault.op in CORE and fault not in crossed.FAULTS):
            results = results_with(fault, examine)
            findings = failure_findings(results)
            assert 1 <= len(findings) <= 3, (fault.name, list(map(str, findings)))
            outcomes[len(findings) == 1 and is_right(findings[0], fault, results)] += 1
    assert outcomes[True] >= 0.9 * outcomes.total()


# The fault lives in a "framework" that scripts import, so that it can be fixed under them.
FRAMEWORK = """
import os, time
import numpy as np
FAULT = os.environ.get("FAULT")

def put(x, indices, values, accumulate):
    key = tuple(indices)
    negative = (indices[0] < 0).any()
    if FAULT == "crash" and negative and x.ndim > 1:
        os.abort()
    if FAULT == "timeout" and negative and x.dtype == np.int64:
        time.sleep(600)
    if FAULT == "error" and accumulate:
        raise RuntimeError("no ''' \\n accumulate")
    if FAULT == "accepts_invalid":
        key = tuple(index % size for index, size in zip(indices, x.shape))
    if FAULT == "mutation" and negative:
        indices[0] %= len(x)
    if FAULT == "bounds" and x.base is not None:
        x.base.flat[0] = 5
    if FAULT == "tail" and values.size > 300:
        values = np.append(values[:-1], values[:1] + 1)
    if FAULT == "zero" and x.dtype.kind == "f":
        x += 0
    if FAULT == "racing" and not accumulate:
        x[key], accumulate = 0, len(set(zip(*indices))) < len(indices[0])
    if accumulate and FAULT != "value":
        np.add.at(x, key, values)
    else:
        x[key] = values + x[key] if accumulate else values
    return x

def put_copy(x, indices, values, accumulate):
    if FAULT == "alias" and not values.size:
        return x
    result = put(x.copy(), indices, values, accumulate)
    return result.astype("int64") if FAULT == "dtype" and x.dtype == "int8" else result

def pull(cotangent, indices):
    of_x = cotangent.copy()
    of_x[tuple(indices)] *= FAULT == "grad"
    return of_x
"""
ADAPTER_SOURCE = """
import numpy as np
from site_library import framework
from opconform import Adapter, Binding, Mode

def index_put(x, indices, values, accumulate):
    return framework.put_copy(x, indices, values, accumulate)

def index_put_(x, indices, values, accumulate):
    return framework.put(x, indices, values, accumulate)

def with_gradient(x, indices, values):
    return framework.put_copy(x, indices, values, False), indices

def reverse(function, primals, cotangent):
    result, indices = function(*primals)
    return result, framework.pull(cotangent, indices)

ADAPTER = Adapter(
    "lab", np.copy, lambda tensor: tensor,
    [Binding("index_put", with_gradient, "grad=x"), Binding("index_put", index_put, "grad=false"),
     Binding("index_put", index_put_, "variant=inplace grad=false")],
    [Mode("eager", reverse=reverse, views=("input",))],
    address=lambda array: array.ctypes.data,
)
"""
CASES = """
op: index_put
cases:
  - name: kinds
    matrix:
      shapes: [[19], [6, 7]]
      dtype: [float32, bfloat16, int8]
      accumulate: each
      index_kind: [unique, duplicate, negative, empty, out_of_range]
      variant: [functional, inplace]
  - {name: views, matrix: {layout: {x: strided}, variant: inplace}}
  - {name: zeros, matrix: {value_kind: special, shapes: [9, 9]}}
  - {name: sizes, matrix: {shapes: [[400], [3000]]}}
  - {name: gradient, matrix: {grad: x}}
  - name: "a literal ''' case"
    inputs:
      x: {dtype: int64, data: [1, 2, 3, 4]}
      indices: [{dtype: int64, data: [0, -2]}]
      values: {dtype: int64, data: [8, 9]}
"""


@pytest.mark.parametrize(
    ("fault", "elements"),
    [
        *(
            (fault, 8)
            for fault in ("value", "racing", "zero", "dtype", "grad", "mutation", "bounds", "alias")
        ),
        *((fault, 8) for fault in ("accepts_invalid", "error", "crash", "timeout")),
        ("tail", 1100),
    ],
)
def test_a_script_fails_while_its_defect_is_there(workspace, fault, elements):
    workspace.write("site/site_library/framework.py", FRAMEWORK)
    environment = {"FAULT": fault, "PYTHONPATH": str(workspace.folder / "site")}
    options = ["--adapter", workspace.write("lab.py", ADAPTER_SOURCE), "--cell-timeout=0.5"]
    ran = workspace.run(workspace.write("lab.yaml", CASES), *options, **environment)
    (workspace.folder / "lab.yaml").unlink()  # the run holds all that is needed
    made = workspace.opconform("repro", ran.folder, "--out=out", "--verify", "--budget=60", **environment)
    assert "1 finding, 1 with a script that fails" in made.output
    (script,) = workspace.folder.glob("out/*.py")
    text = script.read_text()
    assert "opconform" not in text
    assert len(text.splitlines()) < 30
    fixed = subprocess.run(
        [sys.executable, script], env=environment | {"FAULT": ""}, capture_output=True, check=False
    )
    assert fixed.returncode == 0, fixed.stderr.decode()
    literal = script.with_suffix(".yaml")
    (row,) = workspace.run(literal, *options, **environment).rows
    assert (row["verdict"], row["check"]) in {(other["verdict"], other["check"]) for other in ran.rows}
    assert row["verdict"] != "pass"
    (case,), _ = load_cases(literal, "", CATALOG)
    assert sum(array.size for _, _, array in case.op.tensors(case.inputs)) <= elements
