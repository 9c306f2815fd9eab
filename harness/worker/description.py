"""An adapter as the pytest process knows it: its declarations, without its functions or its framework."""

import hashlib
import inspect
import platform
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from types import ModuleType

import numpy as np

from ..oracle.plan import Derivative
from ..query import Scalar
from .adapter import Adapter, Binding, Contract, Lowering, Mode, Unsupported
from .sources import own_modules, without_annotations


@dataclass(frozen=True)
class BindingInfo:
    op: str
    name: str
    where: str
    parameters: tuple[str, ...]  # those without a default
    optional: tuple[str, ...]
    composed: bool
    lowers_to: tuple[Lowering, ...]
    shares: bool
    api: str
    source: str  # empty if it has none


@dataclass(frozen=True)
class ModeInfo:
    name: str
    derivatives: tuple[Derivative, ...]
    views: tuple[str, ...]
    compiles: bool
    reuse: str
    batch: int
    cover: int | None
    computes: bool


@dataclass(frozen=True)
class Description:
    name: str
    modes: tuple[ModeInfo, ...]
    bindings: tuple[BindingInfo, ...]
    contracts: tuple[Contract, ...]
    unsupported: tuple[Unsupported, ...]
    options: Mapping[str, Scalar]
    versions: Mapping[str, str]  # the framework's first
    copies: bool
    forks: bool
    reads_device: bool
    digest: str  # of its source files, to tell that it has changed


def describe(adapter: Adapter, modules: Sequence[ModuleType]) -> Description:
    """`modules` are those that define the adapter and add bindings to it."""
    bindings = tuple(map(_binding, adapter.bindings))
    parts = (adapter, *adapter.modes, *adapter.bindings)
    functions = [value for part in parts for value in vars(part).values() if inspect.isfunction(value)]
    written = [*modules, *filter(None, (sys.modules.get(b.function.__module__) for b in adapter.bindings))]
    sources = sorted(Path(str(module.__file__)).read_bytes() for module in own_modules(written))
    return Description(
        adapter.name,
        tuple(map(_mode, adapter.modes)),
        bindings,
        tuple(adapter.contracts),
        tuple(adapter.unsupported),
        dict(adapter.options),
        {**_versions(adapter), "numpy": np.__version__, "python": platform.python_version()},
        adapter.copy is not None,
        adapter.forks,
        any("device" in inspect.signature(function).parameters for function in functions)
        or any("device" in binding.where for binding in bindings),
        hashlib.sha256(b"".join(sources)).hexdigest()[:16],
    )


def _versions(adapter: Adapter) -> dict[str, str]:
    """A framework may be published under several names, one for each kind of device: those found count."""
    found = {name: next(iter(metadata.distributions(name=name)), None) for name in adapter.packages}
    return {name: distribution.version for name, distribution in found.items() if distribution}


def _mode(mode: Mode) -> ModeInfo:
    derivatives = tuple(kind for kind in Derivative if getattr(mode, kind.value))
    compiles = mode.compile is not None
    return ModeInfo(
        mode.name, derivatives, mode.views, compiles, mode.reuse, mode.batch, mode.cover, mode.computes
    )


def _binding(binding: Binding) -> BindingInfo:
    function = binding.function
    if not inspect.isfunction(function):
        raise TypeError(f"the binding {function!r} of {binding.op} must be a function written with `def`")
    parameters = inspect.signature(function).parameters.values()
    try:
        source = without_annotations(inspect.getsource(function))
    except (OSError, SyntaxError):  # a lambda's line need not be a statement
        source = ""
    return BindingInfo(
        binding.op,
        function.__name__,
        binding.where,
        tuple(p.name for p in parameters if p.default is p.empty),
        tuple(p.name for p in parameters if p.default is not p.empty),
        binding.composed,
        binding.lowers_to,
        binding.shares,
        binding.api,
        source,
    )
