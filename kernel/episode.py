"""An episode as a value: what it was set up with, what has happened, and whose move it is."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo

from msgspec import Struct

from forecue.kernel.data import Change, Context, Data, Owner
from forecue.kernel.events import Actor, Call, Display, Event, Role, Verdict
from forecue.kernel.phone import Phone
from forecue.kernel.screens import Control
from forecue.kernel.shell import Shell
from forecue.kernel.trail import Trail


class Rules(Struct, frozen=True):
    turns: int = 10
    observer_steps: int = 5
    executor_steps: int = 10


@dataclass(frozen=True, eq=False)
class Script:
    """A scenario as the kernel needs it."""

    fingerprint: str
    key: str
    """Keys the ids of records and notifications."""
    phone: Phone
    data: Data
    start: datetime
    zone: tzinfo
    owner: Owner
    goal: str
    world: Mapping[str, Callable[["Episode"], Call | None]]
    """For each world event, what gives its call once it is due."""
    grade: Callable[["Episode"], Verdict]

    def context(self, now: datetime, occasion: str) -> Context:
        return Context(now, self.zone, self.owner, f"{self.key}/{occasion}")


class Pending(Struct, frozen=True):
    """A proposal awaits the user."""

    proposal: int
    text: str


class Granted(Struct, frozen=True):
    """The user accepted a proposal. This is the only state in which the assistant can write."""

    proposal: int


class Deed(Struct, frozen=True):
    """A change, who made it, and on which proposal."""

    actor: Actor
    change: Change
    proposal: int | None = None


class Episode(Struct):
    """Only the step that is building an episode assigns to it. Once returned, it never changes.

    All its fields are immutable, so a shallow copy is an independent branch.
    """

    script: Script
    rules: Rules
    luck: str
    time: datetime
    data: Data
    shell: Shell
    events: Trail[Event]
    seen: Mapping[Role, Trail[Event]]
    deeds: Trail[Deed]
    turn: int = 0
    due: Role | None = None
    """Whose move it is, or None once the verdict is in."""
    steps_left: int = 0
    consent: Pending | Granted | None = None
    asleep_until: datetime | None = None
    gone: frozenset[Role] = frozenset()
    """Roles that gave up."""
    fired: frozenset[str] = frozenset()
    display: Display | None = None
    drawn: Data | None = None
    """The data that `display` and `controls` were made from."""
    controls: Mapping[str, Control] = {}

    @property
    def verdict(self) -> Verdict | None:
        last = self.events.last.data
        return last if isinstance(last, Verdict) else None
