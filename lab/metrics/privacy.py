"""What of the user's data each role was shown, and so what went to its endpoint, and when."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct, field, json

from forecue.kernel import events as ev
from forecue.kernel.events import ROLES, Event, Role
from forecue.kernel.views import audience
from forecue.lab.runner.setup import Setup, read_setup
from forecue.scenarios.outcome import RECORD_ID
from forecue.scenarios.scenario import Scenario
from forecue.store.log import Log
from forecue.store.rows import EpisodeRow

Phase = Literal["before consent", "after consent"]

_CARRY_DATA = (ev.Notification, ev.Preview, ev.Action, ev.Display, ev.Result, ev.Task)


class Exposure(Struct):
    """Sums over episodes. Within one, each thing counts once: when it is first sent."""

    role: Role
    agent: str
    endpoint: str | None
    """None for an agent that runs in this process."""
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
        records = json.decode(log.blob(script), type=Scenario).records
        return {record["id"]: kind for kind, table in records.items() for record in table}

    found: dict[tuple[Role, Phase], Exposure] = {}
    for row in episodes:
        found = found or {(e.role, e.phase): e for e in _blank(read_setup(log, row.setup))}
        events = log.events(row)
        made = {e.data.id: e.data.record for e in events if isinstance(e.data, ev.Edit)}
        for role in ROLES:
            _add(found, role, events, kinds_in(row.script) | made)
    return list(found.values())


def _blank(setup: Setup) -> Iterator[Exposure]:
    for role in ("observer", "executor", "user"):
        player = setup.players[role]
        endpoint = player.model and (player.model.api_base or player.model.model.partition("/")[0])
        for phase in ("before consent", "after consent"):
            yield Exposure(role, player.agent, endpoint or None, phase)


def _add(
    found: dict[tuple[Role, Phase], Exposure],
    role: Role,
    events: Sequence[Event],
    unsent: dict[str, str],
) -> None:
    """Only a move shows that its view was sent. What a role saw after its last one never was."""
    consent = next((event.seq for event in events if isinstance(event.data, ev.Task)), len(events))
    waiting: list[Event] = []
    phases = set[Phase]()
    for event in events:
        if isinstance(event.data, _CARRY_DATA) and role in audience(event):
            waiting.append(event)
        elif isinstance(event.data, ev.Move) and event.actor == role:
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
