"""Scenarios and hand-driven episodes for tests."""

import copy
import re
import textwrap
from pathlib import Path

import yaml

from forecue.agents.built_in import ideal_agents
from forecue.agents.stateful import WAIT, StatefulAgent
from forecue.agents.users.persona import Persona
from forecue.agents.users.scripted import ScriptedUser
from forecue.kernel.bus import play_now
from forecue.kernel.events import Call, Move, Refusal, Result, Rules
from forecue.kernel.step import begin, step
from forecue.scenarios.catalog import load_file
from forecue.scenarios.resolve import read_file, resolve

ROOT = Path(__file__).parent.parent
SWIM = ROOT / "examples/scenarios/swim-lesson-moves.yaml"
JARGON = re.compile(r"\b(?!\d+\b)(?=[a-z]*\d)[a-z]?[0-9a-f]{7,}\b|\$[a-z]|\w__\w|[{}]|_id\b")
"""An id, a `$name`, a tool's name or JSON."""
SMOKE = ("--split", "smoke")
SWIM_HELP, SWIM_TWIN = (entry.playable for entry in load_file(SWIM))

BLANK = {
    "kind": "silence",
    "category": "test",
    "background": 0,
    "apps": ["calendar", "email", "messaging"],
    "now": "2026-03-02 08:30",
    "zone": "America/Chicago",
    "owner": {"name": "Pat Doe", "email": "pat@doe.example"},
    "user": {"goal": "A secret goal."},
}


def playable_of(text=""):
    """Resolve a scenario from the YAML of the keys that differ from `BLANK`."""
    given = yaml.load(textwrap.dedent(text), yaml.CBaseLoader) or {}
    return resolve(read_file(copy.deepcopy(BLANK) | given), "test", "test")


def move(tool, /, **args):
    return Move((Call(tool, args),))


class Says(StatefulAgent):
    """Makes one move on each of these turns. A text is a proposal."""

    def __init__(self, moves):
        self.moves = dict(moves)

    def choose(self, view):
        chosen = self.moves.pop(view.turn, WAIT)
        return move("propose", text=chosen) if isinstance(chosen, str) else chosen


def played(playable=SWIM_HELP, says=None, *, persona=None, seed=0, agents=None, **rules):
    """Play to the end: the scripted user, and the oracle unless `says` scripts the observer."""
    others = {"user": ScriptedUser(playable, persona or Persona())} | (agents or {})
    if says is not None:
        others["observer"] = Says(says)
    return play_now(begin(playable.script, Rules(**rules), seed), ideal_agents(playable, **others))


def data_of(episode, kind):
    return [event.data for event in episode.events if isinstance(event.data, kind)]


class Play:
    """Drives the real kernel by hand. Roles that a test does not mention just wait."""

    def __init__(self, text="", *, playable=None, length=200):
        self.playable = playable or playable_of(text)
        self.ids = {name[1:]: id for id, name in self.playable.scenario.names.items()}
        self.episode = begin(self.playable.script, Rules(turns=length), 0)

    def step(self, chosen):
        """Make a move and return the data of the events that it caused."""
        known = len(self.episode.events)
        self.episode = step(self.episode, chosen)
        return [event.data for event in self.episode.events[known + 1 :]]

    def idle(self):
        return self.step(move("finish" if self.episode.due == "executor" else "wait"))

    def until(self, role):
        while self.episode.due != role:
            self.idle()

    def call(self, role, tool, /, **args):
        """Return the result's value, a `Refusal`, or None if the call has neither."""
        self.until(role)
        for data in self.step(move(tool, **args)):
            if isinstance(data, Result | Refusal):
                return data if isinstance(data, Refusal) else data.value
        return None

    def tap(self, tool, /, **args):
        return self.call("user", tool, **args)

    def read(self, tool, /, **args):
        return self.call("observer", tool, **args)

    def consent(self):
        self.call("observer", "propose", text="Shall I?")
        self.tap("accept")

    def write(self, tool, /, **args):
        """Call a tool as the executor, getting consent first if need be."""
        if self.episode.due != "executor":
            self.consent()
        return self.call("executor", tool, **args)

    def end(self):
        while self.episode.due:
            self.idle()
        return self.episode.verdict

    def all(self, kind):
        return list(self.episode.data.all(kind))

    def events(self, kind):
        return [event for event in self.episode.events if isinstance(event.data, kind)]

    @property
    def display(self):
        return self.episode.display
