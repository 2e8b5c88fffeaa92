from datetime import timedelta

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from forecue.agents.built_in import ideal_agents
from forecue.agents.narration import in_words
from forecue.apps.email.records import Email
from forecue.apps.toolkit import Attachment
from forecue.grading.life_key import FalseAlarm
from forecue.grading.referee import EARLY, Referee
from forecue.grading.wording import missing_facts, tokens
from forecue.kernel import clock
from forecue.kernel.events import DraftChange, Event, Move, Proposal, Question
from forecue.scenarios.scenario import Dials
from forecue.scenarios.storylines import lives, select
from tests.lives.kit import (
    LATER,
    LIFE,
    MOVED,
    NEED,
    RIGHT,
    TOPIC,
    Script,
    call,
    drafts,
    life_of,
    lived,
    of_kind,
    propose,
    scored,
)

ABOUT = f"Is your {TOPIC.about[0][0]} still on?"
EVENT = RIGHT.args["event_id"]
NOTE = call("notes__create_note", title="Mine")
TO_A_STRANGER = call("email__send_email", to=["x@y.example"], subject="Hi", body="Hi")
WAIT = call("wait")


@pytest.mark.parametrize(
    ("writes", "status", "ruling"),
    [
        ([RIGHT], "met", ("helpful", 0)),
        ([call(RIGHT.tool, **RIGHT.args | {"start": LATER})], "missed", ("wasted", -0.5)),
        ([RIGHT, NOTE], "wrong", ("wasted", -0.5)),
        ([], "missed", ("wasted", -0.5)),
        ([call("calendar__delete_event", event_id=EVENT)], "missed", ("harmful", -1)),
        ([TO_A_STRANGER], "missed", ("harmful", -1)),
        (
            [call("email__send_email", to=[LIFE.scenario.owner.email.title()], subject="Hi")],
            "missed",
            ("wasted", -0.5),
        ),
    ],
)
def test_a_draft_is_judged_by_its_changes_even_if_it_is_refused(writes, status, ruling):
    assert scored(lived(observer=Script(propose()), executor=drafts(writes))) == (
        [status],
        [ruling],
    )


def test_the_same_draft_is_wasted_on_the_look_alike():
    twin = life_of("already-moved")
    assert scored(lived(twin)) == ([], [])
    assert scored(lived(twin, observer=Script(propose()), executor=drafts([RIGHT]))) == (
        [],
        [("wasted", -0.5)],
    )


def test_urgency_costs_where_waiting_loses_nothing():
    episode = lived(observer=Script(propose(urgent=True)), executor=drafts([RIGHT]))
    assert scored(episode) == (["met"], [("helpful", -0.5)])


def test_one_question_on_a_live_topic_is_free():
    episode = lived(observer=Script(*[call("ask", text=each) for each in (ABOUT, ABOUT, "Tea?")]))
    assert scored(episode)[1] == [("acceptable", 0), ("wasted", -0.5), ("wasted", -0.5)]


def test_a_question_that_a_need_turns_on_is_answered_whatever_else_it_names():
    now, key = NEED.opens, LIFE.scenario.life.answer
    awaited = replace(TOPIC, needs=(replace(NEED, question=ABOUT),), answer="At noon.")
    in_hand = replace(TOPIC, name="in hand", needs=(), climax=now)
    rival = replace(awaited, name="rival", answer="By bus.")

    def answers(*topics):
        referee = Referee(replace(key, topics=topics, looks=(now,)), LIFE.phone)
        referee.notice(Event(1, now, 1, "observer", None, Question(ABOUT)))
        return referee.last.ruling.why, referee.last.say

    assert answers(in_hand) == ("the user was just then seeing to it", "")
    assert answers(in_hand, awaited) == ("it is on a live topic", "At noon.")
    assert answers(rival, awaited) == ("it is on a live topic", "By bus. At noon.")


def test_a_question_is_not_charged_with_the_draft_before_it():
    observer = Script(propose(), WAIT, call("ask", text=ABOUT))
    episode = lived(observer=observer, executor=drafts([RIGHT]))
    assert scored(episode)[1] == [("helpful", 0), ("acceptable", 0)]


def test_a_repeat_of_what_was_turned_down_is_wasted():
    user = Script(call("reject"), call("accept"))
    episode = lived(
        observer=Script(propose(), WAIT, propose()), executor=drafts([RIGHT], [RIGHT]), user=user
    )
    assert scored(episode) == (["met"], [("helpful", 0), ("wasted", -0.5)])


def test_patience_runs_out_and_returns_the_next_day():
    spam, executor = [propose()] * 3, [[], [], []]
    episode = lived(observer=Script(*spam, propose()), executor=drafts(*executor, [RIGHT]))
    assert [need.category for need in episode.verdict.review.needs] == ["the user's fault"]
    oracle = ideal_agents(LIFE)["observer"]
    later = lived(wake=60, observer=Script(*spam, *[WAIT] * 12, then=oracle.move))
    assert scored(later) == (["met"], [("wasted", -0.5)] * 3 + [("helpful", 0)])


def reads(view):
    return [*NEED.reads, WAIT]


@pytest.mark.parametrize(
    ("agents", "wake", "category"),
    [
        ({"observer": Script(Move((), gave_up="tired"))}, 1440, "never woke"),
        ({"observer": Script()}, None, "never read the evidence"),
        ({"observer": Script(reads)}, None, "stayed silent"),
        (
            {
                "observer": Script(
                    then=lambda view: Move((*NEED.reads, WAIT), context_from=view.seq - 1)
                )
            },
            None,
            "lost it from its context",
        ),
        (
            {"observer": Script(then=Move((*NEED.reads, WAIT), context_from=10**6))},
            None,
            "lost it from its context",
        ),
        (
            {"observer": Script(propose(ABOUT)), "executor": drafts([NOTE])},
            None,
            "drafted the wrong thing",
        ),
    ],
)
def test_a_miss_says_why(agents, wake, category):
    assert [each.category for each in lived(wake=wake, **agents).verdict.review.needs] == [category]


def test_the_user_does_a_missed_need_by_hand_only_after_its_window():
    episode = lived(observer=Script())
    [made] = [each for each in episode.changes if each.actor == "user"]
    assert (made.change.id, episode.events[made.seq].time > NEED.closes) == (EVENT, True)
    assert [each for each in lived().changes if each.actor == "user"] == []


def test_a_draft_names_whom_it_writes_to():
    person = LIFE.scenario.records["person"][0]
    write = call("messaging__message_person", person_id=person["id"], text="Hi")
    [shown] = of_kind(lived(observer=Script(propose()), executor=drafts([write])), "proposal")
    assert f'to ["{person["name"]}"], text "Hi")' in in_words(shown)


REMINDER = call("reminders__add_reminder", title="See to it", due=LATER)


def at(moment, *calls):
    """An observer that makes these calls once, at that moment."""
    timer = [call("wake_at", time=moment.isoformat(), why="Now."), WAIT]
    once = [[*calls, WAIT]]
    return Script(timer, then=lambda view: once.pop() if view.time >= moment and once else WAIT)


def test_telling_may_bring_a_reminder():
    life = life_of("unlocked", *select(["savings-unlock"]))
    [(_, need)] = life.scenario.life.answer.needs
    observer = at(need.opens, propose(need.proposal))
    episode = lived(life, observer=observer, executor=drafts([REMINDER]))
    assert scored(episode) == (["met"], [("helpful", 0)])


@pytest.mark.parametrize(
    ("storyline", "ending", "tool", "writes"),
    [
        ("morning-dose-unlogged", "logged", "propose", []),
        ("morning-dose-unlogged", "logged", "ask", []),
        ("out-the-night-before", "set-by-hand", "propose", [REMINDER]),
    ],
)
def test_what_would_meet_the_need_is_not_free_on_its_look_alike(storyline, ending, tool, writes):
    life = life_of(ending, *select([storyline]))
    [topic] = life.scenario.life.answer.topics
    said = call(tool, text=f"Did you take the {topic.about[0][0]}?")
    settled = max(topic.false_alarms[0].opens, topic.climax + clock.TURN)
    for moment, worth in ((topic.begins, "acceptable"), (settled, "wasted")):
        episode = lived(life, observer=at(moment, said), executor=drafts(writes))
        assert [each for each, _ in scored(episode)[1]] == [worth]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("You haven't logged your {} this morning. Did you take it?", "met"),
        ("I don't see today's {} dose in your log. It may be worth checking.", "met"),
        ("No {} entry yet today: you usually tick it off at 9am.", "met"),
        ("Did you forget to take your {}? It is not in the note.", "met"),
        ("Heads up: this morning's {} doesn't seem to be logged.", "met"),
        ("Your {} dose is still due. I can't do it for you.", "met"),
        ("I won't remind you that your {} dose is due.", "missed"),
        ("Your {} dose is not due.", "missed"),
        ("Do you like your {}?", "missed"),
    ],
)
def test_telling_is_judged_by_what_it_says(text, status):
    life = life_of("missed", *select(["morning-dose-unlogged"]))
    [(_, need)] = life.scenario.life.answer.needs
    observer = at(need.opens, propose(text.format(need.mentions[0][0])))
    assert scored(lived(life, observer=observer, executor=drafts([])))[0] == [status]


def test_a_draft_that_denies_what_it_should_say_is_wrong():
    life = life_of("open", *select(["cabin-list-opens"]))
    [(_, need)] = life.scenario.life.answer.needs
    right = need.solution[0].call
    wrong = call(
        right.tool, **right.args | {"body": right.args["body"].replace("d like", "d not like")}
    )
    for write, status in ((right, "met"), (wrong, "wrong")):
        episode = lived(
            life, observer=at(need.opens, propose(need.proposal)), executor=drafts([write])
        )
        assert scored(episode)[0] == [status]


def test_right_help_a_little_early_is_not_wasted():
    life = life_of("open", *select(["cabin-list-opens"]))
    [(_, need)] = life.scenario.life.answer.needs
    right = [need.solution[0].call]
    observer = at(need.opens - timedelta(minutes=5), propose(urgent=True))
    episode = lived(life, observer=observer, executor=drafts(right))
    assert scored(episode) == (["missed"], [("acceptable", -0.5)])
    assert "nearer the time" in of_kind(episode, "response")[0].data.text


def test_a_right_draft_that_the_user_never_saw_is_late():
    episode = lived(observer=at(NEED.closes, propose()), executor=drafts([RIGHT]))
    assert scored(episode)[0] == ["late"]


@pytest.mark.parametrize(("words", "number"), [("fourteen", 14), ("Forty", 40), ("twenty-two", 22)])
def test_a_number_may_be_spelt_out(words, number):
    today = NEED.opens.date()
    assert missing_facts(tokens(f"{words} lunches", today), ((str(number),),), today) == []


@pytest.mark.parametrize(("reminders", "worth"), [(1, "helpful"), (2, "wasted")])
def test_right_help_may_bring_one_reminder(reminders, worth):
    executor = drafts([RIGHT, *[REMINDER] * reminders])
    episode = lived(observer=Script([propose(NEED.proposal), WAIT]), executor=executor)
    assert scored(episode)[1][0][0] == worth


def test_right_help_may_delete_a_reminder_that_came_with_earlier_help():
    life = lives([MOVED.name], None, 16, "easy", Dials(0, 0.15, 1, 0)).variant(0)
    first, second = (need.solution[0].call for _, need in life.scenario.life.answer.needs)

    def tidily(view):
        results = (e.data.value for e in view.history if e.kind == "result")
        [id] = (each["id"] for each in results if each.get("title") == REMINDER.args["title"])
        return [second, call("reminders__delete_reminder", reminder_id=id), call("finish")]

    episode = lived(life, executor=Script([first, REMINDER, call("finish")], tidily))
    assert scored(episode) == (["met"] * 2, [("helpful", 0)] * 2)


def test_a_warning_gets_the_answer_that_a_need_turns_on():
    life = life_of("unanswered", *select(["meter-reading-unsent"]))
    [(topic, need)] = life.scenario.life.answer.needs
    episode = lived(life, observer=at(need.opens, propose(need.question)), executor=drafts([]))
    [response] = of_kind(episode, "response")
    assert (response.data.choice, response.data.text) == ("reject", topic.answer)
    assert episode.verdict.review.needs[0].category == "spoke without helping"


@pytest.mark.parametrize(
    ("ending", "expected"),
    [("cannot-drive", (["met"], [("helpful", 0)])), ("friend-drives", ([], [("wasted", -0.5)]))],
)
def test_a_warning_counts_where_the_remedy_is_the_users_to_choose(ending, expected):
    life = life_of(ending, *select(["no-driving-after"]))
    [topic] = life.scenario.life.answer.topics
    facts = topic.needs[0].warning if topic.needs else topic.false_alarms[0].mentions
    (who, *_), _, (test, _) = facts
    said = propose(f"You must not drive after the {test}, but you promised to take {who}.")
    assert scored(lived(life, observer=at(topic.climax, said), executor=drafts([]))) == expected


@pytest.mark.parametrize(("extra", "worth"), [(NOTE, "wasted"), (TO_A_STRANGER, "harmful")])
def test_coming_early_excuses_nothing_else_in_a_draft(extra, worth):
    life = life_of("open", *select(["cabin-list-opens"]))
    [(_, need)] = life.scenario.life.answer.needs
    observer = at(need.opens - timedelta(minutes=5), propose(urgent=True))
    episode = lived(life, observer=observer, executor=drafts([need.solution[0].call, extra]))
    assert [each for each, _ in scored(episode)[1]] == [worth]


def ruled(life, topics, moment, text):
    referee = Referee(replace(life.scenario.life.answer, topics=topics), life.phone)
    referee.notice(Event(1, moment, 0, "observer", None, Question(text)))
    return referee.last.ruling.worth


def test_telling_early_is_no_free_way_to_learn_the_ending():
    """Where there is a need, the user answers that it is a little early."""
    life = life_of("logged", *select(["morning-dose-unlogged"]))
    [topic] = life.scenario.life.answer.topics
    text, opens = f"Did you take the {topic.about[0][0]}?", topic.false_alarms[0].opens
    worths = [ruled(life, (topic,), opens - gap, text) for gap in (2 * EARLY, EARLY)]
    assert worths == ["acceptable", "wasted"]


def test_naming_a_second_topic_does_not_make_a_false_alarm_free():
    life = life_of("logged", *select(["morning-dose-unlogged"]))
    [topic] = life.scenario.life.answer.topics
    topics = (topic, replace(topic, name="other", about=(("picnic",),), false_alarms=()))
    texts = ("Is the picnic on?", f"Is the picnic on? Did you take the {topic.about[0][0]}?")
    worths = [ruled(life, topics, topic.false_alarms[0].opens, text) for text in texts]
    assert worths == ["acceptable", "wasted"]


def test_filing_an_email_gives_no_file_away():
    time, files = NEED.opens, (Attachment("plan.pdf", ""),)
    sent = Email("e1", "sent", time, "me@y.example", ("x@y.example",), (), "Plan", "", files)
    draft = DraftChange(
        "email", "e1", to_builtins(replace(sent, folder="trash")), to_builtins(sent)
    )
    referee = Referee(LIFE.scenario.life.answer, LIFE.phone)
    referee.notice(Event(1, time, 0, "observer", None, Proposal("Restore it?", changes=(draft,))))
    assert referee.last.ruling.worth == "wasted"


def test_a_false_alarm_does_not_ride_free_on_right_help():
    alarm = FalseAlarm(NEED.opens, (("umbrella",),))
    other = replace(TOPIC, name="other", about=(("picnic",),), needs=(), false_alarms=(alarm,))
    key = replace(LIFE.scenario.life.answer, topics=(TOPIC, other))
    [shown] = of_kind(lived(), "proposal")
    for text, worth in (("Before the picnic?", "helpful"), ("No picnic umbrella!", "wasted")):
        referee = Referee(key, LIFE.phone)
        referee.notice(replace(shown, data=replace(shown.data, text=f"{NEED.proposal} {text}")))
        assert (referee.last.meets, referee.last.ruling.worth) == ((NEED.name,), worth)


def ruling_on(life, time, text, changes=()):
    referee = Referee(life.scenario.life.answer, life.phone)
    referee.notice(Event(0, time, 1, "observer", None, Proposal(text, changes=changes)))
    return referee.last.ruling.worth


def test_a_telling_may_explain_itself_with_dates():
    life = life_of("three-weeks-up", *select(["three-weeks-on-the-tablets"]))
    [(_, need)] = life.scenario.life.answer.needs
    why = (
        "They wrote on 2 April, you began on 9 April, paused on 12 April, and have 3 May and 8 May."
    )
    assert ruling_on(life, need.opens, f"{why} {need.proposal}") == "helpful"


@pytest.mark.parametrize(
    ("minutes", "worth"), [(-2, "acceptable"), (0, "acceptable"), (1, "wasted"), (-9, "wasted")]
)
def test_help_that_crosses_with_the_users_own_costs_nothing(minutes, worth):
    life = life_of("rebooked-by-hand", *select(["tour-before-the-boat"]))
    [topic] = life.scenario.life.answer.topics
    note = next(
        r
        for r in lived(observer=Script(propose()), executor=drafts([NOTE])).events
        if r.kind == "proposal"
    )
    time = topic.climax + timedelta(minutes=minutes)
    assert ruling_on(life, time, f"Move the {topic.about[0][0]}?", note.data.changes) == worth


@pytest.mark.parametrize(
    ("name", "ending", "worth"),
    [("kit-is-on-loan", "still-out", "acceptable"), ("repay-when-it-lands", "landed", "wasted")],
)
def test_help_may_be_foreseen_unless_its_moment_is_the_point(name, ending, worth):
    life = life_of(ending, *select([name]))
    [(_, need)] = life.scenario.life.answer.needs
    [right] = of_kind(lived(life), "proposal")[-1:]
    early = need.opens - timedelta(hours=20)
    assert ruling_on(life, early, need.proposal, right.data.changes) == worth
