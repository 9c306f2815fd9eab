"""Gathers the source of functions, with all that it refers to, so that it runs without its modules."""

import ast
import builtins
import copy
import inspect
import os
import sys
import textwrap
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from types import ModuleType
from typing import Any

from .adapter import Function
from .expressions import Scope, parse

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


@cache
def _tree(module: ModuleType) -> ast.Module:
    return ast.parse(inspect.getsource(module))


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Those that run at import, conditional ones included."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        if isinstance(child, ast.If | ast.Try | ast.With | ast.ExceptHandler):
            yield from _statements(child)


def _is_own(module: ModuleType | None, user: ModuleType) -> bool:
    """The module is part of the adapter, and not something that a script can import."""
    file = getattr(module, "__file__", None)
    if module is None or not file or not user.__file__:
        return False
    beside = Path(file).parent == Path(user.__file__).parent and "site-packages" not in Path(file).parts[-2:]
    return beside or module.__name__.startswith("opconform")


def own_modules(modules: Collection[ModuleType]) -> set[ModuleType]:
    """Those of them that are Python files, and the other loaded ones that lie beside them."""
    files = {
        module: vars(module).get("__file__") or ""
        for module in sys.modules.values()
        if inspect.ismodule(module)
    }
    folders = {os.path.dirname(files[module]) for module in modules if files.get(module)}
    beside = {folder for folder in folders if not folder.endswith("site-packages")}
    return {
        module
        for module, file in files.items()
        if file.endswith(".py") and (module in modules or os.path.dirname(file) in beside)
    }


def _definition(function: Function) -> ast.FunctionDef | ast.Lambda:
    line = function.__code__.co_firstlineno
    for node in ast.walk(_tree(sys.modules[function.__globals__["__name__"]])):
        if (
            isinstance(node, ast.FunctionDef)
            and min([node.lineno, *(n.lineno for n in node.decorator_list)]) == line
        ):
            return node
        if isinstance(node, ast.Lambda) and node.lineno == line and function.__name__ == "<lambda>":
            return node
    raise LookupError(f"{function.__name__} has no source")


def without_annotations(source: str) -> str:
    return ast.unparse(_Stripper().visit(ast.parse(textwrap.dedent(source))))


class Gatherer:
    """Builds up `imports` and `definitions`. Branches for the dtypes in `absent` are left out."""

    def __init__(self, reserved: Collection[str], absent: Collection[str]) -> None:
        self.imports: set[str] = set()
        self.definitions: list[str] = []
        self.taken, self._absent = set(reserved), absent
        self._names: dict[object, str] = {}

    def define(self, functions: Mapping[str, Function]) -> None:
        """Define each function under its key, which must be among the reserved names."""
        fresh = {name: function for name, function in functions.items() if self._names.get(function) != name}
        self._names |= {function: name for name, function in fresh.items()}
        for name, function in fresh.items():
            self._function(function, name)

    def expression(self, function: Function, arguments: Mapping[str, Any], slot: str) -> str | None:
        """What a function of one tensor returns, with `slot` for the tensor, if that is all that it does."""
        if (
            not inspect.isfunction(function)
            or function.__closure__
            or _is_library(sys.modules[function.__module__])
        ):
            return None
        node = copy.deepcopy(_definition(function))
        first = node.args.args[0].arg
        node = _Specialiser(arguments, self._absent).visit(_Stripper().visit(node))
        body = [ast.Return(node.body)] if isinstance(node, ast.Lambda) else node.body
        uses = [n for n in ast.walk(body[0]) if isinstance(n, ast.Name) and n.id == first]
        if not isinstance(body[0], ast.Return) or len(uses) != 1 or not isinstance(body[0].value, ast.Call):
            return None
        uses[0].id = slot
        return self._rendered(body[0].value, sys.modules[function.__module__], {})

    def inlined(self, function: Function, arguments: Mapping[str, Any]) -> str:
        """The function's body for these arguments, without the branches that they rule out."""
        node = _definition(function)
        if isinstance(node, ast.Lambda) or any(isinstance(n, ast.Return) for n in ast.walk(node)):
            name = self._name(function, function.__name__)
            return f"{name}({', '.join(f'{key}={value!r}' for key, value in arguments.items())})"
        body = _Specialiser(arguments, self._absent).visit(
            ast.Module(_Stripper().visit(copy.deepcopy(node)).body, [])
        )
        return self._rendered(body, sys.modules[function.__module__], {})

    def resolved(self, text: str, scope: Scope, given: Collection[str]) -> str:
        """A binding's expression, with all defined that it uses besides the names that are `given`."""
        for name in parse(text).names:
            if name not in (*given, *scope) and not hasattr(builtins, name):
                self.imports.add(f"import {name}")
        return self._rendered(ast.parse(text.strip(), mode="eval"), sys.modules[scope["__name__"]], {}, given)

    def _function(self, function: Function, name: str) -> None:
        module = sys.modules.get(getattr(function, "__module__", None) or "")
        if inspect.isfunction(function) and module and not _is_library(module):
            node = copy.deepcopy(_definition(function))
            enclosed = inspect.getclosurevars(function).nonlocals
            if isinstance(node, ast.Lambda):
                self.definitions.append(f"{name} = {self._rendered(node, module, enclosed)}")
            else:
                node.name = name
                self.definitions.append(self._rendered(node, module, enclosed))
            return
        owner = module or sys.modules[function.__objclass__.__module__]  # type: ignore[attr-defined]
        self.imports.add(f"from {owner.__name__} import {(outer := function.__qualname__.partition('.')[0])}")
        if name != function.__qualname__:
            self.definitions.append(f"{name} = {function.__qualname__}")
        self.taken.add(outer)

    def _rendered(
        self, node: ast.AST, module: ModuleType, enclosed: Mapping[str, Any], given: Collection[str] = ()
    ) -> str:
        node = _Specialiser({}, self._absent).visit(_Stripper().visit(node))
        own = {*given, *(n.arg for n in ast.walk(node) if isinstance(n, ast.arg))}
        own |= {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        own |= {n.name for n in ast.walk(node) if isinstance(n, _DEFINITIONS) and n is not node}
        own |= {(n.asname or n.name).partition(".")[0] for n in ast.walk(node) if isinstance(n, ast.alias)}
        gatherer = self

        class Resolver(ast.NodeTransformer):
            def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
                if isinstance(node.value, ast.Name) and node.value.id not in own:
                    other = vars(module).get(node.value.id)
                    if inspect.ismodule(other) and _is_own(other, module):
                        return ast.Name(gatherer._global(node.attr, other), node.ctx)
                return self.generic_visit(node)

            def visit_Name(self, node: ast.Name) -> ast.AST:
                if node.id in own:
                    return node
                if node.id in enclosed:
                    return gatherer._value(enclosed[node.id], node.id)
                return ast.Name(gatherer._global(node.id, module), node.ctx)

        text = ast.unparse(ast.fix_missing_locations(Resolver().visit(node)))
        return "\n".join(line for line in text.splitlines() if line.strip())

    def _value(self, value: Any, name: str) -> ast.AST:
        """An expression for what a nested function has closed over."""
        if inspect.isfunction(value):
            return ast.Name(self._name(value, name), ast.Load())
        try:
            ast.literal_eval(repr(value))
        except (ValueError, SyntaxError):
            raise LookupError(f"{name} is neither a function nor a literal") from None
        return ast.parse(repr(value), mode="eval").body

    def _name(self, function: Function, wanted: str) -> str:
        if function not in self._names:
            self._function(function, self._claim(function, wanted if wanted.isidentifier() else "function"))
        return self._names[function]

    def _claim(self, key: object, name: str) -> str:
        while name in self.taken:
            name += "_"
        self.taken.add(name)
        self._names[key] = name
        return name

    def _global(self, name: str, module: ModuleType) -> str:
        """Define what `name` means in the module, and return what the script calls it."""
        if name not in vars(module):
            return name
        value = vars(module)[name]
        if inspect.isfunction(value) and _is_own(sys.modules.get(value.__module__), module):
            return self._name(value, name)
        if (module, name) in self._names:
            return self._names[module, name]
        for statement in _statements(_tree(module)):
            if isinstance(statement, ast.Import | ast.ImportFrom):
                if found := self._imported(statement, name, module):
                    return found
            elif _binds(statement, name):
                renamed, statement = self._claim((module, name), name), copy.deepcopy(statement)
                if isinstance(statement, _DEFINITIONS):
                    statement.name = renamed
                    self.definitions.append(self._rendered(statement, module, {}))
                else:
                    self.definitions.append(f"{renamed} = {self._rendered(statement.value, module, {})}")  # type: ignore[attr-defined]
                return renamed
        self.taken.add(name)
        return name

    def _imported(self, statement: ast.Import | ast.ImportFrom, name: str, module: ModuleType) -> str | None:
        """Copy the import of `name`. Returns None if later statements may import more of it."""
        for alias in statement.names:
            if (alias.asname or alias.name.partition(".")[0]) != name:
                continue
            if isinstance(statement, ast.Import):
                self.imports.add(ast.unparse(ast.Import([alias])))
                continue
            origin = resolve_name("." * statement.level + (statement.module or ""), module.__package__)
            if _is_own(sys.modules[origin], module):
                return self._global(alias.name, sys.modules[origin])
            self.imports.add(ast.unparse(ast.ImportFrom(origin, [alias], 0)))
        return None


def _is_library(module: ModuleType) -> bool:
    """Its functions are to be imported, like `numpy.copy`, which an adapter may use as they are."""
    top = module.__name__.partition(".")[0]
    return top in sys.stdlib_module_names or top in ("numpy", "ml_dtypes")


def _binds(statement: ast.stmt, name: str) -> bool:
    if isinstance(statement, _DEFINITIONS):
        return statement.name == name
    targets = statement.targets if isinstance(statement, ast.Assign) else [getattr(statement, "target", None)]
    return isinstance(statement, ast.Assign | ast.AnnAssign) and any(
        getattr(t, "id", None) == name for t in targets
    )


class _Stripper(ast.NodeTransformer):
    """Removes annotations and docstrings, which only lengthen a script."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self._undocumented(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        fields = [statement for statement in node.body if isinstance(statement, ast.AnnAssign)]
        return node if fields else self._undocumented(node)  # a dataclass needs its annotations

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return ast.Assign([node.target], self.visit(node.value), lineno=0) if node.value else None

    def _undocumented(self, node: ast.FunctionDef | ast.ClassDef) -> ast.AST:
        if ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.Pass()]
        return self.generic_visit(node)


class _Specialiser(ast.NodeTransformer):
    """Puts in the arguments' values, and takes the branches that are then decided."""

    def __init__(self, arguments: Mapping[str, Any], absent: Collection[str]) -> None:
        self.arguments, self.absent = arguments, absent

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(self.arguments[node.id]) if node.id in self.arguments else node

    def visit_If(self, node: ast.If | ast.IfExp) -> Any:
        self.generic_visit(node)
        test = node.test
        if isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq):
            dtype = ast.unparse(test.comparators[0]).strip("'").rpartition(".")[2]
            if dtype in self.absent:
                return node.orelse
        if any(isinstance(n, ast.Name | ast.Call) for n in ast.walk(test)):
            return node
        return node.body if eval(ast.unparse(test)) else node.orelse

    visit_IfExp = visit_If

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, ast.stmt) and getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        return node
