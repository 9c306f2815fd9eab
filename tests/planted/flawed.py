"""The backend `flawed`: `plain` with known failures. With PLANTED set, each mode also has its own fault."""

import os
import sys
from dataclasses import replace
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from plain.backend import PLAIN

from planted.adapter import ADAPTER as PLANTED
from planted.slips import is_unlucky


def run(program, tensors):
    unlucky = is_unlucky(tensors)
    result, *others = program(*tensors)
    if unlucky and result.size:
        result = result.copy()
        result.flat[0] = result.flat[0] == 0
    return result, *others


ADAPTER = replace(
    PLANTED if os.environ.get("PLANTED") else PLAIN,
    name="flawed",
    modes=[replace(mode, run=run) for mode in PLANTED.modes],
)
