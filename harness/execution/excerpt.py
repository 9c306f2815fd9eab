"""Inside a host: the adapter's part of a standalone script, in the adapter's own words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .adapter import Function
from .gathering import Gatherer
from .messages import Job
from .program import PROGRAM, Writer

SLOT = "@"  # stands for the argument in a template


@dataclass(frozen=True)
class Parts:
    """Source text. Expressions may use the variables `tensors` and `compiled`."""

    environment: Mapping[str, str]
    packages: Sequence[str]
    imports: Sequence[str]
    definitions: Sequence[str]
    names: frozenset[str]  # all that the two above bind
    setup: str
    to_tensor: str  # a template
    to_array: str
    views: Sequence[str]  # for each tensor, a template for its buffer
    compile: str  # empty if the mode does not
    run: str
    extras: Mapping[str, str]  # those asked for among infer, lowered (expressions) and address (a template)


def script_parts(writer: Writer, job: Job, extras: Sequence[str]) -> Parts:
    adapter, mode = writer.adapter, writer.mode
    program = writer.function(job.call).rstrip()
    templates: dict[str, tuple[Function | None, str]] = {
        "infer": (mode.infer, "compiled"),
        "lowered": (mode.lowered, "compiled"),
        "address": (adapter.address, SLOT),
    }
    callee = "compiled" if mode.compile else PROGRAM
    texts = (
        writer.call(mode.to_tensor or adapter.to_tensor, SLOT),
        writer.call(mode.to_array or adapter.to_array, SLOT),
        [writer.view(SLOT, view) if view else SLOT for _, view in job.views],
        writer.call(mode.compile, PROGRAM, "tensors") if mode.compile else "",
        writer.call(mode.run, callee, "tensors") if mode.run else f"{callee}(*tensors)",
        {name: writer.call(*templates[name]) for name in extras},
    )
    gatherer = Gatherer(
        writer.functions, reserved=(PROGRAM, "tensors", "compiled", "outputs", "expected", "actual")
    )
    setup = gatherer.inlined(mode.setup, writer.settings_for(mode.setup)) if mode.setup else ""
    definitions = [*gatherer.definitions, program]
    imports, names = sorted(gatherer.imports), frozenset(gatherer.taken)
    return Parts(
        dict(adapter.environment), tuple(adapter.packages), imports, definitions, names, setup, *texts
    )
