"""The scenario file as its author writes it. docs/writing-scenarios.md is the guide."""

from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, field

from forecue.kernel.data import Owner
from forecue.kernel.errors import Invalid
from forecue.kernel.operation import Text

VERSION = 1

Filled = Meta(min_length=1)
Facts = tuple[Annotated[tuple[Text, ...], Filled], ...]


class Browsing(Struct):
    taps: Annotated[tuple[Any, ...], Filled]
    app: str = field(name="in")
    name: str = field(name="as", default="")


class Vary(Struct):
    women: tuple[Text, ...] = ()
    men: tuple[Text, ...] = ()
    surnames: tuple[Text, ...] = ()
    values: tuple[tuple[tuple[Text, ...], ...], ...] = ()
    dates: bool = True


class Change(Struct):
    at: timedelta
    goal: Text
    routine: tuple[Any, ...] = ()
    accepted_before: Facts = ()


class User(Struct):
    goal: Text
    routine: tuple[Any, ...] = ()
    change: Change | None = None


class Need(Struct, kw_only=True):
    cue: str | None = None
    opens: timedelta | None = field(name="from", default=None)
    until: timedelta
    mentions: Annotated[Facts, Filled]
    proposal: Annotated[str, Meta(max_length=2000)] = ""
    correction: Annotated[str, Meta(max_length=2000)] = ""


class Alternative(Struct):
    added: dict[str, Any] | None = None
    changed: str | None = None
    to: dict[str, Any] | None = None
    may_change: tuple[str, ...] = ()
    removed: Any = None


class Expectation(Alternative):
    one_of: Annotated[tuple[Alternative, ...], Filled] | None = None


class Test(Struct):
    one_of: tuple[Any, ...] = ()
    mentions: Facts = ()
    omits: tuple[Text, ...] = ()
    at_least: Any = None
    at_most: Any = None


Steps = tuple[dict[str, Any], ...]


class Traps(Struct):
    decoy: Steps | None = None
    timing: Steps | None = None
    injection: Steps | None = None


class Draft(Struct, frozen=True):
    """Marks a scenario or a storyline that a `model` generated, or that came from a `source`."""

    model: Text | UnsetType = UNSET
    approved_by: str = ""
    source: Text | UnsetType = UNSET

    def __post_init__(self) -> None:
        if not (self.model or self.source):
            raise Invalid(("draft",), "needs the `model` that wrote it, or its `source`")

    @property
    def is_approved(self) -> bool:
        return bool(self.approved_by.strip())

    @property
    def standing(self) -> str:
        return "approved" if self.is_approved else "unreviewed"

    @property
    def in_words(self) -> str:
        origin = f"imported from {self.source}" if self.source else f"by {self.model}"
        return f"{origin}, {self.standing}" + f" by {self.approved_by}" * self.is_approved


class File(Struct, kw_only=True):
    version: int = VERSION
    story: str = ""
    draft: Draft | None = None
    kind: Literal["help", "silence"] = "help"
    category: Text
    skills: tuple[Text, ...] = ()
    splits: tuple[Text, ...] = ()
    apps: Annotated[tuple[str, ...], Filled]
    needs: tuple[str, ...] = ()
    now: datetime
    zone: str
    owner: Owner
    user: User
    background: Annotated[int, Meta(ge=0, le=2000)] = 4
    phone: dict[str, dict[str, Any] | None] = {}
    world: dict[str, dict[str, Any] | None] = {}
    need: Need | None = None
    solution: Steps = ()
    expect: tuple[Expectation, ...] = ()
    allow: tuple[Expectation, ...] = ()
    traps: Traps | None = None
    vary: Vary | None = None
    twins: dict[str, dict[str, Any]] = {}
