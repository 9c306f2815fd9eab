"""The file to give to `--adapter` for the backend `plain`."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

from plain.backend import PLAIN

ADAPTER = PLAIN
