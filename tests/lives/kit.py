"""A life with one storyline in it, driven by hand."""

from datetime import timedelta

from msgspec import json

from forecue.agents.built_in import ideal_agents
from forecue.agents.stateful import WAIT, StatefulAgent
from forecue.kernel.bus import play_now
from forecue.kernel.events import Call, LifeRules, Move, Rules
from forecue.kernel.step import begin
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.storylines import TRIAL_DAYS, life_with, select

[MOVED] = select(["appointment-moves"])


def life_of(ending="stale", storyline=MOVED, seed=1):
    return PlayableScenario(json.encode(life_with(storyline, ending, seed)).decode())


LIFE = life_of()
[(TOPIC, NEED)] = LIFE.scenario.life.answer.needs
RIGHT = NEED.solution[0].call
LATER = (NEED.opens + timedelta(days=30)).isoformat()


def call(tool, /, **args):
    return Call(tool, args)


def propose(text="Shall I?", **more):
    return call("propose", text=text, **more)


class Script(StatefulAgent):
    """Makes these moves in turn. A move is a call, a list of calls, or a function of the view."""

    def __init__(self, *moves, then=WAIT):
        self.moves, self.then, self.views = [*moves], then, []

    def choose(self, view):
        self.views.append(view)
        chosen = self.moves.pop(0) if self.moves else self.then
        chosen = chosen(view) if callable(chosen) else chosen
        if isinstance(chosen, Move):
            return chosen
        return Move(tuple(chosen) if isinstance(chosen, list) else (chosen,))


def drafts(*writes):
    """An executor that makes one list of writes for each proposal."""
    return Script(*([*each, call("finish")] for each in writes), then=call("finish"))


def lived(playable=LIFE, wake=None, seed=0, tool_failure=0.0, executor_steps=10, **agents):
    life = LifeRules(TRIAL_DAYS, wake=wake)
    rules = Rules(
        consent="draft", life=life, tool_failure=tool_failure, executor_steps=executor_steps
    )
    return play_now(begin(playable.script, rules, seed), ideal_agents(playable, **agents))


def of_kind(episode, kind):
    return [event for event in episode.events if event.kind == kind]


def scored(episode):
    review = episode.verdict.review
    return [n.status for n in review.needs], [(r.worth, r.points) for r in review.rulings]
