"""`opconform run`: pytest with the plugin on, and deaf to the settings of the project that it runs in."""

import os
from argparse import ArgumentParser
from collections.abc import Sequence

from .flags import add_flags


def launch(arguments: Sequence[str]) -> int:
    if {"-h", "--help"}.intersection(arguments):
        parser = ArgumentParser(
            "opconform run",
            description="Run case files, or the built-in cases, on the backends.",
            epilog="Any other option goes to pytest: -n 2, -k, -x, --lf, --junitxml and so on.",
        )
        parser.add_argument(
            "paths", nargs="*", metavar="CASE_PATH", help="A case file, a folder or a cell's id."
        )
        add_flags(parser.add_argument)
        parser.print_help()
        return 0
    import pytest

    from .settings import STANDALONE

    isolation = [
        "-c",
        os.devnull,
        "--rootdir",
        os.getcwd(),
        "--noconftest",
        "-o",
        "python_files=",
        "--no-header",
    ]
    return int(
        pytest.main([*isolation, "-p", f"{__package__}.hooks", "-o", f"{STANDALONE}=true", *arguments])
    )
