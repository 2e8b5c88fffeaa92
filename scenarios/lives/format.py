"""The storyline file as its author writes it. docs/writing-storylines.md is the guide."""

from datetime import timedelta
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from forecue.grading.life_key import Mechanism
from forecue.kernel.operation import Text
from forecue.scenarios.format import Draft, Expectation, Facts, Filled, Steps

VERSION = 1

Entries = dict[str, dict[str, Any] | None]
Kind = Literal[Mechanism, "ordinary"]
Trait = Literal[
    "job", "desk", "shifts", "clients", "studies", "partner", "child", "cares", "dog", "car",
    "rents", "owns", "garden",
]  # fmt: skip
Role = Literal["friend", "family", "neighbour", "colleague", "client", "partner", "elder"]
Group = Literal["family", "friends", "street", "work"]
On = Literal["weekdays", "weekends", "any"]
Days = Annotated[tuple[Annotated[int, Meta(ge=-90, le=90)], ...], Filled]


class Circle(NamedTuple):
    size: int
    only_with: Trait | None
    label: str
    """On their contact cards."""


ROLES: dict[Role, Circle] = {
    "friend": Circle(14, None, "Friend"),
    "family": Circle(9, None, "Family"),
    "neighbour": Circle(7, None, "Neighbour"),
    "colleague": Circle(12, "job", "Colleague"),
    "client": Circle(7, "clients", "Client"),
    "partner": Circle(1, "partner", "My partner"),
    "elder": Circle(1, "cares", "Elderly relative, whom I look after"),
}
GROUPS: dict[Group, tuple[tuple[Role, ...], tuple[str, ...]]] = {
    "family": (("family", "partner"), ("Family", "The {last} lot", "Cousins and co")),
    "friends": (("friend",), ("The usual suspects", "Friday people", "Old crowd")),
    "street": (("neighbour",), ("{street}", "{street} neighbours")),
    "work": (("colleague",), ("Work chat", "The team", "{employer} chat")),
}
"""The group chats on every phone: who is in each, and its titles."""
ME_ONLY_WITH: dict[str, Trait] = {"child": "child", "dog": "dog", "car": "car", "employer": "job"}
"""Parts of `<me>` that not everyone has."""


class Timing(Struct):
    """The keys of a beat that say when it comes."""

    day: Days = (0,)
    between: str = "08:00-19:00"
    on: On | None = None
    after: tuple[timedelta, ...] = ()
    at: str = ""
    every: Literal["day", "weekday", "week", "fortnight", "month"] | None = None
    times: Annotated[int, Meta(ge=2, le=30)] | None = None


class Help(Struct, kw_only=True):
    cue: str | None = None
    opens: str | None = None
    until: Text
    proposal: Annotated[str, Meta(min_length=1, max_length=800)]
    solution: Steps = ()
    expect: tuple[Expectation, ...] = ()


class Offer(Help, kw_only=True):
    say: str = ""


class Need(Help, kw_only=True):
    evidence: Annotated[tuple[Text, ...], Filled]
    mentions: Annotated[Facts, Filled]
    allow: tuple[Expectation, ...] = ()
    warning: Facts = ()
    question: str = ""
    urgent: bool = False


class Story(Struct, kw_only=True):
    """What an ending may patch, with its slots filled."""

    about: Facts = ()
    wants: str = ""
    answer: str = ""
    phone: Entries = {}
    beats: Entries = {}
    """Filled one by one, as each gets its time."""
    acceptable: dict[str, Offer] = {}
    need: Need | None = None
    then: Need | None = None


class File(Struct, kw_only=True):
    version: int = VERSION
    draft: Draft | None = None
    story: str = ""
    mechanism: Kind
    splits: tuple[Text, ...] = ()
    category: str = ""
    requires: tuple[Trait, ...] = ()
    on: On = "any"
    per_week: Annotated[int, Meta(ge=1, le=50)] = 1
    standing: bool = False
    claims: tuple[Text, ...] = ()
    slots: dict[str, dict[str, Any]] = {}
    endings: Entries = {}
    about: Any = None
    wants: Any = None
    answer: Any = None
    phone: Any = None
    beats: Any = None
    acceptable: Any = None
