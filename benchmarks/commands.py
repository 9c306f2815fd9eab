"""Every command, and plain pytest, on a small and a large input."""

import json
import random
from pathlib import Path

from opconform.catalog import load_catalog

from .measuring import TORCH, Rows, judged, opconform, python, run

_ON_A_RUN = (
    *("export run", "export run --format csv", "diff run run", "baseline run"),
    *("port run --from torch --to paddle", "report run --no-shrink", "repro run", "report run"),
)


def commands(folder: Path) -> Rows:
    """Runs are of torch:eager and paddle:eager. `report` finds the shrinking that `repro` has done."""
    peer = python(folder, "-c", "import numpy, pytest")

    def timed(command: str, what: str) -> tuple[str, str, str, str]:
        ours = opconform(folder, *command.split())
        ratio = f"{ours.seconds / peer.seconds:.1f}× time"
        return f"`{command}`{what}, against importing NumPy and pytest", str(ours), str(peer), ratio

    yield timed("--help", "")
    for paths in ("cases/index_put.yaml", "cases"):
        yield from (timed(f"{command} {paths}", "") for command in ("list", "check"))
        run(folder, paths, "--backend=torch,paddle", "--mode=eager", "--tb=no", "-n", 2)
        cells = judged(folder)
        yield from (timed(command, f" on {cells:,} cells") for command in _ON_A_RUN)
        for path in folder.glob("baseline.*"):
            path.unlink()


def unseen(folder: Path) -> Rows:
    """Case files and seeds that are new each time, so that nothing can have been tuned to them."""
    seed = random.randrange(10**6)
    for count in (3, 600):
        path = _random_cases(folder / "unseen.yaml", random.Random(seed), count)
        options = [path, *TORCH, f"--seed={seed}", "--tb=no"]
        ours, cells = run(folder, *options), judged(folder)
        plain = python(folder, "-m", "pytest", "-q", "-p", "opconform.plugin.hooks", *options)
        ratio = f"{ours.seconds / plain.seconds:.2f}× time"
        yield (
            f"`run` on {count} random cases (seed {seed}), against `pytest`",
            ours.rate(cells),
            plain.rate(cells),
            ratio,
        )


def _random_cases(path: Path, rng: random.Random, count: int) -> Path:
    ops = [op for op in load_catalog().values() if op.data and not op.meaningless]
    cases = []
    for number in range(count):
        op = rng.choice(ops)
        matrix = {
            "shapes": [[rng.randint(2, 12) for _ in range(rng.randint(2, 4))] for _ in range(3)],
            "dtype": ["float32", *rng.sample(["bfloat16", "float64", "int8", "int64", "complex64"], 2)],
            "value_kind": rng.sample(["distinct", "special", "wide", "ties"], 2),
            "layout": ["contiguous", rng.choice(["transposed", "strided", "offset", "narrowed"])],
            "variant": "each",
            "grad": [False, True],
        }
        cases.append({"name": f"case{number}", "op": op.name, "matrix": matrix})
    path.write_text(json.dumps({"cases": cases}))
    return path
