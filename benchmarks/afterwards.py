"""Grouping and reporting, on a real run of paddle:eager, copied to other targets to make a million."""

import json
import shutil
import time
from itertools import islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from opconform.results.run import RESULTS, Run
from opconform.triage.findings import failure_findings

from .measuring import Rows, opconform, python, run

PARSE = "import json, sys\nfor line in open(sys.argv[1]): json.loads(line)"
MILLION = 1_000_000


def results(folder: Path) -> Rows:
    run(folder, "--backend=paddle", "--mode=eager", "--tb=no", "-n", 2)
    yield from _grouping(folder)
    yield from _report(folder)


def _grouping(folder: Path) -> Rows:
    started = time.perf_counter()
    rows = list(islice(Run(folder / "run").results(), 100_000))
    read = time.perf_counter()
    count = len(failure_findings(rows))
    ours, peer = time.perf_counter() - read, read - started
    yield (
        f"Grouping {len(rows):,} results into {count} findings, against reading them",
        f"{ours:.2f} s",
        f"{peer:.2f} s",
        f"{ours / peer:.1f}× time",
    )


def _report(folder: Path) -> Rows:
    path = folder / "run" / RESULTS
    lines = [line for line in path.read_text().splitlines(keepends=True) if not line.startswith('{"total"')]
    count = sum(1 for _ in Run(folder / "run").results())
    copies = -(-MILLION // count)
    with open(path, "w") as file:
        for copy in range(copies):
            for line in lines:
                renamed = line.replace('"target":"paddle:', f'"target":"copy{copy}:')
                file.write(
                    renamed.replace(
                        '{"backend":{"name":"paddle"', json.dumps({"backend": {"name": f"copy{copy}"}})[:-2]
                    )
                )
    ours, peer = opconform(folder, "report", "run", "--no-shrink"), python(folder, "-c", PARSE, path)
    yield (
        f"A report of {copies * count:,} results, against parsing them",
        str(ours),
        str(peer),
        f"{ours.seconds / peer.seconds:.0f}× time",
    )
    page = folder / "run/index.html"
    if chromium := shutil.which("chromium"):
        (folder / "empty.html").write_text("<table></table>")
        with sync_playwright() as playwright:
            browser, seconds = playwright.chromium.launch(executable_path=chromium), []
            for address in (folder / "empty.html", page):
                tab, started = browser.new_page(), time.perf_counter()
                tab.goto(address.as_uri())
                tab.screenshot()
                seconds.append(time.perf_counter() - started)
        opened = f"{seconds[1]:.2f} s, {page.stat().st_size / 1e6:.1f} MB"
        yield (
            "Opening that page, against an empty one",
            opened,
            f"{seconds[0]:.2f} s",
            f"{seconds[1] / seconds[0]:.1f}× time",
        )
