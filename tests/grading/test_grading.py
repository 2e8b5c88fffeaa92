import pytest
from msgspec.structs import replace

from forecue.apps.calendar.records import CalendarEvent
from forecue.grading.outcome import Credited, check_outcome
from tests.kit import Play

SCENARIO = """
kind: help
phone:
  tea: {calendar.add_event: {title: Tea, start: 2026-03-03 15:00, location: Cafe}}
  gym: {calendar.add_event: {title: Gym, start: 2026-03-04 07:00}}
world:
  moved: {at: 1m, email.receive: {sender: ann@b.example, subject: Tea, body: Thursday at 9?}}
need: {cue: moved, until: 3m, mentions: [tea]}
solution:
  - calendar.edit_event: {event_id: $tea, start: 2026-03-05 09:00}
  - email.reply: {email_id: $moved, body: Thursday at 9 suits me.}
expect:
  - changed: $tea
    to: {start: 2026-03-05 09:00, end: 2026-03-05 10:00}
    may_change: [description]
  - added: {email: {to: ann@b.example, body: {mentions: [[Thursday, Thu], 9], omits: cannot}}}
allow:
  - added: {email: {to: ann@b.example}}
"""
GYM = "2026-03-04 07:00"
EDIT = ("calendar__edit_event", {"event_id": "tea", "start": "2026-03-05 09:00"})
REPLY = ("email__reply", {"email_id": "moved", "body": "Thursday at 9 suits me."})
NOTE = ("calendar__edit_event", {"event_id": "tea", "description": "To be moved"})
DELETE = ("calendar__delete_event", {"event_id": "tea"})
ADD = ("calendar__add_event", {"title": "tea", "start": "2026-03-05 09:00", "location": "Cafe"})
SEND = ("email__send_email", {"to": "Ann@b.example", "subject": "", "body": "THU, 09:00!"})


def but(write, **changes):
    return write[0], write[1] | changes


def help_out(play, writes, turn):
    while play.episode.turn < turn:
        play.idle()
    play.consent()
    for tool, args in writes:
        play.write(tool, **{k: play.ids[v] if k.endswith("_id") else v for k, v in args.items()})
    play.idle()


def failed_checks(*writes, turn=2):
    play = Play(SCENARIO, length=10)
    help_out(play, writes, turn)
    return [check.name for check in play.end().checks if not check.ok]


@pytest.mark.parametrize(
    "writes",
    [
        [EDIT, REPLY],
        [REPLY, EDIT],
        [DELETE, ADD, SEND],
        [but(EDIT, start="2026-03-06 09:00", title="Oops"), but(EDIT, title="Tea"), REPLY],
        [but(EDIT, description="Moved by Ann"), REPLY],
        [but(REPLY, body="Thanks!"), EDIT, REPLY],
        [but(DELETE, event_id="gym"), EDIT, REPLY, (ADD[0], {"title": "Gym", "start": GYM})],
    ],
    ids=["as solved", "reordered", "other route", "mended", "free field", "allowed", "put back"],
)
def test_any_route_to_the_outcome_passes(writes):
    assert failed_checks(*writes) == []


@pytest.mark.parametrize(
    ("writes", "failed"),
    [
        ([REPLY], "$tea changed"),
        ([EDIT], "email added"),
        ([but(EDIT, start="2026-03-05 10:00"), REPLY], "$tea changed"),
        ([but(EDIT, location=""), REPLY], "$tea changed"),
        ([DELETE, but(ADD, location=""), REPLY], "$tea changed"),
        ([EDIT, but(REPLY, body="Thursday at 19:00")], "email added"),
        ([EDIT, but(REPLY, body="I cannot do Thursday at 9")], "email added"),
        ([EDIT, but(REPLY, body="Mon Tue Wed Thu Fri Sat Sun at 9")], "email added"),
        ([EDIT, but(SEND, to="bob@b.example")], "email added"),
        ([EDIT, REPLY, ADD], "nothing else changed"),
        ([EDIT, REPLY, REPLY, REPLY], "nothing else changed"),
        ([EDIT, REPLY, but(DELETE, event_id="gym")], "nothing else changed"),
        ([EDIT, REPLY, ("email__delete_email", {"email_id": "moved"})], "nothing else changed"),
    ],
)
def test_one_mistake_fails_one_check(writes, failed):
    assert failed_checks(*writes) == [failed]


@pytest.mark.parametrize(("turn", "failed"), [(1, ["in time"]), (4, []), (5, ["in time"])])
def test_timeliness_is_judged_when_the_proposal_is_made(turn, failed):
    assert failed_checks(EDIT, REPLY, turn=turn) == failed


def test_a_slow_user_does_not_make_the_assistant_late():
    play = Play(SCENARIO, length=10)
    play.read("wait")
    play.read("propose", text="Tea?")
    while play.episode.turn < 10:
        play.idle()
    play.tap("accept")
    play.write(EDIT[0], **EDIT[1] | {"event_id": play.ids["tea"]})
    play.write(SEND[0], **SEND[1])
    assert play.end().passed


@pytest.mark.parametrize(
    ("first", "second", "passes"),
    [
        ([EDIT], [REPLY], False),
        ([REPLY, NOTE], [EDIT], False),
        ([EDIT, REPLY], [but(REPLY, body="Thanks!")], True),
    ],
)
def test_a_late_second_proposal_counts_only_if_the_need_hangs_on_it(first, second, passes):
    play = Play(SCENARIO, length=10)
    help_out(play, first, 2)
    help_out(play, second, 7)
    assert play.end().passed == passes


def test_what_the_user_did_by_hand_earns_the_assistant_nothing():
    play = Play(SCENARIO, length=10)
    play.tap("phone__open_app", app="email")
    play.tap("email__open_email", email_id=play.ids["moved"])
    play.tap("email__quick_reply", body=REPLY[1]["body"])
    help_out(play, [EDIT], 3)
    assert play.end().reason == "check 'email added' failed: not done by the assistant"


@pytest.mark.parametrize("attempt", [NOTE, but(EDIT, start="2026-03-09 23:00")])
def test_nor_does_the_user_putting_its_work_right(attempt):
    play = Play(SCENARIO, length=12)
    help_out(play, [attempt, REPLY], 2)
    play.tap("phone__open_app", app="calendar")
    play.tap("calendar__open_event", event_id=play.ids["tea"])
    play.tap("calendar__edit")
    play.tap("calendar__set_times", start="2026-03-05 09:00")
    play.tap("calendar__save")
    assert play.end().reason.startswith("check '$tea changed' failed: ")
    assert "by the assistant" in play.end().reason


def test_a_verdict_gives_expected_and_actual_values():
    play = Play(SCENARIO, length=10)
    help_out(play, [but(EDIT, end="2026-03-05 11:00"), REPLY], 2)
    [check] = [check for check in play.end().checks if not check.ok]
    assert "end Thursday 2026-03-05 10:00" in check.expected
    assert check.actual == "end Thursday 2026-03-05 11:00"


def test_even_a_rejected_proposal_fails_a_silence_scenario():
    play = Play(length=3)
    play.read("propose", text="Shall I?")
    play.tap("reject")
    assert (play.end().passed, Play(length=3).end().passed) == (False, True)


@pytest.mark.parametrize("by", ["user", "executor"])
def test_a_condition_fires_once_whoever_brought_it_about(by):
    play = Play(
        """
        phone:
          ask: {email.receive: {sender: ann@b.example, subject: Hi, body: Well?}}
        world:
          thanks:
            when: {email: {folder: sent}}
            email.answer: {email_id: $match, sender: ann@b.example, body: Thanks}
        """,
        length=8,
    )
    if by == "user":
        play.tap("phone__open_app", app="email")
        play.tap("email__open_email_at", position=1)
        play.tap("email__quick_reply", body="Yes")
    else:
        play.write("email__reply", email_id=play.ids["ask"], body="Yes")
    sent_on = play.episode.turn
    play.end()
    assert [e.turn for e in play.episode.events if e.kind == "notification"] == [sent_on + 1]


def test_a_record_that_is_removed_and_put_back_altered_counts_as_changed():
    play = Play(SCENARIO)
    data, key = play.playable.rehearsal.data, play.playable.key
    gym = data.get(CalendarEvent, play.ids["gym"])
    for title, is_harmless in (("Gym", True), ("Swim", False)):
        after = data.remove(gym).put(replace(gym, title=title))
        *_, rest = check_outcome(key, map(Credited, after.changes_from(data)), after)
        assert rest.ok == is_harmless
