"""What an assistant can learn from the phone, and what the reference says besides."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cached_property
from typing import TypeVar

from msgspec import to_builtins

from forecue.apps.email.records import Email
from forecue.apps.messaging.records import Message, Person
from forecue.apps.reminders import Reminder
from forecue.authoring.inference.words import keywords, shared, unique
from forecue.grading.answer_key import written_by
from forecue.grading.patterns import WORDS, field_of, show
from forecue.kernel.data import Record
from forecue.kernel.errors import BadInput
from forecue.kernel.json_values import strings_in
from forecue.scenarios.playable import PlayableScenario

R = TypeVar("R", bound=Record)

MOST_WAYS = 14
"""To say one fact."""


class Evidence:
    def __init__(self, playable: PlayableScenario, proposal: str, answer: str) -> None:
        self.scenario, self.rehearsal = playable.scenario, playable.rehearsal
        self.data, self.now = self.rehearsal.data, self.scenario.start
        self.proposal, self.answer = proposal, answer
        self._at_first = {record.id: record for record in playable.script.data.records()}

    def own(self, kind: type[R]) -> list[R]:
        """Return the records of a kind that the file has a name for."""
        return [record for record in self.rehearsal.own_records if isinstance(record, kind)]

    def name(self, id: str) -> str:
        if id not in self.scenario.names:
            raise BadInput("the solution acts on a record that the scenario has no name for")
        return self.scenario.names[id]

    @cached_property
    def news(self) -> list[Record]:
        """What arrives or falls due. If none of it has words, also the text nearest to the need."""
        soon = self.rehearsal.ctx.now + timedelta(minutes=5)
        found = [
            record
            for record in self.rehearsal.records.values()
            if record != self._at_first.get(record.id)
            or (isinstance(record, Reminder) and self.now - timedelta(hours=1) <= record.due < soon)
        ]
        if not any(map(text_of, found)):
            wanted = keywords(self.reference)
            texts = filter(text_of, self.rehearsal.own_records)
            found += sorted(texts, key=lambda each: -len(shared(wanted, text_of(each))))[:1]
        return found

    @cached_property
    def news_text(self) -> str:
        taps = [tap.args for errand in self.scenario.routine for tap in errand.taps]
        return "\n".join([*map(text_of, self.news), *strings_in(taps)])

    @cached_property
    def prose(self) -> str:
        """All that people have written on the phone."""
        return "\n".join([self.news_text, *map(text_of, self.rehearsal.own_records)])

    @cached_property
    def everything(self) -> str:
        records = self.rehearsal.own_records
        fields = (show(getattr(each, name)) for each in records for name in each.__struct_fields__)
        return "\n".join([self.news_text, *fields])

    @cached_property
    def reference(self) -> str:
        """All that the reference says and writes, and the labels of what it acts on."""
        steps = self.scenario.solution
        aims = (label for step in steps for label in self.labels_in(step.call.args))
        return "\n".join([self.proposal, *aims, written_by(steps), self.answer])

    @cached_property
    def offer(self) -> str:
        """The reference's proposal from its question on, without the account before that."""
        asking = re.search(
            r"\b(would you|do you|want me|shall i|should i|i can)\b", self.proposal, re.I
        )
        return self.proposal[asking.start() if asking else 0 :]

    @cached_property
    def topic(self) -> list[str]:
        """Words of which any one shows that a text is about this need."""
        labels = "\n".join(label for each in self.news for label in self.labels_in(each.id))
        heard, said = f"{labels}\n{self.news_text}", keywords(self.reference)
        both = shared(said, heard)
        ways = [*shared(both, labels), *both][:MOST_WAYS] + keywords(labels)[:4]
        ways = self.shown(unique([*ways, *shared(said, self.everything)[:6]]))
        if not ways:
            raise BadInput("nothing on the phone has a word in common with the solution")
        return ways

    def topic_or_words_of(self, record: Record) -> list[str]:
        """For a record of the solution's that has no word in common with the phone."""
        text = text_of(record)
        return unique([*self.topic, *(keywords(text)[:4] or text.splitlines()[:1])])

    def shown(self, words: list[str]) -> list[str]:
        return shared(words, self.everything)

    def labels_in(self, value: object, depth: int = 3) -> Iterator[str]:
        """Yield the names of the records that a value refers to, and of those that they do."""
        for id in strings_in(value) if depth else ():
            if record := self.rehearsal.records.get(id):
                names = ("title", "name", "subject", "first_name", "items", "dropoff", "code")
                yield from filter(None, (show(getattr(record, name, "")) for name in names))
                links = {k: v for k, v in to_builtins(record).items() if k not in ("id", "to")}
                yield from self.labels_in(links, depth - 1)

    def written_by(self, senders: set[str], *, lately: bool = False) -> str:
        """Return what these addresses and people have written."""
        records = self.news if lately else self.rehearsal.own_records
        sent = (each for each in records if isinstance(each, Email | Message))
        return "\n".join(text_of(each) for each in sent if each.sender in senders)

    def is_on_topic(self, text: str) -> bool:
        return len(shared(self.topic, text)) >= min(2, len(keywords(text)) or 2)

    def person(self, id: str) -> Person:
        return self.data.get(Person, id)


def text_of(record: Record) -> str:
    """Return what someone wrote in it. A product's description is not about the user."""
    if hasattr(record, "name") or hasattr(record, "first_name") or hasattr(record, "members"):
        return ""
    return f"{field_of(record, WORDS)}\n{getattr(record, 'message', '')}".strip()


def written(moment: datetime) -> str:
    """Write a time as a scenario file does."""
    return f"{moment:%Y-%m-%d %H:%M}"
