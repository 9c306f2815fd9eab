"""The adapter interface. An adapter is data: plain functions on a framework's tensors, and declarations.

Any function here may also name `device` or one of the adapter's options as a parameter, and is given it.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ..oracle.reading import Rules
from ..query import Scalar
from .expressions import Scope, api_of, parse

Function = Callable[..., Any]


@dataclass(frozen=True)
class Lowering:
    """In `mode`, the converted graph holds an op of this type with the result's shape."""

    mode: str
    op: str
    same_inputs: bool = True  # its first inputs have the shapes of the call's tensors


def _callers_scope() -> Scope:
    frame = inspect.currentframe()
    while frame and frame.f_globals is globals():
        frame = frame.f_back
    return frame.f_globals if frame else {}


@dataclass(frozen=True)
class Binding:
    """One op through the framework's own API, for the cells that match `where`. The first match is used.

    It is an expression, such as "torch.gather(x, axis, indices)", or a function. Its parameters are the op's
    tensor arguments, `out` for that variant, and any of the op's own axes. It serves only the default of an
    own axis that it does not take, and of `variant`, `spelling` and `number`, unless `where` says otherwise.
    """

    op: str
    function: Function | str
    where: str = ""
    composed: bool = False  # it takes several of the framework's ops
    lowers_to: tuple[Lowering, ...] = ()
    shares: bool = True  # False: it cannot stand in one graph with other calls
    api: str = ""  # the native API that it calls, such as "paddle.index_put", for baseline entries to name
    scope: Scope = field(default_factory=_callers_scope, compare=False, repr=False)  # of an expression

    @property
    def is_built_in(self) -> bool:
        return str(self.scope.get("__name__")).startswith("opconform.adapters.")

    @property
    def native_api(self) -> str:
        """An expression that calls a module's function need not name it again."""
        if self.api or not isinstance(self.function, str):
            return self.api
        return api_of(parse(self.function), self.scope)


_FORMS = {
    **{name: f"spelling={name}" for name in ("keyword", "alias", "method")},
    **{name: f"variant={name}" for name in ("inplace", "out")},
}


def spellings(
    op: str,
    positional: Function | str | None = None,
    where: str = "",
    *,
    api: str = "",
    composed: bool = False,
    **forms: Function | str,
) -> tuple[Binding, ...]:
    """One row of a table: the positional call of one native API, and any of its other `forms`.

    Those are `keyword`, `alias`, `method`, `inplace` and `out`.
    """
    if strangers := forms.keys() - _FORMS.keys():
        raise TypeError(f"{op} has no form {min(strangers)!r}: choose from {', '.join(_FORMS)}")
    given = {"": positional, **{_FORMS[name]: function for name, function in forms.items()}}
    row = [Binding(op, f, f"{where} {form}".strip(), composed, api=api) for form, f in given.items() if f]
    return tuple(replace(binding, api=row[0].native_api) for binding in row)


@dataclass(frozen=True)
class Unsupported:
    """The framework has no kernel or no API for the cells that match `where`.

    With `error`, a regular expression, the cells are still run and only that refusal is excused, so a stale
    declaration shows. Leave it out only where there is no API to call.
    """

    where: str
    reason: str
    error: str | None = None


@dataclass(frozen=True)
class Contract:
    """A departure from the reference that the framework documents, for the cells that match `where`.

    Give one of: `raises`, a regular expression for the error with which it refuses; `rules`, which the
    oracle then follows; or `undefined`, where the documents say that anything may happen.
    """

    where: str
    says: str
    cite: str  # the docstring or specification that promises it
    raises: str | None = None
    rules: Rules | None = None
    undefined: bool = False


@dataclass(frozen=True)
class Mode:
    """One way in which a framework runs a program: a function from tensors to a tuple of tensors."""

    name: str
    preload: Function | None = None  # () in the host, so that workers share slow imports. It runs no op.
    setup: Function | None = None  # () in each fresh worker, before any tensor is made

    # Each returns a flat tuple, and may give None for a derivative that is zero.
    # reverse(forward, primals, cotangent) -> (result, *gradients)
    # forward(forward, primals, tangents) -> (result, tangent)
    # second(forward, primals, cotangent, tangents) -> (result, *by_primal, by_cotangent), the gradients of
    #     sum(gradient * tangent) over the gradients that reverse() gives
    reverse: Function | None = None
    forward: Function | None = None
    second: Function | None = None

    compile: Function | None = None  # (program, tensors) -> compiled
    run: Function | None = None  # (compiled, tensors) -> outputs; by default compiled(*tensors)
    infer: Function | None = None  # (compiled) -> (dtype name, shape) of each output, None where unknown
    lowered: Function | None = None  # (compiled) -> (type, input shapes, output shape) of each op in it
    reuse: Literal["shapes", "ranks", "never"] = "shapes"  # what inputs must share to share compiled code
    batch: int = 1  # the most cells to put into one graph
    cover: int | None = None  # the most programs an op gets in the precommit tier; None runs every cell

    views: tuple[Literal["input", "traced"], ...] = ()  # where it can be given views, or make them
    functionalized: bool = False  # a program cannot change its inputs, so it returns the one that it wrote
    computes: bool = True  # False: it gives shapes and dtypes only
    to_tensor: Function | None = None  # in place of the adapter's
    to_array: Function | None = None


@dataclass(frozen=True)
class Adapter:
    name: str
    to_tensor: Function  # (array) -> tensor. The array is writable, and the tensor's to keep.
    to_array: Function  # (tensor) -> array, with bfloat16 as ml_dtypes has it
    bindings: Sequence[Binding]
    modes: Sequence[Mode] = (Mode("eager"),)
    contracts: Sequence[Contract] = ()
    unsupported: Sequence[Unsupported] = ()
    packages: Sequence[str] = ()  # the distributions whose versions a run records, the framework's first
    options: Mapping[str, Scalar] = field(default_factory=dict)  # `--backend-option` keys, and defaults
    environment: Mapping[str, str] = field(default_factory=dict)  # what repro scripts set before any import

    copy: Function | None = None  # (tensor), differentiably: needed for gradients of in-place calls
    transpose: Function | None = None  # (tensor, order), a view. Slices are taken with tensor[key].
    expand: Function | None = None  # (tensor, shape), a view
    strides: Function | None = None  # (tensor) -> strides in elements: to verify that views are views
    address: Function | None = None  # (tensor) -> where its first element is: for the alias checks
    forks: bool = True  # False: each worker imports the framework anew, as it is not safe to fork
    reshape: Function | None = None  # (tensor, shape), a view of a contiguous one
    conjugate: Function | None = None  # (tensor), a view that is read and written as its conjugate
    negate: Function | None = None  # (tensor), a view that is read and written as its negative
    wide_unsigned: bool = False  # True: it can be given indices of uint16, uint32 and uint64

    def extend(
        self,
        name: str,
        bindings: Sequence[Binding] = (),
        contracts: Sequence[Contract] = (),
        unsupported: Sequence[Unsupported] = (),
        **changes: Any,
    ) -> "Adapter":
        """This adapter under another name, with bindings and declarations that come before its own."""
        return replace(
            self,
            name=name,
            bindings=(*bindings, *self.bindings),
            contracts=(*contracts, *self.contracts),
            unsupported=(*unsupported, *self.unsupported),
            **changes,
        )
