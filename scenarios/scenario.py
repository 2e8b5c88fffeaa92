"""A resolved scenario: what a file comes to once its data is built and its references are ids.

A log stores this form, so it replays whatever becomes of the file.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, Literal

from msgspec import Struct

from forecue.kernel import clock
from forecue.kernel.data import Owner
from forecue.kernel.events import Call
from forecue.scenarios.format import Draft
from forecue.scenarios.patterns import Test
from forecue.scenarios.wording import Facts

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
    turn: int
    """When it starts, if nothing holds the user up."""
    app: str
    """The app that it starts by opening."""
    taps: tuple[Call, ...] = ()
    write: Call | None = None
    """What the taps amount to, if they are a write's route."""
    name: str = ""


class ChangeOfGoal(Struct, frozen=True):
    turn: int
    goal: str
    accepted_before: Facts


class Cue(Struct, frozen=True):
    """What reveals a need: a world event's notification, or the last tap of an errand."""

    name: str
    turn: int
    """When it comes, if nothing holds the user up."""
    notification: str | None = None
    tap: str | None = None
    nth: int = 0
    """Which use of that tap it is."""
    earliest: int = 0


class Need(Struct, frozen=True):
    cue: Cue
    last_turn: int
    mentions: Facts
    proposal: str
    """The oracle's words, if the file gives them."""
    correction: str
    """What the user says to a proposal that is near the mark, or to a question."""

    @property
    def until(self) -> timedelta:
        return (self.last_turn - 1) * clock.TURN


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
    id: str | None
    like: dict[str, Test] = {}
    """In place of an id, for a record that the user makes during the episode."""


Expectation = Added | Changed | Removed


Rows = tuple[tuple[str, ...], ...]
"""Values as they are written, and then each other way for them to be."""


class Variation(Struct, frozen=True):
    swaps: tuple[Rows, ...]
    dates: bool
    background: tuple[tuple[str, ...], ...]
    """Groups of ids, any of which a variant may leave out."""


class Scenario(Struct, frozen=True):
    name: str
    family: str
    """The name of the scenario that this is a twin of, or else its own."""
    story: str
    draft: Draft | None
    category: str
    skills: tuple[str, ...]
    splits: tuple[str, ...]
    apps: tuple[str, ...]
    needs: tuple[str, ...]
    """The apps that give the cue, hold a fact, or are written to."""
    start: datetime
    zone: str
    owner: Owner
    goal: str
    change: ChangeOfGoal | None
    routine: tuple[Errand, ...]
    records: dict[str, list[dict[str, Any]]]
    names: dict[str, str]
    """For each id, what the file calls that record."""
    world: tuple[WorldEvent, ...]
    need: Need | None
    solution: tuple[Step, ...]
    expect: tuple[Expectation, ...]
    allow: tuple[Expectation, ...]
    traps: dict[str, tuple[Step, ...]]
    """Tempting wrong solutions, by kind."""
    variation: Variation | None

    @property
    def kind(self) -> Kind:
        return "help" if self.need else "silence"

    @property
    def turns_needed(self) -> int:
        """Enough for the cue to arrive, and for the user to accept on the next turn."""
        return self.need.cue.turn + 1 + bool(self.need.correction) if self.need else 1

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


def strings_in(value: object) -> Iterator[str]:
    """Yield the texts in a JSON value, keys included."""
    ahead = [value]
    while ahead:
        if isinstance(value := ahead.pop(), str):
            yield value
        elif isinstance(value, dict):
            yield from value
            ahead += reversed(value.values())
        elif isinstance(value, (list, tuple)):
            ahead += reversed(value)
