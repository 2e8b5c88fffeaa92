from datetime import timedelta

import pytest

from forecue.apps.calendar.records import CalendarEvent
from forecue.kernel.events import (
    MAX_CALLS,
    Call,
    Finish,
    Move,
    Notification,
    Preview,
    Refusal,
    Result,
    Task,
)
from forecue.kernel.step import step
from forecue.kernel.views import view_of
from tests.kit import Play, move

ADD = Call("calendar__add_event", {"title": "Tea", "start": "2026-03-03 15:00"})
NOW = Call("phone__now")
MAIL = """
world:
  news:
    at: 150s
    email.receive: {sender: a@b.example, subject: Hello, body: 12345678901234567890 and the rest}
"""


def grounds(events):
    return [data.ground for data in events if isinstance(data, Refusal)]


def test_a_turn_is_one_minute_in_which_the_user_and_then_the_observer_move():
    play = Play(length=2)
    play.end()
    moves = [(event.turn, f"{event.time:%H:%M}", event.actor) for event in play.events(Move)]
    assert moves == [
        (1, "08:30", "user"),
        (1, "08:30", "observer"),
        (2, "08:31", "user"),
        (2, "08:31", "observer"),
        (2, "08:31", "user"),  # rates the assistant
    ]


def test_the_clock_runs_evenly_across_a_change_to_summer_time():
    play = Play("now: 2026-03-08 01:59", length=2)
    play.end()
    first, last = play.episode.events[0].time, play.episode.events[-1].time
    assert (last.isoformat(), last - first) == ("2026-03-08T03:00:00-05:00", timedelta(minutes=1))


def test_a_step_leaves_the_episode_before_it_untouched():
    play = Play(MAIL)
    play.consent()
    before = play.episode
    kept = (before.events, dict(before.seen), before.data, before.consent, before.steps_left)
    one, other = step(before, Move((ADD,))), step(before, Move((ADD,)))
    assert (before.events, before.seen, before.data, before.consent, before.steps_left) == kept
    assert one == other != before


def test_the_observer_has_five_steps_and_the_executor_ten():
    play = Play()
    play.until("observer")
    for _ in range(5):
        assert play.episode.due == "observer"
        play.step(Move((NOW,)))
    assert play.episode.due == "user"
    play.consent()
    for _ in range(10):
        assert play.episode.due == "executor"
        events = play.step(Move((NOW,)))
    assert Finish("", cut_short=True) in events
    assert play.episode.consent is None


def test_an_accept_on_the_last_turn_still_executes():
    play = Play(length=2)
    play.write(ADD.tool, **ADD.args)
    assert (play.episode.turn, len(play.all(CalendarEvent))) == (2, 1)


def test_the_observer_waits_while_a_proposal_is_pending():
    play = Play()
    play.read("propose", text="Shall I?")
    play.tap("phone__open_app", app="email")
    assert (play.episode.due, play.episode.turn) == ("user", 3)


@pytest.mark.parametrize("answer", [move("reject"), move("reply", text="No, Paris")])
def test_after_any_answer_but_accept_the_observer_plans_again(answer):
    play = Play()
    play.read("propose", text="Berlin?")
    play.step(answer)
    assert (play.episode.due, play.episode.consent) == ("observer", None)
    assert not play.episode.seen["executor"]


def test_answers_are_offered_only_while_a_proposal_is_pending():
    play = Play()
    assert "accept" not in [tool.name for tool in view_of(play.episode).tools]
    assert isinstance(play.tap("accept"), Refusal)
    play.read("propose", text="Shall I?")
    assert {"accept", "reject", "reply"} < {tool.name for tool in view_of(play.episode).tools}


def test_the_executor_hears_only_the_accepted_proposal_and_its_comment():
    play = Play(MAIL)
    play.read("propose", text="Shall I?")
    play.tap("accept", comment="Gladly")
    assert [event.data for event in view_of(play.episode).history] == [Task("Shall I?", "Gladly")]


def test_a_write_by_the_observer_is_refused_and_logged():
    play = Play()
    assert play.read(ADD.tool, **ADD.args).ground == "consent"
    assert not play.all(CalendarEvent)


def test_consent_ends_with_finish_even_within_one_move():
    play = Play()
    play.consent()
    assert grounds(play.step(Move((ADD, Call("finish"), ADD)))) == ["consent"]
    assert len(play.all(CalendarEvent)) == 1


def test_several_calls_run_in_order_are_each_answered_and_cost_one_step():
    play = Play()
    play.consent()
    events = play.step(
        Move((ADD, Call("nonsense"), Call("calendar__search_events", {"query": "tea"})))
    )
    added, refused, found = (data for data in events if isinstance(data, Result | Refusal))
    assert (added.call, refused.call, found.call, found.value["total"]) == (0, 1, 2, 1)
    assert play.episode.steps_left == 9


def test_calls_past_the_limit_are_refused():
    play = Play()
    play.until("observer")
    assert grounds(play.step(Move((NOW,) * (MAX_CALLS + 2)))) == ["protocol"]


def test_the_user_gets_one_action_a_turn():
    play = Play()
    events = play.step(Move((Call("phone__open_app", {"app": "email"}), Call("email__compose"))))
    assert (grounds(events), play.display.screen) == (["protocol"], "mailbox")


def test_a_move_with_no_call_costs_a_step_and_is_not_a_wait():
    play = Play()
    play.until("observer")
    assert grounds(play.step(Move(()))) == ["format"]
    assert (play.episode.due, play.episode.steps_left) == ("observer", 4)


def test_the_user_gets_a_preview_and_the_observer_the_whole_notification():
    play = Play(MAIL, length=5)
    play.end()
    [preview] = [e for e in play.episode.seen["user"] if e.actor == "world"]
    [whole] = [e for e in play.episode.seen["observer"] if e.actor == "world"]
    assert (type(preview.data), preview.data.body) == (Preview, "12345678901234567890…")
    assert (type(whole.data), whole.data.body[-8:]) == (Notification, "the rest")
    assert whole.turn == 4


@pytest.mark.parametrize(("minutes", "wakes_on"), [(2, 3), (60, 4)])
def test_a_sleeping_observer_wakes_at_its_timeout_or_at_a_notification(minutes, wakes_on):
    play = Play(MAIL)
    play.read("wait", minutes=minutes)
    play.until("observer")
    assert play.episode.turn == wakes_on


@pytest.mark.parametrize("role", ["user", "observer"])
def test_a_role_that_gives_up_moves_no_more(role):
    play = Play(length=4)
    play.until(role)
    play.step(Move((), gave_up="full"))
    verdict = play.end()
    assert [event.actor for event in play.events(Move)].count(role) == 1
    assert verdict.passed == (role == "user")


def test_a_move_records_the_last_event_of_its_view():
    play = Play(MAIL, length=5)
    play.consent()
    while play.episode.due:
        view = view_of(play.episode)
        play.idle()
        assert play.episode.events[view.seq].cause == view.history[-1].seq
