"""The `opconform` command. Each subcommand imports what it needs itself, so that help is quick."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from .errors import InputError

app = typer.Typer(
    help="Conformance tests for tensor indexing operators.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

CasePaths = Annotated[
    list[str] | None, typer.Argument(help="Case files or folders. Default: the built-in ones.")
]
OpFiles = Annotated[
    list[Path] | None, typer.Option("--op-file", help="Add the op that this Python file defines.")
]
RunFolder = Annotated[Path, typer.Argument(metavar="RUN", help="A run's folder.")]

USAGE_ERROR = 4  # as pytest has it


@contextmanager
def _plainly(status: int = USAGE_ERROR) -> Iterator[None]:
    """Show a user's mistake as a message."""
    try:
        yield
    except BrokenPipeError:
        raise
    except (InputError, OSError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(status) from None


@app.command(
    context_settings={"allow_extra_args": True, "ignore_unknown_options": True}, add_help_option=False
)
def run(context: typer.Context) -> None:
    """Run case files, or the built-in cases, on the backends."""
    from .plugin.launch import launch

    raise typer.Exit(launch(context.args))


@app.command("list")
def list_cases(
    paths: CasePaths = None,
    op: Annotated[list[str] | None, typer.Option(help="Only this op.")] = None,
    where: Annotated[
        list[str] | None, typer.Option(metavar="AXIS=VALUE", help="Only cells that match.")
    ] = None,
    tier: Annotated[str | None, typer.Option(help="precommit leaves out the nightly cases.")] = None,
    cells: Annotated[bool, typer.Option("--cells", help="Print the id of every cell.")] = False,
    op_file: OpFiles = None,
) -> None:
    """List the cases and how many cells each has."""
    from .reporting.listing import listing

    with _plainly():
        lines = listing(paths or [], op or [], where or [], tier, cells, op_file or [])
        sys.stdout.writelines(f"{line}\n" for line in lines)


@app.command()
def check(paths: CasePaths = None, op_file: OpFiles = None) -> None:
    """Report every problem in case files, without running them."""
    from .inputs.vetting import vetted_files

    with _plainly(status=1):
        cases = vetted_files(paths or [], op_file or [], deep=True)
    typer.echo(f"{len(cases)} cases in {len({case.file for case in cases})} files: no problem found")


class Format(StrEnum):
    JSONL = "jsonl"
    CSV = "csv"


@app.command()
def export(
    folder: RunFolder, form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.JSONL
) -> None:
    """Print one row for each cell and target."""
    from .results.export import write_csv, write_jsonl
    from .results.run import Run

    with _plainly():
        opened = Run(folder)
        (write_csv if form is Format.CSV else write_jsonl)(opened.results(), sys.stdout)
        if not opened.notes.complete:
            typer.echo(f"{folder}: the run is incomplete", err=True)
