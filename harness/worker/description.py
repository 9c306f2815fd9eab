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
from .expressions import is_defined, misspelt, parse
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
    is_expression: bool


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
    functions: frozenset[str]  # the names of its optional functions that it has
    wide_unsigned: bool
    forks: bool
    reads_device: bool
    digest: str  # of its source files, to tell that it has changed


def describe(adapter: Adapter, modules: Sequence[ModuleType]) -> Description:
    """`modules` are those that define the adapter and add bindings to it."""
    bindings = tuple(map(_binding, adapter.bindings))
    parts = (adapter, *adapter.modes, *adapter.bindings)
    functions = [value for part in parts for value in vars(part).values() if inspect.isfunction(value)]
    homes = (str(getattr(b.function, "__module__", b.scope.get("__name__"))) for b in adapter.bindings)
    written = [*modules, *filter(None, map(sys.modules.get, homes))]
    sources = sorted(Path(str(module.__file__)).read_bytes() for module in own_modules(written))
    return Description(
        adapter.name,
        tuple(map(_mode, adapter.modes)),
        bindings,
        tuple(adapter.contracts),
        tuple(adapter.unsupported),
        dict(adapter.options),
        {**_versions(adapter), "numpy": np.__version__, "python": platform.python_version()},
        frozenset(name for name, value in vars(adapter).items() if callable(value)),
        adapter.wide_unsigned,
        adapter.forks,
        any("device" in inspect.signature(function).parameters for function in functions)
        or any("device" in binding.where or "device" in binding.parameters for binding in bindings),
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
    name, source, defaulted = _of_text(binding, function) if isinstance(function, str) else _of_def(binding)
    return BindingInfo(
        binding.op,
        name,
        binding.where,
        tuple(name for name in defaulted if not defaulted[name]),
        tuple(name for name in defaulted if defaulted[name]),
        binding.composed,
        binding.lowers_to,
        binding.shares,
        binding.native_api,
        source,
        isinstance(function, str),
    )


def _of_def(binding: Binding) -> tuple[str, str, dict[str, bool]]:
    """Its name, its source, and whether each parameter has a default."""
    if not inspect.isfunction(function := binding.function):
        raise TypeError(
            f"the binding {function!r} of {binding.op} must be an expression or a function written with `def`"
        )
    try:
        source = without_annotations(inspect.getsource(function))
    except (OSError, SyntaxError):  # a lambda's line need not be a statement
        source = ""
    parameters = inspect.signature(function).parameters
    return function.__name__, source, {name: p.default is not p.empty for name, p in parameters.items()}


def _of_text(binding: Binding, text: str) -> tuple[str, str, dict[str, bool]]:
    """As `_of_def`. A name that means something without the harness counts as having a default."""
    try:
        expression = parse(text)
    except SyntaxError as error:
        raise TypeError(f"the binding {text!r} of {binding.op} is no expression: {error.msg}") from None
    # A built-in adapter serves many releases, and one that lacks a call must still run the others.
    if not binding.is_built_in:
        for path in misspelt(expression, binding.scope):
            raise TypeError(f"the binding {text!r} of {binding.op} calls {path}, which does not exist")
    return text, text, {name: is_defined(name, expression, binding.scope) for name in expression.names}
