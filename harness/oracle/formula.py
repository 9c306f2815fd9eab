"""A plan given as NumPy functions, for ops that do more than route elements."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np

from ..dtypes import Array, is_inexact, widen
from .allowed import Allowed, rounding
from .plan import Data, Derivative, Load, Seeds


class NoDerivative(Exception):
    """The op does not define the derivative that a case asks for."""


@dataclass(frozen=True)
class Formula:
    """`result(**data)` is the reference. `gradients(cotangent, **data)` returns one for each data argument.

    Both are given the data arguments in the cell's dtype. Results must match exactly, so say in `terms` how
    many values one element adds up: they are then drawn small and whole, and every sum is exact. An op that
    must round says how often in `roundings`, each worth one unit in the last place of the result.
    """

    result: Callable[..., Array]
    gradients: Callable[..., Data] | None = None
    terms: int = 1
    roundings: int = 0
    may_alias: bool = field(default=False, kw_only=True)

    @property
    def load(self) -> Load:
        return Load("add" if self.terms > 1 else "none", max(self.terms, 1), max(self.terms, 1))

    def allowed(self, data: Data) -> Allowed:
        values = np.asarray(self.result(**data))
        return self._around(values) if self.terms > 1 or self.roundings else Allowed(values)

    def features(self, data: Data) -> Iterator[str]:
        return iter(())

    def derivatives(self, data: Data, seeds: Seeds, observed: Data) -> Iterator[dict[str, Allowed]]:
        if not self.gradients or seeds.kind is not Derivative.REVERSE:
            raise NoDerivative(f"the op defines no {seeds.kind} derivative")
        gradients = self.gradients(seeds.cotangent, **data)
        given = (name for name in seeds.wrt if name in gradients)
        yield {name: self._around(np.asarray(gradients[name], data[name].dtype)) for name in given}

    def _around(self, values: Array) -> Allowed:
        if not is_inexact(values.dtype):
            return Allowed(values)
        return Allowed(values, lambda: rounding(abs(widen(values)).reshape(-1), self.roundings, values.dtype))
