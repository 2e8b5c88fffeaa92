"""The commands that the docs show work as shown."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from forecue.agents.models.config import read_models
from tests.kit import ROOT, SMOKE

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEEDS_A_SERVER = ("--api-base", "--config", "anthropic/", "--scheduler")


def commands_in(page):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL))
    return [line for line in blocks.splitlines() if line.startswith("forecue ")]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands_in(page)], ids=lambda p: p.name
)
def test_a_pages_commands_work(forecue, page):
    shutil.copytree(ROOT / "examples", forecue.folder / "examples")
    episode = forecue.run(*SMOKE, "--assistant", "silent")[0]["id"]
    [fork] = forecue.json("fork", episode, "--at", 4, "--assistant", "oracle")
    for command in commands_in(page):
        command = command.replace("EPISODE", episode).replace("FORK", fork["id"])
        _, *arguments = shlex.split(command, comments=True)
        if any(sign in command for sign in NEEDS_A_SERVER):
            arguments.append("--help")  # which still refuses an unknown flag
        assert forecue(*arguments).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_example_config_loads():
    assert read_models(ROOT / "examples/models.yaml")["on-device"].options == {"temperature": 0}


def test_the_demo_forks_a_failure_into_a_pass(tmp_path):
    environment = {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "TMPDIR": str(tmp_path)}
    demo = subprocess.run(["sh", ROOT / "examples/demo.sh"], env=environment, capture_output=True)
    assert (demo.returncode, demo.stderr) == (0, b"")
    assert re.search(r"failed .*fork of .*passed  helped", demo.stdout.decode(), re.DOTALL)


def test_the_guide_to_apps_quotes_the_example_as_it_is():
    guide = (ROOT / "docs/writing-apps.md").read_text()
    source = (ROOT / "examples/travel/forecue_travel.py").read_text()
    blocks = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    assert blocks
    assert [block for block in blocks if block not in source] == []
