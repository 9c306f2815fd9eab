"""Writes the source of programs. Every mode runs this text, and repro scripts print it."""

import inspect
import keyword
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from ..oracle.plan import COTANGENT, TANGENT, Derivative
from ..query import Scalar
from .adapter import Adapter, Function, Mode
from .messages import Call, View

PROGRAM = "program"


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

    def settings_for(self, function: Function) -> dict[str, Scalar]:
        """The device and options that the function names as parameters."""
        if not inspect.isfunction(function):
            return {}
        return {name: self.settings[name] for name in _parameters(function) if name in self.settings}

    def call(self, function: Function | None, *arguments: str, avoiding: Sequence[str] = ()) -> str:
        """The text of a call to one of the adapter's functions."""
        assert function is not None
        name = getattr(function, "__name__", "")
        name = name if name.isidentifier() and not keyword.iskeyword(name) else "function"
        while (
            name in (*avoiding, PROGRAM, "primal")
            or self.functions.setdefault(name, function) is not function
        ):
            name += "_"
        settings = [f"{key}={value!r}" for key, value in self.settings_for(function).items()]
        return f"{name}({', '.join([*arguments, *settings])})"

    def view(self, buffer: str, view: View) -> str:
        if view.key:
            return f"{buffer}[{', '.join(map(_subscript, view.key))}]"
        if view.order:
            return self.call(self.adapter.transpose, buffer, repr(view.order))
        return self.call(self.adapter.expand, buffer, repr(view.shape))

    def function(self, call: Call, name: str = PROGRAM) -> str:
        """A function from the call's tensors to its outputs."""
        lines = [f"{tensor} = {self.view(tensor, view)}" for tensor, view in call.traced]
        result = self._binding(call)
        if call.derivative:
            lines.append(f"def primal({', '.join(call.wrt)}):")
            if call.written:  # no framework differentiates a write into the caller's own tensor
                lines.append(
                    f"    written = {self.call(self.adapter.copy, call.written, avoiding=call.tensors)}"
                )
                result = self._binding(call, {call.written: "written"})
            seeds = [] if call.derivative is Derivative.FORWARD else [COTANGENT]
            if call.derivative is not Derivative.REVERSE:
                seeds.append(tupled([f"{argument}_{TANGENT}" for argument in call.wrt]))
            derive = self.call(getattr(self.mode, call.derivative.value), "primal", tupled(call.wrt), *seeds)
            lines += [f"    return {result}", f"return {derive}"]
        else:
            lines.append(f"return {tupled([result, *filter(None, [self.returned(call)])])}")
        return "\n    ".join([f"def {name}({', '.join(call.tensors)}):", *lines]) + "\n"

    def returned(self, call: Call) -> str | None:
        """The written tensor, where the program must return it for the write to be seen."""
        return call.written if self.mode.functionalized and not call.derivative else None

    def output_count(self, call: Call) -> int:
        return 1 + (len(call.derivative.outputs(call.wrt)) if call.derivative else bool(self.returned(call)))

    def module(self, calls: Sequence[Call]) -> str:
        """One program that makes all the calls, and returns their outputs one after another."""
        if len(calls) == 1:
            return self.function(calls[0])
        names = [[f"{tensor}_{n}" for tensor in call.tensors] for n, call in enumerate(calls)]
        # Cells that differ only in their tensors share a function, which a compiler then parses once.
        functions = {call: f"cell_{n}" for n, call in enumerate(dict.fromkeys(calls))}
        parts = [self.function(call, name) for call, name in functions.items()]
        total = " + ".join(f"{functions[c]}({', '.join(own)})" for c, own in zip(calls, names, strict=True))
        parameters = ", ".join(name for tensors in names for name in tensors)
        return "\n".join([*parts, f"def {PROGRAM}({parameters}):\n    return {total}\n"])

    def _binding(self, call: Call, renamed: Mapping[str, str] | None = None) -> str:
        function = self.adapter.bindings[call.binding].function
        given = dict(call.arguments) | dict(renamed or {})
        arguments, positional = [], True
        for name, parameter in _parameters(function).items():
            positional = positional and name in given and parameter.kind is not parameter.KEYWORD_ONLY
            if name in given:
                is_tensor = given[name].strip("[]").partition(",")[0] in (*call.tensors, "written")
                positional = positional and is_tensor
                arguments.append(given[name] if positional else f"{name}={given[name]}")
        return self.call(function, *arguments, avoiding=call.tensors)


def _subscript(part: Any) -> str:
    if not isinstance(part, slice):
        return str(part)
    start, stop, step = ("" if n is None else n for n in (part.start, part.stop, part.step))
    return f"{start}:{stop}:{step}" if step else f"{start}:{stop}"
