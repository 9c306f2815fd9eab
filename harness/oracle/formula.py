"""A plan given as NumPy functions, for ops that do more than route elements."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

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
    _call: tuple[Op, Arguments, bool] | None = field(default=None, repr=False)

    def of(self, op: Op, arguments: Arguments, flushes: bool) -> "Formula":
        """The formula of one call. If it `flushes`, a subnormal number may count as zero."""
        return replace(self, _call=(op, arguments, flushes))

    @property
    def load(self) -> Load:
        terms = max(self.terms, 1)
        return self.values_for or Load("add" if terms > 1 else "none", terms, terms)

    def allowed(self, data: Data) -> tuple[Allowed, ...]:
        dtype = next(iter(data.values())).dtype if data else np.dtype(float)
        results = self._evaluated(lambda put: _listed(self.result(**put(data))))
        return tuple(self._allowed(result, dtype) for result in results.values())

    def features(self, data: Data) -> Iterator[str]:
        return iter(())

    def derivatives(self, data: Data, seeds: Seeds, observed: Data) -> Iterator[dict[str, Allowed]]:
        tangents = {name: seeds.tangents.get(name, np.zeros_like(array)) for name, array in data.items()}
        found: dict[Any, Any] = {}
        if seeds.kind is Derivative.REVERSE and (gradients := self.gradients):
            found = self._evaluated(
                lambda put: self._by_tensor(gradients(*self._pulled(data, seeds, put), **put(data)))
            )
        elif seeds.kind is not Derivative.REVERSE and (self.tangent or self.linear):
            pushed = self._evaluated(lambda put: _listed(self._pushed(put(tangents), put(data))))
            found[TANGENT if seeds.kind is Derivative.FORWARD else COTANGENT] = pushed[seeds.output]
        if seeds.kind is Derivative.SECOND and self.linear:
            found |= {name: Within(np.zeros(array.shape), 0) for name, array in data.items()}
        elif seeds.kind is Derivative.SECOND and (second := self.second):
            found |= self._evaluated(
                lambda put: self._by_tensor(
                    second(*self._pulled(data, seeds, put), put(tangents), **put(data))
                )
            )
        if not found or (seeds.kind is Derivative.SECOND and (COTANGENT not in found or len(found) == 1)):
            raise NoDerivative(f"the op defines no {seeds.kind} derivative")
        dtypes = {name: data.get(name, seeds.cotangent).dtype for name in found}
        yield {name: self._allowed(_as_sum(found[name], dtypes[name]), dtypes[name]) for name in found}

    def _pushed(self, tangents: Arguments, data: Arguments) -> Any:
        return self.tangent(tangents, **data) if self.tangent else self.result(**tangents)

    def _pulled(self, data: Data, seeds: Seeds, put: Callable[..., Arguments]) -> list[Any]:
        """The cotangent as functions take it. Those of the other outputs are zero."""
        (cotangent,) = put({COTANGENT: seeds.cotangent}, grouped=False).values()
        if not self._call or len(self._call[0].outputs) == 1:
            return [cotangent]
        others = [np.zeros(allowed.values.shape, cotangent.dtype) for allowed in self.allowed(data)]
        return [(*others[: seeds.output], cotangent, *others[seeds.output + 1 :])]

    def _evaluated(self, function: Callable[[Callable[..., Arguments]], Mapping[Any, Any]]) -> dict[Any, Any]:
        """`function(put)` gets its tensors through `put`, so that what rounds can be worked out wider."""

        def under(change: Callable[[Array], Array]) -> Mapping[Any, Any]:
            def put(tensors: Data, grouped: bool = True) -> Arguments:
                changed = {name: change(array) for name, array in tensors.items()}
                if not (grouped and self._call):
                    return changed
                op, arguments, _ = self._call
                return {
                    name: value for name, value in op.replaced(arguments, changed).items() if name in op.data
                }

            return function(put)

        own = {
            key: one if isinstance(one, Within) else np.asarray(one) for key, one in under(np.asarray).items()
        }
        rounded = [key for key, one in own.items() if isinstance(one, np.ndarray) and is_inexact(one.dtype)]
        if not rounded or not (self.terms > 1 or self.roundings):
            return own
        wide = under(_wider_if_inexact)
        sizes = under(lambda array: _sizes_if_inexact(_wider_if_inexact(array))) if self.terms > 1 else wide
        for key in rounded:
            values, size = np.asarray(wide[key]), abs(np.asarray(sizes[key]))
            scale = (max(self.terms, 1) - 1) * size + self.roundings * abs(values)
            whole = (values == np.rint(values)) & (size == np.rint(size)) & (not self.roundings)
            own[key] = Within(values, scale, own[key].dtype, peak=np.where(whole, size, np.inf))
        return own

    def _by_tensor(self, by_argument: Mapping[str, Any]) -> dict[str, Any]:
        if not self._call:
            return dict(by_argument)
        op = self._call[0]
        return {name: one for _, name, one in op.tensors(dict.fromkeys(op.arguments) | dict(by_argument))}

    def _allowed(self, result: Any, dtype: DType) -> Allowed:
        allowed = result.allowed(dtype) if isinstance(result, Within) else Allowed(result)
        if not (self._call and self._call[2] and is_inexact(allowed.values.dtype)):
            return allowed
        room = _FLUSHED * float(ml_dtypes.finfo(allowed.values.dtype).smallest_normal)
        return Allowed(
            allowed.values,
            lambda: np.full(allowed.values.size, room) + (0 if allowed.slack is None else allowed.slack),
        )


def _listed(results: Any) -> dict[int, Any]:
    return dict(enumerate(results if isinstance(results, tuple) else (results,)))


def _as_sum(derivative: Any, dtype: DType) -> Within:
    """Kernels add derivatives up from zero, so the sign of a zero is free."""
    return (
        replace(derivative, dtype=dtype) if isinstance(derivative, Within) else Within(derivative, 0, dtype)
    )


def _wider_if_inexact(array: Array) -> Array:
    return wider(array) if is_inexact(array.dtype) else array


def _sizes_if_inexact(array: Array) -> Array:
    return size_of(array).astype(array.dtype) if is_inexact(array.dtype) else array
