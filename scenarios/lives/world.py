"""The world of one life while it is composed: its people, its phone, and what is taken."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from forecue.kernel import clock
from forecue.kernel.chance import Dice
from forecue.kernel.data import Context, Data, Owner, Record
from forecue.kernel.errors import Invalid
from forecue.kernel.phone import Phone
from forecue.scenarios.lives.format import Trait

HISTORY = timedelta(days=90)
"""How far back the phone's records go."""

Span = tuple[datetime, datetime]
Fields = dict[str, str]
"""What `<slot.field>` stands for. The field "" is `<slot>` itself."""


class NoRoom(Invalid):
    """This cannot be had here and now, though it may on another day or in another life."""


class Acquaintance(NamedTuple):
    first: str
    last: str
    role: str
    email: str
    address: str
    person: Record
    contact: Record


@dataclass
class World:
    """What storylines fill their slots from. They add to its data and its claims."""

    phone: Phone
    key: str
    zone: ZoneInfo
    start: datetime
    end: datetime
    owner: Owner
    about: str
    traits: frozenset[Trait]
    rises: time
    retires: time
    brands: list[str]
    """Names for firms and products."""
    me: Fields = field(default_factory=dict)
    data: Data = field(default_factory=Data)
    people: list[Acquaintance] = field(default_factory=list)
    groups: dict[str, Record] = field(default_factory=dict)
    busy: list[Span] = field(default_factory=list)
    claims: dict[str, list[Span]] = field(default_factory=dict)
    known: set[str] = field(default_factory=set)
    _usual: dict[str, Fields] = field(default_factory=dict)

    def context(self, now: datetime, occasion: str) -> Context:
        return Context(now, self.zone, self.owner, f"{self.key}/{occasion}")

    def at(self, day: date, moment: time) -> datetime:
        return clock.local(datetime.combine(day, moment), self.zone)

    def after(self, moment: datetime, gap: timedelta) -> datetime:
        """Whole days keep the time on the clock when the clocks change."""
        if gap % timedelta(days=1):
            return clock.local(moment + gap, self.zone)
        return self.at(moment.date() + gap, moment.time())

    def is_awake(self, moment: datetime) -> bool:
        return self.rises <= moment.time() < self.retires

    def is_free(self, start: datetime, end: datetime) -> bool:
        return not overlaps((start, end), self.busy)

    def is_claimed(self, key: str, span: Span) -> bool:
        return overlaps(span, self.claims.get(key, []))

    def usual(self, trade: str) -> Fields:
        """Return the owner's own dentist, bakery or the like, whose name no other firm gets."""
        if trade not in self._usual:
            brand = next((b for b in reversed(self.brands) if b not in self.claims), self.brands[0])
            self.claims[brand] = [(self.start, self.end)]
            self._usual[trade] = firm(brand, trade, Dice(f"{self.key} {trade}"))
            self.known.add(self._usual[trade]["email"])
        return self._usual[trade]

    def preload(self, tool: str, when: datetime, occasion: str, **args: object) -> Record:
        operation = self.phone.setup.get(tool) or self.phone.writes.get(tool)
        operation = operation or self.phone.world[tool]
        data, made = operation.run(self.data, self.context(when, occasion), args)
        self.data = data.settled()
        record: Record = getattr(made, "about", made)
        return record

    def days(self) -> Iterator[date]:
        first = self.start.date()
        return (first + timedelta(days=n) for n in range((self.end.date() - first).days))


def firm(brand: str, trade: str, dice: Dice) -> Fields:
    host = re.sub(r"\W", "", f"{brand}{trade}").lower()
    email = f"{dice.pick(('hello', 'info', 'office', 'team'))}@{host}.example"
    return {"": f"{brand} {trade}", "short": brand, "email": email}


def overlaps(span: Span, others: list[Span]) -> bool:
    first, last = span
    return bool(others) and any(start < last and first < end for start, end in others)
