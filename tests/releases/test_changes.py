"""Code changes, and logs go on reading as they did."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import forecue as package
from tests.conftest import Forecue
from tests.kit import ROOT
from tests.releases.behaviour import PARTS, PINS, observed
from tests.releases.samples import FIRST, assert_reads_the_same, unpack

TUNER = FIRST / "files/piano-tuner-moves-visit.yaml"
CHANGES = {
    "a reworded grader message": (
        {"grading/outcome.py": ("not done by the assistant", "the assistant left this undone")},
        ("grader", "moves"),
    ),
    "a new field in an email": (
        {
            "apps/email/records.py": (
                "    parent: str | None = None\n",
                "\\0    new: int = 0\n",
            ),
            "kernel/app.py": ("version: int = 1", "version: int = 99"),
        },
        ("email", "chain"),
    ),
    "a new rule": (
        {
            "kernel/events.py": ("\n    def steps(", "    new: int = 0\n\\0"),
            "kernel/step.py": ("VERSION = ", "VERSION = 99 + "),
        },
        ("rules", "chain"),
    ),
    "another share of background": (
        {"scenarios/variants.py": ("KEPT = 0.75", "KEPT = 0.25")},
        ("rules", "moves"),
    ),
}


@pytest.mark.parametrize("part", PARTS)
def test_behaviour_changes_only_with_a_version(part):
    name, now = observed(part)
    pins = json.loads(PINS.read_text())
    is_pinned = len(now) == len(pins.get(name, []))
    assert is_pinned, "pin what is new with: python -m tests.releases.behaviour"
    assert now == pins[name], f"{part}: the behaviour has changed, so raise the version"


@pytest.mark.parametrize("change", CHANGES)
def test_logs_outlive_a_change(forecue, change):
    edits, (part, checked) = CHANGES[change]
    episode, *_ = forecue.run(TUNER, "--observer", "oracle", "--executor", "silent", "--seed", 1)
    asks = [("events", episode["id"]), ("state", episode["id"]), ("report", "--recount")]
    asks = [(*each, "--json") for each in asks]
    answers = [{"ask": each, "answer": forecue.json(*each[:-1])} for each in asks]
    source = shutil.copytree(Path(package.__file__).parent, forecue.folder / "source/forecue")
    for file, (old, new) in edits.items():
        text = (source / file).read_text()
        assert old in text
        (source / file).write_text(text.replace(old, new.replace("\\0", old), 1))
    given = json.dumps([str(forecue.folder), episode, answers, part, checked, observed(part)[1]])
    paths = {"PYTHONPATH": f"{source.parent}{os.pathsep}{ROOT}"}
    ended = subprocess.run(
        [sys.executable, "-m", "tests.releases.test_changes", given],
        env=os.environ | paths, capture_output=True, text=True,
    )  # fmt: skip
    assert ended.returncode == 0, ended.stderr


def under_the_change(folder, episode, answers, part, checked, behaviour):
    forecue = Forecue(Path(folder))
    assert Path(package.__file__).is_relative_to(folder)
    assert (observed(part)[1] == behaviour) == (checked == "moves")
    assert_reads_the_same(forecue, answers)
    assert [(r["ok"], r["checked"]) for r in forecue.json("replay", episode["id"])] == [
        (True, checked)
    ]
    [fork] = forecue.json("fork", episode["id"], "--at", "accept", "--executor", "oracle")
    assert (fork["status"], forecue.json("replay", fork["id"])[0]["ok"]) == ("passed", True)
    answers = unpack(forecue, FIRST / "logs/rated.db.xz")
    assert_reads_the_same(forecue, answers)
    assert all(each["ok"] for each in forecue.json("replay"))
    assert forecue.json("fork", forecue.json("episodes")[-2]["id"], "--at", 20)


if __name__ == "__main__":
    under_the_change(*json.loads(sys.argv[1]))
