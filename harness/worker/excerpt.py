"""Inside a host: the adapter's part of a standalone script, in the adapter's own words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .adapter import Function
from .messages import Job
from .sources import Gatherer
from .writer import PROGRAM, Writer

SLOT = "__slot__"  # stands for the argument in a template
_VARIABLES = (PROGRAM, "tensors", "compiled", "outputs", "expected", "actual")


@dataclass(frozen=True)
class Parts:
    """Source text. Expressions may use the variables `tensors` and `compiled`."""

    environment: Mapping[str, str]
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
    writer.function(job.call)  # to learn which functions it calls
    templates: dict[str, tuple[Function | None, str]] = {
        "infer": (mode.infer, "compiled"),
        "lowered": (mode.lowered, "compiled"),
        "address": (adapter.address, SLOT),
    }
    callee = "compiled" if mode.compile else PROGRAM
    views = [writer.view(SLOT, view) if view else SLOT for _, view in job.views]
    compile_ = writer.call(mode.compile, PROGRAM, "tensors") if mode.compile else ""
    run = writer.call(mode.run, callee, "tensors") if mode.run else f"{callee}(*tensors)"
    asked = {name: writer.call(*templates[name]) for name in extras}
    # NumPy lacks bfloat16, so most adapters have branches for it, or for the uint16 that carries its bits.
    absent = () if any(dtype == "bfloat16" for dtype, _, _ in job.buffers) else ("bfloat16", "bf16", "uint16")
    gatherer = Gatherer((*_VARIABLES, *writer.functions), absent)

    def conversion(function: Function) -> str:
        inline = gatherer.expression(function, writer.settings_for(function), SLOT)
        return inline or writer.call(function, SLOT)

    binding = adapter.bindings[job.call.binding]
    if isinstance(binding.function, str):
        given = [*dict(job.call.arguments), *writer.settings]
        writer.rewritten[job.call.binding] = gatherer.resolved(binding.function, binding.scope, given)
    program = writer.function(job.call).rstrip()
    gatherer.define(writer.functions)
    to_tensor, to_array = (
        conversion(mode.to_tensor or adapter.to_tensor),
        conversion(mode.to_array or adapter.to_array),
    )
    gatherer.taken.update(writer.functions)
    gatherer.define(writer.functions)
    setup = gatherer.inlined(mode.setup, writer.settings_for(mode.setup)) if mode.setup else ""
    source = sorted(gatherer.imports), [*gatherer.definitions, program], frozenset(gatherer.taken)
    return Parts(dict(adapter.environment), *source, setup, to_tensor, to_array, views, compile_, run, asked)
