"""A run names files to execute. One from elsewhere must not get them executed merely by being read."""

import shlex
from dataclasses import replace

from ..errors import InputError
from ..execution.backends import Request
from ..query import from_text
from ..results.run import Run


def names_code(request: Request) -> list[str]:
    """The options by which a request has something executed. An option's text can name a module."""
    texts = [option for option in request.options if isinstance(from_text(option.partition("=")[2]), str)]
    named = {"adapter": request.adapter_files, "op-file": request.op_files, "backend-option": texts}
    return [
        f"--{flag}={v}"
        for flag, values in (named | {"python": [*filter(None, [request.python])]}).items()
        for v in values
    ]


def vouched_request(run: Run, given: Request) -> Request:
    """The run's request, with the user's files in place of its own. A run from elsewhere needs them all."""
    request = run.manifest.request
    if not run.manifest.made_here:
        flags = {word.partition("=")[0] for word in names_code(given)}
        if unnamed := [word for word in names_code(request) if word.partition("=")[0] not in flags]:
            raise InputError(
                f"{run.folder}: the run is from elsewhere, and repeating it would execute what it names. "
                f"Name your own copies, or these if you trust them: {shlex.join(unnamed)}"
            )
        plain = [option for option in request.options if not names_code(Request(options=[option]))]
        request = Request(device=request.device, options=plain)
    return replace(
        request,
        adapter_files=given.adapter_files or request.adapter_files,
        op_files=given.op_files or request.op_files,
        python=given.python or request.python,
        options=[*request.options, *given.options],
    )
