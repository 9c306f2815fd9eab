"""Finds the ops: the built-in ones, and those in users' own files."""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from . import ops
from .errors import InputError
from .oracle.op import Catalog, Op, ops_of
from .pyfile import import_file


@cache
def _built_in() -> Catalog:
    modules = (import_module(found.name) for found in pkgutil.walk_packages(ops.__path__, f"{ops.__name__}."))
    return dict(sorted({op.name: op for module in modules for op in ops_of(module)}.items()))


def load_catalog(op_files: Iterable[Path] = ()) -> Catalog:
    """A user's op takes the place of a built-in one of the same name."""
    own: dict[str, Op] = {}
    for path in op_files:
        try:
            found = ops_of(import_file(path.resolve()))
        except Exception as error:
            raise InputError(f"{path}: {type(error).__name__}: {error}") from None
        if not found:
            raise InputError(f"{path}: an op file must define OP = opconform.Op(...), or a list OPS")
        for op in found:
            if own.setdefault(op.name, op) is not op:
                raise InputError(f"{path}: there is already an op called {op.name!r}")
    return {**_built_in(), **own}


def own_ops(names: Iterable[str]) -> set[str]:
    """Those of the names that no built-in op has."""
    return set(names).difference(_built_in())
