"""The `opconform` command. Each subcommand imports what it needs itself, so that help is quick."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from .errors import InputError, counted

app = typer.Typer(
    help="Conformance tests for tensor operators.",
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

RunFolders = Annotated[list[Path], typer.Argument(metavar="RUN", help="The folders of runs.")]

USAGE_ERROR = 4  # as pytest has it


@app.callback()
def _before_any_command() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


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

    with _plainly():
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
    from .engine.checking import check_files

    with _plainly(status=1):
        counts = check_files(paths or [], op_file or [])
    typer.echo(f"{counted(sum(counts), 'case')} in {counted(len(counts), 'file')}: no problem found")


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


Budget = Annotated[float, typer.Option(min=0, metavar="SECONDS", help="How long to shrink each finding.")]


@app.command()
def repro(
    folder: RunFolder,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the scripts.")] = Path("repro"),
    budget: Budget = 5,
    verify: Annotated[
        bool, typer.Option("--verify", help="Run each script, and say whether it fails.")
    ] = False,
    adapter: Annotated[list[Path] | None, typer.Option(help="Use this file in place of the run's.")] = None,
    op_file: OpFiles = None,
    python: Annotated[Path | None, typer.Option(help="Use this interpreter in place of the run's.")] = None,
    backend_option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="As the run had it.")
    ] = None,
) -> None:
    """Write a standalone script and a literal case for each finding."""
    from .execution.backends import Request
    from .reporting.progress import Progress
    from .results.run import Run
    from .triage.evidence import gather_evidence, stored_evidence
    from .triage.findings import failure_findings
    from .triage.repro import python_of, shows_defect, write_repros
    from .triage.trust import vouched_request

    with _plainly():
        opened = Run(folder)
        files = ([str(path.absolute()) for path in paths or ()] for paths in (adapter, op_file))
        given = Request(
            (),
            next(files),
            next(files),
            str(python.absolute()) if python else None,
            options=backend_option or (),
        )
        request, findings = vouched_request(opened, given), failure_findings(opened.results())
        stored = stored_evidence(opened) if opened.manifest.made_here else {}  # its scripts are code too
        with Progress("findings shrunk") as progress:
            evidence = gather_evidence(opened, request, stored, findings, budget, progress.update)
        shown = scriptless = 0
        for finding, script in zip(findings, write_repros(findings, evidence, out), strict=True):
            typer.echo(f"{finding}\n  --where {shlex.quote(finding.where)}")
            if not script:
                typer.echo(f"  no script: {evidence[finding.key].note}")
                scriptless += finding.takes_several_calls
            elif verify and not shows_defect(
                script, finding.verdict, request.python or python_of(opened, finding)
            ):
                typer.echo(f"  {script} does not show it")
            else:
                typer.echo(f"  {script}{' fails, as it should' * verify}")
                shown += 1
    typer.echo(f"{counted(len(findings), 'finding')}, {shown} with a script{' that fails' * verify}")
    raise typer.Exit(shown + scriptless < len(findings))


@app.command()
def baseline(
    folders: RunFolders,
    path: Annotated[
        Path | None,
        typer.Option(
            "--baseline", "--out", metavar="PATH", help="Default: the project's, or else baseline.yaml."
        ),
    ] = None,
    reason: Annotated[
        str | None, typer.Option(help="The reason for new entries. Default: their finding.")
    ] = None,
) -> None:
    """Accept runs: record their outcomes, and draft or update the entries for their failures."""
    from .project import find_project
    from .results.run import Run
    from .triage.updating import update_baseline

    with _plainly():
        project = find_project(Path.cwd())
        path = path or (project and project.baseline) or Path("baseline.yaml")
        changes = update_baseline(path, [Run(folder) for folder in folders], reason)
    typer.echo("\n".join([*changes, f"{path}: {'updated' if changes else 'nothing to change'}"]))


@app.command()
def diff(
    earlier: Annotated[Path, typer.Argument(metavar="RUN_A")],
    later: Annotated[Path, typer.Argument(metavar="RUN_B")],
) -> None:
    """Show what changed from one run to another. The status is 1 if anything got worse."""
    from .results.run import Run
    from .triage.diff import compare_runs

    with _plainly():
        runs = Run(earlier), Run(later)
        for one in runs:
            versions = (
                f"{record.name} {record.version or ''}".strip() for record in one.notes.backends.values()
            )
            typer.echo(f"{one.folder}: {', '.join(versions)}{'' if one.notes.complete else ' (incomplete)'}")
        changes = compare_runs(*runs)
        typer.echo("\n".join(changes.lines()))
    raise typer.Exit(changes.is_worse or not changes.shared or not runs[1].notes.complete)


@app.command()
def schema() -> None:
    """Print the JSON Schema of case files, for editors."""
    import json

    from .catalog import load_catalog
    from .matrix.json_schema import json_schema

    typer.echo(json.dumps(json_schema(load_catalog()), indent=1))


@app.command()
def report(
    folders: RunFolders,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where to write. Default: the first run.")
    ] = None,
    against: Annotated[
        list[Path] | None,
        typer.Option("--against", "--diff", metavar="RUN", help="An earlier run to compare with."),
    ] = None,
    budget: Budget = 2,
    shrink: Annotated[bool, typer.Option(help="Run the backends to get minimal inputs and scripts.")] = True,
) -> None:
    """Merge runs, and write index.html and compatibility.md. The status is 1 if results are missing."""
    from .reporting.pages import write_pages
    from .reporting.progress import Progress
    from .reporting.report import build_report
    from .results.merging import merge
    from .results.run import Run
    from .triage.diff import compare

    with _plainly():
        runs = [Run(folder) for folder in folders]
        changes = None
        if against:
            earlier, later = (
                (r for run in those for r in run.results()) for those in (map(Run, against), runs)
            )
            changes = compare(earlier, later)
        merged = merge(runs)
        with Progress("findings shrunk") as progress:
            built = build_report(merged, changes, budget if shrink else None, progress.update)
        pages = write_pages(built, out or folders[0])
    for warning in merged.warnings:
        typer.echo(warning, err=True)
    typer.echo(
        "\n".join(
            [
                f"{counted(len(merged.results), 'result')}, {counted(len(built.findings), 'finding')}",
                *map(str, pages),
            ]
        )
    )
    raise typer.Exit(bool(merged.warnings))


@app.command()
def port(
    folders: RunFolders,
    source: Annotated[str, typer.Option("--from", metavar="TARGET", help="A backend, or backend:mode.")],
    destination: Annotated[str, typer.Option("--to", metavar="TARGET", help="A backend, or backend:mode.")],
) -> None:
    """Show what works on one backend, and changes or breaks on another."""
    from .reporting.porting import port_between
    from .results.merging import merge
    from .results.run import Run

    with _plainly():
        typer.echo("\n".join(port_between(merge([Run(folder) for folder in folders]), source, destination)))
