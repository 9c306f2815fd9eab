"""The public names that adapters and users' own ops are written with."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .inputs.draw import Draw
    from .oracle.formula import Formula
    from .oracle.op import Axis, Op, Role
    from .oracle.reading import Invalid, Reading, Rules
    from .worker.adapter import Adapter, Binding, Contract, Lowering, Mode, Unsupported, spellings

__all__ = [
    "Adapter",
    "Axis",
    "Binding",
    "Contract",
    "Draw",
    "Formula",
    "Invalid",
    "Lowering",
    "Mode",
    "Op",
    "Reading",
    "Role",
    "Rules",
    "Unsupported",
    "spellings",
]


def __getattr__(name: str) -> Any:
    # Lazy, because every pytest run on a machine that has opconform imports this package.
    if name in __all__:
        for module in ("worker.adapter", "oracle.formula", "oracle.op", "oracle.reading", "inputs.draw"):
            if found := getattr(import_module(f".{module}", __name__), name, None):
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
