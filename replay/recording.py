"""An episode as the log holds it, and the way back from there to one that can go on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from forecue.apps.outside import anchored
from forecue.apps.registry import require_available
from forecue.kernel.agent import Immediate, View
from forecue.kernel.bus import play_now
from forecue.kernel.digest import StoredEvent, first_broken_link
from forecue.kernel.episode import Episode, ForkChanges, Past
from forecue.kernel.errors import Broken
from forecue.kernel.events import ROLES, Event, Move, Role, Rules
from forecue.kernel.step import begin
from forecue.scenarios.playable import PlayableScenario, load_playable
from forecue.scenarios.scenario import Scenario
from forecue.store.log import Log
from forecue.store.rows import EpisodeRow
from forecue.store.starts import Correction, Start


@dataclass
class Divergence(Broken):
    """The first event at which the log and a recomputation differ. Either side may have none."""

    episode: str
    seq: int
    logged: StoredEvent | None
    recomputed: StoredEvent | None
    detail: str = ""

    def __str__(self) -> str:
        sides = "".join(
            f"\n  {label:<11}{f'{side.actor} {side.data}' if side else '(no event)'}"
            for label, side in (("logged", self.logged), ("recomputed", self.recomputed))
            if self.recomputed
        )
        return f"episode {self.episode} diverges at event {self.seq}: {self._what()}{sides}"

    def _what(self) -> str:
        if self.detail or not (self.logged and self.recomputed):
            return self.detail or "one side has no such event"
        pairs = zip(StoredEvent._fields, self.logged, self.recomputed, strict=True)
        return f"its {next(name for name, one, other in pairs if one != other)} differs"


class Conditions(msgspec.Struct, frozen=True, kw_only=True):
    """As much of a set-up as it takes to replay."""

    rules: Rules
    forks: tuple[ForkChanges, ...] = msgspec.field(default=(), name="twists")
    apps: dict[str, str] = {}
    """Where each app that is not built in came from."""


class Recording(NamedTuple):
    episode: EpisodeRow
    script: str
    """The scenario as written."""
    start: Start | None = None
    """The latest. An episode without one has yet to draw its variant."""
    played: dict[str, Any] = {}
    events: Sequence[StoredEvent] = ()

    def playable(self, conditions: Conditions, code: tuple[str, ...]) -> PlayableScenario:
        """Set its scenario up on today's apps. Of `py:` apps, only those in `code` are loaded."""
        code = tuple(map(anchored, code))  # loading is cached, and the current folder may change
        if conditions.apps:
            apps = msgspec.json.decode(self.script, type=Scenario).apps
            require_available(apps, code, conditions.apps)
        written = load_playable(self.script, code)
        if self.start is None:
            return written.variant(self.episode.seed)
        if not (self.start.variant or self.start.correction):
            return written
        correction = self.start.correction
        by_hand = msgspec.json.decode(correction, type=Correction).by_hand if correction else None
        return written.varied(corrected(self.played, correction), by_hand)

    def corrected_by(self, correction: str | None) -> "Recording":
        start = self.start and self.start._replace(correction=correction or self.start.correction)
        return self._replace(start=start)

    @property
    def broken_link(self) -> Divergence | None:
        if (seq := first_broken_link(self.events)) is None:
            return None
        logged = self.events[seq] if self.events[seq].seq == seq else None
        return Divergence(self.episode.id, seq, logged, None, "it is altered or missing")


def recording_of(log: Log, episode: EpisodeRow) -> Recording:
    if not (starts := log.starts(episode)):
        return Recording(episode, log.blob(episode.script))
    played, events = log.played(episode, starts[-1]), log.stored_events(episode)
    return Recording(episode, log.blob(episode.script), starts[-1], played, events)


def corrected(played: dict[str, Any], correction: str | None) -> Scenario:
    parts = msgspec.json.decode(correction, type=Correction).parts if correction else {}
    try:
        return msgspec.convert(played | parts, Scenario)
    except msgspec.ValidationError as error:
        raise Broken(f"the log's scenario {played.get('name')} cannot be read: {error}") from None


class LoggedMoves(Immediate):
    """Plays every role as the log says."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._moves = (event.data for event in events if isinstance(event.data, Move))
        self.agents: dict[Role, Immediate] = dict.fromkeys(ROLES, self)

    def move(self, view: View) -> Move:
        return next(self._moves, Move(()))


def restore(
    recording: Recording, playable: PlayableScenario, conditions: Conditions, cut: int
) -> Episode:
    """Return the episode at its first move after the cut, so it may hold more events than that."""
    if (broken := recording.broken_link) and broken.seq < cut:
        raise broken
    events = [each.event() for each in recording.events[: broken.seq if broken else None]]
    rules, seed, past = conditions.rules, recording.episode.seed, Past(events, cut)
    episode = begin(playable.script, rules, seed, conditions.forks, past)
    if episode.is_catching_up:
        episode = play_now(
            episode, LoggedMoves(events).agents, until=lambda e: not e.is_catching_up
        )
    return replace(episode, past=Past())
