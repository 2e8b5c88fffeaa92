"""The commands that the docs show work as shown."""

import re
import runpy
import shlex
import shutil
import sys

import pytest

from forecue.agents.models.config import Model, read_models
from tests.kit import JARGON, ROOT, SMOKE

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
ONLY_PARSED = (
    "--api-base",
    "--config",
    "anthropic/",
    "--scheduler",
    " view",
    " mcp",
    " serve",
    " shortcuts",
)
"""These need a server, are one, or take minutes. Their own tests run them."""
WITH_OWN_TESTS = ("service.md", "debugging.md")


def commands_in(page):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL))
    return [line for line in blocks.splitlines() if line.startswith("forecue ")]


def follow(forecue, page):
    """Yield each command's output. EPISODE is one that has not passed, and FORK the latest."""
    shutil.copytree(ROOT / "examples", forecue.folder / "examples")
    if page.name not in ("lives.md", "writing-storylines.md", "fairness.md"):
        forecue.run(*SMOKE, "--assistant", "silent")
    for command in commands_in(page):
        if "EPISODE" in command:
            episode = next(each for each in forecue.json("episodes") if each["status"] != "passed")
            command = command.replace("EPISODE", episode["id"])
        if "FORK" in command:
            command = command.replace("FORK", forecue.json("episodes", "--forks")[-1]["id"])
        _, *arguments = shlex.split(command, comments=True)
        if any(sign in command for sign in ONLY_PARSED):
            arguments.append("--help")  # which still refuses an unknown flag
        yield forecue(*arguments).output


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if commands_in(page) and page.name not in WITH_OWN_TESTS],
    ids=lambda page: page.name,
)
def test_a_pages_commands_work(forecue, page):
    assert all(follow(forecue, page))


def test_the_walk_through_ends_in_a_verified_fix(forecue):
    outputs = list(follow(forecue, ROOT / "docs/debugging.md"))
    assert all(outputs)
    _, _, blames, _, _, fork, _, rescue, *_ = outputs
    assert ("executor" in blames, " observer " in blames, "passed" in fork) == (True, False, True)
    assert re.search(r"Of (\d+) failed episodes, \1 got .* \1 were rescued", rescue)


def test_the_sql_recipes_find_something(forecue, server):
    forecue.run(*forecue.model(server), "--tool-failure", 0.9)
    forecue.run(*SMOKE, "--assistant", "sloppy")
    [block] = re.findall(r"```sql\n(.*?);\n```", (ROOT / "docs/log.md").read_text(), re.DOTALL)
    assert all(forecue.sql(recipe) for recipe in block.split(";"))


def links_in(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text())
    return [((page.parent / (path or page.name)).resolve(), anchor) for path, anchor in links]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_to_files_and_headings(page):
    broken = [
        (path, anchor)
        for path, anchor in links_in(page)
        if not path.exists() or (anchor and anchor not in anchors_in(path))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    readme, *others = (page.resolve() for page in PAGES)
    assert {*others} - {path for path, _ in links_in(readme)} == set()


def test_the_example_config_loads():
    assert read_models(ROOT / "examples/models.yaml")["on-device"].options == {"temperature": 0}


def test_the_demo_forks_a_failure_into_a_pass_in_plain_words(forecue, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["demo.py", "."])
    runpy.run_path(ROOT / "examples/demo.py", run_name="__main__")
    shown, errors = capsys.readouterr()
    told = " ".join(shown.partition("To see it all")[0].split())
    assert (errors, JARGON.findall(told)) == ("", [])
    assert re.search(
        "oracle .* 100% .* Comes in .* It proposes .* On the phone .* Failed check .* failed: .*"
        r"lost it .* reply \(email: “Digs for Thabo” *;.* fork .* passed: .*"
        "a life .* It proposes .* oracle net help 1.00 silent net help 0.00 eager net help -",
        told,
    )


@pytest.mark.parametrize(
    ("page", "example"),
    [("writing-apps.md", "travel/forecue_travel.py"), ("agents.md", "my_assistant.py")],
)
def test_a_guide_quotes_its_example_as_it_is(page, example):
    guide = (ROOT / "docs" / page).read_text()
    source = (ROOT / "examples" / example).read_text()
    blocks = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    assert blocks
    assert [block for block in blocks if block not in source] == []


MODELS_CHOSEN_ON = "2026-12-30"


def test_no_model_that_we_name_was_retired_when_we_chose_it():
    from forecue.agents.models.via_litellm import listed_price, retirement

    files = (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.yaml"))
    text = " ".join(path.read_text() for path in files)
    named = {
        *re.findall(r"(?<![\w/.-])(?:anthropic|openai|gemini|mistral)/[a-z][\w.-]*-[\w.]*\w", text)
    }
    assert len(named) > 2
    for model in map(Model, named):
        assert (listed_price(model) and (retirement(model) or "never")) > MODELS_CHOSEN_ON, model
