"""The backend `flawed`: `plain` with known failures. With PLANTED set, each mode also has its own fault."""

import os
import sys
import zlib
from dataclasses import replace
from pathlib import Path

import numpy as np

sys.path.append(str(Path(__file__).parents[1]))

from plain.backend import PLAIN

from planted.adapter import ADAPTER as PLANTED


def run(program, tensors):
    """One result in seven is wrong, by a rule that no query can state."""
    unlucky = zlib.crc32(b"".join(np.asarray(tensor).tobytes() for tensor in tensors)) % 7 == 3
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
