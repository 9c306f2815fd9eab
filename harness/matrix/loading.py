"""A case file to cases, with every problem in it reported at once."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unicodedata import category

from pydantic import ValidationError

from .. import limits
from ..dtypes import DTYPES, SAME, Array, DType, dtype_names, name_of
from ..errors import InputError, unknown
from ..oracle.bounds import promoted
from ..oracle.op import Arguments, Catalog, Op
from ..query import Query, Scalar, Term
from .axes import ANY, GENERATING, axes_of, dtype_axes, read_shape, spelled_out
from .case import Case, Expect
from .document import Document, Location, read_document
from .literals import to_array
from .patterns import Pattern, read_pattern
from .schema import CaseEntry, ExpectEntry, TensorEntry, explain, lower
from .suites import Spot, Written, written_cases

Entries = tuple[tuple[Any, ...], ...]  # the values that each entry of an axis stands for

_MODELS = {model.__name__: model for model in (CaseEntry, TensorEntry)}


def load_cases(path: Path, shown: str, catalog: Catalog) -> tuple[list[Case], list[str]]:
    """The cases that are well formed, and a line for each problem. `shown` is the file's name in ids."""
    try:
        return _loaded(read_document(path, shown), path, shown, catalog)
    except InputError as error:
        return [], [str(error)]


def case_from(entry: Mapping[str, Any], shown: str, catalog: Catalog) -> Case:
    """One case from what would stand for it in a file. Raises InputError."""
    cases, problems = _loaded(Document({"cases": [entry]}, None), Path(shown), shown, catalog)
    if not cases:
        raise InputError("\n".join(problems))
    return cases[0]


def _loaded(document: Document, path: Path, shown: str, catalog: Catalog) -> tuple[list[Case], list[str]]:
    cases, problems, lines = list[Case](), list[str](), dict[str, int]()
    for position, written in enumerate(written_cases(Spot(document, shown, ()), path, problems.append)):
        op = next((value for key, value in document.data.items() if str(key).lower() == "op"), None)
        loader = _Loader(written, position, catalog)
        with loader.at():
            if entry := loader.entry(written.entry):
                line = document.line(written.spot.location)
                if entry.name in lines:
                    loader.report(["name"], f"the case at line {lines[entry.name]} has the same name")
                lines.setdefault(entry.name, line)
                case = loader.case(entry, entry.op or str(op or "").strip().lower(), shown, line)
                cases += [case] if case and not loader.problems else []
        problems += loader.problems
    return cases, list(dict.fromkeys(problems))


def _joined(entries: Entries) -> tuple[Scalar, ...]:
    return tuple({id(v) if isinstance(v, Pattern) else v: v for entry in entries for v in entry}.values())


class _Loader:
    """Reads one case."""

    def __init__(self, written: Written, position: int, catalog: Catalog) -> None:
        self.written, self.catalog = written, catalog
        self.problems: list[str] = []
        name = written.entry.get("name") if isinstance(written.entry, dict) else None
        self.context = f"case {position + 1}" if name is None else f"case {str(name)!r}"

    def report(self, location: Location, cause: str) -> None:
        self.problems.append(f"{self.written.at(location)}: {self.context}: {cause}")

    @contextmanager
    def at(self, *location: str | int) -> Iterator[None]:
        """Report what goes wrong inside as a problem at `location`, and carry on."""
        try:
            yield
        except ValidationError as error:
            for detail in error.errors():
                model = ExpectEntry if detail["loc"][:1] == ("expect",) else _MODELS[error.title]
                self.report([*location, *detail["loc"]], explain(detail, model))
        except ValueError as error:
            self.report(location, str(error))

    def entry(self, written: Any) -> CaseEntry | None:
        """The entry without its unknown keys, so that one misspelling hides no other problem."""
        with self.at():
            return CaseEntry.model_validate(written)
        try:
            return CaseEntry.model_validate({k: v for k, v in written.items() if k in CaseEntry.model_fields})
        except (ValidationError, AttributeError):
            return None

    def case(self, entry: CaseEntry, op_name: str, shown: str, line: int) -> Case | None:
        if any(category(character) in ("Cc", "Cs", "Zl", "Zp") for character in entry.name):
            self.report(["name"], "a name is one line of printable text")
        if op_name not in self.catalog:
            cause = unknown("op", op_name, self.catalog) if op_name else "give `op`, here or atop the file"
            self.report(["op"], cause)
            return None
        op = self.catalog[op_name]
        # A suite serves many ops, so what it says of another's axes is left out.
        foreign = {name for other in self.catalog.values() for name in axes_of(other)} - axes_of(op).keys()
        given = {
            k: v
            for k, v in entry.matrix.items()
            if not (k in foreign and self.written.is_shared("matrix", k))
        }
        if not op.spoilers and "invalid" in given and self.written.is_shared("matrix", "invalid"):
            return None
        if entry.sample and entry.inputs is not None:
            self.report(["sample"], "a case with literal `inputs` cannot be sampled")
        given = {"shapes": [["..."]]} | given if entry.sample else given
        entries = self.entries(op, given, bool(entry.sample), "matrix")
        matrix = {name: _joined(listed) for name, listed in entries.items()}
        if (cells := math.prod(map(len, matrix.values()))) > limits.CELLS and not entry.sample:
            self.report(["matrix"], f"{cells:,} cells are past the limit of {limits.CELLS:,} a case")
        exclude = tuple(
            Query(
                tuple(
                    Term(k, frozenset(_joined(v)))
                    for k, v in self.entries(op, axes, False, "exclude", position).items()
                )
            )
            for position, axes in enumerate(entry.exclude)
            if not (foreign & axes.keys() and self.written.is_shared("exclude"))
        )
        literals = self.literals(op, entry, matrix)
        literals |= {"sample": entry.sample, "entries": entries} if entry.sample else {}
        targets = tuple(target.lower() for target in entry.exhaustive_on)
        return Case(entry.name, op, matrix, shown, line, entry.tier, exclude, targets, **literals)

    def entries(
        self, op: Op, written: Mapping[str, Any], sampled: bool, *location: str | int
    ) -> dict[str, Entries]:
        known, axes = axes_of(op), {}
        for name, given in written.items():
            if name not in known:
                self.report([*location, name], unknown(f"axis of {op.name}", name, known))
                continue
            sizes = (int, str) if sampled else (int,)
            lone_shape = name == "shapes" and isinstance(given, list) and all(type(n) in sizes for n in given)
            listed = given if isinstance(given, list) and not lone_shape else [given]
            if not listed:
                self.report([*location, name], f"{name} has no value")
            entries: list[tuple[Any, ...]] = []
            for position, value in enumerate(listed):
                with self.at(*location, name, position):
                    if sampled and name == "shapes":
                        entries.append((read_pattern(op, value) if value != {} else "default",))
                    elif sampled and name == "layout" and lower(value) == ANY:
                        entries.append((ANY,))
                    elif values := spelled_out(op, known[name], value):
                        entries.append(tuple(values))
                    else:
                        raise ValueError(f"{op.name} has no spoilers, so {name} has no values")
            axes[name] = tuple(entries)
        return axes

    def literals(self, op: Op, entry: CaseEntry, matrix: dict[str, tuple[Scalar, ...]]) -> dict[str, Any]:
        """The `Case` fields that hold numbers. Adds the dtypes of the tensors to `matrix`."""
        expect = entry.expect
        if expect.invalid and (expect.result is not None or expect.grad):
            self.report(["expect"], "an invalid call has no result or gradient")
        if entry.inputs is None:
            if expect.result is not None or expect.grad or entry.cotangent is not None or entry.tangents:
                self.report((), "an expected value, cotangent or tangent needs literal `inputs`")
            return {"expect": Expect(expect.invalid)}
        for name in matrix.keys() & GENERATING:
            self.report(["matrix", name], f"{name} says how to generate inputs, but this case gives them")
        before = len(self.problems)
        inputs = self.inputs(op, entry.inputs)
        if len(self.problems) > before:
            return {}
        self.pin_dtypes(op, inputs, matrix)
        data = {name: array.dtype for argument, name, array in op.tensors(inputs) if argument in op.data}
        dtype = promoted(*data.values()) if op.typed else DTYPES[str(matrix.get("dtype", ["float32"])[0])]
        cotangent = None
        if entry.cotangent is not None:
            with self.at("cotangent"):
                cotangent = to_array(entry.cotangent, dtype)
        if expect.grad and cotangent is None:
            self.report(["expect", "grad"], "an expected gradient needs a `cotangent`")
        gradients = self.by_tensor(expect.grad, data, "expect", "grad")
        return {
            "inputs": inputs,
            "cotangent": cotangent,
            "tangents": self.by_tensor(entry.tangents, data, "tangents"),
            "expect": Expect(expect.invalid, expect.result, gradients),
        }

    def inputs(self, op: Op, written: Mapping[str, Any]) -> Arguments:
        inputs: Arguments = dict.fromkeys(op.optional)
        for name, given in written.items():
            if name in axes_of(op):
                self.report(["inputs", name], f"{name} is no tensor: it belongs under `matrix`")
            elif name not in op.arguments:
                self.report(["inputs", name], unknown(f"argument of {op.name}", name, op.arguments))
            elif not op.arguments[name].is_list:
                inputs[name] = self.tensor(given, "inputs", name)
            else:
                listed = given if isinstance(given, list) else [given]
                inputs[name] = [self.tensor(one, "inputs", name, at) for at, one in enumerate(listed)]
        if missing := [name for name in op.arguments if name not in (*written, *op.optional)]:
            self.report(["inputs"], f"{op.name} also needs {', '.join(missing)}")
        return inputs

    def tensor(self, written: Any, *location: str | int) -> Array | None:
        with self.at(*location):
            entry = TensorEntry.model_validate(written)
            name, *others = dtype_names(entry.dtype)
            if others:
                raise ValueError(f"a tensor has one dtype, and {entry.dtype} is a group")
            return to_array(
                entry.data, DTYPES[name], None if entry.shape is None else read_shape(entry.shape)
            )
        return None

    def pin_dtypes(self, op: Op, inputs: Arguments, matrix: dict[str, tuple[Scalar, ...]]) -> None:
        known, found, axes = axes_of(op), dict[str, str](), dtype_axes(op)
        for argument, _, array in op.tensors(inputs):
            axis, name = known[axes[argument]], name_of(array.dtype)
            if name in (*axis.choices, *axis.rare):
                found.setdefault(
                    axis.name, SAME if argument in op.typed and name == found.get("dtype") else name
                )
            elif argument in op.data:
                self.report(["inputs", argument], f"only indices can be {name}")
        for key, name in found.items():
            if matrix.setdefault(key, (name,)) != (name,):
                self.report(["matrix", key], f"the literal inputs already fix {key} as {name}")

    def by_tensor(
        self, written: Mapping[str, Any], dtypes: Mapping[str, DType], *location: str
    ) -> dict[str, Array]:
        arrays = {}
        for name, data in written.items():
            with self.at(*location, name):
                if name not in dtypes:
                    raise ValueError(unknown("differentiable argument", name, dtypes))
                arrays[name] = to_array(data, dtypes[name])
        return arrays
