"""The file to give to `--adapter` for the backend `planted`: `plain`, with one fault in each mode."""

import sys
from dataclasses import replace
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from plain.backend import ANY_SPELLING, EAGER, PLAIN

from opconform import Binding
from planted import FAULTS

ADAPTER = PLAIN.extend(
    "planted",
    [Binding(fault.op, fault.kernel, f"mode={fault.name} {fault.serves} {ANY_SPELLING}") for fault in FAULTS],
    modes=[replace(EAGER, name=fault.name) for fault in FAULTS],
)
