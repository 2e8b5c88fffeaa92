"""One occurrence of a storyline: its slots filled, its beats timed and acted out once."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import Any

from forecue.grading.life_key import FalseAlarm, Topic
from forecue.kernel import clock, schema
from forecue.kernel.chance import Dice
from forecue.kernel.data import Data
from forecue.kernel.errors import Invalid, Place
from forecue.scenarios.document import patched
from forecue.scenarios.lives import format
from forecue.scenarios.lives.acting import Acting
from forecue.scenarios.lives.beats import Part, parts_of
from forecue.scenarios.lives.needs import NeedReader
from forecue.scenarios.lives.slots import Slots
from forecue.scenarios.lives.timeline import Timeline, falls_on
from forecue.scenarios.lives.world import NoRoom, World
from forecue.scenarios.terms import Terms

AFTERMATH = timedelta(hours=12)
"""For so long after its last beat, a storyline with no need is still a live topic."""


class Occurrence:
    """Raises `NoRoom` if it does not fit on this day, and `Invalid` for a mistake in the file."""

    def __init__(
        self,
        world: World,
        name: str,
        file: format.File,
        ending: str,
        day: date,
        key: str,
        reach: int,
    ) -> None:
        self.name, self._world, self._claims = f"{name}-{key}", world, file.claims
        if not falls_on(day, file.on):
            raise NoRoom(("on",), f"the day is not one of the {file.on}")
        dice = Dice(f"{world.key} {name} {key}")
        first, last = (world.at(day + timedelta(days=n), time(12)) for n in (-1, 1))
        self.slots = slots = Slots(world, dice, day, (first, last), name, file)
        given = {
            key: value
            for key in format.Story.__struct_fields__
            if (value := getattr(file, key, None))
        }
        self.written = patched(given, file.endings.get(ending) or {}, ())
        slots.draw(self.written)
        beats = {"beats": self.written.get("beats") or {}}
        story = slots.filled(self.written | {"beats": {}}, ()) | beats
        story = schema.read_as(story, format.Story, world.zone)
        if story.then and not story.need:
            raise Invalid(("then",), "follows a `need`, which this ending lacks")
        self._terms = Terms(world.phone, world.zone, day, dict(slots.records))
        self._timeline = Timeline(world, dice, day, reach, file.on)
        acting = Acting(world, self.name, self._terms)
        reader = self._act_out(story, acting)
        self.start_data, self.news, self.errands = acting.start_data, acting.news, acting.errands
        self.looks, needs, offers = reader.looks, tuple(reader.needs), tuple(reader.offers)
        times = [*self._timeline.times.values()] or [world.at(day, time(12))]
        heard = (e.time for each in acting.evidence.values() for e in each if e.time)
        closings = [each.closes for each in (*needs, *offers)]
        self.topic = Topic(
            name=self.name, storyline=name, mechanism=file.mechanism, ending=ending,
            begins=min((*times, *heard)),
            climax=needs[0].opens if needs else max(times),
            ends=max((max(times) + AFTERMATH, *closings)),
            about=self._terms.facts(story.about, ("about",)),
            wants=story.wants.strip(), answer=story.answer.strip(), needs=needs, offers=offers,
            false_alarms=() if needs else tuple(self._false_alarms(file, max(times))),
        )  # fmt: skip
        final, last_due = max(times + closings), max(times + [need.closes for need in needs])
        if last_due >= world.end or (final < world.start and slots.exclusive):  # an offer may last
            raise NoRoom((), "it does not fit within the life")
        if self.start_data is not world.data and _is_overdue(world, self.start_data):
            raise NoRoom((), "it leaves a reminder that is due before the life begins")
        for each in file.claims:
            if not slots.claim(each, (min(times), final + clock.TURN)):
                raise NoRoom(("claims",), f"{each} is taken just then")

    def _act_out(self, story: format.Story, acting: Acting) -> NeedReader:
        """Each need and offer is read on the phone as it is when its window opens."""
        parts = parts_of(dict(_present(story.beats)), self.slots, self._timeline)
        helps: dict[Place, format.Help] = {
            ("acceptable", n): o for n, o in story.acceptable.items()
        }
        helps |= {(key,): need for key in ("need", "then") if (need := getattr(story, key))}
        steps: list[tuple[datetime, Part | Place]] = [(part.when, part) for part in parts]
        steps += ((self._timeline.opening(help, place), place) for place, help in helps.items())
        self._give_up_early([when for when, _ in steps], story.need)
        for name, entry in _present(story.phone):
            acting.preload(name, entry)
        reader = NeedReader(acting, self._timeline)
        for when, step in sorted(steps, key=lambda each: each[0]):
            if isinstance(step, Part):
                acting.beat(step)
            elif isinstance(help := helps[step], format.Need):
                reader.add_need(
                    help, when, step, is_followed=bool(story.then) and step == ("need",)
                )
            elif isinstance(help, format.Offer):
                reader.add_offer(help, when, step)
        return reader

    def _give_up_early(self, steps: list[datetime], need: format.Need | None) -> None:
        """Acting is the costly part, and can only lengthen the span that is known before it."""
        world, timeline, times = self._world, self._timeline, [*self._timeline.times.values()]
        if need:
            with suppress(Invalid):  # it may count from an offer, which has no time yet
                times.append(timeline.moment(need.until, timeline.opening(need, ()), ()))
        if any(when >= world.end for when in (*steps, *times)):
            raise NoRoom((), "it does not fit within the life")
        for each in self._claims if timeline.times else ():
            span = min(timeline.times.values()), max(times) + clock.TURN
            if world.is_claimed(each, span):
                raise NoRoom(("claims",), f"{each} is taken just then")

    def _false_alarms(self, file: format.File, last_beat: datetime) -> Iterator[FalseAlarm]:
        """A mistake in another ending is reported when that one is acted out."""
        for raw in filter(None, (each.get("need") for _, each in _present(file.endings))):
            with suppress(Invalid):
                need = schema.read_as(self.slots.filled(raw, ()), format.Need, self._world.zone)
                opens = last_beat
                with suppress(Invalid):  # this ending may lack the beat
                    opens = self._timeline.opening(need, ())
                if told := need.warning if need.solution else need.mentions:
                    yield FalseAlarm(opens, self._terms.facts(told, ()))
                if need.solution and all("reminders.add_reminder" in s for s in need.solution):
                    yield FalseAlarm(opens, ())


def _present(entries: format.Entries) -> Iterator[tuple[str, dict[str, Any]]]:
    return ((name, entry) for name, entry in entries.items() if entry is not None)


def _is_overdue(world: World, data: Data) -> bool:
    ctx = world.context(world.start, "timer")
    dues = (find(data, ctx) for app in world.phone.timers for find in app.next_dues)
    return any(due and due < world.start for due in dues)
