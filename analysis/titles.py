"""What a person would call each record, so that no id or `$name` need be shown."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from forecue.grading.outcome import RECORD_ID
from forecue.kernel import events as ev
from forecue.kernel.digest import StoredEvent
from forecue.kernel.errors import clip
from forecue.kernel.json_values import strings_in
from forecue.replay.state import scenario_of
from forecue.scenarios.scenario import Scenario
from forecue.store.log import Log
from forecue.store.rows import EpisodeRow

Fields = Mapping[str, Any]

_FIELDS = ("title", "name", "subject", "label", "restaurant", "text", "dropoff", "code")
"""Those by which a person would know a record, the best first."""
_LONGEST = 80
_REFERENCE = re.compile(rf"{RECORD_ID.pattern}|\bn[0-9a-f]{{5}}\b|\$[^\W\d]\w*(?:-\w+)*")


def spaced(name: str) -> str:
    return re.sub("[_-]+", " ", name)


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"


class Titles:
    """Follows an episode's events. A removed record keeps its title, as a verdict may name it."""

    def __init__(self, scenario: Scenario | None = None) -> None:
        """Without a scenario, only the events teach titles."""
        tables, names = (scenario.records.items(), scenario.names.items()) if scenario else ((), ())
        self._known = {each["id"]: (kind, each) for kind, table in tables for each in table}
        self._now: dict[str, Fields | None] = {id: each for id, (_, each) in self._known.items()}
        self._staged: dict[str, Fields | None] = {}
        self._ids = {f"${name.lstrip('$')}": id for id, name in names}
        self._told: dict[str, str] = {}

    def follow(self, event: ev.Event) -> None:
        match data := event.data:
            case ev.Edit(kind, id, value) | ev.Staged(kind, id, value):
                (self._now if isinstance(data, ev.Edit) else self._staged)[id] = value
                if value and (isinstance(data, ev.Edit) or id not in self._now):
                    self._known[id] = kind, value
            case ev.Drafted():
                self._staged = {}
            case ev.Notification() | ev.Preview():
                self._now[data.id] = notice = {"title": data.subject or data.sender}
                self._known[data.id] = "notification", notice

    def foresee(self, events: Iterable[ev.Event]) -> None:
        """A result may speak of a record that only the edit after it brings."""
        for each in events:
            if isinstance(edit := each.data, ev.Edit | ev.Staged) and edit.value:
                self._known.setdefault(edit.id, (edit.record, edit.value))

    def learn(self, titles: Mapping[str, str] | None) -> None:
        self._told |= titles or {}

    def before(self, edit: ev.Edit | ev.Staged) -> Fields | None:
        """Return the record that an edit, which is yet to be followed, finds."""
        on_the_copy = isinstance(edit, ev.Staged) and edit.id in self._staged
        return self._staged[edit.id] if on_the_copy else self._now.get(edit.id)

    def kind(self, reference: str) -> str:
        kind, _ = self._known.get(self._ids.get(reference, reference), ("", None))
        return spaced(kind)

    def title(self, id: str) -> str:
        """Return "" if there is none."""
        _, record = self._known.get(id, (None, {}))
        return self.title_of(record) or self._told.get(id, "")

    def title_of(self, record: Fields, hops: int = 2) -> str:
        """One with no title of its own goes by its items, or by the records that it points to."""
        person = " ".join(str(record.get(name) or "") for name in ("first_name", "last_name"))
        own = next(filter(None, (person.strip(), *map(record.get, _FIELDS))), None)
        if own or not hops:
            return clip(str(own or ""), _LONGEST)
        items: list[Fields] = [each for each in record.get("items") or () if isinstance(each, dict)]
        ids = strings_in([value for name, value in record.items() if name != "id"])
        others = items or [self._known[id][1] for id in ids if id in self._known]
        titles = dict.fromkeys(self.title_of(each, hops - 1) for each in others)
        return clip(", ".join(filter(None, titles)), _LONGEST)

    def latest(self, most: int) -> dict[str, dict[str, str]]:
        """Return, by kind and id, the titles of the newest records that the phone now holds."""
        found: dict[str, dict[str, str]] = {}
        for id in reversed(self._now):
            if self._now[id] and len(own := found.setdefault(self.kind(id), {})) < most:
                own[id] = self.title(id) or id
        return found

    def within(self, value: object) -> dict[str, str]:
        """Say what the ids in a JSON value stand for."""
        return {id: title for id in strings_in(value) if (title := self.title(id))}

    def named(self, text: str) -> str:
        """Put titles in place of the references that are known."""
        return _REFERENCE.sub(lambda found: self._spelt(found[0]), text)

    def _spelt(self, reference: str) -> str:
        if title := self.title(self._ids.get(reference, reference)):
            return f"“{title}”"
        if kind := self.kind(reference):
            return f"({with_article(kind)})"
        return spaced(reference.lstrip("$")) if reference in self._ids else reference


def titles_after(log: Log, episode: EpisodeRow, stored: Iterable[StoredEvent]) -> Titles:
    """Decode only the events that bear on titles, as a life has very many others."""
    titles = Titles(scenario_of(log, episode))
    telling = (e for e in stored if e.kind in ("edit", "staged", "drafted", "notification"))
    for event in log.decoded_events(episode.id, telling):
        titles.follow(event)
    return titles
