"""Compose a life from a seed: a person, storylines with their endings, and ordinary traffic."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from forecue.grading.life_key import LifeKey, Topic
from forecue.grading.topics import words_for_both
from forecue.kernel import clock, schema
from forecue.kernel.chance import Dice
from forecue.kernel.errors import BadInput, Invalid
from forecue.kernel.events import Call
from forecue.kernel.phone import Phone
from forecue.scenarios.lives import format
from forecue.scenarios.lives.occurrence import Occurrence
from forecue.scenarios.lives.person import looks_of, world_of
from forecue.scenarios.lives.world import HISTORY, NoRoom, World
from forecue.scenarios.scenario import Dials, Life, Scenario, WorldEvent, stored_records

DAYS_APART = 2
"""A storyline recurs no sooner."""
WEEK = 7
"""Nor does a piece of ordinary traffic, beyond its `per_week`."""
TRIES = 2


def has_need(ending: Mapping[str, Any] | None) -> bool:
    return bool(ending and ending.get("need"))


class Composer:
    def __init__(self, world: World, reach: int) -> None:
        self.world, self._reach = world, reach
        self.placed: list[Occurrence] = []
        self._looks = set[datetime]()
        self._wanted_looks: list[tuple[tuple[datetime, datetime], datetime]] = []
        self._numbers = Counter[str]()

    def place(
        self, name: str, file: format.File, ending: str, day: date, tries: int = TRIES
    ) -> Occurrence:
        """Raise `NoRoom` if it fits in none of the tries."""
        world, before = self.world, self.world.data
        while True:
            self._numbers[name] += 1
            try:
                one = Occurrence(
                    world, name, file, ending, day, str(self._numbers[name]), self._reach
                )
                looks = [self._waking_moment(*span) for span in one.looks]
                self._require_distinct(one.topic)
                break
            except NoRoom:
                world.data, tries = before, tries - 1
                if not tries:
                    raise
        world.data = one.start_data
        world.busy += one.slots.hours
        world.known |= one.slots.known
        for claim, span in one.slots.claims:
            world.claims.setdefault(claim, []).append(span)
        self._looks.update(each.at for each in one.errands if not each.unless_met)
        self._wanted_looks += zip(one.looks, looks, strict=True)
        self.placed.append(one)
        return one

    def _require_distinct(self, topic: Topic) -> None:
        """Else the grader could not tell which of two topics a question is on."""
        live = (each.topic for each in self.placed if each.topic.ends >= topic.begins)
        rivals = (other for other in live if other.about and other.begins <= topic.ends)
        for other in rivals if topic.about else ():
            if words := words_for_both(topic, other) or words_for_both(other, topic):
                raise NoRoom(("about",), f"{words!r} is also the topic of {other.storyline}")

    def _waking_moment(self, first: datetime, last: datetime) -> datetime:
        steps = range(int((last - first) / clock.TURN) // 7 + 1) if first <= last else ()
        moments = (self.world.after(first, 7 * n * clock.TURN) for n in steps)
        if (found := next(filter(self.world.is_awake, moments), None)) is None:
            raise NoRoom(("need", "until"), "the window holds no time at which the user is awake")
        return found

    def life(self, written: Scenario) -> Scenario:
        world, looks = self.world, self._looks | set(looks_of(self.world))
        for (first, last), spare in self._wanted_looks:
            if not any(first <= look <= last for look in looks):
                looks.add(spare)
        topics = tuple(
            one.topic
            for one in self.placed
            if one.topic.about or one.topic.needs or one.topic.offers
        )
        errands = sorted((e for one in self.placed for e in one.errands), key=lambda e: e.at)
        news = [e for one in self.placed for e in one.news]
        news += _expiries(world) if written.recipe and written.recipe.dials.disappearing else ()
        answer = LifeKey(topics, tuple(sorted(looks)), tuple(sorted(world.known)))
        return replace(
            written, start=world.start, zone=world.zone.key, owner=world.owner, goal=world.about,
            records=stored_records(world.data), recipe=UNSET,
            life=Life(world.key, world.about, tuple(errands), answer),
            world=tuple(sorted(news, key=lambda e: e.at)),
        )  # fmt: skip


def _expiries(world: World) -> Iterator[WorldEvent]:
    call = Call("messaging__messages_expired", {"since": world.start.isoformat()})
    for number, day in enumerate(world.days(), 1):
        yield WorldEvent(f"expiry-{number}", call, world.at(day, time(4)) - world.start, None)


def compose(written: Scenario, phone: Phone, seed: int) -> Scenario:
    recipe = written.recipe
    assert recipe
    world = world_of(recipe, phone, f"life {recipe.split} {seed}")
    composer, dice = Composer(world, recipe.dials.reach), Dice(f"{world.key} composer")
    files = {name: schema.read_as(raw, format.File, UTC) for name, raw in recipe.storylines.items()}
    files = {name: file for name, file in files.items() if world.traits.issuperset(file.requires)}
    ordinary = {name: file for name, file in files.items() if file.mechanism == "ordinary"}
    stories = {name: file for name, file in files.items() if name not in ordinary}
    try:
        _add_storylines(composer, stories, recipe.dials.needs, recipe.dials.one_in, dice)
        _add_traffic(composer, ordinary, recipe.dials, dice)
    except Invalid as error:
        raise BadInput(f"a storyline fails in the life of seed {seed}: {error}") from None
    return composer.life(written)


class _Deck:
    """Cards in a drawn order. One that is played goes to the back, and rests for some days."""

    def __init__(self, cards: Sequence[tuple[str, str]], rest: int, dice: Dice) -> None:
        self._cards = deque((*card, list[date]()) for card in dice.deal(cards, len(cards)))
        self._rest = rest

    def play(self, day: date, place: Callable[[str, str, date], Occurrence]) -> Occurrence | None:
        """Place the first card that fits on this day."""
        for _ in range(len(self._cards)):
            name, ending, days = self._cards[0]
            self._cards.rotate(-1)
            if all(abs((day - each).days) >= self._rest for each in days):
                with suppress(NoRoom):
                    one = place(name, ending, day)
                    days.append(day)
                    return one
        return None


def _add_storylines(
    composer: Composer, files: Mapping[str, format.File], daily: float, one_in: int, dice: Dice
) -> None:
    """Needs and look-alikes take turns, or those placed first would get the scarce hours."""
    days, deck = [*composer.world.days()], _Deck([(n, "") for n in sorted(files)], DAYS_APART, dice)

    def place(name: str, _: str, day: date, *, needy: bool) -> Occurrence:
        endings = [key for key, each in files[name].endings.items() if has_need(each) == needy]
        return composer.place(name, files[name], dice.pick(endings), day)

    open_days = {True: [*days], False: [*days]}

    def add(*, needy: bool) -> Occurrence | None:
        while open_days[needy]:
            if one := deck.play(day := dice.pick(open_days[needy]), partial(place, needy=needy)):
                return one
            open_days[needy].remove(day)
        return None

    wanted = int(daily * len(days) + 0.5)
    while wanted > 0 and (one := add(needy=True)):
        wanted -= len(one.topic.needs)
        for _ in range(one_in - 1):
            add(needy=False)


def _add_traffic(
    composer: Composer, files: Mapping[str, format.File], dials: Dials, dice: Dice
) -> None:
    """What stands all through, then each day up to its count, and then the months before."""
    world, cards = composer.world, list[tuple[str, str]]()
    for name, file in sorted(files.items()):
        for ending in [*file.endings] or [""]:
            if file.standing:
                with suppress(NoRoom):
                    composer.place(name, file, ending, world.start.date())
            else:
                cards += [(name, ending)] * file.per_week
    deck = _Deck(cards, WEEK, dice)

    def place(name: str, ending: str, day: date) -> Occurrence:
        return composer.place(name, files[name], ending, day, tries=1)

    counts = Counter((world.start + e.at).date() for one in composer.placed for e in one.news)
    for day in world.days():
        while counts[day] < dials.notifications and (one := deck.play(day, place)):
            counts.update((world.start + each.at).date() for each in one.news)
    for _ in range(dials.history):
        deck.play(world.start.date() - timedelta(days=dice.between(3, HISTORY.days)), place)
