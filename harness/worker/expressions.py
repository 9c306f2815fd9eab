"""A binding's expression: the names that it uses, and its text with other text in their place."""

import ast
import builtins
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from types import ModuleType
from typing import Any, NamedTuple

Scope = Mapping[str, Any]  # the globals of the module in which an expression is written

_ROOMY = (ast.Call, ast.keyword, ast.List, ast.Tuple, ast.Slice, ast.Dict)  # any part may be any expression


class Expression(NamedTuple):
    between: tuple[str, ...]  # the text around its uses of names
    uses: tuple[tuple[str, bool], ...]  # each name, and whether anything can stand there without brackets
    paths: tuple[tuple[str, ...], ...]  # its dotted names
    called: tuple[str, ...]  # the dotted name that it calls last, if it is such a call

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for name, _ in self.uses))

    def filled(self, texts: Mapping[str, str]) -> str:
        parts = [self.between[0]]
        for (name, roomy), after in zip(self.uses, self.between[1:], strict=True):
            text = texts.get(name, name)
            digits = text.isdigit() and not after.startswith(".")
            parts += [
                text if roomy or text.isidentifier() or digits or text[0] in "'([" else f"({text})",
                after,
            ]
        return "".join(parts)


@cache
def parse(text: str) -> Expression:
    """Raises SyntaxError."""
    tree = ast.parse(text.strip(), mode="eval").body
    if any(isinstance(node, ast.JoinedStr | ast.NamedExpr) for node in ast.walk(tree)):
        raise SyntaxError("an f-string or an assignment needs a function written with `def`")
    line = ast.unparse(tree)
    tree = ast.parse(line, mode="eval").body
    nodes = list(ast.walk(tree))
    own = {n.arg for n in nodes if isinstance(n, ast.arg)}
    own |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    roomy = {child for n in nodes if isinstance(n, _ROOMY) for child in ast.iter_child_nodes(n)}
    roomy |= {n.slice for n in nodes if isinstance(n, ast.Subscript)}
    used = sorted(
        (n for n in nodes if isinstance(n, ast.Name) and n.id not in own), key=lambda n: n.col_offset
    )
    data = line.encode()  # offsets count bytes
    cuts = [0, *(at for n in used for at in (n.col_offset, n.end_col_offset)), len(data)]
    return Expression(
        tuple(data[start:end].decode() for start, end in pairwise(cuts))[::2],
        tuple((n.id, n in roomy) for n in used),
        tuple(path for n in nodes if isinstance(n, ast.Attribute) and (path := _path(n))),
        _path(tree.func) if isinstance(tree, ast.Call) else (),
    )


def _path(node: ast.expr) -> tuple[str, ...]:
    if isinstance(node, ast.Attribute):
        return (*before, node.attr) if (before := _path(node.value)) else ()
    return (node.id,) if isinstance(node, ast.Name) else ()


def is_defined(name: str, expression: Expression, scope: Scope) -> bool:
    """A module needs no import, as a file of ops is also loaded where its frameworks must not be."""
    is_module = any(path[0] == name for path in expression.paths) and find_spec(name)
    return bool(name in scope or hasattr(builtins, name) or is_module)


def value_of(name: str, scope: Scope) -> Any:
    return scope[name] if name in scope else import_module(name)


def misspelt(expression: Expression, scope: Scope) -> Iterator[str]:
    """The dotted names that its modules do not have."""
    for first, *rest in expression.paths:
        value = scope.get(first)
        for at, name in enumerate(rest):
            if type(value) is not ModuleType:
                break
            if not hasattr(value, name):
                yield ".".join([first, *rest[: at + 1]])
            value = getattr(value, name, None)


def api_of(expression: Expression, scope: Scope) -> str:
    """The full name of the module's function that it calls, if it is such a call."""
    first, *rest = expression.called or ("",)
    module = scope.get(first)
    return ".".join([module.__name__, *rest]) if isinstance(module, ModuleType) and rest else ""
