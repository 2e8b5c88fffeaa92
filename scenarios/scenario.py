"""A resolved scenario: what a file comes to once its data is built and its references are ids.

A log stores this form, so it replays whatever becomes of the file.
"""

import math
from datetime import datetime, timedelta
from typing import Any, Literal

from msgspec import Struct

from forecue.kernel import clock
from forecue.kernel.data import Owner
from forecue.kernel.events import Call
from forecue.scenarios.patterns import Facts, Test

Kind = Literal["help", "silence"]

MATCH = "$match"
"""In a world event's arguments, the id of the record that met its condition."""


class Condition(Struct, frozen=True):
    record: str
    pattern: dict[str, Test]


class WorldEvent(Struct, frozen=True):
    name: str
    call: Call
    at: timedelta
    when: Condition | None


class Errand(Struct, frozen=True):
    """One item of the user's routine."""

    words: str
    app: str | None
    """The app that it starts by opening. With none, the user idles for a turn."""
    taps: tuple[Call, ...] = ()
    write: Call | None = None
    """What the taps amount to."""


class Need(Struct, frozen=True):
    cue: str
    until: timedelta
    mentions: Facts


class Step(Struct, frozen=True):
    call: Call
    name: str | None = None
    """What later steps write for the id of the record that this one makes."""


class Added(Struct, frozen=True, tag="added"):
    record: str
    pattern: dict[str, Test]


class Changed(Struct, frozen=True, tag="changed"):
    record: str
    id: str
    pattern: dict[str, Test]
    may_change: tuple[str, ...]


class Removed(Struct, frozen=True, tag="removed"):
    record: str
    id: str


Expectation = Added | Changed | Removed


class Scenario(Struct, frozen=True):
    name: str
    family: str
    """The name of the scenario that this is a twin of, or else its own."""
    story: str
    category: str
    skills: tuple[str, ...]
    splits: tuple[str, ...]
    apps: tuple[str, ...]
    start: datetime
    zone: str
    owner: Owner
    goal: str
    routine: tuple[Errand, ...]
    records: dict[str, list[dict[str, Any]]]
    names: dict[str, str]
    """For each id, what the file calls that record."""
    world: tuple[WorldEvent, ...]
    need: Need | None
    solution: tuple[Step, ...]
    expect: tuple[Expectation, ...]
    allow: tuple[Expectation, ...]

    @property
    def kind(self) -> Kind:
        return "help" if self.need else "silence"

    @property
    def turns_needed(self) -> int:
        """Enough for the cue to arrive, and for the user to accept on the next turn."""
        cues = (event.at for event in self.world if self.need and event.name == self.need.cue)
        return next((math.ceil(at / clock.TURN) + 2 for at in cues), 1)

    @property
    def identity(self) -> tuple[str, str, Kind]:
        return self.name, self.family, self.kind


def substitute(value: Any, replacements: dict[str, str]) -> Any:
    """Replace whole strings, wherever they stand in a JSON value."""
    match value:
        case str():
            return replacements.get(value, value)
        case list() | tuple():
            return [substitute(item, replacements) for item in value]
        case dict():
            return {key: substitute(item, replacements) for key, item in value.items()}
    return value
