"""`opconform run`: pytest with the plugin on, and deaf to the settings of the project that it runs in."""

import os
import shlex
from argparse import ArgumentError, ArgumentParser
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from ..errors import InputError, unknown
from .flags import add_flags


def launch(arguments: Sequence[str]) -> int:
    """Raises InputError."""
    parser = ArgumentParser(
        "opconform run",
        "%(prog)s [CASE_PATH | CELL_ID ...] [OPTIONS]",
        "Run case files, or the built-in cases, on the backends.",
        "Any other option goes to pytest: -n 2, -k, -x, --lf, --junitxml and so on.",
        allow_abbrev=False,
        exit_on_error=False,
    )
    add_flags(parser.add_argument)
    try:
        given, others = parser.parse_known_args(arguments)
    except ArgumentError as error:
        raise InputError(str(error)) from None
    plain = vars(parser.parse_args([]))
    flags = [f"--{name.replace('_', '-')}" for name in plain]
    for word in (word.partition("=")[0] for word in others if word.startswith("--")):
        if get_close_matches(word, flags, cutoff=0.85):  # so close that it is none of pytest's
            raise InputError(unknown("option", word, flags))
    if given.report_dir and vars(given) == plain | {"resume": True, "report_dir": given.report_dir}:
        from ..results.run import Run

        folder = Path(given.report_dir).absolute()
        manifest = Run(folder).manifest
        os.chdir(manifest.root)  # the paths in its command are relative to that
        started = shlex.split(manifest.command.removeprefix("opconform "))[1:]
        arguments = [*started, *arguments, f"--report-dir={folder}"]
    import pytest

    from .settings import STANDALONE

    isolation = [
        f"--config-file={os.devnull}",
        "--rootdir=.",
        "--noconftest",
        "--assert=plain",
        "-o",
        "python_files=",
        "-o",
        "norecursedirs=",
        "--no-header",
        "--capture=sys",  # runners print elsewhere
    ]
    return int(
        pytest.main([*isolation, "-p", f"{__package__}.hooks", "-o", f"{STANDALONE}=true", *arguments])
    )
