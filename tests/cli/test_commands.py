import os
import pty
import subprocess
import sys

import pytest

from tests.kit import SWIM

SUMMARY = {"run", "episodes", "graded", "errors", "events", "model_calls", "cost", "metrics"}
EPISODE = {
    "id",
    "run",
    "scenario",
    "kind",
    "seed",
    "status",
    "reason",
    "digest",
    "events",
    "parent",
}


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        (f"run {SWIM.name}", SUMMARY),
        ("runs", SUMMARY),
        ("report", SUMMARY),
        ("episodes", EPISODE),
        ("fork ID --at 4", EPISODE),
        ("events ID", {"seq", "time", "turn", "actor", "kind", "cause", "data"}),
        ("state ID", {"seq", "screen", "records"}),
        ("replay ID", {"episode", "ok", "diverged_at"}),
        ("diff ID ID", {"first_difference"}),
        ("scenarios list", {"name", "kind", "category", "apps", "skills", "splits", "path"}),
        (f"scenarios show {SWIM.name}", {"name", "resolved"}),
    ],
)
def test_each_command_prints_for_people_and_for_scripts(forecue, command, keys):
    episode, _ = forecue.run(forecue.write(SWIM.name, SWIM.read_text()))
    arguments = command.replace("ID", episode["id"]).split()
    assert all(keys <= line.keys() for line in forecue.json(*arguments) or [{}])
    assert forecue(*arguments).stdout.strip()


def test_events_and_episodes_can_be_filtered(forecue):
    failed, _ = forecue.run(SWIM, "--assistant", "silent")
    assert forecue.json("episodes", "--failed") == [failed]
    moves = forecue.json("events", failed["id"], "--actor", "observer", "--kind", "move")
    assert [(each["actor"], each["kind"]) for each in moves] == [("observer", "move")] * 10
    assert "did you mean 'proposal'" in forecue.error("events", failed["id"], "--kind", "propose")


def test_a_transcript_as_a_role_shows_only_what_that_role_saw(forecue):
    episode, _ = forecue.run(SWIM, "--assistant", "silent")
    user, observer = (
        forecue("events", episode["id"], "--as", r).stdout for r in ("user", "observer")
    )
    assert ("whenever it is" in user, "whenever it is" in observer) == (True, False)
    assert "has moved to Friday" in observer
    assert "swim-lesson" not in observer


def test_markup_and_escape_codes_stay_text(forecue):
    hostile = r'"[bold]x[/nope] :smile: \e[2J \x9b \u202e"'
    text = SWIM.read_text().replace("Swimming this week", hostile)
    episode, _ = forecue.run(path := forecue.write("hostile.yaml", text))
    for command in (
        ["events", episode["id"]],
        ["state", episode["id"]],
        ["scenarios", "show", path],
    ):
        for shown in (forecue(*command).stdout, forecue(*command, "--json").stdout):
            assert "[bold]x[/nope] :smile:" in shown
            assert not set(shown) & set("\x1b\x9b\u202e")


def test_a_wrong_scenario_stops_the_run_before_any_model_is_called(forecue, server):
    wrong = forecue.write("wrong.yaml", SWIM.read_text().replace("cue: moved", "cue: move"))
    assert "wrong.yaml:" in forecue.error("run", wrong, *forecue.model(server))
    assert (server.requests, forecue.db.exists()) == ([], False)


@pytest.mark.parametrize(
    ("command", "heavy"),
    [("--help", {"structlog", "yaml", "anyio"}), ("run --split smoke", {"litellm", "aiohttp"})],
)
def test_a_command_imports_only_what_it_needs(forecue, command, heavy):
    process = forecue.process(*command.split(), PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in process.communicate()[1].splitlines()}
    assert (process.returncode, "typer" in imported, heavy & imported) == (0, True, set())


def test_a_terminal_gets_a_progress_bar_on_stderr(forecue):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "forecue", "run", str(SWIM), "--json"]
    environment = os.environ | {"TERM": "xterm"}
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, env=environment)
    shown = os.read(ours, 100_000).decode()
    assert all(
        part in shown
        for part in ("2/2 done", "running", "0 errors", "retries", "/s", "$0.00", "left")
    )
    assert result.stdout.count(b"\n") == 1
    os.close(ours)
    os.close(theirs)
