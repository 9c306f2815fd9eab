"""The manual's examples work as they are written."""

import re
import shlex
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from opconform.matrix.axes import ALL_LAYOUTS, INDEX_KINDS, MASK_KINDS, VALUE_KINDS
from opconform.oracle.axis import LONE_SPECIALS
from opconform.plugin.flags import add_flags

ROOT = Path(__file__).parents[1]


def text_of(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def follow(workspace, commands):
    """Each succeeds, unless its comment says that it is red."""
    for line in commands.splitlines():
        _, *arguments = shlex.split(line, comments=True)
        ran = workspace.opconform(*arguments)
        assert ran.status == line.endswith("# red"), ran.output[-2000:]


def test_the_case_file_example_passes(workspace):
    ran = workspace.run(
        workspace.write("a.yaml", blocks("case-files.md", "yaml")[0]),
        "--adapter",
        ROOT / "tests/plain/adapter.py",
    )
    assert {row["verdict"] for row in ran.rows} == {"pass"}
    assert len({row["case"] for row in ran.rows}) == 3


def test_the_examples_of_a_sample_and_a_suite_have_cells(workspace):
    for number, text in enumerate(blocks("case-files.md", "yaml")[1:]):
        workspace.write(f"{number}.yaml", text)
    listed = workspace.opconform("list", ".").output
    assert re.search(r"200 .* 0.yaml::sampled\n(?s:.*) 1.yaml::dtypes", listed), listed
    assert "contention" not in listed


@pytest.mark.needs("torch")
def test_the_baseline_walk_through(workspace):
    follow(workspace, blocks("ci.md", "sh")[0])
    assert "reason:" in (workspace.folder / "baseline.yaml").read_text()


@pytest.mark.needs("torch", "paddle")
def test_the_report_walk_through(workspace):
    follow(workspace, blocks("reports.md", "sh")[0])
    assert list(workspace.folder.glob("scripts/*.py"))


def test_the_baseline_example_loads_and_the_workflow_runs(workspace, toy):
    baseline, workflow = blocks("ci.md", "yaml")
    workspace.write("baseline.yaml", baseline)
    jobs = YAML(typ="safe").load(workflow)["jobs"]
    run, report = (
        next(s["run"] for s in job["steps"] if s.get("run", "").startswith("opconform"))
        for job in jobs.values()
    )
    for shard in jobs["shard"]["strategy"]["matrix"]["shard"]:
        command = run.replace("${{ matrix.shard }}", str(shard)).replace("dir run", f"dir runs/{shard}")
        command = command.replace("--backend torch -n auto", shlex.join([*toy.arguments(), "--per-cell"]))
        follow(workspace, command)
    follow(workspace, report.replace("runs/*", shlex.join(map(str, workspace.folder.glob("runs/*")))))
    summary = (workspace.folder / "site/compatibility.md").read_text()
    assert "149/149" in summary
    assert "Warning" not in summary


def test_every_option_and_kind_is_documented():
    flags = []
    add_flags(lambda flag, **details: flags.append(flag))
    assert [flag for flag in flags if f"`{flag}" not in text_of("running.md")] == []
    kinds = (*INDEX_KINDS, *MASK_KINDS, *VALUE_KINDS, *LONE_SPECIALS, *ALL_LAYOUTS)
    assert [kind for kind in kinds if f"`{kind}`" not in text_of("case-files.md")] == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
