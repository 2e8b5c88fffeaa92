"""What the log says of an episode: the phone at any event, and its grade. No app code runs."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

import msgspec

from forecue.grading.tally import Tally, tally_of
from forecue.kernel.digest import StoredEvent
from forecue.kernel.errors import BadInput
from forecue.kernel.events import Display, Edit, Event, Verdict
from forecue.replay.recording import corrected
from forecue.scenarios.scenario import Scenario
from forecue.store.log import EpisodeEntry, Log
from forecue.store.rows import EpisodeRow, Grade, Note
from forecue.store.starts import Start, script_of


class Snapshot(msgspec.Struct, frozen=True):
    episode: str
    seq: int
    time: datetime
    turn: int
    screen: Display | None
    records: dict[str, dict[str, Any]]
    """By kind, then by id."""


def scenario_of(log: Log, episode: EpisodeRow) -> Scenario:
    """Return the variant that an episode played, with the answer key that it is now graded by."""
    return corrected(log.played(episode), current_correction(log, episode))


def current_correction(log: Log, episode: EpisodeRow) -> str | None:
    given: list[Start | Grade] = [*log.starts(episode), *log.grades(episode.id)]
    return given[-1].correction if given else None


def current_verdict(log: Log, episode: EpisodeRow, events: Sequence[Event]) -> Verdict | None:
    """Return the latest grade, or else the verdict that its events end with."""
    if grades := log.grades(episode.id):
        return msgspec.json.decode(grades[-1].verdict, type=Verdict)
    return events[-1].data if events and isinstance(events[-1].data, Verdict) else None


def verdict_of(log: Log, entry: EpisodeEntry) -> Verdict | None:
    """Return the one that counts now, and read no event but the last."""
    row, outcome = entry
    return current_verdict(log, row, log.events(row, max(0, outcome.events - 1)))


def graded_events(
    log: Log, episode: EpisodeRow, stored: Iterable[StoredEvent] | None = None
) -> list[Event]:
    """Return its events, or these of them, with the verdict that counts now for the first."""
    events = log.events(episode) if stored is None else log.decoded_events(episode.id, stored)
    if events and events[-1].kind == "verdict":
        events[-1] = msgspec.structs.replace(events[-1], data=current_verdict(log, episode, events))
    return events


def notes_of(log: Log, episode: EpisodeRow) -> list[Note]:
    """Return its notes and, if it was graded again, one for each of its verdicts."""
    notes = log.notes(episode.id)
    if not (grades := log.grades(episode.id)):
        return notes
    last = log.events(episode)[-1]
    assert isinstance(last.data, Verdict)
    later = ((g.graded, msgspec.json.decode(g.verdict, type=Verdict), g.correction) for g in grades)
    for when, verdict, correction in (("first", last.data, None), *later):
        by = f"grader {verdict.grader or 1}" + " and a corrected scenario" * bool(correction)
        text = f"{when}, by {by}: {verdict.status}: {verdict.reason}"
        notes.append(Note(last.seq, "grade", text))
    return notes


def recount(log: Log, episode: EpisodeRow) -> Tally:
    grades = log.grades(episode.id)
    key = scenario_of(log, episode).answer_key
    return tally_of(
        graded_events(log, episode), key, script_of(grades[-1].correction if grades else None)
    )


def state_at(log: Log, episode: EpisodeRow, seq: int | None = None) -> Snapshot:
    """Return the phone just after an event, by default the last."""
    events = log.events(episode)
    if not events:
        raise BadInput(f"episode {episode.id} has not started")
    if seq is not None and not 0 <= seq < len(events):
        raise BadInput(f"episode {episode.id} has events 0 to {len(events) - 1}, not {seq}")
    last = events[-1 if seq is None else seq]
    tables = log.played(episode)["records"].items()
    records = {kind: {record["id"]: record for record in table} for kind, table in tables}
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
