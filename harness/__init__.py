"""The public names that adapters and users' own ops are written with."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .inputs.draw import Draw
    from .oracle.axis import Axis
    from .oracle.bounds import Within, summed, wider
    from .oracle.contraction import contraction
    from .oracle.elementwise import elementwise
    from .oracle.formula import Formula
    from .oracle.op import Domain, Op, Role
    from .oracle.order import order
    from .oracle.reading import Invalid, Reading, Rules
    from .oracle.reduction import reduction
    from .worker.adapter import Adapter, Binding, Contract, Lowering, Mode, Unsupported, spellings

__all__ = [
    "Adapter",
    "Axis",
    "Binding",
    "Contract",
    "Domain",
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
    "Within",
    "contraction",
    "elementwise",
    "order",
    "reduction",
    "spellings",
    "summed",
    "wider",
]
_HOMES = (
    *("worker.adapter", "oracle.reading", "oracle.op", "oracle.formula", "oracle.reduction"),
    *("oracle.elementwise", "oracle.contraction", "oracle.order", "inputs.draw"),
)


def __getattr__(name: str) -> Any:
    # Lazy, because every pytest run on a machine that has opconform imports this package.
    if name in __all__:
        for module in _HOMES:
            if found := getattr(import_module(f".{module}", __name__), name, None):
                return found
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
