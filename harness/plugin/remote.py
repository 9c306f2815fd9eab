"""Lets xdist workers on other machines find files at the paths that were given, in folders of their own.

xdist refuses to send a remote worker any argument that names an existing path, unless it has copied that
path itself, which renames it and so changes ids. Joined to an option, a path passes as it is.
"""

import os
from argparse import SUPPRESS
from dataclasses import replace
from typing import Any

import pytest

_PATH = "--opconform-path"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(_PATH, action="append", default=[], help=SUPPRESS)


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    if paths := config.getoption(_PATH):
        config.args, config.args_source = [*config.option.file_or_dir, *paths], pytest.Config.ArgsSource.ARGS


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_setupnodes(config: pytest.Config, specs: list[Any]) -> None:
    if all(spec.popen and not spec.chdir for spec in specs) or config.getoption("rsyncdir", None):
        return
    words: list[str] = []
    for word in config.invocation_params.args:
        if word in config.option.file_or_dir:
            words.append(f"{_PATH}={word}")
        elif words and words[-1].startswith("--") and "=" not in words[-1] and os.path.exists(word):
            words[-1] += f"={word}"
        else:
            words.append(word)
    config.invocation_params = replace(config.invocation_params, args=tuple(words))
