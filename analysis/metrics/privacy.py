"""What of the user's data each role was shown, and so what went to its endpoint, and when."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct, field, json

from forecue.grading.outcome import RECORD_ID
from forecue.kernel import events as ev
from forecue.kernel.events import ROLES, Event, Role
from forecue.kernel.views import audience
from forecue.runner.pace import last_pace
from forecue.runner.setup import read_setup
from forecue.scenarios.scenario import Scenario
from forecue.store.log import Log
from forecue.store.rows import EpisodeRow

Phase = Literal["before consent", "after consent"]

_CARRY_DATA = (ev.Notification, ev.Preview, ev.Action, ev.Display, ev.Result, ev.Task, ev.Drafted)


class Exposure(Struct):
    """Sums over episodes. Within one, each thing counts once: when it is first sent."""

    role: Role
    agent: str
    endpoint: str | None
    """None for an agent that runs in this process."""
    moved_to: tuple[str, ...]
    """Where a resume sent some of these requests instead."""
    phase: Phase
    episodes: int = 0
    requests: int = 0
    notifications: int = 0
    user_actions: int = 0
    records: Counter[str] = field(default_factory=Counter)
    """By kind: those whose id was in a result, a screen, an action or a notification."""
    bytes: int = 0


def exposures(log: Log, episodes: Iterable[EpisodeRow]) -> list[Exposure]:
    @lru_cache(maxsize=512)
    def kinds_in(script: str) -> dict[str, str]:
        return _kinds(log.decoded(script, Scenario).records)

    found: dict[tuple[Role, Phase], Exposure] = {}
    for row in episodes:
        found = found or {(e.role, e.phase): e for e in _blank(log, row)}
        events = log.events(row)
        made = {e.data.id: e.data.record for e in events if isinstance(e.data, ev.Edit)}
        kinds = kinds_in(row.script) or _kinds(log.played(row)["records"])
        for role in ROLES:
            _add(found, role, events, row.cut, kinds | made)
    return list(found.values())


def _kinds(records: dict[str, list[dict[str, Any]]]) -> dict[str, str]:
    return {record["id"]: kind for kind, table in records.items() for record in table}


def _blank(log: Log, row: EpisodeRow) -> Iterator[Exposure]:
    players = read_setup(log, row.setup).players
    moves = last_pace(log.run(row.run)).moved if row.run else {}
    for role in ("observer", "executor", "user"):
        agent, model = players[role].agent, players[role].model
        address = model.address if model else None
        for phase in ("before consent", "after consent"):
            yield Exposure(role, agent, address, moves.get(address or "", ()), phase)


def _add(
    found: dict[tuple[Role, Phase], Exposure],
    role: Role,
    events: Sequence[Event],
    cut: int,
    unsent: dict[str, str],
) -> None:
    """Only a move shows that its view was sent. What a role saw after its last one never was.

    The moves before a fork's cut were its parent's, but its own agents are sent that history too.
    """
    accepts = (
        e.seq for e in events if isinstance(e.data, ev.Response) and e.data.choice == "accept"
    )
    consent = next(accepts, len(events))
    waiting: list[Event] = []
    phases = set[Phase]()
    for event in events:
        if isinstance(event.data, _CARRY_DATA) and role in audience(event):
            waiting.append(event)
        elif isinstance(event.data, ev.Move) and event.actor == role and event.seq >= cut:
            seen = event.cause or 0
            phase: Phase = "after consent" if seen >= consent else "before consent"
            exposure = found[role, phase]
            exposure.episodes += phase not in phases
            exposure.requests += 1
            phases.add(phase)
            for sent in (each.data for each in waiting if each.seq <= seen):
                text = json.encode(sent)
                exposure.bytes += len(text)
                exposure.notifications += isinstance(sent, ev.Notification | ev.Preview)
                exposure.user_actions += isinstance(sent, ev.Action)
                ids = RECORD_ID.findall(text.decode())
                exposure.records.update(unsent.pop(id) for id in ids if id in unsent)
            waiting = [each for each in waiting if each.seq > seen]
