"""The phone at any event, read off the logged edits. No app code runs."""

from datetime import datetime
from typing import Any

import msgspec

from forecue.kernel.errors import BadInput
from forecue.kernel.events import Display, Edit
from forecue.scenarios.scenario import Scenario
from forecue.scenarios.variants import variant_of
from forecue.store.log import Log
from forecue.store.rows import EpisodeRow


class Snapshot(msgspec.Struct, frozen=True):
    episode: str
    seq: int
    time: datetime
    turn: int
    screen: Display | None
    records: dict[str, dict[str, Any]]
    """By kind, then by id."""


def scenario_of(log: Log, episode: EpisodeRow) -> Scenario:
    """Return the variant that an episode played."""
    written = msgspec.json.decode(log.blob(episode.script), type=Scenario)
    return variant_of(written, episode.seed)


def state_at(log: Log, episode: EpisodeRow, seq: int | None = None) -> Snapshot:
    """Return the phone just after an event, by default the last."""
    events = log.events(episode)
    if not events:
        raise BadInput(f"episode {episode.id} has not started")
    if seq is not None and not 0 <= seq < len(events):
        raise BadInput(f"episode {episode.id} has events 0 to {len(events) - 1}, not {seq}")
    last = events[-1 if seq is None else seq]
    scenario = scenario_of(log, episode)
    records = {kind: {r["id"]: r for r in table} for kind, table in scenario.records.items()}
    screen = None
    for event in events[: last.seq + 1]:
        match event.data:
            case Edit(kind, id, None):
                del records[kind][id]
            case Edit(kind, id, dict(value)):
                records.setdefault(kind, {})[id] = value
            case Display() as display:
                screen = display
    return Snapshot(episode.id, last.seq, last.time, last.turn, screen, records)
