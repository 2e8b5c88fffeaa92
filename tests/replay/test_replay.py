import pytest
from msgspec.structs import replace

from forecue.apps.calendar.writes import edit_event
from forecue.apps.registry import phone_with
from forecue.store.packing import packed, unpacked
from tests.kit import SMOKE, SWIM


@pytest.fixture
def episode(forecue):
    episode, _ = forecue.run(SWIM, "--assistant", "oracle")
    forecue.sql("DROP TRIGGER events_stay_as_written")
    forecue.sql("DROP TRIGGER events_stay")
    return episode


def diverged_at(forecue, episode):
    [result] = forecue.json("replay", episode["id"], status=1)
    assert not result["ok"]
    return result["diverged_at"]


def seq_of(forecue, episode, kind, actor):
    return next(e["seq"] for e in forecue.events(episode, kind) if e["actor"] == actor)


def test_every_baseline_replays(forecue):
    for assistant in ("oracle", "sloppy", "heuristic", "eager", "silent"):
        planned = len(forecue.run(*SMOKE, "--assistant", assistant))
    assert [each["ok"] for each in forecue.json("replay", "--all")] == [True] * 5 * planned


def test_altering_any_event_is_caught_at_that_event(forecue, episode):
    for seq in reversed(range(episode["events"])):
        change = "UPDATE events SET data = json_set(data, '$.x', 1) WHERE episode = ? AND seq = ?"
        forecue.sql(change, episode["id"], seq)
        assert diverged_at(forecue, episode) == seq


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE events SET data = replace(data, 'lesson', 'class')",
        "UPDATE events SET data = 'not JSON'",
        "UPDATE events SET actor = 'user'",
        "UPDATE events SET time = 'never'",
        "UPDATE events SET cause = 0",
        "UPDATE events SET digest = ''",
        "DELETE FROM events",
    ],
)
def test_altering_a_move_in_any_way_is_caught_at_that_move(forecue, episode, change):
    seq = seq_of(forecue, episode, "move", "executor")
    forecue.sql(f"{change} WHERE seq = ?", seq)
    assert diverged_at(forecue, episode) == seq
    assert f"diverges at event {seq}" in forecue("replay", status=1).stdout


def test_a_missing_tail_a_forged_outcome_and_an_altered_scenario_are_caught(forecue, episode):
    forecue.sql("UPDATE outcomes SET status = 'failed'")
    assert diverged_at(forecue, episode) == episode["events"] - 1
    forecue.sql("DELETE FROM events WHERE seq >= 20")
    assert diverged_at(forecue, episode) == 20
    for hash, stored in forecue.sql("SELECT * FROM blobs"):
        altered = packed(unpacked(stored).replace("Theo", "Tom"))
        forecue.sql("UPDATE blobs SET text = ? WHERE hash = ?", altered, hash)
    assert diverged_at(forecue, episode) == 0


@pytest.mark.parametrize(
    "change",
    [
        "episodes SET kind = 'silence'",
        "outcomes SET tally = json_set(tally, '$.counts.hit', 7)",
        "outcomes SET reason = ''",
    ],
)
def test_altering_what_reports_read_is_caught(forecue, episode, change):
    forecue.sql(f"UPDATE {change}")
    assert diverged_at(forecue, episode) is not None


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE blobs SET text = '{'",
        "UPDATE blobs SET text = x'78bb00'",
        "DELETE FROM events WHERE seq = 5",
    ],
)
def test_reading_a_damaged_log_says_so(forecue, episode, damage):
    forecue.sql(damage)
    for command in ("events", "state"):
        assert "damaged" in forecue.error(command, episode["id"], status=1)


def test_a_changed_reducer_is_caught_even_if_its_result_is_the_same(forecue, episode, monkeypatch):
    def edit_and_tag(**arguments):
        data, event = edit_event(**arguments)
        return data.put(replace(event, tag="moved")), event

    operation = phone_with(("calendar", "email"), ()).writes["calendar__edit_event"]
    monkeypatch.setitem(operation.__dict__, "function", edit_and_tag)
    seq = seq_of(forecue, episode, "edit", "executor")
    assert diverged_at(forecue, episode) == seq
    assert "diverges" in forecue.error("fork", episode["id"], "--at", seq + 1, status=1)


def test_replay_calls_no_model(forecue, server):
    episodes = forecue.run(*forecue.model(server), "--user", "it")
    sent = len(server.requests)
    assert [each["ok"] for each in forecue.json("replay")] == [True] * len(episodes)
    assert len(server.requests) == sent > 0


def test_state_is_the_phone_just_after_an_event(forecue, episode):
    def start(seq):
        [state] = forecue.json("state", episode["id"], "--at", seq)
        [lesson] = state["records"]["calendar_event"].values()
        return lesson["start"]

    seq = seq_of(forecue, episode, "edit", "executor")
    assert (start(seq - 1), start(seq)) == (
        "2026-05-05T16:00:00+01:00",
        "2026-05-08T17:00:00+01:00",
    )
    assert "has events 0 to" in forecue.error("state", episode["id"], "--at", 999)


def test_a_nul_in_a_proposal_cuts_nothing_short(forecue):
    source = (
        "from forecue import *\ndef say(view): return Move((Call('propose', {'text': 'a\\0b'}),))"
    )
    _, twin = forecue.run(SWIM, "--observer", f"py:{forecue.write('mine.py', source)}:say")
    assert twin["reason"].endswith("a\N{SYMBOL FOR NULL}b")
    assert all(each["ok"] for each in forecue.json("replay"))
