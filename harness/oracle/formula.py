"""A plan given as NumPy functions, for ops that do more than route elements."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from ..dtypes import Array, DType, is_inexact
from .allowed import Allowed
from .bounds import Within, size_of, wider
from .op import Arguments, Op
from .plan import COTANGENT, TANGENT, Data, Derivative, Load, Seeds

_FLUSHED = 256  # smallest normal numbers: what a flushed value can come to once a seed has multiplied it


class NoDerivative(Exception):
    """The op does not define the derivative that a case asks for."""


@dataclass(frozen=True)
class Formula:
    """`result(**data)` is the reference, and is given the data arguments in the cell's dtypes.

    `gradients(cotangent, **data)` and `second(cotangent, tangents, **data)` return one derivative for each
    data argument, and `tangent(tangents, **data)` the result's. For several outputs, results, cotangents
    and a result's tangents are tuples.

    Any of these may be a `Within`, which has its own bound. A plain array must be matched exactly, unless
    `terms` says how many values one element adds up, or `roundings` how often it is rounded.
    """

    result: Callable[..., Any]
    gradients: Callable[..., Mapping[str, Any]] | None = None
    terms: int = 1
    roundings: int = 0
    _: KW_ONLY
    tangent: Callable[..., Any] | None = None
    second: Callable[..., Mapping[str, Any]] | None = None
    linear: bool = False  # in all its data together, so that `tangent` and `second` follow from `result`
    may_alias: bool = False
    values_for: Load | None = None  # by default, sums of so many `terms`


class _Point(NamedTuple):
    """The tensors that a formula's functions are given, by name."""

    data: Data
    tangents: Data
    cotangent: Data  # if there is one: by the position of its output

    def mapped(self, change: Callable[[Array], Array]) -> "_Point":
        """Only inexact tensors change."""
        parts = ({k: change(a) if is_inexact(a.dtype) else a for k, a in part.items()} for part in self)
        return _Point(*parts)


@dataclass(frozen=True)
class FormulaPlan:
    """A formula, for one call of its op."""

    formula: Formula
    op: Op
    arguments: Arguments
    flushes: bool  # a subnormal number may count as zero

    @property
    def load(self) -> Load:
        terms = max(self.formula.terms, 1)
        return self.formula.values_for or Load("add" if terms > 1 else "none", terms, terms)

    @property
    def may_alias(self) -> bool:
        return self.formula.may_alias

    def features(self, data: Data) -> Iterator[str]:
        return iter(())

    def allowed(self, data: Data) -> tuple[Allowed, ...]:
        dtype = next(iter(data.values())).dtype if data else np.dtype(float)
        results = self._bounded(self._results, _Point(data, {}, {}))
        return tuple(self._allowed(result, dtype) for result in results.values())

    def derivatives(self, data: Data, seeds: Seeds, observed: Data) -> Iterator[dict[str, Allowed]]:
        formula, kind = self.formula, seeds.kind
        needed = {
            Derivative.REVERSE: formula.gradients,
            Derivative.FORWARD: formula.linear or formula.tangent,
            Derivative.SECOND: formula.linear or (formula.tangent and formula.second),
        }
        if not needed[kind]:
            raise NoDerivative(f"the op defines no {kind} derivative")
        tangents = {name: seeds.tangents.get(name, np.zeros_like(array)) for name, array in data.items()}
        point, found = _Point(data, tangents, {str(seeds.output): seeds.cotangent}), dict[str, Any]()
        if kind is not Derivative.FORWARD:
            found |= self._bounded(self._gradients if kind is Derivative.REVERSE else self._second, point)
        if kind is not Derivative.REVERSE:
            pushed = self._bounded(self._tangents, point)[str(seeds.output)]
            found[TANGENT if kind is Derivative.FORWARD else COTANGENT] = pushed
        for name, derivative in found.items():
            shape, due = (
                np.shape(getattr(derivative, "values", derivative)),
                data.get(name, seeds.cotangent).shape,
            )
            if shape != due:
                raise NoDerivative(
                    f"the op's {kind} derivative for {name} has shape {[*shape]}, not {[*due]}"
                )
        dtypes = {name: data.get(name, seeds.cotangent).dtype for name in found}
        yield {name: self._allowed(_as_sum(found[name], dtypes[name]), dtypes[name]) for name in found}

    def _results(self, point: _Point) -> dict[str, Any]:
        return _by_position(self.formula.result(**self._by_argument(point.data)))

    def _tangents(self, point: _Point) -> dict[str, Any]:
        if not self.formula.tangent:
            return self._results(point._replace(data=point.tangents))
        tangents, data = self._by_argument(point.tangents), self._by_argument(point.data)
        return _by_position(self.formula.tangent(tangents, **data))

    def _gradients(self, point: _Point) -> dict[str, Any]:
        assert self.formula.gradients
        return self._by_tensor(
            self.formula.gradients(self._cotangent(point), **self._by_argument(point.data))
        )

    def _second(self, point: _Point) -> dict[str, Any]:
        if not self.formula.second:
            return {name: np.zeros_like(array) for name, array in point.data.items()}
        tangents, data = self._by_argument(point.tangents), self._by_argument(point.data)
        return self._by_tensor(self.formula.second(self._cotangent(point), tangents, **data))

    def _cotangent(self, point: _Point) -> Any:
        """Of several outputs, all but one have zeros."""
        (own,) = point.cotangent.values()
        if len(self.op.outputs) == 1:
            return own
        shapes = {at: np.shape(getattr(one, "values", one)) for at, one in self._results(point).items()}
        return tuple(point.cotangent.get(at, np.zeros(shape, own.dtype)) for at, shape in shapes.items())

    def _by_argument(self, tensors: Data) -> Arguments:
        arguments = self.op.replaced(self.arguments, tensors)
        return {name: arguments[name] for name in self.op.data}

    def _by_tensor(self, by_argument: Mapping[str, Any]) -> dict[str, Any]:
        return {
            name: one for _, name, one in self.op.tensors({**dict.fromkeys(self.op.arguments), **by_argument})
        }

    def _bounded(self, function: Callable[[_Point], dict[str, Any]], point: _Point) -> dict[str, Any]:
        """What the function gives, with each plain array that rounds worked out wider, as a `Within`."""
        terms, roundings = max(self.formula.terms, 1), self.formula.roundings
        own = {
            key: one if isinstance(one, Within) else np.asarray(one) for key, one in function(point).items()
        }
        rounded = [key for key, one in own.items() if isinstance(one, np.ndarray) and is_inexact(one.dtype)]
        if not rounded or (terms == 1 and not roundings):
            return own
        wide = function(point := point.mapped(wider))
        sizes = (
            function(point.mapped(lambda array: size_of(array).astype(array.dtype))) if terms > 1 else wide
        )
        for key in rounded:
            values, size = np.asarray(wide[key]), abs(np.asarray(sizes[key]))
            whole = (values == np.rint(values)) & (size == np.rint(size)) & (not roundings)
            scale = (terms - 1) * size + roundings * abs(values)
            own[key] = Within(values, scale, own[key].dtype, peak=np.where(whole, size, np.inf))
        return own

    def _allowed(self, result: Any, dtype: DType) -> Allowed:
        allowed = result.allowed(dtype) if isinstance(result, Within) else Allowed(result)
        if not (self.flushes and is_inexact(allowed.values.dtype)):
            return allowed
        room = np.full(
            allowed.values.size, _FLUSHED * float(ml_dtypes.finfo(allowed.values.dtype).smallest_normal)
        )
        return Allowed(allowed.values, lambda: room if allowed.slack is None else room + allowed.slack)


def _by_position(results: Any) -> dict[str, Any]:
    return {str(at): one for at, one in enumerate(results if isinstance(results, tuple) else (results,))}


def _as_sum(derivative: Any, dtype: DType) -> Within:
    """Kernels add derivatives up from zero, so the sign of a zero is free."""
    return (
        replace(derivative, dtype=dtype) if isinstance(derivative, Within) else Within(derivative, 0, dtype)
    )
