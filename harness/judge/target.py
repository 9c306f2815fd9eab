"""A backend in one mode: which binding serves a cell, what it cannot run, and what it has declared."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

from ..dtypes import WIDE_UNSIGNED, Array
from ..inputs.trial import Trial
from ..matrix.axes import OUT, parse_grad
from ..oracle.op import Catalog, Op
from ..query import FEATURE, Facts, Query, Scalar, Term, to_text
from ..worker.adapter import Contract, Unsupported
from ..worker.description import BindingInfo, Description, ModeInfo
from ..worker.messages import Call, Job
from .registration import validate

T = TypeVar("T")

_SHARING_ELEMENTS = 20_000  # past this, running costs more than compiling, and a graph would hoard memory
PLAIN_CALL: dict[str, Scalar] = {"variant": "functional", "spelling": "positional"}
_NEEDED = {"misaligned": "reshape", "conjugated": "conjugate", "negated": "negate"}  # of an adapter
_ABILITIES = ("variant", "spelling", "grad", "layout", "view", "sharing", "index_dtype")


@dataclass(frozen=True)
class Terms:
    """What an adapter says about one op in one mode. The queries hold only what varies among its cells."""

    bindings: Sequence[tuple[Query, int]]
    absent: Sequence[tuple[Query, Unsupported]]  # no API: never run
    refused: Sequence[tuple[Query, Unsupported]]  # no kernel: probed
    contracts: Sequence[tuple[Query, Contract]]
    keys: tuple[str, ...]  # the axes that decide the binding
    chosen: dict[object, int | str] = field(default_factory=dict)


def matching[T](declared: Iterable[tuple[Query, T]], trial: Trial) -> list[T]:
    return (
        [item for query, item in declared if query.matches(trial.facts, trial.features)] if declared else []
    )


class Target:
    def __init__(
        self, description: Description, settings: Facts, mode: ModeInfo, queries: Mapping[str, Query]
    ) -> None:
        self.description, self.mode, self._queries = description, mode, queries
        self.name = f"{description.name}:{mode.name}"
        self.facts = {**settings, "backend": description.name, "mode": mode.name, "target": self.name}
        self._terms: dict[Op, Terms] = {}

    def terms(self, op: Op) -> Terms:
        if op not in self._terms:
            description, fixed = self.description, self.facts | {"op": op.name}

            def narrowed(pairs: Iterable[tuple[Query, T]]) -> list[tuple[Query, T]]:
                return [
                    (query.without(fixed), item) for query, item in pairs if query.only(fixed).matches(fixed)
                ]

            bindings = narrowed(
                (_served_by(self._queries[binding.where], binding, op), at)
                for at, binding in enumerate(description.bindings)
                if binding.op == op.name
            )
            unsupported = narrowed((self._queries[item.where], item) for item in description.unsupported)
            absent = [pair for pair in unsupported if pair[1].error is None]
            refused = [pair for pair in unsupported if pair[1].error is not None]
            contracts = narrowed((self._queries[item.where], item) for item in description.contracts)
            keys = set(_ABILITIES).union(*(query.keys for query, _ in (*bindings, *absent)))
            self._terms[op] = Terms(bindings, absent, refused, contracts, tuple(keys))
        return self._terms[op]

    def binding(self, op: Op, facts: Facts) -> int | str:
        """The position of the binding for a cell with these axes, or else why the target cannot run it."""
        terms = self.terms(op)
        key = tuple(map(facts.get, terms.keys))
        if key not in terms.chosen:
            terms.chosen[key] = self._choose(op, terms, facts)
        return terms.chosen[key]

    def _choose(self, op: Op, terms: Terms, facts: Facts) -> int | str:
        for query, declared in terms.absent:
            if FEATURE not in query.keys and query.matches(facts):
                return declared.reason
        if not terms.bindings:
            return f"no API for {op.name}"
        found = next((at for query, at in terms.bindings if query.matches(facts)), None)
        if found is None:
            nearest = min(
                ([t.key for t in q.terms if not Query((t,)).matches(facts)] for q, _ in terms.bindings),
                key=len,
            )
            return "no API for " + " ".join(f"{key}={to_text(facts.get(key, ''))}" for key in nearest)
        if facts["grad"]:
            kind, _ = parse_grad(op, facts["grad"])
            if kind not in self.mode.derivatives:
                return f"no {kind} derivatives in this mode"
            if facts["variant"] == "inplace" and "copy" not in self.description.functions:
                return "no derivatives of in-place calls"
        if (facts["layout"], facts["sharing"]) != ("contiguous", "none") and facts[
            "view"
        ] not in self.mode.views:
            return (
                f"no views as {'inputs' if facts['view'] == 'input' else 'steps of a program'} in this mode"
            )
        for layout, function in _NEEDED.items():
            if layout in str(facts["layout"]) and function not in self.description.functions:
                return f"no {layout} views"
        if facts.get("index_dtype") in WIDE_UNSIGNED and not self.description.wide_unsigned:
            return "no tensors of uint16, uint32 or uint64"
        return found

    def job(self, trial: Trial, binding: int) -> Job:
        placement, seeds = trial.placement, trial.seeds
        views, traced = placement.views, ()
        if trial.facts["view"] == "traced":
            traced = tuple(
                (name, view) for name, (_, view) in zip(placement.names, views, strict=True) if view
            )  # type: ignore[assignment]
            views = tuple((at, None) for at, _ in views)
        problem, (kind, wrt, output) = (
            trial.problem,
            (seeds.kind, seeds.wrt, seeds.output) if seeds else (None, (), 0),
        )
        spelled, number = problem.skeleton.spelled, problem.skeleton.number
        if number != "none":
            spelled = tuple((dict(spelled) | {number: _as_number(problem.data[number])}).items())
        results = len(problem.op.outputs)
        call = _call(binding, placement.names, spelled, trial.written, kind, wrt, traced, results, output)
        return Job(call, placement.buffers, views)

    def may_share(self, trial: Trial, binding: int) -> bool:
        """Whether the cell may go into a graph with others. One that is to be refused would stop theirs."""
        terms = self.terms(trial.problem.op)
        return (
            self.description.bindings[binding].shares
            and not (trial.invalid or "shared_memory" in trial.features or trial.facts["repeat"] != 1)
            and trial.problem.size < _SHARING_ELEMENTS
            and not matching(terms.refused, trial)
            and all(contract.raises is None for contract in matching(terms.contracts, trial))
        )


def _as_number(array: Array) -> str:
    """The source text of a Python number that is exactly this element."""
    if array.dtype.kind == "c":
        return f"complex({_as_number(array.real)}, {_as_number(array.imag)})"
    if array.dtype.kind in "biu":
        return repr(array.item())
    return repr(value) if math.isfinite(value := float(array)) else f"float('{value}')"


def _served_by(query: Query, binding: BindingInfo, op: Op) -> Query:
    """Its `where`, and the default of each choice that it neither names there nor takes as a parameter."""
    takes = (*binding.parameters, *binding.optional)
    defaults = PLAIN_CALL | {axis.name: axis.default for axis in op.axes if axis.name not in takes}
    defaults |= {"number": "none"} if op.numbers else {}
    implied = (Term(key, frozenset([value])) for key, value in defaults.items() if key not in query.keys)
    return Query((*query.terms, *implied))


@lru_cache(maxsize=4096)
def _call(binding: int, tensors: tuple[str, ...], spelled: Any, written: str | None, *rest: Any) -> Call:
    """Equal calls are one object, which is sent once for all the jobs of a chunk."""
    return Call(binding, tensors, (*spelled, (OUT, OUT)) if written == OUT else spelled, written, *rest)


def targets_of(description: Description, settings: Facts, catalog: Catalog) -> list[Target]:
    """A backend in each of its modes. Raises InputError."""
    queries = validate(description, settings, catalog)
    return [Target(description, settings, mode, queries) for mode in description.modes]
