"""Whether the facts that an answer key asks for can be found, or worked out, from the phone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cached_property
from itertools import combinations, product

from msgspec import to_builtins
from msgspec.structs import astuple

from forecue.apps.contacts import Contact
from forecue.apps.messaging.records import Person
from forecue.grading.answer_key import Alternative, alternatives_in
from forecue.grading.life_key import LifeNeed, Topic
from forecue.grading.outcome import RECORD_ID
from forecue.grading.patterns import show
from forecue.grading.wording import Facts, Token, says, tokens
from forecue.kernel.data import Record
from forecue.kernel.events import Action, Event, Notification
from forecue.kernel.json_values import strings_in
from forecue.scenarios.playable import PlayableScenario
from forecue.scenarios.rehearsal import Rehearsal

UNFINDABLE = "nothing that the assistant can see gives {!r}; state it, or allow a range"

_MINUTES = {"min": 1, "minute": 1, "hour": 60, "hr": 60}
_DAYS = {"day": 1, "night": 1, "week": 7, "fortnight": 14, "month": 30, "year": 365}
_ADDRESS = re.compile(r"\S+@\S+")
_MOST_TERMS = 4


class Visible:
    """A story's own records, and its texts with the day of each. Background does not count."""

    def __init__(
        self, records: Sequence[Record], texts: Iterable[tuple[str, date]], now: datetime
    ) -> None:
        self._records, self._today = records, now.date()
        dated = [*texts, (show(now), self._today)]
        for record in records:
            sent = getattr(record, "time", None)
            day = sent.date() if isinstance(sent, datetime) else self._today
            dated += ((show(getattr(record, name)), day) for name in record.__struct_fields__[1:])
        self._said = [t for text, day in dated for t in tokens(RECORD_ID.sub("", text), day)]
        self._served = frozenset().union(*(token.serves for token in self._said))

    def holds(self, phrase: str) -> bool:
        """Plain words need no source, unlike names, addresses, numbers, days and times."""
        if _ADDRESS.fullmatch(phrase):
            return says(self._said, phrase, self._today)
        return all(map(self._has, tokens(phrase, self._today)))

    def _has(self, token: Token) -> bool:
        if not token.means.isdisjoint(self._served):
            return True
        if token.kind == "day":
            return not token.serves.isdisjoint(self._days)
        if token.kind == "time":
            return not token.means.isdisjoint(self._times)
        if token.word[0].isdigit():
            return Decimal(token.word) in self._sums
        return token.kind == "word"

    def _spans(self, units: dict[str, int]) -> set[int]:
        spans = {0}
        for before, token in zip(self._said, self._said[1:], strict=False):
            for unit in token.serves.intersection(units):
                count = float(before.word) if re.fullmatch(r"\d{1,4}(\.\d+)?", before.word) else 1
                spans.add(round(count * units[unit]))
        return spans

    @cached_property
    def _days(self) -> set[str]:
        named = [date.fromisoformat(s) for s in self._served if re.fullmatch(r"\d{4}-\d\d-\d\d", s)]
        steps = product(named, self._spans(_DAYS) | {1}, (-1, 1))
        return {(day + timedelta(sign * span)).isoformat() for day, span, sign in steps}

    @cached_property
    def _times(self) -> set[str]:
        spans = self._spans(_MINUTES) | ({30} if "half" in self._served else set())
        for record in self._records:
            if isinstance(end := getattr(record, "end", None), datetime):
                spans.add((end - getattr(record, "start", end)) // timedelta(minutes=1))
        named = [int(each[:-3]) for each in self._served if re.fullmatch(r"\d+min", each)]
        shifts = {a + b for a, b in product(spans, repeat=2)} | {60}
        return {f"{(t + s * shift) % 1440}min" for t, shift, s in product(named, shifts, (-1, 1))}

    @cached_property
    def _sums(self) -> set[Decimal]:
        written = (t.word for t in self._said if re.fullmatch(r"\d{1,6}(\.\d\d?)?", t.word))
        numbers = list(dict.fromkeys(map(Decimal, written)))[:30]
        groups = (g for size in range(1, _MOST_TERMS + 1) for g in combinations(numbers, size))
        found = {sum(group, Decimal()) for group in groups} | set(map(Decimal, range(13)))
        found |= {number + step for number in numbers for step in (-1, 1)}  # one more or fewer
        for a, b in product(numbers, repeat=2):
            found |= {a - b, a * b, round(a / (b or 1), 2), round(a * (100 - b) / 100, 2)}
        return found


def unfindable(playable: PlayableScenario) -> Iterator[str]:
    """Yield each fact that the user or the grader insists on, but that nothing visible gives."""
    scenario, rehearsal = playable.scenario, playable.rehearsal
    assert scenario.need
    calls = [e.call for e in scenario.world if e.at <= scenario.need.until]
    calls += (tap for errand in scenario.routine for tap in errand.taps)
    known = [*(call.args for call in calls), scenario.need.correction, to_builtins(scenario.owner)]
    texts = ((text, scenario.start.date()) for text in strings_in(known))
    visible = Visible(rehearsal.own_records, texts, scenario.start)
    return _missing(visible, scenario.need.mentions, rehearsal)


def unfindable_in_a_life(
    topic: Topic, need: LifeNeed, rehearsal: Rehearsal, heard: Iterable[Event]
) -> Iterator[str]:
    """`heard` is what a silent observer saw. Whom the solution writes to must be findable too."""
    told = [offer.say for offer in topic.offers if offer.opens <= need.closes]
    told += (topic.answer if need.question else "", *astuple(rehearsal.ctx.owner))
    texts = [(text, need.opens.date()) for text in told]
    for event in (each for each in heard if each.time <= need.closes):
        if isinstance(event.data, Notification | Action):
            texts += ((text, event.time.date()) for text in strings_in(to_builtins(event.data)))
    records, own = rehearsal.records, rehearsal.own_records
    ids = dict.fromkeys(strings_in([to_builtins(own), [text for text, _ in texts]]))
    visible = Visible(shown := [records[id] for id in ids if id in records], texts, need.opens)
    cards = [
        card
        for card in rehearsal.data.all(Contact)
        if any(map(visible.holds, filter(None, (card.first_name, card.email))))
    ]
    aims = (records.get(id) for step in need.solution for id in strings_in(step.call.args))
    people = [(each.name,) for each in aims if isinstance(each, Person)]
    visible = Visible([*shown, *cards], texts, need.opens)
    return _missing(visible, (*need.mentions, *people), rehearsal)


def _missing(visible: Visible, mentions: Facts, rehearsal: Rehearsal) -> Iterator[str]:
    def missing(facts: Iterable[Sequence[str]]) -> list[str]:
        return [ways[0] for ways in facts if not any(map(visible.holds, ways))]

    yield from missing(mentions)
    for wanted in rehearsal.expect:  # one alternative that can be found is enough
        yield from min((missing(_facts(aim)) for aim in alternatives_in([wanted])), key=len)


def _facts(wanted: Alternative) -> Iterator[Sequence[str]]:
    for name, test in getattr(wanted, "pattern", {}).items():
        yield from test.mentions
        if test.one_of and name != "folder":
            values = [[s for s in strings_in(v) if not RECORD_ID.fullmatch(s)] for v in test.one_of]
            yield from zip(*values, strict=False)
