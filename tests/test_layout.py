"""Imports go one way, so that each part can be read without those that use it."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

HARNESS = Path(__file__).parents[1] / "harness"
ORDER = (
    "oracle",
    "matrix",
    "inputs",
    "ops",
    "worker",
    "execution",
    "judge",
    "results",
    "engine",
    "triage",
    "reporting",
    "plugin",
)
BARRED = {
    "worker": {"matrix", "inputs", "ops", "psutil", "pydantic"},
    "execution": {"matrix", "inputs"},
    "judge": {"execution", "subprocess", "os"},
}


def imported(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), f"opconform.{path.parent.name}")
            yield from (f"{module}.{alias.name}".removeprefix("opconform.") for alias in node.names)


@pytest.mark.parametrize("package", ORDER[:-1])
def test_a_package_imports_none_that_comes_after_it(package):
    used = {name.partition(".")[0] for path in (HARNESS / package).glob("*.py") for name in imported(path)}
    assert used
    assert not used & {*ORDER[ORDER.index(package) + 1 :], "pytest", *BARRED.get(package, ())}
