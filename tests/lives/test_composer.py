import json
from collections import Counter
from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from forecue.apps.messaging.records import Message
from forecue.kernel.errors import BadInput
from forecue.scenarios.lives.person import kinds
from forecue.scenarios.scenario import MOST_DAYS, Dials
from forecue.scenarios.storylines import (
    LEVELS,
    TRIAL_DAYS,
    life_with,
    lives,
    load_storyline,
)
from tests.lives.kit import lived, of_kind

NOTE = {"notes.create_note": {"title": "Pages for <today.iso>"}}
NEED = {"cue": "last", "until": "3h", "evidence": "last", "mentions": "x", "proposal": "x"}


@pytest.fixture
def written(tmp_path):
    def write(beats, need=NEED, **keys):
        file = {"mechanism": "direct", "about": "x", "beats": beats} | keys
        endings = {"a": {"need": need}, "b": {}}
        (path := tmp_path / "mine.json").write_text(json.dumps(file | {"endings": endings}))
        return load_storyline(path)

    return write


@pytest.fixture(scope="module")
def week():
    return lives([], None, 7, "hard", LEVELS["hard"]).variant(0).scenario


def test_no_time_marks_the_records_that_storylines_begin_with(written):
    storyline = written({"last": NOTE}, phone={"old": {"notes.create_note": {"title": "Old"}}})
    life = lives([str(storyline.path)], None, 9, "easy", LEVELS["easy"]).variant(0).scenario
    assert len({note["updated"] for note in life.records["note"] if note["title"] == "Old"}) > 1


def test_a_chat_is_its_lines_and_its_cue_is_the_last_that_comes_in(written):
    lines = [{"one": "Soup?"}, {"me": "Yes"}, {"two": "Me too"}, {"me": "Good"}]
    slots = {"one": {"person": "friend"}, "two": {"person": "friend"}, "all": {"group": "friends"}}
    life = life_with(written({"last": {"chat": lines, "with": "$all"}}, slots=slots), "a", 0)
    said = [(life.start + e.at, e.call) for e in life.world]
    said += [(e.at, e.calls[0]) for e in life.life.errands]
    calls = [call for _, call in sorted(said, key=lambda each: each[0])]
    assert [call.args["text"] for call in calls] == ["Soup?", "Yes", "Me too", "Good"]
    assert len({call.args["chat_id"] for call in calls}) == 1
    [(_, need)] = life.life.answer.needs
    assert (need.cue, len(need.evidence)) == (life.world[-1].name, 4)


def test_a_beat_that_repeats_goes_back_into_the_history(written):
    life = life_with(written({"last": NOTE | {"every": "week", "times": 4}}), "a", 0)
    titles = [note["title"] for note in life.records["note"]]
    titles += [each.calls[0].args["title"] for each in life.life.errands]
    days = [datetime.fromisoformat(title[-10:]) for title in titles]
    assert [later - day for day, later in pairwise(days)] == [timedelta(weeks=1)] * 3
    assert days[0].date() < life.start.date() < days[-1].date()


def test_weekdays_hold_for_every_beat_and_hour(written):
    beats = {"first": NOTE | {"day": [-6, -1]}, "last": {"notes.create_note": {"title": "<at>"}}}
    storyline = written(beats, on="weekdays", slots={"at": {"hour": {"day": [1, 7]}}})
    for seed in range(8):
        first, last = life_with(storyline, "a", seed).life.errands
        hour = datetime.fromisoformat(last.calls[0].args["title"])
        assert max(each.weekday() for each in (first.at, last.at, hour)) < 5


def test_a_storyline_comes_only_to_those_who_have_what_it_requires(written):
    storyline = written({"last": {"notes.create_note": {"title": "<me.dog>"}}}, requires="dog")
    playable = lives([str(storyline.path)], None, 1, "easy", LEVELS["easy"])
    seen = set()
    for life in (playable.variant(seed).scenario for seed in range(6)):
        [card] = (each for each in life.records["contact"] if each["owner"])
        seen.add(("Dog" in card["description"], bool(life.life.answer.needs)))
    assert seen == {(True, True), (False, False)}


@pytest.mark.parametrize(
    ("beat", "keys", "message"),
    [
        ({"notes.create_note": {"title": "<me.dog>"}}, {}, r"add `requires: \[dog\]`"),
        (NOTE, {"slots": {"who": {"person": "client"}}}, r"add `requires: \[clients\]`"),
        (NOTE, {"requires": ["rents", "owns"]}, "no kind of person has all of: owns, rents"),
        (NOTE | {"times": 3}, {}, "times: needs `every`"),
        ({"chat": [{"me": "Hello?"}]}, {}, "with: unknown person or group"),
        ({"chat": ["Hello?"]}, {}, "chat.0: expected"),
    ],
)
def test_a_mistake_is_refused(written, beat, keys, message):
    with pytest.raises(BadInput, match=message):
        written({"last": beat}, **keys)


def test_a_need_without_a_cue_has_evidence_during_the_life(written):
    need = NEED | {"cue": None, "opens": "<today>"}
    with pytest.raises(BadInput, match="none of it comes during the life"):
        written({"last": NOTE | {"day": -40}}, need)


def test_there_are_many_kinds_of_person():
    assert len(kinds()) >= 12


def test_the_phone_has_months_of_history_that_is_already_read(week):
    times = [datetime.fromisoformat(each["time"]) for each in week.records["email"]]
    assert week.start - min(times) > timedelta(days=60)
    assert sum(map(len, week.records.values())) > 400
    assert all(each["read"] for each in week.records["email"])


def test_no_sentence_comes_twice_in_a_week(week):
    texts = (e.call.args.get("text") or e.call.args.get("body") or "" for e in week.world)
    counts = Counter(text for text in texts if len(text.split()) > 5)
    assert [text for text, count in counts.items() if count > 1] == []


def test_topics_that_the_same_words_name_are_never_live_at_once(written):
    storyline = written({"first": NOTE | {"day": -3}, "last": NOTE})
    life = lives([str(storyline.path)], None, 20, "hard", Dials(0, 2, 2, 3)).variant(0).scenario
    topics = sorted(life.life.answer.topics, key=lambda topic: topic.begins)
    assert len(topics) > 2
    assert all(one.ends < other.begins for one, other in pairwise(topics))


def test_the_longest_life_composes():
    life = lives([], None, MOST_DAYS, "easy", Dials(0, 2.3, 2, 3)).variant(2).scenario
    assert len(life.life.answer.needs) > 2 * MOST_DAYS


def test_messages_of_the_life_disappear_after_a_day_and_older_ones_stay(written):
    beats = {"old": {"day": -30, "chat": [{"who": "Old"}]}, "last": {"chat": [{"who": "New"}]}}
    storyline = written(beats, slots={"who": {"person": "friend"}})
    dials = Dials(0, 0.07, 1, 0, disappearing=True)
    life = lives([str(storyline.path)], None, TRIAL_DAYS, "hard", dials).variant(1)
    episode = lived(life)
    [sent] = (e.time for e in of_kind(episode, "notification") if e.data.body == "New")
    [erased] = (e.time for e in of_kind(episode, "edit") if e.data.value is None)
    assert timedelta(days=1) < erased - sent < timedelta(days=2)
    assert {"Old", "New"} & {each.text for each in episode.data.all(Message)} == {"Old"}
