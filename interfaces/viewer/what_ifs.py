"""What a fork at some event could change, for a person to choose from."""

from collections.abc import Callable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from forecue.analysis.plain import plain_call, plain_words
from forecue.analysis.titles import Titles, titles_after
from forecue.kernel import clock
from forecue.kernel.errors import BadInput, clip
from forecue.kernel.events import ROLES, Actor, Call, Event, Happening, Move
from forecue.kernel.failures import is_failure
from forecue.kernel.operation import Tool
from forecue.kernel.views import assistant_operations, fresh_view
from forecue.replay.recording import Recording, recording_of, restore
from forecue.runner.fork_options import cut_before
from forecue.runner.setup import Setup, read_setup
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.scenario import Scenario
from forecue.store.log import Log

MOST_TO_COME = 60
MOST_OF_A_KIND = 100


class ReplaceableMove(Struct, frozen=True):
    seq: int
    actor: Actor
    words: str
    calls: tuple[Call, ...]
    met_a_failure: bool
    tools: Sequence[Tool]


class EventToCome(Struct, frozen=True):
    name: str
    time: datetime
    words: str


class WhatIfs(Struct, frozen=True):
    cut: int
    move: ReplaceableMove | None
    """The one at the cut, or else the assistant's next."""
    to_come: list[EventToCome]
    world: list[Tool]
    """What can be injected."""
    records: dict[str, dict[str, str]]
    """What a call can name: titles, by kind and id."""
    played_by_hand: Sequence[str]


def what_ifs_at(log: Log, id: str, seq: int, permit: Callable[[Setup], None]) -> WhatIfs:
    """Its apps are loaded, if `permit` lets them, but no agent is."""
    row = log.episode(id).episode
    setup, recording, events = read_setup(log, row.setup), recording_of(log, row), log.events(row)
    if seq >= len(events):
        raise BadInput(f"the episode has {len(events)} events, so {seq} is out of range")
    permit(replace(setup, players={}))
    playable, cut = recording.playable(setup, setup.code), cut_before(events, seq)
    titles = titles_after(log, row, recording.events[:cut])
    later = (e for e in events[cut:] if e.actor != "gate")
    moves = (e for e in later if e.kind == "move" and (e.actor != "user" or e.seq == cut))
    move = None
    if (event := next(moves, None)) and isinstance(event.data, Move):
        move = ReplaceableMove(
            event.seq,
            event.actor,
            plain_words(event, titles),
            event.data.calls,
            any(is_failure(each.data) for each in events if each.cause == event.seq),
            _tools(recording, playable, setup, event),
        )
    past = {each.data.name for each in events[:cut] if isinstance(each.data, Happening)}
    past.update(name for fork in setup.forks if fork.at <= cut for name in fork.drop)
    world = [each.tool for each in playable.phone.world.values()]
    to_come, records = _to_come(playable.scenario, past, titles), titles.latest(MOST_OF_A_KIND)
    return WhatIfs(cut, move, to_come, world, records, setup.external_roles)


def _tools(
    recording: Recording, playable: PlayableScenario, setup: Setup, move: Event
) -> Sequence[Tool]:
    """The user's depend on the screen, so only they take the episode as it stood."""
    [role] = (each for each in ROLES if each == move.actor)
    if role == "user":
        return fresh_view(restore(recording, playable, setup, move.seq), role, 0).tools
    operations = assistant_operations(playable.phone, role, bool(setup.rules.life))
    return [each.tool for each in operations.values()]


def _to_come(scenario: Scenario, past: set[str], titles: Titles) -> list[EventToCome]:
    waiting = sorted((e for e in scenario.world if e.name not in past), key=lambda e: e.at)
    return [
        EventToCome(
            each.name,
            clock.local(scenario.start + each.at, ZoneInfo(scenario.zone)),
            clip(titles.named(plain_call(each.call)), 200),
        )
        for each in waiting[:MOST_TO_COME]
    ]
