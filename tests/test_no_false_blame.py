"""A correct backend passes every cell, under any seed and whichever legitimate conventions it follows."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from plain.arithmetic import CONVENTIONS
from plain.kernels import scatter_elements
from plain.tape import reverse

from opconform.catalog import load_catalog
from opconform.results.run import Run

ADAPTER = Path(__file__).parent / "plain" / "adapter.py"


def passed_cells(workspace, *arguments):
    """How many cells of each op ran. Every one must have passed: none is even unsupported."""
    ran = workspace.run("--adapter", ADAPTER, "--baseline", "none", *arguments)
    assert ran.status == 0, ran.output
    passed = Counter()
    for result in Run(ran.folder).results():
        assert result.judgement.verdict == "pass", (result.id, result.judgement)
        passed[result.place.op] += 1
    return passed


def test_the_whole_default_tier_passes(workspace):
    passed = passed_cells(workspace)
    assert set(passed) == set(load_catalog())
    assert passed.total() >= 100_000


@pytest.mark.parametrize(
    ("seed", "conventions"),
    [(1, CONVENTIONS), (2, CONVENTIONS[::2]), (3, CONVENTIONS[1::2])],
    ids=lambda value: value if isinstance(value, int) else "+".join(value),
)
def test_other_seeds_and_conventions_pass(workspace, seed, conventions):
    option = f"conventions={','.join(conventions)}"
    passed = passed_cells(workspace, f"--seed={seed}", f"--shard={seed}/14", "--backend-option", option)
    assert passed.total() >= 5_000


def test_each_convention_changes_what_the_backend_returns():
    """Otherwise the runs above would prove nothing about it."""
    x, indices = np.float32([1, 0]), np.int64([0, 0, 0])

    def outputs(conventions):
        def scattered(reduce, updates, x=x):
            def function(updates):
                return scatter_elements(x, indices, updates, 0, reduce, True, conventions)

            return [array.tolist() for array in reverse(function, [updates], np.ones_like(x))]

        return [
            scattered("none", np.float32([2, 3, 4])),
            scattered("max", np.float32([2, 2, 2])),
            scattered("add", np.float32([1, 2**25, -(2**25)])),
            scattered("mean", np.int32([-1, -1, -4]), np.int32([1, 0])),
        ]

    assert [convention for convention in CONVENTIONS if outputs(convention) == outputs("")] == []
