"""Act a storyline's entries and beats out on a copy of the phone, and note what they show."""

from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from forecue.apps.email.records import Email
from forecue.apps.messaging.records import Message
from forecue.grading.life_key import Evidence
from forecue.kernel import errands, schema
from forecue.kernel.app import Notice
from forecue.kernel.chance import Dice
from forecue.kernel.data import Change, Data, Record
from forecue.kernel.errors import Place, refusal_at
from forecue.kernel.events import Call
from forecue.kernel.json_values import strings_in
from forecue.scenarios import format as scenario_format
from forecue.scenarios.lives import format
from forecue.scenarios.lives.beats import Part
from forecue.scenarios.lives.world import NoRoom, World
from forecue.scenarios.routine import Planner
from forecue.scenarios.scenario import LifeErrand, WorldEvent
from forecue.scenarios.terms import Terms

_BEAT_KEYS = (*format.Timing.__struct_fields__, "chat")


class Acting:
    """The phone as one occurrence leaves it, and the news and errands that bring that about."""

    def __init__(self, world: World, name: str, terms: Terms) -> None:
        self.world, self.name, self.terms = world, name, terms
        self.start_data = self.data = world.data
        self.news: list[WorldEvent] = []
        self.errands: list[LifeErrand] = []
        self.evidence: dict[str, list[Evidence]] = {}
        """By the name that the file gives it."""
        self._operations = world.phone.writes | world.phone.world

    def preload(self, name: str, entry: dict[str, Any]) -> None:
        place = ("phone", name)
        call = self.terms.call(entry, self.world.phone.setup | self._operations, place)
        made, _ = self.perform(name, [call], self._long_ago, place)
        self.evidence[name] = [Evidence(name, None, made)]

    @cached_property
    def _long_ago(self) -> datetime:
        """When `phone` is done. One time for all would mark the records that storylines turn on."""
        world, dice = self.world, Dice(f"{self.world.key} {self.name} phone")
        day = world.start.date() - timedelta(days=dice.between(31, 80))
        return world.at(day, time(dice.between(8, 18), dice.between(0, 59)))

    def beat(self, part: Part) -> None:
        world, when, place = self.world, part.when, ("beats", part.beat)
        own = f"{self.name}.{part.name}"
        if "taps" in part.entry:
            browsing = schema.read_as(part.entry, scenario_format.Browsing, world.zone, place)
            planner = Planner(self.terms, self.data, world.context(when, own))
            with refusal_at(place):
                calls = [errands.opening(browsing.app), *planner.taps(browsing, place)]
        else:
            calls = [self.terms.call(part.entry, self._operations, place, besides=_BEAT_KEYS)]
        made, _ = self.perform(part.name, calls, when, place)
        is_remark = bool(made and self.data.find(Message, made))
        evidence = Evidence(own, when if when >= world.start else None, made, is_remark)
        self.evidence.setdefault(part.beat, []).append(evidence)
        if when < world.start:
            return
        if calls[0].tool in world.phone.world:
            self.news.append(WorldEvent(own, calls[0], when - world.start, None))
        elif world.is_awake(when):
            self.errands.append(LifeErrand(own, when, tuple(calls)))
        else:
            raise NoRoom(place, "the user is asleep then")

    def perform(
        self, name: str, calls: list[Call], when: datetime, place: Place
    ) -> tuple[str | None, list[Change]]:
        """Return the id of the record that it is about, which `$name` then is, and the changes."""
        phone, ctx = self.world.phone, self.world.context(when, f"{self.name}.{name}")
        tool, made = calls[0].tool, None
        with refusal_at(place, NoRoom):  # another storyline's records may stand in the way
            if (
                operation := phone.world.get(tool)
                or phone.writes.get(tool)
                or phone.setup.get(tool)
            ):
                data, made = operation.call(self.data, ctx, calls[0].args)
            else:
                data = errands.effect_of(phone, calls, self.data, ctx)
        made = made.about if isinstance(made, Notice) else made
        if isinstance(made, Email) and when < self.world.start:
            data = data.put(replace(made, read=True))
        changes = [*data.changes_from(self.data)]
        self.data = data.settled()
        if when < self.world.start:
            self.start_data = self.data
        if isinstance(made, Record):
            self.terms.named[f"${name}"] = made
            return made.id, changes
        return None, changes

    def lookups(self, ids: Iterable[str], data: Data, now: datetime) -> Iterator[Call]:
        """Yield the reads that find these records, each after those that it needs."""
        ctx = self.world.context(now, "lookup")
        for record in filter(None, map(data.with_id, dict.fromkeys(ids))):
            if read := self.world.phone.lookup_of(record, data, ctx):
                yield from self.lookups(strings_in(read.args), data, now)
                yield read
