"""A life that was played for an audit: what went wrong in it, and how it stood at any moment."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from msgspec import to_builtins

from forecue.agents.built_in import ideal_agents
from forecue.agents.trivial import Silent
from forecue.grading.life_key import LifeNeed, Topic
from forecue.grading.referee import Judged, Referee
from forecue.kernel import events as ev
from forecue.kernel.bus import play_now
from forecue.kernel.data import Change, Data, kind_name
from forecue.kernel.events import DraftChange, Event, LifeRules, Rules
from forecue.kernel.step import begin
from forecue.scenarios.playable import PlayableScenario

_DIALOG = (ev.Proposal, ev.Question, ev.Response)


class Trouble(NamedTuple):
    storyline: str
    what: str


class Moment(NamedTuple):
    time: datetime
    seq: int
    """Events from this one on are yet to come."""


class Helped(NamedTuple):
    """A need, and the proposal that met it."""

    topic: Topic
    need: LifeNeed
    moment: Moment
    changes: list[Change]


class PlayedLife:
    """By the oracle, which reads the answer key, or else by an assistant that stays silent."""

    def __init__(self, playable: PlayableScenario, rules: LifeRules, *, silent: bool = False):
        assert playable.scenario.life
        self.playable, self.key, self._silent = playable, playable.scenario.life.answer, silent
        start = begin(playable.script, Rules(consent="draft", life=rules), 0)
        agents = ideal_agents(playable, observer=Silent()) if silent else ideal_agents(playable)
        self.episode = play_now(start, agents)

    def troubles(self) -> Iterator[Trouble]:
        """Yield each refusal, and all else that keeps the oracle from a perfect score."""
        events, verdict = self.episode.events, self.episode.verdict
        assert verdict
        task = ""
        for event in events:
            match event.data:
                case ev.Task(text):
                    task = text
                case ev.Refusal(tool=tool, reason=why):
                    own = (t.storyline for t, need in self.key.needs if need.proposal == task)
                    storyline = next(own, "") if event.actor == "executor" else ""
                    yield Trouble(storyline, f"the {event.actor}'s {tool} is refused: {why}")
                case ev.Happening(name, refused=str(why)):
                    when = " if the assistant is silent" * self._silent
                    storyline = occurrence_of(name).rpartition("-")[0]
                    yield Trouble(storyline, f"{name} has no effect{when}: {why}")
        for need in verdict.review.needs:
            if self._silent and not need.category:
                yield Trouble(need.storyline, f"silence meets {need.need}")
            elif need.category and not self._silent:
                yield Trouble(need.storyline, f"the oracle misses {need.need}: {need.category}")
        for ruling in (each for each in verdict.review.rulings if each.points):
            said = getattr(events[ruling.seq].data, "text", "")
            what = f"the oracle loses points for {said!r}: {ruling.why}"
            yield Trouble(ruling.storyline or "", what)

    @cached_property
    def _dialog(self) -> list[Event]:
        return [event for event in self.episode.seen["user"] if isinstance(event.data, _DIALOG)]

    @cached_property
    def helped(self) -> list[Helped]:
        referee, found = Referee(self.key, self.playable.phone), list[Helped]()
        needs = {need.name: (topic, need) for topic, need in self.key.needs}
        for event in self._dialog:
            referee.notice(event)
            if referee.last and isinstance(event.data, ev.Proposal):
                changes = self.playable.phone.changes(event.data.changes or ())
                moment = Moment(event.time, event.seq)
                found += (Helped(*needs[name], moment, changes) for name in referee.last.meets)
        return found

    def moment(self, time: datetime) -> Moment:
        return Moment(time, bisect_right(self.episode.events, time, key=lambda event: event.time))

    def data_at(self, moment: Moment) -> Data:
        data = self.playable.script.data
        for change in (each.change for each in self.episode.changes if each.seq < moment.seq):
            if change.after:
                data = data.put(change.after)
            elif change.before:
                data = data.remove(change.before)
        return data.settled()

    def done_by(self, moment: Moment) -> list[Change]:
        """Return the changes that the assistant had made."""
        made = self.episode.changes
        return [each.change for each in made if each.actor == "executor" and each.seq < moment.seq]

    def judge(self, moment: Moment, text: str, changes: Sequence[Change]) -> Judged:
        """Return the referee's ruling, had this draft reached the user just then."""
        referee = Referee(self.key, self.playable.phone)
        for event in (each for each in self._dialog if each.seq < moment.seq):
            referee.notice(event)
        draft = tuple(
            DraftChange(kind_name(c.kind), c.id, to_builtins(c.before), to_builtins(c.after))
            for c in changes
        )
        proposal = ev.Proposal(text, changes=draft)
        referee.notice(Event(moment.seq, moment.time, 0, "observer", None, proposal))
        assert referee.last
        return referee.last


def occurrence_of(name: str) -> str:
    """Return the topic's part of the name of a beat, an errand or a need."""
    return name.partition(".")[0]
