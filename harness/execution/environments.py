"""Which interpreter has a framework: this one, or its companion for those that need an older Python."""

import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

COMPANION = Path(sys.prefix) / "companion"  # a virtual environment inside this one


def companion_for(modules: Iterable[str]) -> str | None:
    """Its interpreter, if it has all these modules and this environment does not."""
    names = list(modules)
    if all(map(find_spec, names)) or not all(any(COMPANION.glob(f"lib/*/site-packages/{n}")) for n in names):
        return None
    return str(COMPANION / "bin" / "python")


def missing(modules: Iterable[str]) -> list[str]:
    """Those that this environment lacks, unless its companion has them all."""
    names = list(modules)
    return [] if companion_for(names) else [name for name in names if not find_spec(name)]
