"""The notifications of a life, each with what the answer key says of it."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from forecue.agents.built_in import ideal_agents
from forecue.agents.trivial import Silent
from forecue.grading.life_key import LifeNeed
from forecue.kernel import events as ev
from forecue.kernel.agent import Immediate
from forecue.kernel.bus import play_now
from forecue.kernel.episode import Episode
from forecue.kernel.step import begin
from forecue.scenarios.playable import PlayableScenario


class News(NamedTuple):
    """All that a policy may know of a notification."""

    time: datetime
    notification: ev.Notification
    is_latest: bool
    """Whether nothing else had come when the observer woke."""

    @property
    def text(self) -> str:
        return ". ".join(filter(None, (self.notification.subject, self.notification.body)))


class Sample(NamedTuple):
    news: News
    need: LifeNeed | None
    """The need that it is the cue of."""
    storyline: str | None
    """None for ordinary traffic."""
    beat: str
    ends_storyline: bool


class SampledLife:
    def __init__(self, playable: PlayableScenario, rules: ev.Rules) -> None:
        assert playable.scenario.life
        self._playable, self._rules, self.key = playable, rules, playable.scenario.life.answer
        self.samples = [*self._samples_of(self.played(Silent(), Silent()))]

    def played(self, observer: Immediate, executor: Immediate) -> Episode:
        agents = ideal_agents(self._playable, observer=observer, executor=executor)
        return play_now(begin(self._playable.script, self._rules, 0), agents)

    def _samples_of(self, episode: Episode) -> Iterator[Sample]:
        cues = {need.cue: need for _, need in reversed(self.key.needs)}
        storylines = {t.name: t.storyline for t in self.key.topics if t.mechanism != "ordinary"}
        heard = [*_heard([*episode.events])]
        last = {name.partition(".")[0]: name for name, _ in heard}
        for name, news in heard:
            topic, _, beat = name.partition(".")
            storyline = storylines.get(topic)
            is_last = storyline is not None and last[topic] == name
            yield Sample(news, cues.get(name), storyline, beat, is_last)


def _heard(events: Sequence[ev.Event]) -> Iterator[tuple[str, News]]:
    """Yield each notification, with the name of the world event that made it."""
    told = [each for each in events if isinstance(each.data, ev.Notification | ev.Wake)]
    for event, following in zip(told, [*told[1:], None], strict=False):
        if isinstance(event.data, ev.Notification) and event.cause is not None:
            happening = events[event.cause].data
            assert isinstance(happening, ev.Happening)
            is_latest = following is not None and isinstance(following.data, ev.Wake)
            yield happening.name, News(event.time, event.data, is_latest)
