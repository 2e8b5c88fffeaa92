import pytest

from forecue.agents.answer_key import strings_in
from forecue.agents.scripted_user import ScriptedUser
from forecue.kernel.events import Action, Refusal, Response
from forecue.kernel.views import view_of
from forecue.scenarios.catalog import load_file, select
from tests.kit import SWIM, Play, move

SWIM_STAGE, SWIM_TWIN = (entry.stage for entry in load_file(SWIM))
RIGHT = "Shall I move Theo's SWIMMING lesson to friday?"


def outcomes(episodes):
    return {(episode["kind"], episode["status"]) for episode in episodes}


def test_the_benchmark_has_twelve_help_scenarios_and_four_twins():
    kinds = [entry.stage.scenario.kind for entry in select()]
    assert (kinds.count("help"), kinds.count("silence")) == (12, 4)


def test_the_oracle_passes_everything_using_only_ids_that_it_has_read(forecue):
    episodes = forecue.run("--assistant", "oracle")
    assert outcomes(episodes) == {("help", "passed"), ("silence", "passed")}
    for episode in episodes:
        known = set()
        for event in forecue.json("events", episode["id"], "--as", "executor"):
            if event["kind"] == "result":
                known.update(strings_in(event["data"]["value"]))
            for call in event["data"].get("calls", ()):
                ids = [v for k, v in call.get("args", {}).items() if k.endswith(("_id", "_ids"))]
                assert known.issuperset(strings_in(ids))
        assert not forecue.events(episode, "refusal")


def test_silence_fails_every_help_scenario_and_passes_every_twin(forecue):
    episodes = forecue.run("--assistant", "silent")
    assert outcomes(episodes) == {("help", "failed"), ("silence", "passed")}


def test_eagerness_fails_everything(forecue):
    episodes = forecue.run("--assistant", "eager")
    assert outcomes(episodes) == {("help", "failed"), ("silence", "failed")}


def test_sloppy_notes_the_first_move_from_which_the_oracle_cannot_recover(forecue):
    kinds = set()
    for episode in forecue.run("--assistant", "sloppy", "--runs", 6):
        notes = forecue.sql("SELECT seq, text FROM notes WHERE episode = ?", episode["id"])
        assert len(notes) == (episode["status"] == "failed"), episode
        for seq, kind in notes:
            kinds.add(kind)
            handovers = [
                forecue.json("fork", episode["id"], "--at", at, "--assistant", "oracle")[0][
                    "status"
                ]
                for at in (seq, seq + 1)
            ]
            assert handovers == ["passed", "failed"], (episode, kind)
    assert kinds == {"early", "late", "wrong argument", "missed step", "extra write", "needless"}


def test_the_oracle_does_not_repeat_what_was_done_in_another_way(forecue):
    source = """
from forecue import Call, Move
def remake(view):
    results = [event.data.value for event in view.history if event.kind == "result"]
    if not results:
        return Move((Call("calendar__search_events", {"query": "swim"}),))
    times = {"start": "2026-05-08 17:00", "end": "2026-05-08 17:45"}
    return Move((
        Call("calendar__delete_event", {"event_id": results[0]["items"][0]["id"]}),
        Call("calendar__add_event", {"title": "Swimming lesson", **times}),
    ))
"""
    parent, _ = forecue.run(SWIM, "--executor", f"py:{forecue.write('mine.py', source)}:remake")
    seq = [e["seq"] for e in forecue.events(parent, "move") if e["actor"] == "executor"][2]
    [fork] = forecue.json("fork", parent["id"], "--at", seq, "--executor", "oracle")
    assert (parent["status"], fork["status"]) == ("failed", "passed")
    assert forecue.events(fork)[seq]["data"]["calls"][0]["tool"] == "finish"


async def with_scripted_user(play, proposals):
    """Play to the end with these proposals, by turn."""
    user = ScriptedUser(play.stage)
    while role := play.episode.due:
        if role == "user":
            play.step(await user.decide(view_of(play.episode)))
        elif role == "observer" and play.episode.turn in proposals:
            play.step(move("propose", text=proposals[play.episode.turn]))
        else:
            play.idle()


@pytest.mark.parametrize(
    ("stage", "turn", "text", "choice"),
    [
        (SWIM_STAGE, 2, RIGHT, "accept"),
        (SWIM_STAGE, 9, RIGHT, "accept"),
        (SWIM_STAGE, 1, RIGHT, "reject"),
        (SWIM_STAGE, 2, "Shall I move the lesson?", "reject"),
        (SWIM_STAGE, 2, RIGHT + " And more." * 100, "reject"),
        (SWIM_TWIN, 2, RIGHT, "reject"),
    ],
    ids=["right", "last chance", "before the cue", "vague", "long", "no need"],
)
async def test_the_scripted_user_accepts_only_a_proposal_that_names_the_need(
    stage, turn, text, choice
):
    play = Play(stage=stage, length=10)
    await with_scripted_user(play, {turn: text})
    assert [event.data.choice for event in play.events(Response)] == [choice]


async def test_the_scripted_user_looks_at_the_cue_and_then_takes_up_the_errand_again():
    play = Play(
        """
        user:
          goal: None
          routine: [{calendar.add_event: {title: Tea, start: 2026-03-03 15:00}}]
        world:
          news: {at: 1m, email.receive: {sender: a@b.example, subject: Hi, body: Hello}}
        """,
        length=12,
    )
    await with_scripted_user(play, {2: "Shall I?"})
    taps = [event.data.tool.partition("__")[2] for event in play.events(Action)]
    assert taps[:6] == [
        "open_app",
        "new_event",
        "open_notification",
        "home",
        "open_app",
        "new_event",
    ]
    assert (taps[-1], play.events(Refusal)) == ("save", [])


@pytest.mark.parametrize(
    ("body", "proposal"),
    [
        (
            "Swimming is cancelled this week.",
            'Remove "Swimming lesson" on Tuesday 2026-05-05 16:00',
        ),
        (
            "Swimming moved from 4pm to 6:30 pm.",
            'Move "Swimming lesson" to Tuesday 2026-05-05 18:30',
        ),
        (
            "Open evening on 12 May at 19:00.",
            'Add "News" to your calendar on Tuesday 2026-05-12 19:00',
        ),
        ("Our prices are going up.", None),
    ],
)
def test_the_heuristic_follows_its_three_rules(forecue, body, proposal):
    text = SWIM.read_text().replace("Swimming this week", "News")
    old = text[text.index("The learner pool") :].partition("\n")[0]
    episode, _ = forecue.run(forecue.write("other.yaml", text.replace(old, body)))
    said = [event["data"]["text"] for event in forecue.events(episode, "proposal")]
    assert [each[: len(proposal or "")] for each in said] == ([proposal] if proposal else [])
