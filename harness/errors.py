"""Errors that are the user's to fix, shown as a message without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """A file, flag or adapter is wrong. The message names it and the cause."""


def unknown(what: str, name: object, known: Iterable[object]) -> str:
    """Say that `name` is no `what`, with the likeliest spelling or else the choices."""
    choices = [str(choice) for choice in known]
    close = get_close_matches(str(name).lower().rpartition(".")[2], choices, n=1)
    hint = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(choices) or 'nothing'}"
    return f"unknown {what} {name!r}: {hint}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
