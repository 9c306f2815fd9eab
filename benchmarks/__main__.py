"""`python -m benchmarks [NAME...]` prints a Markdown table with a row for each figure."""

import os
import sys
import tempfile
from pathlib import Path

from opconform.adapters import NO_TELEMETRY

from . import afterwards, commands, compiled, eager, overheads

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        *(eager.plain_suite, eager.opinfo, eager.two_workers, eager.growth),
        *(overheads.crash, overheads.one_cell, overheads.large_cells),
        *(commands.commands, commands.unseen, afterwards.results),
        *(compiled.compiled, compiled.compiled_small),
    )
}


def main(names: list[str]) -> None:
    if strangers := set(names) - BENCHMARKS.keys():
        sys.exit(f"no benchmark is called {', '.join(strangers)}: choose from {', '.join(BENCHMARKS)}")
    os.environ.update(NO_TELEMETRY)
    print("| What | opconform | Peer | Ratio |\n|---|---|---|---|")
    for name in names or BENCHMARKS:
        with tempfile.TemporaryDirectory() as folder:
            for row in BENCHMARKS[name](Path(folder)):
                print(f"| {' | '.join(row)} |", flush=True)


main(sys.argv[1:])
