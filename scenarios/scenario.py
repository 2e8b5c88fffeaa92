"""A resolved scenario: what a file comes to once its data is built and its references are ids.

A log stores this form, so it replays whatever becomes of the file. A new field therefore needs a
default, and none is ever renamed.
"""

from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, to_builtins

from forecue.grading.answer_key import (
    AnswerKey,
    ChangeOfGoal,
    Expectation,
    Kind,
    Need,
    Step,
    with_examples,
)
from forecue.grading.life_key import LifeKey
from forecue.grading.patterns import Test
from forecue.kernel.data import Data, Owner, kind_name
from forecue.kernel.events import Call
from forecue.scenarios.format import Draft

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


Rows = tuple[tuple[str, ...], ...]
"""Values as they are written, and then each other way for them to be."""


class Variation(Struct, frozen=True):
    swaps: tuple[Rows, ...]
    dates: bool
    background: tuple[tuple[str, ...], ...]
    """Groups of ids, any of which a variant may leave out."""


MOST_DAYS = 90
"""Of a life."""


class Dials(Struct, frozen=True):
    """What a level stands for. A config file can set them one by one."""

    notifications: Annotated[int, Meta(ge=0, le=300)]
    """In a day."""
    needs: Annotated[float, Meta(ge=0, le=6)]
    """In a day."""
    one_in: Annotated[int, Meta(ge=1, le=10)]
    """Of so many storylines, one ends in a need."""
    reach: Annotated[int, Meta(ge=0, le=90)]
    """How many days back the evidence may lie."""
    start: date | None = None
    zone: str | None = None
    history: Annotated[int, Meta(ge=0, le=1000)] = 0
    """How many pieces of ordinary traffic lie in the months before the life."""
    disappearing: bool = False
    """Whether messages are erased after a day, so that only an assistant's memory has them."""


class Recipe(Struct, frozen=True):
    """What a life is composed from, together with a seed."""

    days: int
    dials: Dials
    split: str
    storylines: dict[str, dict[str, Any]]
    """As their files have them, and the ordinary traffic too."""


class LifeErrand(Struct, frozen=True):
    name: str
    at: datetime
    calls: tuple[Call, ...]
    unless_met: str | None = None
    """The need that this does by hand."""


class Life(Struct, frozen=True):
    key: str
    about: str
    """Who the user is."""
    errands: tuple[LifeErrand, ...]
    answer: LifeKey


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
    recipe: Recipe | UnsetType = UNSET
    """Set for a life that is yet to be composed."""
    life: Life | UnsetType = UNSET

    @property
    def kind(self) -> Kind | Literal["life"]:
        return "life" if self.recipe or self.life else "help" if self.need else "silence"

    @property
    def key(self) -> str:
        """What its ids and its luck derive from."""
        return self.life.key if self.life else self.family

    @property
    def answer_key(self) -> AnswerKey:
        expect, allow = (with_examples(each, self.solution) for each in (self.expect, self.allow))
        parts = (self.need, self.change, self.solution, expect, allow, self.names)
        return AnswerKey(*parts, self.start.date(), tuple(event.call for event in self.world))

    @property
    def turns_needed(self) -> int:
        """Enough for the cue to arrive, and for the user to accept on the next turn."""
        return self.need.cue.turn + 1 + bool(self.need.correction) if self.need else 1

    @property
    def identity(self) -> tuple[str, str, str]:
        return self.name, self.family, self.kind


def stored_records(data: Data) -> dict[str, list[dict[str, Any]]]:
    """Return a phone's data as a scenario's `records`."""
    records: dict[str, list[dict[str, Any]]] = {}
    for record in data.records():
        records.setdefault(kind_name(type(record)), []).append(to_builtins(record))
    return records
