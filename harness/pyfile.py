"""Imports a Python file by its path."""

import sys
import zlib
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any


def import_file(path: Path, **names: Any) -> ModuleType:
    """Run the file as a module that starts out with `names`, and can import its neighbours."""
    name = f"opconform_file_{zlib.crc32(bytes(path)):08x}"
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    vars(module).update(names)
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # last, so that a neighbour called torch.py hides nothing
    loader.exec_module(module)
    return module
