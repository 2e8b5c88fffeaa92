"""Fill a storyline's slots from a person's world, and put the values into its text."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, json

from forecue.kernel import clock, schema
from forecue.kernel.chance import Dice
from forecue.kernel.data import Record
from forecue.kernel.errors import Invalid, Place, unknown
from forecue.kernel.operation import Text
from forecue.scenarios.lives.format import (
    GROUPS,
    ME_ONLY_WITH,
    ROLES,
    Days,
    File,
    Group,
    On,
    Role,
    Trait,
)
from forecue.scenarios.lives.timeline import falls_on, window
from forecue.scenarios.lives.world import Fields, NoRoom, Span, World, firm, overlaps

_NAME = r"[a-z_]\w*"
_HOLE = re.compile(rf"<([^<>]*\|[^<>]*|{_NAME}(?:\.\w+)?)>")
_GRID = 15


class Hour(Struct):
    day: Days = (0,)
    between: str = "09:00-17:00"
    on: On | None = None
    minutes: Annotated[int, Meta(ge=5, le=1440)] = 60
    unlike: tuple[str, ...] = ()
    """Slots that it must not share a weekday with."""


class Slot(Struct):
    person: Literal[Role, "any"] | None = None
    group: Group | None = None
    usual: str = ""
    business: tuple[Text, ...] = ()
    stranger: tuple[Text, ...] = ()
    one_of: tuple[Any, ...] = ()
    hour: Hour | None = None
    time: Hour | None = None
    product: tuple[Text, ...] = ()
    amount: tuple[int, ...] = ()
    number: tuple[int, ...] = ()
    code: str = ""


@dataclass
class Slots:
    world: World
    dice: Dice
    day: date
    """The storyline's day 0."""
    span: Span
    """For how long its claims hold."""
    storyline: str
    file: File
    values: dict[str, Fields] = field(default_factory=dict)
    records: dict[str, Record] = field(default_factory=dict)
    drawn: set[str] = field(default_factory=set)
    claims: list[tuple[str, Span]] = field(default_factory=list)
    hours: list[Span] = field(default_factory=list)
    known: set[str] = field(default_factory=set)

    def draw(self, written: object) -> None:
        """A piece of traffic takes only the slots that it uses. A storyline's endings take all."""
        self.values["me"] = self.world.me
        self.set_today(self.world.at(self.day, time(12)))
        used = self.file.slots if self.exclusive else _used_by(written, self.file.slots)
        for name, raw in self.file.slots.items():
            if name in used:
                self._draw(name, raw)

    @property
    def exclusive(self) -> bool:
        """Whether what its slots draw is claimed too. Ordinary traffic shares people and names."""
        return self.file.mechanism != "ordinary"

    def set_today(self, moment: datetime) -> None:
        self.values["today"] = _moment_fields(moment, moment)

    def _draw(self, name: str, raw: object) -> None:
        place = ("slots", name)
        if not re.fullmatch(_NAME, name) or name in self.values:
            problem = "a slot's name is one word that begins in lower case, and not `me` or `today`"
            raise Invalid(place, problem)
        is_table = isinstance(raw, dict) and "one_of" in raw  # only the chosen row is filled
        raw = raw if is_table else self.filled(raw, place)
        slot = schema.read_as(raw, Slot, self.world.zone, place)
        given = [kind for kind in slot.__struct_fields__ if getattr(slot, kind)]
        if len(given) != 1:
            raise Invalid(place, f"needs exactly one of: {', '.join(slot.__struct_fields__)}")
        fill: Callable[[Any, Place], Fields] = getattr(self, f"_{given[0]}")
        self.values[name] = fill(getattr(slot, given[0]), (*place, given[0]))

    def claim(self, key: str, span: Span) -> bool:
        """Take it for that span, unless something else has."""
        is_free = not self.world.is_claimed(key, span)
        self.claims += [(key, span)] * is_free
        return is_free

    def _choose(self, choices: Mapping[str, Any], place: Place, span: Span | None = None) -> Any:
        span, keys = span or self.span, [*choices]
        first = self.dice.between(0, max(0, len(keys) - 1))
        for key in keys[first:] + keys[:first]:
            if key not in self.drawn and (not self.exclusive or self.claim(key, span)):
                self.drawn.add(key)
                return choices[key]
        raise NoRoom(place, "cannot be filled: every choice is taken")

    def _person(self, role: Literal[Role, "any"], place: Place) -> Fields:
        self._require(None if role == "any" else ROLES[role].only_with, place)
        roles = ("friend", "family", "neighbour") if role == "any" else (role,)
        week = self._week  # two occurrences in it would tell rival stories of one person
        people = {
            each.email: each
            for each in self.world.people
            if each.role in roles
            if not self.world.is_claimed(f"{self.storyline} {each.email}", week)
        }
        first, last, _, email, address, person, contact = self._choose(people, place)
        self.claims += [(f"{self.storyline} {email}", week)] * self.exclusive
        self.records |= {f"${place[1]}": person, f"${place[1]}_contact": contact}
        name = f"{first} {last}"
        return {"": name, "first": first, "last": last, "email": email, "address": address}

    def _group(self, group: Group, place: Place) -> Fields:
        self._require(ROLES[GROUPS[group][0][0]].only_with, place)
        chat = self.records[f"${place[1]}"] = self.world.groups[group]
        return {"": self.world.data.name_of(chat.id)}

    def _require(self, trait: Trait | None, place: Place) -> None:
        if trait and trait not in self.file.requires:
            raise Invalid(place, f"not everyone has that, so add `requires: [{trait}]`")

    def _business(self, trades: tuple[str, ...], place: Place) -> Fields:
        fields = self._stranger(trades, place)
        self.known.add(fields["email"])
        return fields

    def _stranger(self, trades: tuple[str, ...], place: Place) -> Fields:
        return firm(self._brand(place), self.dice.pick(trades), self.dice)

    def _usual(self, trade: str, place: Place) -> Fields:
        """Two storylines could contradict each other about it, so only one in a life has it."""
        self._choose({f"usual {trade}": None}, place, (self.world.start, self.world.end))
        return self.world.usual(trade)

    def _brand(self, place: Place) -> str:
        """One that a storyline has is never used again, unless the life has used up all."""
        brands, taken = self.world.brands, self.world.claims
        first = self.dice.between(0, len(brands) - 1)
        turn = brands[first:] + brands[:first]
        brand = next((b for b in turn if b not in taken and b not in self.drawn), turn[0])
        self.drawn.add(brand)
        self.claims += [(brand, self.span)] * self.exclusive
        return brand

    def _one_of(self, choices: tuple[Any, ...], place: Place) -> Fields:
        """A storyline does not repeat a choice within a week, if it has enough of them."""
        keyed = {f"{self.storyline} {each}": each for each in choices}
        try:
            chosen = self._choose(keyed, place, self._week)
        except NoRoom:
            chosen = self._choose({f"{key} again": each for key, each in keyed.items()}, place)
        chosen = self.filled(chosen, place)
        row = chosen if isinstance(chosen, dict) else {"": chosen}
        fields = schema.read_as(row, dict[str, str], self.world.zone, place)
        return {"": next(iter(fields.values()), "")} | fields

    def _fresh_wording(self, choices: list[Any], place: Place) -> Any:
        """Nor a wording, until it has used them all."""
        family = f"{self.storyline} {choices[0]}"
        with suppress(NoRoom):
            return self._choose(
                {f"{family} {n}": c for n, c in enumerate(choices)}, place, self._week
            )
        return self.dice.pick(choices)

    @property
    def _week(self) -> Span:
        return self.span[0] - timedelta(days=7), self.span[1]

    def _time(self, hour: Hour, place: Place) -> Fields:
        return self._hour(hour, place, must_be_free=False)

    def _hour(self, hour: Hour, place: Place, *, must_be_free: bool = True) -> Fields:
        first, last = window(hour.between, (*place, "between"))
        for name in sorted(set(hour.unlike) - self.values.keys()):
            raise Invalid((*place, "unlike"), unknown("earlier slot", name, self.values))
        avoided = {self.values[name].get("weekday") for name in hour.unlike}
        on = hour.on or self.file.on
        for _ in range(20):
            day = self.day + timedelta(days=self.dice.between(min(hour.day), max(hour.day)))
            minute = self.dice.pick(range(first, last + 1, _GRID))
            if clock.WEEKDAYS[day.weekday()] in avoided or not falls_on(day, on):
                continue
            start = self.world.at(day, time(*divmod(minute, 60)))
            span = (start, clock.local(start + timedelta(minutes=hour.minutes), self.world.zone))
            if not (must_be_free and (overlaps(span, self.hours) or not self.world.is_free(*span))):
                self.hours += [span] * must_be_free
                return _moment_fields(*span)
        raise NoRoom(place, "cannot be filled: no such hour is free")

    def _product(self, names: tuple[str, ...], place: Place) -> Fields:
        world, price = self.world, self._amount((8, 60), place)[""]
        short = self.dice.pick(names)
        title = f"{self._brand(place)} {short}"
        product = world.preload(
            "shopping__product_added", world.start, f"product {title}", name=title
        )
        self.records[f"${place[1]}"] = world.preload(
            "shopping__variant_added", world.start, f"variant {title}", product_id=product.id,
            price=Decimal(price),
        )  # fmt: skip
        return {"": title, "short": short, "price": price}

    def _amount(self, bounds: tuple[int, ...], place: Place) -> Fields:
        return {"": f"{self._number(bounds, place)['']}.{self.dice.pick(('00', '20', '50', '95'))}"}

    def _number(self, bounds: tuple[int, ...], place: Place) -> Fields:
        if len(bounds) != 2 or bounds[0] > bounds[1]:
            raise Invalid(place, "expected the least and the most, as [10, 90]")
        return {"": str(self.dice.between(*bounds))}

    def _code(self, pattern: str, place: Place) -> Fields:
        return {"": re.sub("#", lambda _: str(self.dice.between(1, 9)), pattern)}

    def filled(self, value: Any, place: Place) -> Any:
        """Choose from each `any` and `<this|that>`, and put in each `<slot>`."""
        if isinstance(value, str):
            count = 1
            while count and "<" in value:
                value, count = _HOLE.subn(lambda hole: self._text(hole[1], place), value)
            return value
        if isinstance(value, list):
            return [self.filled(item, (*place, n)) for n, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        if len(value) == 1 and isinstance(choices := value.get("any"), list) and choices:
            return self.filled(self._fresh_wording(choices, place), place)
        return {key: self.filled(item, (*place, key)) for key, item in value.items()}

    def check_wordings(self, value: Any, place: Place) -> None:
        """Fill every choice of each `any`, so that no slip waits for some later life."""
        if isinstance(value, dict | list):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                self.check_wordings(item, (*place, key))
        else:
            self.filled(value, place)

    def _text(self, hole: str, place: Place) -> str:
        if "|" in hole:
            return self.dice.pick(hole.split("|"))
        name, _, part = hole.partition(".")
        if name not in self.values:
            raise Invalid(place, unknown("slot", name, self.values))
        if name == "me":
            self._require(ME_ONLY_WITH.get(part), place)
        if part not in (fields := self.values[name]):
            raise Invalid(place, unknown(f"part of {name}", part, filter(None, fields)))
        return fields[part]


def _used_by(written: object, slots: Mapping[str, object]) -> set[str]:
    text, used = json.encode(written).decode(), set[str]()
    for name in reversed([*slots]):
        if any(mark + name in text for mark in '<$"'):
            used.add(name)
            text += json.encode(slots[name]).decode()
    return used


def _moment_fields(start: datetime, end: datetime) -> Fields:
    weekday, date_in_words = (
        clock.WEEKDAYS[start.weekday()],
        f"{start.day} {clock.MONTHS[start.month - 1]}",
    )
    written = start.isoformat(" ")[:16]
    minutes, half = written[13:] * bool(start.minute), "pm" if start.hour > 11 else "am"
    return {
        "": written,
        "end": written if end is start else end.isoformat(" ")[:16],
        "iso": written[:10],
        "weekday": weekday,
        "date": date_in_words,
        "day": f"{weekday} {date_in_words}",
        "month": clock.MONTHS[start.month - 1],
        "time": f"{(start.hour - 1) % 12 + 1}{minutes}{half}",
        "clock": written[11:],
    }
