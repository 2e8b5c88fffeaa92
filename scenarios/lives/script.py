"""A composed life, as the kernel needs it."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

from forecue.grading.life import is_met
from forecue.grading.life_key import LifeNeed, Topic
from forecue.grading.life_needs import made_ids
from forecue.kernel import clock
from forecue.kernel.episode import Appointment, Episode, LifeScript
from forecue.kernel.events import Call
from forecue.kernel.json_values import substitute
from forecue.scenarios.scenario import Life, Scenario


def life_script(scenario: Scenario) -> LifeScript:
    life, zone = scenario.life, ZoneInfo(scenario.zone)
    assert life
    needs = {need.name: (topic, need) for topic, need in life.answer.needs}
    agenda = [
        Appointment(
            clock.local(scenario.start + e.at, zone), e.name, "world", partial(_always, [e.call])
        )
        for e in scenario.world
    ]
    for errand in life.errands:
        find = partial(_by_hand, *needs[errand.unless_met]) if errand.unless_met else _always
        agenda.append(Appointment(errand.at, errand.name, "user", partial(find, errand.calls)))
    agenda.sort(key=lambda each: each.time)
    return LifeScript(agenda, life.answer.looks, partial(_mind, life))


def _always(calls: Sequence[Call], episode: Episode) -> Sequence[Call]:
    return calls


def _by_hand(topic: Topic, need: LifeNeed, calls: Sequence[Call], episode: Episode) -> list[Call]:
    if is_met(topic, need, episode):
        return []
    ids = made_ids(topic, (each.change for each in episode.changes if each.actor == "executor"))
    return [Call(call.tool, substitute(call.args, ids)) for call in calls]


def _mind(life: Life, now: datetime) -> str:
    """The user knows what they want only as far as the story has got."""
    topics = (each for each in life.answer.topics if each.wants)
    return " ".join(
        (life.about, *(each.wants for each in topics if each.climax <= now <= each.ends))
    )
