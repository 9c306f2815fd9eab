"""Writes the source of programs. Every mode runs this text, and repro scripts print it."""

import ast
import builtins
import inspect
import keyword
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby, pairwise
from typing import Any

from ..blobs import View
from ..oracle.plan import COTANGENT, TANGENT, Derivative
from ..query import Scalar
from .adapter import Adapter, Function, Mode
from .expressions import parse, value_of
from .messages import Call

PROGRAM = "program"
IN_PROGRAM = "is_program"  # a global that tells a program's frames from all others


def tupled(names: Sequence[str]) -> str:
    return f"({', '.join(names)}{',' * (len(names) == 1)})"


@cache
def _parameters(function: Function) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(function).parameters


class Writer:
    """Source text for one mode of one adapter. `functions` holds all that the text calls, by name."""

    def __init__(self, adapter: Adapter, mode: Mode, settings: Mapping[str, Scalar]) -> None:
        self.adapter, self.mode, self.settings = adapter, mode, settings
        self.functions: dict[str, Function] = {}
        self.borrowed: dict[str, Any] = {}  # what expressions use of their own modules
        self.rewritten: dict[int, str] = {}  # expressions that need nothing borrowed, in place of bindings'

    @property
    def names(self) -> dict[str, Any]:
        """The globals of a program."""
        return {IN_PROGRAM: True, **self.functions, **self.borrowed}

    def settings_for(self, function: Function) -> dict[str, Scalar]:
        """The device and options that the function names as parameters."""
        if not inspect.isfunction(function):
            return {}
        return {name: self.settings[name] for name in _parameters(function) if name in self.settings}

    def bound(self, function: Function) -> Function:
        settings = self.settings_for(function)
        return partial(function, **settings) if settings else function

    def call(self, function: Function | None, *arguments: str, avoiding: Sequence[str] = ()) -> str:
        """The text of a call to one of the adapter's functions."""
        assert function is not None
        name = getattr(function, "__name__", "")
        name = name if name.isidentifier() and not keyword.iskeyword(name) else "function"
        name = self._claim(self.functions, name, function, avoiding)
        settings = [f"{key}={value!r}" for key, value in self.settings_for(function).items()]
        return f"{name}({', '.join([*arguments, *settings])})"

    def _claim(self, table: dict[str, Any], name: str, value: Any, avoiding: Sequence[str]) -> str:
        other = self.borrowed if table is self.functions else self.functions
        while name in (*avoiding, *other, PROGRAM, "primal") or table.setdefault(name, value) is not value:
            name += "_"
        return name

    def view(self, buffer: str, view: View) -> str:
        text = f"{buffer}[{', '.join(map(_subscript, view.key))}]" if view.key else buffer
        if not view.maker:
            return text
        return self.call(getattr(self.adapter, view.maker), text, *map(repr, view.arguments))

    def function(self, call: Call, name: str = PROGRAM) -> str:
        """A function from the call's tensors to its outputs."""
        lines = [f"{tensor} = {self.view(tensor, view)}" for tensor, view in call.traced]
        if call.derivative:
            result = self._binding(call)
            lines.append(f"def primal({', '.join(call.wrt)}):")
            if call.written:  # no framework differentiates a write into the caller's own tensor
                lines.append(
                    f"    written = {self.call(self.adapter.copy, call.written, avoiding=call.tensors)}"
                )
                result = self._binding(call, {call.written: "written"})
            result += f"[{call.differentiated}]" if call.results > 1 else ""
            seeds = [] if call.derivative is Derivative.FORWARD else [COTANGENT]
            if call.derivative is not Derivative.REVERSE:
                seeds.append(tupled([f"{argument}_{TANGENT}" for argument in call.wrt]))
            derive = self.call(getattr(self.mode, call.derivative.value), "primal", tupled(call.wrt), *seeds)
            lines += [f"    return {result}", f"return {derive}"]
        elif call.results > 1:
            results = [f"result_{at}" for at in range(call.results)]
            lines.append(f"{', '.join(results)} = {self._binding(call)}")
            lines.append(f"return {tupled([*results, *filter(None, [self.returned(call)])])}")
        else:
            lines.append(f"return {tupled(self._outputs(call))}")
        return "\n    ".join([f"def {name}({', '.join(call.tensors)}):", *lines]) + "\n"

    def returned(self, call: Call) -> str | None:
        """The written tensor, where the program must return it for the write to be seen."""
        return call.written if self.mode.functionalized and not call.derivative else None

    def output_count(self, call: Call) -> int:
        if call.derivative:
            return 1 + len(call.derivative.outputs(call.wrt))
        return call.results + bool(self.returned(call))

    def module(self, calls: Sequence[Call]) -> str:
        """One program that makes all the calls, and returns their outputs one after another."""
        if len(calls) == 1:
            return self.function(calls[0])
        # Tracers pay for each call, so a cell that is one expression is written in place. Other cells
        # share a function if they differ only in their tensors, which a compiler then parses once.
        functions, texts = list[str](), {}
        for call in dict.fromkeys(calls):
            if _one_expression(call):
                text = ", ".join(self._outputs(call))
            else:
                functions.append(self.function(call, name := f"cell_{len(functions)}"))
                text = f"{name}({', '.join(call.tensors)})"
            texts[call] = _split_after(call.tensors, text)
        parts = []
        for in_place, run in groupby(enumerate(calls), lambda pair: _one_expression(pair[1])):
            cells = [f"_{n}".join(texts[call]) for n, call in run]
            parts += [tupled(cells)] if in_place else cells
        parameters = ", ".join(f"{tensor}_{n}" for n, call in enumerate(calls) for tensor in call.tensors)
        return "\n".join([*functions, f"def {PROGRAM}({parameters}):\n    return {' + '.join(parts)}\n"])

    def _outputs(self, call: Call) -> list[str]:
        """Those of a call that takes no derivative."""
        return [self._binding(call), *filter(None, [self.returned(call)])]

    def _binding(self, call: Call, renamed: Mapping[str, str] | None = None) -> str:
        function = self.adapter.bindings[call.binding].function
        given = dict(call.arguments) | dict(renamed or {})
        if isinstance(function, str):
            return self._expression(call, function, given)
        arguments, positional = [], True
        for name, parameter in _parameters(function).items():
            positional = positional and name in given and parameter.kind is not parameter.KEYWORD_ONLY
            if name in given:
                is_tensor = given[name].strip("[]").partition(",")[0] in (*call.tensors, "written")
                positional = positional and is_tensor
                arguments.append(given[name] if positional else f"{name}={given[name]}")
        return self.call(function, *arguments, avoiding=call.tensors)

    def _expression(self, call: Call, text: str, given: Mapping[str, str]) -> str:
        expression, scope = (
            parse(self.rewritten.get(call.binding, text)),
            self.adapter.bindings[call.binding].scope,
        )
        texts = {name: repr(value) for name, value in self.settings.items()} | dict(given)
        for name in () if call.binding in self.rewritten else expression.names:
            if name not in texts and (name in scope or not hasattr(builtins, name)):
                texts[name] = self._claim(self.borrowed, name, value_of(name, scope), call.tensors)
        return expression.filled(texts)


def _one_expression(call: Call) -> bool:
    return not (call.derivative or call.traced or call.results > 1)


@lru_cache(maxsize=1024)
def _split_after(names: tuple[str, ...], expression: str) -> list[str]:
    """The text, cut after each use of one of these variables."""
    nodes, text = ast.walk(ast.parse(expression)), expression.encode()  # offsets count bytes
    cuts = sorted(
        node.end_col_offset or 0 for node in nodes if isinstance(node, ast.Name) and node.id in names
    )
    return [text[start:end].decode() for start, end in pairwise([0, *cuts, len(text)])]


def _subscript(part: Any) -> str:
    if not isinstance(part, slice):
        return str(part)
    start, stop, step = ("" if n is None else n for n in (part.start, part.stop, part.step))
    return f"{start}:{stop}:{step}" if step else f"{start}:{stop}"
