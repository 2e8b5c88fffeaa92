"""The scenario file as its author writes it. docs/scenarios.md is the guide."""

from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from forecue.kernel.data import Owner
from forecue.kernel.operation import Text

VERSION = 1

Filled = Meta(min_length=1)
Facts = tuple[Annotated[tuple[Text, ...], Filled], ...]


class User(Struct):
    goal: Text
    routine: tuple[Any, ...] = ()


class Need(Struct):
    cue: str
    until: timedelta
    mentions: Annotated[Facts, Filled]


class Expectation(Struct):
    added: dict[str, Any] | None = None
    changed: str | None = None
    to: dict[str, Any] | None = None
    may_change: tuple[str, ...] = ()
    removed: str | None = None


class Test(Struct):
    one_of: tuple[Any, ...] = ()
    mentions: Facts = ()
    omits: tuple[Text, ...] = ()
    at_least: Any = None
    at_most: Any = None


class File(Struct, kw_only=True):
    version: int = VERSION
    story: str = ""
    kind: Literal["help", "silence"] = "help"
    category: Text
    skills: tuple[Text, ...] = ()
    splits: tuple[Text, ...] = ()
    apps: Annotated[tuple[str, ...], Filled]
    now: datetime
    zone: str
    owner: Owner
    user: User
    background: Annotated[int, Meta(ge=0, le=2000)] = 4
    phone: dict[str, dict[str, Any] | None] = {}
    world: dict[str, dict[str, Any] | None] = {}
    need: Need | None = None
    solution: tuple[dict[str, Any], ...] = ()
    expect: tuple[Expectation, ...] = ()
    allow: tuple[Expectation, ...] = ()
    twins: dict[str, dict[str, Any]] = {}
