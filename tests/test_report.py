"""Reports, on results of the toy backend. The page is driven in a real browser."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from opconform.reporting.pages import markdown_text

HERE = Path(__file__).parent
NAME = "</script><img src=x onerror=alert(1)> | [a](b) *c*"


@pytest.fixture(scope="module")
def reported(module_workspace):
    """A report of the toy with faults and of a right twin, against an earlier run of the toy."""
    space = module_workspace
    cases = (HERE / "toy_cases.yaml").read_text().replace("name: mixed", f"name: '{NAME}'")
    space.write("toy.yaml", cases + "  - {name: lacking, op: take}\n")
    source = (HERE / "toy.py").read_text()
    toy = ["toy.yaml", f"--adapter={space.write('toy.py', source)}"]
    right = space.run(
        "toy.yaml", "--op=index_put", "--adapter", space.write("right.py", source.replace('"toy"', '"right"'))
    )
    earlier = space.run(*toy, "--backend-option=fault=unchecked")
    faulty = space.run(*toy, "--backend-option=fault=lost_duplicates,raise")
    ran = space.opconform("report", right.folder, faulty.folder, "--out=site", f"--against={earlier.folder}")
    assert ran.status == 0, ran.output
    space.runs = right.folder, faulty.folder
    return space


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium and not os.environ.get("OPCONFORM_TEST_ALL"):
        pytest.skip("the browser tests need chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, reported):
    """The overview. Whatever a test does there must raise no error and ask for nothing but the file."""
    page, problems = browser.new_page(), []
    address = (reported.folder / "site/index.html").as_uri()
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", problems.append)
    page.on("dialog", problems.append)
    page.on(
        "request", lambda request: request.url.startswith((address, "data:")) or problems.append(request.url)
    )
    page.goto(address)
    yield page
    assert not page.locator("img").count()
    page.close()
    assert problems == []


def test_from_the_overview_to_a_script_that_fails(page, reported):
    expect(page.locator("tbody tr", has_text="take")).to_contain_text("not run⊘")
    page.get_by_role("link", name="index_put on toy:eager").click()
    expect(page.locator("tr", has_text="float64")).to_contain_text("✗ 16/24")
    page.get_by_role("link", name="Wrong values when accumulate is true and an index repeats").click()
    expect(page.locator(".tensor mark")).to_have_count(2)
    expect(page.locator("main")).to_contain_text(NAME)
    page.get_by_role("button", name="Copy").first.click()
    script = reported.write("copied.py", page.locator("#script").text_content())
    ran = reported.python(script)
    assert (ran.status, "actual:" in ran.output) == (1, True)
    page.reload()
    expect(page.locator("#script")).to_be_visible()


def test_search_filters_and_keyboard(page):
    page.get_by_role("link", name="index_put on right:eager").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("index_put on toy:eager")
    page.keyboard.press("/")
    page.keyboard.type("negative")
    expect(page.locator("h1")).to_have_text("1 finding")
    expect(page.locator("main")).to_contain_text("<script>alert")
    page.locator("#search").fill("")
    page.locator("#choose-verdict").select_option("wrong")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_label("Backend").select_option("right")
    expect(page.locator("h1")).to_have_text("0 findings")


def test_semantics_porting_diff_and_runs(page):
    for view, text in {
        "Semantics": "counts from the end",
        "Porting": "100/149",
        "Diff": "Accepts invalid input",
        "Runs": "fault lost_duplicates,raise",
    }.items():
        page.get_by_role("link", name=view, exact=True).click()
        expect(page.locator("main")).to_contain_text(text)


def test_dark_and_narrow(page):
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.locator("#theme").click()
    assert page.evaluate(background) != light
    page.set_viewport_size({"width": 360, "height": 700})
    for view in (
        "",
        "findings",
        "finding?n=1",
        "square?op=index_put&target=toy:eager",
        "semantics",
        "port",
        "runs",
    ):
        page.goto(f"{page.url.partition('#')[0]}#/{view}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, view


def test_markdown_has_the_table_and_keeps_text_as_text(reported):
    text = (reported.folder / "site/compatibility.md").read_text().replace("\N{NO-BREAK SPACE}", " ")
    assert "| index_put | ✓ 149/149 | ✗ 100/149 |\n| take | · | ⊘ |" in text
    assert r"&lt;script&gt;alert\#&lt;\#&gt; \| =" in text
    assert "<script" not in text
    assert markdown_text("a_b _c_ [d](http://e) `f`\n# g") == r"a_b \_c\_ \[d\](http\://e) \`f\` \# g"


def test_port_prints_both_calls_and_what_breaks(reported):
    ran = reported.opconform("port", *reported.runs, "--from=right", "--to=toy")
    assert "index_put: 100 of 149 still pass" in ran.output
    assert ran.output.count("def index_put(") == 2
    assert re.search(r"wrong +24  wrong values when accumulate is true and an index repeats", ran.output)
    assert (
        "did you mean" in reported.opconform("port", *reported.runs, "--from=right", "--to=toy:eagre").output
    )


def test_merging_names_a_missing_shard_and_keeps_settings_apart(toy, workspace):
    shards = [toy(f"--shard={index}/3").folder for index in (1, 2, 3)]
    assert "Shard 2/3 is missing for toy" in workspace.opconform("report", *shards[::2], "--out=part").output
    assert workspace.opconform("report", *shards, shards[0], "--out=all").output.startswith(
        "149 results, 0 findings"
    )
    workspace.opconform("report", *shards, toy(fault="wrong").folder, "--out=two")
    text = (workspace.folder / "two/compatibility.md").read_text()
    assert "| 149 | 0 | 0 | 0 |" in text
    assert "fault=wrong:eager | " in text


def test_a_report_does_not_execute_files_that_a_run_from_elsewhere_names(toy, workspace):
    ran = toy(fault="wrong")
    manifest = ran.folder / "run.json"
    manifest.write_text(re.sub(r'"machine": "\w+"', '"machine": "other"', manifest.read_text()))
    assert workspace.opconform("report", ran.folder).status == 0
    assert not (ran.folder / "evidence.json").exists()
