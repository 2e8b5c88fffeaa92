import lzma

import pytest
from msgspec.structs import replace

from forecue.grading import verdict
from forecue.runner import regrade
from forecue.scenarios import playable
from forecue.store.log import open_log
from tests.kit import SWIM
from tests.releases.samples import FIRST, unpack

VARIED = SWIM.read_text() + "vary: {men: [Theo]}\n"
STRICT = VARIED.replace("until: 6m", "until: 1m")
LATE = """
from forecue import Call

def decide(view):
    return Call("propose", {"text": "Lesson to Friday?"}) if view.turn == 4 else Call("wait")
"""


@pytest.fixture
def run(forecue):
    """A run whose proposals come two turns after the cue."""
    agents = ("--observer", f"py:{forecue.write('late.py', LATE)}:decide", "--executor", "oracle")
    return lambda text: forecue.json("run", forecue.write(SWIM.name, text), *agents, "--runs", 2)[0]


def success(forecue, *arguments):
    return forecue.json("report", *arguments)[0]["metrics"]["success"]["value"]


def test_the_same_grader_changes_and_stores_nothing(forecue):
    episodes = forecue.run("--split", "smoke", "--assistant", "sloppy", "--seed", 3, "--noise", 1)
    grades = [(each["episode"], each["before"], each["after"]) for each in forecue.json("regrade")]
    assert grades == [(each["id"], each["status"], each["status"]) for each in episodes]
    assert forecue.sql("SELECT * FROM grades") == []


def test_a_damaged_episode_is_named_and_the_others_are_graded(forecue, run):
    run(VARIED)
    damaged, *others = (each["id"] for each in forecue.json("episodes"))
    forecue.sql("DROP TRIGGER events_stay_as_written")
    forecue.sql("UPDATE events SET data = '{' WHERE episode = ? AND seq = 3", damaged)
    strict = ("regrade", "--scenario", forecue.write(SWIM.name, STRICT))
    assert [each["episode"] for each in forecue.json(*strict, status=1)] == others
    assert success(forecue) == 0.5
    assert damaged in forecue.error("regrade", status=1)
    assert f"{damaged} is damaged" in forecue.error("events", status=1)


def test_the_same_grader_leaves_a_log_of_format_1_as_it_is(forecue, monkeypatch):
    unpack(forecue, log := FIRST / "logs/rated.db.xz")
    with open_log(forecue.db) as opened:
        first = [opened.events(row)[-1].data for row, _ in opened.episodes(opened.run().id)]
    as_grader_1 = (replace(each, grader=1) for each in first)
    monkeypatch.setattr(playable, "grade", lambda *_: next(as_grader_1))
    assert forecue.json("regrade")
    assert forecue.db.read_bytes() == lzma.decompress(log.read_bytes())


def test_a_corrected_file_gives_new_grades_and_keeps_the_old(forecue, run):
    run(VARIED)
    episode, _, varied, _ = forecue.json("episodes")
    events, file = forecue.events(varied), forecue.write(SWIM.name, STRICT)
    changed = [
        e["episode"]
        for e in forecue.json("regrade", "--scenario", file)
        if e["before"] != e["after"]
    ]
    assert changed == [episode["id"], varied["id"]]
    assert success(forecue) == success(forecue, "--recount") == 0
    assert "corrected file: swim-lesson" in forecue("report").stdout
    now = forecue.json("episodes")[2]
    assert (now["status"], now["category"], now["digest"]) == (
        "failed",
        "too late",
        varied["digest"],
    )
    assert forecue.events(varied) == events
    assert "first, by grader" in forecue("events", varied["id"]).stdout
    assert forecue.json("blame", varied["id"])[0]["role"] == "observer"
    assert forecue.json("fork", varied["id"], "--at", "accept")[0]["status"] == "failed"
    assert all(each["ok"] for each in forecue.json("replay", "--all"))
    assert forecue.json("regrade")[0]["after"] == "failed"
    forecue("regrade", "--scenario", forecue.write(SWIM.name, VARIED))
    assert success(forecue) == 1
    assert forecue.sql("SELECT status FROM grades WHERE episode = ?", varied["id"]) == [
        ("failed",),
        ("passed",),
    ]


def test_a_corrected_run_compares_with_one_that_played_the_correction(forecue, run):
    old, new = run(VARIED)["run"], run(STRICT)["run"]
    assert "scenario swim-lesson-moves" in forecue.error("compare", old, new)
    forecue("regrade", old, "--scenario", SWIM.name)
    assert forecue.json("compare", old, new)[0]["difference"] == 0


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [("being drained", "being cleaned", "world"), ("Swimming lesson,", "Swimming,", "phone")],
)
def test_a_file_that_tells_another_story_is_refused(forecue, run, old, new, key):
    run(VARIED)
    file = forecue.write(SWIM.name, STRICT.replace(old, new))
    assert f"`{key}` is not what episode" in forecue.error("regrade", "--scenario", file)
    assert "no graded episode" in forecue.error(
        "regrade",
        "--scenario",
        forecue.write("other.yaml", VARIED.replace("swim-lesson-already", "x")),
    )
    assert forecue.sql("SELECT * FROM grades") == []


def test_reports_name_the_grader_and_compare_checks_it(forecue, run, monkeypatch):
    old, was = run(VARIED)["run"], verdict.VERSION
    for module in (verdict, regrade):
        monkeypatch.setattr(module, "VERSION", was + 1)
    new = run(VARIED)
    assert new["graders"] == [was + 1]
    assert f"grader {was}" in forecue("report", old).stdout
    assert f"grader: {was} → {was + 1}" in forecue.error("compare", old, new["run"])
    assert [(each["ok"], each["checked"]) for each in forecue.json("replay", "--all")] == [
        (True, "moves")
    ] * 8
    forecue("regrade", old)
    assert forecue.json("compare", old, new["run"])[0]["difference"] == 0
