"""Finds the ops: the built-in ones, and those in users' own files."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from . import ops
from .errors import InputError
from .oracle.op import Catalog, Op
from .pyfile import import_file


def load_catalog(op_files: Iterable[Path] = ()) -> Catalog:
    modules = (import_module(f"{ops.__name__}.{found.name}") for found in pkgutil.iter_modules(ops.__path__))
    catalog: dict[str, Op] = {module.OP.name: module.OP for module in modules}
    for path in op_files:
        try:
            op = getattr(import_file(path.resolve()), "OP", None)
        except Exception as error:
            raise InputError(f"{path}: {type(error).__name__}: {error}") from None
        if not isinstance(op, Op):
            raise InputError(f"{path}: an op file must define OP = opconform.Op(...)")
        if op.name in catalog:
            raise InputError(f"{path}: there is already an op called {op.name!r}")
        catalog[op.name] = op
    return catalog


def own_ops(names: Iterable[str]) -> set[str]:
    """Those of the names that no built-in op has."""
    return set(names).difference(load_catalog())
