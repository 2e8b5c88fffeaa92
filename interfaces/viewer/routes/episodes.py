"""One episode, its prompts, and how it differs from another."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from forecue.analysis.exchange import readable
from forecue.analysis.lineage import family_of
from forecue.analysis.plain import plain_change, plain_check, plain_verdict, plain_words
from forecue.analysis.reader import EpisodeInfo, LogReader
from forecue.analysis.titles import Titles
from forecue.interfaces.viewer.life_days import days_of
from forecue.interfaces.viewer.routes.kinds import Count, Routes
from forecue.interfaces.viewer.settings import ViewerSettings
from forecue.interfaces.viewer.shown import shown
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Check, Event
from forecue.replay.diff import Pair
from forecue.replay.state import current_verdict, graded_events, notes_of, scenario_of
from forecue.runner.setup import read_setup
from forecue.store.log import Log

MOST_FORKS = 200
PAIRS_ON_A_PAGE = 300


class _One(Struct):
    id: str
    seq: Count = 0


class _Day(Struct):
    id: str
    day: Count


class _Two(Struct):
    first: str
    second: str
    skip: Count = 0


def episode(viewer: ViewerSettings, log: Log, asked: _One) -> object:
    return about_episode(log, asked.id)


def about_episode(log: Log, id: str) -> dict[str, Any]:
    """Of a life, give only where each day begins. `episode_day` has the events."""
    row = log.episode(id).episode
    scenario, players = scenario_of(log, row), read_setup(log, row.setup).players
    about = {
        "info": LogReader(log).episode(row.id),
        "story": scenario.story,
        "models": [role for role, each in players.items() if each.model],
        "notes": notes_of(log, row),
        "family": family_of(log, row.id)[:MOST_FORKS],
    }
    if row.kind == "life":
        turns = (each for each in log.stored_events(row) if each.kind == "turn")
        return about | {"days": [{"seq": each.seq, "time": each.time} for each in turns]}
    return about | {"events": [*shown(Titles(scenario), graded_events(log, row))]}


def episode_day(viewer: ViewerSettings, log: Log, asked: _Day) -> object:
    entry = log.episode(asked.id)
    day, answer = next(days_of(log, entry, since=asked.day), (None, None))
    if day != asked.day:
        raise BadInput(f"episode {entry.episode.id} has no day {asked.day}")
    return answer


def exchange(viewer: ViewerSettings, log: Log, asked: _One) -> object:
    logged = LogReader(log).exchange(asked.id, asked.seq)
    return logged | {"readable": readable(logged)}


def diff(viewer: ViewerSettings, log: Log, asked: _Two) -> object:
    """An episode goes on the left of one that stems from it, whichever was asked for first."""
    first, second = (log.episode(each).episode for each in (asked.first, asked.second))
    if second in log.ancestry(first):
        first, second = second, first
    found = LogReader(log).diff(first.id, second.id)
    stop = asked.skip + PAIRS_ON_A_PAGE
    left, right = (_Side(log, row.id) for row in (first, second))
    return {
        "sides": [left.info, right.info],
        "stems": first != second and first in log.ancestry(second),
        "first_difference": found.first_difference,
        "events": [
            None if pair.same else [left.event(pair.first), right.event(pair.second)]
            for pair in found.events[asked.skip : stop]
        ],
        "more": stop if stop < len(found.events) else None,
        "records": [
            plain_change(pair.name.split()[0], pair.first, pair.second, _titles(pair, left, right))
            for pair in found.records
        ],
        "checks": [[left.check(pair.first), right.check(pair.second)] for pair in found.checks],
    }


class _Side:
    """Words one episode's part of a diff."""

    def __init__(self, log: Log, id: str) -> None:
        row = log.episode(id).episode
        scenario, events = scenario_of(log, row), graded_events(log, row)
        self.titles, self._words = Titles(scenario), list[str]()
        self.titles.foresee(events)
        for event in events:
            self._words.append(plain_words(event, self.titles))
            self.titles.follow(event)
        self.info: EpisodeInfo = LogReader(log).episode(id)
        self._verdict = current_verdict(log, row, events)
        if self._verdict:
            self.info = replace(self.info, reason=plain_verdict(self._verdict, self.titles).reason)

    def event(self, event: Event | None) -> object:
        if event is None:
            return None
        where = {"seq": event.seq, "time": event.time, "turn": event.turn}
        return where | {"actor": event.actor, "kind": event.kind, "words": self._words[event.seq]}

    def check(self, check: Check | None) -> Check | None:
        needs = self._verdict.review.needs if self._verdict else ()
        return check and plain_check(check, self.titles, needs)


def _titles(pair: Pair[dict[str, object]], left: _Side, right: _Side) -> Titles:
    return right.titles if pair.second else left.titles


ROUTES = Routes(reads=(episode, episode_day, exchange, diff))
