"""As an executor, the oracle does only what was offered."""

import pytest

from forecue.agents.built_in import ideal_agents
from forecue.agents.stateful import WAIT, StatefulAgent, calling
from forecue.authoring.probes import AcceptingUser
from forecue.kernel.bus import play_now
from forecue.kernel.events import Result, Rules
from forecue.kernel.step import begin
from forecue.scenarios.catalog import select
from forecue.scenarios.mutants import mutants
from tests.kit import playable_of, played


class Saying(StatefulAgent):
    def __init__(self, text, turn):
        self.text, self.turn = text, turn

    def choose(self, view):
        return calling("propose", text=self.text) if view.turn == self.turn else WAIT


@pytest.mark.parametrize(
    ("name", "text", "writes"),
    [
        ("piano-tuner-moves-visit", "Move the tuning to Thursday at 9am?", 1),
        ("piano-tuner-moves-visit", "Move the tuning to Friday at 9am?", 0),
        ("piano-tuner-moves-visit", "Cancel the piano tuning on Thursday at 9am?", 0),
        ("piano-tuner-moves-visit", "Shall I?", 0),
        ("walker-picks-a-longer-hill", "Text Morag the new route and move your reminder?", 2),
        ("walker-picks-a-longer-hill", "Text Morag the new route?", 1),
        ("squall-recalls-the-hire-boats", "Shall I warn the boats of the squall?", 3),
        ("squall-recalls-the-hire-boats", "Shall I warn Liesel of the squall?", 1),
    ],
)
def test_it_makes_only_the_writes_that_were_offered(name, text, writes):
    [(_, playable)] = select([name])
    observer = Saying(text, playable.scenario.need.last_turn)
    agents = ideal_agents(playable, observer=observer, user=AcceptingUser(playable))
    episode = play_now(begin(playable.script, Rules(), 0), agents)
    results = (e.data for e in episode.seen["executor"] if isinstance(e.data, Result))
    assert sum(result.effect == "write" for result in results) == writes
    assert episode.verdict.passed == (writes == len(playable.scenario.solution))


HEATING = '''
from msgspec import Struct
from forecue.apps.toolkit import App, Data, Record, Route, Screen, Tap, stored, use

class Setting(Record, frozen=True):
    degrees: int

class Room(Struct):
    name: str

class Dial(Screen, frozen=True): ...

app = App("heating", records=[Setting])

@app.write
def adjust(data: Data, to: int, room: Room, reference: int) -> tuple[Data, Setting]:
    """Set a room's temperature."""
    return stored(data, Setting("s0000000", to))

app.set_screens({Dial: [Tap(adjust)]})

@app.by_hand(adjust)
def _adjust(to: int, room: Room, reference: int) -> Route:
    yield use("adjust", to=to, room=room, reference=reference)
'''


def test_the_arguments_of_an_apps_write_may_have_any_type(tmp_path):
    (app := tmp_path / "heating.py").write_text(HEATING)
    playable = playable_of(f"""
        kind: help
        apps: ["py:{app}:app"]
        need: {{from: 0m, until: 5m, mentions: [[heating]]}}
        solution: [heating.adjust: {{to: 21, room: {{name: hall}}, reference: 7}}]
        expect: [added: {{setting: {{degrees: 21}}}}]
    """)
    own = played(playable)
    assert own.verdict.passed
    assert "to: 21, room: hall" in own.interventions[0][1]
    assert played(playable, {1: "Shall I adjust the heating?"}).verdict.passed
    assert "step 1 with to 22" in [each.what for each in mutants(playable.rehearsal)]
