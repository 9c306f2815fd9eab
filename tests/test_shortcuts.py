"""Caches and shared graphs change no input, no verdict and no blame."""

import random
import zlib
from pathlib import Path

import numpy as np
import pytest

from opconform import Adapter, Binding, Mode
from opconform.blobs import View, holds, pack
from opconform.catalog import load_catalog
from opconform.dtypes import DTYPES
from opconform.engine.checking import vetted_files
from opconform.inputs.source import Source
from opconform.matrix.axes import largest_size
from opconform.matrix.expansion import expand
from opconform.matrix.loading import case_from
from opconform.worker.messages import Call
from opconform.worker.writer import Writer

EXTENDING = f"""
import os, sys
sys.path.append({str(Path(__file__).parent)!r})
import toy
from opconform import Binding, Mode
"""


def outcomes(ran):
    return {row["id"]: (row["verdict"], row["check"], row["intermittent"], row["digest"]) for row in ran.rows}


def described(trial):
    def content(allowed):
        return pack(allowed.values), None if allowed.slack is None else allowed.slack.tobytes()

    problem, seeds = trial.problem, trial.seeds
    derivatives = [trial.first_convention()[name] for name in seeds.kind.outputs(seeds.wrt)] if seeds else []
    answers = [content(allowed) for allowed in (problem.allowed, *derivatives) if allowed]
    return trial.placement, trial.features, trial.invalid, problem.digest, answers


def test_a_trial_is_the_same_whatever_is_drawn_before_it():
    rng, warm = random.Random(0), Source(0)
    for case in rng.sample(vetted_files([], []), 80):
        cells = [cell for cell in expand(case) if largest_size(cell.axes["shapes"]) < 2000]
        start = rng.randrange(max(len(cells) - 40, 1))
        for cell in cells[start : start + 40]:
            assert described(warm.trial(cell)) == described(Source(0).trial(cell)), cell.id


@pytest.mark.parametrize(
    ("op", "kind", "released"),
    [
        ("index_put", "index_kind", 2477596757),
        ("masked_scatter", "mask_kind", 3986926234),
        ("scatter_elements", "index_kind", 605366526),
        ("gather_nd", "index_kind", 1728487455),
    ],
)
def test_inputs_are_those_that_released_baselines_were_made_with(op, kind, released):
    matrix = {"shapes": [[4, 3, 5], [700, 2]], "dtype": ["bfloat16", "int8", "complex64"]}
    entry = {"name": "a", "op": op, "matrix": matrix | {"value_kind": "each", kind: "each"}}
    source = Source(3)
    digests = [
        source.trial(cell).problem.digest for cell in expand(case_from(entry, "a.yaml", load_catalog()))
    ]
    assert zlib.crc32(repr(digests).encode()) == released


@pytest.mark.parametrize("dtype", DTYPES.values(), ids=str)
def test_comparing_without_a_copy_agrees_with_comparing_copies(dtype):
    square = (np.arange(9) % 4).astype(dtype).reshape(3, 3)
    arrays = [square, square.T, square.T.copy(), square[:2], square[:0], square.reshape(-1), square[0, 1]]
    arrays += [square[0, 1:2], np.broadcast_to(square[0], (3, 3)), square.view("u1"), np.ones((3, 3), dtype)]
    large = (np.arange(160**2) % 7).astype(dtype).reshape(160, 160)
    arrays += [large, large.T, large.T.copy(), large[:-1]]
    for one in arrays:
        assert [holds(pack(one), other) for other in arrays] == [pack(one) == pack(other) for other in arrays]


COMPILING = """
def compile(program, tensors):
    with open(os.environ["DIARY"], "a") as diary:
        diary.write(".")
    return program
ADAPTER = toy.ADAPTER.extend("jit", modes=[Mode("jit", compile=compile, %s)])
"""


@pytest.mark.parametrize("fault", ["lost_duplicates,narrow", "raise", "segfault"])
def test_reuse_and_shared_graphs_save_compiles_and_change_no_verdict(workspace, toy, fault):
    def run(fields, *options):
        adapter, diary = (
            workspace.write("jit.py", EXTENDING + COMPILING % fields),
            workspace.write("diary", ""),
        )
        arguments = [f"--adapter={adapter}", f"--backend-option=fault={fault}", *options]
        return outcomes(workspace.run("toy.yaml", *arguments, DIARY=str(diary))), len(diary.read_text())

    alone, each = run("reuse='never'")
    reused, fewer = run("batch=8", "--no-batching")
    shared, fewest = run("batch=8")
    assert alone == reused == shared
    assert len({verdict for verdict, *_ in alone.values()}) > 1
    assert each > fewer
    if fault == "lost_duplicates,narrow":
        assert fewer > fewest


def test_a_shared_program_renames_tensors_and_nothing_else():
    def pair(x, key, mode):
        return x, key, mode

    adapter = Adapter("a", np.asarray, np.asarray, [Binding("take", pair)])
    writer = Writer(adapter, Mode("eager", functionalized=True), {})
    plain = Call(0, ("x", "mode"), (("x", "x"), ("key", "('é+x+', mode)"), ("mode", "'x'")))
    calls = [plain, plain._replace(written="x"), plain._replace(traced=(("x", View((1,))),)), plain]
    source = writer.module(calls)
    exec(source, names := dict(writer.functions))
    first, second, third, fourth = ((x, ("é+x+", mode), "x") for x, mode in ("ab", "cd", "fg", "hi"))
    assert names["program"]("a", "b", "c", "d", "ef", "g", "h", "i") == (first, second, "c", third, fourth)


def test_shapes_too_large_to_vet_first_still_get_their_error(workspace, toy):
    shapes = "{x: [2000000], indices: [[3]], values: [4]}"
    workspace.write("toy.yaml", f"cases: [{{name: a, op: index_put, matrix: {{shapes: {shapes}}}}}]")
    for ran in (toy(), workspace.opconform("check", "toy.yaml")):
        assert ran.status == 1
        assert "toy.yaml:1: case 'a': the shapes do not fit together" in ran.output
