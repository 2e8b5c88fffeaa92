"""What users wrote and stored with each release still works. `make samples` adds a release."""

import lzma
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib import import_module

import pytest

from forecue.store.file import FORMAT
from tests.kit import SWIM
from tests.releases.samples import FIRST, HERE, assert_reads_the_same, unpack

RELEASES = sorted(each.parent for each in HERE.glob("*/logs"))
LOGS = sorted(HERE.glob("*/logs/*.db.xz"))
SCRIPTS = sorted(HERE.glob("*/scripts/*.py"))
PUBLIC = ("forecue", "forecue.apps.toolkit", "forecue.gym", "forecue.testing", "forecue.trl")


def named(path):
    return str(path.relative_to(HERE))


@pytest.mark.parametrize("log", LOGS, ids=named)
def test_a_log_reads_as_it_did(forecue, log):
    assert_reads_the_same(forecue, unpack(forecue, log))
    assert all(each["ok"] for each in forecue.json("replay", "--all"))
    assert forecue.db.read_bytes() == lzma.decompress(log.read_bytes())


@pytest.mark.parametrize("log", LOGS, ids=named)
def test_a_log_forks_and_regrades_and_then_still_reads_as_it_did(forecue, log):
    answers = unpack(forecue, log)
    runs = [each["run"] for each in forecue.json("runs")]
    begun = [each for run in runs for each in forecue.json("episodes", run) if each["events"]]
    agents = ("--assistant", "oracle", "--user", "scripted")
    for each in begun[::3] + forecue.json("episodes", "--forks"):
        cut = each["events"] * 2 // 3
        no_gate = ("--gate", "none") * (each["kind"] == "life")
        [fork] = forecue.json("fork", each["id"], "--at", cut, *agents, *no_gate)
        assert fork["status"] in ("passed", "failed")
        assert forecue.events(fork)[:cut] == forecue.events(each)[:cut]
    assert forecue.sql("PRAGMA user_version") == [(FORMAT,)]
    about_one = (
        each for each in answers if each.get("ask", [""])[0] in ("events", "state", "report")
    )
    assert_reads_the_same(forecue, about_one)
    assert all(each["ok"] for each in forecue.json("replay", "--all"))
    assert all(each["after"] for run in runs for each in forecue.json("regrade", run))


def test_unfinished_runs_resume_and_pay_for_nothing_twice(forecue, server):
    unpack(forecue, FIRST / "logs/unfinished.db.xz")
    shutil.copy(FIRST / "files/crashing_agent.py", forecue.folder)
    priced, killed = forecue.json("runs")
    [resumed] = forecue.json("resume", priced["run"], "--api-base", server.url, "--max-cost", "inf")
    assert (resumed["complete"], resumed["metrics"]["success"]["value"]) == (True, 1)
    assert len(server.requests) == resumed["model_calls"] - priced["model_calls"]
    assert "--allow py:crashing_agent:decide" in forecue.error("resume", killed["run"])
    assert forecue.json("resume", killed["run"], "--allow", "py:crashing_agent:decide")[0][
        "complete"
    ]
    replays = [(each["ok"], each["checked"]) for each in forecue.json("replay", "--all")]
    assert replays == [(True, each) for each in ("chain", "chain", "moves", "moves", "chain")]
    assert forecue.sql("SELECT seq FROM starts WHERE seq > 0") == [(31,), (36,)]


def test_a_played_episode_goes_on_with_its_draft_still_open(forecue):
    unpack(forecue, FIRST / "logs/played.db.xz")
    [episode] = forecue.json("episodes", forecue.json("runs")[1]["run"])
    [moved] = forecue.json("act", episode["id"], "calendar__set_tag", '{"tag": "mine"}')
    assert '"title":"A draft","tag":"mine"' in moved["text"]


def test_an_old_episode_is_exported_whole_and_its_log_left_as_it_is(forecue):
    unpack(forecue, log := FIRST / "logs/scripted.db.xz")
    fork = forecue.json("episodes", "--forks")[1]["id"]
    forecue("export", "--episode", fork, "--out", "bug.db")
    for command in ("events", "state"):
        assert forecue.json(command, fork, "--db", "bug.db") == forecue.json(command, fork)
    assert forecue.db.read_bytes() == lzma.decompress(log.read_bytes())


def test_a_migration_that_fails_leaves_the_log_as_it_was(forecue):
    answers = unpack(forecue, log := FIRST / "logs/rated.db.xz")
    fork = ("fork", forecue.json("episodes")[0]["id"], "--at", 3)
    full = forecue.process(*fork, ulimit="-f 70")  # 35 KB: enough for the WAL's index alone
    assert "cannot write the log" in full.communicate()[1]
    killer = (
        "import os; from forecue.store.migration import *;"
        "Rebuilder.start = lambda *_: os._exit(9); ensure_log(Path('forecue.db'))"
    )
    assert subprocess.run([sys.executable, "-c", killer]).returncode == 9
    assert forecue.sql("PRAGMA user_version") == [(1,)]
    assert forecue.db.read_bytes() == lzma.decompress(log.read_bytes())
    assert_reads_the_same(forecue, answers[:5])
    assert forecue.json(*fork)


@pytest.mark.parametrize("change", ["data = replace(data, '2026', '2027')", "kind = 'turn'"])
def test_tampering_with_an_old_event_is_caught(forecue, change):
    unpack(forecue, FIRST / "logs/played.db.xz")
    episode = forecue.json("episodes")[0]
    seq = forecue.events(episode, "edit")[0]["seq"]
    forecue.sql("DROP TRIGGER events_stay_as_written")
    forecue.sql(f"UPDATE events SET {change} WHERE seq = ?", seq)
    [result] = forecue.json("replay", episode["id"], status=1)
    assert (result["diverged_at"], result["checked"]) == (seq, "chain")
    assert "altered" in forecue.error("fork", episode["id"], "--at", seq + 1, status=1)


@pytest.mark.parametrize("script", SCRIPTS, ids=named)
def test_a_script_runs_unchanged(tmp_path, script):
    files = script.parent.parent / "files"
    shutil.copytree(files if files.exists() else FIRST / "files", tmp_path / "files")
    ended = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr


@pytest.mark.parametrize("module", PUBLIC)
def test_the_scripts_use_every_public_name(module):
    used = {word for script in SCRIPTS for word in re.findall(r"\w+", script.read_text())}
    assert set(import_module(module).__all__) - used == set()


@pytest.mark.parametrize("release", RELEASES, ids=named)
def test_scenario_and_config_files_load(forecue, release):
    files = release / "files"
    texts = {each: each.read_text() for each in files.rglob("*.yaml") if "travel" not in each.parts}
    scenarios = [each for each, text in texts.items() if "\nworld:" in text]
    statuses = {each["status"] for each in forecue.run(*scenarios, "--assistant", "oracle")}
    assert statuses == {"passed"}
    cheap = ("--split", "smoke", "--assistant", "silent", "--user", "scripted", "--dry-run")
    for config in (each for each, text in texts.items() if re.search("(?m)^(grids|models):", text)):
        assert forecue.json("run", "--config", config, *cheap)


@pytest.mark.parametrize("file", sorted(HERE.glob("*/files/storyline.yaml")), ids=named)
def test_a_storyline_plays(forecue, file):
    [life] = forecue.run(
        file, "--lives", 1, "--days", 3, "--level", "easy", "--assistant", "oracle"
    )
    assert life["status"] == "passed"
    assert {each["storyline"] for each in forecue.json("needs")} == {file.stem}


@pytest.mark.parametrize("file", sorted(HERE.glob("*/files/replies.cache")), ids=named)
def test_a_reply_cache_opens_and_keeps_its_replies(forecue, server, file):
    def replies(path):
        with closing(sqlite3.connect(path)) as db:
            return {*db.execute("SELECT * FROM replies")}

    before = replies(own := shutil.copy(file, forecue.folder))
    forecue.run(SWIM, "--assistant", "direct/fake", "--api-base", server.url, "--cache", own)
    assert set() < before < replies(own)
