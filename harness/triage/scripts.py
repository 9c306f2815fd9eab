"""Writes the standalone script that shows one failure: the adapter's own source, the inputs and one check."""

import re

from ..blobs import unpack
from ..engine.examined import Examined
from ..errors import InputError
from ..execution.backends import Backend
from ..judge.checks import Mismatch
from ..judge.target import Target
from ..judge.verdict import Judgement, Verdict
from ..worker.excerpt import SLOT
from ..worker.host import Excerpt
from .assertions import assertion, extras_for
from .spelling import literal

# A block of one simple statement, which a script puts on its header's line to stay short.
_LONE_BODY = re.compile(r"^(( *)\w[^#\n]*:)\n\2    (\w[^#\n]*[^:\n])$(?!\n\2    )", re.MULTILINE)
_REPEATS = 30  # for a failure that comes and goes


def write_script(
    title: str,
    examined: Examined,
    mismatch: Mismatch | None,
    backend: Backend,
    target: Target,
    timeout: float,
    flaky: bool,
) -> str:
    """Raises InputError if the adapter's functions have no source to take."""
    trial, job, judgement = examined.trial, examined.job, examined.verdict
    assert isinstance(judgement, Judgement)
    parts = backend.host.ask(Excerpt(target.mode.name, backend.settings, job, extras_for(mismatch)))
    if isinstance(parts, str):
        raise InputError(parts)
    names = [name + "_" * (name in parts.names) for name in trial.placement.names]
    buffers = [
        next(n for n, (at, _) in zip(names, job.views, strict=True) if at == b)
        for b in range(len(job.buffers))
    ]
    tensors = [view.replace(SLOT, buffers[at]) for view, (at, _) in zip(parts.views, job.views, strict=True)]
    steps = [
        *(
            f"{n} = {parts.to_tensor.replace(SLOT, literal(unpack(b)))}"
            for n, b in zip(buffers, job.buffers, strict=True)
        ),
        f"tensors = [{', '.join(tensors)}]",
    ]
    call = [*([f"compiled = {parts.compile}"] if parts.compile else []), f"outputs = {parts.run}"]
    before = []
    if trial.invalid:
        before.append(f"print({f'expected: an error ({trial.invalid})'!r}, flush=True)")
        shown = f"print('actual:', repr({parts.to_array.replace(SLOT, 'outputs[0]')}))"
        steps += ["try:", *(f"    {line}" for line in (*call, shown)), "except Exception as error:"]
        steps += ["    print('actual:', repr(error))", "else:", "    raise SystemExit(1)"]
    else:
        test = assertion(trial, examined.decided.seen, mismatch, parts, buffers, target.mode.computes)
        before += [f"expected = {test.expected}", "print('expected:', repr(expected), flush=True)"]
        steps += [
            *call,
            f"actual = {test.actual}",
            "print('actual:', repr(actual))",
            f"assert {test.right}, 'the defect is there'",
        ]
    if flaky or trial.facts["repeat"] != 1:
        steps = [
            f"for _ in range({_REPEATS}):  # it does not fail every time",
            *(f"    {line}" for line in steps),
        ]
    imports = {*parts.imports, "import numpy as np", "from importlib.metadata import version"}
    if judgement.verdict is Verdict.TIMEOUT:
        imports.add("import faulthandler")
        before.append(f"faulthandler.dump_traceback_later({timeout:g}, exit=True)")
    packages = [name for name in backend.description.versions if name != "python"]
    body = [f"print({{name: version(name) for name in {packages}}})", parts.setup, *before, *steps]
    for module, marker in (("ml_dtypes", "ml_dtypes."), ("base64, zlib", "b85decode")):
        imports |= {f"import {module}"} if any(marker in line for line in body) else set()
    environment = [f"import os; os.environ.update({parts.environment!r})"] if parts.environment else []
    comment = "# " + "".join(c if c.isprintable() else " " for c in title).replace("coding", "cod ing")
    sections = [[comment, *environment, *_merged(imports)], parts.definitions, filter(None, body)]
    return _LONE_BODY.sub(r"\1 \3", "".join(f"{line}\n" for section in sections for line in section))


def _merged(imports: set[str]) -> list[str]:
    modules = sorted(line.removeprefix("import ") for line in imports if line.startswith("import "))
    return [f"import {', '.join(modules)}", *sorted(line for line in imports if line.startswith("from "))]
